#pragma once

#include "game/client/session/game.hpp"

namespace scorchcore::client {

/// Runs a command, and returns what it prints. Throws Error, naming the command and its line.
/// `wait` and `until` only set Game::wait_ends: whoever runs the script lets the time pass.
std::string run_command(Game& game, const Command& command);

/// Whether a `wait` or an `until` is still going on.
bool is_waiting(Game& game);

/// Runs a whole script as fast as it goes, and prints to standard output.
void run_headless(Game& game, const std::vector<Command>& script);

/// What the last word of a line being typed could become.
std::vector<std::string> completions(Game& game, const std::string& line);

/// One tick of a game with no window, with all that its driver has to do.
void step_headless(Game& game);

}  // namespace scorchcore::client
