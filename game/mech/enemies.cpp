#include "game/mech/step.hpp"
#include "game/world/body.hpp"

namespace scorchcore::mech {
namespace {

/// Seconds from noticing the player to the first shot, so that an ambush can be answered.
constexpr float reaction_time = 0.6f;
/// Degrees off the mark at which it still fires.
constexpr float aim_tolerance = 4;
constexpr float lob_pitch = 55;

bool can_see_player(const Step& step, const Enemy& enemy, const EnemyKind& kind) {
    const glm::vec3 eye = eye_of(step.arena, enemy);
    const glm::vec3 target = center_of(step.arena, step.state, the_player);
    // One that is being shot at looks further, or it could be picked off without answering.
    const float range = enemy.alert ? kind.sight * 1.5f : kind.sight;
    if (step.state.player.destroyed || glm::distance(eye, target) > range) return false;
    return (enemy.alert || is_in_cone(kind, enemy.aim, target - eye)) && step.world.in_sight(eye, target);
}

void look(Step& step, Actor actor, const EnemyKind& kind) {
    Enemy& enemy = enemy_at(step.state, actor);
    if ((step.state.tick + actor) % sight_interval == 0) {
        enemy.sees_player = can_see_player(step, enemy, kind);
    }
    if (enemy.sees_player) {
        alert_enemy(step, actor);
    } else if (enemy.alert && step.state.tick - enemy.contact_at > to_ticks(kind.memory)) {
        enemy.alert = false;
        enemy.lobbing = false;
        enemy.route.clear();
    }
}

bool will_lob(const Step& step, const Enemy& enemy, const EnemyKind& kind) {
    return enemy.lobbing && !enemy.sees_player && kind.lob_weapon && !step.state.player.destroyed &&
           glm::distance(enemy.position, step.state.player.position) <= step.rules.weapons[*kind.lob_weapon].range;
}

Aim wanted_aim(const Step& step, const Enemy& enemy, const EnemyKind& kind) {
    if (will_lob(step, enemy, kind)) {
        return {yaw_of(step.state.player.position - enemy.position), lob_pitch};
    }
    if (enemy.sees_player) {
        const glm::vec3 offset = enemy.contact - eye_of(step.arena, enemy);
        const Weapon& shot = step.rules.weapons[step.rules.weapons[kind.weapon].launches];
        const float flight = glm::length(offset) / (shot.speed * kind.shot_speed);
        return aim_along(offset + step.state.player.velocity * (flight * step.rules.difficulty.lead));
    }
    if (enemy.alert) {
        return aim_along(enemy.contact - eye_of(step.arena, enemy));
    }
    return {kind.behaviour == Behaviour::turret ? enemy.aim.yaw : enemy.heading, 0};
}

void aim_and_fire(Step& step, Actor actor, const EnemyKind& kind) {
    Enemy& enemy = enemy_at(step.state, actor);
    const Aim wanted = wanted_aim(step, enemy, kind);
    enemy.aim.yaw = turn_towards(enemy.aim.yaw, wanted.yaw, kind.turn * tick_seconds);
    enemy.aim.pitch = turn_towards(enemy.aim.pitch, wanted.pitch, kind.turn * tick_seconds);

    const bool lob = will_lob(step, enemy, kind);
    if ((!enemy.sees_player && !lob) || step.state.tick < enemy.ready_at ||
        std::abs(wrap_degrees(wanted.yaw - enemy.aim.yaw)) > aim_tolerance ||
        std::abs(wanted.pitch - enemy.aim.pitch) > aim_tolerance) {
        return;
    }
    const WeaponId weapon = lob ? kind.lob_weapon.value_or(kind.weapon) : kind.weapon;
    const float cooldown = lob ? step.rules.weapons[weapon].cooldown : kind.cooldown;
    // Uneven, so that a group does not fire in step.
    const float jitter = step.state.random.between(0.85f, 1.15f);
    enemy.ready_at = step.state.tick + to_ticks(cooldown * step.rules.difficulty.cooldown * jitter);
    enemy.fired_at = step.state.tick;
    fire_weapon(step, actor, weapon);
}

}  // namespace

void alert_enemy(Step& step, Actor actor) {
    Enemy& enemy = enemy_at(step.state, actor);
    if (!enemy.alert) {
        enemy.alert = true;
        enemy.ready_at = std::max(enemy.ready_at, step.state.tick + to_ticks(reaction_time));
        enemy.planned_at = long_ago;
        step.events.push_back({.type = EventType::enemy_alerted, .position = enemy.position, .actor = actor});
    }
    enemy.contact = center_of(step.arena, step.state, the_player);
    enemy.contact_at = step.state.tick;
}

glm::vec2 push_from_enemies(const Step& step, const Cylinder& hull, Actor self) {
    glm::vec2 push(0);
    step.state.enemy_grid.query(bounds_of(hull), [&](Grid::Id id) {
        if (static_cast<Actor>(id) == self) return;
        const Cylinder other = hull_of(step.arena, step.state.enemies[id]);
        const glm::vec2 away(hull.foot - other.foot);
        const float depth = hull.radius + other.radius - glm::length(away);
        const glm::vec2 either_way(static_cast<Actor>(id) < self ? 1 : -1, 0);
        push += unit_or(away, either_way) * std::max(depth, 0.0f);
    });
    // Limited, so that dropping onto an enemy slides one off it.
    constexpr float firmest = 0.7f;
    return push * (firmest / std::max(glm::length(push), firmest));
}

bool move_enemy(Step& step, Actor actor) {
    Enemy& enemy = enemy_at(step.state, actor);
    const EnemyBody& body = step.arena.bodies[enemy.kind];
    const Cylinder hull = hull_of(step.arena, enemy);
    // Gentle, so that two can squeeze past each other in an alley.
    const glm::vec2 jostle = push_from_enemies(step, hull, actor) * 0.12f;
    const Motion motion =
        move_body(step.world, hull, enemy.velocity * tick_seconds + glm::vec3(jostle, 0), body.step_height);
    if (motion.on_floor || motion.hit_ceiling) enemy.velocity.z = 0;
    enemy.walked += glm::length(glm::vec2(motion.foot - hull.foot));
    enemy.position = motion.foot - body.hull.foot;
    step.state.enemy_grid.move(static_cast<Grid::Id>(actor), bounds_of(hull_of(step.arena, enemy)));
    return motion.wall_normal != glm::vec2(0);
}

void update_enemies(Step& step) {
    for (Actor actor = 0; actor < static_cast<Actor>(step.state.enemies.size()); ++actor) {
        const Enemy& enemy = enemy_at(step.state, actor);
        if (!enemy.alive()) continue;
        const EnemyKind& kind = step.rules.enemies[enemy.kind];
        look(step, actor, kind);
        if (kind.behaviour == Behaviour::hover) {
            fly_hover(step, actor);
        } else if (kind.behaviour == Behaviour::mech) {
            walk_mech(step, actor);
        }
        aim_and_fire(step, actor, kind);
    }
}

}  // namespace scorchcore::mech
