#pragma once

#include <span>

#include "game/scene/building_mesh.hpp"

namespace scorchcore {

/// Metres of pavement beyond each side of a street's width.
inline constexpr float pavement_width = 3;

/// Pavement, kerb, asphalt and markings are coats of paint on the ground, each over the last. So wherever streets
/// meet, at any angle, one's asphalt covers the other's kerb. Markings stop short of the `neighbours`, at a crossing.
void add_street(MeshData& mesh, const Street& street, std::span<const Street* const> neighbours, GroundLayers layers,
                const Terrain& terrain, Detail detail);

}  // namespace scorchcore
