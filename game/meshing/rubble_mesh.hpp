#pragma once

#include "game/geometry/polyhedron.hpp"
#include "game/meshing/shards.hpp"
#include "game/sim/random.hpp"

namespace scorchcore {

// All of these are for Shading::city.

/// A lump of masonry about `size` metres across.
void add_lump(MeshData& mesh, glm::vec3 center, float size, Finish finish, Random& random);
/// A shard as a slab that lies askew at `center`. Its front keeps its texture.
void add_fallen_slab(MeshData& mesh, Shard front, glm::vec3 center, Finish rest, Random& random);
/// A four-sided piece of floor, about `size` metres across, that faces up from the origin.
Shard floor_fragment(float size, Finish finish, Random& random);
/// A girder or a rafter that sticks out from `foot`.
void add_beam(MeshData& mesh, glm::vec3 foot, float length, Finish finish, Random& random);
/// A mound that is low enough to drive over. `rim` is its foot, anticlockwise.
void add_mound(MeshData& mesh, std::span<const glm::vec3> rim, glm::vec3 peak, Finish finish);
/// A face of a heap as smaller facets, each a little lighter or darker. Its edges stay where they are.
void add_heap_face(MeshData& mesh, const Face& face, Finish finish);

}  // namespace scorchcore
