#pragma once

// Levels from real maps and elevation files. See docs/real-places.md.

#include "editor/import/features/import_request.hpp"
#include "formats/image.hpp"

namespace scorchcore {

struct ImportedPlace {
    Level level;
    ImportSummary summary;
};

/// Throws Error for input that gives no level. The same request gives the same level.
ImportedPlace import_place(const ImportRequest& request, Progress& progress);

/// A few lines for a person, without the warnings.
std::string summary_text(const ImportedPlace& place);

/// What a request's `window` chooses from: the map if there is one, and else the elevation.
struct PlaceSurvey {
    Image picture;
    glm::dvec2 size{0};                 ///< metres
    std::vector<glm::dvec2> buildings;  ///< their middles, as shares of `size`
};
PlaceSurvey survey_place(const ImportRequest& request, Progress& progress);

}  // namespace scorchcore
