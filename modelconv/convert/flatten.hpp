#pragma once

#include "modelconv/mesh/textured_model.hpp"
#include "modelconv/scene/source_scene.hpp"

namespace scorchcore {

/// For each node, the matrix from its own space to Z-up metres.
std::vector<glm::dmat4> node_placements(const SourceScene& scene);

/// Where the meshes lie so far from the origin that floats would spoil their shape, this moves the placements to bring
/// them home, and returns the way back.
glm::dvec3 bring_near_origin(const SourceScene& scene, std::vector<glm::dmat4>& placements);

/// Where one of the SMF's objects came from.
struct FlatObject {
    int node = 0;
    ModelSurface surface;
    std::string material;    ///< its name, where that is needed to tell the node's objects apart
    std::vector<int> bones;  ///< the node of each bone of its skin
};

/// Adds every mesh to `result.smf` as it stands in the rest pose, welded and with normals. The
/// scene's meshes are used up.
std::vector<FlatObject> flatten_scene(SourceScene& scene, const std::vector<glm::dmat4>& placements, float crease,
                                      TexturedModel& result);

}  // namespace scorchcore
