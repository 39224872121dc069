#pragma once

#include "game/client/mech/view.hpp"

namespace scorchcore::client {

/// What the `state` command prints. `aim` is the local player's newest yaw and pitch.
Json state_report(const mech::Arena& base, const mech::State& state, glm::vec2 aim);
/// A line for each trigger, which says when it fired or what it waits for.
std::string trigger_report(const mech::Arena& arena, const mech::State& state);

}  // namespace scorchcore::client
