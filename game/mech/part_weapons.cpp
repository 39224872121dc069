// What an enemy's parts do: guns turn and fire, and bays release what they hold.

#include "game/mech/parts.hpp"
#include "game/mech/step.hpp"

namespace scorchcore::mech {
namespace {

void rest_part(Step& step, const PartKind& kind, Part& part) {
    part.ready_at = next_shot_at(step, kind.cooldown);
}

void work_gun(Step& step, Actor actor, int index) {
    constexpr float turn = 70;       ///< Degrees a second.
    constexpr float tolerance = 12;  ///< Degrees.
    Enemy& enemy = enemy_at(step.state, actor);
    const PartKind& kind = step.rules.enemies[enemy.kind].parts[index];
    Part& part = enemy.parts[index];
    const Weapon& shot = step.rules.weapons[step.rules.weapons[*kind.weapon].launches];
    bool has_shot = enemy.sees_target || enemy.mark;
    if (shot.guidance == Guidance::lob) {
        has_shot = enemy.mark || (enemy.alert && is_alive(step.state, enemy.target) &&
                                  glm::distance(enemy.position, position_of(step.state, enemy.target)) <= shot.range);
    } else {
        const glm::vec3 from = part_center(step.arena, enemy, index);
        const glm::vec3 mark = enemy.mark.value_or(enemy.contact);
        const float base =
            step.arena.bodies[enemy.kind].parts[index].turns_with_aim ? enemy.aim.yaw : body_yaw(step.arena, enemy);
        Aim wanted = has_shot ? aim_along(mark - from) : Aim{base, 0};
        wanted.yaw = wrap_degrees(wanted.yaw - base);
        part.aim = {turn_towards(part.aim.yaw, std::clamp(wanted.yaw, -kind.swivel, kind.swivel), turn * tick_seconds),
                    turn_towards(part.aim.pitch, wanted.pitch, turn * tick_seconds)};
        has_shot = has_shot && step.state.tick >= part.ready_at &&
                   std::abs(wrap_degrees(wanted.yaw - part.aim.yaw)) < tolerance &&
                   std::abs(wanted.pitch - part.aim.pitch) < tolerance &&
                   (enemy.mark || step.world.in_sight(from, mark));
    }
    if (!has_shot || step.state.tick < part.ready_at) return;
    rest_part(step, kind, part);
    fire_weapon(step, actor, *kind.weapon, index);
}

void work_bay(Step& step, Actor actor, int index) {
    constexpr float launch_speed = 10;
    Enemy& enemy = enemy_at(step.state, actor);
    if (!enemy.alert || step.state.tick < enemy.parts[index].ready_at) return;
    rest_part(step, step.rules.enemies[enemy.kind].parts[index], enemy.parts[index]);
    for (auto held = static_cast<Actor>(step.arena.enemies.size()) - 1; step.arena.enemies[held].carrier != nobody;
         --held) {
        const EnemySpawn& spawn = step.arena.enemies[held];
        if (spawn.carrier != actor || spawn.bay != index || is_alive(step.state, held)) continue;
        const glm::vec3 door =
            part_center(step.arena, enemy, index) - world_up * step.arena.bodies[enemy.kind].parts[index].radius;
        enter(step, held, door, enemy.aim.yaw);
        enemy_at(step.state, held).velocity = enemy.velocity - world_up * launch_speed;
        alert_enemy(step, held, enemy.target);
        step.events.push_back({.type = EventType::released, .position = door, .actor = held});
        return;
    }
}

}  // namespace

void work_parts(Step& step, Actor actor) {
    Enemy& enemy = enemy_at(step.state, actor);
    for (int index = 0; index < std::ssize(enemy.parts); ++index) {
        const PartKind& kind = step.rules.enemies[enemy.kind].parts[index];
        Part& part = enemy.parts[index];
        if (!part.alive()) continue;
        // They open fire one after another.
        if (!enemy.alert && !enemy.mark)
            part.ready_at = std::max(part.ready_at, step.state.tick + ticks_per_second + index * ticks_per_second / 2);
        if (kind.weapon) work_gun(step, actor, index);
        if (kind.releases) work_bay(step, actor, index);
    }
}

}  // namespace scorchcore::mech
