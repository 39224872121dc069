#pragma once

#include "modelconv/fbx/fbx_document.hpp"
#include "modelconv/scene/source_scene.hpp"

namespace scorchcore {

/// The properties of a model that clips may move.
struct FbxPose {
    glm::dvec3 translation{0};
    glm::dvec3 rotation{0};  ///< degrees
    glm::dvec3 scale{1};
    glm::dvec3 visibility{1};  ///< in x
};

/// How a model's pose, pivots, offsets and extra rotations become one node, which stands at its rotation pivot.
class FbxTransform {
public:
    explicit FbxTransform(const FbxObject& model);

    const FbxPose& rest() const { return rest_; }
    /// In the model's own space, from which its children and geometry are measured.
    glm::dvec3 pivot() const { return pivot_; }
    /// Whether it undoes its parent's scale, as Maya's joints do.
    bool undoes_parent_scale() const { return undoes_parent_scale_; }
    /// Sets only the position, rotation and scale.
    SourceNode node(const FbxPose& pose, glm::dvec3 parent_pivot, glm::dvec3 parent_scale) const;
    /// From its geometry to the node.
    const glm::dmat4& geometry() const { return geometry_; }

private:
    FbxPose rest_;
    glm::dvec3 pivot_;
    glm::dvec3 rotation_offset_;
    glm::dvec3 scale_pivot_;
    glm::dvec3 scale_offset_;
    glm::dquat before_{1, 0, 0, 0};
    glm::dquat after_{1, 0, 0, 0};
    int order_ = 0;
    bool undoes_parent_scale_;
    glm::dmat4 geometry_;
};

}  // namespace scorchcore
