#pragma once

#include "modelconv/scene/source_scene.hpp"

namespace scorchcore {

/// Moves a mesh from the pose that it was bound in to that of its skeleton's nodes, and gives its skin the bones that
/// it uses, as yet unnamed. Returns the node of each. What no joint moves goes with `node`, the mesh's own.
/// A mesh that follows one bone alone becomes rigid.
std::vector<int> settle_skin(SmfObject& mesh, std::vector<SourceJoint> joints, int node,
                             const std::vector<glm::dmat4>& placements);

}  // namespace scorchcore
