#include "game/rig/bone_boxes.hpp"

#include <algorithm>
#include <map>

#include "game/geometry/box.hpp"

namespace scorchcore {
namespace {

/// A bone's triangles, measured along the model's axes and along its own.
struct BoneExtent {
    Box upright;
    Box along_bone;
};

std::uint16_t strongest_bone(const Skin& skin, const std::uint32_t* face) {
    std::uint16_t strongest = 0;
    float most = 0;
    for (int candidate = 0; candidate < 3; ++candidate) {
        const std::uint16_t bone = skin.vertices[face[candidate]].bones[0];
        float pull = 0;
        for (int corner = 0; corner < 3; ++corner) {
            const VertexWeights& vertex = skin.vertices[face[corner]];
            for (std::size_t slot = 0; slot < 4; ++slot) pull += vertex.bones[slot] == bone ? vertex.weights[slot] : 0;
        }
        if (pull <= most) continue;
        most = pull;
        strongest = bone;
    }
    return strongest;
}

RigBox box_in_frame(int part, const glm::mat4& frame, const Box& box) {
    RigBox fitted{part, frame, with_body(box.size() / 2.0F)};
    fitted.frame[3] = frame * glm::vec4(box.center(), 1);
    return fitted;
}

float volume_of(const RigBox& box) {
    return box.half_size.x * box.half_size.y * box.half_size.z;
}

}  // namespace

glm::vec3 with_body(glm::vec3 half_size) {
    constexpr float thinnest = 0.005F;  // metres
    // What is tiny all round waits for a clip to scale it up, which would scale the margin too.
    return glm::max(half_size, std::min(thinnest, std::max({half_size.x, half_size.y, half_size.z})));
}

void add_bone_boxes(Rig& rig) {
    std::map<int, BoneExtent> extents;
    for (std::size_t index = 0; index < rig.objects.size(); ++index) {
        const SmfObject& object = rig.mesh.objects[index];
        if (object.skin.empty()) continue;
        for (std::size_t first = 0; first < object.indices.size(); first += 3) {
            const int part = rig.objects[index].bones[strongest_bone(object.skin, &object.indices[first])];
            BoneExtent& extent = extents[part];
            for (std::size_t corner = first; corner < first + 3; ++corner) {
                const glm::vec3 point = object.vertices[object.indices[corner]].position;
                extent.upright.add(point);
                if (part != rig_none)
                    extent.along_bone.add(glm::vec3(rig.parts[part].inverse_frame * glm::vec4(point, 1)));
            }
        }
    }
    for (const auto& [part, extent] : extents) {
        rig.boxes.push_back(box_in_frame(part, glm::mat4(1), extent.upright));
        if (part == rig_none) continue;
        const RigBox turned = box_in_frame(part, rig.parts[part].frame, extent.along_bone);
        // A corner below the soles would lift a walker off the ground.
        const bool is_above_soles =
            Box{-turned.half_size, turned.half_size}.transformed(turned.frame).min.z >= rig.bounds.min.z;
        if (is_above_soles && volume_of(turned) < volume_of(rig.boxes.back())) rig.boxes.back() = turned;
    }
}

}  // namespace scorchcore
