#pragma once

#include <cstdint>
#include <vector>

#include "game/geometry/prism.hpp"

namespace scorchcore {

/// A rectangle of a grid's square cells.
struct CellRange {
    glm::vec2 origin;  ///< The corner of the grid's cell 0, 0.
    float size;        ///< Metres a side.
    glm::ivec2 first;
    glm::ivec2 last;
};

/// For each cell, row by row, whether column_span() finds the prism within `radius` of the cell's center. The work
/// grows with the cells plus the length of the walls, where asking cell by cell would multiply them.
std::vector<std::uint8_t> cells_touched(const Prism& prism, const CellRange& cells, float radius);

}  // namespace scorchcore
