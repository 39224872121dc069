#include "game/scene/model_skins.hpp"

#include "formats/skin.hpp"

namespace scorchcore {

std::uint32_t ModelSkins::add(const SmfObject& object, const RigObject& binding, std::span<const Vertex> vertices) {
    const auto first_bone = static_cast<std::uint32_t>(bones_.size());
    const auto first_vertex = static_cast<std::uint32_t>(bound_.vertices.size());
    const auto first_index = static_cast<std::uint32_t>(bound_.indices.size());
    for (std::size_t bone = 0; bone < binding.bones.size(); ++bone)
        bones_.push_back({binding.bones[bone], object.skin.bones[bone].bind_to_rest});
    const std::vector<SmfVertex> bound = bound_vertices(object);
    for (std::size_t at = 0; at < bound.size(); ++at) {
        Vertex& vertex = bound_.vertices.emplace_back(vertices[at]);
        vertex.position = bound[at].position;
        vertex.normal = pack_normal(bound[at].normal, vertex.normal.w);
        const auto& [bones, weights] = object.skin.vertices[at];
        SkinnedMesh::Joints& joints = joints_.emplace_back(SkinnedMesh::Joints{.weights = weights});
        for (std::size_t slot = 0; slot < 4 && weights[slot] > 0; ++slot) {
            joints.bones[slot] = first_bone + bones[slot];
            bones_[joints.bones[slot]].reach.add(vertex.position);
        }
    }
    for (const std::uint32_t index : object.indices) bound_.indices.push_back(first_vertex + index);
    return first_index;
}

void ModelSkins::finish() {
    if (!joints_.empty()) mesh_ = std::make_shared<SkinnedMesh>(std::move(bound_), std::exchange(joints_, {}));
}

ModelSkins::Pose ModelSkins::pose(const PosedRig& posed) const {
    const glm::mat4 to_model = glm::inverse(posed.placement);
    std::vector<glm::mat4> matrices;
    matrices.reserve(bones_.size());
    // A vertex lies between the places where each of its bones alone would put it.
    Box bounds;
    for (const Bone& bone : bones_) {
        const glm::mat4 to_world = part_matrix(posed, bone.part) * bone.bind_to_rest;
        if (!bone.reach.empty()) bounds.add(bone.reach.transformed(to_world));
        matrices.push_back(to_model * to_world);
    }
    return {std::make_shared<BentMesh>(mesh_, std::move(matrices)), bounds};
}

}  // namespace scorchcore
