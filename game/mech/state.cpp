#include "game/mech/state.hpp"

#include "formats/hash.hpp"

namespace scorchcore::mech {
namespace {

/// Field by field, because the padding in a struct is not defined.
template <typename... Fields>
void append(std::string& bytes, const Fields&... fields) {
    (bytes.append(reinterpret_cast<const char*>(&fields), sizeof fields), ...);
}

}  // namespace

std::uint64_t hash_state(const State& state) {
    std::string bytes;
    append(bytes, state.tick, state.outcome, state.random, state.next_missile_id, state.route_budget,
           state.next_planner, state.score);
    const Player& player = state.player;
    append(bytes, player.position, player.velocity, player.aim, player.on_floor, player.thrusting, player.destroyed,
           player.secondary, player.primary_ready_at, player.launches, player.sighted, player.sighted_for,
           player.locked);
    for (const Core& core : player.cores) append(bytes, core.active, core.health);
    for (const int tick : player.ready_at) append(bytes, tick);
    for (const Enemy& enemy : state.enemies) {
        append(bytes, enemy.kind, enemy.position, enemy.velocity, enemy.heading, enemy.aim, enemy.health, enemy.walked,
               enemy.alert, enemy.sees_player, enemy.contact_at, enemy.contact, enemy.ready_at, enemy.fired_at,
               enemy.hit_at, enemy.planned_at, enemy.lobbing, enemy.blocked);
        for (const glm::vec2 corner : enemy.route) append(bytes, corner);
    }
    for (const Missile& missile : state.missiles) {
        append(bytes, missile.id, missile.weapon, missile.sees_target, missile.owner, missile.target, missile.position,
               missile.velocity, missile.course, missile.swerve, missile.power, missile.age);
    }
    for (const Burst& burst : state.bursts) append(bytes, burst.owner, burst.weapon, burst.launched, burst.started_at);
    return content_hash(bytes);
}

}  // namespace scorchcore::mech
