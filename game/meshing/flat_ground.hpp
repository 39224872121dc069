#pragma once

#include "game/meshing/building_mesh.hpp"

namespace scorchcore {

/// The ground of a level without terrain: paved within its bounds, and a patchwork of fields from there to the horizon.
MeshData flat_ground(const LevelBounds& bounds, GroundLayers layers);

}  // namespace scorchcore
