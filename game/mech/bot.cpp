#include "game/mech/bot.hpp"

#include <numeric>

#include "game/mech/firing_position.hpp"
#include "game/world/body.hpp"

namespace scorchcore::mech {
namespace {

constexpr float turn_rate = 300;    ///< Degrees a second.
constexpr float fight_range = 170;  ///< Metres.
constexpr int think_interval = 10;  ///< Ticks.
constexpr int patience = 9 * ticks_per_second;

Aim turned(Aim aim, Aim wanted) {
    return {turn_towards(aim.yaw, wanted.yaw, turn_rate * tick_seconds),
            turn_towards(aim.pitch, wanted.pitch, turn_rate * tick_seconds)};
}

/// The controls that move along a direction of the world.
glm::vec2 controls_for(glm::vec2 direction, Aim aim) {
    const glm::vec2 forward = heading_vector(aim.yaw);
    return {glm::dot(direction, forward), glm::dot(direction, left_of(forward))};
}

/// One key at a time, towards running the healthiest `wanted` cores.
std::uint16_t core_to_toggle(const Cores& cores, int wanted) {
    constexpr float worth_a_swap = 25;
    std::array<std::size_t, core_count> order{};
    std::iota(order.begin(), order.end(), 0);
    const auto merit = [&](std::size_t index) {
        return cores[index].health + (cores[index].active ? worth_a_swap : 0);
    };
    std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) { return merit(a) > merit(b); });
    for (int rank = 0; rank < static_cast<int>(core_count); ++rank) {
        if (cores[order[rank]].active != (rank < wanted)) return static_cast<std::uint16_t>(1U << order[rank]);
    }
    return 0;
}

int cores_wanted(const Arena& arena, const State& state) {
    const bool in_danger = std::any_of(state.enemies.begin(), state.enemies.end(), [&](const Enemy& enemy) {
        return enemy.alive() && enemy.alert &&
               glm::distance(enemy.position, state.player.position) < 1.5f * fight_range;
    });
    const Cores& cores = state.player.cores;
    const auto sound = std::count_if(cores.begin(), cores.end(), [&](const Core& core) {
        return core.health > 2 * arena.rules.player.critical_health;
    });
    const int least = arena.rules.player.cores_to_fly;
    return in_danger ? least : std::max(least, std::min(static_cast<int>(sound), 9));
}

/// How much harm a weapon promises against the target now; 0 where it would be wasted.
float weapon_promise(const Arena& arena, const State& state, WeaponId id, Actor target) {
    const Weapon& launcher = arena.rules.weapons[id];
    const Weapon& weapon = arena.rules.weapons[launcher.launches];
    const Enemy& enemy = enemy_at(state, target);
    const float distance = glm::distance(enemy.position, state.player.position);
    if (state.player.ready_at[id] > state.tick) return 0;
    if (weapon.splits) {
        const float damage = arena.rules.weapons[*weapon.splits].damage * static_cast<float>(weapon.split_count);
        return distance > weapon.split_distance * 1.3f ? damage : 0;
    }
    const float damage = weapon.damage * static_cast<float>(launcher.count);
    if (weapon.guidance == Guidance::lock) return state.player.locked == target ? damage : 0;
    if (weapon.guidance == Guidance::seek) return distance < weapon.range ? damage : 0;
    const bool flies = arena.rules.enemies[enemy.kind].behaviour == Behaviour::hover;
    return damage * std::min(30 / distance, 1.0f) * (flies ? 0.3f : 1);
}

void pick_weapons(const Arena& arena, const State& state, Actor target, Input& input) {
    float best = 0;
    for (const WeaponId id : arena.rules.player.secondaries) {
        if (const float promise = weapon_promise(arena, state, id, target); promise > best) {
            best = promise;
            input.select = id;
        }
    }
    input.fire = true;
    // Choosing a weapon and firing it takes a person a moment.
    input.secondary = best > 0 && state.tick % (3 * think_interval) == 0;
}

}  // namespace

