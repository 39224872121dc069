// A computer aims as a person does: it misjudges the range, sees where the shot falls, and corrects by eye.

#include "game/artillery/computer.hpp"

namespace scorchcore::artillery {
namespace {

constexpr std::array pitch_ladder{8.0f,  15.0f, 22.0f, 30.0f, 38.0f, 46.0f, 53.0f,
                                  59.0f, 64.0f, 68.0f, 72.0f, 76.0f, 80.0f};
/// Metres from its mark within which a shot that meets something still counts as clear.
constexpr float near_enough = 4.5f;

/// The air as it believes it to be.
Air felt_air(const Gunner& gunner, std::size_t weapon) {
    Air air = air_of(gunner.step.rules, gunner.step.state, weapon);
    if (gunner.player.tank.foresight == 0) air.wind *= gunner.skill.reads_wind;
    return air;
}

float strongest_shot(const Gunner& gunner) {
    return most_power(gunner.step.state.world, air_of(gunner.step.rules, gunner.step.state));
}

/// The length that a skill's errors are shares of. It grows more slowly than the range, since a near target is not
/// judged to the metre either, and so that the tank in the middle of a field is not everyone's easy mark.
float error_span(float range) {
    constexpr float usual_range = 250;
    return std::sqrt(range * usual_range);
}

/// An error of about `size` metres. Range is harder to judge than direction.
glm::vec2 misjudge(Random& random, glm::vec2 way, float size) {
    const float along = random.between(0.45f, 1.15f);
    const float sign = random.chance(0.5f) ? 1 : -1;
    const float aside = random.between(-0.3f, 0.3f);
    return (way * (along * sign) + left_of(way) * aside) * size;
}

/// Brings its idea of the range up to date: a new target is a guess, and what has moved since is partly one.
void judge_range(Gunner& gunner) {
    ShotPlan& plan = gunner.plan;
    const glm::vec3 place = gunner.player.tank.position;
    const glm::vec3 mark = gunner.target().position;
    const glm::vec2 way = unit_or(glm::vec2(mark - place), {1, 0});
    const float guess = gunner.skill.guess * error_span(glm::distance(mark, place));
    if (plan.doubt == 0) {
        // Having ranged one target in this round helps with the next.
        plan.doubt = std::max(guess * (plan.power > 0 && plan.target_was != glm::vec3(0) ? 0.65f : 1), 0.01f);
        plan.offset = misjudge(gunner.step.state.random, way, plan.doubt);
        plan.least_pitch = 0;
    } else {
        // Sinking into a crater is no move.
        const float moved =
            glm::length(glm::vec2(mark - plan.target_was)) + glm::length(glm::vec2(place - plan.stood)) / 2;
        const float lost = std::min(moved * 0.8f, guess);
        plan.offset += misjudge(gunner.step.state.random, way, lost);
        plan.doubt = std::max(plan.doubt, lost);
        if (moved > 5) plan.least_pitch = 0;
    }
    plan.target_was = mark;
    plan.stood = place;
}

struct Breach {
    float pitch;
    float distance;  ///< Metres from the tank to the wall.
};

/// An arc to the target whose first obstacle a few shells would bring down, and not on the tank itself.
std::optional<Breach> find_breach(const Gunner& gunner, float most_shells) {
    const State& state = gunner.step.state;
    const Weapon& shell = gunner.step.rules.weapons[0];
    const glm::vec3 place = gunner.player.tank.position;
    for (const float pitch : {42.0f, 30.0f, 58.0f, 18.0f}) {
        const auto arc = trace_arc(state.world, place, gunner.target().position, pitch, state.gravity);
        if (!state.destruction || !arc || !arc->obstacle) continue;
        const auto load = load_to_break(*state.destruction, state.world, *arc->obstacle);
        const float distance = glm::distance(arc->obstacle->point, place);
        if (load && *load <= most_shells * load_of({{}, shell.blast, shell.damage}) &&
            distance > shell.blast + tank_half_size.x)
            return Breach{pitch, distance};
    }
    return std::nullopt;
}

template <typename Suits>
std::optional<std::size_t> held_weapon(const Gunner& gunner, Suits suits) {
    for (std::size_t weapon = 1; weapon < gunner.step.rules.weapons.size(); ++weapon) {
        if (gunner.player.stock[weapon] > 0 && suits(gunner.step.rules.weapons[weapon])) return weapon;
    }
    return std::nullopt;
}

/// Takes a shot along the line of sight, if it has a ray and that is surer than a lob or will finish the target.
bool plan_beam(Gunner& gunner) {
    const Tank& tank = gunner.player.tank;
    const glm::vec3 mark = gunner.target().pivot();
    const auto ray = held_weapon(gunner, [&](const Weapon& weapon) {
        const float needed = gunner.target().health + (weapon.ignores_shields ? 0 : gunner.target().shield);
        return weapon.beam > glm::distance(tank.pivot(), mark) && (gunner.plan.doubt > 6 || weapon.damage >= needed);
    });
    if (!ray || !gunner.step.state.world.in_sight(tank.pivot(), mark - world_up)) return false;
    const float slip = gunner.step.state.random.between(-1, 1) * gunner.skill.tremor * 40;
    gunner.plan.weapon = *ray;
    gunner.plan.aim = aim_along(mark - tank.pivot());
    gunner.plan.aim = {wrap_degrees(gunner.plan.aim.yaw + slip), std::max(gunner.plan.aim.pitch, barrel_pitches.low)};
    gunner.plan.power = tank.power;
    return true;
}

/// Lays the gun at that pitch, or higher if the shell would strike something beside its own tank.
void lay_for(Gunner& gunner, glm::vec3 spot, float pitch) {
    ShotPlan& plan = gunner.plan;
    const Weapon& weapon = gunner.step.rules.weapons[plan.weapon];
    const glm::vec3 pivot = gunner.player.tank.pivot();
    const Air air = felt_air(gunner, plan.weapon);
    const float strongest = strongest_shot(gunner);
    const float range = glm::distance(pivot, spot);
    plan.aim = {yaw_of(glm::vec2(spot - pivot)), pitch};
    plan.power = std::clamp(std::sqrt(gunner.step.state.gravity * range), least_power, strongest);
    for (int raises = 0; raises < 8 && pitch + 5 * static_cast<float>(raises) < 86; ++raises) {
        const auto laying = lay_gun(pivot, spot, pitch + 5 * static_cast<float>(raises), air, strongest);
        if (!laying) continue;
        plan.aim = laying->aim;
        plan.power = laying->power;
        const auto obstacle = first_obstacle(gunner.step.state.world, pivot, *laying, air, spot.z);
        if (!obstacle || weapon.pierces > 0 ||
            glm::distance(obstacle->point, pivot) > std::min(weapon.blast + 4, range / 2))
            return;
    }
}

}  // namespace

std::optional<float> clear_pitch(const Gunner& gunner, glm::vec3 place, glm::vec3 mark, float least_pitch) {
    const glm::vec3 pivot = Tank{.position = place}.pivot();
    const glm::vec3 spot = mark + world_up * tank_half_size.z;
    const Air air = felt_air(gunner, 0);
    const float strongest = strongest_shot(gunner);
    const auto is_clear = [&](float pitch) {
        const auto laying = pitch < least_pitch ? std::nullopt : lay_gun(pivot, spot, pitch, air, strongest);
        if (!laying) return false;
        const auto obstacle = first_obstacle(gunner.step.state.world, pivot, *laying, air, spot.z);
        return !obstacle || glm::distance(obstacle->point, spot) < near_enough;
    };
    const float favorite = gunner.character.arc;
    if (is_clear(favorite)) return favorite;
    for (const float pitch : pitch_ladder) {
        if (pitch > favorite && pitch <= awkward_pitch && is_clear(pitch)) return pitch;
    }
    for (auto pitch = pitch_ladder.rbegin(); pitch != pitch_ladder.rend(); ++pitch) {
        if (*pitch < favorite && is_clear(*pitch)) return *pitch;
    }
    for (const float pitch : pitch_ladder) {
        if (pitch > awkward_pitch && is_clear(pitch)) return pitch;
    }
    return std::nullopt;
}

void plan_shot(Gunner& gunner) {
    ShotPlan& plan = gunner.plan;
    const Tank& tank = gunner.player.tank;
    const glm::vec3 mark = gunner.target().position;
    const float range = glm::distance(mark, tank.position);
    judge_range(gunner);
    plan.breaching = false;
    if (plan_beam(gunner)) return;

    const std::optional<float> clear = clear_pitch(gunner, tank.position, mark, plan.least_pitch);
    float pitch = clear.value_or(62);
    plan.weapon = choose_weapon(gunner, range);
    if (!clear || *clear > awkward_pitch) {
        if (const auto piercer = held_weapon(gunner, [](const Weapon& weapon) { return weapon.pierces > 0; })) {
            plan.weapon = *piercer;
            pitch = 55;
        } else if (const auto breach = find_breach(gunner, clear ? 3 : 8)) {
            plan.breaching = true;
            plan.weapon = choose_weapon(gunner, breach->distance);
            pitch = breach->pitch;
        }
    }
    Random& random = gunner.step.state.random;
    const float unsteadiness = random.between(0, 1.3f) * gunner.skill.tremor * error_span(range);
    const glm::vec2 error =
        plan.offset + misjudge(random, unit_or(glm::vec2(mark - tank.position), {1, 0}), unsteadiness);
    // A sight shows most of its error before it fires.
    lay_for(gunner, mark + glm::vec3(error * (tank.foresight > 0 ? 0.4f : 1), 1), pitch);
}

void correct_aim(Gunner& gunner) {
    ShotPlan& plan = gunner.plan;
    const Shot& shot = gunner.player.shot;
    const State& state = gunner.step.state;
    if (plan.target < 0 || gunner.step.rules.weapons[shot.weapon].beam > 0) return;
    // The trail shows where a shot was heading, even if a roof or a hill stopped it.
    const glm::vec2 heading_for =
        descent_point(shot, air_of(gunner.step.rules, state, shot.weapon), plan.target_was.z + 1).value_or(shot.impact);
    const glm::vec2 miss = heading_for - glm::vec2(plan.target_was);
    const float range = glm::distance(glm::vec2(shot.origin), glm::vec2(plan.target_was));
    const float eye = 1 + gunner.step.state.random.between(-0.5f, 0.5f) * (1.2f - gunner.skill.learning);
    plan.offset -= miss * (gunner.skill.learning * eye);
    plan.offset *= std::min(1.0f, 0.5f * range / std::max(glm::length(plan.offset), 1e-3f));
    plan.doubt =
        std::max(glm::length(miss) * (1.1f - gunner.skill.learning) + gunner.skill.tremor * error_span(range), 0.01f);

    const bool was_stopped =
        glm::distance(glm::vec2(shot.impact), heading_for) > 8 && glm::distance(shot.impact, plan.target_was) > 10;
    if (plan.breaching || !was_stopped || glm::length(miss) > 15) return;
    plan.restless = plan.aim.pitch >= awkward_pitch;
    plan.least_pitch = plan.aim.pitch < 76 ? std::max(plan.aim.pitch + 3, 0.0f) : 0;
}

}  // namespace scorchcore::artillery
