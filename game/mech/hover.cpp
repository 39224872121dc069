#include "game/mech/step.hpp"
#include "game/world/body.hpp"

namespace scorchcore::mech {
namespace {

constexpr float agility = 2.2f;     ///< How fast velocity follows intent, a second.
constexpr float look_ahead = 1.3f;  ///< Seconds.
constexpr float arrival = 15;       ///< Metres.

/// Flies to one random place after another, anywhere on the map.
glm::vec3 search_goal(Step& step, Enemy& enemy, const EnemyKind& kind) {
    const Box& bounds = step.world.bounds();
    const glm::vec2 here(enemy.position);
    const float patience = 5 + glm::length(glm::vec2(bounds.max - bounds.min)) / std::max(kind.speed, 1.0f);
    if (enemy.route.empty() || glm::distance(here, enemy.route.back()) < arrival ||
        to_seconds(step.state.tick - enemy.planned_at) > patience) {
        const float x = step.state.random.between(bounds.min.x, bounds.max.x);
        const float y = step.state.random.between(bounds.min.y, bounds.max.y);
        enemy.route = {{x, y}};
        enemy.planned_at = step.state.tick;
    }
    return {enemy.route.back(), ground_height(step.world, here) + kind.altitude};
}

glm::vec3 errand_goal(const Step& step, const Enemy& enemy, const EnemyKind& kind) {
    const glm::vec3 place = enemy.errand_place;
    if (enemy.errand == Errand::stand) return place;
    const MissionScript::Command& command = step.arena.script->commands[enemy.command];
    float height = std::max(place.z, ground_height(step.world, place) + kind.altitude);
    if (command.orders.kind == OrdersKind::go)
        height = std::min(height, step.arena.script->cast[command.subject].shape.bounds.max.z - 1);
    return {glm::vec2(place), height};
}

/// Circles the player while it sees them, and else makes for where they were.
glm::vec3 chase_goal(const Enemy& enemy, const EnemyKind& kind, Actor actor) {
    const float height = enemy.contact.z + kind.altitude * (0.35f + 0.1f * static_cast<float>(actor % 4));
    if (!enemy.sees_target) {
        return {glm::vec2(enemy.contact), height};
    }
    const glm::vec2 outward = unit_or(glm::vec2(enemy.position - enemy.contact), {1, 0});
    const glm::vec2 round = left_of(outward) * (actor % 2 == 0 ? 0.3f : -0.3f);
    return {glm::vec2(enemy.contact) + (outward + round) * kind.standoff, height};
}

/// Metres. One that is wider does not dart between buildings, but keeps above them.
constexpr float widest_darter = 6;

float cruising_height(const Step& step, const Enemy& enemy, const EnemyKind& kind, glm::vec2 goal) {
    constexpr float clearance = 5;
    const Cylinder hull = hull_of(step.arena, enemy);
    const glm::vec2 ahead = glm::vec2(enemy.position) + unit_or(goal - glm::vec2(enemy.position), {0, 0}) * clearance;
    const float roofs = headroom(step.world, {{ahead, step.world.bounds().max.z}, hull.radius + 2 * clearance, 0}).low;
    return std::max(ground_height(step.world, ahead) + kind.altitude,
                    roofs + clearance + enemy.position.z - hull.foot.z);
}

glm::vec3 flight_goal(Step& step, Actor actor) {
    Enemy& enemy = enemy_at(step.state, actor);
    const EnemyKind& kind = step.rules.enemies[enemy.kind];
    if (enemy.errand != Errand::none) return errand_goal(step, enemy, kind);
    if (enemy.alert && kind.armed) return chase_goal(enemy, kind, actor);
    if (enemy.called) return position_of(step.state, enemy.target) + world_up * kind.altitude;
    return search_goal(step, enemy, kind);
}

}  // namespace

void fly_hover(Step& step, Actor actor) {
    Enemy& enemy = enemy_at(step.state, actor);
    const EnemyKind& kind = step.rules.enemies[enemy.kind];
    glm::vec3 goal = flight_goal(step, actor);
    const bool is_wide = step.arena.bodies[enemy.kind].hull.radius > widest_darter;
    if (is_wide && enemy.errand != Errand::stand) goal.z = cruising_height(step, enemy, kind, goal);
    const float speed = speed_of(step, enemy);
    const glm::vec2 offset(goal - enemy.position);
    glm::vec3 wanted(offset * (speed / std::max({glm::length(offset), speed, 0.01f})),
                     std::clamp(goal.z - enemy.position.z, -kind.speed * 0.4f, kind.speed * 0.6f));

    if ((step.state.tick + actor) % sight_interval == 0) {
        // Looking slightly down keeps it clear of the roofs that it crosses.
        const glm::vec3 ahead(glm::vec2(wanted) * look_ahead, -3 - step.arena.bodies[enemy.kind].hull.height);
        enemy.blocked = !step.world.in_sight(enemy.position, enemy.position + ahead);
    }
    if (enemy.blocked) {
        // Up, and round: what is too tall to fly over has an end.
        const glm::vec2 level(wanted);
        wanted = {level * 0.45f + left_of(level) * (actor % 2 == 0 ? 0.4f : -0.4f), kind.speed * 0.7f};
    }
    enemy.velocity += (wanted - enemy.velocity) * (agility * tick_seconds);
    enemy.heading = turn_towards(enemy.heading, yaw_of(offset), kind.turn * tick_seconds);
    enemy.blocked |= move_enemy(step, actor);
}

}  // namespace scorchcore::mech
