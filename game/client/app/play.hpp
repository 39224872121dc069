#pragma once

#include <optional>

#include "game/client/modes/modes.hpp"

// Playing a level in someone else's window: the editor's F5.
namespace scorchcore {
class Renderer;
class Ui;
class Window;
}  // namespace scorchcore

namespace scorchcore::client {

struct PlayOptions {
    const ModeKind* mode = &default_mode();
    /// Where the first player starts, in place of the level's own spawn.
    std::optional<Spawn> start;
    std::uint64_t seed = 1;
    /// In place of the user's own, if it is not empty.
    std::string difficulty;
    /// Console commands to run before the first tick.
    std::string script;
    /// As `SessionConfig::setup`. If null, the mode makes one that suits the level.
    Json setup;
    /// The id of the objective to start at, if it is not empty.
    std::string objective;
    /// Edits of styles that are not saved yet.
    NamedStyles styles;
    /// Others are invited first, in a lobby.
    bool hosts = false;
    /// If it is above 0, nobody plays: the game is run for at most so many ticks, and then watched as a replay.
    int bots_ticks = 0;
};

enum class PlayEnd : std::uint8_t { left, window_closed };

/// Plays the level as it is in memory, with the user's settings, until Esc. Call it between frames of the UI.
/// `file` is where the level's own assets are looked up, and may be empty. The mouse, the UI's scale and the renderer's
/// quality are put back afterwards. Throws Error for a level that cannot be played.
PlayEnd play_level(Window& window, Ui& ui, Renderer& renderer, const Level& level, const std::filesystem::path& file,
                   const PlayOptions& options = {});

}  // namespace scorchcore::client
