#pragma once

#include "game/geometry/polygon.hpp"

namespace scorchcore {

/// A grid of values with row 0 in the north, as in a heightmap. NaN is a void.
struct HeightField {
    glm::ivec2 size{0};
    std::vector<float> values;

    HeightField() = default;
    explicit HeightField(glm::ivec2 samples, float value = 0)
        : size(samples), values(static_cast<std::size_t>(samples.x) * samples.y, value) {}

    std::size_t index(int column, int row) const { return static_cast<std::size_t>(row) * size.x + column; }
    float& at(int column, int row) { return values[index(column, row)]; }
    float at(int column, int row) const { return values[index(column, row)]; }
    /// Between samples, by a smooth curve that stays within the four nearest. Beyond the rim, the rim holds.
    float smooth_at(glm::dvec2 place) const;
    std::pair<float, float> range() const;
    /// Where a sample lies when the corner samples are on the corners of `bounds`.
    glm::dvec2 position(const Extent& bounds, int column, int row) const {
        const glm::dvec2 share = glm::dvec2(column, size.y - 1 - row) / glm::dvec2(size - 1);
        return bounds.min + (bounds.max - bounds.min) * share;
    }
};

/// Fills each void smoothly from what is round it, and returns how many there were. If all are void, they stay so.
std::size_t fill_voids(HeightField& field);

/// Sixteen bits from `low` to `high`.
Heightmap to_heightmap(const HeightField& field, double low, double high);

}  // namespace scorchcore
