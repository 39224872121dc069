#include "game/mech/firing_position.hpp"
#include "game/mech/step.hpp"
#include "game/world/body.hpp"

namespace scorchcore::mech {
namespace {

/// Cells that all route searches together may look at in an average tick. With hundreds of mechs
/// each plans less often, and a tick stays short.
constexpr int search_cells_per_tick = 1200;
constexpr int cells_per_firing_search = 300;
constexpr float replan_seconds = 1.2f;

/// The place on the line to the player that is nearest to them and can be walked to.
std::optional<glm::vec2> closest_approach(const Navigation& navigation, glm::vec2 from, glm::vec2 player) {
    constexpr int samples = 32;
    for (int sample = 0; sample < samples; ++sample) {
        const glm::vec2 place = glm::mix(player, from, static_cast<float>(sample) / samples);
        if (navigation.region_at(place) == navigation.region_at(from)) return place;
    }
    return std::nullopt;
}

/// Returns the effort spent.
int plan_route(Step& step, Enemy& enemy, const EnemyKind& kind) {
    const EnemyBody& body = step.arena.bodies[enemy.kind];
    const Navigation& navigation = *body.navigation;
    enemy.planned_at = step.state.tick;
    enemy.route.clear();
    enemy.lobbing = true;

    const Cylinder hull = hull_of(step.arena, enemy);
    const bool on_a_roof = hull.foot.z > ground_height(step.world, hull.foot) + 2 * body.step_height;
    const auto from = navigation.footing_near(hull.foot, 2 * hull.radius);
    if (on_a_roof || !from) return 0;
    const glm::vec3 target = center_of(step.arena, step.state, the_player);
    auto goal =
        find_firing_position(step.world, navigation, {*from, target, body.eye_height - body.hull.foot.z, kind.sight});
    const bool has_position = goal.has_value();
    if (!has_position && glm::distance(*from, glm::vec2(target)) > 2 * kind.standoff) {
        goal = closest_approach(navigation, *from, target);
    }
    if (!goal) return cells_per_firing_search;
    Route route = navigation.route(*from, *goal);
    enemy.lobbing = !has_position || route.length > kind.reach;
    enemy.route = std::move(route.corners);
    if (*from != glm::vec2(hull.foot)) enemy.route.push_back(*from);
    return route.effort + cells_per_firing_search;
}

/// The direction to walk in; zero to stand.
glm::vec2 follow_route(const Step& step, Enemy& enemy, const EnemyKind& kind) {
    const glm::vec2 here(enemy.position);
    const float close = std::max(0.8f, 2 * kind.speed * tick_seconds);
    while (!enemy.route.empty() && glm::distance(here, enemy.route.back()) < close) {
        enemy.route.pop_back();
    }
    const bool near_enough =
        enemy.sees_player && glm::distance(here, glm::vec2(step.state.player.position)) < kind.standoff;
    return enemy.route.empty() || near_enough ? glm::vec2(0) : unit_or(enemy.route.back() - here, {0, 0});
}

}  // namespace

void plan_routes(Step& step) {
    State& state = step.state;
    state.route_budget = std::min(state.route_budget + search_cells_per_tick, search_cells_per_tick);
    for (std::size_t turn = 0; turn < state.enemies.size() && state.route_budget > 0; ++turn) {
        Enemy& enemy = state.enemies[state.next_planner];
        state.next_planner = (state.next_planner + 1) % state.enemies.size();
        const EnemyKind& kind = step.rules.enemies[enemy.kind];
        if (kind.behaviour == Behaviour::mech && enemy.alive() && enemy.alert &&
            to_seconds(state.tick - enemy.planned_at) >= replan_seconds) {
            state.route_budget -= plan_route(step, enemy, kind);
        }
    }
}

void walk_mech(Step& step, Actor actor) {
    constexpr float agility = 6;  ///< How fast velocity follows intent, a second.
    Enemy& enemy = enemy_at(step.state, actor);
    const EnemyKind& kind = step.rules.enemies[enemy.kind];
    const glm::vec2 direction = follow_route(step, enemy, kind);
    const bool walking = direction != glm::vec2(0);
    // On its way to a firing position it has not lost the trail.
    if (walking && !enemy.lobbing) enemy.contact_at = step.state.tick;
    enemy.heading = turn_towards(enemy.heading, walking ? yaw_of(direction) : enemy.aim.yaw,
                                 kind.turn * tick_seconds * (walking ? 1.5f : 0.4f));
    // It slows to turn, so that it does not walk sideways.
    const float pace = std::max(glm::dot(heading_vector(enemy.heading), direction), 0.2f);
    const glm::vec2 level =
        glm::mix(glm::vec2(enemy.velocity), direction * (kind.speed * pace), agility * tick_seconds);
    enemy.velocity = {glm::length(level) < 0.01f && !walking ? glm::vec2(0) : level,
                      enemy.velocity.z - step.rules.gravity * tick_seconds};

    const auto footfalls = [&] { return std::floor(2 * enemy.walked / kind.stride); };
    const float before = footfalls();
    move_enemy(step, actor);
    if (footfalls() > before) {
        step.events.push_back({.type = EventType::enemy_stepped, .position = enemy.position, .actor = actor});
    }
}

}  // namespace scorchcore::mech
