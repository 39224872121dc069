#pragma once

#include "formats/level.hpp"

namespace scorchcore::maps {

struct Map {
    std::string stem;
    Level level;
};

std::vector<Map> shipped_battlefields();

}  // namespace scorchcore::maps
