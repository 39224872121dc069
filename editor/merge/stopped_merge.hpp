#pragma once

#include <filesystem>

#include "editor/merge/merge.hpp"

namespace scorchcore {

/// Whether the file's text holds the markers that a merge leaves round a conflict.
bool has_conflict_markers(const std::filesystem::path& level);

/// The three versions of a level that a git merge, rebase or stash has stopped on, with their heightmaps. Without git,
/// they are read from the file's conflict markers. Throws Error, also if there is nothing to merge.
MergeSides read_stopped_merge(const std::filesystem::path& level);

/// Git leaves each side's heightmap beside the level. Call this for them once the merged level is saved.
void retire_heightmap_of(const Level& side, const std::filesystem::path& level);

}  // namespace scorchcore
