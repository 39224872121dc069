#pragma once

#include "modelconv/mesh/textured_model.hpp"
#include "modelconv/read/source_scene.hpp"

namespace scorchcore {

/// For each node, the matrix from its own space to Z-up metres.
std::vector<glm::dmat4> node_placements(const SourceScene& scene);

/// Where one of the SMF's objects came from.
struct FlatObject {
    int node = 0;
    ModelSurface surface;
    std::string material;  ///< its name, where that is needed to tell the node's objects apart
};

/// Adds every mesh to `result.smf` as it stands in the rest pose, welded and with normals. A skinned mesh is split
/// among its joints. The scene's meshes are used up.
std::vector<FlatObject> flatten_scene(SourceScene& scene, const std::vector<glm::dmat4>& placements, float crease,
                                      TexturedModel& result);

}  // namespace scorchcore