void Bot::choose_target(const Arena& arena, const State& state) {
    const glm::vec3 eye = eye_of(arena, state.player);
    const Actor before = target_;
    float best = std::numeric_limits<float>::infinity();
    target_ = nobody;
    sees_target_ = false;
    for (Actor actor = 0; actor < static_cast<Actor>(state.enemies.size()); ++actor) {
        if (!enemy_at(state, actor).alive()) continue;
        const glm::vec3 center = center_of(arena, state, actor);
        const float distance = glm::distance(eye, center);
        // When stuck it shoots from closer, since something may be catching its missiles.
        const bool seen =
            distance < fight_range / static_cast<float>(1 + setbacks_ % 4) && arena.world->in_sight(eye, center);
        const float cost = distance * (actor == before ? 0.6f : 1) + (seen ? 0 : 1e5f);
        if (cost < best) {
            best = cost;
            target_ = actor;
            sees_target_ = seen;
        }
    }
    if (target_ != before) {
        planned_at_ = long_ago;
        closest_ = std::numeric_limits<float>::infinity();
    }
    aim_error_ = {random_.between(-1.2f, 1.2f), random_.between(-0.8f, 0.8f)};
    if (random_.chance(0.07f)) strafe_ = -strafe_;
    if (random_.chance(0.04f)) hop_until_ = state.tick + ticks_per_second;
}

void Bot::fight(const Arena& arena, const State& state, Input& input) {
    constexpr float favourite_distance = 60;
    const Player& player = state.player;
    const glm::vec3 eye = eye_of(arena, player);
    const glm::vec3 center = center_of(arena, state, target_);
    const float distance = glm::distance(eye, center);
    const float flight = distance / arena.rules.weapons[arena.rules.weapons[arena.rules.player.primary].launches].speed;
    const Aim mark = aim_along(center + enemy_at(state, target_).velocity * flight - eye);
    input.aim = turned(player.aim, {mark.yaw + aim_error_.yaw, mark.pitch + aim_error_.pitch});
    if (glm::dot(direction_of(input.aim), direction_of(mark)) > 0.995f) pick_weapons(arena, state, target_, input);

    const glm::vec3 aside(left_of(heading_vector(mark.yaw)) * (strafe_ * 5), 0);
    if (state.tick % think_interval == 0 &&
        (arena.world->cast({eye, eye + aside}) || !arena.world->in_sight(eye + aside, center))) {
        strafe_ = -strafe_;
    }
    input.move = {std::clamp((distance - favourite_distance) / favourite_distance, -0.6f, 0.8f), strafe_};
    input.thrust = state.tick < hop_until_ || (!player.on_floor && center.z > eye.z);
}

std::shared_ptr<const Navigation> player_navigation(const Arena& arena) {
    const PlayerRules& rules = arena.rules.player;
    return std::make_shared<Navigation>(*arena.world, Walker{rules.radius, rules.height, rules.step_height});
}

bool Bot::plan_walk(const Arena& arena, const State& state) {
    const World& world = *arena.world;
    const PlayerRules& rules = arena.rules.player;
    const glm::vec3 position = state.player.position;
    if (position.z > ground_height(world, position) + 2 * rules.height) return false;
    if (!navigation_) navigation_ = player_navigation(arena);
    const auto from = navigation_->footing_near(position, 2 * rules.radius);
    if (!from) return false;
    const glm::vec3 target = center_of(arena, state, target_);
    const auto goal = find_firing_position(world, *navigation_, {*from, target, rules.eye_height, fight_range / 2});
    if (!goal) return false;
    Route route = navigation_->route(*from, *goal);
    if (setbacks_ == 0 && route.length > 1.7f * glm::distance(position, target) + 40) return false;
    route_ = std::move(route.corners);
    return true;
}

