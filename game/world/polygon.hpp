#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include <glm/vec2.hpp>

#include "formats/level.hpp"

namespace scorchcore {

struct Polygon {
    Ring outline;
    std::vector<Ring> holes;
};

struct Extent {
    glm::dvec2 min;
    glm::dvec2 max;
};

/// Positive for a ring that winds anticlockwise.
double signed_area(const Ring& ring);
Extent extent_of(std::span<const glm::dvec2> points);
bool is_convex(const Ring& ring);
bool contains(const Ring& ring, glm::dvec2 point);
bool contains(const Ring& outline, const std::vector<Ring>& holes, glm::dvec2 point);
glm::dvec2 nearest_on_segment(glm::dvec2 from, glm::dvec2 to, glm::dvec2 point);
glm::dvec2 nearest_on_ring(const Ring& ring, glm::dvec2 point);

/// The outline anticlockwise and the holes clockwise, without repeated points: the solid is left of every edge.
Polygon oriented(const Ring& outline, const std::vector<Ring>& holes);

/// Why this is no valid polygon ("crosses itself near 3, 4"), or nothing if it is one.
std::optional<std::string> polygon_fault(const Ring& outline, const std::vector<Ring>& holes);
/// Valid polygons that cover the same ground, largest first; none if it has no area.
std::vector<Polygon> repaired(const Ring& outline, const std::vector<Ring>& holes);
/// What is left of a valid polygon once `cutter` is taken out, largest piece first.
std::vector<Polygon> subtract(const Polygon& polygon, const Ring& cutter);

/// Corners of anticlockwise triangles, three by three. An invalid polygon is repaired first.
std::vector<glm::dvec2> triangulate(const Ring& outline, const std::vector<Ring>& holes);

}  // namespace scorchcore
