#pragma once

#include "formats/level.hpp"

namespace scorchcore::test {

inline Ring square(glm::dvec2 middle, double half) {
    return {middle - half, middle + glm::dvec2(half, -half), middle + half, middle + glm::dvec2(-half, half)};
}

/// Flat and empty, 400 m a side, with the player in the west.
inline Level yard() {
    Level level;
    level.spawns.push_back({{"start"}, "player", {-150, 0, 0}});
    return level;
}

/// Four walls round a court of 40 by 40 m, and with `roofed` a lid on them.
inline void add_court(Level& level, glm::dvec2 middle, bool roofed, double height = 20) {
    level.buildings.push_back({.footprint = square(middle, 26), .holes = {square(middle, 20)}, .height = height});
    if (roofed) level.buildings.push_back({.footprint = square(middle, 26), .base = height, .height = height + 3});
}

}  // namespace scorchcore::test
