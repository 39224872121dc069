#pragma once

#include "game/client/mech/view.hpp"

namespace scorchcore::client {

/// "Victory", or how the fight was lost.
const char* title_of_ending(const mech::Arena& arena, const mech::State& state);
/// For the end screen, with the score as it stood when the fight was decided. Only a fight that `counts` sets records
/// and wins weapons.
Summary debriefing(const FightView& view, const mech::Score& score, bool counts);

}  // namespace scorchcore::client
