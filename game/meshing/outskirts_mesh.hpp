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

    bool bare_trees = false;
};

struct OutskirtsTile {
    MeshData built;  ///< Blocks and hills, for Shading::city.
    MeshData plants;
};

/// What lies beyond a level's bounds. Where the level is built up to its edge, blocks like
/// its own go on and thin out. Woods grow elsewhere, and hills rise round a level that has no terrain. It is only
/// drawn.
std::vector<OutskirtsTile> outskirts_meshes(const Level& level, const Terrain& terrain, const OutskirtsLook& look);

}  // namespace scorchcore
