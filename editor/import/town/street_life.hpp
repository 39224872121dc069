#pragma once

#include "editor/import/features/map_feature.hpp"

namespace scorchcore {

/// Adds the map's trees, lamps, signals, benches and fountains, plants its parks and parks some cars, wherever there is
/// room between the level's buildings and streets.
void add_street_life(Level& level, const std::vector<MapFeature>& features, std::uint64_t seed, Progress& progress);

}  // namespace scorchcore
