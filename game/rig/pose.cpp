#include "game/rig/pose.hpp"

#include <algorithm>
#include <cmath>

#include "formats/skin.hpp"
#include "platform/assert.hpp"

namespace scorchcore {
namespace {

glm::vec3 direction_or(glm::vec3 vector, glm::vec3 fallback) {
    constexpr float shortest = 1e-12F;
    const float length = glm::length(vector);
    return length > shortest ? vector / length : fallback;
}

/// Scaling a parent unevenly shears its children; a sheared box gives the true
/// box that holds it.
OrientedBox enclosing_box(const glm::mat4& frame, glm::vec3 half_size) {
    const glm::mat3 edges(frame);
    OrientedBox box;
    box.center = glm::vec3(frame[3]);
    const glm::vec3 x = direction_or(edges[0], {1, 0, 0});
    const glm::vec3 across = std::abs(x.z) < 0.9F ? glm::vec3{0, 0, 1} : glm::vec3{1, 0, 0};
    const glm::vec3 z = direction_or(glm::cross(x, edges[1]), glm::normalize(across - x * glm::dot(x, across)));
    box.axes = glm::mat3(x, glm::cross(z, x), z);
    for (int edge = 0; edge < 3; ++edge) {
        box.half_size += glm::abs(edges[edge] * box.axes) * half_size[edge];
    }
    return box;
}

}  // namespace

RigPose rest_pose(const Rig& rig) {
    return RigPose(rig.parts.size());
}

RigPose sample_clip(const Rig& rig, int clip, float seconds) {
    if (clip != rig_none && rig.clips[clip].loop && rig.clips[clip].duration > 0) {
        const float duration = rig.clips[clip].duration;
        seconds -= duration * std::floor(seconds / duration);
    }
    return sample_clip_once(rig, clip, seconds);
}

RigPose sample_clip_once(const Rig& rig, int clip, float seconds) {
    RigPose pose = rest_pose(rig);
    if (clip == rig_none) {
        return pose;
    }
    const RigClip& played = rig.clips[clip];
    const float time = std::clamp(seconds, 0.0F, played.duration);
    for (std::size_t track = 0; track < played.tracks.size(); ++track) {
        pose[played.track_parts[track]] = sample_track(played.tracks[track], time);
    }
    return pose;
}

PartPose blend_part(const PartPose& from, const PartPose& to, float weight) {
    return {glm::mix(from.position, to.position, weight), blend_rotations(from.rotation, to.rotation, weight),
            glm::mix(from.scale, to.scale, weight)};
}

RigPose blend_poses(const RigPose& from, const RigPose& to, float weight) {
    RigPose pose(from.size());
    for (std::size_t part = 0; part < pose.size(); ++part) {
        pose[part] = blend_part(from[part], to[part], weight);
    }
    return pose;
}

void add_pose(RigPose& pose, const RigPose& layer, float weight) {
    for (std::size_t part = 0; part < pose.size(); ++part) {
        const PartPose added = blend_part({}, layer[part], weight);
        pose[part].position += pose[part].rotation * added.position;
        pose[part].rotation = pose[part].rotation * added.rotation;
        pose[part].scale *= added.scale;
    }
}

void aim_part(const Rig& rig, RigPose& pose, int part, float yaw, float pitch) {
    if (part == rig_none) {
        return;
    }
    const glm::quat axes = glm::quat_cast(rig.parts[part].frame);
    const glm::quat aim = glm::conjugate(axes) * angles_to_quat({0, -pitch, yaw}) * axes;
    // The clip's movement turns with the part, so that a barrel recoils along its
    // own length.
    PartPose& aimed = pose[part];
    aimed.position = aim * aimed.position;
    aimed.rotation = aim * aimed.rotation;
}

PosedRig pose_rig(const Rig& rig, const RigPose& pose, const glm::mat4& placement) {
    SCORCHCORE_ASSERT(pose.size() == rig.parts.size());
    PosedRig posed{placement, std::vector<glm::mat4>(rig.parts.size(), placement)};
    for (const int index : rig.top_down) {
        const RigPart& part = rig.parts[index];
        const PartPose& own = pose[index];
        const glm::mat4& parent = part_matrix(posed, part.parent);
        const PartPose rest;
        const bool at_rest = own.position == rest.position && own.rotation == rest.rotation && own.scale == rest.scale;
        posed.parts[index] = at_rest ? parent : parent * part.frame * part_pose_matrix(own) * part.inverse_frame;
    }
    return posed;
}

const glm::mat4& part_matrix(const PosedRig& posed, int part) {
    return part == rig_none ? posed.placement : posed.parts[part];
}

std::vector<glm::mat4> object_matrices(const Rig& rig, const PosedRig& posed) {
    std::vector<glm::mat4> matrices;
    matrices.reserve(rig.objects.size());
    for (const RigObject& object : rig.objects) {
        matrices.push_back(part_matrix(posed, object.part));
    }
    return matrices;
}

std::vector<SmfVertex> posed_vertices(const Rig& rig, const PosedRig& posed, std::size_t object) {
    const SmfObject& mesh = rig.mesh.objects[object];
    if (mesh.skin.empty()) {
        const Skin whole{{{}}, std::vector(mesh.vertices.size(), VertexWeights{.weights = {1}})};
        return skinned_vertices({.vertices = mesh.vertices, .skin = whole},
                                {&part_matrix(posed, rig.objects[object].part), 1});
    }
    std::vector<glm::mat4> moves;
    moves.reserve(mesh.skin.bones.size());
    for (const int part : rig.objects[object].bones) moves.push_back(part_matrix(posed, part));
    return skinned_vertices(mesh, moves);
}

SocketFrame socket_frame(const Rig& rig, const PosedRig& posed, int socket) {
    glm::mat4 frame = posed.placement;
    if (socket == rig_none) {
        frame[3] = frame * glm::vec4((rig.bounds.min + rig.bounds.max) / 2.0F, 1);
    } else {
        const RigSocket& found = rig.sockets[socket];
        frame = part_matrix(posed, found.part) * found.frame;
    }
    return {glm::vec3(frame[3]), direction_or(glm::vec3(frame[0]), {1, 0, 0})};
}

std::vector<OrientedBox> posed_boxes(const Rig& rig, const PosedRig& posed) {
    std::vector<OrientedBox> boxes;
    boxes.reserve(rig.boxes.size());
    for (const RigBox& box : rig.boxes) {
        boxes.push_back(enclosing_box(part_matrix(posed, box.part) * box.frame, box.half_size));
    }
    return boxes;
}

}  // namespace scorchcore
