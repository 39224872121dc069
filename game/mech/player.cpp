#include "game/mech/step.hpp"
#include "game/world/body.hpp"

namespace scorchcore::mech {
namespace {

/// Seconds. It keeps the tick at which a weapon is ready within range, whatever the rules.
constexpr float longest_wait = 3600;

void toggle_cores(Step& step, Actor actor, unsigned toggles) {
    Player& player = player_at(step.state, actor);
    if (toggles == 0) return;
    const float rate_before = reload_rate(step.rules, active_cores(player.cores));
    for (std::size_t index = 0; index < core_count; ++index) {
        if ((toggles >> index & 1U) != 0) {
            Core& core = player.cores[index];
            core.active = !core.active;
            step.events.push_back({.type = core.active ? EventType::core_on : EventType::core_off,
                                   .position = player.position,
                                   .amount = static_cast<float>(active_cores(player.cores)),
                                   .actor = actor});
        }
    }
    // Weapons that are cooling down go on at the new rate.
    const float stretch = rate_before / reload_rate(step.rules, active_cores(player.cores));
    const auto retime = [&](int& ready_at) {
        if (ready_at > step.state.tick)
            ready_at =
                step.state.tick + to_ticks(std::min(to_seconds(ready_at - step.state.tick) * stretch, longest_wait));
    };
    retime(player.primary_ready_at);
    std::ranges::for_each(player.ready_at, retime);
}

void add_heat(Step& step, Actor actor, float heat) {
    constexpr float cooled = 0.3f;
    Player& player = player_at(step.state, actor);
    player.heat = std::clamp(player.heat + heat, 0.0f, 1.0f);
    if (player.heat == 1 && !player.overheated)
        step.events.push_back({.type = EventType::overheated, .position = player.position, .actor = actor});
    player.overheated = player.heat == 1 || (player.overheated && player.heat > cooled);
}

/// Returns whether it is in a dash, which it may begin the way of `direction`.
bool dash(Step& step, Actor actor, bool is_asked, glm::vec2 direction) {
    Player& player = player_at(step.state, actor);
    if (is_asked && can_dash(step.arena, step.state, player)) {
        player.dashed_at = step.state.tick;
        player.dash_direction = direction;
        step.events.push_back({EventType::dashed, player.position, {direction, 0}, 0, actor});
        add_heat(step, actor, step.rules.player.dash_heat);
    }
    return step.state.tick - player.dashed_at < to_ticks(step.rules.player.dash_seconds);
}

void accelerate(Step& step, Actor actor, const Input& input, int cores) {
    Player& player = player_at(step.state, actor);
    const PlayerRules& rules = step.rules.player;
    const glm::vec2 forward = heading_vector(player.aim.yaw);
    const glm::vec2 move = input.move / std::max(glm::length(input.move), 1.0f);
    const glm::vec2 way = forward * move.x + left_of(forward) * move.y;
    const float wading = wading_share(step.world, player);
    const glm::vec2 wanted = way * (top_speed(step.rules, cores) * glm::mix(1.0f, rules.wading_speed, wading));
    const float grip = player.on_floor ? rules.grip : rules.air_grip;
    glm::vec2 level = glm::mix(glm::vec2(player.velocity), wanted, std::min(grip * tick_seconds, 1.0f));
    if (glm::distance(level, wanted) < 0.01f || (cores == 0 && player.on_floor)) {
        level = wanted;
    }
    const bool dashes = dash(step, actor, input.dash, unit_or(way, forward));
    if (dashes) level = player.dash_direction * rules.dash_speed;

    player.thrusting = input.thrust && cores > 0 && !player.overheated;
    const float cooling = dashes ? 0 : player.on_floor ? rules.cooling * (1 + wading) : rules.air_cooling;
    add_heat(step, actor, (player.thrusting ? rules.heating : -cooling) * tick_seconds);
    const float lift = player.thrusting ? thrust(step.rules, cores) : 0;
    // Drag caps a climb, and brakes a fall only while the thrusters burn: drops stay quick.
    const float drag = player.thrusting || player.velocity.z > 0 ? rules.air_drag : rules.air_drag / 3;
    const float rise =
        player.velocity.z * std::max(1 - drag * tick_seconds, 0.0f) + (lift - step.rules.gravity) * tick_seconds;
    player.velocity = {level, rise};
}

void move_player(Step& step, Actor actor) {
    Player& player = player_at(step.state, actor);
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
            {.type = EventType::player_landed, .position = motion.foot, .amount = -player.velocity.z, .actor = actor});
    }
    player.velocity += wall * into_wall;
    if ((motion.on_floor && player.velocity.z < 0) || motion.hit_ceiling) player.velocity.z = 0;
    player.position = motion.foot;
    player.on_floor = motion.on_floor;
}

