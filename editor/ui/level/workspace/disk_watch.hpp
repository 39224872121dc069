#pragma once

#include <string>

#include "editor/ui/level/level_editor.hpp"
#include "editor/ui/level/panels/conflict_panel.hpp"

namespace scorchcore {

/// Follows what other programs do to an open level's file. An unmodified level is reloaded. For a modified one it
/// offers to merge or reload. Either is a step that can be undone.
class DiskWatch {
public:
    /// `interrupt` ends whatever a tool is doing.
    DiskWatch(LevelEditor& editor, ConflictPanel& conflicts, std::function<void()> interrupt)
        : editor_(editor), conflicts_(conflicts), interrupt_(std::move(interrupt)) {}

    /// Call twice a second. True if there is something new to show.
    bool poll();

    bool can_merge() const;
    /// These throw Error for a file that cannot be read, and then change nothing.
    void merge();
    void reload();

private:
    void offer();

    LevelEditor& editor_;
    ConflictPanel& conflicts_;
    std::function<void()> interrupt_;
    std::string reported_;  ///< The stamp of the change that the user was last told of.
    int polls_to_skip_ = 0;
};

}  // namespace scorchcore
