#include "game/scene/greenery.hpp"

#include <stb_perlin.h>

#include "game/scene/building_mesh.hpp"
#include "game/world/angles.hpp"
#include "game/world/random.hpp"
#include "game/world/terrain_layers.hpp"

namespace scorchcore {
namespace {

constexpr int groves_a_side = 6;
constexpr int seeds_a_grove = 56;
constexpr glm::vec3 up{0, 0, 1};

/// How much of the ground at a height is grass.
float grass_share(const TerrainPalette& palette, const TerrainSettings& settings, float height) {
    const auto count = static_cast<int>(palette.layers.size());
    const auto share = static_cast<float>((height - settings.low) / std::max(settings.high - settings.low, 0.01));
    float sum = 0;
    for (int layer = 0; layer < count; ++layer) {
        if (palette.layers[layer].find("grass") != std::string::npos) sum += layer_weight(layer, count, share);
    }
    return sum;
}

struct Painter {
    MeshData& mesh;
    std::uint8_t layer;

    void face(glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 colour) const {
        // Leaves let light through, so no face is quite turned from the sky.
        const glm::vec3 normal = glm::normalize(glm::normalize(glm::cross(b - a, c - a)) + up * 0.35f);
        const auto vertex = [&](glm::vec3 at) { return city_vertex(at, {0.5f, 0.5f}, normal, colour, layer); };
        mesh.add_triangle(vertex(a), vertex(b), vertex(c));
    }

    /// A ring joined to a tip above it and, unless that is 0, to one below.
    void spindle(glm::vec3 middle, float radius, float above, float below, int sides, float turn,
                 glm::vec3 colour) const {
        const auto rim = [&](int index) {
            return middle +
                   glm::vec3(
                       heading_vector(turn + 360.0f * static_cast<float>(index) / static_cast<float>(sides)) * radius,
                       0);
        };
        for (int side = 0; side < sides; ++side) {
            face(rim(side), rim(side + 1), middle + up * above, colour);
            if (below > 0) face(rim(side + 1), rim(side), middle - up * below, colour * 0.85f);
        }
    }

    /// A crown of two rings, which is rounder.
    void crown(glm::vec3 middle, float radius, float turn, glm::vec3 colour) const {
        constexpr int sides = 5;
        const auto rim = [&](int half_step) {
            const bool upper = half_step % 2 != 0;
            const glm::vec2 way = heading_vector(turn + 180.0f * static_cast<float>(half_step) / sides);
            return middle + glm::vec3(way * (upper ? 0.8f : 1.0f), upper ? 0.55f : -0.35f) * radius;
        };
        for (int step = 0; step < 2 * sides; step += 2) {
            face(rim(step + 1), rim(step + 3), middle + up * radius, colour);
            face(rim(step), rim(step + 2), rim(step + 1), colour);
            face(rim(step + 1), rim(step + 2), rim(step + 3), colour);
            face(rim(step + 2), rim(step), middle - up * (0.75f * radius), colour * 0.85f);
        }
    }
};

}  // namespace

Greenery::Greenery(const Terrain& terrain, const TerrainSettings& settings, const AssetPaths& paths) {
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
            const glm::vec3 leaves =
                is_pine ? glm::mix(glm::vec3(0.13f, 0.33f, 0.2f), glm::vec3(0.22f, 0.43f, 0.22f), random.unit())
                        : glm::mix(glm::vec3(0.27f, 0.5f, 0.18f), glm::vec3(0.72f, 0.6f, 0.17f),
                                   std::pow(random.unit(), 4.0f));
            grove.plants.push_back({{at, height}, random.between(4.5f, 8), leaves, random.between(0, 360), is_pine});
            grove.bounds.add({glm::vec3(at, height) - 4.0f, glm::vec3(at, height) + glm::vec3(4, 4, 9)});
        }
    }
}

void Greenery::add_plant(MeshData& mesh, const Plant& plant, std::uint8_t layer, bool near) {
    const Painter painter{mesh, layer};
    const float height = plant.height;
    const auto at = [&](float share) { return plant.foot + up * (height * share); };
    if (!near && plant.is_pine)
        return painter.spindle(at(0.05f), height * 0.34f, height, 0, 4, plant.turn, plant.colour);
    if (!near)
        return painter.spindle(at(0.5f), height * 0.42f, height * 0.38f, height * 0.5f, 4, plant.turn, plant.colour);
    painter.spindle(at(-0.1f), height * 0.07f, height * 0.8f, 0, 3, plant.turn, {0.36f, 0.26f, 0.18f});
    if (!plant.is_pine) return painter.crown(at(0.55f), height * 0.33f, plant.turn, plant.colour);
    painter.spindle(at(0.18f), height * 0.3f, height * 0.65f, height * 0.04f, 5, plant.turn, plant.colour);
    painter.spindle(at(0.55f), height * 0.2f, height * 0.55f, 0, 5, plant.turn + 36, plant.colour * 1.12f);
}

Bounds Greenery::flatten(glm::vec2 centre, float radius) {
    Bounds cleared;
    for (Grove& grove : groves_) {
        const auto falls = [&](const Plant& plant) {
            if (glm::distance(glm::vec2(plant.foot), centre) > radius) return false;
            cleared.add({plant.foot - plant.height * 0.4f, plant.foot + glm::vec3(0.4f, 0.4f, 1.2f) * plant.height});
            return true;
        };
        if (std::erase_if(grove.plants, falls) == 0) continue;
        for (std::optional<Mesh>& mesh : grove.meshes) mesh.reset();
    }
    return cleared;
}

void Greenery::collect(const Frustum& frustum, glm::vec3 eye, float detail_range, SceneAssets& assets,
                       std::vector<DrawItem>& items) {
    const bool stale = std::exchange(generation_, assets.generation()) != assets.generation();
    for (Grove& grove : groves_) {
        for (std::optional<Mesh>& mesh : grove.meshes) {
            if (stale) mesh.reset();
        }
        if (grove.plants.empty() || !frustum.may_see(grove.bounds)) continue;
        const bool near = grove.bounds.distance_to(eye) < detail_range;
        std::optional<Mesh>& mesh = grove.meshes[near ? 1 : 0];
        if (!mesh) {
            MeshData data;
            for (const Plant& plant : grove.plants) add_plant(data, plant, assets.white_layer(), near);
            mesh.emplace(data);
        }
        items.push_back({&*mesh, &assets.city_material(), 0, mesh->index_count(), mesh->bounds()});
    }
}

}  // namespace scorchcore
