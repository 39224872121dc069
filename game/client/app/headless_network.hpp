#pragma once

#include "game/client/network/hosted_game.hpp"
#include "game/client/network/joined_game.hpp"

// Network games with no window. Each runs its script from the start of play, or with none until the game is decided,
// and leaves in good order when the program is interrupted. Each throws Error.
namespace scorchcore::client {

void host_headless(Game& game, HostOptions options, SessionConfig config, const std::vector<Command>& script);
void join_headless(Game& game, JoinOptions options, const std::vector<Command>& script);

}  // namespace scorchcore::client
