#include "game/artillery/step.hpp"

namespace scorchcore::artillery {
namespace {

constexpr glm::dvec3 up{0, 0, 1};

float distance_to(const Tank& tank, glm::vec3 point) {
    return glm::distance(closest_point(tank.box(), point), point);
}

/// What a shell meets first. A tank counts as a prop.
std::optional<Hit> sweep(const State& state, const Segment& segment, bool leaving_barrel = false) {
    std::optional<Hit> first = state.world.cast(segment);
    for (const Player& player : state.players) {
        if (!player.tank.alive()) continue;
        const auto contact = cast(segment, player.tank.box());
        if (!contact || (&player.tank == &state.tank() && (leaving_barrel || contact->t == 0))) continue;
        if (!first || contact->t < first->t)
            first = Hit{contact->t, segment.at(contact->t), contact->normal, Surface::prop};
    }
    return first;
}

void note_landing(State& state, glm::vec3 point) {
    if (std::exchange(state.shot_landed, true)) return;
    state.shot.impact = point;
    state.last_shot = state.shot;
}

/// One piece keeps the course, and the rest part from it in a ring.
void split(Step& step, const Shell& parent, std::vector<Shell>& flying) {
    const Weapon& weapon = step.rules.weapons[parent.weapon];
    const bool scatters = weapon.splits == Split::impact;
    const float start = step.state.random.between(0, 360);
    for (int index = 0; index < weapon.pieces; ++index) {
        Shell& piece = flying.emplace_back(parent);
        piece.is_piece = true;
        if (scatters) piece.velocity = up * static_cast<double>(weapon.spread * step.state.random.between(1, 1.9f));
        if (index == 0) continue;
        const float yaw = start + 360 * static_cast<float>(index) / static_cast<float>(weapon.pieces - 1);
        piece.velocity +=
            glm::dvec3(heading_vector(yaw) * (weapon.spread * (scatters ? step.state.random.between(0.5f, 1) : 1)), 0);
    }
    step.events.push_back({.type = EventType::split, .position = parent.position, .weapon = parent.weapon});
}

/// Whether a shell rolls on it, as on the ground.
bool is_slope(const Hit& hit) {
    return (hit.surface == Surface::roof || hit.surface == Surface::bridge || hit.surface == Surface::rubble) &&
           hit.normal.z > 0.1f;
}

void land(Step& step, Shell shell, const Hit& strike, std::vector<Shell>& flying) {
    const Weapon& weapon = step.rules.weapons[shell.weapon];
    note_landing(step.state, strike.point);
    if (strike.surface == Surface::barrier) return;
    shell.position = strike.point + strike.normal * 0.2f;
    const bool scatters = weapon.splits == Split::impact && !shell.is_piece;
    // Napalm sticks to anything, but a roller that strikes a wall or a tank goes off at once.
    const bool stays = weapon.burn > 0 || strike.surface == Surface::terrain || is_slope(strike);
    if (weapon.rolls > 0 && stays && !scatters) {
        shell.rolled = 0;
        shell.velocity *= glm::dvec3(0.15, 0.15, 0);
        flying.push_back(shell);
        return;
    }
    blast(step, strike.point, shell.weapon);
    if (scatters) {
        split(step, shell, flying);
    } else if (shell.hops++ < weapon.hops) {
        const glm::vec2 onward = unit_or(glm::vec2(shell.velocity), {0, 0});
        const float hop = std::sqrt(step.state.gravity * std::max(weapon.blast, 5.0f) * 0.6f);
        shell.velocity = glm::vec3(onward, 1) * hop;
        flying.push_back(shell);
    }
}

enum class Slide : std::uint8_t { moved, blocked, left_world };

/// Moves a shell that is on the ground, a roof or a bridge a tick further downhill.
Slide slide_downhill(const State& state, Shell& shell) {
    constexpr double friction = 0.5;       ///< The share of its speed that it loses in a second.
    constexpr float ride_height = 0.4f;    ///< Metres above the ground.
    constexpr float steepest_drop = 0.5f;  ///< Metres a tick, as it goes over an edge.
    const Terrain& terrain = state.world.terrain();
    const glm::vec3 from = shell.position;
    const auto slope_under = [&](glm::vec3 point) {
        const auto hit =
            state.world.cast({point + world_up * ride_height, point - world_up * (ride_height + steepest_drop)});
        return hit && hit->t > 0 && is_slope(*hit) ? hit : std::nullopt;
    };
    const std::optional<Hit> slope = slope_under(from);
    const glm::dvec2 downhill(slope ? slope->normal : terrain.normal_at(from));
    shell.velocity =
        shell.velocity * (1 - friction * tick_seconds) + glm::dvec3(downhill * (2.0 * state.gravity * tick_seconds), 0);
    glm::vec3 to = shell.position + shell.velocity * double{tick_seconds};
    const std::optional<Hit> next_slope = slope_under({glm::vec2(to), from.z});
    to.z = std::max((next_slope ? next_slope->point.z : terrain.height_at(to)) + ride_height, from.z - steepest_drop);
    shell.velocity.z = 0;

    const auto strike = sweep(state, {from, to});
    if (strike && strike->surface == Surface::barrier) return Slide::left_world;
    if (strike && strike->surface != Surface::terrain && !is_slope(*strike)) return Slide::blocked;
    shell.position = to;
    return Slide::moved;
}

/// A roller goes off when it meets something, comes to rest or runs out of time.
void roll(Step& step, Shell shell, std::vector<Shell>& flying) {
    constexpr double resting_speed = 0.4;
    const Slide slide = slide_downhill(step.state, shell);
    if (slide == Slide::left_world) return;
    const bool at_rest = glm::length(shell.velocity) < resting_speed && shell.rolled > ticks_per_second;
    const bool timed_out = to_seconds(++shell.rolled) >= step.rules.weapons[shell.weapon].rolls;
    if (slide == Slide::blocked || at_rest || timed_out) return blast(step, shell.position, shell.weapon);
    flying.push_back(shell);
}

/// Napalm flows until it has burned out or reaches water, and scorches the tanks near it twice a second.
void burn(Step& step, Shell shell, std::vector<Shell>& flying) {
    State& state = step.state;
    const Weapon& weapon = step.rules.weapons[shell.weapon];
    if (slide_downhill(state, shell) == Slide::left_world) return;
    if (state.world.water().reaches(shell.position)) return;
    if (shell.rolled % (ticks_per_second / 2) == 0) {
        for (int index = 0; index < std::ssize(state.players); ++index) {
            if (distance_to(state.players[index].tank, shell.position) < weapon.blast)
                damage_tank(step, index, weapon.burn / 2, state.turn);
        }
        blast_level(step, {shell.position, weapon.blast, weapon.burn / 2, state.turn}, 0);
    }
    if (to_seconds(++shell.rolled) < weapon.rolls) {
        flying.push_back(shell);
    } else if (weapon.damage > 0) {
        blast(step, shell.position, shell.weapon);
    }
}

void fly(Step& step, Shell shell, std::vector<Shell>& flying) {
    const State& state = step.state;
    const glm::dvec3 from = shell.position;
    shell.position = fly_a_tick(from, shell.velocity, air_of(step.rules, state));
    if (const auto strike = sweep(state, {from, shell.position})) return land(step, shell, *strike, flying);
    if (step.rules.weapons[shell.weapon].splits == Split::apex && !shell.is_piece && shell.velocity.z <= 0)
        return split(step, shell, flying);
    flying.push_back(shell);
}

float samples_dug_by(const Weapon& weapon, const Terrain& terrain) {
    float count = 0;
    for (const float radius : {weapon.crater, weapon.earth}) {
        const glm::vec2 samples =
            glm::min(2 * radius / terrain.spacing(), glm::vec2(terrain.columns(), terrain.rows()));
        count += samples.x * samples.y;
    }
    return count;
}

/// Once a tick has moved enough earth, the other shells wait for the next. Pieces that each move more than that take
/// several ticks for a step. No shipped weapon comes near either.
bool must_wait(const Step& step, const Shell& shell) {
    constexpr float most_samples_dug = 100'000;
    const float own = samples_dug_by(step.rules.weapons[shell.weapon], step.state.world.terrain());
    const int pace = step.state.shells.size() > 1 ? 1 + static_cast<int>(own / most_samples_dug) : 1;
    return step.samples_dug > most_samples_dug || step.state.tick % pace != 0;
}

}  // namespace

void dig(State& state, const Dig& sphere) {
    dig(state.world.terrain(), *state.field, sphere);
    state.digs.push_back(sphere);
}

void blast_tanks(Step& step, const Blast& blast) {
    for (int index = 0; index < std::ssize(step.state.players); ++index) {
        const float distance = distance_to(step.state.players[index].tank, blast.center);
        if (distance < blast.radius)
            damage_tank(step, index, blast.damage * (1 - distance / blast.radius), blast.culprit);
    }
}

void blast(Step& step, glm::vec3 center, std::size_t weapon_index) {
    const Weapon& weapon = step.rules.weapons[weapon_index];
    step.events.push_back({EventType::exploded, center, std::max({weapon.blast, weapon.crater, weapon.earth}),
                           step.state.turn, weapon_index});
    const Blast explosion{center, weapon.blast, weapon.damage, step.state.turn};
    blast_tanks(step, explosion);

    step.samples_dug += samples_dug_by(weapon, step.state.world.terrain());
    if (weapon.crater > 0) dig(step.state, {center, weapon.crater, false});
    if (weapon.earth > 0) dig(step.state, {center, weapon.earth, true});
    blast_level(step, explosion, weapon.crater);
}

void fire_shell(Step& step) {
    State& state = step.state;
    Tank& tank = state.tank();
    const glm::vec3 direction = direction_of(tank.aim);
    const Segment barrel{tank.pivot(), tank.pivot() + direction * barrel_length};
    const Shell shell{tank.weapon, barrel.to, direction * tank.power};
    if (tank.weapon != 0 && --state.players[state.turn].stock[tank.weapon] == 0) tank.weapon = 0;
    state.shot = {shell.position, shell.velocity};
    state.shot_landed = false;
    step.events.push_back({EventType::fired, barrel.to, tank.power, state.turn, shell.weapon});
    // A barrel that pokes through a wall does not fire from its far side.
    if (const auto strike = sweep(state, barrel, true)) {
        land(step, shell, *strike, state.shells);
    } else {
        state.shells.push_back(shell);
    }
}

void move_shells(Step& step) {
    std::vector<Shell> flying;
    for (const Shell& shell : step.state.shells) {
        if (must_wait(step, shell)) {
            flying.push_back(shell);
        } else if (shell.rolled < 0) {
            fly(step, shell, flying);
        } else if (step.rules.weapons[shell.weapon].burn > 0) {
            burn(step, shell, flying);
        } else {
            roll(step, shell, flying);
        }
    }
    step.state.shells = std::move(flying);
}

}  // namespace scorchcore::artillery
