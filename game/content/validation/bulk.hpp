#pragma once

#include <optional>
#include <string>

#include "formats/level.hpp"

namespace scorchcore {

/// Says which limit a level's bridges or areas are past. A few points can describe more of those than could be built.
std::optional<std::string> excess_bulk(const Level& level);

}  // namespace scorchcore
