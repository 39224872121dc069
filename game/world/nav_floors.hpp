#pragma once

#include <span>

#include "game/world/nav_grid.hpp"
#include "game/world/world.hpp"

namespace scorchcore {

/// Adds the floors that the walker can get to from the open ground in or beside `starts`, by spreading out from there.
/// A roof that nothing leads to is never looked at. In an extreme level it stops after a fixed amount of work.
void add_floors(NavGrid& grid, const World& world, std::span<const NavGrid::Node> starts);

}  // namespace scorchcore
