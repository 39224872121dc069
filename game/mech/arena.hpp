#pragma once

#include <memory>

#include "formats/level.hpp"
#include "game/mech/state.hpp"
#include "game/rig/pose.hpp"
#include "game/world/level_world.hpp"
#include "game/world/navigation.hpp"

namespace scorchcore::mech {

/// What the rules need of an enemy kind's model.
struct EnemyBody {
    std::shared_ptr<const Rig> rig;
    int idle_clip = rig_none;
    int move_clip = rig_none;
    int fire_clip = rig_none;
    int yaw_part = rig_none;
    int pitch_part = rig_none;
    int muzzle = rig_none;
    /// Holds its collision boxes whichever way it turns. The foot is relative to the model's origin.
    Cylinder hull;
    float eye_height = 0;  ///< Above the origin.
    float step_height = 0;
    std::shared_ptr<const Navigation> navigation;  ///< For those that walk.
};

struct EnemySpawn {
    std::string id;
    std::size_t kind = 0;
    glm::vec3 position{0};  ///< Absolute, and clear of solids.
    float heading = 0;
};

/// Everything that stays the same through a fight. Any number of fights may share one.
struct Arena {
    std::shared_ptr<const World> world;
    Rules rules;
    std::vector<EnemyBody> bodies;  ///< For each of `rules.enemies`; empty where the level has none.
    std::vector<EnemySpawn> enemies;
    glm::vec3 player_start{0};
    float player_heading = 0;
};

/// Any spawn but a player's or a tank's.
bool is_enemy(const Spawn& spawn);

/// Whether an enemy that is not alert notices what lies in that direction from its eye.
bool is_in_cone(const EnemyKind& kind, Aim aim, glm::vec3 direction);

/// Throws Error, naming `file`, for a spawn whose kind the rules lack.
/// `earlier` lends its navigation where that still fits, which makes a change of rules quick.
Arena make_arena(std::shared_ptr<const World> world, const Level& level, Rules rules, const RigSource& rigs,
                 const std::filesystem::path& file = {}, const Arena* earlier = nullptr);

State start_state(const Arena& arena, std::uint64_t seed);

/// Moves bodies out of walls and indexes them again, after their arena has been made anew.
void refit_state(const Arena& arena, State& state);

inline Cylinder hull_of(const Arena& arena, const Enemy& enemy) {
    Cylinder hull = arena.bodies[enemy.kind].hull;
    hull.foot += enemy.position;
    return hull;
}

inline Cylinder hull_of(const Arena& arena, const Player& player) {
    return {player.position, arena.rules.player.radius, arena.rules.player.height};
}

/// The middle of the player or an enemy: what others aim at.
inline glm::vec3 center_of(const Arena& arena, const State& state, Actor actor) {
    const Cylinder hull = actor == the_player ? hull_of(arena, state.player) : hull_of(arena, enemy_at(state, actor));
    return hull.foot + glm::vec3(0, 0, hull.height * 0.6f);
}

inline glm::vec3 eye_of(const Arena& arena, const Player& player) {
    return player.position + glm::vec3(0, 0, arena.rules.player.eye_height);
}

inline glm::vec3 eye_of(const Arena& arena, const Enemy& enemy) {
    return enemy.position + glm::vec3(0, 0, arena.bodies[enemy.kind].eye_height);
}

/// The enemy's model as it walks, aims and recoils at a time in ticks. The rules collide with the
/// very pose that the view draws.
PosedRig pose_enemy(const Arena& arena, const Enemy& enemy, float tick);

}  // namespace scorchcore::mech
