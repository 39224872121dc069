#pragma once

#include <cmath>

#include "formats/level.hpp"
#include "game/sim/random.hpp"

namespace scorchcore::test {

inline constexpr double lot_pitch = 44;

/// `side` by `side` buildings round the origin, each a turned box or an L. A lot holds the same building whatever the
/// size of the city, so a small city is the middle of a large one. `side` is even.
inline Level block_city(int side) {
    Level level;
    const double half = side * lot_pitch / 2;
    level.bounds = {{-half, -half, 0}, {half, half, 200}};
    for (int row = -side / 2; row < side / 2; ++row) {
        for (int column = -side / 2; column < side / 2; ++column) {
            Random random{static_cast<std::uint64_t>(row * 100'003 + column)};
            const glm::dvec2 size{random.between(8, 13), random.between(8, 13)};
            const double turn = random.between(-0.2f, 0.2f);
            Building building{.height = 10 + 70 * std::pow(random.unit(), 2.0)};
            const Ring shape = random.chance(0.25f) ? Ring{{-1, -1}, {1, -1}, {1, 0}, {0, 0}, {0, 1}, {-1, 1}}
                                                    : Ring{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
            for (const glm::dvec2 corner : shape) {
                const glm::dvec2 point = corner * size;
                building.footprint.emplace_back(
                    (column + 0.5) * lot_pitch + point.x * std::cos(turn) - point.y * std::sin(turn),
                    (row + 0.5) * lot_pitch + point.x * std::sin(turn) + point.y * std::cos(turn));
            }
            level.buildings.push_back(building);
        }
    }
    return level;
}

}  // namespace scorchcore::test
