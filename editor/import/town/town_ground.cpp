#include "editor/import/town/town_ground.hpp"

#include <algorithm>
#include <set>

#include <glm/common.hpp>

#include "editor/import/elevation/edge_distance.hpp"
#include "editor/import/features/street_traits.hpp"
#include "editor/import/town/land_under_buildings.hpp"
#include "editor/outlines/outlines.hpp"

namespace scorchcore {
namespace {

// Metres.
constexpr double finest_spacing = 4;
constexpr float quay_height = 1.5f;
constexpr float water_depth = 3.5f;
/// Rise over run: from a quay down into the water, and from it up to the hillside.
constexpr float quay_slope = 0.7f;
constexpr float bank_slope = 0.45f;
/// The most by which an elevation file is taken to have blurred a shore. Higher ground there is a real cliff.
constexpr float shore_blur = 12;
/// Water that falls by more than this within the level is a river, and follows its banks.
constexpr float level_tolerance = 4;
/// Terrain is colored by its height. palettes/town.json matches these.
constexpr glm::dvec2 flat_town_ends(-5.2, 0.4);

constexpr float far_away = 1e6f;

/// Each field holds the metres by which a sample is inside something, which are negative outside it.
class GroundShaper {
public:
    GroundShaper(const Level& level, const std::vector<MapFeature>& features, Progress& progress)
        : level_(level),
          features_(features),
          progress_(progress),
          bounds_{level.bounds.min, level.bounds.max},
          samples_(town_samples(bounds_)),
          spacing_(static_cast<float>((bounds_.max.x - bounds_.min.x) / (samples_.x - 1))) {}

    /// What of the buildings stands on land, and piers that are mapped as areas.
    HeightField inside_structures(double reach) const {
        HeightField field(samples_, -far_away);
        for (const Polygon& land : land_under_buildings(features_, bounds_, progress_)) {
            progress_.report(0);
            add(field, land, reach + spacing_ * 2);
        }
        for (const MapFeature& feature : features_) {
            if (!is_pier(feature.tags)) continue;
            progress_.report(0);
            for (const Polygon& polygon : feature.polygons) {
                for (const Polygon& valid : repaired(polygon.outline, polygon.holes))
                    add(field, valid, reach + spacing_ * 2);
            }
        }
        return field;
    }

    /// With enough round buildings and streets that the ground under them is level.
    HeightField built_up() const {
        HeightField field = inside_structures(10);
        for (const Street& street : level_.streets) {
            if (street.bridge || street.kind == StreetKind::path) continue;
            progress_.report(0);
            const auto half = static_cast<float>(street.width / 2);
            for (std::size_t i = 1; i < street.path.size(); ++i) {
                visit_edge_distances(field, bounds_, {{street.path[i - 1], street.path[i]}}, half + 10 + spacing_ * 2,
                                     [&](std::size_t at, float distance) {
                                         field.values[at] = std::max(field.values[at], half - std::abs(distance));
                                     });
            }
        }
        for (float& value : field.values) value += spacing_ * 1.45f;
        return field;
    }

    /// OpenStreetMap's coast has the sea on its right.
    HeightField sea() const {
        std::vector<Ring> coast;
        for (const MapFeature& feature : features_) {
            if (feature.kind == FeatureKind::coast)
                coast.insert(coast.end(), feature.lines.begin(), feature.lines.end());
        }
        HeightField field(samples_, -far_away);
        visit_edge_distances(field, bounds_, coast, far_away,
                             [&](std::size_t at, float left) { field.values[at] = -left; });
        return field;
    }

private:
    void add(HeightField& field, const Polygon& polygon, double reach) const {
        visit_edge_distances(field, bounds_, edges_of(polygon), reach, [&](std::size_t at, float distance) {
            field.values[at] = std::max(field.values[at], distance);
        });
    }

