#pragma once

#include "game/mech/arena.hpp"

// Players against each other, alone or in teams, on any level.
namespace scorchcore::mech {

/// The level without its mission and its enemies. Set `is_versus` in its arena.
Level versus_level(Level level);

/// Of that player and their team.
int side_kills(const Arena& arena, const State& state, Actor player);
int kills_to_win(const Arena& arena, const State& state);
/// The clock starts when a second player comes.
int ticks_left(const Arena& arena, const State& state);
/// The seats of the side that has the most kills; none while two sides are level.
std::vector<std::size_t> leading_seats(const Arena& arena, const State& state);

}  // namespace scorchcore::mech
