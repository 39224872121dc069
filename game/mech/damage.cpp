#include "game/mech/company.hpp"
#include "game/mech/parts.hpp"
#include "game/mech/step.hpp"

namespace scorchcore::mech {
namespace {

/// The share of a direct hit's damage that a blast deals at its very center.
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

enum class Victims : std::uint8_t { enemies, allies, both };

/// The share of a direct hit that gets past a shield: none, unless its blast is wide enough to reach round.
float share_round_shield(float radius) {
    constexpr Span radii{6, 12};
    return blast_share * std::clamp((radius - radii.low) / (radii.high - radii.low), 0.0f, 1.0f);
}

void damage_part(Step& step, Actor actor, int index, float damage) {
    Enemy& enemy = enemy_at(step.state, actor);
    Part& part = enemy.parts[index];
    part.health = std::max(part.health - damage, 0.0f);
    if (part.alive()) return;
    step.events.push_back({.type = EventType::part_lost,
                           .position = part_center(step.arena, enemy, index),
                           .amount = step.arena.bodies[enemy.kind].parts[index].radius,
                           .actor = actor,
                           .part = index});
}

/// The share of a missile's damage that the enemy which it struck takes.
float direct_share(Step& step, const Blast& blast, const Strike& strike, glm::vec3 direction) {
    const Enemy& enemy = enemy_at(step.state, strike.actor);
    if (!is_shielded(step.rules.enemies[enemy.kind], enemy, direction)) return 1;
    step.events.push_back({EventType::shield_hit, blast.center, unit_or(-direction, world_up), 0, strike.actor});
    if (!enemy.sees_target) alert_enemy(step, strike.actor, blast.culprit);
    return share_round_shield(blast.radius);
}

/// `direction` is that of the missile which made the strike. True if it hurt any.
bool blast_enemies(Step& step, const Blast& blast, Victims side, const Strike& strike = {}, glm::vec3 direction = {}) {
    const Actor struck = strike.actor;
    const auto is_victim = [&](Actor actor) {
        return side == Victims::both || enemy_at(step.state, actor).ally == (side == Victims::allies);
    };
    std::vector<std::pair<Actor, float>> victims;
    if (const float share = struck >= 0 && is_victim(struck) ? direct_share(step, blast, strike, direction) : 0;
        share > 0) {
        if (strike.part != no_part) damage_part(step, struck, strike.part, blast.damage * share);
        victims.emplace_back(struck, share);
    }
    step.state.enemy_grid.query(Box{blast.center - blast.radius, blast.center + blast.radius}, [&](Grid::Id id) {
        const auto actor = static_cast<Actor>(id);
        if (actor == struck || !is_victim(actor)) return;
        const float share =
            exposure(step.world, blast.center, blast.radius, hull_of(step.arena, step.state.enemies[id]));
        if (share > 0) victims.emplace_back(actor, share);
    });
    for (const auto& [actor, share] : victims) {
        const Enemy& enemy = enemy_at(step.state, actor);
        const float damage = blast.damage * share * unarmored_share(step.rules.enemies[enemy.kind], enemy);
        damage_enemy(step, actor, damage, blast.culprit);
    }
    return !victims.empty();
}

void blast_players(Step& step, glm::vec3 center, float radius, float damage, Actor struck, const Missile& missile) {
    const glm::vec3 shooter = enemy_at(step.state, missile.owner).position;
    for (std::size_t seat = 0; seat < step.state.players.size(); ++seat) {
        const Player& player = step.state.players[seat];
        if (player_actor(seat) == struck) {
            damage_player(step, struck, damage, unit_or(-missile.velocity, {0, 0, 1}));
        } else if (const float share = exposure(step.world, center, radius, hull_of(step.arena, player)); share > 0) {
            damage_player(step, player_actor(seat), damage * share, unit_or(shooter - player.position, {0, 0, 1}));
        }
    }
}

/// True if it hurt any.
bool blast_rivals(Step& step, const Blast& blast, const Strike& strike) {
    bool has_hurt = false;
    each_rival(step.arena, step.state, blast.culprit, [&](Actor rival) {
        const Player& player = player_at(step.state, rival);
        const float share =
            rival == strike.actor ? 1 : exposure(step.world, blast.center, blast.radius, hull_of(step.arena, player));
        if (share <= 0) return;
        has_hurt = true;
        damage_player(step, rival, blast.damage * share * step.rules.versus.damage,
                      unit_or(position_of(step.state, blast.culprit) - player.position, world_up), blast.culprit);
    });
    return has_hurt;
}

}  // namespace

float falloff_share(const Weapon& weapon, float distance) {
    constexpr float least_share = 0.2f;
    if (weapon.falloff <= 0 || distance <= weapon.falloff) return 1;
    return std::max(weapon.falloff * weapon.falloff / (distance * distance), least_share);
}

void damage_enemy(Step& step, Actor actor, float damage, Actor attacker) {
    Enemy& enemy = enemy_at(step.state, actor);
    // It may have gone down with its carrier, in the same blast.
    if (!enemy.alive()) return;
    enemy.health = std::max(enemy.health - damage, 0.0f);
    enemy.hit_at = step.state.last_hit_at = step.state.tick;
    step.events.push_back({.type = enemy.alive() ? EventType::enemy_hit : EventType::enemy_destroyed,
                           .position = center_of(step.arena, step.state, actor),
                           .amount = damage,
                           .actor = actor,
                           .by = attacker});
    if (enemy.alive()) {
        // One that is already trading shots with another player stays with them.
        if (attacker != nobody && is_friendly(step.state, attacker) != enemy.ally)
            alert_enemy(step, actor, enemy.sees_target ? enemy.target : attacker);
        return;
    }
    step.state.enemy_grid.remove(static_cast<Grid::Id>(actor));
    for (Actor held = 0; !enemy.parts.empty() && held < std::ssize(step.state.enemies); ++held) {
        if (step.arena.enemies[held].carrier == actor)
            damage_enemy(step, held, enemy_at(step.state, held).health, nobody);
    }
    if (enemy.ally) return;
    ++step.state.enemies_destroyed;
    if (is_player(attacker)) ++player_at(step.state, attacker).score.kills;
    const EnemyKind& kind = step.rules.enemies[enemy.kind];
    if (step.arena.script && kind.drops && step.state.random.chance(kind.drop_chance))
        drop_pickup(step, *kind.drops, enemy.position);
    Siege& siege = step.state.siege;
    siege.score =
        static_cast<int>(std::min(siege.score + std::ceil(kind.health / 10.0) * siege.wave, Archive::usual_limit));
}

void blast_everyone(Step& step, const Blast& blast, float players_share) {
    blast_enemies(step, blast, Victims::both);
    for (std::size_t seat = 0; seat < step.state.players.size(); ++seat) {
        const Player& player = step.state.players[seat];
        const float damage = blast.damage * players_share *
                             exposure(step.world, blast.center, blast.radius, hull_of(step.arena, player));
        if (damage > 0)
            damage_player(step, player_actor(seat), damage, unit_or(blast.center - player.position, world_up),
                          blast.culprit);
    }
}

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
    const Blast blast{center, weapon.blast, damage, missile.owner};
    if (!is_friendly(step.state, missile.owner)) {
        blast_players(step, center, weapon.blast, damage, strike.actor, missile);
        if (!step.arena.allies.empty()) blast_enemies(step, blast, Victims::allies, strike, missile.velocity);
    } else {
        Blast felt = blast;
        if (is_player(missile.owner))
            felt.damage *= falloff_share(weapon, to_seconds(missile.age) * glm::length(missile.velocity));
        const bool has_hurt = blast_enemies(step, felt, Victims::enemies, strike, missile.velocity);
        if (is_player(missile.owner) && (blast_rivals(step, felt, strike) || has_hurt))
            ++player_at(step.state, missile.owner).score.hits;
    }
    blast_level(step, blast);
}

void damage_player(Step& step, Actor actor, float damage, glm::vec3 source_direction, Actor attacker) {
    Player& player = player_at(step.state, actor);
    if (player.destroyed || step.state.outcome != Outcome::playing) return;
    if (is_sheltered(step.state, player)) return;
    const CoreDamage result = damage_cores(player.cores, damage, step.rules.player.critical_health);
    const glm::vec3 position = center_of(step.arena, step.state, actor);
    player.score.damage_taken += damage;
    step.state.last_hit_at = step.state.tick;
    step.events.push_back({EventType::player_hit, position, source_direction, damage, actor, 0, no_part, attacker});
    player.destroyed = result.destroyed;
    if (result.destroyed) {
        step.events.push_back(
            {.type = EventType::player_destroyed, .position = position, .actor = actor, .by = attacker});
        if (are_rivals(step.arena, step.state, attacker, actor)) ++player_at(step.state, attacker).score.kills;
    } else if (result.shutdowns > 0) {
        step.events.push_back({.type = EventType::cores_shut_down, .position = position, .actor = actor});
    } else if (result.swaps > 0) {
        step.events.push_back({.type = EventType::cores_swapped, .position = position, .actor = actor});
    }
}

}  // namespace scorchcore::mech
