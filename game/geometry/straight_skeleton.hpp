#pragma once

#include <vector>

#include <glm/vec3.hpp>

#include "game/geometry/polygon.hpp"

namespace scorchcore {

/// The part of a polygon that one edge sweeps as all edges move inwards at one speed. Its corners go anticlockwise,
/// starting with the edge's own two, and their z is how far the edge has moved when it gets there.
using SkeletonFace = std::vector<glm::dvec3>;

/// The time grows with the cube of the corners, so a polygon with more gets no skeleton.
inline constexpr std::size_t most_skeleton_corners = 160;

/// A face for each edge of an oriented polygon: a hipped roof with a pitch of 45 degrees. Empty if the polygon's rings
/// touch or cross, or it has too many corners.
std::vector<SkeletonFace> straight_skeleton(const Polygon& polygon);

}  // namespace scorchcore
