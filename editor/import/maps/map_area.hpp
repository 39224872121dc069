#pragma once

// Which part of the Earth becomes the level, and how it is laid flat.

#include "editor/import/features/extents.hpp"
#include "editor/import/maps/source_map.hpp"

namespace scorchcore {

/// The request's `crop`, with its east edge beyond its west edge.
std::optional<Extent> crop_of(const ImportRequest& request);
/// The same meridian, within half a turn of `reference`.
double longitude_near(double longitude, double reference);

/// Roughly, near a latitude.
glm::dvec2 metres_per_degree(double latitude);

/// In degrees: the buildings, or without any the streets, with open ground round them and within the request's crop.
/// A few buildings that lie far from all the others are skipped. Throws Error if there is nothing.
Extent whole_area(SourceMap& map, const ImportRequest& request, ImportSummary& summary);

struct MapSite {
    glm::dvec2 origin;  ///< degrees, of the level's 0, 0
    Extent bounds;      ///< metres
};

/// Keeps what lies in the request's window, and puts it into metres. Throws Error if that is too large for a level.
MapSite project_map(SourceMap& map, const ImportRequest& request, ImportSummary& summary, Progress& progress);

}  // namespace scorchcore
