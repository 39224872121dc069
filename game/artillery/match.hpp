#pragma once

#include "game/artillery/ballistics.hpp"

namespace scorchcore::artillery {

/// Throws Error where the level has no room for the tanks.
State start_match(const Contest& contest);

/// Plays one tick and appends what happened. On a computer's turn its own input replaces `input`.
void tick(const Contest& contest, State& state, const Input& input, std::vector<Event>& events);

/// Aims the tank whose turn it is, and picks its weapon, as far as `input` asks and the tank allows.
void adjust_tank(const Contest& contest, State& state, const Input& input);
/// Hits the tank whose turn it is for `damage`, of which its shield takes what it can.
void hit_tank(const Contest& contest, State& state, float damage, std::vector<Event>& events);

bool can_buy(const Rules& rules, const Player& player, std::size_t ware);
bool is_sudden_death(const Rules& rules, const State& state);

/// Whether save_match() would lose nothing: no shell flies, and no tank falls.
bool is_at_rest(const State& state);
/// The state, from which restore_match() goes on.
Json save_match(const Contest& contest, const State& state);
/// Throws Error.
State restore_match(const Contest& contest, const JsonReader& saved);
std::uint64_t hash_state(const Contest& contest, const State& state);
/// The number that hash_text() wrote. Throws Error.
std::uint64_t read_hex(const JsonReader& text);

}  // namespace scorchcore::artillery
