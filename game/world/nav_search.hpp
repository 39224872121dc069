#pragma once

#include <vector>

#include "game/world/nav_grid.hpp"

namespace scorchcore {

/// The nodes of a short path from `goal` back to `start`, which must share a region. It prefers the middle of a deck.
/// Adds the number of nodes that it looked at to `effort`.
std::vector<NavGrid::Node> find_path(const NavGrid& grid, NavGrid::Node start, NavGrid::Node goal, int& effort);

}  // namespace scorchcore
