#pragma once

// Cutting convex, anticlockwise outlines: blocks and lots. What is cut away to nothing comes back empty.

#include "game/geometry/polygon.hpp"

namespace scorchcore {

/// The part that lies at least `margin` to the left of the line through `from` and `to`.
Ring left_part(const Ring& ring, glm::dvec2 from, glm::dvec2 to, double margin = 0);
Ring inset(const Ring& ring, double margin);
/// Cuts each corner off, `size` along its edges.
Ring chamfered(const Ring& ring, double size);
glm::dvec2 center_of(const Ring& ring);
/// The radius of the largest circle round the center that fits; 0 if the ring is empty.
double room_in(const Ring& ring);
/// Two parts, `gap` apart, cut across the longest edge at `share` of its length.
std::pair<Ring, Ring> split(const Ring& ring, double share, double gap);
Ring regular_ring(glm::dvec2 center, double radius, int corners, double turn);

}  // namespace scorchcore
