#pragma once

#include <vector>

#include "formats/level.hpp"
#include "game/geometry/polyhedron.hpp"

namespace scorchcore {

/// The metres of a building's height that are roof: 0 for a flat one, and always less than the building has.
double roof_height(const Building& building);
/// The heading of its ridge, or downhill for a skillion.
double roof_direction(const Building& building);
/// Whether the roof looks different when its direction changes.
bool has_direction(RoofShape shape);
/// The slopes and gables of a roof that rises from the height of its `eaves` to its `top`. Both drawing and collision
/// use these. Each has some area; there are none for a flat roof.
std::vector<Face> roof_faces(const Building& building, float eaves, float top);

}  // namespace scorchcore
