#pragma once

#include <vector>

#include "editor/import/features/import_request.hpp"
#include "editor/import/features/map_feature.hpp"

namespace scorchcore {

/// The features' water, lawns, woods, squares and beaches within `bounds`. A river that is mapped only as a line gets a
/// usual width. Their ids and the waters' levels are left to give.
std::vector<Area> make_areas(const std::vector<MapFeature>& features, const Extent& bounds, ImportSummary& summary,
                             Progress& progress);

}  // namespace scorchcore
