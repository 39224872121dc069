#pragma once

#include "game/artillery/match.hpp"
#include "game/engine/camera.hpp"

namespace scorchcore::client {

/// Only the first follows a shell. The others keep still while it flies.
enum class Vantage : std::uint8_t { tank, side, top, target, map };
inline constexpr std::array vantage_names{"Tank", "Side", "Top", "Target", "Map"};

/// What the camera needs to know besides the state.
struct Shooting {
    std::optional<glm::vec3> target;  ///< Where the acting player's target stands.
    bool is_volley = false;           ///< All fire at once.
    std::optional<int> seat;          ///< The player whom it stands beside, if that is not the one whose turn it is.
    std::optional<artillery::Tank> tank;  ///< Theirs, if it is shown otherwise than the state has it.
};

/// Stands beside the player who acts, follows their shell, shows its impact, and stays out of the ground.
class ArtilleryCamera {
public:
    /// Turns the view round the tank by degrees, and scales its distance.
    void orbit(glm::vec2 degrees, float zoom);
    /// After each tick of the rules, with that tick's events.
    void tick(const artillery::State& state, const std::vector<artillery::Event>& events,
              const Shooting& shooting = {});
    Vantage vantage() const { return vantage_; }
    void set_vantage(Vantage vantage);
    /// Metres to what it looks at.
    float distance() const { return now_.distance; }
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
    Pose shoulder_pose(const artillery::State& state, glm::vec3 subject) const;
    /// For the vantages that show more than one tank.
    Pose survey_pose(const artillery::State& state, glm::vec3 target) const;
    Pose volley_pose(const artillery::State& state) const;
    void place(const World& world);

    int seat_ = 0;
    artillery::Tank tank_;
    Pose now_;
    Pose at_firing_;
    Box impacts_;    ///< The space that this turn's blasts have taken up.
    Box collapses_;  ///< The space that what has fallen in this turn took up.
    glm::vec3 scene_{0};
    Camera shown_;
    Camera shown_before_;
    Vantage vantage_ = Vantage::tank;
    glm::vec2 orbit_{0};  ///< Yaw and pitch from the vantage's own.
    float zoom_ = 1;      ///< A factor on the vantage's own distance.
    bool cuts_ = true;    ///< The next pose is taken at once.
};

}  // namespace scorchcore::client
