#pragma once

// What can be told of a mech fight without playing it.

#include "editor/playtest/heat_map.hpp"
#include "editor/playtest/level_arena.hpp"

namespace scorchcore {

/// The ground that the enemy mechs can walk to, strongly, and faintly the rest that one could stand on.
HeatLayer walkable_ground(const Level& level, const std::filesystem::path& file);
/// Where a player who stands on the ground or a roof is seen by a turret: strongly within its cone, and faintly where
/// it would have to turn.
HeatLayer turret_sight(const Level& level, const std::filesystem::path& file);

/// An enemy that spoils the fight, and how its spawn could be mended.
struct TacticalFault {
    std::size_t spawn = 0;  ///< Among the level's.
    std::string message;
    std::string fix_label;
    std::optional<Spawn> mended;
};

/// Sealed-in enemies, and those that have the start under fire. Throws Error for a level that cannot be played.
std::vector<TacticalFault> tactical_faults(const Level& level, const std::filesystem::path& file);

/// Applies the fix of each that has one: for generators and importers.
void mend_tactical_faults(Level& level, const std::filesystem::path& file = {});

}  // namespace scorchcore
