#include "game/mech/firing_position.hpp"
#include "game/mech/step.hpp"

namespace scorchcore::mech {
namespace {

/// Cells that all route searches together may look at in an average tick. With hundreds of mechs
/// each plans less often, and a tick stays short.
constexpr int search_cells_per_tick = 1200;
constexpr int cells_per_firing_search = 300;
constexpr float replan_seconds = 1.2f;
constexpr float errand_replan_seconds = 5;

/// The place on the line to the player that is nearest to them and can be walked to.
std::optional<glm::vec3> closest_approach(const Navigation& navigation, glm::vec3 from, glm::vec3 player) {
    constexpr int samples = 32;
    const Navigation::Region region = navigation.region_at(from);
    for (int sample = 0; sample < samples; ++sample) {
        const glm::vec3 place = glm::mix(player, from, static_cast<float>(sample) / samples);
        if (const auto footings = navigation.footings_at(place, region); !footings.empty()) return footings.front();
    }
    return std::nullopt;
}

/// Returns the effort spent.
int plan_errand(Step& step, Enemy& enemy) {
    constexpr float near_enough = 25;
    const Navigation& navigation = navigation_of(step.state, step.arena.bodies[enemy.kind]);
    enemy.planned_at = step.state.tick;
    enemy.route.clear();
    enemy.lobbing = false;
    const glm::vec3 foot = hull_of(step.arena, enemy).foot;
    const auto from = navigation.footing_of(foot);
    if (!from) return 0;
    auto goal = navigation.footing_near(enemy.errand_place, near_enough, navigation.region_at(*from));
    if (!goal) goal = closest_approach(navigation, *from, enemy.errand_place);
    const Route route = goal ? navigation.route(*from, *goal) : Route();
    enemy.route.assign(route.corners.begin(), route.corners.end());
    if (glm::vec2(*from) != glm::vec2(foot)) enemy.route.emplace_back(*from);
    return route.effort + cells_per_firing_search;
}

/// Returns the effort spent.
int plan_route(Step& step, Enemy& enemy, const EnemyKind& kind) {
    const EnemyBody& body = step.arena.bodies[enemy.kind];
    const Navigation& navigation = navigation_of(step.state, body);
    enemy.planned_at = step.state.tick;
    enemy.route.clear();
    enemy.lobbing = true;

    const Cylinder hull = hull_of(step.arena, enemy);
    const auto from = navigation.footing_of(hull.foot);
    if (!from) return 0;
    const glm::vec3 target = center_of(step.arena, step.state, enemy.target);
    // One that crushes makes its own line of fire.
    auto goal = body.obstacles ? closest_approach(navigation, *from, target)
                               : find_firing_position(step.world, navigation,
                                                      {*from, target, body.eye_height - body.hull.foot.z, kind.sight});
    const bool has_position = goal.has_value();
    if (!has_position && glm::length(glm::vec2(target - *from)) > 2 * kind.standoff) {
        goal = closest_approach(navigation, *from, target);
    }
    if (!goal) return cells_per_firing_search;
    const Route route = navigation.route(*from, *goal);
    enemy.lobbing = !has_position || route.falls_short || route.length > kind.reach;
    enemy.route.assign(route.corners.begin(), route.corners.end());
    if (glm::vec2(*from) != glm::vec2(hull.foot)) enemy.route.emplace_back(*from);
    return route.effort + cells_per_firing_search;
}

/// The direction to walk in; zero to stand.
glm::vec2 follow_route(const Step& step, Enemy& enemy, const EnemyKind& kind) {
    const glm::vec2 here(enemy.position);
    if (enemy.charging_since && !kind.explodes) return {0, 0};
    const float close = std::max(0.8f, 4 * glm::length(glm::vec2(enemy.velocity)) * tick_seconds);
    while (!enemy.route.empty() && glm::distance(here, enemy.route.back()) < close) {
        enemy.route.pop_back();
    }
    const glm::vec2 onward = enemy.route.empty() ? glm::vec2(0) : unit_or(enemy.route.back() - here, {0, 0});
    if (enemy.errand != Errand::none || !enemy.sees_target || !kind.armed) return onward;
    const glm::vec3 to_target = position_of(step.state, enemy.target) - enemy.position;
    if (kind.behaviour != Behaviour::melee)
        return glm::length(glm::vec2(to_target)) < kind.standoff ? glm::vec2(0) : onward;
    // A route is out of date by the time that it is this near.
    constexpr float pounce = 18;
    if (can_strike(step, enemy, 1)) return {0, 0};
    return glm::length(to_target) < pounce && std::abs(to_target.z) < pounce / 4 ? unit_or(glm::vec2(to_target), {0, 0})
                                                                                 : onward;
}

/// A footfall hurts the players who stand near.
void stomp(Step& step, const Cylinder& hull, float damage) {
    constexpr float reach = 8;
    for (std::size_t seat = 0; seat < step.state.players.size(); ++seat) {
        const Player& player = step.state.players[seat];
        if (!player.on_floor || glm::distance(player.position, hull.foot) > hull.radius + reach) continue;
        damage_player(step, player_actor(seat), damage * step.rules.difficulty.damage,
                      unit_or(hull.foot - player.position, world_up));
    }
}

}  // namespace

void plan_routes(Step& step) {
    State& state = step.state;
    state.route_budget = std::min(state.route_budget + search_cells_per_tick, search_cells_per_tick);
    for (std::size_t turn = 0; turn < state.enemies.size() && state.route_budget > 0; ++turn) {
        Enemy& enemy = state.enemies[state.next_planner];
        state.next_planner = (state.next_planner + 1) % state.enemies.size();
        const EnemyKind& kind = step.rules.enemies[enemy.kind];
        if (!walks(kind) || !enemy.alive()) continue;
        const float age = to_seconds(state.tick - enemy.planned_at);
        if (enemy.errand == Errand::none && (enemy.alert || enemy.called) && kind.armed && age >= replan_seconds) {
            state.route_budget -= plan_route(step, enemy, kind);
        } else if (enemy.errand == Errand::walk && age >= errand_replan_seconds) {
            state.route_budget -= plan_errand(step, enemy);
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
    if (walking && !enemy.lobbing && enemy.errand == Errand::none) enemy.contact_at = step.state.tick;
    enemy.heading = turn_towards(enemy.heading, walking ? yaw_of(direction) : enemy.aim.yaw,
                                 kind.turn * tick_seconds * (walking ? 1.5f : 0.4f));
    // It slows to turn, so that it does not walk sideways.
    const float pace = std::max(glm::dot(heading_vector(enemy.heading), direction), 0.2f);
    const glm::vec2 level =
        glm::mix(glm::vec2(enemy.velocity), direction * (speed_of(step, enemy) * pace), agility * tick_seconds);
    enemy.velocity = {glm::length(level) < 0.01f && !walking ? glm::vec2(0) : level,
                      enemy.velocity.z - step.rules.gravity * tick_seconds};

    const auto footfalls = [&] { return std::floor(static_cast<float>(kind.footfalls) * enemy.walked / kind.stride); };
    const float before = footfalls();
    trample_under(step, actor, hull_of(step.arena, enemy), {glm::vec2(enemy.velocity), 0});
    if (kind.crushes && walking) crush_through(step, actor, hull_of(step.arena, enemy));
    move_enemy(step, actor);
    if (footfalls() <= before) return;
    step.events.push_back({.type = EventType::enemy_stepped, .position = enemy.position, .actor = actor});
    if (kind.stomp > 0 && !enemy.ally) stomp(step, hull_of(step.arena, enemy), kind.stomp);
}

}  // namespace scorchcore::mech
