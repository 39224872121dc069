#pragma once

#include "game/meshing/plant_mesh.hpp"
#include "game/scene/scene_assets.hpp"
#include "game/world/terrain.hpp"

namespace scorchcore {

/// How much of the ground at a height is grass.
float grass_share(const TerrainPalette& palette, const TerrainSettings& settings, float height);

/// Draws a mesh that add_plant() has made.
DrawItem plants_item(const Mesh& mesh, bool casts_shadow);

/// Young trees and bushes on the grass of generated terrain. They stop nothing: blasts and tanks flatten them.
class Greenery {
public:
    /// The same ground always grows the same plants.
    Greenery(const Terrain& terrain, const TerrainSettings& settings, const AssetPaths& paths, bool bare);

    /// Removes the plants within a circle, and gives the space that they took.
    Box flatten(glm::vec2 center, float radius);
    /// Plants within `detail_range` metres of the `eye` have rounder crowns.
    void collect(const Frustum& frustum, glm::vec3 eye, float detail_range, std::vector<DrawItem>& items);

private:
    /// Plants that are one mesh.
    struct Grove {
        std::vector<Plant> plants;
        Box bounds;
        std::optional<Mesh> meshes[2];  ///< Far, then near.
    };

    std::vector<Grove> groves_;
    bool bare_;
};

}  // namespace scorchcore
