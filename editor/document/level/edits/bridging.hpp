#pragma once

#include <vector>

#include "formats/level.hpp"
#include "game/world/waters.hpp"

namespace scorchcore {

/// The street in pieces, with a bridge wherever it crosses water or a valley. Empty if it crosses neither.
std::vector<Street> with_bridges(const Street& street, const Terrain& terrain, const Waters& water);

}  // namespace scorchcore
