#include "game/mech/bot/bot.hpp"

#include <numeric>

#include "game/mech/firing_position.hpp"
#include "game/mech/tick.hpp"
#include "game/world/body.hpp"

namespace scorchcore::mech {
namespace {

constexpr float turn_rate = 300;    ///< Degrees a second.
constexpr float fight_range = 170;  ///< Metres.
constexpr int think_interval = 10;  ///< Ticks.
constexpr int patience = 9 * ticks_per_second;

Walker walker_of(const PlayerRules& rules) {
    return {rules.radius, rules.height, rules.step_height};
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

int cores_wanted(const Arena& arena, const State& state, const Player& player) {
    const bool in_danger = std::any_of(state.enemies.begin(), state.enemies.end(), [&](const Enemy& enemy) {
        return enemy.alive() && enemy.alert && !enemy.ally &&
               glm::distance(enemy.position, player.position) < 1.5f * fight_range;
    });
    const Cores& cores = player.cores;
    const auto sound = std::count_if(cores.begin(), cores.end(), [&](const Core& core) {
        return core.health > 2 * arena.rules.player.critical_health;
    });
    const int least = arena.rules.player.cores_to_fly;
    return in_danger ? least : std::max(least, std::min(static_cast<int>(sound), 9));
}

/// How much harm a weapon promises against the target now; 0 where it would be wasted.
float weapon_promise(const Arena& arena, const State& state, const Player& player, WeaponId id, Actor target) {
    const Weapon& launcher = arena.rules.weapons[id];
    const Weapon& weapon = arena.rules.weapons[launcher.launches];
    const Enemy& enemy = enemy_at(state, target);
    const float distance = glm::distance(enemy.position, player.position);
    if (player.ready_at[id] > state.tick) return 0;
    if (weapon.splits) {
        const float damage = arena.rules.weapons[*weapon.splits].damage * static_cast<float>(weapon.split_count);
        return distance > weapon.split_distance * 1.3f ? damage : 0;
    }
    const float damage = weapon.damage * static_cast<float>(launcher.count);
    if (weapon.guidance == Guidance::lock) return player.locked == target ? damage : 0;
    if (weapon.guidance == Guidance::seek) return distance < weapon.range ? damage : 0;
    const bool flies = arena.rules.enemies[enemy.kind].behaviour == Behaviour::hover;
    return damage * std::min(30 / distance, 1.0f) * (flies ? 0.3f : 1);
}

void pick_weapons(const Arena& arena, const State& state, const Player& player, Actor target, Input& input) {
    float best = 0;
    for (const WeaponId id : secondaries_of(arena.rules, player)) {
        if (const float promise = weapon_promise(arena, state, player, id, target); promise > best) {
            best = promise;
            input.select = id;
        }
    }
    input.fire = true;
    // Choosing a weapon and firing it takes a person a moment.
    input.secondary = best > 0 && state.tick % (3 * think_interval) == 0;
}

}  // namespace

Aim Bot::turned_towards(Aim aim, Aim wanted) {
    return {turn_towards(aim.yaw, wanted.yaw, turn_rate * tick_seconds),
            turn_towards(aim.pitch, wanted.pitch, turn_rate * tick_seconds)};
}

void Bot::choose_target(const Arena& arena, const State& state, const std::optional<Task>& task) {
    const glm::vec3 eye = eye_of(arena, own_player(state));
    const Actor before = target_;
    float best = std::numeric_limits<float>::max();
    target_ = nobody;
    sees_target_ = false;
    for (Actor actor = 0; actor < static_cast<Actor>(state.enemies.size()); ++actor) {
        if (!enemy_at(state, actor).alive() || enemy_at(state, actor).ally) continue;
        const glm::vec3 center = center_of(arena, state, actor);
        const float distance = glm::distance(eye, center);
        // When stuck it shoots from closer, since something may be catching its missiles.
        const bool seen = distance < fight_range / static_cast<float>(1 + setbacks_ % 4) &&
                          world_of(arena, state).in_sight(eye, center);
        if (task && !is_wanted(arena, state, *task, actor, seen)) continue;
        const float cost = distance * (actor == before ? 0.6f : 1) + (seen ? 0 : 1e5f);
        if (cost < best) {
            best = cost;
            target_ = actor;
            sees_target_ = seen;
        }
    }
    if (target_ != before) {
        planned_at_ = long_ago;
        closest_ = Archive::usual_limit;
    }
    aim_error_.yaw = random_.between(-1.2f, 1.2f);
    aim_error_.pitch = random_.between(-0.8f, 0.8f);
    if (random_.chance(0.07f)) strafe_ = -strafe_;
    if (random_.chance(0.04f)) hop_until_ = state.tick + ticks_per_second;
}

void Bot::fight(const Arena& arena, const State& state, Input& input) {
    constexpr float favourite_distance = 60;
    const Player& player = own_player(state);
    const glm::vec3 eye = eye_of(arena, player);
    const glm::vec3 center = center_of(arena, state, target_);
    const float distance = glm::distance(eye, center);
    const float flight = distance / arena.rules.weapons[arena.rules.weapons[arena.rules.player.primary].launches].speed;
    const Aim mark = aim_along(center + enemy_at(state, target_).velocity * flight - eye);
    input.aim = turned_towards(player.aim, {mark.yaw + aim_error_.yaw, mark.pitch + aim_error_.pitch});
    if (glm::dot(direction_of(input.aim), direction_of(mark)) > 0.995f)
        pick_weapons(arena, state, player, target_, input);
    if (input.secondary && endangers_ward(arena, state, input.aim, distance)) input.secondary = false;

    const glm::vec3 aside(left_of(heading_vector(mark.yaw)) * (strafe_ * 5), 0);
    if (state.tick % think_interval == 0 &&
        (world_of(arena, state).cast({eye, eye + aside}) || !world_of(arena, state).in_sight(eye + aside, center))) {
        strafe_ = -strafe_;
    }
    input.move = {std::clamp((distance - favourite_distance) / favourite_distance, -0.6f, 0.8f), strafe_};
    input.thrust = state.tick < hop_until_ || (!player.on_floor && center.z > eye.z);
}

std::shared_ptr<const Navigation> player_navigation(const Arena& arena) {
    return Navigation::shared(arena.world, walker_of(arena.rules.player));
}

const Navigation& Bot::current_navigation(const Arena& arena, const State& state) {
    if (!navigation_ || navigation_->walker() != walker_of(arena.rules.player)) {
        navigation_ = player_navigation(arena);
        changed_navigation_.reset();
    }
    if (!state.destruction || state.destruction->removed.empty()) return *navigation_;
    const Destruction& destruction = *state.destruction;
    if (!changed_navigation_ || edition_ != destruction.edition) changed_navigation_.emplace(*navigation_);
    edition_ = destruction.edition;
    changed_navigation_->follow(world_of(arena, state), destruction.removed);
    return *changed_navigation_;
}

bool Bot::plan_walk(const Arena& arena, const State& state, const Goal& goal) {
    const World& world = world_of(arena, state);
    const PlayerRules& rules = arena.rules.player;
    const glm::vec3 position = own_player(state).position;
    const float floor = headroom(world, hull_of(arena, own_player(state))).low;
    if (position.z > floor + 2 * rules.height) return false;
    const Navigation& navigation = current_navigation(arena, state);
    const auto from = navigation.footing_of({glm::vec2(position), floor});
    if (!from) return false;
    constexpr float beside_place = 4;
    const auto end = goal.is_place ? navigation.footing_near(goal.position, beside_place, navigation.region_at(*from))
                                   : find_firing_position(world, navigation,
                                                          {*from, goal.position, rules.eye_height, fight_range / 2});
    if (!end || (goal.is_place && glm::distance(*end, goal.position) > 2 * beside_place)) return false;
    const Route route = navigation.route(*from, *end);
    if (route.falls_short) return false;
    if (setbacks_ == 0 && route.length > 1.7f * glm::distance(position, goal.position) + 40) return false;

    route_.assign(route.corners.begin(), route.corners.end());
    if (goal.is_place) route_.insert(route_.begin(), goal.position);
    return true;
}

glm::vec3 Bot::pick_vantage(const Arena& arena, const State& state, glm::vec3 target) {
    const World& world = world_of(arena, state);
    for (int attempt = 0; attempt < 80; ++attempt) {
        const glm::vec2 angles = random_.point({0, 0}, {360, 70});
        const Aim away{angles.x, angles.y};
        Cylinder hull = hull_of(arena, own_player(state));
        hull.foot = target + direction_of(away) * random_.between(6, 40);
        const glm::vec3 eye = hull.foot + glm::vec3(0, 0, arena.rules.player.eye_height);
        // Under open sky, so that it can be come down to.
        if (is_free(world, hull) && world.in_sight(eye, target) && headroom(world, hull).high == world.bounds().max.z) {
            return hull.foot;
        }
    }
    const float distance = random_.between(10, 60);
    return target + glm::vec3(heading_vector(random_.between(0, 360)) * distance, 0);
}

void Bot::travel(const Arena& arena, const State& state, const Goal& goal, Input& input) {
    const Player& player = own_player(state);
    const glm::vec2 here(player.position);
    if (state.tick - planned_at_ > 3 * ticks_per_second) {
        planned_at_ = state.tick;
        route_.clear();
        // Each time that it is stuck it tries the other way of getting there.
        if (setbacks_ % 2 == 1 || !plan_walk(arena, state, goal))
            vantage_ = goal.is_place ? goal.position : pick_vantage(arena, state, goal.position);
    }
    while (route_.size() > 1 && glm::distance(here, route_.back()) < 2.5f) route_.pop_back();

    const glm::vec2 offset = (route_.empty() ? glm::vec2(vantage_) : route_.back()) - here;
    const float distance = glm::length(offset);
    glm::vec2 direction = unit_or(offset, {1, 0});
    const glm::vec3 to_target = goal.position - eye_of(arena, player);
    input.aim = turned_towards(
        player.aim, glm::length(to_target) < 60 && !goal.is_place ? aim_along(to_target) : Aim{yaw_of(direction), -3});

    const bool stalled = distance > 4 && glm::length(glm::vec2(player.velocity)) < 1.5f;
    input.thrust = stalled;
    if (route_.empty()) {
        const glm::vec3 knee = player.position + glm::vec3(0, 0, 0.5f);
        const auto wall =
            world_of(arena, state).cast({knee, knee + glm::vec3(direction * std::min(distance, 25.0f), 0)});
        const float coasting_to = player.position.z + player.velocity.z * 0.6f;
        input.thrust |= wall || coasting_to < vantage_.z;
        // With no room to climb over the wall, it follows it.
        const Cylinder hull = hull_of(arena, player);
        if (wall && headroom(world_of(arena, state), hull).high < hull.foot.z + hull.height + 1) {
            direction = left_of(wall->normal) * (setbacks_ % 4 < 2 ? 1.0f : -1.0f);
        }
    }
    input.move = controls_for(direction, input.aim) * std::min(distance / 5 + 0.2f, 1.0f);
}

void Bot::transfer(Archive& archive, const State& state) {
    constexpr std::size_t longest_route = 1'000'000;
    archive.bits("random", random_.state);
    archive.field("target", target_, nobody, static_cast<double>(state.enemies.size()) - 1);
    archive.field("sees_target", sees_target_);
    archive.field("yaw_error", aim_error_.yaw);
    archive.field("pitch_error", aim_error_.pitch);
    archive.field("strafe", strafe_, -1, 1);
    archive.field("hop_until", hop_until_, 0, last_tick);
    archive.field("planned_at", planned_at_, long_ago, last_tick);
    archive.field("progress_at", progress_at_, 0, last_tick);
    archive.field("hits", hits_);
    archive.field("closest", closest_, 0, Archive::no_limit);
    archive.field("setbacks", setbacks_, 0, Archive::usual_limit);
    archive.list("route", route_, 0, longest_route, [&](glm::vec2& corner) { archive.field(nullptr, corner); });
    archive.field("vantage", vantage_);
}

void Bot::note_progress(const State& state, float distance) {
    if (own_player(state).score.hits != hits_) setbacks_ = 0;
    if (own_player(state).score.hits == hits_ && distance >= closest_ - 5 && state.tick - progress_at_ <= patience)
        return;
    if (state.tick - progress_at_ > patience) {
        ++setbacks_;
        planned_at_ = long_ago;
    }
    hits_ = own_player(state).score.hits;
    closest_ = distance;
    progress_at_ = state.tick;
}

Input Bot::decide(const Arena& base, const State& state) {
    const Arena& arena = arena_of(base, state);
    Input input{.aim = own_player(state).aim};
    std::optional<Task> task = arena.script ? choose_task(arena, state) : std::nullopt;
    const bool needs_target = target_ == nobody ? !task : !enemy_at(state, target_).alive();
    if (state.tick % think_interval == 0 || needs_target) choose_target(arena, state, task);
    if (target_ == nobody && !task) return input;
    if (state.tick % (think_interval / 2) == 0) {
        input.toggle_cores = core_to_toggle(own_player(state).cores, cores_wanted(arena, state, own_player(state)));
    }
    if (target_ == nobody && task) {
        run_errand(arena, state, *task, input);
        return input;
    }
    note_progress(state, glm::distance(own_player(state).position, enemy_at(state, target_).position));
    if (sees_target_) {
        fight(arena, state, input);
    } else {
        travel(arena, state, {center_of(arena, state, target_)}, input);
    }
    return input;
}

}  // namespace scorchcore::mech
