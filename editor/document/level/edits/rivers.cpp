#include "editor/document/level/edits/rivers.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>

#include "editor/document/level/transform.hpp"
#include "editor/outlines/outlines.hpp"
#include "game/world/building_solids.hpp"

namespace scorchcore {
namespace {

constexpr float bank_steepness = 0.8f;  ///< Rise over run.
/// Metres between the samples of a heightmap that is made here, and the most of them a side.
constexpr double new_spacing = 2.5;
constexpr double most_new_samples = 1025;

/// Makes sure of a heightmap that reaches down to `lowest`, and leaves the ground as it is.
void make_room_below(LevelDocument& document, double lowest) {
    const LevelSettings& settings = document.settings();
    // Without a terrain the ground is paved, and so is this palette's top.
    TerrainSettings terrain = settings.terrain.value_or(TerrainSettings{.high = 0, .palette = "quays"});
    if (!document.heights().empty() && lowest >= terrain.low) return;
    const glm::ivec2 size = glm::clamp(
        glm::ceil(glm::dvec2(settings.bounds.max - settings.bounds.min) / new_spacing) + 1.0, 2.0, most_new_samples);
    Heightmap heights = document.heights().empty() ? Heightmap(size.x, size.y) : document.heights();
    const double low = std::floor(std::min(lowest, terrain.low - 1));
    for (std::uint16_t& sample : heights.samples) {
        const double height = terrain.low + (terrain.high - terrain.low) * sample / 65535;
        sample = static_cast<std::uint16_t>(std::lround((height - low) / (terrain.high - low) * 65535));
    }
    terrain.low = low;
    document.set_ground(terrain, std::move(heights));
}

}  // namespace

std::vector<glm::dvec2> smooth_course(const std::vector<glm::dvec2>& points) {
    if (points.size() < 3) return points;
    std::vector<glm::dvec2> course{points.front()};
    for (std::size_t i = 1; i < points.size(); ++i) {
        const glm::dvec2 from = points[i - 1];
        const glm::dvec2 to = points[i];
        const double length = glm::distance(from, to);
        // Tangents no longer than the stretch, so that a short one between long ones makes no loop.
        const auto tangent = [&](glm::dvec2 way) { return way * (length / 3 / std::max(glm::length(way), 1e-9)); };
        const glm::dvec2 out = from + tangent(to - points[i - std::min<std::size_t>(i, 2)]);
        const glm::dvec2 in = to - tangent(points[std::min(i + 1, points.size() - 1)] - from);
        const int steps = static_cast<int>(std::clamp(length / 15, 1.0, 6.0));
        for (int step = 1; step <= steps; ++step) {
            const double t = static_cast<double>(step) / steps;
            const glm::dvec2 middle = glm::mix(out, in, t);
            course.push_back(
                glm::mix(glm::mix(glm::mix(from, out, t), middle, t), glm::mix(middle, glm::mix(in, to, t), t), t));
        }
    }
    return course;
}

void dig_bed(LevelDocument& document, const Area& water, double depth) {
    const Prism outline = prism_of(water.outline, water.holes, {});
    if (depth <= 0 || outline.walls.empty()) return;
    const WaterSurface surface(water, document.terrain());
    float lowest = HUGE_VALF;
    for (const glm::dvec2 corner : water.outline) lowest = std::min(lowest, surface.height_at(corner));
    make_room_below(document, lowest - depth);
    // The cells that the outline crosses stay as they are, or the banks that the surface follows would sink.
    const float rim = glm::length(document.terrain().spacing()) * 0.6f;
    document.sculpt(extent_of(water.outline), [&](glm::vec2 point, float height) {
        if (!covers(outline, point)) return height;
        const float offshore = glm::distance(closest_wall_point(outline, point), point) - rim;
        if (offshore <= 0) return height;
        return std::min(height, std::max(height - offshore * bank_steepness * 2,
                                         surface.height_at(point) -
                                             std::min(offshore * bank_steepness, static_cast<float>(depth))));
    });
}

std::optional<ObjectKey> add_river(LevelDocument& document, const std::vector<glm::dvec2>& points, double width,
                                   double depth) {
    const std::vector<Polygon> bands = band_along(smooth_course(points), width);
    if (bands.empty()) return std::nullopt;
    Area river{{.name = "River"}, AreaKind::water, bands.front().outline, bands.front().holes};
    const auto round = [](Ring& ring) {
        for (glm::dvec2& corner : ring) corner = to_millimetres(corner);
    };
    round(river.outline);
    std::ranges::for_each(river.holes, round);
    dig_bed(document, river, depth);
    return document.add(std::move(river));
}

}  // namespace scorchcore
