#pragma once

#include "game/client/session/game.hpp"

// The commands that reach the rules in play and the settings by dotted names. Each returns what it prints.
namespace scorchcore::client {

std::vector<std::string> variable_names(Game& game);

std::string set_variable(Game& game, const Command& command);
std::string get_variable(Game& game, const Command& command);
std::string list_variables(Game& game, const Command& command);

}  // namespace scorchcore::client