glm::vec3 Bot::pick_vantage(const Arena& arena, const State& state) {
    const World& world = *arena.world;
    const glm::vec3 target = center_of(arena, state, target_);
    for (int attempt = 0; attempt < 80; ++attempt) {
        const Aim away{random_.between(0, 360), random_.between(0, 70)};
        Cylinder hull = hull_of(arena, state.player);
        hull.foot = target + direction_of(away) * random_.between(6, 40);
        const glm::vec3 eye = hull.foot + glm::vec3(0, 0, arena.rules.player.eye_height);
        // Under open sky, so that it can be come down to.
        if (is_free(world, hull) && world.in_sight(eye, target) && headroom(world, hull).high == world.bounds().max.z) {
            return hull.foot;
        }
    }
    return target + glm::vec3(heading_vector(random_.between(0, 360)) * random_.between(10, 60), 0);
}

void Bot::plan_hunt(const Arena& arena, const State& state) {
    planned_at_ = state.tick;
    route_.clear();
    // Each time that it is stuck it tries the other way of getting there.
    if (setbacks_ % 2 == 1 || !plan_walk(arena, state)) vantage_ = pick_vantage(arena, state);
}

void Bot::hunt(const Arena& arena, const State& state, Input& input) {
    const Player& player = state.player;
    const glm::vec2 here(player.position);
    if (state.tick - planned_at_ > 3 * ticks_per_second) plan_hunt(arena, state);
    while (route_.size() > 1 && glm::distance(here, route_.back()) < 2.5f) route_.pop_back();

    const glm::vec2 offset = (route_.empty() ? glm::vec2(vantage_) : route_.back()) - here;
    const float distance = glm::length(offset);
    glm::vec2 direction = unit_or(offset, {1, 0});
    const glm::vec3 to_target = center_of(arena, state, target_) - eye_of(arena, player);
    input.aim = turned(player.aim, glm::length(to_target) < 60 ? aim_along(to_target) : Aim{yaw_of(direction), -3});

    const bool stalled = distance > 4 && glm::length(glm::vec2(player.velocity)) < 1.5f;
    input.thrust = stalled;
    if (route_.empty()) {
        const glm::vec3 knee = player.position + glm::vec3(0, 0, 0.5f);
        const auto wall = arena.world->cast({knee, knee + glm::vec3(direction * std::min(distance, 25.0f), 0)});
        const float coasting_to = player.position.z + player.velocity.z * 0.6f;
        input.thrust |= wall || coasting_to < vantage_.z;
        // With no room to climb over the wall, it follows it.
        const Cylinder hull = hull_of(arena, player);
        if (wall && headroom(*arena.world, hull).high < hull.foot.z + hull.height + 1) {
            direction = left_of(wall->normal) * (setbacks_ % 4 < 2 ? 1.0f : -1.0f);
        }
    }
    input.move = controls_for(direction, input.aim) * std::min(distance / 5 + 0.2f, 1.0f);
}

Input Bot::decide(const Arena& arena, const State& state) {
    Input input{.aim = state.player.aim};
    if (state.tick % think_interval == 0 || target_ == nobody || !enemy_at(state, target_).alive()) {
        choose_target(arena, state);
    }
    if (target_ == nobody) return input;
    if (state.tick % (think_interval / 2) == 0) {
        input.toggle_cores = core_to_toggle(state.player.cores, cores_wanted(arena, state));
    }

    const float distance = glm::distance(state.player.position, enemy_at(state, target_).position);
    if (state.score.hits != hits_) setbacks_ = 0;
    if (state.score.hits != hits_ || distance < closest_ - 5 || state.tick - progress_at_ > patience) {
        if (state.tick - progress_at_ > patience) {
            ++setbacks_;
            planned_at_ = long_ago;
        }
        hits_ = state.score.hits;
        closest_ = distance;
        progress_at_ = state.tick;
    }
    if (sees_target_) {
        fight(arena, state, input);
    } else {
        hunt(arena, state, input);
    }
    return input;
}

}  // namespace scorchcore::mech
