#pragma once

#include <span>
#include <vector>

#include <glm/vec2.hpp>

#include "formats/level.hpp"

namespace scorchcore {

struct Polygon {
    Ring outline;
    std::vector<Ring> holes;
};

/// An axis-aligned rectangle on the ground, in the precision that a level is stored in.
struct Extent {
    glm::dvec2 min;
    glm::dvec2 max;
};

inline bool overlaps(const Extent& a, const Extent& b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

/// Twice the area of the triangle that two vectors span; positive if `b` is anticlockwise from `a`.
inline double cross(glm::dvec2 a, glm::dvec2 b) {
    return a.x * b.y - a.y * b.x;
}

/// Positive for a ring that winds anticlockwise.
double signed_area(const Ring& ring);
Extent extent_of(std::span<const glm::dvec2> points);
bool is_convex(const Ring& ring);
bool contains(const Ring& ring, glm::dvec2 point);
bool contains(const Ring& outline, const std::vector<Ring>& holes, glm::dvec2 point);
/// The x of each place where the ring crosses a level line, rising. It contains what has an odd number beyond it.
std::vector<double> crossings_at(const Ring& ring, double y);
glm::dvec2 nearest_on_segment(glm::dvec2 from, glm::dvec2 to, glm::dvec2 point);
glm::dvec2 nearest_on_ring(const Ring& ring, glm::dvec2 point);

/// The outline anticlockwise and the holes clockwise, without repeated points: the solid is left of every edge.
Polygon oriented(const Ring& outline, const std::vector<Ring>& holes);

/// Corners of anticlockwise triangles, three by three. Rings may touch and cross: the
/// triangles cover what the outline winds round and no hole does.
std::vector<glm::dvec2> triangulate(const Ring& outline, const std::vector<Ring>& holes);

}  // namespace scorchcore
