#include "editor/import/place_import.hpp"

#include <algorithm>
#include <set>
#include <unordered_set>

#include <fmt/ranges.h>

#include "editor/import/elevation/relief.hpp"
#include "editor/import/town/areas.hpp"
#include "editor/import/town/bridges.hpp"
#include "editor/import/town/buildings.hpp"
#include "editor/import/town/spawn_places.hpp"
#include "editor/import/town/street_life.hpp"
#include "editor/import/town/streets.hpp"
#include "editor/import/town/town_ground.hpp"
#include "editor/import/town/wet_paths.hpp"
#include "formats/error.hpp"
#include "formats/hash.hpp"
#include "formats/limits.hpp"
#include "game/world/terrain.hpp"

namespace scorchcore {
namespace {

/// Metres between the highest roof or peak and the level's top.
constexpr double headroom = 150;

void set_bounds(Level& level, const Extent& area) {
    level.bounds = {{area.min, 0}, {area.max, headroom}};
}

void fit_height(Level& level, const std::filesystem::path& file) {
    const Terrain terrain(level);
    float top = terrain.highest();
    for (const Building& building : level.buildings) top = std::max(top, building_span(building, terrain).top);
    level.bounds.min.z = std::floor(terrain.lowest());
    level.bounds.max.z = std::ceil(top + headroom);
    if (level.bounds.max.z - level.bounds.min.z > limits::level_side) {
        throw Error(file, fmt::format("its heights run from {} to {} m, which is more than a level holds",
                                      level.bounds.min.z, std::ceil(top)));
    }
}

void import_terrain(ImportedPlace& place, const ImportRequest& request, gis::Session& gdal, Progress& progress) {
    progress.begin_stage("Reading the elevation", 0.7);
    ImportSummary& summary = place.summary;
    ElevationFile file(request, nullptr, gdal, summary);
    Relief relief = whole_relief(file, request, limits::heightmap_side, progress);
    const bool sea = file.crs() && has_sea(relief.heights);
    const double longest = std::max(relief.size.x, relief.size.y);
    if (longest < 10) {
        throw Error(request.elevation, fmt::format("it is only {:.2g} m across: if its cells are degrees, give "
                                                   "--elevation-crs EPSG:4326",
                                                   longest));
    }
    if (longest > limits::level_side) {
        summary.scale = limits::level_side / longest;
        summary.warnings.push_back(fmt::format(
            "the terrain is {:.1f} by {:.1f} km, past a level's limit of {} km a side, so it is scaled down "
            "to {:.1f}%, heights too; crop it to keep its true size",
            relief.size.x / 1000, relief.size.y / 1000, limits::level_side / 1000, summary.scale * 100));
        for (float& height : relief.heights.values) height *= static_cast<float>(summary.scale);
        if (relief.ends) *relief.ends *= summary.scale;
    }
    const glm::dvec2 half = glm::max(to_centimetres(relief.size * summary.scale / 2.0), 1.0);
    set_bounds(place.level, {-half, half});
    const float highest = relief.heights.range().second;
    set_terrain(place.level, relief.heights, relief.ends,
                file.crs() && highest / summary.scale > 1800 ? "mountains" : "hills");
    // The file's sea is its surface, so the water must stand a little higher to be seen.
    if (sea) place.level.terrain->water = to_centimetres(std::clamp(longest * summary.scale / 10'000, 0.3, 1.5));
    place.level.credit = file.credit();
    fit_height(place.level, request.elevation);
}

/// Names the long ones.
void count_tunnels(const std::vector<MapFeature>& features, ImportSummary& summary) {
    constexpr double long_tunnel = 300;
    constexpr std::size_t most_named = 8;
    std::set<std::string> names;
    for (const MapFeature& feature : features) {
        if (feature.kind != FeatureKind::tunnel) continue;
        ++summary.tunnels;
        const Extent extent = feature.extent();
        if (glm::distance(extent.min, extent.max) > long_tunnel && names.size() < most_named)
            names.insert(feature.tags.says("name") ? std::string(feature.tags["name"]) : feature.id);
    }
    if (!names.empty())
        summary.warnings.push_back(fmt::format("tunnels are left out, among them {}", fmt::join(names, ", ")));
}

void import_town(ImportedPlace& place, const ImportRequest& request, gis::Session& gdal, Progress& progress) {
    Level& level = place.level;
    ImportSummary& summary = place.summary;
    progress.begin_stage("Reading the map", 0.4);
    SourceMap map = read_map(request, gdal, summary, progress);
    progress.begin_stage("Projecting", 0.45);
    const MapSite site = project_map(map, request, summary, progress);
    set_bounds(level, site.bounds);
    level.credit = map.credit;
    level.extra.emplace_back("origin",
                             Json::Object{{"longitude", std::round(longitude_near(site.origin.x, 0) * 1e7) / 1e7},
                                          {"latitude", std::round(site.origin.y * 1e7) / 1e7}});
    level.streets = make_streets(map.features, site.bounds);
    count_tunnels(map.features, summary);
    level.areas = make_areas(map.features, site.bounds, summary, progress);
    if (!summary.outside_waters.empty()) {
        summary.warnings.push_back(
            fmt::format("water outside the level is left out, among it {}", fmt::join(summary.outside_waters, ", ")));
    }

    std::optional<HeightField> relief;
    if (!request.elevation.empty()) {
        progress.begin_stage("Reading the elevation", 0.55);
        ElevationFile file(request, map.crs, gdal, summary);
        relief = relief_under(file, site, town_samples(site.bounds), request, summary, progress);
        level.credit += ". " + file.credit();
    }
    progress.begin_stage("Shaping the ground", 0.65);
    shape_town_ground(level, map.features, std::move(relief), summary, progress);
    bridge_wet_paths(level, progress);
    raise_bridges(level, map.features, progress);
    straighten_streets(level.streets);
    progress.begin_stage("Raising buildings", 0.8);
    level.buildings = make_buildings(map.features, level, site.origin.y, request, summary, progress);
    if (level.buildings.empty() && level.streets.empty()) {
        throw Error(request.map, summary.skipped > 0 ? "none of its buildings can be used: " + summary.warnings.back()
                                                     : "it has no buildings or streets in the area that is kept");
    }
    if (level.object_count() > limits::level_objects - 100) {
        throw Error(request.map,
                    fmt::format("its {} buildings and streets are above a level's limit of {} objects: crop it",
                                level.object_count(), limits::level_objects));
    }
    fit_height(level, request.elevation);
    progress.begin_stage("Planting trees", 0.85);
    if (request.props) add_street_life(level, map.features, request.seed, progress);
    level.props.resize(std::min(level.props.size(), limits::level_objects - 100 - level.buildings.size() -
                                                        level.streets.size() - level.areas.size()));
}

/// Ids follow from the source's, so that importing a newer extract changes only the lines of what has changed.
template <typename Kind>
void give_ids(std::vector<Kind>& objects, std::string_view kind, std::unordered_set<std::string>& taken) {
    std::size_t index = 0;
    for (Kind& object : objects) {
        const std::string source = object.info.extra.empty() ? "" : json_line(object.info.extra);
        const std::string key = fmt::format("{} {} {}", kind, source, source.empty() ? index : 0);
        object.info.id = object_id(content_hash(key));
        ++index;
        while (!taken.insert(object.info.id).second)
            object.info.id = object_id(content_hash(object.info.id + std::to_string(index)));
    }
}

}  // namespace

ImportedPlace import_place(const ImportRequest& request, Progress& progress) {
    gis::Session gdal;
    ImportedPlace place;
    (request.map.empty() ? import_terrain : import_town)(place, request, gdal, progress);
    place.level.name = request.name;
    place.level.sky.time = 15.5;
    place.level.sky.fog = 0.15;
    if (!request.credit.empty()) place.level.credit = request.credit;
    progress.begin_stage("Placing the player and enemies");
    std::unordered_set<std::string> ids;
    give_ids(place.level.buildings, "building", ids);
    give_ids(place.level.streets, "street", ids);
    give_ids(place.level.props, "prop", ids);
    add_spawns(place.level, request.seed, progress);
    give_ids(place.level.spawns, "spawn", ids);
    give_ids(place.level.areas, "area", ids);
    place.level.destruction = true;
    return place;
}

std::string summary_text(const ImportedPlace& place) {
    const ImportSummary& summary = place.summary;
    const glm::dvec3 size = place.level.bounds.max - place.level.bounds.min;
    std::string text = fmt::format("{:.0f} by {:.0f} m", size.x, size.y);
    if (!place.level.heights.empty()) {
        const Terrain terrain(place.level);
        text += fmt::format(", with ground from {:.0f} to {:.0f} m; {} voids filled", terrain.lowest(),
                            terrain.highest(), summary.voids);
    }
    if (!place.level.buildings.empty() || !place.level.streets.empty()) {
        text += fmt::format(
            "\n{} buildings covering {:.0f} m², with {} parts; {} repaired, {} skipped, {} cropped away\n"
            "{} heights and {} roofs guessed; {} heights could not be understood\n"
            "{} streets, paths and railways, {} of them on bridges; {} tunnels left out\n"
            "{} areas; {} too small to keep, {} cropped away; {} props",
            summary.buildings, summary.footprint_m2, summary.parts, summary.repaired, summary.skipped, summary.outside,
            summary.guessed_heights, summary.guessed_roofs, summary.unreadable_heights, place.level.streets.size(),
            std::ranges::count_if(place.level.streets, &Street::bridge), summary.tunnels, place.level.areas.size(),
            summary.small_areas, summary.outside_areas, place.level.props.size());
    }
    return text + "\n" + place.level.credit;
}

}  // namespace scorchcore
