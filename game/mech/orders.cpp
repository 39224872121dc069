// What an actor's orders ask of it now: a place to be, something to shoot at, or someone to chase.

#include "game/mech/mission.hpp"
#include "game/mech/step.hpp"
#include "game/world/body.hpp"

namespace scorchcore::mech {
namespace {

// Metres.
constexpr float at_post = 6;
constexpr float errand_slack = 8;
constexpr float following_distance = 28;
constexpr float shelling_range = 75;
/// A guard turns back at this share of its radius, since it does not stop at once.
constexpr float leash_share = 0.8f;

class Duty {
public:
    Duty(Step& step, Actor actor)
        : step_(step),
          actor_(actor),
          enemy_(enemy_at(step.state, actor)),
          kind_(step.rules.enemies[enemy_.kind]),
          command_(step.arena.script->commands[enemy_.command]) {}

    void follow() {
        enemy_.mark.reset();
        switch (command_.orders.kind) {
            case OrdersKind::guard:
                return guard();
            case OrdersKind::patrol:
                return patrol();
            case OrdersKind::go:
                return go(step_.arena.script->cast[command_.subject].shape);
            case OrdersKind::attack:
                return attack(step_.arena.script->cast[command_.subject]);
            case OrdersKind::hunt:
                return hunt();
            case OrdersKind::none:
                break;
        }
        if (enemy_.ally) return keep_company();
        if (step_.state.stragglers_hunt) return hunt();
        be_free();
    }

private:
    float distance_to(glm::vec2 place) const { return glm::distance(glm::vec2(enemy_.position), place); }
    bool is_fighting() const { return enemy_.alert && kind_.armed; }
    /// Whether it has come as near to its errand as it can.
    bool is_at_end_of_route() const {
        return walks(kind_) && enemy_.errand == Errand::walk && enemy_.planned_at != long_ago && enemy_.route.empty();
    }

    void set_errand(Errand errand, glm::vec3 place) {
        if (errand == enemy_.errand &&
            (errand != Errand::walk || glm::distance(place, enemy_.errand_place) < errand_slack))
            return;
        // It keeps walking until its turn to plan comes.
        if (errand != Errand::walk || enemy_.errand != Errand::walk) enemy_.route.clear();
        enemy_.errand = errand;
        enemy_.errand_place = place;
        enemy_.planned_at = long_ago;
    }
    void walk_to(glm::vec3 place) { set_errand(Errand::walk, place); }
    void stand() { set_errand(Errand::stand, enemy_.position); }
    void be_free() { set_errand(Errand::none, enemy_.position); }

    void guard() {
        const float leash = std::max(static_cast<float>(command_.orders.radius) * leash_share, at_post);
        const float away = distance_to(enemy_.post);
        if (away > (is_fighting() ? leash : at_post)) return walk_to(enemy_.post);
        // Once it has turned back it goes some of the way, or it would dither at the edge.
        if (enemy_.errand == Errand::walk && away > std::max(leash / 2, at_post) && !enemy_.sees_target) return;
        const bool is_intruder =
            is_fighting() && glm::distance(glm::vec2(enemy_.contact), glm::vec2(enemy_.post)) < command_.orders.radius;
        return is_intruder ? be_free() : stand();
    }

    void patrol() {
        if (is_fighting()) return be_free();
        const std::vector<glm::dvec2>& route = command_.orders.route;
        enemy_.waypoint %= route.size();
        if (distance_to(route[enemy_.waypoint]) < at_post || is_at_end_of_route()) {
            enemy_.waypoint = (enemy_.waypoint + 1) % route.size();
            stand();
        }
        const glm::vec2 point = route[enemy_.waypoint];
        walk_to({point, ground_height(step_.world, point)});
    }

    void go(const ZoneShape& zone) {
        const float near = std::max(std::min(zone.bounds.size().x, zone.bounds.size().y) / 4, at_post);
        const bool is_there = distance_to(zone.mark) < near || is_at_end_of_route() || enemy_.errand == Errand::stand;
        return is_there && zone.holds(hull_of(step_.arena, enemy_)) ? stand() : walk_to(zone.mark);
    }

