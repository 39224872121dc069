#pragma once

#include <span>

#include "formats/level.hpp"
#include "game/world/world.hpp"

namespace scorchcore {

/// Gives a level that has its player and its first enemies a mission that tours its bridges, squares and landmarks.
/// `spots` is its open_ground(), which is that of an enemy mech if it `has_room_for_mechs`. Its buildings must have
/// ids. The spawns that are added have none.
void add_town_mission(Level& level, const World& world, std::span<const glm::vec3> spots, bool has_room_for_mechs,
                      std::uint64_t seed);

}  // namespace scorchcore
