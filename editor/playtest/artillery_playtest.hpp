#pragma once

#include "formats/level.hpp"
#include "game/artillery/setup.hpp"

namespace scorchcore {

/// The match that a playtest plays from a seed: a computer on each tank spawn, which take turns to open.
artillery::MatchSetup playtest_setup(const Level& level, std::uint64_t seed);

}  // namespace scorchcore
