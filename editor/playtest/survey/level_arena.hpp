#pragma once

#include "game/mech/arena.hpp"

namespace scorchcore {

/// A level made ready for the mech's rules.
struct LevelArena {
    mech::Arena arena;
    std::vector<std::size_t> spawns;  ///< For each of the arena's enemies, its index among the level's spawns.
};

/// Throws Error for a level that cannot be played.
LevelArena load_arena(const Level& level, const std::filesystem::path& file, const std::string& difficulty = "normal");

/// How many of the arena's enemies are the level's own spawns. Those that bays hold come after them.
std::size_t placed_enemies(const mech::Arena& arena);

bool stands_on_ground(const mech::Arena& arena, const mech::EnemySpawn& enemy);
/// Where an enemy starts its walks from; nothing for one that does not walk, has no room or is on a roof that nothing
/// leads to.
std::optional<glm::vec3> walker_footing(const mech::Arena& arena, const mech::EnemySpawn& enemy);

}  // namespace scorchcore
