#pragma once

#include <algorithm>
#include <cmath>

#include <glm/trigonometric.hpp>

#include "game/geometry/shapes.hpp"
#include "platform/portable_math.hpp"

// Directions and turns, with the same bits on every system. Angles are in degrees: yaw runs anticlockwise from +X, and
// pitch upwards.
namespace scorchcore {

struct Aim {
    float yaw = 0;
    float pitch = 0;

    bool operator==(const Aim&) const = default;
};

/// The unit vector at that yaw: its cosine and its sine.
inline glm::vec2 heading_vector(float yaw) {
    const portable::SineCosine angle = portable::sin_cos(yaw);
    return {angle.cosine, angle.sine};
}

inline float yaw_of(glm::vec2 direction) {
    return static_cast<float>(portable::atan2(direction.y, direction.x));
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

/// `matrix` after a turn about `axis`, as glm::rotate gives it. The axis may have any length but 0.
inline glm::mat4 rotated(const glm::mat4& matrix, double degrees, glm::vec3 axis) {
    const portable::SineCosine angle = portable::sin_cos(degrees);
    const auto sine = static_cast<float>(angle.sine);
    const auto cosine = static_cast<float>(angle.cosine);
    axis = glm::normalize(axis);
    glm::mat4 result = matrix;
    for (int column = 0; column < 3; ++column) {
        const glm::vec3 unit = glm::mat3(1)[column];
        const glm::vec3 turned = unit * cosine + glm::cross(axis, unit) * sine + axis * (axis[column] * (1 - cosine));
        result[column] = matrix[0] * turned.x + matrix[1] * turned.y + matrix[2] * turned.z;
    }
    return result;
}

/// The same angle, between -180 and 180.
inline float wrap_degrees(float angle) {
    return std::abs(angle) <= 180 ? angle : std::remainder(angle, 360.0f);
}

/// Turns the short way round, by at most `limit`.
inline float turn_towards(float angle, float wanted, float limit) {
    return wrap_degrees(angle + std::clamp(wrap_degrees(wanted - angle), -limit, limit));
}

/// Turns one unit vector towards another, by at most `limit`.
inline glm::vec3 turn_towards(glm::vec3 direction, glm::vec3 wanted, float limit) {
    const glm::vec2 turn = heading_vector(std::min(limit, 180.0f));
    const float alignment = glm::dot(direction, wanted);
    if (alignment >= turn.x) return wanted;
    const glm::vec3 side = unit_or(wanted - direction * alignment, {0, 0, 1});
    return unit_or(direction * turn.x + side * turn.y, wanted);
}

}  // namespace scorchcore
