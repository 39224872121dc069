#include "game/engine/skinned_mesh.hpp"

#include <cmath>

#include <glm/geometric.hpp>

namespace scorchcore {

SkinnedMesh::SkinnedMesh(MeshData bound, std::span<const Joints> joints) : bent_(std::move(bound)) {
    bound_.reserve(joints.size());
    for (std::size_t at = 0; at < joints.size(); ++at)
        bound_.push_back({bent_.vertices[at].position, glm::vec3(bent_.vertices[at].normal), joints[at]});
}

Mesh SkinnedMesh::bend(std::span<const glm::mat4> bones) {
    Vertex* out = bent_.vertices.data();
    for (const auto& [position, normal, joints] : bound_) {
        // Plain columns, which the compiler keeps in vector registers.
        glm::vec4 x(0);
        glm::vec4 y(0);
        glm::vec4 z(0);
        glm::vec4 move(0);
        for (std::size_t slot = 0; slot < 4 && joints.weights[slot] > 0; ++slot) {
            const glm::mat4& bone = bones[joints.bones[slot]];
            const float weight = joints.weights[slot];
            x += bone[0] * weight;
            y += bone[1] * weight;
            z += bone[2] * weight;
            move += bone[3] * weight;
        }
        const glm::vec4 facing = x * normal.x + y * normal.y + z * normal.z;
        const glm::ivec4 packed(facing * (126.9f / std::sqrt(glm::dot(facing, facing) + 1e-20f)));
        out->position = x * position.x + y * position.y + z * position.z + move;
        out->normal = {packed.x, packed.y, packed.z, out->normal.w};
        ++out;
    }
    if (spare_.empty()) return Mesh(bent_);
    Mesh mesh = std::move(spare_.back());
    spare_.pop_back();
    mesh.replace_vertices(bent_.vertices);
    return mesh;
}

BentMesh::~BentMesh() {
    if (mesh_.index_count() > 0) source_->spare_.push_back(std::move(mesh_));
}

const Mesh& BentMesh::mesh() {
    if (mesh_.index_count() == 0) mesh_ = source_->bend(bones_);
    return mesh_;
}

}  // namespace scorchcore
