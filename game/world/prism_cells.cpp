#include "game/world/prism_cells.hpp"

#include <algorithm>

namespace scorchcore {

std::vector<std::uint8_t> cells_touched(const Prism& prism, const CellRange& cells, float radius) {
    constexpr std::uint8_t crossed = 1;
    constexpr std::uint8_t near_wall = 2;
    const glm::ivec2 count = cells.last - cells.first + 1;
    std::vector<std::uint8_t> marks(static_cast<std::size_t>(count.x) * count.y);
    const auto mark = [&](int x, int y) -> std::uint8_t& {
        return marks[static_cast<std::size_t>(y - cells.first.y) * count.x + (x - cells.first.x)];
    };
    const auto center = [&](int axis, int cell) {
        return cells.origin[axis] + (static_cast<float>(cell) + 0.5f) * cells.size;
    };
    // The first cell whose center is beyond the coordinate; one past the last if there is none.
    const auto cell_after = [&](int axis, float coordinate) {
        const float cell = std::floor((coordinate - cells.origin[axis]) / cells.size + 0.5f);
        return static_cast<int>(
            std::clamp(cell, static_cast<float>(cells.first[axis]), static_cast<float>(cells.last[axis] + 1)));
    };

    const float reach = radius + 0.05f;
    for (const Prism::Wall& wall : prism.walls) {
        const glm::vec2 along = wall.to - wall.from;
        const auto x_at = [&](float y, float if_level) {
            return wall.from.x +
                   along.x * (along.y == 0 ? if_level : std::clamp((y - wall.from.y) / along.y, 0.0f, 1.0f));
        };
        const int end_row = cell_after(1, std::max(wall.from.y, wall.to.y) + reach);
        for (int row = cell_after(1, std::min(wall.from.y, wall.to.y) - reach); row < end_row; ++row) {
            const float y = center(1, row);
            if ((wall.from.y > y) != (wall.to.y > y)) {
                if (const int column = cell_after(0, x_at(y, 0)); column <= cells.last.x) mark(column, row) ^= crossed;
            }
            const float below = x_at(y - reach, 0);
            const float above = x_at(y + reach, 1);
            const int end = cell_after(0, std::max(below, above) + reach);
            for (int column = cell_after(0, std::min(below, above) - reach); column < end; ++column) {
                if (mark(column, row) & near_wall) continue;
                const glm::vec2 point(center(0, column), y);
                const glm::vec2 gap = closest_point(wall, point) - point;
                if (glm::dot(gap, gap) < radius * radius) mark(column, row) |= near_wall;
            }
        }
    }

    for (int row = cells.first.y; row <= cells.last.y; ++row) {
        bool inside = false;
        for (int column = cells.first.x; column <= cells.last.x; ++column) {
            inside ^= (mark(column, row) & crossed) != 0;
            mark(column, row) = inside || (mark(column, row) & near_wall) ? 1 : 0;
        }
    }
    return marks;
}

}  // namespace scorchcore
