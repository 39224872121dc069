#pragma once

#include <vector>

#include "editor/import/features/import_request.hpp"
#include "editor/import/features/map_feature.hpp"

namespace scorchcore {

/// Gives the level's bridges their rises, once it has its terrain and water. A map has no heights for them, and often
/// has one bridge in several ways. So they are solved together: they run evenly from end to end, and climb to clear
/// what they cross. Where one is too short for that, the streets that lead to it become ramps, which are bridges too.
void raise_bridges(Level& level, const std::vector<MapFeature>& features, Progress& progress);

}  // namespace scorchcore
