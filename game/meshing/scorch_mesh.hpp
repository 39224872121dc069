#pragma once

#include "game/geometry/mesh_data.hpp"
#include "game/world/world.hpp"

namespace scorchcore {

inline constexpr const char* scorch_texture = "textures/ruins/scorch.png";

/// A ball within which a blast has blackened every surface.
struct Scorch {
    glm::vec3 center{0};
    float radius = 0;
    bool marks_ground = true;

    Box bounds() const { return {center - radius, center + radius}; }
};

/// The decals of a scorch on the walls, roofs, bridges and ground that a world has now, for DrawList::decals.
MeshData scorch_mesh(const World& world, const Scorch& scorch);

}  // namespace scorchcore
