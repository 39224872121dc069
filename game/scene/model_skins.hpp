#pragma once

#include "game/engine/skinned_mesh.hpp"
#include "game/rig/pose.hpp"

namespace scorchcore {

/// All of a model's skinned objects, as one mesh that bends.
class ModelSkins {
public:
    /// `vertices` are the object's as they are drawn at rest. Returns where its indices start.
    std::uint32_t add(const SmfObject& object, const RigObject& binding, std::span<const Vertex> vertices);
    /// Call once, after the last add().
    void finish();

    struct Pose {
        std::shared_ptr<BentMesh> mesh;  ///< in model space
        Box bounds;                      ///< in the world
    };
    Pose pose(const PosedRig& posed) const;

private:
    struct Bone {
        int part;
        glm::mat4 bind_to_rest;
        Box reach;  ///< of the bound vertices that it moves at all
    };

    std::vector<Bone> bones_;
    MeshData bound_;
    std::vector<SkinnedMesh::Joints> joints_;
    std::shared_ptr<SkinnedMesh> mesh_;
};

}  // namespace scorchcore
