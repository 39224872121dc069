#pragma once

#include <vector>

#include "game/meshing/building_mesh.hpp"
#include "game/meshing/street_network.hpp"

namespace scorchcore {

/// Metres of pavement beyond each side of a street's width.
inline constexpr float pavement_width = 3;
/// Metres from the middle of a track to that of a rail, and from there to the rail's side.
inline constexpr float half_gauge = 0.75f;
inline constexpr float half_rail = 0.07f;

/// How far to the left of the center line each of a railway's tracks lies. A wide one has several.
std::vector<float> track_offsets(float half_width);
/// What covers the width of a street of that kind.
Coat bed_of(StreetKind kind, GroundLayers layers);
Coat rail_coat(StreetKind kind, GroundLayers layers);

/// Pavement, kerb, asphalt and markings are coats of paint on the ground, each over the last. So wherever streets
/// meet, at any angle, one's asphalt covers the other's kerb. Markings stop short of the network's other streets, at a
/// crossing. A bridge adds nothing here.
void add_street(MeshData& mesh, const Street& street, StreetNetwork& network, GroundLayers layers, Detail detail);

/// Whether a vertex of add_street() belongs to a kerb or a marking, which are too thin to see from afar.
inline bool is_fine_coat(const Vertex& vertex) {
    return vertex.glow.r != 0;
}

}  // namespace scorchcore
