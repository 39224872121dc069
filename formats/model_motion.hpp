#pragma once

#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>

#include "formats/model.hpp"

// What a model file's angles and keys mean, for everything that plays or
// converts them.
namespace scorchcore {

/// A part's change from the rest pose, about its pivot and along its axes.
struct PartPose {
    glm::vec3 position{0};
    glm::quat rotation{1, 0, 0, 0};
    glm::vec3 scale{1};
};

/// Degrees about X, then Y, then Z.
glm::quat angles_to_quat(glm::vec3 degrees);
glm::vec3 quat_to_angles(glm::quat rotation);
/// Turns the short way round at an even rate: `weight` 0 gives `from`, and 1 gives `to`.
glm::quat blend_rotations(glm::quat from, glm::quat to, float weight);
/// Rotates by `degrees`, then moves to `position`.
glm::mat4 frame_matrix(glm::vec3 position, glm::vec3 degrees);
/// Scales, rotates, then moves.
glm::mat4 part_pose_matrix(const PartPose& pose);

/// Holds the first key's value before it and the last one's after; `rest` where
/// there are no keys.
glm::vec3 sample_keys(const std::vector<ModelKey>& keys, float time, glm::vec3 rest);
PartPose sample_track(const ModelTrack& track, float time);

}  // namespace scorchcore
