#pragma once

#include "formats/level.hpp"
#include "platform/progress.hpp"

namespace scorchcore {

/// A quay may be too narrow for the terrain's samples, and a path along it then runs under water. Such a stretch
/// becomes a pier for raise_bridges(), or is left out if the map has a pier there already.
void bridge_wet_paths(Level& level, Progress& progress);

}  // namespace scorchcore
