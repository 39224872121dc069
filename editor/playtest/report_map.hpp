#pragma once

#include "editor/playtest/playtest.hpp"

namespace scorchcore {

/// The level from above as SVG, with the findings on it. The heat layers and the runs' tracks are there too, in the
/// classes `layer-N` and `run-N`, for the page to show one of each.
std::string report_map(const Playtest& test, const Level& level);

}  // namespace scorchcore
