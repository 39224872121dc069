#include "game/mech/bot/bot.hpp"

#include "game/mech/company.hpp"
#include "game/mech/firing_position.hpp"
#include "game/mech/tick.hpp"
#include "game/world/body.hpp"

namespace scorchcore::mech {
namespace {

constexpr float turn_rate = 300;  ///< Degrees a second.
constexpr int patience = 9 * ticks_per_second;

Walker walker_of(const PlayerRules& rules) {
    return {rules.radius, rules.height, rules.step_height};
}

/// The controls that move along a direction of the world.
glm::vec2 controls_for(glm::vec2 direction, Aim aim) {
    const glm::vec2 forward = heading_vector(aim.yaw);
    return {glm::dot(direction, forward), glm::dot(direction, left_of(forward))};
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
    const auto consider = [&](Actor actor) {
        const glm::vec3 center = center_of(arena, state, actor);
        const float distance = glm::distance(eye, center);
        // When stuck it shoots from closer, since something may be catching its missiles.
        const bool seen = distance < (snipes() ? sniping_range : fight_range / static_cast<float>(1 + setbacks_ % 4)) &&
                          world_of(arena, state).in_sight(eye, center);
        if (task && !is_player(actor) && !is_wanted(arena, state, *task, actor, seen)) return;
        const bool is_melee = quarry_of(arena, state, actor).kind.behaviour == Behaviour::melee;
        const float cost = distance * (is_melee ? 0.6f : 1) * (actor == before ? 0.6f : 1) + (seen ? 0 : 90);
        if (cost < best) {
            best = cost;
            target_ = actor;
            sees_target_ = seen;
        }
    };
    for (Actor actor = 0; actor < static_cast<Actor>(state.enemies.size()); ++actor) {
        if (enemy_at(state, actor).alive() && !enemy_at(state, actor).ally) consider(actor);
    }
    each_rival(arena, state, player_actor(seat_), consider);
    if (before != nobody && !is_alive(state, before)) setbacks_ = 0;
    if (target_ != before) {
        planned_at_ = long_ago;
        closest_ = Archive::usual_limit;
    }
    aim_error_.yaw = random_.between(-1.2f, 1.2f);
    aim_error_.pitch = random_.between(-0.8f, 0.8f);
    if (random_.chance(0.07f)) strafe_ = -strafe_;
    if (random_.chance(0.04f)) hop_until_ = state.tick + ticks_per_second;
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
    const bool can_fly = fixed_cores_.value_or(core_count) >= rules.cores_to_fly;
    const Navigation& navigation = current_navigation(arena, state);
    const auto from = navigation.footing_of({glm::vec2(position), floor});
    if (!from) return false;
    constexpr float beside_place = 4;
    const auto end =
        goal.is_place ? navigation.footing_near(goal.position, beside_place, navigation.region_at(*from))
                      : find_firing_position(world, navigation,
                                             {*from, goal.position, rules.eye_height, snipes() ? sniping_range : 85});
    if (!end || (goal.is_place && glm::distance(*end, goal.position) > 2 * beside_place)) return false;
    const Route route = navigation.route(*from, *end);
    if (route.falls_short) return false;
    if (setbacks_ == 0 && can_fly && route.length > 1.7f * glm::distance(position, goal.position) + 40) return false;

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
        // It stays low while its place is far off, which saves the thrusters for the last climb.
        input.thrust |= wall || (coasting_to < vantage_.z && distance < 30 + 1.5f * (vantage_.z - coasting_to)) ||
                        wading_share(*arena.world, player) > 0.5f;
        // With no room to climb over the wall, it follows it.
        const Cylinder hull = hull_of(arena, player);
        if (wall && headroom(world_of(arena, state), hull).high < hull.foot.z + hull.height + 1) {
            direction = left_of(wall->normal) * (setbacks_ % 4 < 2 ? 1.0f : -1.0f);
        }
    }
    // A climb is begun with cool thrusters, or it would end half way up.
    if (player.on_floor && player.heat > 0.05f) input.thrust = false;
    input.move = direction * std::min(distance / 5 + 0.2f, 1.0f);
}

void Bot::transfer(Archive& archive, const State& state) {
    constexpr std::size_t longest_route = 1'000'000;
    archive.bits("random", random_.state);
    archive.field("target", target_, player_actor(state.players.size() - 1),
                  static_cast<double>(state.enemies.size()) - 1);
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
    archive.group("footwork", true, [&] {
        archive.field("braced_until", braced_until_, 0, last_tick);
        archive.field("course", course_, -2, 2);
    });
}

void Bot::note_progress(const State& state, float distance) {
    if (own_player(state).score.hits != hits_ && !snipes()) setbacks_ = 0;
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
    if (own_player(state).destroyed && has_company(arena, state)) return input;
    const std::optional<Task> rescue = choose_rescue(arena, state);
    std::optional<Task> task = rescue || !arena.script ? rescue : choose_task(arena, state);
    const bool needs_target = target_ == nobody ? !task : !is_alive(state, target_);
    if (state.tick % think_interval == 0 || needs_target) choose_target(arena, state, task);
    if (target_ == nobody && !task) return input;
    manage_cores(arena, state, input);
    bool is_busy = false;
    if (task && (rescue || target_ == nobody || is_pressing(arena, state, *task, target_))) {
        is_busy = run_errand(arena, state, *task, input);
    } else {
        const Cylinder hull = hull_of(arena, state, target_);
        const glm::vec3 offset = hull.foot - own_player(state).position;
        note_progress(state, glm::length(offset));
        const bool is_near = glm::length(glm::vec2(offset)) < duel_range + hull.radius && setbacks_ % 2 == 0;
        if (sees_target_ && (is_near || snipes())) {
            circle(arena, state, input);
        } else {
            travel(arena, state, {center_of(arena, state, target_)}, input);
        }
    }
    if (sees_target_ && !is_busy) shoot(arena, state, input);
    evade(arena, state, input);
    input.move = controls_for(input.move, input.aim);
    return input;
}

}  // namespace scorchcore::mech
