#include "game/client/mech/view/gait.hpp"

#include <numbers>

namespace scorchcore::client {

bool Gait::tick(const mech::Player& before, const mech::Player& now) {
    constexpr float stiffness = 130;
    constexpr float damping = 13;
    constexpr float widest_swing = 0.09f;
    const float speed = now.on_floor ? glm::length(glm::vec2(now.position - before.position)) / tick_seconds : 0;
    weight_ = glm::mix(weight_, std::min(speed / 8, 1.0f), 0.12f);
    // A faster mech mostly lengthens its stride, and so keeps a heavy beat.
    if (steps_ >= 2) steps_ -= 2;
    steps_before_ = steps_;
    steps_ += std::min(speed / (5 + speed * 0.24f), 3.0f) * tick_seconds;
    const bool has_stepped = std::floor(steps_) > std::floor(steps_before_);
    if (has_stepped) jolt(glm::vec2(0.22f * side(), -0.42f) * weight_);

    const glm::vec3 gained = now.velocity - before.velocity;
    const glm::vec2 turned(wrap_degrees(now.aim.yaw - before.aim.yaw), before.aim.pitch - now.aim.pitch);
    jolt(turned * 0.03f +
         glm::vec2(glm::dot(glm::vec2(gained), left_of(heading_vector(now.aim.yaw))), -gained.z) * 0.02f);
    swing_before_ = swing_;
    swing_speed_ -= (swing_ * stiffness + swing_speed_ * damping) * tick_seconds;
    swing_ = glm::clamp(swing_ + swing_speed_ * tick_seconds, -widest_swing, widest_swing);
    return has_stepped;
}

float Gait::sag(float blend) const {
    const float phase = glm::mix(steps_before_, steps_, blend) * std::numbers::pi_v<float>;
    return 0.3f * weight_ * (1 - std::abs(std::sin(phase)));
}

float Gait::lean(float blend) const {
    return 0.55f * weight_ * std::sin(glm::mix(steps_before_, steps_, blend) * std::numbers::pi_v<float>);
}

}  // namespace scorchcore::client
