#pragma once

#include "game/artillery/state.hpp"
#include "game/client/artillery/camera.hpp"
#include "game/client/settings.hpp"

namespace scorchcore::client {

/// Turns a tick's keys into the rules' input and the camera's moves.
class TankControls {
public:
    artillery::Input read(const TickInput& input, const Settings& settings, const artillery::Rules& rules,
                          const artillery::State& state, BattleCamera& camera);

private:
    glm::vec3 held_{0};  ///< Seconds for which the turret's, the barrel's and the power's keys have been down.
    bool fire_on_landing_ = false;
};

}  // namespace scorchcore::client
