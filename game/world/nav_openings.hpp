#pragma once

#include "game/world/nav_grid.hpp"
#include "game/world/world.hpp"

namespace scorchcore {

/// Opens the ground where a solid has gone from `now`, and closes the floors that lay on it. Heaps and wrecks are in no
/// walker's way. Ground only ever opens and floors only ever close, so the order of the calls does not matter, and a
/// loaded state has the routes that the saved one had.
void open_up(NavGrid& grid, const World& whole, const World& now, const Solid& gone);

}  // namespace scorchcore
