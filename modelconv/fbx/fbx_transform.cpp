#include "modelconv/fbx/fbx_transform.hpp"

namespace scorchcore {
namespace {

/// The axes of each RotationOrder, in the order in which they turn.
constexpr std::array<std::array<int, 3>, 6> rotation_orders{
    {{0, 1, 2}, {0, 2, 1}, {1, 2, 0}, {1, 0, 2}, {2, 0, 1}, {2, 1, 0}}};

glm::dquat euler_rotation(glm::dvec3 degrees, int order = 0) {
    glm::dquat rotation{1, 0, 0, 0};
    for (const int axis : rotation_orders[order]) {
        if (degrees[axis] != 0) rotation = glm::angleAxis(glm::radians(degrees[axis]), glm::dmat3(1)[axis]) * rotation;
    }
    return rotation;
}

}  // namespace

FbxTransform::FbxTransform(const FbxObject& model)
    : rest_{model.vector("Lcl Translation"), model.vector("Lcl Rotation"), model.vector("Lcl Scaling", glm::dvec3{1}),
            glm::dvec3{model.number("Visibility", 1)}},
      pivot_(model.vector("RotationPivot")),
      rotation_offset_(model.vector("RotationOffset")),
      scale_pivot_(model.vector("ScalingPivot")),
      scale_offset_(model.vector("ScalingOffset")),
      undoes_parent_scale_(model.number("InheritType", 0) == 2) {
    if (model.number("RotationActive", 1) != 0) {
        before_ = euler_rotation(model.vector("PreRotation"));
        after_ = glm::conjugate(euler_rotation(model.vector("PostRotation")));
        const double order = model.number("RotationOrder", 0);
        order_ = order >= 0 && order < rotation_orders.size() ? static_cast<int>(order) : 0;
    }
    SourceNode geometry;
    geometry.set_parts(model.vector("GeometricTranslation") - pivot_, euler_rotation(model.vector("GeometricRotation")),
                       model.vector("GeometricScaling", glm::dvec3{1}));
    geometry_ = geometry.matrix;
}

SourceNode FbxTransform::node(const FbxPose& pose, glm::dvec3 parent_pivot, glm::dvec3 parent_scale) const {
    const glm::dquat rotation = before_ * euler_rotation(pose.rotation, order_) * after_;
    const glm::dvec3 shift = scale_offset_ + (pivot_ - scale_pivot_) * (pose.scale - 1.0);
    glm::dvec3 scale = pose.scale;
    for (int axis = 0; axis < 3; ++axis) {
        if (undoes_parent_scale_ && parent_scale[axis] != 0) scale[axis] /= parent_scale[axis];
    }
    SourceNode node;
    node.set_parts(pose.translation + rotation_offset_ + pivot_ + rotation * shift - parent_pivot, rotation,
                   pose.visibility.x > 0 ? scale : glm::dvec3{0});
    return node;
}

}  // namespace scorchcore
