#pragma once

#include "game/client/menus/widgets.hpp"
#include "game/client/network/network_game.hpp"

namespace scorchcore::client {

class ChatBox {
public:
    /// All that has been said, over a line to type in. It fills what is left of a menu's window.
    void draw_in_menu(const Widgets& widgets, NetworkGame& network);
    /// In play: the latest lines for a while, what the game is waiting for, and the line to type in while it is open.
    void draw_over_play(Game& game, NetworkGame& network);

    /// While it is, the keys go to it and not to the game.
    bool is_open() const { return is_open_; }
    void set_open(bool is_open);

private:
    /// True when the line has been sent.
    bool draw_line(const Widgets& widgets, NetworkGame& network);

    std::string typed_;
    bool is_open_ = false;
    double newest_shown_ = 0;
};

}  // namespace scorchcore::client
