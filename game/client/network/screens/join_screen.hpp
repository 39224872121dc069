#pragma once

#include "game/client/menus/widgets.hpp"
#include "game/client/network/game_list.hpp"
#include "game/client/network/joined_game.hpp"

namespace scorchcore::client {

/// Lists the games on the local network, and takes the address of any other.
class JoinScreen {
public:
    struct Choice {
        bool back = false;
        std::optional<JoinOptions> game;
    };

    /// `last` fills the boxes, so that a wrong password or a dropped game is quick to try again.
    JoinScreen(const Settings& settings, const std::optional<JoinOptions>& last);

    /// Within a frame of the UI. `notice` may be empty.
    Choice draw(Game& game, const std::string& notice);

private:
    /// The one that was clicked.
    const GameList::Entry* draw_list(const Widgets& widgets);

    std::optional<GameList> list_;
    std::string name_;
    std::string address_;
    std::string password_;
    bool only_watches_ = false;
    std::string problem_;
};

}  // namespace scorchcore::client
