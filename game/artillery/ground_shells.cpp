// Shells that go on after landing: they roll, burn or tunnel.

#include "game/artillery/step.hpp"

namespace scorchcore::artillery {
namespace {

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

    const auto strike = sweep(state, {from, to}, shell.owner);
    if (strike && strike->surface == Surface::barrier) return Slide::left_world;
    if (strike && strike->surface != Surface::terrain && !is_slope(*strike)) return Slide::blocked;
    shell.position = to;
    return Slide::moved;
}

/// A roller goes off when it meets something, comes to rest or runs out of time.
bool roll(Step& step, Shell& shell) {
    constexpr double resting_speed = 0.4;
    const Slide slide = slide_downhill(step.state, shell);
    if (slide == Slide::left_world) return false;
    const bool at_rest = glm::length(shell.velocity) < resting_speed && shell.grounded > ticks_per_second;
    const bool timed_out = to_seconds(++shell.grounded) >= step.rules.weapons[shell.weapon].rolls;
    if (slide != Slide::blocked && !at_rest && !timed_out) return true;
    blast(step, shell.position, shell.weapon, shell.owner);
    return false;
}

/// Napalm flows until it has burned out or reaches water, and scorches the tanks near it twice a second.
bool burn(Step& step, Shell& shell) {
    State& state = step.state;
    const Weapon& weapon = step.rules.weapons[shell.weapon];
    if (slide_downhill(state, shell) == Slide::left_world) return false;
    if (water_level(state, shell.position) > shell.position.z) return false;
    if (shell.grounded % (ticks_per_second / 2) == 0) {
        const float damage = weapon.burn / 2 * kind_of(step.rules, state.players[shell.owner]).damage;
        for (int seat = 0; seat < std::ssize(state.players); ++seat) {
            if (distance_to(state.players[seat].tank, shell.position) < weapon.blast)
                damage_tank(step, seat, damage, shell.owner, weapon.ignores_shields);
        }
        blast_level(step, {shell.position, weapon.blast, damage, shell.owner}, 0);
    }
    if (to_seconds(++shell.grounded) < weapon.rolls) return true;
    if (weapon.damage > 0) blast(step, shell.position, shell.weapon, shell.owner);
    return false;
}

/// It runs just under the surface, and under any building, until it is beneath an opponent or has gone its length.
bool tunnel(Step& step, Shell& shell) {
    constexpr float speed = 15;
    constexpr float fastest_turn = 5;  ///< Degrees in a tick.
    constexpr float fuse_reach = 2;
    constexpr int ticks_between_craters = 16;
    const Weapon& weapon = step.rules.weapons[shell.weapon];
    const World& world = step.state.world;
    const glm::vec2 from(shell.position);
    float heading = yaw_of(glm::vec2(shell.velocity));
    if (const Tank* prey = nearest_prey(step, shell, from, weapon.homing))
        heading = turn_towards(heading, yaw_of(glm::vec2(prey->position) - from), fastest_turn);
    const glm::vec2 way = heading_vector(heading);
    const glm::vec2 to = from + way * (speed * tick_seconds);
    shell.velocity = glm::vec3(way * speed, 0);
    shell.position = glm::vec3(to, world.terrain().height_at(to));
    if (!contains(world.bounds(), shell.position)) return false;

    if (weapon.trench > 0 && shell.grounded % ticks_between_craters == 0) {
        // Behind it, so that it never sinks into its own trench.
        const glm::vec3 center = glm::vec3(shell.position) - glm::vec3(way * weapon.trench, 0);
        dig(step.state, {center, weapon.trench, false});
        blast_level(step, {center, 0, 0, shell.owner}, weapon.trench);
    }
    if (to_seconds(++shell.grounded) * speed < weapon.tunnels && !nearest_prey(step, shell, to, fuse_reach))
        return true;
    blast(step, shell.position, shell.weapon, shell.owner);
    return false;
}

}  // namespace

bool is_slope(const Hit& hit) {
    return (hit.surface == Surface::roof || hit.surface == Surface::bridge || hit.surface == Surface::rubble) &&
           hit.normal.z > 0.1f;
}

bool move_on_ground(Step& step, Shell& shell) {
    const Weapon& weapon = step.rules.weapons[shell.weapon];
    if (weapon.tunnels > 0) return tunnel(step, shell);
    return weapon.burn > 0 ? burn(step, shell) : roll(step, shell);
}

}  // namespace scorchcore::artillery
