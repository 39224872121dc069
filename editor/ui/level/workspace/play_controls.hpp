#pragma once

#include "editor/playtest/playtest.hpp"
#include "editor/ui/level/level_editor.hpp"
#include "game/client/session/mode_kind.hpp"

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
    void play_from(const std::string& objective);
    /// Plays a playtest's run again.
    void watch(const Level& level, const PlaytestOptions& tested, std::uint64_t seed);

private:
    const client::ModeKind& mode() const;
    void switch_mode();
    void play(bool from_cursor);
    void host();

    LevelEditor& editor_;
    std::function<void()> interrupt_;
    const client::ModeKind* chosen_mode_ = nullptr;
};

}  // namespace scorchcore
