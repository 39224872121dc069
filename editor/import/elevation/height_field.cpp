#include "editor/import/elevation/height_field.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>

namespace scorchcore {
namespace {

constexpr int smoothing_passes = 6;

float clamped_at(const HeightField& field, int column, int row) {
    return field.at(std::clamp(column, 0, field.size.x - 1), std::clamp(row, 0, field.size.y - 1));
}

/// Catmull-Rom, between the middle two.
float curve(const float (&v)[4], float t) {
    const float value =
        v[1] +
        0.5f * t * (v[2] - v[0] + t * (2 * v[0] - 5 * v[1] + 4 * v[2] - v[3] + t * (3 * (v[1] - v[2]) + v[3] - v[0])));
    return std::clamp(value, std::min(v[1], v[2]), std::max(v[1], v[2]));
}

/// The mean of each two by two that are not void.
HeightField halved(const HeightField& field) {
    HeightField half((field.size + 1) / 2);
    for (int row = 0; row < half.size.y; ++row) {
        for (int column = 0; column < half.size.x; ++column) {
            float sum = 0;
            float count = 0;
            for (int corner = 0; corner < 4; ++corner) {
                const float value = clamped_at(field, column * 2 + corner % 2, row * 2 + corner / 2);
                sum += std::isnan(value) ? 0 : value;
                count += std::isnan(value) ? 0.0f : 1.0f;
            }
            half.at(column, row) = count > 0 ? sum / count : NAN;
        }
    }
    return half;
}

}  // namespace

float HeightField::smooth_at(glm::dvec2 place) const {
    place = glm::clamp(place, glm::dvec2(0), glm::dvec2(size - 1));
    const glm::ivec2 cell = place;
    const glm::vec2 share = place - glm::dvec2(cell);
    float rows[4];
    for (int row = 0; row < 4; ++row) {
        float columns[4];
        for (int column = 0; column < 4; ++column)
            columns[column] = clamped_at(*this, cell.x + column - 1, cell.y + row - 1);
        rows[row] = curve(columns, share.x);
    }
    return curve(rows, share.y);
}

std::pair<float, float> HeightField::range() const {
    const auto [low, high] = std::ranges::minmax(values);
    return {low, high};
}

// A void starts from a coarser copy that has been filled the same way, so any size of it takes linear time.
std::size_t fill_voids(HeightField& field) {
    std::vector<bool> is_void(field.values.size());
    std::size_t count = 0;
    for (std::size_t i = 0; i < field.values.size(); ++i) count += (is_void[i] = std::isnan(field.values[i])) ? 1 : 0;
    if (count == 0 || count == field.values.size()) return count;
    const auto set_voids = [&](const auto& value_at) {
        for (int row = 0; row < field.size.y; ++row) {
            for (int column = 0; column < field.size.x; ++column) {
                if (is_void[field.index(column, row)]) field.at(column, row) = value_at(column, row);
            }
        }
    };
    HeightField coarse = halved(field);
    fill_voids(coarse);
    set_voids([&](int column, int row) { return coarse.at(column / 2, row / 2); });
    for (int pass = 0; pass < smoothing_passes; ++pass) {
        set_voids([&](int column, int row) {
            return (clamped_at(field, column - 1, row) + clamped_at(field, column + 1, row) +
                    clamped_at(field, column, row - 1) + clamped_at(field, column, row + 1)) /
                   4;
        });
    }
    return count;
}

Heightmap to_heightmap(const HeightField& field, double low, double high) {
    Heightmap heights(field.size.x, field.size.y);
    std::ranges::transform(field.values, heights.samples.begin(), [&](float value) {
        return static_cast<std::uint16_t>(std::lround(std::clamp((value - low) / (high - low), 0.0, 1.0) * 65535));
    });
    return heights;
}

}  // namespace scorchcore
