#pragma once

// What can be told of a mech fight without playing it.

#include "editor/playtest/survey/heat_map.hpp"
#include "editor/playtest/survey/level_arena.hpp"

namespace scorchcore {

/// The ground and the decks that the enemy mechs can walk to, strongly, and faintly the rest that one could stand on.
HeatLayer walkable_ground(const Level& level, const std::filesystem::path& file);
/// Where a player who stands on the ground or a roof is seen by a turret: strongly within its cone, and faintly where
/// it would have to turn.
HeatLayer turret_sight(const Level& level, const std::filesystem::path& file);

/// A spawn or a zone that spoils the fight, and how it could be mended.
struct TacticalFault {
    std::size_t spawn = 0;  ///< Among the level's.
    std::string message;
    std::string fix_label;
    std::optional<Spawn> mended;
    std::optional<std::size_t> zone;  ///< Among the level's, if the fault is a zone's.
    std::optional<Zone> mended_zone;
};

/// Spawns in mid-air or on a tree, sealed-in enemies, those that have the start under fire, and zones out of reach.
/// Throws Error for a level that cannot be played.
std::vector<TacticalFault> tactical_faults(const Level& level, const std::filesystem::path& file);

/// The part of that which concerns zones.
void find_zones_out_of_reach(const Level& level, const mech::Arena& arena,
                             const std::function<bool(glm::vec3)>& is_sealed, std::vector<TacticalFault>& faults);
/// Applies the fix of each that has one: for generators and importers.
void mend_tactical_faults(Level& level, const std::filesystem::path& file = {});

}  // namespace scorchcore
