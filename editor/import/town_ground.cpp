#include "editor/import/town_ground.hpp"

#include <algorithm>

#include <glm/common.hpp>

#include "editor/import/edge_distance.hpp"

namespace scorchcore {
namespace {

// Metres.
constexpr double finest_spacing = 4;
constexpr float quay_height = 1.5f;
constexpr float water_depth = 3.5f;
/// Rise over run: from a quay down into the water, and from it up to the hillside.
constexpr float quay_slope = 0.7f;
constexpr float bank_slope = 0.45f;
/// A lake further than this above the level's one water surface stays dry.
constexpr float lake_tolerance = 6;
/// Terrain is coloured by its height, so in a flat town the lawns are raised. palettes/town.json matches these.
constexpr glm::dvec2 flat_town_ends(-5.2, 0.4);
constexpr float far_away = 1e6f;
/// Less water or grass than this share of a town is not worth a terrain.
constexpr double least_share = 0.01;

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

    HeightField inside(FeatureKind kind, double reach) const {
        HeightField field(samples_, -far_away);
        for (const MapFeature& feature : features_) {
            if (feature.kind != kind) continue;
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
        HeightField field = inside(FeatureKind::building, 10);
        for (const Street& street : level_.streets) {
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

/// Elevation files read the banks into a river, so its surface is near the lowest of what they say.
float lake_surface(const HeightField& lakes, const HeightField& relief) {
    std::vector<float> heights;
    for (std::size_t i = 0; i < lakes.values.size(); ++i) {
        if (lakes.values[i] > 0) heights.push_back(relief.values[i]);
    }
    const auto low = heights.begin() + std::ssize(heights) / 5;
    std::ranges::nth_element(heights, low);
    return std::round(*low);
}

void cut_shores(HeightField& ground, const HeightField& wet, const HeightField& built_up, float surface) {
    const float quay = surface + quay_height;
    for (std::size_t i = 0; i < ground.values.size(); ++i) {
        const float offshore = std::min(wet.values[i], -built_up.values[i]);
        const float inland = std::max(-wet.values[i] - 10, 0.0f);
        float& height = ground.values[i];
        height = offshore > 0 ? std::max(quay - offshore * quay_slope, surface - water_depth)
                              : std::clamp(height, quay, quay + inland * bank_slope);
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
    HeightField wet = shaper.sea();
    const HeightField lakes = shaper.inside(FeatureKind::water, relief ? 60 : 0);
    const HeightField lawns = relief ? HeightField() : shaper.inside(FeatureKind::green, 0);
    if (!relief && share_inside(wet) + share_inside(lakes) + share_inside(lawns) < least_share) return;

    const HeightField built_up = shaper.built_up();
    if (drowns_the_town(wet, built_up)) {
        summary.warnings.emplace_back("the map's coastline is too incomplete to tell sea from land, and is left out");
        std::ranges::fill(wet.values, -far_away);
    }
    if (relief && share_inside(wet) == 0 && has_sea(*relief)) {
        std::ranges::transform(relief->values, wet.values.begin(), [](float height) { return (0.5f - height) * 20; });
    }
    std::optional<float> surface;
    if (share_inside(wet) > 0 || share_inside(lakes) > (relief ? least_share : 0))
        surface = !relief ? -quay_height : share_inside(wet) > 0 ? 0 : lake_surface(lakes, *relief);

    HeightField ground = relief ? *relief : HeightField(wet.size);
    if (surface) {
        for (std::size_t i = 0; i < wet.values.size(); ++i) {
            // Without a step where a river climbs out of the water.
            const float above = std::max(ground.values[i] - *surface - lake_tolerance, 0.0f);
            wet.values[i] = std::max(wet.values[i], std::min(lakes.values[i], 10.0f) - above * 5);
        }
        cut_shores(ground, wet, built_up, *surface);
    }
    for (std::size_t i = 0; i < lawns.values.size(); ++i) {
        const float inside = std::min({lawns.values[i] + 2, -built_up.values[i], -wet.values[i]});
        ground.values[i] += static_cast<float>(flat_town_ends.y) * std::clamp(inside / 3, 0.0f, 1.0f);
    }
    set_terrain(level, ground, relief ? std::nullopt : std::optional(flat_town_ends), relief ? "hill-town" : "town");
    level.terrain->water = surface;
}

}  // namespace scorchcore
