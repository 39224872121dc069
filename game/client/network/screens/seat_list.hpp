#pragma once

#include "game/client/menus/widgets.hpp"
#include "game/client/network/network_game.hpp"

namespace scorchcore::client {

/// Who sits where and who watches, with what this player may do about it.
void draw_seat_list(const Widgets& widgets, NetworkGame& network);

}  // namespace scorchcore::client
