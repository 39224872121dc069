#pragma once

#include "game/mech/arena.hpp"
#include "game/sim/archive.hpp"

namespace scorchcore::mech {

/// Hands every field of the state to the archive. A state that is loaded must fit the arena.
void transfer(Archive& archive, const Arena& arena, State& state);

Json save_state(const Arena& arena, const State& state);
/// Throws Error for a state that is damaged or does not fit the arena.
State load_state(const Arena& arena, const JsonReader& saved);
/// Equal for equal states, on every system.
std::uint64_t hash_state(const Arena& arena, const State& state);

}  // namespace scorchcore::mech
