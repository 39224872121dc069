#pragma once

#include "game/geometry/mesh_data.hpp"

namespace scorchcore {

/// Triangles in clip space, to be blended over the finished picture: the plain ones, and then the textured.
struct Overlay {
    MeshData plain;
    MeshData textured;
    unsigned texture = 0;  ///< Only its alpha counts.
};

}  // namespace scorchcore
