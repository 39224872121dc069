#pragma once

#include "editor/import/features/map_feature.hpp"
#include "editor/import/maps/gdal_access.hpp"

namespace scorchcore {

/// What a level can use of a map file. It is read in degrees, with longitudes that run on past 180 rather than jump.
struct SourceMap {
    std::vector<MapFeature> features;
    std::string credit;
    /// The file's own system, in which an elevation file that states none may be too.
    gis::Crs crs;
};

/// Leaves out what lies beyond the request's `crop`. Throws Error.
SourceMap read_map(const ImportRequest& request, gis::Session& gdal, ImportSummary& summary, Progress& progress);

}  // namespace scorchcore
