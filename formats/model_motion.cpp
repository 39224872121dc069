#include "formats/model_motion.hpp"

#include <algorithm>
#include <cmath>

namespace scorchcore {
namespace {

/// The keys either side of a time, and how far the value has moved from the
/// first to the second.
struct KeySpan {
    glm::vec3 from;
    glm::vec3 to;
    float progress;
};

KeySpan find_span(const std::vector<ModelKey>& keys, float time) {
    const auto next =
        std::upper_bound(keys.begin(), keys.end(), time, [](float at, const ModelKey& key) { return at < key.time; });
    if (next == keys.begin()) {
        return {next->value, next->value, 0};
    }
    const ModelKey& key = *(next - 1);
    if (next == keys.end() || key.easing == KeyEasing::step) {
        return {key.value, key.value, 0};
    }
    const float share = (time - key.time) / (next->time - key.time);
    const bool smooth = key.easing == KeyEasing::smooth;
    return {key.value, next->value, smooth ? share * share * (3 - 2 * share) : share};
}

}  // namespace

glm::quat angles_to_quat(glm::vec3 degrees) {
    return {glm::dquat(glm::radians(glm::dvec3(degrees)))};
}

glm::vec3 quat_to_angles(glm::quat rotation) {
    const glm::dmat3 axes = glm::mat3_cast(glm::normalize(glm::dquat(rotation)));
    const double level = std::hypot(axes[0].x, axes[0].y);
    const double pitch = std::atan2(-axes[0].z, level);
    // Pointing straight up or down, yaw and roll are one motion: give it all to
    // roll.
    constexpr double upright = 1e-6;
    const double yaw = level > upright ? std::atan2(axes[0].y, axes[0].x) : 0;
    const glm::dvec3 left{-std::sin(yaw), std::cos(yaw), 0};
    const double roll = std::atan2(-glm::dot(left, axes[2]), glm::dot(left, axes[1]));
    // Finer than this is a float's noise, and would print as 89.99999.
    constexpr double steps_a_degree = 1e4;
    const glm::dvec3 degrees = glm::degrees(glm::dvec3{roll, pitch, yaw});
    return glm::vec3(glm::round(degrees * steps_a_degree) / steps_a_degree) + 0.0F;
}

glm::mat4 frame_matrix(glm::vec3 position, glm::vec3 degrees) {
    glm::dmat4 frame = glm::mat4_cast(glm::dquat(glm::radians(glm::dvec3(degrees))));
    // Rounding away the last bits makes right angles exact.
    constexpr double steps = 1e12;
    for (int axis = 0; axis < 3; ++axis) {
        frame[axis] = glm::round(frame[axis] * steps) / steps;
    }
    frame[3] = glm::dvec4(position, 1);
    return {frame};
}

glm::mat4 part_pose_matrix(const PartPose& pose) {
    glm::mat4 matrix = glm::mat4_cast(pose.rotation);
    for (int axis = 0; axis < 3; ++axis) {
        matrix[axis] *= pose.scale[axis];
    }
    matrix[3] = glm::vec4(pose.position, 1);
    return matrix;
}

glm::vec3 sample_keys(const std::vector<ModelKey>& keys, float time, glm::vec3 rest) {
    if (keys.empty()) {
        return rest;
    }
    const KeySpan span = find_span(keys, time);
    return span.from + (span.to - span.from) * span.progress;
}

PartPose sample_track(const ModelTrack& track, float time) {
    PartPose pose;
    pose.position = sample_keys(track.position, time, pose.position);
    pose.scale = sample_keys(track.scale, time, pose.scale);
    if (track.rotation.empty()) {
        return pose;
    }
    if (track.shortest_turn) {
        const KeySpan span = find_span(track.rotation, time);
        pose.rotation = glm::normalize(glm::slerp(angles_to_quat(span.from), angles_to_quat(span.to), span.progress));
    } else {
        pose.rotation = angles_to_quat(sample_keys(track.rotation, time, glm::vec3{0}));
    }
    return pose;
}

}  // namespace scorchcore
