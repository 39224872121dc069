#pragma once

#include <array>
#include <memory>
#include <span>

#include "game/engine/mesh.hpp"

// Skinning is done on the CPU, once a frame for the view and all its shadows. Software OpenGL would do it again in each
// pass, and several times slower; this way also needs no shaders of its own, and has no limit of bones.
namespace scorchcore {

/// A mesh in the pose that it was bound in, with the bones of each vertex.
class SkinnedMesh {
public:
    struct Joints {
        std::array<std::uint32_t, 4> bones{};
        std::array<float, 4> weights{};  ///< strongest first
    };

    SkinnedMesh(MeshData bound, std::span<const Joints> joints);

private:
    friend class BentMesh;

    struct BoundVertex {
        glm::vec3 position;
        glm::vec3 normal;
        Joints joints;
    };

    Mesh bend(std::span<const glm::mat4> bones);

    std::vector<BoundVertex> bound_;
    MeshData bent_;            ///< the latest pose, on its way to the GPU
    std::vector<Mesh> spare_;  ///< of earlier frames, which have the indices already
};

/// A skinned mesh in one pose. It is bent only if something draws it.
class BentMesh {
public:
    BentMesh(std::shared_ptr<SkinnedMesh> source, std::vector<glm::mat4> bones)
        : source_(std::move(source)), bones_(std::move(bones)) {}
    BentMesh(const BentMesh&) = delete;
    BentMesh& operator=(const BentMesh&) = delete;
    ~BentMesh();

    const Mesh& mesh();

private:
    std::shared_ptr<SkinnedMesh> source_;
    std::vector<glm::mat4> bones_;
    Mesh mesh_;
};

}  // namespace scorchcore
