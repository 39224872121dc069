#pragma once

#include "editor/merge/merge.hpp"

// Keeps a mission's references whole through a merge.
namespace scorchcore {

/// Gives all three sides the new name of whatever one of them has renamed, so that it is still one thing.
void share_renamings(MergeSides& sides);
/// Puts back what one side has removed while the other has begun to name it, with a notice.
void restore_named(const MergeSides& sides, MergedLevel& merged);

}  // namespace scorchcore