    void attack(const MissionScript::Role& role) {
        Actor quarry = nobody;
        const auto consider = [&](Actor other) {
            if (!is_alive(step_.state, other) || is_friendly(step_.state, other) == enemy_.ally) return;
            if (quarry == nobody ||
                distance_to(position_of(step_.state, other)) < distance_to(position_of(step_.state, quarry)))
                quarry = other;
        };
        each_actor(step_.arena, role, consider);
        if (quarry != nobody) return chase(quarry);
        const glm::vec3 eye = eye_of(step_.arena, enemy_);
        const auto foot = nearest_standing(step_.world, role, eye, 2.5f);
        if (!foot) return enemy_.ally ? keep_company() : hunt();
        if (is_crusher(kind_) && step_.state.destruction) return walk_to(*foot);
        const float range = kind_.behaviour == Behaviour::melee    ? step_.arena.bodies[enemy_.kind].hull.radius + 4
                            : kind_.behaviour == Behaviour::turret ? kind_.sight
                                                                   : std::min(kind_.sight, shelling_range);
        for (const glm::vec3 point : {*foot, nearest_standing(step_.world, role, eye, 30).value_or(*foot)}) {
            const auto hit = step_.world.cast({eye, point});
            if (!hit || hit->solid == no_solid || !is_part_of(step_.world.solids()[hit->solid], role) ||
                glm::distance(eye, hit->point) > range)
                continue;
            enemy_.mark = hit->point;
            return stand();
        }
        walk_to(*foot);
    }

    void chase(Actor quarry) {
        if (enemy_.target != quarry) enemy_.sees_target = false;
        alert_enemy(step_, actor_, quarry);
        be_free();
    }

    void hunt() {
        if (enemy_.sees_target) return be_free();
        const Actor quarry = nearest_opponent(step_, actor_, std::numeric_limits<float>::max());
        if (quarry != nobody) return chase(quarry);
        return enemy_.ally ? keep_company() : be_free();
    }

    /// An ally stays with the nearest player, and fights what it sees on the way.
    void keep_company() {
        const auto nearest = std::ranges::min_element(
            step_.state.players, {}, [&](const Player& player) { return distance_to(player.position); });
        const float away = distance_to(nearest->position);
        if (enemy_.sees_target && kind_.armed && away < 3 * following_distance) return be_free();
        const bool is_catching_up = enemy_.errand == Errand::walk && away > following_distance * 0.6f;
        return away > following_distance || is_catching_up ? walk_to(nearest->position) : stand();
    }

    Step& step_;
    Actor actor_;
    Enemy& enemy_;
    const EnemyKind& kind_;
    const MissionScript::Command& command_;
};

}  // namespace

void give_orders(Enemy& enemy, std::uint32_t command) {
    enemy.command = command;
    enemy.post = enemy.position;
    enemy.waypoint = 0;
    enemy.errand = Errand::none;
    enemy.route.clear();
    enemy.planned_at = long_ago;
}

void follow_orders(Step& step, Actor actor) {
    if (step.arena.script) Duty(step, actor).follow();
}

Actor nearest_opponent(const Step& step, Actor actor, float range) {
    const Enemy& own = enemy_at(step.state, actor);
    Actor nearest = nobody;
    const auto consider = [&](Actor other) {
        if (!is_alive(step.state, other) || is_friendly(step.state, other) == own.ally) return;
        const float distance = glm::distance(position_of(step.state, other), own.position);
        if (distance >= range) return;
        nearest = other;
        range = distance;
    };
    if (own.ally) {
        const float reach = std::min(range, 1e6f);
        constexpr std::size_t most_in_a_bin = 16;
        step.state.enemy_grid.query_some(Box{own.position - reach, own.position + reach}, static_cast<Grid::Id>(actor),
                                         most_in_a_bin, [&](Grid::Id id) { consider(static_cast<Actor>(id)); });
        return nearest;
    }
    for (std::size_t seat = 0; seat < step.state.players.size(); ++seat) consider(player_actor(seat));
    return nearest;
}

}  // namespace scorchcore::mech
