#include "game/mech/step.hpp"
#include "game/world/body.hpp"

namespace scorchcore::mech {
namespace {

void toggle_cores(Step& step, unsigned toggles) {
    Player& player = step.state.player;
    for (std::size_t index = 0; index < core_count; ++index) {
        if ((toggles >> index & 1U) != 0) {
            Core& core = player.cores[index];
            core.active = !core.active;
            step.events.push_back({.type = core.active ? EventType::core_on : EventType::core_off,
                                   .position = player.position,
                                   .amount = static_cast<float>(active_cores(player.cores))});
        }
    }
}

void accelerate(Step& step, const Input& input, int cores) {
    Player& player = step.state.player;
    const PlayerRules& rules = step.rules.player;
    const glm::vec2 forward = heading_vector(player.aim.yaw);
    const glm::vec2 move = input.move / std::max(glm::length(input.move), 1.0f);
    const glm::vec2 wanted = (forward * move.x + left_of(forward) * move.y) * top_speed(step.rules, cores);
    const float grip = player.on_floor ? rules.grip : rules.air_grip;
    glm::vec2 level = glm::mix(glm::vec2(player.velocity), wanted, std::min(grip * tick_seconds, 1.0f));
    if (glm::distance(level, wanted) < 0.01f || (cores == 0 && player.on_floor)) {
        level = wanted;
    }

    player.thrusting = input.thrust && cores > 0;
    const float lift = player.thrusting ? thrust(step.rules, cores) : 0;
    // Drag caps a climb, and brakes a fall only while the thrusters burn: drops stay quick.
    const float drag = player.thrusting || player.velocity.z > 0 ? rules.air_drag : rules.air_drag / 3;
    const float rise =
        player.velocity.z * std::max(1 - drag * tick_seconds, 0.0f) + (lift - step.rules.gravity) * tick_seconds;
    player.velocity = {level, rise};
}

void move_player(Step& step) {
    Player& player = step.state.player;
    const Cylinder hull = hull_of(step.arena, player);
    glm::vec3 delta = player.velocity * tick_seconds;
    delta += glm::vec3(push_from_enemies(step, {hull.foot + delta, hull.radius, hull.height}, nobody), 0);
    Motion motion = move_body(step.world, hull, delta, step.rules.player.step_height);
    if (player.on_floor && !motion.on_floor && !player.thrusting) {
        // Running downhill keeps the feet on the ground.
        const Motion down = move_body(step.world, {motion.foot, hull.radius, hull.height},
                                      {0, 0, -step.rules.player.step_height / 2}, 0);
        if (down.on_floor) {
            motion.foot = down.foot;
            motion.on_floor = true;
        }
    }

    constexpr float noticeable_speed = 5;
    const glm::vec3 wall(motion.wall_normal, 0);
    const float into_wall = std::max(-glm::dot(player.velocity, wall), 0.0f);
    const float into_roof = motion.hit_ceiling ? player.velocity.z : 0;
    if (motion.hit_barrier && std::max(into_wall, into_roof) > noticeable_speed) {
        const glm::vec3 normal = into_wall > into_roof ? wall : glm::vec3(0, 0, -1);
        step.events.push_back({EventType::barrier_hit, eye_of(step.arena, player) - normal * hull.radius, normal});
    }
    if (motion.on_floor && !player.on_floor && -player.velocity.z > noticeable_speed) {
        step.events.push_back(
            {.type = EventType::player_landed, .position = motion.foot, .amount = -player.velocity.z});
    }
    player.velocity += wall * into_wall;
    if ((motion.on_floor && player.velocity.z < 0) || motion.hit_ceiling) player.velocity.z = 0;
    player.position = motion.foot;
    player.on_floor = motion.on_floor;
}

/// Degrees from the crosshair to the enemy's edge; none beyond the range of a lock.
std::optional<float> angle_off_crosshair(const Step& step, Actor actor, glm::vec3 view) {
    const glm::vec3 offset = center_of(step.arena, step.state, actor) - eye_of(step.arena, step.state.player);
    const float distance = glm::length(offset);
    if (distance > step.rules.lock.range || glm::dot(offset, view) <= 0) return std::nullopt;
    const float radius = hull_of(step.arena, enemy_at(step.state, actor)).radius;
    return glm::degrees(std::acos(std::min(glm::dot(offset, view) / distance, 1.0f)) - radius / distance);
}

Actor enemy_under_crosshair(const Step& step) {
    const Player& player = step.state.player;
    const LockRules& rules = step.rules.lock;
    const glm::vec3 eye = eye_of(step.arena, player);
    const glm::vec3 view = direction_of(player.aim);
    Aabb area = bounds_of(Segment{eye, eye + view * rules.range});
    const float width = rules.range * std::sin(glm::radians(std::max(rules.keep_angle, rules.angle)));
    area = {area.min - width, area.max + width};

    Actor best = nobody;
    float best_angle = 180;
    step.state.enemy_grid.query(area, [&](Grid::Id id) {
        const auto actor = static_cast<Actor>(id);
        const auto angle = angle_off_crosshair(step, actor, view);
        if (!angle || *angle > (actor == player.locked ? rules.keep_angle : rules.angle)) {
            return;
        }
        // The one already sighted has an edge, so that the lock does not flicker in a crowd.
        const float judged = *angle - (actor == player.sighted ? rules.angle / 2 : 0);
        if (judged < best_angle && step.world.in_sight(eye, center_of(step.arena, step.state, actor))) {
            best = actor;
            best_angle = judged;
        }
    });
    return best;
}

void update_lock(Step& step) {
    Player& player = step.state.player;
    const Actor sighted = enemy_under_crosshair(step);
    if (sighted != player.sighted) {
        player.sighted = sighted;
        player.sighted_for = 0;
        player.locked = nobody;
    }
    if (sighted != nobody && ++player.sighted_for >= to_ticks(step.rules.lock.seconds) && player.locked == nobody) {
        player.locked = sighted;
        step.events.push_back({.type = EventType::locked, .actor = sighted});
    }
}

void pull_trigger(Step& step, WeaponId weapon, int& ready_at) {
    if (step.state.tick >= ready_at) {
        ready_at = step.state.tick + to_ticks(step.rules.weapons[weapon].cooldown);
        fire_weapon(step, the_player, weapon);
    }
}

}  // namespace

float top_speed(const Rules& rules, int cores) {
    return cores == 0 ? 0 : rules.player.speed + rules.player.speed_per_core * static_cast<float>(cores);
}

float thrust(const Rules& rules, int cores) {
    if (cores < rules.player.cores_to_fly) {
        // Always less than the mech's weight: enough to soften a fall.
        return std::min(rules.gravity, rules.player.thrust) * static_cast<float>(cores) /
               static_cast<float>(rules.player.cores_to_fly);
    }
    return rules.player.thrust + rules.player.thrust_per_core * static_cast<float>(cores);
}

void update_player(Step& step, const Input& input) {
    Player& player = step.state.player;
    if (!player.destroyed) {
        player.aim = {wrap_degrees(input.aim.yaw), std::clamp(input.aim.pitch, -90.0f, 90.0f)};
        toggle_cores(step, input.toggle_cores);
        if (input.select && *input.select != player.secondary) {
            player.secondary = *input.select;
            step.events.push_back({.type = EventType::weapon_selected, .weapon = player.secondary});
        }
    }
    const int cores = player.destroyed ? 0 : active_cores(player.cores);
    accelerate(step, input, cores);
    move_player(step);
    update_lock(step);
    if (input.fire && cores > 0) {
        pull_trigger(step, step.rules.player.primary, player.primary_ready_at);
    }
    if (input.secondary && cores > 0) {
        pull_trigger(step, player.secondary, player.ready_at[player.secondary]);
    }
}

}  // namespace scorchcore::mech
