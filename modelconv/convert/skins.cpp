#include "modelconv/convert/skins.hpp"

#include <algorithm>

#include "formats/skin.hpp"
#include "modelconv/mesh/mesh_edits.hpp"

namespace scorchcore {
namespace {

/// Drops the weights of joints that the skin lacks. A vertex with none left follows `fallback`.
void tidy_weights(Skin& skin, std::uint16_t fallback) {
    for (VertexWeights& vertex : skin.vertices) {
        VertexWeights kept;
        for (std::size_t slot = 0; slot < 4; ++slot) {
            if (vertex.bones[slot] < fallback) add_weight(kept, vertex.bones[slot], vertex.weights[slot]);
        }
        if (kept.weights[0] == 0) add_weight(kept, fallback, 1);
        normalize_weights(vertex = kept);
    }
}

/// Whether it moves no corner of the box by more than a float's noise, which bind matrices are full of.
bool is_negligible(const glm::dmat4& matrix, const SmfBounds& bounds) {
    const double slack = glm::distance(bounds.min, bounds.max) * 1e-4;
    for (int corner = 0; corner < 8; ++corner) {
        const glm::dvec4 point(glm::mix(bounds.min, bounds.max, glm::bvec3(corner & 1, corner & 2, corner & 4)), 1);
        if (!(glm::distance(matrix * point, point) <= slack)) return false;
    }
    return true;
}

/// Numbers the joints that the vertices use from 0, in their order, and returns those joints.
std::vector<std::uint16_t> keep_used_joints(Skin& skin) {
    std::set<std::uint16_t> used;
    for (const auto& [bones, weights] : skin.vertices) {
        for (std::size_t slot = 0; slot < 4 && weights[slot] > 0; ++slot) used.insert(bones[slot]);
    }
    std::vector<std::uint16_t> joints(used.begin(), used.end());
    for (auto& [bones, weights] : skin.vertices) {
        for (std::size_t slot = 0; slot < 4 && weights[slot] > 0; ++slot)
            bones[slot] = static_cast<std::uint16_t>(std::ranges::lower_bound(joints, bones[slot]) - joints.begin());
    }
    return joints;
}

}  // namespace

std::vector<int> settle_skin(SmfObject& mesh, std::vector<SourceJoint> joints, int node,
                             const std::vector<glm::dmat4>& placements) {
    joints.resize(std::min(joints.size(), max_skin_bones - 1));
    tidy_weights(mesh.skin, static_cast<std::uint16_t>(joints.size()));
    joints.push_back({node});
    weld(mesh);
    std::vector<glm::dmat4> to_rest;
    to_rest.reserve(joints.size());
    for (const SourceJoint& joint : joints) to_rest.push_back(placements[joint.node] * joint.inverse_bind);

    std::vector<bool> mirrored(mesh.vertices.size());
    for (std::size_t at = 0; at < mirrored.size(); ++at) {
        const VertexTransform transform(blend_bones(mesh.skin.vertices[at], to_rest));
        transform.apply(mesh.vertices[at]);
        mirrored[at] = transform.mirrors();
    }
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        if (mirrored[mesh.indices[first]]) std::swap(mesh.indices[first + 1], mesh.indices[first + 2]);
    }

    // The bound mesh is taken to stand where its first joint puts it, so that equal poses leave nothing to store.
    const auto anchor =
        std::ranges::find_if(to_rest, [](const glm::dmat4& matrix) { return glm::determinant(matrix) != 0; });
    const glm::dmat4 from_anchor = anchor == to_rest.end() ? glm::dmat4(1) : glm::inverse(*anchor);
    const SmfBounds bounds = smf_bounds(mesh);
    std::vector<int> nodes;
    for (const std::uint16_t joint : keep_used_joints(mesh.skin)) {
        const glm::dmat4 bind_to_rest = glm::dmat4(glm::dmat4x3(to_rest[joint] * from_anchor));
        mesh.skin.bones.push_back({{}, is_negligible(bind_to_rest, bounds) ? glm::dmat4(1) : bind_to_rest});
        nodes.push_back(joints[joint].node);
    }
    if (nodes.size() == 1) mesh.skin = {};
    return nodes;
}

}  // namespace scorchcore
