#pragma once

#include "game/artillery/match.hpp"
#include "game/client/script.hpp"

// The console's reach into an artillery match.
namespace scorchcore::client {

/// What the `state` command prints.
Json battle_json(const artillery::Contest& contest, const artillery::State& state);
/// Runs `aim`, `power`, `weapon`, `give` or `hit`; false for any other. Throws Error.
bool run_battle_command(const Command& command, const artillery::Contest& contest, artillery::State& state,
                        std::vector<artillery::Event>& events);
/// In lower case: the weapons, then the items.
std::vector<std::string> ware_names(const artillery::Rules& rules);

}  // namespace scorchcore::client
