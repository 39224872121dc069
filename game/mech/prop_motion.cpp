#include "game/mech/prop_motion.hpp"

#include "game/world/moving_props.hpp"

namespace scorchcore::mech {
namespace {

bool is_near_moving_prop(const World& world, const Cylinder& hull) {
    bool is_near = false;
    world.grid().query(bounds_of(hull), [&](Grid::Id id) { is_near = is_near || is_posed(world.solids()[id]); });
    return is_near;
}

}  // namespace

void pose_fight_props(const Arena& arena, State& state) {
    if (!state.world || !state.world->moving_props()) return;
    std::vector<CuedClip> cues;
    for (const PropCue& cue : state.prop_cues) {
        const MissionScript::Step& step = arena.script->steps[cue.step];
        if (const auto prop = arena.script->cast[step.subject].prop)
            cues.push_back({static_cast<std::uint32_t>(*prop), step.deed.text, to_seconds(state.tick - cue.began_at)});
    }
    pose_props(*state.world, state.tick, cues);
}

void move_props(const Arena& arena, State& state) {
    if (!state.world || !state.world->moving_props()) return;
    const World& world = *state.world;
    for (Player& player : state.players) {
        if (is_near_moving_prop(world, hull_of(arena, player)))
            player.position = free_origin(world, hull_of(arena, Player()), player.position);
    }
    for (Grid::Id id = 0; id < state.enemies.size(); ++id) {
        Enemy& enemy = state.enemies[id];
        const bool is_fixed = arena.rules.enemies[enemy.kind].behaviour == Behaviour::turret;
        if (!enemy.alive() || is_fixed || !is_near_moving_prop(world, hull_of(arena, enemy))) continue;
        enemy.position = free_origin(world, arena.bodies[enemy.kind].hull, enemy.position);
        state.enemy_grid.move(id, bounds_of(hull_of(arena, enemy)));
    }
    pose_fight_props(arena, state);
}

}  // namespace scorchcore::mech
