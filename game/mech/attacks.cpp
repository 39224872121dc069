// How an enemy aims its own gun, fires it, or strikes.

#include "game/mech/step.hpp"

namespace scorchcore::mech {
namespace {

/// Degrees off the mark at which it still fires.
constexpr float aim_tolerance = 4;
constexpr float lob_pitch = 55;

bool will_lob(const Step& step, const Enemy& enemy, const EnemyKind& kind) {
    return enemy.lobbing && !enemy.called && !enemy.sees_target && !enemy.breaching && kind.lob_weapon && !enemy.mark &&
           is_alive(step.state, enemy.target) &&
           glm::distance(enemy.position, position_of(step.state, enemy.target)) <=
               step.rules.weapons[*kind.lob_weapon].range;
}

Aim wanted_aim(const Step& step, const Enemy& enemy, const EnemyKind& kind) {
    if (enemy.mark) return aim_along(*enemy.mark - eye_of(step.arena, enemy));
    if (will_lob(step, enemy, kind)) {
        return {yaw_of(position_of(step.state, enemy.target) - enemy.position), lob_pitch};
    }
    if (enemy.sees_target) {
        const glm::vec3 eye = eye_of(step.arena, enemy);
        const Weapon& shot = step.rules.weapons[step.rules.weapons[kind.weapon].launches];
        return aim_along(lead_point(step, enemy, eye, shot.speed * kind.shot_speed) - eye);
    }
    if (enemy.alert) {
        return aim_along(enemy.contact - eye_of(step.arena, enemy));
    }
    return {kind.behaviour == Behaviour::turret ? enemy.aim.yaw : enemy.heading, 0};
}

/// Whether its attack is due, once it `wants` to make one. A charge that has begun runs its course.
bool has_charged(Step& step, Actor actor, const EnemyKind& kind, bool wants) {
    Enemy& enemy = enemy_at(step.state, actor);
    if (wants && kind.charge > 0 && !enemy.charging_since) {
        enemy.charging_since = step.state.tick;
        step.events.push_back({.type = EventType::charging, .position = eye_of(step.arena, enemy), .actor = actor});
    }
    if (!enemy.charging_since) return wants;
    if (step.state.tick - *enemy.charging_since < to_ticks(kind.charge)) return false;
    enemy.charging_since.reset();
    return true;
}

/// A blow does the damage of the kind's weapon.
void strike(Step& step, Actor actor, const EnemyKind& kind) {
    constexpr float claw_reach = 3;
    Enemy& enemy = enemy_at(step.state, actor);
    const bool reaches = enemy.mark || (enemy.sees_target && can_strike(step, enemy));
    if (!has_charged(step, actor, kind, reaches && step.state.tick >= enemy.ready_at)) return;
    enemy.ready_at = step.state.tick + to_ticks(kind.cooldown * step.rules.difficulty.cooldown);
    enemy.fired_at = step.state.tick;
    const float power = kind.damage * (enemy.ally ? 1 : step.rules.difficulty.damage);
    if (kind.explodes) {
        explode(step, {.weapon = kind.weapon, .owner = actor, .power = power},
                {{.point = center_of(step.arena, step.state, actor)}});
        return damage_enemy(step, actor, enemy.health, nobody);
    }
    if (!reaches) return;
    const float damage = step.rules.weapons[kind.weapon].damage * power;
    const glm::vec3 point = enemy.mark.value_or(center_of(step.arena, step.state, enemy.target));
    const glm::vec3 back = unit_or(eye_of(step.arena, enemy) - point, world_up);
    step.events.push_back({EventType::struck, point, back, damage, actor});
    if (enemy.mark) return blast_level(step, {point + back * 0.05f, claw_reach, damage, actor});
    if (is_player(enemy.target)) return damage_player(step, enemy.target, damage, back);
    damage_enemy(step, enemy.target, damage, actor);
}

/// Degrees a second. A gun that charges follows its target no faster than that could run.
float turn_rate_of(const Enemy& enemy, const EnemyKind& kind) {
    if (!enemy.charging_since) return kind.turn;
    const float distance = std::max(glm::distance(enemy.position, enemy.mark.value_or(enemy.contact)), 1.0f);
    return std::min(kind.turn, glm::degrees(kind.tracking / distance));
}

}  // namespace

int next_shot_at(Step& step, float cooldown) {
    // Uneven, so that a group does not fire in step.
    const float jitter = step.state.random.between(0.85f, 1.15f);
    return step.state.tick + to_ticks(cooldown * step.rules.difficulty.cooldown * jitter);
}

glm::vec3 lead_point(const Step& step, const Enemy& enemy, glm::vec3 from, float speed) {
    const float flight = glm::distance(enemy.contact, from) / speed;
    return enemy.contact + velocity_of(step.state, enemy.target) * (flight * step.rules.difficulty.lead);
}

void aim_and_attack(Step& step, Actor actor) {
    Enemy& enemy = enemy_at(step.state, actor);
    const EnemyKind& kind = step.rules.enemies[enemy.kind];
    const Aim wanted = wanted_aim(step, enemy, kind);
    const float turn = turn_rate_of(enemy, kind) * tick_seconds;
    enemy.aim = {turn_towards(enemy.aim.yaw, wanted.yaw, turn), turn_towards(enemy.aim.pitch, wanted.pitch, turn)};

    if (!kind.has_weapon) return;
    if (kind.behaviour == Behaviour::melee) return strike(step, actor, kind);
    const bool lob = !enemy.charging_since && will_lob(step, enemy, kind);
    const bool has_shot = (enemy.sees_target || enemy.breaching || enemy.mark || lob) &&
                          step.state.tick >= enemy.ready_at &&
                          std::abs(wrap_degrees(wanted.yaw - enemy.aim.yaw)) <= aim_tolerance &&
                          std::abs(wanted.pitch - enemy.aim.pitch) <= aim_tolerance;
    if (lob ? !has_shot : !has_charged(step, actor, kind, has_shot)) return;
    const WeaponId weapon = lob ? kind.lob_weapon.value_or(kind.weapon) : kind.weapon;
    enemy.ready_at = next_shot_at(step, lob ? step.rules.weapons[weapon].cooldown : kind.cooldown);
    enemy.fired_at = step.state.tick;
    fire_weapon(step, actor, weapon);
}

}  // namespace scorchcore::mech
