#pragma once

#include "game/mech/arena.hpp"

namespace scorchcore::mech {

/// Plays one tick and appends what happened to `events`. The result depends on nothing else.
/// Once the outcome is decided it stays so, and the fight only winds down.
void tick(const Arena& arena, State& state, const Input& input, std::vector<Event>& events);

/// Hits the player for exactly `damage`, whatever the difficulty.
void hit_player(const Arena& arena, State& state, float damage, std::vector<Event>& events);

/// Metres a second, and metres a second squared, with that many active cores.
float top_speed(const Rules& rules, int cores);
float thrust(const Rules& rules, int cores);

}  // namespace scorchcore::mech
