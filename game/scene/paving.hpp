#pragma once

#include "game/engine/mesh.hpp"
#include "game/world/polygon.hpp"
#include "game/world/terrain.hpp"

namespace scorchcore {

/// Ground that play has dug into, beside what it was.
struct Digging {
    const Terrain* undug = nullptr;
    const Terrain* dug = nullptr;
    std::vector<Extent> areas;  ///< Oldest first.

    /// Metres by which the ground at a point has risen.
    float change_at(glm::vec2 point) const { return dug->height_at(point) - undug->height_at(point); }
};

/// Removes what lies on ground within `area` that has been dug. Only the triangles there are divided.
void break_paving(MeshData& mesh, const Digging& digging, const Extent& area);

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
