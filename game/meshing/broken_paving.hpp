#pragma once

#include "game/geometry/mesh_data.hpp"
#include "game/geometry/polygon.hpp"
#include "game/world/terrain.hpp"

namespace scorchcore {

/// Ground that play has dug into, beside what it was.
struct Digging {
    const Terrain* undug = nullptr;
    const Terrain* dug = nullptr;
    std::vector<Extent> areas;  ///< Where craters have been made, oldest first.

    /// Metres by which the ground at a point has risen.
    float change_at(glm::vec2 point) const { return dug->height_at(point) - undug->height_at(point); }
};

/// Cuts away what lies on ground within `area` that has been dug. Only the triangles there are divided.
void break_paving(MeshData& mesh, const Digging& digging, const Extent& area);

}  // namespace scorchcore
