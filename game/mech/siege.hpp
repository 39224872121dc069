#pragma once

#include "game/mech/arena.hpp"

// Endless waves, on any level.
namespace scorchcore::mech {

/// The level without its own mission and enemies, and with a reserve that waits for the waves. Set `is_siege` in its
/// arena.
Level siege_level(Level level);

}  // namespace scorchcore::mech
