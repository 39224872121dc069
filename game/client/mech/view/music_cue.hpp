#pragma once

#include "game/client/session/soundtrack.hpp"
#include "game/mech/arena.hpp"

namespace scorchcore::client {

/// A fight while an enemy that has noticed somebody sees them or is close to the player, and a boss's if that is one.
MusicCue music_cue(const mech::Arena& arena, const mech::State& state, const mech::Player& player);

}  // namespace scorchcore::client
