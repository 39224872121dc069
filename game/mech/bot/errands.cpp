// The part of the bot that plays missions.

#include "game/mech/bot/bot.hpp"
#include "game/mech/mission.hpp"
#include "game/mech/tick.hpp"
#include "game/world/body.hpp"

namespace scorchcore::mech {
namespace {

bool counts_time(const MissionScript::Test& test) {
    return test.kind == ConditionKind::time || test.kind == ConditionKind::fired ||
           std::ranges::any_of(test.parts, counts_time);
}

/// Whether the mission can be lost by taking too long.
bool is_against_the_clock(const MissionScript& script, const MissionProgress& progress) {
    for (std::size_t index = 0; index < script.goals.size(); ++index) {
        const auto& failed = script.goals[index].failed;
        if (failed && counts_time(*failed) && progress.goals[index].status == ObjectiveStatus::active &&
            !script.mission.objectives[index].optional)
            return true;
    }
    return std::ranges::any_of(script.steps, [&](const MissionScript::Step& step) {
        return step.deed.kind == DeedKind::lose &&
               (counts_time(script.rules[step.trigger].when) || script.mission.triggers[step.trigger].delay > 10);
    });
}

}  // namespace

std::optional<Task> Bot::choose_task(const Arena& arena, const State& state) const {
    constexpr float worth_a_detour = 70;
    constexpr int most_setbacks = 2;
    const Player& player = own_player(state);
    const std::optional<Task> task = next_task(arena, state, player.position);
    if (sees_target_ || setbacks_ >= most_setbacks) return task;
    for (const Pickup& pickup : state.pickups) {
        if (pickup.status == PickupStatus::lying && glm::distance(pickup.position, player.position) < worth_a_detour &&
            is_of_use(arena, player, pickup) &&
            world_of(arena, state).in_sight(eye_of(arena, player), pickup.position + world_up))
            return Task{Task::Kind::go, no_subject, pickup.position};
    }
    return task;
}

std::optional<Task> Bot::choose_rescue(const Arena& arena, const State& state) const {
    constexpr float worth_the_way = 150;
    for (const Player& fallen : state.players) {
        const float way = glm::distance(fallen.position, own_player(state).position);
        if (!fallen.destroyed || &fallen == &own_player(state) || arena.is_versus || way > worth_the_way) continue;
        const auto is_nearer = [&](const Player& other) {
            return !other.destroyed && glm::distance(other.position, fallen.position) < way - arena.rules.revival.range;
        };
        if (std::ranges::none_of(state.players, is_nearer)) return Task{Task::Kind::go, no_subject, fallen.position};
    }
    return std::nullopt;
}

bool Bot::is_wanted(const Arena& arena, const State& state, const Task& task, Actor actor, bool is_seen) const {
    constexpr float in_the_way = 70;
    constexpr float threat_range = 200;
    const Enemy& enemy = enemy_at(state, actor);
    if (is_seen &&
        (enemy.sees_target || enemy.mark || glm::distance(enemy.position, own_player(state).position) < in_the_way))
        return true;
    if (task.subject == no_subject) return false;
    if (task.kind == Task::Kind::kill)
        return std::ranges::count(arena.script->cast[task.subject].spawns, arena.enemies[actor].spawn) > 0;
    const bool is_attacker =
        arena.script->commands[enemy.command].orders.kind == OrdersKind::attack || enemy.sees_target;
    return (task.kind == Task::Kind::defend || task.kind == Task::Kind::escort) && is_attacker &&
           glm::distance(enemy.position, task.position) < threat_range;
}

bool Bot::endangers_ward(const Arena& arena, const State& state, Aim aim, float distance) const {
    if (!arena.script || !state.destruction) return false;
    constexpr float overshoot = 150;
    const World& world = world_of(arena, state);
    const glm::vec3 eye = eye_of(arena, own_player(state));
    const auto hit = world.cast({eye, eye + direction_of(aim) * (distance + overshoot)});
    if (!hit || hit->solid == no_solid) return false;
    for (std::size_t index = 0; index < arena.script->goals.size(); ++index) {
        const auto ward =
            state.mission.goals[index].status <= ObjectiveStatus::active ? ward_of(*arena.script, index) : std::nullopt;
        if (ward && is_part_of(world.solids()[hit->solid], arena.script->cast[*ward])) return true;
    }
    return false;
}

bool Bot::demolish(const Arena& arena, const State& state, const Task& task, Input& input) const {
    constexpr Span distances{22, 80};
    const World& world = world_of(arena, state);
    const Player& player = own_player(state);
    const glm::vec3 eye = eye_of(arena, player);
    const auto hit = world.cast({eye, task.position});
    if (!hit || hit->solid == no_solid || glm::distance(eye, hit->point) > distances.high) return false;
    // What hides it from this near is in the way, and comes down too.
    const bool is_it = is_part_of(world.solids()[hit->solid], arena.script->cast[task.subject]);
    if (!is_it && (setbacks_ < 2 || glm::distance(eye, task.position) > distances.high)) return false;
    const Aim mark = aim_along(task.position - eye);
    input.aim = turned_towards(player.aim, mark);
    // It sidesteps to and fro, so as not to be a sitting target.
    const glm::vec2 forward = heading_vector(mark.yaw);
    input.move = forward * (glm::distance(eye, hit->point) < distances.low ? -0.6f : 0) +
                 left_of(forward) * (state.tick / ticks_per_second % 2 == 0 ? 0.4f : -0.4f);
    if (glm::dot(direction_of(input.aim), direction_of(mark)) < 0.998f) return true;
    input.fire = input.secondary = true;
    float heaviest = 0;
    for (const WeaponId id : secondaries_of(arena.rules, player)) {
        const Weapon& missile = arena.rules.weapons[arena.rules.weapons[id].launches];
        const float load = load_of({{}, missile.blast, missile.damage}) *
                           static_cast<float>(arena.rules.weapons[id].count) /
                           std::max(arena.rules.weapons[id].cooldown, 0.1f);
        if (player.ready_at[id] > state.tick || missile.splits || load <= heaviest) continue;
        heaviest = load;
        input.select = id;
    }
    input.secondary = heaviest > 0 && state.tick % think_interval == 0;
    return true;
}

bool Bot::is_pressing(const Arena& arena, const State& state, const Task& task, Actor enemy) const {
    constexpr float leash = 70;
    if (task.kind == Task::Kind::kill || is_player(enemy)) return false;
    if (task.kind == Task::Kind::escort || task.kind == Task::Kind::defend) {
        const Enemy& other = enemy_at(state, enemy);
        const bool threatens_ward = other.mark || (other.alert && !is_player(other.target));
        return !threatens_ward && !other.sees_target && glm::distance(other.position, task.position) > leash;
    }
    return is_against_the_clock(*arena.script, state.mission);
}

bool Bot::run_errand(const Arena& arena, const State& state, const Task& task, Input& input) {
    const float near_enough = task.kind == Task::Kind::defend ? 35.0f : task.kind == Task::Kind::escort ? 25.0f : 1.5f;
    const float distance = glm::distance(own_player(state).position, task.position);
    const bool demolishes = task.kind == Task::Kind::demolish && demolish(arena, state, task, input);
    if (distance < near_enough || demolishes) {
        progress_at_ = state.tick;
        closest_ = Archive::usual_limit;
        planned_at_ = long_ago;
        if (distance < near_enough) setbacks_ = 0;
        return demolishes;
    }
    note_progress(state, distance);
    glm::vec3 place = task.position;
    // A structure's position is inside it, where nothing could see it from.
    if (task.kind != Task::Kind::go && task.kind != Task::Kind::escort)
        place = free_place_near(world_of(arena, state), {place, 1.5f, 0.5f});
    travel(arena, state, {place, task.kind == Task::Kind::go}, input);
    return false;
}

}  // namespace scorchcore::mech
