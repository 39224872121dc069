// The part of the bot that fights: its cores, its guns and its footwork.

#include "game/mech/bot/bot.hpp"
#include "game/mech/parts.hpp"
#include "game/mech/tick.hpp"
#include "game/world/body.hpp"

namespace scorchcore::mech {
namespace {

/// Ticks that a missile has flown before the bot reacts to it, as a person would.
constexpr int reaction_ticks = 14;

// Seconds before a hit at which it starts to dodge, and at which it drops to low power.
constexpr float dodging_time = 0.45f;
constexpr float bracing_time = 0.3f;

/// What is about to hit a player who goes on as they are.
struct Threat {
    float damage = 0;
    glm::vec2 way_out{0};
    bool is_area = false;  ///< It is a blast on the ground, which must be run from.
};

/// `horizon` is how many seconds it looks ahead.
Threat threat_to(const Arena& arena, const State& state, Actor actor, float horizon = dodging_time) {
    const Player& player = player_at(state, actor);
    const glm::vec3 center = center_of(arena, state, actor);
    // Running out of a blast takes longer than a sidestep.
    const float area_horizon = horizon < dodging_time ? horizon : 1.3f;
    Threat threat;
    const auto add = [&](float damage, glm::vec2 way_out, bool is_area) {
        threat.damage += damage;
        threat.way_out += unit_or(way_out, {1, 0}) * damage;
        threat.is_area |= is_area;
    };
    for (const Missile& missile : state.missiles) {
        if (missile.age < reaction_ticks ||
            (is_friendly(state, missile.owner) && !are_rivals(arena, state, actor, missile.owner)))
            continue;
        const Weapon& weapon = arena.rules.weapons[missile.weapon];
        const float damage = weapon.damage * missile.power * (is_player(missile.owner) ? arena.rules.versus.damage : 1);
        if (missile.landing) {
            const glm::vec3 offset = player.position - missile.landing->point;
            if (to_seconds(missile.landing->at - state.tick) < area_horizon && glm::length(offset) < weapon.blast + 3)
                add(damage, offset, true);
            continue;
        }
        const glm::vec3 offset = center - missile.position;
        const glm::vec3 closing = missile.velocity - player.velocity;
        const float time = glm::dot(offset, closing) / std::max(glm::dot(closing, closing), 1.0f);
        const glm::vec3 miss = offset - closing * time;
        if (time > 0 && time < horizon && glm::length(miss) < 3 + weapon.blast * 0.4f)
            add(damage, glm::vec2(miss) + glm::vec2(player.velocity) * 0.1f, false);
    }
    for (const Enemy& enemy : state.enemies) {
        if (!enemy.alive() || !enemy.sees_target || enemy.target != actor) continue;
        const EnemyKind& kind = arena.rules.enemies[enemy.kind];
        const float damage = arena.rules.weapons[kind.weapon].damage * kind.damage;
        const glm::vec3 offset = player.position - enemy.position;
        if (kind.behaviour == Behaviour::melee) {
            if (glm::length(offset) < arena.bodies[enemy.kind].hull.radius + 8) add(damage, offset, true);
        } else if (enemy.charging_since && to_seconds(state.tick - *enemy.charging_since) > kind.charge - horizon) {
            const glm::vec2 aside = left_of(glm::vec2(offset));
            add(damage, glm::dot(aside, glm::vec2(player.velocity)) < 0 ? -aside : aside, false);
        }
    }
    if (!state.destruction) return threat;
    for (const Collapse& collapse : state.destruction->collapses) {
        constexpr float guessed_damage = 50;
        const int age = state.destruction->tick - collapse.began_at;
        if (collapse.is_bridge || age < reaction_ticks || age > Collapse::impact_delay) continue;
        const Box& fallen = (*state.destruction->find_building(collapse.object)->shapes)[collapse.part].bounds;
        if (fallen.distance_to(player.position) < 8) add(guessed_damage, player.position - fallen.center(), true);
    }
    return threat;
}

/// Whether a stray shot could set off something that would hurt it badly.
bool is_beside_explosives(const State& state, glm::vec3 position) {
    constexpr float near = 7;
    if (!state.destruction || !state.world) return false;
    bool found = false;
    state.world->grid().query(Box{position - near, position + near}, [&](Grid::Id id) {
        const Solid& solid = state.world->solids()[id];
        if (solid.surface != Surface::prop) return;
        const BreakableProp& prop = state.destruction->breakables->props[solid.source];
        found |= prop.breaks == Breaks::explodes && prop.strength > 0;
    });
    return found;
}

int enemies_near(const State& state, glm::vec3 place, float radius) {
    int count = 0;
    state.enemy_grid.query(Box{place - radius, place + radius}, [&](Grid::Id id) { count += !state.enemies[id].ally; });
    return count;
}

/// How much harm a weapon promises against the target, in a second of its cooldown; 0 where it would be wasted.
float weapon_promise(const Arena& arena, const State& state, const Player& player, WeaponId id, Actor target) {
    const Weapon& launcher = arena.rules.weapons[id];
    const Weapon& weapon = arena.rules.weapons[launcher.launches];
    const Weapon& warhead = weapon.splits ? arena.rules.weapons[*weapon.splits] : weapon;
    const Quarry enemy = quarry_of(arena, state, target);
    const glm::vec3 offset = center_of(arena, state, target) - eye_of(arena, player);
    const float distance = glm::length(offset);
    if (player.ready_at[id] > state.tick || (weapon.splits && distance < weapon.split_distance * 1.3f)) return 0;

    const float flown = distance - (weapon.splits ? weapon.split_distance : 0);
    float damage = warhead.damage * static_cast<float>(launcher.count * (weapon.splits ? weapon.split_count : 1)) *
                   falloff_share(warhead, flown);
    if (warhead.guidance == Guidance::lock) {
        if (player.locked != target) return 0;
    } else if (warhead.guidance == Guidance::seek) {
        if (flown > warhead.range * 1.3f) return 0;
    } else {
        const float size = enemy.hull.radius + (enemy.kind.behaviour == Behaviour::hover ? 0 : warhead.blast / 4);
        damage *= std::min(size / (distance * 0.06f + glm::length(enemy.velocity) * 0.15f), 1.0f);
    }
    if (enemy.is_shielded_from(offset) && warhead.blast < 10) return 0;
    const float reach = weapon.splits ? 35 : warhead.blast * 0.6f;
    const auto crowd = static_cast<float>(std::max(enemies_near(state, enemy.position, reach), 1));
    return std::min(damage * (weapon.splits ? 1 : std::sqrt(crowd)), enemy.health * crowd) /
           std::max(launcher.cooldown, 0.1f);
}

/// The way to run that is nearest to `wanted`, has room, stays dry and on its roof, and keeps `watched` in sight.
glm::vec2 open_course(const Arena& arena, const State& state, const Player& player, glm::vec2 wanted,
                      glm::vec3 watched) {
    constexpr int ways = 10;
    constexpr float stride = 11;  ///< Metres.
    const World& world = world_of(arena, state);
    const glm::vec3 waist = player.position + world_up * (arena.rules.player.step_height + 1.2f);
    const bool is_on_roof = player.on_floor && player.position.z > ground_height(world, waist) + 5;
    const auto is_wet = [&](glm::vec2 place) {
        return world.water().reaches({place, ground_height(world, place)}, -0.5f);
    };
    glm::vec2 best = wanted;
    float best_merit = -10;
    for (int index = 0; index < ways; ++index) {
        const int turns = index % 2 == 0 ? index / 2 : -(index + 1) / 2;
        const glm::vec2 turn = heading_vector(360.0f * static_cast<float>(turns) / ways);
        const glm::vec2 way = wanted * turn.x + left_of(wanted) * turn.y;
        // Running straight at it or away dodges nothing.
        float merit = 0.6f * turn.x + 0.5f * std::abs(glm::dot(left_of(way), unit_or(glm::vec2(watched - waist), way)));
        if (merit <= best_merit) continue;
        const glm::vec3 step(way * stride, 0);
        const float rise = std::max(ground_height(world, waist + step) - player.position.z, 0.0f);
        const auto wall = world.cast({waist, waist + step + world_up * rise});
        const glm::vec3 reached = step * (wall ? wall->t * 0.8f : 1) + world_up * rise;
        if (wall) merit -= 2.2f * (1.1f - wall->t);
        if (!world.in_sight(eye_of(arena, player) + reached, watched)) merit -= 0.8f;
        if (is_on_roof ? world.in_sight(waist + reached, waist + reached - world_up * 7.0f) : is_wet(waist + reached))
            merit -= 1;
        if (merit <= best_merit) continue;
        best = way;
        best_merit = merit;
    }
    return best;
}

}  // namespace

bool Quarry::is_shielded_from(glm::vec3 direction) const {
    return enemy && is_shielded(kind, *enemy, direction);
}

Quarry quarry_of(const Arena& arena, const State& state, Actor actor) {
    const Cylinder hull = hull_of(arena, state, actor);
    if (is_player(actor)) {
        static const EnemyKind walker{.behaviour = Behaviour::mech};
        const float health = arena.rules.player.core_health / std::max(arena.rules.versus.damage, 0.01f);
        return {walker, hull, position_of(state, actor), velocity_of(state, actor), health, true};
    }
    const Enemy& enemy = enemy_at(state, actor);
    return {arena.rules.enemies[enemy.kind], hull,  enemy.position, enemy.velocity, enemy.health,
            enemy.sees_target || enemy.mark, &enemy};
}

void Bot::manage_cores(const Arena& arena, const State& state, Input& input) {
    constexpr float worth_a_swap = 25;
    if (state.tick % (think_interval / 2) != 0) return;
    if (!fixed_cores_ && (threat_to(arena, state, player_actor(seat_), bracing_time).damage > 0 ||
                          is_beside_explosives(state, own_player(state).position)))
        braced_until_ = state.tick + to_ticks(bracing_time);
    // As the keys for low and full power do.
    const int wanted = state.tick < braced_until_ ? arena.rules.player.low_power : static_cast<int>(core_count);
    input.toggle_cores = toggles_to_run(own_player(state).cores, fixed_cores_.value_or(wanted),
                                        arena.rules.player.critical_health, fixed_cores_ ? worth_a_swap : 0);
}

void Bot::shoot(const Arena& arena, const State& state, Input& input) const {
    const Player& player = own_player(state);
    const Quarry enemy = quarry_of(arena, state, target_);
    const Weapon& primary = arena.rules.weapons[arena.rules.weapons[arena.rules.player.primary].launches];
    const glm::vec3 eye = eye_of(arena, player);
    const glm::vec3 center = center_of(arena, state, target_);
    glm::vec3 point = weak_point(arena, state, target_, eye, unit_or(enemy.position - eye, world_up));
    if (point != center && !world_of(arena, state).in_sight(eye, point)) point = center;
    if (enemy.is_shielded_from(point - eye)) {
        // At the ground beside it, for the splash.
        const Cylinder& hull = enemy.hull;
        point = hull.foot + glm::vec3(unit_or(glm::vec2(eye - hull.foot), {1, 0}) * hull.radius, 0);
    }
    const float distance = glm::distance(eye, point);
    const Aim mark = aim_along(point + enemy.velocity * (distance / primary.speed) - eye);
    input.aim = turned_towards(player.aim, {mark.yaw + aim_error_.yaw, mark.pitch + aim_error_.pitch});
    if (glm::dot(direction_of(input.aim), direction_of(mark)) < 0.995f) return;

    // What has not noticed it is left in peace until a shot would tell.
    const float share = falloff_share(primary, distance);
    const bool is_stuck = setbacks_ > 0;
    if (share < 0.7f && !enemy.is_in_fight && !is_stuck) return;
    input.fire = share > 0.45f || is_stuck;
    // Choosing a weapon and firing it takes a person a moment.
    if (state.tick % think_interval != 0 || endangers_ward(arena, state, input.aim, distance)) return;
    float best = 0;
    for (const WeaponId id : secondaries_of(arena.rules, player)) {
        if (const float promise = weapon_promise(arena, state, player, id, target_); promise > best) {
            best = promise;
            input.select = id;
        }
    }
    input.secondary = best > 0 && (input.fire || arena.rules.weapons[*input.select].guidance == Guidance::lock);
}

void Bot::circle(const Arena& arena, const State& state, Input& input) {
    const Player& player = own_player(state);
    if (state.tick % think_interval == 0 || planned_at_ != long_ago) {
        const Quarry enemy = quarry_of(arena, state, target_);
        const EnemyKind& kind = enemy.kind;
        const glm::vec3 center = center_of(arena, state, target_);
        const glm::vec2 offset(center - player.position);
        const glm::vec2 forward = unit_or(offset, {1, 0});
        // Enemies lead their shots, so doubling back spoils them.
        if (threat_to(arena, state, player_actor(seat_)).damage > 0 && random_.chance(0.5f)) strafe_ = -strafe_;
        // Close in, it goes round a shield or a long gun faster than those turn.
        const bool turns_slowly =
            !kind.boss && (kind.shield > 0 || (kind.charge > 0 && kind.behaviour != Behaviour::melee));
        const float favourite = enemy.hull.radius + (turns_slowly ? 13.0f : 33.0f);
        const float closing =
            snipes() ? 0 : std::clamp(2.5f * (glm::length(offset) - favourite) / favourite, -1.5f, 1.0f);
        course_ =
            open_course(arena, state, player, glm::normalize(forward * closing + left_of(forward) * strafe_), center);
        if (glm::dot(course_, left_of(forward)) * strafe_ < -0.3f) strafe_ = -strafe_;
    }
    input.move = course_;
    input.thrust = player.heat < 0.6f && (state.tick < hop_until_ || wading_share(*arena.world, player) > 0.5f);
    planned_at_ = long_ago;
}

void Bot::evade(const Arena& arena, const State& state, Input& input) const {
    constexpr float worth_a_dash = 12;  ///< Damage.
    const Player& player = own_player(state);
    const Threat threat = threat_to(arena, state, player_actor(seat_));
    const bool dashes = threat.damage >= worth_a_dash && player.heat < 0.7f && can_dash(arena, state, player);
    if (!threat.is_area && !dashes) return;
    input.move = unit_or(threat.way_out, input.move);
    input.dash = dashes;
    // A dash needs its cores, and so comes before bracing.
    if (dashes) input.toggle_cores = 0;
}

}  // namespace scorchcore::mech
