#pragma once

#include "game/meshing/broken_paving.hpp"
#include "game/scene/tiled_mesh.hpp"

namespace scorchcore {

/// A mesh that lies on the ground, such as a street's, and that craters break.
class Paving {
public:
    /// Unless it is `breakable`, only the GPU keeps the mesh. `tile_side` is as for TiledMesh.
    Paving(MeshData data, bool breakable, float tile_side);

    /// Catches up with the digging first. Kerbs and markings are its fine triangles.
    const TiledMesh& mesh(const Digging& digging);

private:
    void upload();

    MeshData data_;
    TiledMesh mesh_;
    float tile_side_;
    std::size_t areas_seen_ = 0;
};

}  // namespace scorchcore
