#pragma once

#include "game/artillery/state.hpp"
#include "game/sim/archive.hpp"

namespace scorchcore::artillery {

/// Of the fields that a state is saved with. The first edition does not say which it is.
inline constexpr int newest_edition = 2;

/// Hands every field of the state to the archive. A state that is loaded must fit the rules and the set-up.
void transfer(Archive& archive, const MatchConfig& config, State& state, int edition = newest_edition);
/// Fills in what the first edition, and a saved match of version 1, did not keep.
void upgrade_first_edition(const MatchConfig& config, State& state);

Json save_state(const MatchConfig& config, const State& state);
/// Throws Error for a state that is damaged or does not fit the match.
State load_state(const MatchConfig& config, const JsonReader& saved);
/// Equal for equal states of matches with equal seeds, on every system.
std::uint64_t hash_state(const MatchConfig& config, const State& state);

/// The "state" of a saved match of version 1. Throws Error.
State read_match_v1(const MatchConfig& config, const JsonReader& saved);

}  // namespace scorchcore::artillery
