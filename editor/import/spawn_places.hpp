#pragma once

#include "editor/progress/progress.hpp"
#include "formats/level.hpp"

namespace scorchcore {

/// Makes a fight of both modes in the heart of a finished level, however large that is: a player with room to move,
/// enemies that it can reach and that cannot see it yet, and eight tanks under open sky.
void add_spawns(Level& level, std::uint64_t seed, Progress& progress);

}  // namespace scorchcore
