#include "formats/model_motion.hpp"

#include <algorithm>
#include <cmath>

#include "platform/portable_math.hpp"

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

/// Collision boxes are posed with this, so it must give the same bits on every system.
glm::dquat exact_rotation(glm::dvec3 degrees) {
    glm::dquat rotation(1, 0, 0, 0);
    for (int axis = 0; axis < 3; ++axis) {
        if (degrees[axis] == 0) continue;
        const portable::SineCosine half = portable::sin_cos(degrees[axis] / 2);
        rotation = glm::dquat(half.cosine, glm::dmat3(1)[axis] * half.sine) * rotation;
    }
    return rotation;
}

}  // namespace

glm::quat angles_to_quat(glm::vec3 degrees) {
    return {exact_rotation(degrees)};
}

glm::quat blend_rotations(glm::quat from, glm::quat to, float weight) {
    // A quaternion and its negative are one rotation; the nearer of the two is the short way round.
    if (glm::dot(from, to) < 0) to = -to;
    float from_share = 1 - weight;
    float to_share = weight;
    if (const float cosine = glm::dot(from, to); cosine < 0.99999F) {
        const double angle = portable::acos(cosine);
        from_share = static_cast<float>(portable::sin(angle * from_share));
        to_share = static_cast<float>(portable::sin(angle * to_share));
    }
    return glm::normalize(from * from_share + to * to_share);
}

glm::vec3 quat_to_angles(glm::quat rotation) {
    const glm::dmat3 axes = glm::mat3_cast(glm::normalize(glm::dquat(rotation)));
    const double level = glm::length(glm::dvec2(axes[0]));
    const double pitch = portable::atan2(-axes[0].z, level);
    // Pointing straight up or down, yaw and roll are one motion: give it all to
    // roll.
    constexpr double upright = 1e-6;
    const double yaw = level > upright ? portable::atan2(axes[0].y, axes[0].x) : 0;
    const glm::dvec3 left{-portable::sin(yaw), portable::cos(yaw), 0};
    const double roll = portable::atan2(-glm::dot(left, axes[2]), glm::dot(left, axes[1]));
    // Finer than this is a float's noise, and would print as 89.99999.
    constexpr double steps_a_degree = 1e4;
    const glm::dvec3 degrees = {roll, pitch, yaw};
    return glm::vec3(glm::round(degrees * steps_a_degree) / steps_a_degree) + 0.0F;
}

glm::mat4 frame_matrix(glm::vec3 position, glm::vec3 degrees) {
    glm::dmat4 frame = glm::mat4_cast(exact_rotation(degrees));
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
        pose.rotation = blend_rotations(angles_to_quat(span.from), angles_to_quat(span.to), span.progress);
    } else {
        pose.rotation = angles_to_quat(sample_keys(track.rotation, time, glm::vec3{0}));
    }
    return pose;
}

}  // namespace scorchcore
