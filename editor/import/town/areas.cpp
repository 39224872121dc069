#include "editor/import/town/areas.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <glm/geometric.hpp>

#include "editor/import/features/extents.hpp"
#include "editor/import/town/buildings.hpp"
#include "editor/outlines/outlines.hpp"

namespace scorchcore {
namespace {

constexpr double smallest_area = 12;  ///< square metres
constexpr double least_corner = 0.3;  ///< metres from straight

void add_pieces(std::vector<Area>& areas, const MapFeature& feature, AreaKind kind, const Polygon& polygon,
                const Extent& bounds, ImportSummary& summary) {
    if (polygon.outline.size() < 3) return;
    for (Polygon& piece : cropped(polygon, bounds, least_corner)) {
        const auto round = [](Ring& ring) {
            for (glm::dvec2& corner : ring) corner = to_centimetres(corner);
        };
        Polygon rounded = piece;
        round(rounded.outline);
        std::ranges::for_each(rounded.holes, round);
        if (!polygon_fault(rounded.outline, rounded.holes)) piece = std::move(rounded);
        if (area_of(piece) < smallest_area) {
            ++summary.small_areas;
        } else {
            areas.push_back({info_from(feature), kind, std::move(piece.outline), std::move(piece.holes)});
        }
    }
}

/// For an area of which the level has nothing, or only slivers.
void report_unused(const MapFeature& feature, bool has_slivers, ImportSummary& summary) {
    const Extent extent = feature.extent();
    if (!has_slivers) {
        crop_area_away(feature, glm::dvec2(1), summary);
    } else if (feature.kind == FeatureKind::water && glm::distance(extent.min, extent.max) > large_area) {
        summary.warnings.push_back(
            fmt::format("left out the water {}: only a sliver of it is in the level", label_of(feature)));
    }
}

double waterway_width(const Tags& tags) {
    const std::optional<double> stated = parse_length(tags["width"]);
    return stated >= 1.0 && stated <= 500.0 ? *stated
           : tags["waterway"] == "river"    ? 16
           : tags["waterway"] == "canal"    ? 10
                                            : 3;
}

/// The runs of a center line that are not within banks that the map has too.
std::vector<Ring> unbanked_runs(const Ring& line, const std::vector<std::pair<Extent, Polygon>>& banks) {
    std::vector<Ring> runs(1);
    for (std::size_t i = 1; i < line.size(); ++i) {
        const glm::dvec2 middle = (line[i - 1] + line[i]) / 2.0;
        const auto covers = [&](const auto& water) {
            return holds(water.first, middle) && contains(water.second.outline, water.second.holes, middle);
        };
        if (std::ranges::any_of(banks, covers)) {
            if (!runs.back().empty()) runs.emplace_back();
            continue;
        }
        if (runs.back().empty()) runs.back().push_back(line[i - 1]);
        runs.back().push_back(line[i]);
    }
    return runs;
}

}  // namespace

std::vector<Area> make_areas(const std::vector<MapFeature>& features, const Extent& bounds, ImportSummary& summary,
                             Progress& progress) {
    std::vector<Area> areas;
    std::vector<std::pair<Extent, Polygon>> banks;
    for (const MapFeature& feature : features) {
        if (!feature.is_area()) continue;
        progress.report(1);
        const AreaKind kind = area_kind(feature.tags).value_or(AreaKind::grass);
        const std::size_t kept_before = areas.size();
        const std::size_t small_before = summary.small_areas;
        for (const Polygon& polygon : feature.polygons) {
            add_pieces(areas, feature, kind, polygon, bounds, summary);
            if (kind == AreaKind::water) banks.emplace_back(extent_of(polygon.outline), polygon);
        }
        if (areas.size() == kept_before) report_unused(feature, summary.small_areas > small_before, summary);
    }
    for (const MapFeature& feature : features) {
        if (feature.kind != FeatureKind::waterway) continue;
        progress.report(1);
        for (const Ring& line : feature.lines) {
            for (const Ring& run : unbanked_runs(line, banks)) {
                for (const Polygon& band : band_along(run, waterway_width(feature.tags)))
                    add_pieces(areas, feature, AreaKind::water, band, bounds, summary);
            }
        }
    }
    return areas;
}

}  // namespace scorchcore
