#pragma once

#include <functional>

#include "game/geometry/mesh_data.hpp"
#include "game/world/terrain.hpp"

namespace scorchcore {

/// A terrain vertex's tint for no change. The shader multiplies tints by 1.25, so that they can brighten.
inline constexpr glm::vec3 plain_tint{0.76f};

/// The land beyond a terrain: its rim eases to a plain, from which distant hills rise. `rim` is the samples round it,
/// anticlockwise and back to the start, and `vertex_at` gives the terrain's own vertex there.
MeshData apron_mesh(const Terrain& terrain, const std::vector<glm::ivec2>& rim,
                    const std::function<Vertex(glm::ivec2)>& vertex_at);

}  // namespace scorchcore
