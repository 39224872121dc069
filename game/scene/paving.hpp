#pragma once

#include "game/engine/mesh.hpp"
#include "game/meshing/broken_paving.hpp"

namespace scorchcore {

/// A mesh that lies on the ground, such as a street's, and that craters break.
class Paving {
public:
    /// Unless it is `breakable`, only the GPU keeps the mesh.
    Paving(MeshData data, bool breakable);

    /// Catches up with the digging first.
    const Mesh& mesh(const Digging& digging);

private:
    MeshData data_;
    Mesh mesh_;
    std::size_t areas_seen_ = 0;
};

}  // namespace scorchcore
