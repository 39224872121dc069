#include "game/artillery/step.hpp"

namespace scorchcore::artillery {
namespace {

/// Ticks: it is seen to think before it fires.
constexpr int least_turn = 70;
constexpr int longest_turn = 8 * ticks_per_second;

const Skill& skill_of(const MatchConfig& config, int player) {
    return config.rules.skills.at(config.setup.players[player].skill.value_or(0));
}

int nearest_opponent(const MatchConfig& config, const State& state) {
    int best = state.turn;
    float best_distance = std::numeric_limits<float>::max();
    for (int index = 0; index < std::ssize(state.players); ++index) {
        const Tank& tank = state.players[index].tank;
        // It stays with the one whose range it has found.
        const float distance = glm::distance(tank.position, state.tank().position) *
                               (index == state.players[state.turn].plan.target ? 0.5f : 1);
        if (tank.alive() && !are_allies(config.setup, index, state.turn) && distance < best_distance) {
            best = index;
            best_distance = distance;
        }
    }
    return best;
}

/// Where it expects a shot to come down to the height of `spot`, in the wind that it believes in. It ignores hills.
glm::vec2 imagine_shot(const Step& step, Aim aim, float power, glm::vec3 spot) {
    const State& state = step.state;
    glm::dvec3 position = state.tank().pivot() + direction_of(aim) * barrel_length;
    glm::dvec3 velocity = direction_of(aim) * power;
    Air air = air_of(step.rules, state);
    air.wind *= skill_of(step.config, state.turn).reads_wind;
    while (velocity.z > 0 || position.z > spot.z) position = fly_a_tick(position, velocity, air);
    return position;
}

/// The first arc, in order of preference, that looks clear; none if it sees no way.
std::optional<float> clear_pitch(const State& state, const ShotPlan& plan, glm::vec3 mark) {
    for (const float pitch : {42.0f, 50.0f, 58.0f, 66.0f, 73.0f, 79.0f, 84.0f, 30.0f, 18.0f, 8.0f}) {
        if (pitch < plan.least_pitch) continue;
        if (arc_is_clear(state.world, state.tank().position, mark, pitch, state.gravity)) return pitch;
    }
    return std::nullopt;
}

struct Breach {
    float pitch;
    float distance;  ///< Metres from the tank to the wall.
};

/// An arc to the target whose first obstacle a few shells would bring down, and not on the tank itself.
std::optional<Breach> find_breach(const Step& step, glm::vec3 mark) {
    constexpr float most_shells = 8;
    const State& state = step.state;
    const Weapon& shell = step.rules.weapons[0];
    for (const float pitch : {42.0f, 30.0f, 58.0f, 18.0f}) {
        const auto arc = trace_arc(state.world, state.tank().position, mark, pitch, state.gravity);
        if (!state.destruction || !arc || !arc->obstacle) continue;
        const auto load = load_to_break(*state.destruction, state.world, *arc->obstacle);
        const float distance = glm::distance(arc->obstacle->point, state.tank().position);
        if (load && *load <= most_shells * load_of({{}, shell.blast, shell.damage}) &&
            distance > shell.blast + tank_half_size.x)
            return Breach{pitch, distance};
    }
    return std::nullopt;
}

void aim_at(const Step& step, ShotPlan& plan, glm::vec3 spot, float pitch) {
    const glm::vec2 from(step.state.tank().position);
    const glm::vec2 wanted = glm::vec2(spot) - from;
    const float range = std::max(glm::length(wanted), 1.0f);
    plan.aim = {yaw_of(wanted), pitch};
    const float strongest = most_power(step.state.world, air_of(step.rules, step.state));
    plan.power = std::sqrt(step.state.gravity * range);
    for (int refinement = 0; refinement < 10; ++refinement) {
        const glm::vec2 reached = imagine_shot(step, plan.aim, plan.power, spot) - from;
        const float correction = std::clamp(range / std::max(glm::length(reached), 1.0f), 0.5f, 2.0f);
        plan.aim.yaw =
            wrap_degrees(plan.aim.yaw + std::clamp(wrap_degrees(yaw_of(wanted) - yaw_of(reached)), -25.0f, 25.0f));
        plan.power = std::clamp(plan.power * std::sqrt(correction), least_power, strongest);
    }
}

float worth_of(const Weapon& weapon) {
    const auto blasts = static_cast<float>((weapon.splits == Split::never ? 1 : weapon.pieces) + weapon.hops);
    return (weapon.damage + weapon.burn * weapon.rolls) * weapon.blast * std::sqrt(blasts);
}

/// The strongest that it has and that will not reach its own tank.
std::size_t pick_weapon(const Rules& rules, const Player& player, float range) {
    std::size_t best = 0;
    for (std::size_t index = 1; index < rules.weapons.size(); ++index) {
        const Weapon& weapon = rules.weapons[index];
        const float reach = weapon.blast * (weapon.splits == Split::never ? 1.6f : 4);
        if (player.stock[index] > 0 && reach < range && worth_of(weapon) > worth_of(rules.weapons[best])) best = index;
    }
    return best;
}

/// True if it cannot shoot from where it stands.
bool correct_aim(const State& state, ShotPlan& plan, const Skill& skill) {
    if (plan.breaching) {
        plan.least_pitch = 0;
        return false;
    }
    const glm::vec2 from(state.shot.origin);
    const glm::vec2 miss(state.shot.impact - plan.target_was);
    const float range = glm::distance(from, glm::vec2(plan.target_was));
    const bool short_of_it = glm::distance(from, glm::vec2(state.shot.impact)) < range;
    const bool struck_high = state.shot.impact.z > plan.target_was.z + 8 + glm::length(miss) * 0.3f;
    if (short_of_it && (struck_high || glm::length(miss) > range * 0.55f)) {
        // Something is in the way, so the miss says nothing of its aim.
        plan.least_pitch = plan.aim.pitch < 75 ? plan.aim.pitch + 1 : 0;
        plan.offset *= 0.5f;
        return plan.least_pitch == 0 || glm::length(miss) > range * 0.8f;
    }
    plan.offset -= miss * skill.learning;
    plan.offset *= std::min(1.0f, 0.5f * range / std::max(glm::length(plan.offset), 1e-3f));
    return false;
}

Input shopping_input(const MatchConfig& config, const State& state) {
    const Rules& rules = config.rules;
    const Player& player = state.players[state.turn];
    Random random{state.random.state + static_cast<std::uint64_t>(state.tick)};
    std::vector<std::size_t> wanted;
    for (std::size_t product = 0; product < rules.product_count(); ++product) {
        const bool useful = product < rules.weapons.size()
                                ? worth_of(rules.weapons[product]) > worth_of(rules.weapons[0])
                                : product != rules.product_of(fuel_can);
        if (useful && player.stock[product] == 0 && can_buy(rules, player, product)) wanted.push_back(product);
    }
    if (wanted.empty()) return {.fire = true};
    return {.buy = wanted[random.below(static_cast<int>(wanted.size()))]};
}

}  // namespace

void plan_turn(Step& step) {
    State& state = step.state;
    Player& player = state.players[state.turn];
    ShotPlan& plan = player.plan;
    const Skill& skill = skill_of(step.config, state.turn);
    const int target = nearest_opponent(step.config, state);
    const glm::vec3 mark = state.players[target].tank.position;
    const float range = glm::distance(mark, player.tank.position);
    const auto error = [&](float share) {
        const float distance = range * share * state.random.between(0.4f, 1);
        return heading_vector(state.random.between(0, 360)) * distance;
    };

    const bool has_range = target == plan.target;
    if (!has_range) {
        plan.offset = error(skill.guess);
        plan.least_pitch = 0;
    }
    plan.target = target;
    plan.target_was = mark;
    plan.weapon = has_range ? pick_weapon(step.rules, player, range) : 0;
    const std::optional<float> clear = clear_pitch(state, plan, mark);
    // A shot this steep is at the wind's mercy, so it would rather clear a way.
    constexpr float awkward_pitch = 70;
    const auto breach =
        state.destruction && (!clear || *clear > awkward_pitch) ? find_breach(step, mark) : std::nullopt;
    plan.breaching = breach.has_value();
    if (breach) plan.weapon = pick_weapon(step.rules, player, breach->distance);
    const float pitch = breach ? breach->pitch : clear.value_or(70);
    aim_at(step, plan, mark + glm::vec3(plan.offset + error(skill.tremor), 1), pitch);
}

void learn_from_shot(Step& step) {
    State& state = step.state;
    for (int index = 0; index < std::ssize(state.players); ++index) {
        if (!step.config.setup.players[index].skill) continue;
        Player& player = state.players[index];
        const bool must_move = index == state.turn ? correct_aim(state, player.plan, skill_of(step.config, index))
                                                   : glm::distance(player.tank.position, state.shot.impact) < 12 &&
                                                         state.random.chance(0.5f);
        if (!must_move) continue;
        player.plan.drive_ticks = 2 * ticks_per_second;
        player.plan.steer = state.random.between(-0.8f, 0.8f);
    }
}

Input computer_input(const MatchConfig& config, const State& state) {
    if (state.phase == Phase::shopping) return shopping_input(config, state);
    const Rules& rules = config.rules;
    const Player& player = state.players[state.turn];
    const Tank& tank = player.tank;
    const ShotPlan& plan = player.plan;
    if (plan.drive_ticks > 0) return {.drive = is_at_brink(state.world, tank) ? 0.0f : 1.0f, .steer = plan.steer};

    Input input{
        .aim = Aim{turn_towards(tank.aim.yaw, plan.aim.yaw, 2.2f), turn_towards(tank.aim.pitch, plan.aim.pitch, 1)},
        .power = tank.power + std::clamp(plan.power - tank.power, -1.5f, 1.5f),
        .weapon = plan.weapon};
    if (tank.shield == 0 && player.stock[rules.product_of(shield)] > 0) input.use = shield;
    if (tank.health <= rules.health - rules.items[battery].amount && player.stock[rules.product_of(battery)] > 0)
        input.use = battery;
    const bool aimed = std::abs(wrap_degrees(tank.aim.yaw - plan.aim.yaw)) + std::abs(tank.aim.pitch - plan.aim.pitch) +
                           std::abs(tank.power - plan.power) <
                       0.01f;
    input.fire = (aimed && state.phase_ticks >= least_turn) || state.phase_ticks >= longest_turn;
    return input;
}

}  // namespace scorchcore::artillery
