#pragma once

// The points, lines and areas that OpenStreetMap's nodes, ways and relations describe.

#include <functional>

#include "editor/import/features/map_feature.hpp"
#include "editor/import/maps/osm_extract.hpp"

namespace scorchcore::osm {

/// Hands over each feature in degrees, not yet classified. A building that cannot be assembled comes with no polygons,
/// and any other large area that is lost is named in a warning. `layer` is "points", "lines" or "multipolygons", or
/// empty for all three. Throws Error.
void read_features(const Source& source, std::string_view layer, const std::function<void(MapFeature)>& add,
                   ImportSummary& summary, Progress& progress);

}  // namespace scorchcore::osm
