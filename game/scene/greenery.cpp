#include "game/scene/greenery.hpp"

#include <stb_perlin.h>

#include "game/geometry/angles.hpp"
#include "game/geometry/shapes.hpp"
#include "game/meshing/building_mesh.hpp"
#include "game/sim/random.hpp"
#include "game/world/terrain_layers.hpp"

namespace scorchcore {
namespace {

constexpr int groves_a_side = 6;
constexpr int seeds_a_grove = 56;

}  // namespace

float grass_share(const TerrainPalette& palette, const TerrainSettings& settings, float height) {
    const auto count = static_cast<int>(palette.layers.size());
    const auto share = static_cast<float>((height - settings.low) / std::max(settings.high - settings.low, 0.01));
    float sum = 0;
    for (int layer = 0; layer < count; ++layer) {
        if (palette.layers[layer].find("grass") != std::string::npos) sum += layer_weight(layer, count, share);
    }
    return sum;
}

DrawItem plants_item(const Mesh& mesh, bool casts_shadow) {
    static const Material plain;
    return {&mesh, &plain, 0, mesh.index_count(), mesh.bounds(), {.tint = {2, 2, 2, 1}}, casts_shadow};
}

Greenery::Greenery(const Terrain& terrain, const TerrainSettings& settings, const AssetPaths& paths, bool bare)
    : bare_(bare) {
    const TerrainPalette palette = load_palette(paths, settings.palette);
    const glm::vec2 size =
        glm::vec2(terrain.columns() - 1, terrain.rows() - 1) * terrain.spacing() / float{groves_a_side};
    const float woods = terrain.sample(terrain.columns() / 2, terrain.rows() / 2);
    Random random;
    for (int index = 0; index < groves_a_side * groves_a_side; ++index) {
        const glm::ivec2 cell(index % groves_a_side, index / groves_a_side);
        Grove& grove = groves_.emplace_back();
        for (int seed = 0; seed < seeds_a_grove; ++seed) {
            const glm::vec2 at = terrain.origin() + (glm::vec2(cell) + glm::vec2{random.unit(), random.unit()}) * size;
            const float height = terrain.height_at(at);
            const float grass = grass_share(palette, settings, height);
            const float wooded = glm::smoothstep(0.02f, 0.3f, stb_perlin_noise3(at.x / 60, at.y / 60, woods, 0, 0, 0));
            const bool dry = !settings.water || height > *settings.water + 1;
            if (!random.chance(std::sqrt(grass) * (0.05f + wooded)) || !dry || terrain.normal_at(at).z < 0.78f)
                continue;
            const bool is_pine = random.chance(1.25f - 0.85f * grass);
            grove.plants.push_back(random_plant({at, height}, {4.5f, 8}, is_pine, random));

            grove.bounds.add({glm::vec3(at, height) - 4.0f, glm::vec3(at, height) + glm::vec3(4, 4, 9)});
        }
    }
}

Box Greenery::flatten(glm::vec2 center, float radius) {
    Box cleared;
    for (Grove& grove : groves_) {
        const auto falls = [&](const Plant& plant) {
            if (glm::distance(glm::vec2(plant.foot), center) > radius) return false;
            cleared.add({plant.foot - plant.height * 0.4f, plant.foot + glm::vec3(0.4f, 0.4f, 1.2f) * plant.height});
            return true;
        };
        if (std::erase_if(grove.plants, falls) == 0) continue;
        for (std::optional<Mesh>& mesh : grove.meshes) mesh.reset();
    }
    return cleared;
}

void Greenery::collect(const Frustum& frustum, glm::vec3 eye, float detail_range, std::vector<DrawItem>& items) {
    for (Grove& grove : groves_) {
        if (grove.plants.empty() || !frustum.may_see(grove.bounds)) continue;
        const bool near = grove.bounds.distance_to(eye) < detail_range;
        std::optional<Mesh>& mesh = grove.meshes[near ? 1 : 0];
        if (!mesh) {
            MeshData data;
            for (const Plant& plant : grove.plants) add_plant(data, plant, 0, near, bare_);
            mesh.emplace(data);
        }
        items.push_back(plants_item(*mesh, true));
    }
}

}  // namespace scorchcore
