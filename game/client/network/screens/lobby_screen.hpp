#pragma once

#include "game/client/menus/screens.hpp"
#include "game/client/network/screens/chat_box.hpp"

// The menus of a network game. Each is drawn within a frame of the UI, and returns what was chosen in it.
namespace scorchcore::client {

/// Gives `new_game` for another map, and `title` to leave. `notice` may be empty.
MenuChoice lobby_screen(Game& game, NetworkGame& network, ChatBox& chat, const std::string& notice, bool in_editor);
/// In place of the pause menu, since play goes on.
MenuChoice network_menu(Game& game, NetworkGame& network, ChatBox& chat);
/// Tells why a game has ended. Gives `title`.
MenuChoice parting_screen(Game& game, const std::string& reason, bool is_saved);

}  // namespace scorchcore::client
