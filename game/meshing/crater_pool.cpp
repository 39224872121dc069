#include "game/meshing/crater_pool.hpp"

#include <array>

#include "game/geometry/angles.hpp"

namespace scorchcore {

void add_crater_pool(MeshData& mesh, const Terrain& ground, glm::vec2 center, float radius) {
    constexpr int spokes = 16;
    constexpr int steps = 12;
    /// Metres by which the shore must be above the water, so that the surface's edge is in the ground.
    constexpr float freeboard = 0.4f;
    const auto point_on = [&](int spoke, int step) {
        return center +
               heading_vector(static_cast<float>(spoke) * 360 / spokes) * (radius * static_cast<float>(step) / steps);
    };
    const float level = ground.height_at(center) + pool_depth;
    std::array<Vertex, spokes> shore;
    for (int spoke = 0; spoke < spokes; ++spoke) {
        int step = 1;
        for (; ground.height_at(point_on(spoke, step)) < level + freeboard; ++step) {
            // It would run away downhill, or into a deeper crater.
            if (step == steps || ground.height_at(point_on(spoke, step)) < level - 1.3f * pool_depth) return;
        }
        shore.at(spoke).position = {point_on(spoke, step), level};
    }
    for (int spoke = 0; spoke < spokes; ++spoke)
        mesh.add_triangle({{center, level}}, shore.at(spoke), shore.at((spoke + 1) % spokes));
}

}  // namespace scorchcore
