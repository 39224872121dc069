#pragma once

#include "game/mech/arena.hpp"

namespace scorchcore::mech {

/// Poses the props of the state's own world, with the clips that the mission has started.
void pose_fight_props(const Arena& arena, State& state);

/// Ends a tick: shoves aside the bodies that a moving prop has run into, and poses the props for the next.
void move_props(const Arena& arena, State& state);

}  // namespace scorchcore::mech
