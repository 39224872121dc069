#pragma once

#include "game/meshing/ruin.hpp"

namespace scorchcore {

// Both are for Shading::city.

/// What stands of a section: its scarred walls, the ragged top of its stump, the floors that its neighbours have laid
/// bare, or else its heap. `whole_terrain` is the ground before any digging.
MeshData section_mesh(const Ruin& ruin, std::size_t section, const Terrain& whole_terrain);
/// The loose pieces on and round a section that has lost storeys. None of them is solid.
MeshData litter_mesh(const Ruin& ruin, std::size_t section, const Terrain& whole_terrain, const Terrain& ground);

}  // namespace scorchcore