/// Degrees from the crosshair to the enemy's edge; none beyond the range of a lock.
std::optional<float> angle_off_crosshair(const Step& step, Actor actor, glm::vec3 eye, glm::vec3 view) {
    const glm::vec3 offset = center_of(step.arena, step.state, actor) - eye;
    const float distance = glm::length(offset);
    if (distance > step.rules.lock.range || glm::dot(offset, view) <= 0) return std::nullopt;
    const float radius = hull_of(step.arena, step.state, actor).radius;
    return static_cast<float>(portable::acos(glm::dot(offset, view) / distance)) - glm::degrees(radius / distance);
}

Actor enemy_under_crosshair(const Step& step, Actor actor) {
    const Player& player = player_at(step.state, actor);
    const LockRules& rules = step.rules.lock;
    const glm::vec3 eye = eye_of(step.arena, player);
    const glm::vec3 view = direction_of(player.aim);
    Box area = bounds_of(Segment{eye, eye + view * rules.range});
    const float width = rules.range * heading_vector(std::max(rules.keep_angle, rules.angle)).y;
    area = {area.min - width, area.max + width};

    Actor best = nobody;
    float best_angle = 180;
    const auto consider = [&](Actor enemy) {
        const auto angle = angle_off_crosshair(step, enemy, eye, view);
        if (!angle || *angle > (enemy == player.locked ? rules.keep_angle : rules.angle)) {
            return;
        }
        // The one already sighted has an edge, so that the lock does not flicker in a crowd.
        const float judged = *angle - (enemy == player.sighted ? rules.angle / 2 : 0);
        if (judged < best_angle && step.world.in_sight(eye, center_of(step.arena, step.state, enemy))) {
            best = enemy;
            best_angle = judged;
        }
    };
    step.state.enemy_grid.query(area, [&](Grid::Id id) {
        if (!step.state.enemies[id].ally) consider(static_cast<Actor>(id));
    });
    each_rival(step.arena, step.state, actor, consider);
    return best;
}

void update_lock(Step& step, Actor actor) {
    Player& player = player_at(step.state, actor);
    const Actor sighted = enemy_under_crosshair(step, actor);
    if (sighted != player.sighted) {
        player.sighted = sighted;
        player.sighted_for = 0;
        player.locked = nobody;
    }
    if (sighted != nobody && ++player.sighted_for >= to_ticks(step.rules.lock.seconds) && player.locked == nobody) {
        player.locked = sighted;
        step.events.push_back(
            {.type = EventType::locked, .position = center_of(step.arena, step.state, sighted), .actor = actor});
    }
}

/// Calls `fire(weapon)` for each that goes off.
template <typename Fire>
void pull_triggers(Step& step, Actor actor, const Input& input, int cores, Fire fire) {
    Player& player = player_at(step.state, actor);
    const auto ready_after = [&](WeaponId weapon, float share) {
        const float seconds = step.rules.weapons[weapon].cooldown * share / reload_rate(step.rules, cores);
        return step.state.tick + to_ticks(std::min(seconds, longest_wait));
    };
    if (input.fire && step.state.tick >= player.primary_ready_at) {
        player.primary_ready_at = ready_after(step.rules.player.primary, 1);
        fire(step.rules.player.primary);
    }
    const bool has_secondary = !step.rules.player.secondaries.empty() || !player.granted.empty();
    if (!input.secondary || !has_secondary || step.state.tick < player.ready_at[player.secondary]) return;
    const int others_at = ready_after(player.secondary, step.rules.player.shared_cooldown);
    for (int& ready_at : player.ready_at) ready_at = std::max(ready_at, others_at);
    player.ready_at[player.secondary] = ready_after(player.secondary, 1);
    fire(player.secondary);
}

