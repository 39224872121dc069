#pragma once

#include "formats/level.hpp"
#include "platform/progress.hpp"

namespace scorchcore {

/// Makes a fight of both modes in the heart of a finished level, however large that is: a player with room to move,
/// enemies that it can reach and that cannot see it yet, a mission, and eight tanks under open sky. Its buildings must
/// have ids.
void add_spawns(Level& level, std::uint64_t seed, Progress& progress);

}  // namespace scorchcore
