#include "editor/document/level/edits/brush.hpp"

#include <algorithm>

#include <glm/geometric.hpp>

namespace scorchcore {

void ensure_heightmap(LevelDocument& document) {
    if (!document.heights().empty()) return;
    // A fifth of the range is a whole sample, so the ground stays exactly where it is.
    TerrainSettings terrain = document.settings().terrain.value_or(TerrainSettings());
    terrain.high = terrain.low + 60;
    terrain.low -= 15;
    document.set_ground(terrain, Heightmap(257, 257, 65535 / 5));
}

void apply_brush(LevelDocument& document, const Brush& brush, glm::vec3 start, glm::vec3 at, float seconds) {
    const Terrain& terrain = document.terrain();
    const glm::dvec2 to = at;
    const glm::dvec2 from = brush.kind == BrushKind::ramp ? glm::dvec2(start) : to;
    const double radius = brush.radius;
    document.sculpt({glm::min(from, to) - radius, glm::max(from, to) + radius}, [&](glm::vec2 point, float height) {
        const glm::dvec2 nearest = nearest_on_segment(from, to, point);
        const auto out = static_cast<float>(glm::distance(nearest, glm::dvec2(point)) / radius);
        const float soft = 1 - glm::smoothstep(0.0f, 1.0f, out);
        const float plateau = 1 - glm::smoothstep(0.55f, 1.0f, out);
        const float dose = brush.strength * seconds;
        switch (brush.kind) {
            case BrushKind::raise:
                return height + soft * dose * brush.radius * 0.8f;
            case BrushKind::lower:
                return height - soft * dose * brush.radius * 0.8f;
            case BrushKind::smooth: {
                const glm::vec2 step = terrain.spacing();
                const float around =
                    terrain.height_at(point + glm::vec2(step.x, 0)) + terrain.height_at(point - glm::vec2(step.x, 0)) +
                    terrain.height_at(point + glm::vec2(0, step.y)) + terrain.height_at(point - glm::vec2(0, step.y));
                return glm::mix(height, around / 4, std::min(dose * 60, 0.8f) * plateau);
            }
            case BrushKind::flatten:
                return glm::mix(height, start.z, std::min(dose * 20, 1.0f) * plateau);
            case BrushKind::ramp:
                break;
        }
        const double along = from == to ? 0 : glm::distance(from, nearest) / glm::distance(from, to);
        return glm::mix(height, glm::mix(start.z, at.z, static_cast<float>(along)), plateau);
    });
}

}  // namespace scorchcore
