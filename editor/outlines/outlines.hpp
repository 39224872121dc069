#pragma once

// Checking, repairing and cutting polygons, through GEOS. Only the editor needs these, so the game does not link it.

#include <optional>
#include <string>

#include "game/geometry/polygon.hpp"

namespace scorchcore {

/// Why this is no valid polygon ("crosses itself near 3, 4"), or nothing if it is one.
std::optional<std::string> polygon_fault(const Ring& outline, const std::vector<Ring>& holes);
/// Valid polygons that cover the same ground, largest first; none if it has no area.
std::vector<Polygon> repaired(const Ring& outline, const std::vector<Ring>& holes);
/// What is left of a valid polygon once `cutter` is taken out, largest piece first.
std::vector<Polygon> subtract(const Polygon& polygon, const Ring& cutter);
/// The same for many cutters, which may overlap, in far less time than one by one.
std::vector<Polygon> subtract_all(const std::vector<Polygon>& polygons, const std::vector<const Ring*>& cutters);
/// The ground within half of `width` of a line, with square ends, largest piece first.
std::vector<Polygon> band_along(const std::vector<glm::dvec2>& line, double width);
/// The parts of a polygon that lie in a rectangle, valid, and without corners that are within `tolerance` metres of
/// straight.
std::vector<Polygon> cropped(const Polygon& polygon, const Extent& area, double tolerance);

}  // namespace scorchcore
