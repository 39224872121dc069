#pragma once

#include "game/client/artillery/view/view.hpp"
#include "game/client/session/script.hpp"

// The console's reach into an artillery match.
namespace scorchcore::client {

/// What the `state` command prints.
Json match_json(const MatchView& view);
/// Runs `aim`, `power`, `weapon`, `give`, `use` or `hit`; false for any other. Throws Error.
bool run_match_command(const Command& command, const artillery::MatchConfig& config, artillery::State& state,
                       std::vector<artillery::Event>& events);
/// What `aim`, `power`, `weapon` or `use` asks of the acting player's tank, in a game with others, laid over `input`.
/// False for any other. Throws Error.
bool read_match_input(const Command& command, const artillery::Rules& rules, artillery::Input& input);

/// In lower case: the weapons, then the items.
std::vector<std::string> product_names(const artillery::Rules& rules);

}  // namespace scorchcore::client
