#include "editor/import/map_feature.hpp"

#include <map>

#include <fmt/core.h>

#include "editor/import/streets.hpp"

namespace scorchcore {
namespace {

bool is_water(const Tags& tags) {
    return tags["natural"] == "water" || tags.is_any("waterway", {"riverbank", "dock"}) ||
           tags["landuse"] == "reservoir";
}

bool is_green(const Tags& tags) {
    return tags.is_any("leisure", {"park", "garden", "pitch", "golf_course", "dog_park"}) ||
           tags.is_any("landuse", {"grass", "forest", "meadow", "cemetery", "recreation_ground", "village_green",
                                   "allotments", "farmland", "orchard", "vineyard"}) ||
           tags.is_any("natural", {"wood", "scrub", "grassland"});
}

bool is_something_else(const Tags& tags) {
    for (const char* key : {"highway", "landuse", "natural", "leisure", "amenity", "boundary", "waterway", "place"}) {
        if (tags.says(key)) return true;
    }
    return false;
}

}  // namespace

Extent MapFeature::extent() const {
    Extent whole{glm::dvec2(HUGE_VAL), glm::dvec2(-HUGE_VAL)};
    const auto add = [&](const Ring& ring) {
        for (const glm::dvec2 point : ring) whole = {glm::min(whole.min, point), glm::max(whole.max, point)};
    };
    for (const Polygon& polygon : polygons) add(polygon.outline);
    for (const Ring& line : lines) add(line);
    return whole;
}

void MapFeature::for_each_ring(const std::function<void(Ring&)>& visit) {
    for (Polygon& polygon : polygons) {
        visit(polygon.outline);
        for (Ring& hole : polygon.holes) visit(hole);
    }
    for (Ring& line : lines) visit(line);
}

void close_into_area(MapFeature& way) {
    if (way.lines.size() != 1 || way.lines[0].size() < 2 || way.lines[0].front() != way.lines[0].back()) return;
    if (!way.tags.says("building") && (way.tags.says("highway") || way.tags["natural"] == "coastline")) return;
    way.polygons.push_back({std::move(way.lines[0])});
    way.lines.clear();
}

void settle_outer_ways(std::vector<MapFeature>& features) {
    const auto signature = [](FeatureKind kind, const Polygon& polygon) {
        const Extent extent = extent_of(polygon.outline);
        return std::tuple(kind, polygon.outline.size(), extent.min.x, extent.min.y, extent.max.x, extent.max.y);
    };
    std::map<decltype(signature({}, {})), std::vector<Ring>> holes;
    for (const MapFeature& feature : features) {
        // Parts with one outline are often stacked.
        if (!feature.id.starts_with("relation") || feature.kind == FeatureKind::part) continue;
        for (const Polygon& polygon : feature.polygons) holes[signature(feature.kind, polygon)] = polygon.holes;
    }
    const auto is_area_way = [](const MapFeature& feature) {
        return feature.id.starts_with("way") && !feature.polygons.empty();
    };
    std::erase_if(features, [&](const MapFeature& feature) {
        return feature.kind == FeatureKind::bare_relation ||
               (is_area_way(feature) && holes.contains(signature(feature.kind, feature.polygons[0])));
    });
    for (MapFeature& feature : features) {
        const auto bare =
            is_area_way(feature) ? holes.find(signature(FeatureKind::bare_relation, feature.polygons[0])) : holes.end();
        if (bare != holes.end()) feature.polygons[0].holes = bare->second;
    }
}

std::optional<FeatureKind> classify(const MapFeature& feature, LayerContent content) {
    const Tags& tags = feature.tags;
    if (feature.polygons.empty() && !feature.lines.empty()) {
        const Ring& line = feature.lines.front();
        if (line.size() == 1) {
            const bool fixture = tags["natural"] == "tree" || tags.is_any("amenity", {"bench", "fountain"}) ||
                                 tags.is_any("highway", {"street_lamp", "traffic_signals"});
            return fixture ? std::optional(FeatureKind::fixture) : std::nullopt;
        }
        if (tags["natural"] == "coastline") return FeatureKind::coast;
        if (street_width(tags)) return FeatureKind::street;
        // Exports often hold a closed way twice, as a line and as an area.
        const bool open_building = tags.says("building") && line.front() != line.back();
        return open_building ? std::optional(FeatureKind::building) : std::nullopt;
    }
    if (tags.says("building")) return FeatureKind::building;
    if (tags.says("buildingpart")) return FeatureKind::part;
    if (tags["building"].empty() &&
        (content == LayerContent::footprints || (content == LayerContent::mixed && !is_something_else(tags))))
        return FeatureKind::building;
    if (feature.polygons.empty() || tags.says("tunnel") || tags["location"] == "underground") return std::nullopt;
    if (is_water(tags)) return FeatureKind::water;
    if (is_green(tags)) return FeatureKind::green;
    const bool bare = feature.id.starts_with("relation") && !is_something_else(tags) && !tags.says("name");
    return bare ? std::optional(FeatureKind::bare_relation) : std::nullopt;
}

ObjectInfo info_from(const MapFeature& feature) {
    return {.name = std::string(feature.tags["name"]), .extra = {{"source", feature.id}}};
}

void skip_building(const MapFeature& building, std::string_view reason, ImportSummary& summary) {
    ++summary.skipped;
    summary.warnings.push_back(fmt::format("skipped {}: {}", building.id, reason));
}

}  // namespace scorchcore
