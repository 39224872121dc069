#pragma once

#include "game/artillery/match.hpp"
#include "game/engine/camera.hpp"

namespace scorchcore::client {

/// Stands behind the player who acts, follows their shell, shows its impact, and stays out of the ground.
class ArtilleryCamera {
public:
    /// Turns the view round the tank by degrees, and scales its distance.
    void orbit(glm::vec2 degrees, float zoom);
    /// After each tick of the rules, with that tick's events.
    void tick(const artillery::State& state, const std::vector<artillery::Event>& events);
    /// `blend` is as in Frame.
    Camera at(float blend) const;
    /// Where the action is or is about to be. It keeps still while a shell flies.
    glm::vec3 scene() const { return scene_; }

private:
    struct Pose {
        glm::vec3 focus{0};
        Aim view{0, -20};
        float distance = 0;
    };

    void note(const artillery::State& state, const artillery::Event& event);
    void follow_shells(const artillery::State& state);
    Pose resting_pose(const artillery::State& state) const;
    void place(const World& world);

    Pose now_;
    Pose at_firing_;
    Box impacts_;    ///< The space that this turn's blasts have taken up.
    Box collapses_;  ///< The space that what has fallen in this turn took up.
    glm::vec3 scene_{0};
    Camera shown_;
    Camera shown_before_;
    glm::vec2 orbit_{0, -17};  ///< Yaw from the barrel's, and pitch.
    float distance_ = 34;
    bool cuts_ = true;  ///< The next pose is taken at once.
};

}  // namespace scorchcore::client
