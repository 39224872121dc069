#pragma once

#include "game/geometry/mesh_data.hpp"
#include "game/world/terrain.hpp"

namespace scorchcore {

/// Metres. A tank wades through more than this, so the rules need not know of a pool.
inline constexpr float pool_depth = 0.9f;

/// The surface of the water in the bottom of a crater, if the ground round it holds any. Only positions are set.
void add_crater_pool(MeshData& mesh, const Terrain& ground, glm::vec2 center, float radius);

}  // namespace scorchcore
