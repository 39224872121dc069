#pragma once

#include "game/artillery/state.hpp"
#include "game/client/artillery/camera.hpp"
#include "game/client/settings/settings.hpp"
#include "game/sim/archive.hpp"

namespace scorchcore::client {

/// Turns a tick's keys into the rules' input and the camera's moves.
class TankControls {
public:
    artillery::Input read(const TickInput& input, const Settings& settings, const artillery::Rules& rules,
                          const artillery::State& state, ArtilleryCamera& camera);

    /// Hands over what it remembers of the keys.
    void transfer(Archive& archive) {
        archive.field("keys_held", held_, 0, Archive::usual_limit);
        archive.field("fire_on_landing", fire_on_landing_);
    }

private:
    glm::vec3 held_{0};  ///< Seconds for which the turret's, the barrel's and the power's keys have been down.
    bool fire_on_landing_ = false;
};

}  // namespace scorchcore::client
