#pragma once

#include "game/geometry/shapes.hpp"
#include "game/rig/rig.hpp"

// From clips to matrices:
//
//     RigPose pose = blend_poses(sample_clip(rig, idle, t), sample_clip(rig, walk, t), speed);
//     add_pose(pose, sample_clip(rig, fire, since_shot));
//     aim_part(rig, pose, find_part(rig, "head"), yaw, 0);
//     const PosedRig posed = pose_rig(rig, pose, model_to_world);
//     socket_frame(rig, posed, find_socket(rig, "muzzle")).position
namespace scorchcore {

/// One entry for each of the rig's parts.
using RigPose = std::vector<PartPose>;

RigPose rest_pose(const Rig& rig);
/// A looping clip wraps `seconds`; any other holds its end. No clip gives the
/// rest pose.
RigPose sample_clip(const Rig& rig, int clip, float seconds);
/// Holds its end whether or not it loops.
RigPose sample_clip_once(const Rig& rig, int clip, float seconds);
/// `weight` 0 gives `from`, and 1 gives `to`.
PartPose blend_part(const PartPose& from, const PartPose& to, float weight);
RigPose blend_poses(const RigPose& from, const RigPose& to, float weight);
/// Plays `layer` on top of `pose`, as a recoil over a walk.
void add_pose(RigPose& pose, const RigPose& layer, float weight = 1);
/// Turns a part about its pivot, on top of its clips: degrees upwards, then
/// anticlockwise from above. The angles are relative to its parent, whatever
/// the part's own axes.
void aim_part(const Rig& rig, RigPose& pose, int part, float yaw, float pitch);

/// Matrices that take rest-pose model space to the world.
struct PosedRig {
    glm::mat4 placement{1};
    std::vector<glm::mat4> parts;
};

PosedRig pose_rig(const Rig& rig, const RigPose& pose, const glm::mat4& placement = glm::mat4{1});
const glm::mat4& part_matrix(const PosedRig& posed, int part);
/// One for each object of the mesh: draw its vertices through it, unless it has a skin.
std::vector<glm::mat4> object_matrices(const Rig& rig, const PosedRig& posed);

/// The vertices of one of the mesh's objects, rigid or skinned, as they are posed.
std::vector<SmfVertex> posed_vertices(const Rig& rig, const PosedRig& posed, std::size_t object);

struct SocketFrame {
    glm::vec3 position{0};
    glm::vec3 direction{1, 0, 0};  ///< of unit length
};

/// No socket gives the middle of the model's bounds, facing its +X.
SocketFrame socket_frame(const Rig& rig, const PosedRig& posed, int socket);

/// The model's body, in the order of `rig.boxes`.
std::vector<OrientedBox> posed_boxes(const Rig& rig, const PosedRig& posed);

}  // namespace scorchcore
