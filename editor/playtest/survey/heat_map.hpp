#pragma once

#include <functional>

#include "formats/image.hpp"
#include "game/geometry/polygon.hpp"

namespace scorchcore {

/// A number for each cell of a grid over a level, with row 0 in the south. The cells are about square.
class HeatMap {
public:
    HeatMap() = default;
    /// All zero. Cells are at least `cell_size` metres, and larger where there would be over `most_cells` a side.
    HeatMap(const Extent& area, double cell_size, int most_cells);

    const Extent& area() const { return area_; }
    glm::ivec2 size() const { return size_; }
    glm::dvec2 cell_size() const { return (area_.max - area_.min) / glm::dvec2(size_); }
    glm::dvec2 center_of(glm::ivec2 cell) const { return area_.min + (glm::dvec2(cell) + 0.5) * cell_size(); }
    /// The nearest, for a point outside.
    glm::ivec2 cell_at(glm::dvec2 point) const;
    float& at(glm::ivec2 cell) { return values_[static_cast<std::size_t>(cell.y) * size_.x + cell.x]; }
    float at(glm::ivec2 cell) const { return values_[static_cast<std::size_t>(cell.y) * size_.x + cell.x]; }
    float highest() const;

    /// Spreads `amount` over the cells within `radius` metres, most of it in the middle.
    void splash(glm::dvec2 point, double radius, float amount);
    /// Visits the cells that the box touches.
    void each_cell(const Extent& box, const std::function<void(glm::ivec2)>& visit) const;

private:
    Extent area_{{0, 0}, {1, 1}};
    glm::ivec2 size_{1};
    std::vector<float> values_{0};
};

/// A heat map with what it shows.
struct HeatLayer {
    std::string name;
    std::string meaning;
    glm::vec3 faint{0.5f, 0.25f, 1};
    glm::vec3 strong{1, 0.1f, 0.1f};
    bool on_roofs = true;  ///< False for what holds on the ground only.
    HeatMap map;
};

/// One pixel a cell, north up: clear where the map is zero, and strongest at its highest.
Image paint(const HeatLayer& layer);

}  // namespace scorchcore
