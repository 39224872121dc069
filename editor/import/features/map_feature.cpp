#include "editor/import/features/map_feature.hpp"

#include <map>

#include <fmt/core.h>
#include <glm/geometric.hpp>

#include "editor/import/features/street_traits.hpp"

namespace scorchcore {
namespace {

bool is_water(const Tags& tags) {
    return tags["natural"] == "water" || tags.is_any("waterway", {"riverbank", "dock"}) ||
           tags.is_any("landuse", {"reservoir", "basin"}) || tags["leisure"] == "swimming_pool";
}

bool is_green(const Tags& tags) {
    return tags.is_any("leisure", {"park", "garden", "pitch", "golf_course", "dog_park", "common"}) ||
           tags.is_any("landuse",
                       {"grass", "forest", "meadow", "cemetery", "recreation_ground", "village_green", "allotments",
                        "farmland", "orchard", "vineyard", "flowerbed", "greenfield", "plant_nursery"}) ||
           tags.is_any("natural", {"wood", "scrub", "grassland", "heath", "wetland"});
}

bool is_waterway(const Tags& tags) {
    return tags.is_any("waterway", {"river", "canal", "stream"});
}

bool is_something_else(const Tags& tags) {
    for (const char* key :
         {"highway", "landuse", "natural", "leisure", "amenity", "boundary", "waterway", "place", "railway"}) {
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
    const Tags& tags = way.tags;
    const bool is_way =
        (tags.says("highway") || tags.says("railway")) && !tags.says("area") && tags["railway"] != "platform";
    if (!tags.says("building") && (is_way || is_waterway(tags) || tags["natural"] == "coastline")) return;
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

std::optional<AreaKind> area_kind(const Tags& tags) {
    if (is_water(tags)) return AreaKind::water;
    if (tags["natural"] == "wood" || tags.is_any("landuse", {"forest", "orchard"})) return AreaKind::forest;
    const bool is_ground = is_pier(tags) || tags.is_any("leisure", {"pitch", "playground", "track"}) ||
                           tags.is_any("highway", {"pedestrian", "footway", "platform"}) || tags.says("areahighway") ||
                           tags["place"] == "square" || tags.is_any("amenity", {"marketplace", "parking"}) ||
                           tags["railway"] == "platform";
    const bool is_loose =
        tags.is_any("surface", {"sand", "gravel", "fine_gravel", "compacted", "clay", "dirt", "unpaved"});
    if (tags.is_any("natural", {"beach", "sand", "shingle"}) || (is_ground && is_loose) ||
        tags["leisure"] == "playground")
        return AreaKind::sand;
    if (is_green(tags) && !tags.is_any("surface", {"asphalt", "paved", "concrete", "paving_stones"}))
        return AreaKind::grass;
    return is_ground && !tags.is_any("parking", {"underground", "rooftop"}) ? std::optional(AreaKind::paving)
                                                                            : std::nullopt;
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
        if (street_width(tags)) return is_under_ground(tags) ? FeatureKind::tunnel : FeatureKind::street;
        if (is_waterway(tags) && !is_under_ground(tags) && !tags.says("intermittent")) return FeatureKind::waterway;
        // Exports often hold a closed way twice, as a line and as an area.
        const bool open_building = tags.says("building") && line.front() != line.back();
        return open_building ? std::optional(FeatureKind::building) : std::nullopt;
    }
    if (tags.says("building")) return FeatureKind::building;
    if (tags.says("buildingpart")) return FeatureKind::part;
    if (tags["building"].empty() &&
        (content == LayerContent::footprints || (content == LayerContent::mixed && !is_something_else(tags))))
        return FeatureKind::building;
    if (feature.polygons.empty() || is_under_ground(tags) || tags.says("bridge") || tags.says("indoor"))
        return std::nullopt;
    if (const std::optional<AreaKind> cover = area_kind(tags)) {
        if (cover == AreaKind::water) return FeatureKind::water;
        if (cover == AreaKind::grass || cover == AreaKind::forest) return FeatureKind::green;
        return parse_signed(tags["layer"]).value_or(0) == 0 ? std::optional(FeatureKind::bare_ground) : std::nullopt;
    }

    const bool bare = feature.id.starts_with("relation") && !is_something_else(tags) && !tags.says("name");
    return bare ? std::optional(FeatureKind::bare_relation) : std::nullopt;
}

ObjectInfo info_from(const MapFeature& feature) {
    return {.name = std::string(feature.tags["name"]), .extra = {{"source", feature.id}}};
}

const std::string& source_of(const ObjectInfo& info) {
    return *info.extra.front().second.get_if<std::string>();
}

std::string label_of(const MapFeature& feature) {
    return feature.tags["name"].empty() ? feature.id : fmt::format("{} ({})", feature.id, feature.tags["name"]);
}

void crop_area_away(const MapFeature& feature, glm::dvec2 scale, ImportSummary& summary) {
    constexpr std::size_t most_named = 8;
    if (!feature.is_area()) return;
    ++summary.outside_areas;
    const Extent extent = feature.extent();
    if (feature.kind == FeatureKind::water && glm::length((extent.max - extent.min) * scale) > large_area &&
        summary.outside_waters.size() < most_named)
        summary.outside_waters.push_back(label_of(feature));
}

void skip_building(const MapFeature& building, std::string_view reason, ImportSummary& summary) {
    ++summary.skipped;
    summary.warnings.push_back(fmt::format("skipped {}: {}", building.id, reason));
}

}  // namespace scorchcore
