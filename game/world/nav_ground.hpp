#pragma once

#include <vector>

#include "game/world/nav_grid.hpp"
#include "game/world/world.hpp"

namespace scorchcore {

/// Opens the ground that is not too steep, too deep under water or in a solid's way. Returns the cells in which a
/// solid's top is near such ground: every way up on to a floor starts in or beside one of them.
std::vector<NavGrid::Node> open_walkable_ground(NavGrid& grid, const World& world);

}  // namespace scorchcore