/// An input may come from a script or over a network, so what no mech could do is taken out of it.
Input validated(Input input, const PlayerRules& rules, const Player& player) {
    for (int axis = 0; axis < 2; ++axis)
        input.move[axis] = std::isnan(input.move[axis]) ? 0 : std::clamp(input.move[axis], -1.0f, 1.0f);
    const bool can_aim = std::isfinite(input.aim.yaw) && std::isfinite(input.aim.pitch);
    input.aim = can_aim ? Aim{wrap_degrees(input.aim.yaw), std::clamp(input.aim.pitch, -90.0f, 90.0f)} : player.aim;
    if (input.select != rules.primary && std::ranges::count(rules.secondaries, input.select) == 0 &&
        std::ranges::count(player.granted, input.select) == 0)
        input.select.reset();
    return input;
}

/// All that an input does before the mech moves. Returns its active cores.
int steer(Step& step, Actor actor, const Input& input) {
    Player& player = player_at(step.state, actor);
    if (!player.destroyed) {
        player.aim = input.aim;
        toggle_cores(step, actor, input.toggle_cores);
        if (input.select && *input.select != player.secondary) {
            player.secondary = *input.select;
            step.events.push_back({.type = EventType::weapon_selected, .actor = actor, .weapon = player.secondary});
        }
    }
    const int cores = player.destroyed ? 0 : active_cores(player.cores);
    accelerate(step, actor, input, cores);
    return cores;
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

float reload_rate(const Rules& rules, int cores) {
    // With no ceiling, running all twelve would be the answer to most fights.
    return std::min(rules.player.reload + rules.player.reload_per_core * static_cast<float>(cores), 1.0f);
}

bool can_dash(const Arena& arena, const State& state, const Player& player) {
    const PlayerRules& rules = arena.rules.player;
    return !player.destroyed && !player.overheated && active_cores(player.cores) >= rules.cores_to_dash &&
           state.tick - player.dashed_at >= to_ticks(rules.dash_cooldown) && wading_share(*arena.world, player) < 0.5f;
}

float wading_share(const World& world, const Player& player) {
    constexpr float shallows = 0.4f;
    const auto surface = world.water().at(player.position);
    return surface ? std::clamp((*surface - player.position.z - shallows) / (wading_depth - shallows), 0.0f, 1.0f) : 0;
}

void teleport_player(const Arena& arena, State& state, Actor player, glm::vec3 position) {
    Player& moved = player_at(state, player);
    moved.position = position;
    const World& world = world_of(arena, state);
    if (!is_free(world, hull_of(arena, moved))) moved.position = free_place_near(world, hull_of(arena, moved));
    moved.velocity = {};
    moved.on_floor = move_body(world, hull_of(arena, moved), {}, 0).on_floor;
}

void update_player(Step& step, Actor actor, const Input& asked) {
    Player& player = player_at(step.state, actor);
    const Input input = validated(asked, step.rules.player, player);
    const int cores = steer(step, actor, input);
    // Standing on something is no reason to break it, but landing on it is.
    trample_under(step, actor, hull_of(step.arena, player),
                  {glm::vec2(player.velocity), player.on_floor ? 0 : player.velocity.z});
    move_player(step, actor);
    update_lock(step, actor);
    if (cores > 0) pull_triggers(step, actor, input, cores, [&](WeaponId weapon) { fire_weapon(step, actor, weapon); });
}

Player predict_player(const Arena& base, State& state, Actor actor, std::span<const Input> inputs,
                      std::vector<Event>& events) {
    const Arena& arena = arena_of(base, state);
    Step step{arena, arena.rules, world_of(arena, state), state, events};
    Player& player = player_at(state, actor);
    Player other = player;
    for (const Input& asked : inputs) {
        events.clear();
        const Input input = validated(asked, step.rules.player, player);
        const int cores = steer(step, actor, input);
        move_player(step, actor);
        const auto note_launch = [&](WeaponId weapon) {
            events.push_back(
                {.type = EventType::launched, .actor = actor, .weapon = arena.rules.weapons[weapon].launches});
        };
        if (cores > 0) pull_triggers(step, actor, input, cores, note_launch);
        ++state.tick;
    }
    const auto lead = static_cast<int>(inputs.size());
    state.tick -= lead;
    std::swap(player, other);
    other.primary_ready_at -= lead;
    other.dashed_at -= lead;
    for (int& ready_at : other.ready_at) ready_at -= lead;
    return other;
}

}  // namespace scorchcore::mech
