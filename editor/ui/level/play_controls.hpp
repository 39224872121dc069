#pragma once

#include "editor/playtest/playtest.hpp"
#include "editor/ui/level/level_editor.hpp"

namespace scorchcore {

/// Plays the level in the editor's window, in the mode that it keeps.
class PlayControls {
public:
    /// `interrupt` ends whatever a tool is doing.
    PlayControls(LevelEditor& editor, std::function<void()> interrupt)
        : editor_(editor), interrupt_(std::move(interrupt)) {}

    void add_commands(Commands& commands);
    /// At the toolbar's right end.
    void draw_buttons();
    /// Plays a playtest's run again.
    void watch(const Level& level, const PlaytestOptions& tested, std::uint64_t seed);

private:
    bool plays_artillery() const;
    void play(bool from_cursor);

    LevelEditor& editor_;
    std::function<void()> interrupt_;
    std::optional<bool> chosen_artillery_;
};

}  // namespace scorchcore
