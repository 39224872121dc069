#pragma once

#include "game/client/settings/settings.hpp"
#include "game/mech/arena.hpp"

namespace scorchcore::client {

/// Yaw and pitch after raw mouse movements. Each counts the same, however they are grouped into frames.
glm::dvec2 turn_by_mouse(glm::dvec2 view, const std::vector<glm::ivec2>& movements, const Settings& settings);

/// What a tick's actions ask of the mech. Turns `view`, which is its yaw and pitch.
mech::Input to_mech_input(const TickInput& input, const Settings& settings, const mech::Rules& rules,
                          const mech::Player& player, glm::dvec2& view);

}  // namespace scorchcore::client
