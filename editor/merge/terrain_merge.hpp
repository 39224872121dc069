#pragma once

#include "editor/merge/merge.hpp"

namespace scorchcore {

/// Gives `merged`, whose settings are merged already, its heights. Each patch of ground that both sides have sculpted
/// is one conflict. If their samples do not lie at the same places, the whole terrain is.
void merge_terrain(const MergeSides& sides, MergedLevel& merged, const TakesTheirs& takes_theirs);

}  // namespace scorchcore
