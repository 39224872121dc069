#include "modelconv/convert/frozen_pose.hpp"

#include <fmt/core.h>

#include "formats/error.hpp"
#include "game/rig/pose.hpp"
#include "modelconv/mesh/mesh_edits.hpp"

namespace scorchcore {
namespace {

/// Returns how much it has been stretched along each of its own axes.
glm::vec3 move_frame(const glm::mat4& matrix, glm::vec3& position, glm::vec3& angles) {
    if (matrix == glm::mat4(1)) return glm::vec3{1};
    SourceNode moved;
    moved.set_matrix(matrix * frame_matrix(position, angles));
    position = moved.position;
    angles = quat_to_angles(moved.rotation);
    return glm::abs(moved.scale);
}

}  // namespace

void freeze_pose(TexturedModel& result, const ClipMoment& moment, const std::filesystem::path& file,
                 Warnings& warnings) {
    const Rig rig = make_rig(result.smf, result.model);
    const int clip = find_clip(rig, moment.clip);
    if (clip == rig_none) {
        std::string names;
        for (const RigClip& other : rig.clips) names += fmt::format("{}\"{}\"", names.empty() ? "" : ", ", other.name);
        throw Error(file,
                    fmt::format("there is no clip \"{}\"; it has {}", moment.clip, names.empty() ? "none" : names));
    }
    if (const float duration = rig.clips[clip].duration; moment.seconds > duration + 1e-3F)
        warnings.insert(fmt::format("the clip ends after {} s, so its last pose is taken", duration));
    const PosedRig posed = pose_rig(rig, sample_clip_once(rig, clip, moment.seconds));
    for (std::size_t index = 0; index < rig.objects.size(); ++index) {
        SmfObject& object = result.smf.objects[index];
        if (object.skin.empty()) {
            transform_object(object, part_matrix(posed, rig.objects[index].part));
        } else {
            object.vertices = posed_vertices(rig, posed, index);
            object.skin = {};
        }
    }
    for (std::size_t index = 0; index < rig.parts.size(); ++index) {
        ModelPart& part = result.model.parts[index];
        move_frame(posed.parts[index], part.pivot, part.axes);
        for (ModelSocket& socket : part.sockets) move_frame(posed.parts[index], socket.position, socket.rotation);
        for (ModelBox& box : part.boxes) box.size *= move_frame(posed.parts[index], box.position, box.rotation);
    }
    result.model.clips.clear();
}

}  // namespace scorchcore
