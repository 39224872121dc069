#pragma once

// Each is part of the caller's step. `axis` is 0 for west to east, and 1 for south to north. A group moves as one, and
// what stands on a roof goes with its building.

#include "editor/document/level/level_document.hpp"

namespace scorchcore {

/// About the selection's middle. A model cannot be turned inside out, so it only faces the mirrored way.
void mirror_selection(LevelDocument& document, int axis);
/// Lines up the lower edges (`share` 0), the middles (0.5) or the upper edges (1) with those of the whole selection.
void align_selection(LevelDocument& document, int axis, double share);
/// Makes the gaps equal, and leaves the first and the last where they are.
void distribute_selection(LevelDocument& document, int axis);

}  // namespace scorchcore
