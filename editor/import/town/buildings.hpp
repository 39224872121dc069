#pragma once

#include "editor/import/features/map_feature.hpp"

namespace scorchcore {

/// The features' buildings and their parts, valid and standing on the level's terrain or water. Their ids are left to
/// give.
std::vector<Building> make_buildings(const std::vector<MapFeature>& features, const Level& level, double latitude,
                                     const ImportRequest& request, ImportSummary& summary, Progress& progress);

double area_of(const Polygon& polygon);

}  // namespace scorchcore
