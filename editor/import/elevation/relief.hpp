#pragma once

// An elevation file as a level's ground: by itself, or under a map.

#include "editor/import/elevation/elevation_file.hpp"
#include "editor/import/maps/map_area.hpp"

namespace scorchcore {

struct Relief {
    HeightField heights;  ///< metres
    glm::dvec2 size{0};   ///< metres between the outermost samples
    /// What the ends of sixteen bits should stand for, so that a picture's samples are kept as they are.
    std::optional<glm::dvec2> ends;
};

/// The request's crop and window of the file, north up, with at most `largest` samples a side. Where the file's grid
/// runs north and east, these are its own samples.
Relief whole_relief(ElevationFile& file, const ImportRequest& request, int largest, Progress& progress);

/// Metres, at `samples` points across the site. Throws Error if the file lies elsewhere.
HeightField relief_under(ElevationFile& file, const MapSite& site, glm::ivec2 samples, const ImportRequest& request,
                         ImportSummary& summary, Progress& progress);

}  // namespace scorchcore
