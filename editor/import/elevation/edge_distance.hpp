#pragma once

#include <functional>

#include "editor/import/elevation/height_field.hpp"

namespace scorchcore {

/// Calls `visit` with the index of each sample of a grid over `bounds` that lies within `reach` of the lines' own
/// extent, and its distance from the nearest of them: positive on a line's left, which is inside an oriented polygon.
/// Lines may have gaps between them, as a coast in an extract has.
void visit_edge_distances(const HeightField& grid, const Extent& bounds, const std::vector<Ring>& lines, double reach,
                          const std::function<void(std::size_t, float)>& visit);

/// A valid polygon's rings, each with its first point again at its end, and the inside on their left.
std::vector<Ring> edges_of(const Polygon& polygon);

}  // namespace scorchcore
