#include "game/meshing/flat_ground.hpp"

#include <algorithm>

#include "game/meshing/facade.hpp"
#include "game/sim/random.hpp"

namespace scorchcore {
namespace {

constexpr float ground_repeat = surface_repeat * 4;

/// Where the tiles meet along one axis. One huge quad would lose the precision of its depth and texture coordinates.
std::vector<float> tile_edges(float low, float high, Random& random) {
    std::vector<float> edges;
    for (int step = 0; step <= 4; ++step) edges.push_back(glm::mix(low, high, static_cast<float>(step) / 4));
    for (const float beyond :
         {70.0f, 170.0f, 290.0f, 430.0f, 600.0f, 820.0f, 1100.0f, 1500.0f, 2200.0f, 4000.0f, 16000.0f}) {
        edges.push_back(low - beyond * random.between(0.9f, 1.1f));
        edges.push_back(high + beyond * random.between(0.9f, 1.1f));
    }
    std::ranges::sort(edges);
    return edges;
}

}  // namespace

MeshData flat_ground(const LevelBounds& bounds, GroundLayers layers) {
    constexpr glm::vec3 crops[] = {
        {0.9f, 0.92f, 1}, {1.05f, 1, 1}, {1.3f, 1.08f, 1.15f}, {0.8f, 0.85f, 0.95f}, {1.15f, 0.95f, 1.1f}};
    const glm::vec2 low = bounds.min;
    const glm::vec2 high = bounds.max;
    Random random;
    const std::vector<float> xs = tile_edges(low.x, high.x, random);
    const std::vector<float> ys = tile_edges(low.y, high.y, random);
    MeshData mesh;
    for (std::size_t y = 1; y < ys.size(); ++y) {
        for (std::size_t x = 1; x < xs.size(); ++x) {
            const glm::vec2 middle((xs[x - 1] + xs[x]) / 2, (ys[y - 1] + ys[y]) / 2);
            const bool paved = middle == glm::clamp(middle, low, high);
            const glm::vec3 paint = paved ? glm::vec3(1) : crops[random.below(std::size(crops))];
            const auto vertex = [&](std::size_t column, std::size_t row) {
                const glm::vec2 at(xs[column], ys[row]);
                return city_vertex({at, 0}, (at - low) / ground_repeat, {0, 0, 1}, paint,
                                   paved ? layers.plain : layers.grass);
            };
            mesh.add_quad(vertex(x - 1, y - 1), vertex(x, y - 1), vertex(x, y), vertex(x - 1, y));
        }
    }
    return mesh;
}

}  // namespace scorchcore
