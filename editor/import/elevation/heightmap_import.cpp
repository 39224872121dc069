#include "editor/import/elevation/heightmap_import.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "editor/import/elevation/relief.hpp"
#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/limits.hpp"

namespace scorchcore {

ImportedHeightmap import_heightmap(const std::filesystem::path& file, Progress& progress) {
    progress.begin_stage("Reading the elevation");
    try {
        // As a level reads it, whatever world file or transparency it has.
        if (has_suffix(file, ".png")) return {read_heightmap(file), {}};
    } catch (const Error&) {
        progress.report(0);
    }
    gis::Session gdal;
    const ImportRequest request{.elevation = file};
    ImportSummary summary;
    ElevationFile elevation(request, nullptr, gdal, summary);
    const Relief relief = whole_relief(elevation, request, limits::heightmap_side, progress);
    const auto [lowest, highest] = relief.heights.range();
    const glm::dvec2 ends = relief.ends.value_or(glm::dvec2(lowest, std::max<double>(highest, lowest + 0.01)));
    // The level has its own place and size, so advice on those does not apply.
    std::erase_if(summary.warnings, [](const std::string& warning) {
        return warning.find("--elevation-crs") != warning.npos || warning.find("--cell") != warning.npos;
    });
    if (!relief.ends) {
        summary.warnings.push_back(fmt::format(
            "its ground, from {:.0f} to {:.0f} m, now runs from the terrain's Lowest to its Highest", lowest, highest));
    }
    return {to_heightmap(relief.heights, ends.x, ends.y), std::move(summary.warnings)};
}

}  // namespace scorchcore
