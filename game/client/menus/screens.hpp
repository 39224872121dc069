#pragma once

#include "game/client/session/game.hpp"

// The simple menus. Each is drawn within a frame of the UI, and returns what was chosen in it.
namespace scorchcore::client {

enum class MenuChoice : std::uint8_t {
    none,
    resume,
    restart,
    checkpoint,  ///< Goes back to the last one.
    next_map,
    new_game,  ///< Opens the mode's set-up screen, or else the maps.
    photo,
    settings,
    title,
    quit,
    begin,     ///< Starts what the set-up screen has chosen.
    carry_on,  ///< Continues the mode's autosave.
    town,      ///< Opens "Play your town".
    editor,
    epilogue,
    host,
    join,
    lobby,  ///< The host ends the game in play, and everybody goes back there.
    replays,
};

/// An entry of the title menu that concerns one mode.
struct ModeEntry {
    std::string label;
    MenuChoice choice = MenuChoice::none;
    const ModeKind* mode = nullptr;
};

/// How a match ended.
struct Ending {
    Summary summary;
    bool won = false;
    std::optional<Record> best_before;
    bool has_next_map = false;
    bool has_checkpoint = false;
    int best_score_before = 0;
    Medal medal = Medal::none;  ///< Of this run, if it was a win that counts.
    Medal medal_before = Medal::none;
    bool has_epilogue = false;
};

/// `notice` tells of something that went wrong, and may be empty.
ModeEntry title_screen(Game& game, const std::string& notice, std::vector<ModeEntry> entries);
/// Gives `resume` to begin.
MenuChoice briefing_screen(Game& game);
MenuChoice pause_screen(Game& game, bool in_editor);
/// Asks before a match with an autosave is left. Gives `leaving`, `resume` or `none`.
MenuChoice leaving_screen(Game& game, MenuChoice leaving);
MenuChoice end_screen(Game& game, const Ending& ending, bool in_editor);
void loading_screen(Game& game, const std::string& name, float share, const std::string& doing);
/// Lines at the top right that take no input, such as a warning or the frame rate.
void corner_note(Game& game, const std::string& text, ImU32 color);

}  // namespace scorchcore::client
