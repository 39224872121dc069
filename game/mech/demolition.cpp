#include "game/mech/step.hpp"

namespace scorchcore::mech {
namespace {

static_assert(no_culprit == nobody);

/// Damage for each metre of masonry that falls on a body, and the most that one collapse does.
constexpr float crush_a_metre = 10;
constexpr float heaviest_crush = 400;
/// A player's mech takes this share of it, so that one careless shot does not end a run.
constexpr float player_crush_share = 0.18f;
/// The same for a prop that explodes, since those go off in chains.
constexpr float player_blast_share = 0.5f;
/// The load that cover may still take, for an enemy to shoot through it.
constexpr float weak_cover = 150;
/// Metres a second below which a mech tramples nothing.
constexpr float trampling_speed = 0.5f;

std::vector<Actor> enemies_in(const State& state, const Box& area) {
    std::vector<Actor> found;
    state.enemy_grid.query(area, [&](Grid::Id id) { found.push_back(static_cast<Actor>(id)); });
    return found;
}

void crush_bodies(Step& step, const Crush& crush) {
    const auto damage_on = [&](const Cylinder& hull) {
        return std::min(crush_a_metre * crush.load_on(hull), heaviest_crush);
    };
    for (const Actor actor : enemies_in(step.state, crush.reach())) {
        const Enemy& enemy = enemy_at(step.state, actor);
        const float damage = is_crusher(step.rules.enemies[enemy.kind]) ? 0 : damage_on(hull_of(step.arena, enemy));
        if (damage > 0 && enemy.alive()) damage_enemy(step, actor, damage, crush.culprit);
    }
    for (std::size_t seat = 0; seat < step.state.players.size(); ++seat) {
        const float damage = damage_on(hull_of(step.arena, step.state.players[seat]));
        if (damage > 0) damage_player(step, player_actor(seat), damage * player_crush_share, world_up, crush.culprit);
    }
}

/// Lifts bodies out of new heaps and wrecks, and lets turrets feel for their floor.
void unsettle_bodies(Step& step, const Box& changed) {
    const Box area{changed.min - 1.0f, changed.max + 1.0f};
    for (const Actor actor : enemies_in(step.state, area)) {
        Enemy& enemy = enemy_at(step.state, actor);
        if (is_crusher(step.rules.enemies[enemy.kind])) continue;
        enemy.position = free_origin(step.world, step.arena.bodies[enemy.kind].hull, enemy.position);
        step.state.enemy_grid.move(static_cast<Grid::Id>(actor), bounds_of(hull_of(step.arena, enemy)));
        if (step.rules.enemies[enemy.kind].behaviour == Behaviour::turret)
            enemy.velocity.z = std::min(enemy.velocity.z, -tick_seconds);
    }
    for (Pickup& pickup : step.state.pickups) {
        if (contains(area, pickup.position)) settle_pickup(step.world, pickup);
    }
    for (Player& player : step.state.players) {
        if (overlaps(bounds_of(hull_of(step.arena, player)), area))
            player.position = free_origin(step.world, hull_of(step.arena, Player()), player.position);
    }
}

void suffer(Step& step, const Destruction& destruction, const Aftermath& aftermath) {
    for (Navigation& navigation : step.state.navigations) navigation.follow(step.world, destruction.removed);
    for (const Box& changed : aftermath.changed) unsettle_bodies(step, changed);
    for (const Crush& crush : aftermath.crushes) crush_bodies(step, crush);
    for (const Blast& blast : aftermath.blasts) blast_everyone(step, blast, player_blast_share);
}

/// Calls `change(destruction, world)`, which returns an Aftermath, if things break in this fight.
template <typename Change>
void change_level(Step& step, Change change) {
    State& state = step.state;
    if (!state.destruction || !state.world) return;
    Destruction& destruction = *state.destruction;
    const std::size_t removed = destruction.removed.size();
    suffer(step, destruction, change(destruction, *state.world));
    const auto is_bridge = [](const Solid& solid) { return solid.surface == Surface::bridge; };
    if (std::ranges::none_of(std::span(destruction.removed).subspan(removed), is_bridge)) return;
    // A route may now lead over the edge.
    for (Enemy& enemy : state.enemies) {
        if (!walks(step.rules.enemies[enemy.kind])) continue;
        enemy.route.clear();
        enemy.planned_at = long_ago;
    }
}

}  // namespace

void advance_destruction(Step& step) {
    change_level(step, [](Destruction& destruction, World& world) { return advance(destruction, world); });
}

void blast_level(Step& step, const Blast& blast) {
    if (step.state.destruction) set_off(*step.state.destruction, step.world, blast, Shielding::by_walls);
}

void finish_blasts(Step& step) {
    change_level(step, finish_hits);
}

void trample_under(Step& step, Actor actor, const Cylinder& hull, glm::vec3 velocity) {
    if (glm::length(velocity) < trampling_speed) return;
    change_level(step, [&](Destruction& destruction, World& world) {
        // Where it is about to be, so that nothing slows it first.
        const Cylinder ahead{hull.foot + velocity * tick_seconds, hull.radius, hull.height};
        return trample(destruction, world, ahead, unit_or(glm::vec2(velocity), {1, 0}), actor);
    });
}

void crush_through(Step& step, Actor actor, const Cylinder& hull) {
    constexpr int interval = 10;  ///< Ticks.
    constexpr float irresistible = 1e6f;
    if (!step.state.destruction || (step.state.tick + actor) % interval != 0) return;
    for (const float share : {0.08f, 0.4f, 0.72f}) {
        const glm::vec3 center = hull.foot + world_up * (hull.height * share);
        set_off(*step.state.destruction, step.world, {center, hull.radius, irresistible, actor}, Shielding::none);
    }
}

bool is_behind_weak_cover(const Step& step, glm::vec3 eye, glm::vec3 target) {
    if (!step.state.destruction) return false;
    const auto near = step.world.cast({eye, target});
    const auto far = near ? step.world.cast({target, eye}) : std::nullopt;
    if (!near || !far || near->solid == no_solid || far->solid == no_solid) return false;
    const Solid& front = step.world.solids()[near->solid];
    const Solid& back = step.world.solids()[far->solid];
    const auto load = load_to_break(*step.state.destruction, step.world, *near);
    return load && *load <= weak_cover && front.source == back.source && front.part == back.part;
}

}  // namespace scorchcore::mech
