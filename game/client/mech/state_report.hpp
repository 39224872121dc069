#pragma once

#include "game/client/mech/view/view.hpp"

namespace scorchcore::client {

/// What the `state` command prints. `aim` replaces the state's for the player who is shown.
Json state_report(const mech::Arena& base, const mech::State& state, const FightFeedback& feedback,
                  std::optional<glm::vec2> aim);
/// What the `triggers` command prints.
std::string trigger_report(const mech::Arena& arena, const mech::State& state);

}  // namespace scorchcore::client
