#include "game/mech/step.hpp"
#include "game/world/body.hpp"

namespace scorchcore::mech {
namespace {

/// Seconds from noticing the player to the first shot, so that an ambush can be answered.
constexpr float reaction_time = 0.6f;

bool can_see(const Step& step, const Enemy& enemy, const EnemyKind& kind, Actor player) {
    const glm::vec3 eye = eye_of(step.arena, enemy);
    const glm::vec3 target = center_of(step.arena, step.state, player);
    // One that is being shot at looks further, or it could be picked off without answering.
    const float range = enemy.alert ? kind.sight * 1.5f : kind.sight;
    if (!is_alive(step.state, player) || glm::distance(eye, target) > range) return false;
    return (enemy.alert || is_in_cone(kind, enemy.aim, target - eye)) && step.world.in_sight(eye, target);
}

/// The nearest living player for whom `accept` holds, and of two as near the earlier seat; else `nobody`.
template <typename Accept>
Actor nearest_living_player(const State& state, const Enemy& enemy, Accept accept) {
    Actor nearest = nobody;
    float least_distance = std::numeric_limits<float>::max();
    for (std::size_t seat = 0; seat < state.players.size(); ++seat) {
        const float distance = glm::distance(state.players[seat].position, enemy.position);
        if (state.players[seat].destroyed || distance >= least_distance || !accept(player_actor(seat))) continue;
        nearest = player_actor(seat);
        least_distance = distance;
    }
    return nearest;
}

/// The nearest ally, if an enemy sees it.
Actor ally_in_sight(const Step& step, const Enemy& enemy, const EnemyKind& kind) {
    constexpr std::size_t most_noticed = 64;
    Actor nearest = nobody;
    float least_distance = std::numeric_limits<float>::max();
    for (const Actor ally : std::span(step.arena.allies).first(std::min(step.arena.allies.size(), most_noticed))) {
        const float distance = glm::distance(enemy_at(step.state, ally).position, enemy.position);
        if (!is_alive(step.state, ally) || distance >= least_distance) continue;
        nearest = ally;
        least_distance = distance;
    }
    return nearest != nobody && can_see(step, enemy, kind, nearest) ? nearest : nobody;
}

/// An ally looks all round.
void choose_enemy(Step& step, Actor actor, const EnemyKind& kind) {
    Enemy& ally = enemy_at(step.state, actor);
    const auto is_in_view = [&](Actor other) {
        return other != nobody && !is_friendly(step.state, other) &&
               can_see(step, {.kind = ally.kind, .position = ally.position, .alert = true}, kind, other);
    };
    ally.sees_target = is_in_view(ally.target);
    if (const Actor nearest = ally.sees_target ? nobody : nearest_opponent(step, actor, kind.sight);
        is_in_view(nearest)) {
        ally.target = nearest;
        ally.sees_target = true;
    }
    if (!is_alive(step.state, ally.target)) ally.alert = ally.lobbing = false;
}

/// It keeps its target while it sees them. Else it takes the nearest player in sight, or any if its own is destroyed.
void choose_target(const Step& step, Enemy& enemy, const EnemyKind& kind) {
    enemy.sees_target = can_see(step, enemy, kind, enemy.target);
    if (enemy.sees_target) return;
    Actor other = nearest_living_player(
        step.state, enemy, [&](Actor player) { return player != enemy.target && can_see(step, enemy, kind, player); });
    if (other == nobody) other = ally_in_sight(step, enemy, kind);
    enemy.sees_target = other != nobody;
    if (other == nobody && !is_alive(step.state, enemy.target))
        other = nearest_living_player(step.state, enemy, [](Actor) { return true; });
    if (other != nobody) enemy.target = other;
}

/// Whether its target is still about where it last knew them to be, behind something weak.
bool will_breach(const Step& step, const Enemy& enemy, const EnemyKind& kind) {
    constexpr float hiding_place = 15;  ///< Metres.
    if (!step.state.destruction || kind.behaviour == Behaviour::melee || !enemy.alert || enemy.sees_target ||
        !is_alive(step.state, enemy.target))
        return false;
    const glm::vec3 eye = eye_of(step.arena, enemy);
    const glm::vec3 target = center_of(step.arena, step.state, enemy.target);
    return glm::distance(target, enemy.contact) < hiding_place && glm::distance(eye, target) < kind.sight &&
           is_behind_weak_cover(step, eye, target);
}

void look(Step& step, Actor actor, const EnemyKind& kind) {
    Enemy& enemy = enemy_at(step.state, actor);
    if ((step.state.tick + actor) % sight_interval == 0) {
        enemy.ally ? choose_enemy(step, actor, kind) : choose_target(step, enemy, kind);
        follow_orders(step, actor);
        enemy.breaching = will_breach(step, enemy, kind);
    }
    if (enemy.sees_target || enemy.breaching) {
        alert_enemy(step, actor, enemy.target);

    } else if (enemy.alert && step.state.tick - enemy.contact_at > to_ticks(kind.memory)) {
        enemy.alert = false;
        enemy.lobbing = false;
        if (enemy.errand == Errand::none) enemy.route.clear();
    }
}

/// Whether a push would take a mech that walks above the ground off its footing. A crowd must not shove it off a
/// bridge.
bool is_pushed_off_deck(const Step& step, const EnemyBody& body, glm::vec3 foot, glm::vec2 push) {
    if (!body.navigation || body.obstacles || foot.z <= ground_height(step.world, foot) + body.step_height)
        return false;
    const Navigation& navigation = navigation_of(step.state, body);
    return navigation.region_at(foot + glm::vec3(push, 0)) == Navigation::no_region && navigation.footing_of(foot);
}

}  // namespace

bool can_strike(const Step& step, const Enemy& enemy, float margin) {
    constexpr float arms_length = 2;
    if (!is_alive(step.state, enemy.target)) return false;
    const Cylinder own = hull_of(step.arena, enemy);
    const Cylinder other = is_player(enemy.target) ? hull_of(step.arena, player_at(step.state, enemy.target))
                                                   : hull_of(step.arena, enemy_at(step.state, enemy.target));
    return glm::distance(glm::vec2(own.foot), glm::vec2(other.foot)) <
               own.radius + other.radius + arms_length - margin &&
           other.foot.z < own.foot.z + own.height + arms_length && own.foot.z < other.foot.z + other.height;
}

void alert_enemy(Step& step, Actor actor, Actor target) {
    Enemy& enemy = enemy_at(step.state, actor);
    if (!enemy.alert) {
        enemy.alert = true;
        enemy.ready_at = std::max(enemy.ready_at, step.state.tick + to_ticks(reaction_time));
        if (enemy.errand == Errand::none) enemy.planned_at = long_ago;
        if (!enemy.ally)
            step.events.push_back({.type = EventType::enemy_alerted, .position = enemy.position, .actor = actor});
    }
    enemy.called = false;
    enemy.target = target;
    enemy.contact = center_of(step.arena, step.state, target);
    enemy.contact_at = step.state.tick;
}

glm::vec2 push_from_enemies(const Step& step, const Cylinder& hull, Actor self) {
    glm::vec2 push(0);
    // In a crowd an enemy feels only some of the others, or a stack of them would cost the square of its size.
    const std::size_t most_felt = self == nobody ? step.state.enemies.size() : 64;
    step.state.enemy_grid.query_some(bounds_of(hull), static_cast<Grid::Id>(self), most_felt, [&](Grid::Id id) {
        if (static_cast<Actor>(id) == self) return;
        const Cylinder other = hull_of(step.arena, step.state.enemies[id]);
        // An enemy is not shoved by one that is far smaller.
        if (self != nobody && 3 * other.radius < hull.radius) return;
        const glm::vec2 away(hull.foot - other.foot);
        const float depth = hull.radius + other.radius - glm::length(away);
        const glm::vec2 either_way(static_cast<Actor>(id) < self ? 1 : -1, 0);
        push += unit_or(away, either_way) * std::max(depth, 0.0f);
    });
    // Limited, so that dropping onto an enemy slides one off it.
    constexpr float firmest = 0.7f;
    return push * (firmest / std::max(glm::length(push), firmest));
}

bool move_enemy(Step& step, Actor actor) {
    Enemy& enemy = enemy_at(step.state, actor);
    const EnemyBody& body = step.arena.bodies[enemy.kind];
    const Cylinder hull = hull_of(step.arena, enemy);
    // Gentle, so that two can squeeze past each other in an alley.
    glm::vec2 jostle = push_from_enemies(step, hull, actor) * 0.12f;
    if (jostle != glm::vec2(0) && is_pushed_off_deck(step, body, hull.foot, jostle)) jostle = {};
    const Motion motion = move_body(body.solids_in(step.world), hull,
                                    enemy.velocity * tick_seconds + glm::vec3(jostle, 0), body.step_height);
    if (motion.on_floor || motion.hit_ceiling) enemy.velocity.z = 0;
    enemy.walked += glm::length(glm::vec2(motion.foot - hull.foot));
    enemy.position = motion.foot - body.hull.foot;
    step.state.enemy_grid.move(static_cast<Grid::Id>(actor), bounds_of(hull_of(step.arena, enemy)));
    return motion.wall_normal != glm::vec2(0);
}

void update_enemies(Step& step) {
    for (Actor actor = 0; actor < static_cast<Actor>(step.state.enemies.size()); ++actor) {
        const Enemy& enemy = enemy_at(step.state, actor);
        if (!enemy.alive() || step.state.tick - enemy.arrived_at < landing_time) continue;
        const EnemyKind& kind = step.rules.enemies[enemy.kind];
        look(step, actor, kind);
        if (kind.behaviour == Behaviour::hover) {
            fly_hover(step, actor);
        } else if (walks(kind)) {
            walk_mech(step, actor);
        } else if (enemy.velocity.z < 0) {
            // A turret stays where it was put, until its floor may have gone.
            enemy_at(step.state, actor).velocity.z -= step.rules.gravity * tick_seconds;
            move_enemy(step, actor);
        }
        aim_and_attack(step, actor);
        if (enemy.alive()) work_parts(step, actor);
    }
}

}  // namespace scorchcore::mech
