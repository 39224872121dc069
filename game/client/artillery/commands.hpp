#pragma once

#include "game/artillery/match.hpp"
#include "game/client/session/script.hpp"

// The console's reach into an artillery match.
namespace scorchcore::client {

/// What the `state` command prints.
Json match_json(const artillery::MatchConfig& config, const artillery::State& state);
/// Runs `aim`, `power`, `weapon`, `give` or `hit`; false for any other. Throws Error.
bool run_match_command(const Command& command, const artillery::MatchConfig& config, artillery::State& state,
                       std::vector<artillery::Event>& events);
/// In lower case: the weapons, then the items.
std::vector<std::string> product_names(const artillery::Rules& rules);

}  // namespace scorchcore::client
