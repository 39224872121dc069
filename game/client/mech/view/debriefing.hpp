#pragma once

#include "game/client/mech/view/view.hpp"

namespace scorchcore::client {

/// "Victory", or how the fight was lost.
std::string title_of_ending(const FightView& view);
/// In versus, only one side has.
bool has_won(const mech::Arena& arena, const mech::State& state, mech::Actor player);
/// For the end screen, with the score as it stood when the fight was decided. Only a fight that `counts` sets records
/// and wins weapons.
Summary debriefing(const FightView& view, const mech::Score& score, bool counts);

/// For a fight with others, which sets no records and wins no medals.
Summary company_debriefing(const FightView& view);

}  // namespace scorchcore::client
