#pragma once

#include "game/client/game.hpp"

// The simple menus. Each is drawn within a frame of the UI, and returns what was chosen in it.
namespace scorchcore::client {

enum class MenuChoice : std::uint8_t {
    none,
    resume,
    restart,
    next_map,
    maps,
    settings,
    title,
    quit,
    artillery,
    begin,
    carry_on
};

/// How a match ended.
struct Ending {
    Summary summary;
    bool won = false;
    std::optional<Record> best_before;
    bool has_next_map = false;
};

/// `notice` tells of something that went wrong, and may be empty.
MenuChoice title_screen(Game& game, const std::string& notice, bool has_saved_match);
MenuChoice pause_screen(Game& game, bool in_editor);
/// Asks before an artillery match is left. Gives `leaving`, `resume` or `none`.
MenuChoice leaving_screen(Game& game, MenuChoice leaving);
MenuChoice end_screen(Game& game, const Ending& ending, bool in_editor);
void loading_screen(Game& game, const std::string& name, float share, const std::string& doing);
/// Lines at the top right that take no input, such as a warning or the frame rate.
void corner_note(Game& game, const std::string& text, ImU32 color);

}  // namespace scorchcore::client
