#pragma once

#include <algorithm>
#include <cmath>

#include <glm/trigonometric.hpp>

#include "game/world/shapes.hpp"

// Degrees. Yaw runs anticlockwise from +X, pitch upwards.
namespace scorchcore {

struct Aim {
    float yaw = 0;
    float pitch = 0;

    bool operator==(const Aim&) const = default;
};

inline glm::vec2 heading_vector(float yaw) {
    return {std::cos(glm::radians(yaw)), std::sin(glm::radians(yaw))};
}

inline float yaw_of(glm::vec2 direction) {
    return glm::degrees(std::atan2(direction.y, direction.x));
}

inline glm::vec3 direction_of(Aim aim) {
    const glm::vec2 rise = heading_vector(aim.pitch);
    return {heading_vector(aim.yaw) * rise.x, rise.y};
}

inline Aim aim_along(glm::vec3 direction) {
    return {yaw_of(direction), yaw_of({glm::length(glm::vec2(direction)), direction.z})};
}

inline glm::vec2 left_of(glm::vec2 direction) {
    return {-direction.y, direction.x};
}

/// The same angle, between -180 and 180.
inline float wrap_degrees(float angle) {
    return std::abs(angle) <= 180 ? angle : std::remainder(angle, 360.0f);
}

/// Turns the short way round, by at most `limit`.
inline float turn_towards(float angle, float wanted, float limit) {
    return wrap_degrees(angle + std::clamp(wrap_degrees(wanted - angle), -limit, limit));
}

/// The same for unit vectors.
inline glm::vec3 turn_towards(glm::vec3 direction, glm::vec3 wanted, float limit) {
    const glm::vec2 turn = heading_vector(std::min(limit, 180.0f));
    const float alignment = glm::dot(direction, wanted);
    if (alignment >= turn.x) return wanted;
    const glm::vec3 side = unit_or(wanted - direction * alignment, {0, 0, 1});
    return unit_or(direction * turn.x + side * turn.y, wanted);
}

}  // namespace scorchcore
