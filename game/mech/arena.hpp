#pragma once

#include <memory>

#include "formats/level.hpp"
#include "game/mech/state.hpp"
#include "game/rig/pose.hpp"
#include "game/world/level_world.hpp"
#include "game/world/navigation.hpp"

namespace scorchcore::mech {

/// Where one of a kind's parts is in its model.
struct PartBody {
    int rig_part = rig_none;
    int muzzle = rig_none;
    glm::vec3 center{0};  ///< At rest, in metres from the model's origin.
    float radius = 1;
    bool turns_with_aim = false;  ///< It hangs from the kind's `yaw_part`.
};

/// What the rules need of an enemy kind's model.
struct EnemyBody {
    std::shared_ptr<const Rig> rig;
    int idle_clip = rig_none;
    int move_clip = rig_none;
    int fire_clip = rig_none;
    int hit_clip = rig_none;
    int death_clip = rig_none;
    int yaw_part = rig_none;
    int pitch_part = rig_none;
    int muzzle = rig_none;
    /// A cylinder that holds the collision boxes whichever way the model turns. The foot is relative to the model's
    /// origin.
    Cylinder hull;
    float eye_height = 0;  ///< Metres above the model's origin.
    float step_height = 0;
    std::shared_ptr<const Navigation> navigation;  ///< Where it can walk; null unless it walks.
    std::shared_ptr<const World> obstacles;  ///< For one that crushes: the ground, and the solids that do stop it.
    std::vector<PartBody> parts;             ///< One for each of the kind's.
    std::vector<int> owners;  ///< If it has parts: for each of the rig's, the one that it belongs to, or `no_part`.

    int owner_of(int rig_part) const { return owners.empty() || rig_part == rig_none ? no_part : owners[rig_part]; }
    /// What it collides with, in that world.
    const World& solids_in(const World& world) const { return obstacles ? *obstacles : world; }
};

struct EnemySpawn {
    std::string id;
    std::size_t kind = 0;
    glm::vec3 position{0};  ///< An absolute position that is clear of solids.
    float heading = 0;
    std::uint32_t spawn = 0;  ///< Its index among the level's.
    std::string squad;
    bool ally = false;
    bool waits = false;
    std::string name;  ///< As the level calls it, for people.
    /// For one that is no spawn of the level, but is held in a part of another enemy: that enemy, whose `spawn` it has.
    Actor carrier = nobody;
    int bay = no_part;
};

/// What has become of one of the level's spawns.
struct SpawnSlot {
    enum class Kind : std::uint8_t { none, player, actor, pickup };

    Kind kind = Kind::none;
    std::uint32_t index = 0;  ///< Among the arena's enemies or pickups.
};

struct PlayerSpawn {
    glm::vec3 position{0};  ///< An absolute position that is clear of solids.
    float heading = 0;
};

/// Everything that stays the same through a fight. Any number of fights may share one.
struct Arena {
    std::shared_ptr<const World> world;
    Rules rules;
    std::vector<EnemyBody> bodies;  ///< One for each of `rules.enemies`; empty for a kind that the level lacks.
    std::vector<EnemySpawn> enemies;
    std::size_t player_spawns = 0;                 ///< How many of the starts are the level's own.
    std::vector<PlayerSpawn> player_starts;        ///< One for each seat that a fight can have.
    std::shared_ptr<const Breakables> breakables;  ///< Null in a level where nothing breaks.
    /// Null in a level with no mission, allies, orders or pickups, whose state then has none of their fields.
    std::shared_ptr<const MissionScript> script;
    std::vector<SpawnSlot> slots;  ///< One for each of the level's spawns.
    std::vector<Pickup> pickups;
    std::vector<Actor> allies;
    bool is_siege = false;
    bool is_versus = false;
};

/// Whether an enemy that is not alert notices what lies in that direction from its eye.
bool is_in_cone(const EnemyKind& kind, Aim aim, glm::vec3 direction);

/// Throws Error, naming `file`, for a spawn whose kind the rules lack.
/// `earlier` lends its navigation where that still fits, which makes a change of rules quick.
Arena make_arena(std::shared_ptr<const World> world, const Level& level, Rules rules, const RigSource& rigs,
                 const std::filesystem::path& file = {}, const Arena* earlier = nullptr,
                 const NamedStyles& unsaved_styles = {});

State start_state(const Arena& arena, std::uint64_t seed, std::size_t players = 1);
/// Makes the state's `enemy_grid` anew.
void index_enemies(const Arena& arena, State& state);

/// Makes the state's own world and navigations anew, if things break or move in the arena.
void restore_destruction(const Arena& arena, State& state);

/// The arena with the rules as the mission has set them. It lasts until the state next changes.
inline const Arena& arena_of(const Arena& arena, const State& state) {
    return state.arena ? *state.arena : arena;
}

/// Whole and at rest.
Player fresh_player(const Arena& arena, const World& world, const PlayerSpawn& start);
/// As it is when the fight begins.
Enemy fresh_enemy(const Arena& arena, const State& state, Actor actor);

/// The solids as they are now.
inline const World& world_of(const Arena& arena, const State& state) {
    return state.world ? *state.world : *arena.world;
}

/// Where a mech of that body can walk now.
const Navigation& navigation_of(const State& state, const EnemyBody& body);

/// Where a model's origin goes so that its hull, whose foot is relative to that origin, is free.
glm::vec3 free_origin(const World& world, Cylinder hull, glm::vec3 origin);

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

inline Cylinder hull_of(const Arena& arena, const State& state, Actor actor) {
    return is_player(actor) ? hull_of(arena, player_at(state, actor)) : hull_of(arena, enemy_at(state, actor));
}

/// Whether both are players who fight each other.
inline bool are_rivals(const Arena& arena, const State& state, Actor one, Actor other) {
    if (!arena.is_versus || !is_player(one) || !is_player(other) || one == other) return false;
    return player_at(state, one).team == 0 || player_at(state, one).team != player_at(state, other).team;
}

/// Calls `visit(actor)` for each of a player's rivals who is alive.
template <typename Visit>
void each_rival(const Arena& arena, const State& state, Actor player, Visit visit) {
    for (std::size_t seat = 0; arena.is_versus && seat < state.players.size(); ++seat) {
        if (!state.players[seat].destroyed && are_rivals(arena, state, player, player_actor(seat)))
            visit(player_actor(seat));
    }
}

/// The middle of a player or an enemy, which is what others aim at.
inline glm::vec3 center_of(const Arena& arena, const State& state, Actor actor) {
    const Cylinder hull = hull_of(arena, state, actor);
    return hull.foot + glm::vec3(0, 0, hull.height * 0.6f);
}

inline glm::vec3 eye_of(const Arena& arena, const Player& player) {
    return player.position + glm::vec3(0, 0, arena.rules.player.eye_height);
}

inline glm::vec3 eye_of(const Arena& arena, const Enemy& enemy) {
    return enemy.position + glm::vec3(0, 0, arena.bodies[enemy.kind].eye_height);
}

/// The yaw that the whole model faces.
float body_yaw(const Arena& arena, const Enemy& enemy);

/// The enemy's model as it walks, aims, flinches and dies at a time in ticks. The rules collide with the
/// very pose that the view draws.
PosedRig pose_enemy(const Arena& arena, const Enemy& enemy, float tick);

}  // namespace scorchcore::mech
