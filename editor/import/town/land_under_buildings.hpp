#pragma once

#include <vector>

#include "editor/import/features/map_feature.hpp"

namespace scorchcore {

/// Valid polygons round the ground that the features' buildings stand on. Water may pass under the rest of them.
std::vector<Polygon> land_under_buildings(const std::vector<MapFeature>& features, const Extent& bounds,
                                          Progress& progress);

}  // namespace scorchcore
