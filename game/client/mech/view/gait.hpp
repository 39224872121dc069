#pragma once

#include "game/mech/state.hpp"

namespace scorchcore::client {

/// How the player's mech rocks as it walks, and how its cockpit swings on its mounts. It has no effect on the rules.
class Gait {
public:
    /// Returns whether a foot came down in that tick.
    bool tick(const mech::Player& before, const mech::Player& now);
    /// Shoves the cockpit, in metres a second to the right and upwards.
    void jolt(glm::vec2 speed) { swing_speed_ += speed; }

    // `blend` is as in Frame.

    /// Metres that the eye is below its full height. It drops on to each foot, and rises over it.
    float sag(float blend) const;
    /// Degrees that the body leans, towards the foot that it stands on.
    float lean(float blend) const;
    /// Metres that the cockpit is to the right of its place, and above it.
    glm::vec2 swing(float blend) const { return glm::mix(swing_before_, swing_, blend); }
    /// 1 while it stands on its left foot, and else -1.
    float side() const { return static_cast<int>(steps_) % 2 == 0 ? 1 : -1; }

private:
    float steps_ = 0;
    float steps_before_ = 0;
    float weight_ = 0;  ///< From 0 at rest or in the air to 1 in full stride.
    glm::vec2 swing_{0};
    glm::vec2 swing_before_{0};
    glm::vec2 swing_speed_{0};
};

}  // namespace scorchcore::client