    const Level& level_;
    const std::vector<MapFeature>& features_;
    Progress& progress_;
    Extent bounds_;
    glm::ivec2 samples_;
    float spacing_;
};

double share_inside(const HeightField& field) {
    return static_cast<double>(std::ranges::count_if(field.values, [](float value) { return value > 0; })) /
           static_cast<double>(field.values.size());
}

/// An extract may hold too little of a coast to tell the sea from the land.
bool drowns_the_town(const HeightField& sea, const HeightField& built_up) {
    int built = 0;
    int drowned = 0;
    for (std::size_t i = 0; i < sea.values.size(); ++i) {
        built += built_up.values[i] > 0 ? 1 : 0;
        drowned += built_up.values[i] > 0 && sea.values[i] > 30 ? 1 : 0;
    }
    return drowned > built / 4;
}

/// The land beside the sea becomes a quay, and none is left under the sea's surface.
void cut_coast(HeightField& ground, const HeightField& sea, const HeightField& built_up, float surface) {
    const float quay = surface + quay_height;
    for (std::size_t i = 0; i < ground.values.size(); ++i) {
        const float offshore = std::min(sea.values[i], -built_up.values[i]);
        const float inland = std::max(-sea.values[i] - 10, 0.0f);
        float& height = ground.values[i];
        const float blur = shore_blur * (1 - glm::smoothstep(shore_blur, 3 * shore_blur, height - quay));
        const float land = std::max({std::min(height, quay + inland * bank_slope), height - blur, quay});
        height = offshore > 0 ? std::max(quay - offshore * quay_slope, surface - water_depth) : land;
    }
}

/// The samples in and near one area of water, each with the metres by which it is inside.
using Basin = std::vector<std::pair<std::size_t, float>>;

Basin basin_of(const Area& water, const HeightField& grid, const Extent& bounds) {
    constexpr float reach = 30;
    Basin basin;
    visit_edge_distances(grid, bounds, edges_of({water.outline, water.holes}), reach,
                         [&](std::size_t at, float inside) {
                             if (inside > -reach) basin.emplace_back(at, inside);
                         });
    return basin;
}

/// Elevation files read the banks into a lake, so its surface is near the lowest of what they say. Nothing for a river.
std::optional<float> level_of(const Basin& basin, const HeightField& relief, bool flows) {
    std::vector<float> heights;
    for (const auto& [at, inside] : basin) {
        if (inside > 0) heights.push_back(relief.values[at]);
    }
    std::ranges::sort(heights);
    const float fall = heights[heights.size() * 4 / 5] - heights[heights.size() / 5];
    return fall > level_tolerance * (flows ? 0.25f : 4)
               ? std::nullopt
               : std::optional(std::round(heights[heights.size() / 5] * 10) / 10);
}

/// Digs its bed, and gives a lake a rim that holds it. Ground further than that from the water stays as it is.
void cut_basin(HeightField& ground, const HeightField& relief, const Basin& basin, const HeightField& built_up,
               std::optional<float> level, float freeboard) {
    for (const auto& [at, inside] : basin) {
        const float offshore = std::min(inside, -built_up.values[at]);
        const float bank = level ? *level + freeboard : relief.values[at];
        float& height = ground.values[at];
        // A river's surface follows the ground at its outline, which must therefore stay.
        const float depth = std::min((offshore - (level ? 0 : static_cast<float>(finest_spacing) / 2)) * quay_slope,
                                     water_depth + freeboard);
        if (depth > 0) {
            height = std::min(level ? bank : height, bank - depth);
        } else if (level && height >= relief.values[at]) {
            height = std::max(
                height, std::min(bank - std::max(-inside - 6, 0.0f) * quay_slope, relief.values[at] + shore_blur));
        }
    }
}

}  // namespace

glm::ivec2 town_samples(const Extent& bounds) {
    const glm::dvec2 size = bounds.max - bounds.min;
    const double spacing = std::max(finest_spacing, std::max(size.x, size.y) / 2048);
    return glm::ivec2(glm::round(size / spacing)) + 1;
}

bool has_sea(const HeightField& relief) {
    const auto at_zero = std::ranges::count(relief.values, 0.0f);
    return at_zero > std::ssize(relief.values) / 25 && at_zero < std::ssize(relief.values);
}

void set_terrain(Level& level, const HeightField& heights, std::optional<glm::dvec2> ends, const char* palette) {
    const auto [lowest, highest] = heights.range();
    const double low = std::floor(lowest * 100.0) / 100;
    if (!ends) ends = {low, std::max(std::ceil(highest * 100.0) / 100, low + 1)};
    level.terrain = {.low = ends->x, .high = ends->y, .palette = palette};
    level.heights = to_heightmap(heights, ends->x, ends->y);
}

void shape_town_ground(Level& level, const std::vector<MapFeature>& features, std::optional<HeightField> relief,
                       ImportSummary& summary, Progress& progress) {
    const GroundShaper shaper(level, features, progress);
    HeightField sea = shaper.sea();
    const Extent bounds{level.bounds.min, level.bounds.max};
    // Water that is too narrow for the terrain's samples is a film on the ground.
    std::vector<std::pair<Area*, Basin>> basins;
    for (Area& area : level.areas) {
        if (area.kind != AreaKind::water) continue;
        progress.report(0);
        Basin basin = basin_of(area, sea, bounds);
        const auto is_offshore = [](const auto& sample) { return sample.second > 1.25 * finest_spacing; };
        if (std::ranges::any_of(basin, is_offshore)) basins.emplace_back(&area, std::move(basin));
    }
    if (!relief && share_inside(sea) == 0 && basins.empty()) return;
    const HeightField built_up = shaper.built_up();
    if (drowns_the_town(sea, built_up)) {
        summary.warnings.emplace_back("the map's coastline is too incomplete to tell sea from land, and is left out");
        std::ranges::fill(sea.values, -far_away);
    }
    if (relief && share_inside(sea) == 0 && has_sea(*relief)) {
        std::ranges::transform(relief->values, sea.values.begin(), [](float height) { return (0.5f - height) * 20; });
    }
    const auto sea_level = share_inside(sea) > 0 ? std::optional<double>(relief ? 0 : -quay_height) : std::nullopt;
    HeightField ground = relief ? *relief : HeightField(sea.size);
    if (sea_level) cut_coast(ground, sea, built_up, static_cast<float>(*sea_level));
    std::set<std::string> rivers;
    for (const MapFeature& feature : features) {
        if (feature.tags.is_any("waterway", {"river", "riverbank", "stream"}) ||
            feature.tags.is_any("water", {"river", "stream", "rapids"}))
            rivers.insert(feature.id);
    }
    const HeightField land = ground;
    for (const auto& [area, basin] : basins) {
        std::optional<float> surface =
            relief ? level_of(basin, *relief, rivers.contains(source_of(area->info))) : -quay_height;
        // Water by the sea, such as a dock, is the sea's.
        const bool tidal = surface && sea_level && *surface < *sea_level + level_tolerance;
        if (tidal) surface = static_cast<float>(*sea_level);
        cut_basin(ground, land, basin, built_up, surface, relief && !tidal ? 0.6f : quay_height);
        if (surface) area->level = to_centimetres(double{*surface});
    }
    if (sea_level) std::erase_if(level.areas, [&](const Area& area) { return area.level == *sea_level; });
    set_terrain(level, ground, relief ? std::nullopt : std::optional(flat_town_ends), relief ? "hill-town" : "town");
    level.terrain->water = sea_level;
}

}  // namespace scorchcore
