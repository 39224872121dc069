#pragma once

#include <functional>
#include <vector>

#include "game/meshing/building_mesh.hpp"

namespace scorchcore {

struct OutskirtsLook {
    std::function<const StyleLayers&(const std::string&)> style;
    /// How much of the ground at a height is grass, on which woods grow.
    std::function<float(float)> grass_share;
    GroundLayers ground;
    std::uint8_t white_layer = 0;
    bool bare_trees = false;
};

/// What lies beyond a level's bounds, as tiles for Shading::city. Where the level is built up to its edge, blocks like
/// its own go on and thin out. Woods grow elsewhere, and hills rise round a level that has no terrain. It is only
/// drawn.
std::vector<MeshData> outskirts_meshes(const Level& level, const Terrain& terrain, const OutskirtsLook& look);

}  // namespace scorchcore
