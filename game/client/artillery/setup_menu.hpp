#pragma once

#include "game/client/menus/screens.hpp"
#include "game/client/menus/widgets.hpp"

namespace scorchcore::client {

/// Fixes the players and the field of an artillery match.
class SetupMenu {
public:
    /// Starts from the set-up that was last played.
    SetupMenu();

    /// Within a frame of the UI. Gives `begin`, `title` or `none`. `notice` may be empty.
    MenuChoice draw(Game& game, const std::string& notice);
    const artillery::MatchSetup& setup() const { return setup_; }

private:
    void draw_terrain(const Widgets& widgets);
    void draw_rules(const Widgets& widgets);
    void draw_players(const Widgets& widgets);

    artillery::MatchSetup setup_;
    std::vector<std::string> levels_;  ///< As a set-up names them.
    std::string problem_;
};

}  // namespace scorchcore::client
