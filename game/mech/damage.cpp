#include "game/mech/step.hpp"

namespace scorchcore::mech {
namespace {

/// The share of a direct hit's damage that a blast deals at its very centre.
constexpr float blast_share = 0.7f;

glm::vec3 closest_point(const Cylinder& hull, glm::vec3 point) {
    const glm::vec2 offset(point - hull.foot);
    return {glm::vec2(hull.foot) + offset * (hull.radius / std::max(glm::length(offset), hull.radius)),
            std::clamp(point.z, hull.foot.z + hull.height * 0.1f, hull.foot.z + hull.height * 0.95f)};
}

/// The share of a missile's damage that its blast deals to a body. Walls stop it.
float exposure(const World& world, glm::vec3 center, float radius, const Cylinder& hull) {
    const glm::vec3 nearest = closest_point(hull, center);
    const float distance = glm::distance(center, nearest);
    if (distance >= radius || !world.in_sight(center, nearest)) return 0;
    return blast_share * (1 - distance / radius);
}

void damage_enemy(Step& step, Actor actor, float damage) {
    Enemy& enemy = enemy_at(step.state, actor);
    enemy.health = std::max(enemy.health - damage, 0.0f);
    enemy.hit_at = step.state.tick;
    step.events.push_back({.type = enemy.alive() ? EventType::enemy_hit : EventType::enemy_destroyed,
                           .position = center_of(step.arena, step.state, actor),
                           .amount = damage,
                           .actor = actor});
    if (enemy.alive()) {
        alert_enemy(step, actor);
    } else {
        step.state.enemy_grid.remove(static_cast<Grid::Id>(actor));
        ++step.state.score.kills;
    }
}

void blast_enemies(Step& step, glm::vec3 center, float radius, float damage, Actor struck) {
    std::vector<std::pair<Actor, float>> victims;
    if (struck >= 0) victims.emplace_back(struck, 1);
    step.state.enemy_grid.query(Aabb{center - radius, center + radius}, [&](Grid::Id id) {
        const auto actor = static_cast<Actor>(id);
        const float share =
            actor == struck ? 0 : exposure(step.world, center, radius, hull_of(step.arena, step.state.enemies[id]));
        if (share > 0) victims.emplace_back(actor, share);
    });
    for (const auto& [actor, share] : victims) {
        damage_enemy(step, actor, damage * share);
    }
    step.state.score.hits += victims.empty() ? 0 : 1;
}

}  // namespace

void explode(Step& step, const Missile& missile, const Strike& strike) {
    const Weapon& weapon = step.rules.weapons[missile.weapon];
    // Just off the surface, so that the blast is on the side that the missile came from.
    const glm::vec3 center = strike.hit.point + strike.hit.normal * 0.05f;
    if (strike.hit.surface == Surface::barrier) {
        step.events.push_back({EventType::barrier_hit, strike.hit.point, strike.hit.normal});
    }
    step.events.push_back(
        {EventType::exploded, center, strike.hit.normal, weapon.blast, missile.owner, missile.weapon});

    const float damage = weapon.damage * missile.power;
    if (missile.owner == the_player) {
        blast_enemies(step, center, weapon.blast, damage, strike.actor);
    } else if (strike.actor == the_player) {
        damage_player(step, damage, unit_or(-missile.velocity, {0, 0, 1}));
    } else if (const float share = exposure(step.world, center, weapon.blast, hull_of(step.arena, step.state.player));
               share > 0) {
        const glm::vec3 shooter = enemy_at(step.state, missile.owner).position;
        damage_player(step, damage * share, unit_or(shooter - step.state.player.position, {0, 0, 1}));
    }
}

void damage_player(Step& step, float damage, glm::vec3 source_direction) {
    Player& player = step.state.player;
    if (player.destroyed || step.state.outcome != Outcome::playing) return;
    const CoreDamage result = damage_cores(player.cores, damage, step.rules.player.critical_health);
    const glm::vec3 position = center_of(step.arena, step.state, the_player);
    step.state.score.damage_taken += damage;
    step.events.push_back({EventType::player_hit, position, source_direction, damage, the_player});
    player.destroyed = result.destroyed;
    if (result.destroyed) {
        step.events.push_back({.type = EventType::player_destroyed, .position = position});
    } else if (result.swaps > 0) {
        step.events.push_back({.type = EventType::cores_swapped, .position = position});
    }
}

}  // namespace scorchcore::mech
