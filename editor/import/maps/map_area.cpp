#include "editor/import/maps/map_area.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "formats/error.hpp"
#include "formats/limits.hpp"
#include "game/content/level_object.hpp"

namespace scorchcore {
namespace {

/// Metres round the outermost buildings; a lone house gets more, so that there is room to play.
constexpr double usual_margin = 60;
constexpr double smallest_side = 300;

bool is_building(const MapFeature& feature) {
    return feature.kind == FeatureKind::building;
}

Extent joined(const Extent& a, const Extent& b) {
    return {glm::min(a.min, b.min), glm::max(a.max, b.max)};
}

/// One mistyped coordinate must not make the town too large to import.
void skip_strays(SourceMap& map, ImportSummary& summary) {
    std::vector<glm::dvec2> middles;
    for (const MapFeature& feature : map.features) {
        if (is_building(feature)) middles.push_back(middle_of(feature.extent()));
    }
    if (middles.size() < 3) return;
    glm::dvec2 center;
    for (const int axis : {0, 1}) {
        const auto median = middles.begin() + std::ssize(middles) / 2;
        std::ranges::nth_element(middles, median, {}, [axis](glm::dvec2 point) { return point[axis]; });
        center[axis] = (*median)[axis];
    }
    const glm::dvec2 reach = limits::level_side / metres_per_degree(center.y);
    const auto is_stray = [&](const MapFeature& feature) {
        const Extent around{center - reach, center + reach};
        return is_building(feature) && !(holds(around, feature.extent().min) && holds(around, feature.extent().max));
    };
    if (std::ranges::count_if(map.features, is_stray) > 1 + std::ssize(middles) / 100) return;
    for (const MapFeature& feature : map.features) {
        if (is_stray(feature)) skip_building(feature, "it reaches over 20 km from the other buildings", summary);
    }
    std::erase_if(map.features, is_stray);
}

std::optional<Extent> extent_of_kind(const SourceMap& map, FeatureKind kind) {
    std::optional<Extent> whole;
    for (const MapFeature& feature : map.features) {
        if (feature.kind == kind) whole = joined(whole.value_or(feature.extent()), feature.extent());
    }
    return whole;
}

[[noreturn]] void refuse_size(const ImportRequest& request, glm::dvec2 size, glm::dvec2 origin) {
    const glm::dvec2 half = 1000.0 / metres_per_degree(origin.y);
    throw Error(
        request.map,
        fmt::format("the area is {:.1f} by {:.1f} km, above a level's limit of {} km a side. Crop it: its "
                    "middle 2 km are --crop={:.4f},{:.4f},{:.4f},{:.4f}",
                    size.x / 1000, size.y / 1000, limits::level_side / 1000, longitude_near(origin.x - half.x, 0),
                    origin.y - half.y, longitude_near(origin.x + half.x, 0), origin.y + half.y));
}

}  // namespace

std::optional<Extent> crop_of(const ImportRequest& request) {
    std::optional<Extent> crop = request.crop;
    if (crop && crop->max.x < crop->min.x) crop->max.x += 360;
    return crop;
}

double longitude_near(double longitude, double reference) {
    return longitude - 360 * std::round((longitude - reference) / 360);
}

glm::dvec2 metres_per_degree(double latitude) {
    return glm::dvec2(std::max(std::cos(glm::radians(latitude)), 1e-4), 1) * 111'200.0;
}

Extent whole_area(SourceMap& map, const ImportRequest& request, ImportSummary& summary) {
    skip_strays(map, summary);
    std::optional<Extent> content;
    for (const FeatureKind kind : {FeatureKind::building, FeatureKind::part, FeatureKind::street}) {
        if (!content) content = extent_of_kind(map, kind);
    }
    if (!content && request.crop)
        throw Error(request.map, "it has no buildings or streets inside the crop, which is WEST,SOUTH,EAST,NORTH");
    if (!content) {
        throw Error(request.map, "it has no buildings or streets" +
                                     (summary.skipped > 0 ? " that can be used: " + summary.warnings.back() : ""));
    }
    const glm::dvec2 scale = metres_per_degree(middle_of(*content).y);
    const glm::dvec2 size = (content->max - content->min) * scale;
    glm::dvec2 margin = glm::max((smallest_side - size) / 2.0, usual_margin);
    margin = glm::clamp((limits::level_side * 0.99 - size) / 2.0, glm::dvec2(0), margin) / scale;
    const Extent limit = crop_of(request).value_or(Extent{{-720, -90}, {720, 90}});
    return {glm::max(content->min - margin, limit.min), glm::min(content->max + margin, limit.max)};
}

MapSite project_map(SourceMap& map, const ImportRequest& request, ImportSummary& summary, Progress& progress) {
    const Extent area = part_of(whole_area(map, request, summary), request.window);
    const glm::dvec2 origin = middle_of(area);
    const glm::dvec2 rough_size = (area.max - area.min) * metres_per_degree(origin.y);
    if (std::max(rough_size.x, rough_size.y) > limits::level_side * 1.1) refuse_size(request, rough_size, origin);

    std::erase_if(map.features, [&](const MapFeature& feature) {
        const bool outside = is_building(feature)
                                 ? !holds(area, middle_of(feature.extent()))
                                 : feature.kind != FeatureKind::coast && !overlaps(area, feature.extent());
        summary.outside += outside && is_building(feature) ? 1 : 0;
        if (outside) crop_area_away(feature, metres_per_degree(origin.y), summary);
        return outside;
    });
    const gis::Transform to_metres(gis::degrees_crs(), gis::metres_around(origin), request.map);
    Ring sides{{area.min.x, origin.y}, {area.max.x, origin.y}, {origin.x, area.min.y}, {origin.x, area.max.y}};
    to_metres.apply(sides);
    Extent bounds = joined(extent_of(sides), {glm::dvec2(-25), glm::dvec2(25)});
    std::size_t done = 0;
    for (MapFeature& feature : map.features) {
        progress.report(done++, map.features.size());
        feature.for_each_ring([&](Ring& ring) {
            to_metres.apply(ring);
            // A coast may run on to the far side of the Earth, where this projection ends.
            std::erase_if(ring, [](glm::dvec2 point) { return !(glm::length(point) < limits::coordinate); });
        });
        if (is_building(feature)) bounds = joined(bounds, feature.extent());
    }
    bounds = {glm::floor(bounds.min), glm::ceil(bounds.max)};
    const glm::dvec2 size = bounds.max - bounds.min;
    if (std::max(size.x, size.y) > limits::level_side) refuse_size(request, size, origin);
    return {origin, bounds};
}

}  // namespace scorchcore
