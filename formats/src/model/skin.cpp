#include "formats/skin.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

namespace scorchcore {
namespace {

SmfVertex moved_vertex(const SmfVertex& vertex, const glm::dmat4& matrix) {
    // The cofactors are the inverse transpose but for a factor, and exist where a scale is zero.
    const glm::dmat3 axes(matrix);
    const glm::dmat3 cofactors{glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]),
                               glm::cross(axes[0], axes[1])};
    const glm::dvec3 normal = cofactors * glm::dvec3(vertex.normal);
    const double length = glm::length(normal) * (glm::dot(axes[0], cofactors[0]) < 0 ? -1 : 1);
    return {matrix * glm::dvec4(vertex.position, 1), length != 0 ? glm::vec3(normal / length) : vertex.normal,
            vertex.uv};
}

}  // namespace

bool add_weight(VertexWeights& vertex, std::uint16_t bone, float weight) {
    if (!(weight > 0) || !std::isfinite(weight)) return true;
    auto& [bones, weights] = vertex;
    std::size_t slot = 0;
    while (slot < 4 && weights[slot] > 0 && bones[slot] != bone) ++slot;
    const bool has_room = slot < 4;
    if (!has_room && weight <= weights[3]) return false;
    weight += has_room ? weights[slot] : 0;
    for (slot = std::min<std::size_t>(slot, 3); slot > 0 && weights[slot - 1] < weight; --slot) {
        bones[slot] = bones[slot - 1];
        weights[slot] = weights[slot - 1];
    }
    bones[slot] = bone;
    weights[slot] = weight;
    return has_room;
}

void normalize_weights(VertexWeights& vertex) {
    constexpr double steps = 1e4;
    auto& [bones, weights] = vertex;
    double total = 0;
    for (const float weight : weights) total += weight;
    if (!(total > 0)) return;
    double left = steps;
    for (std::size_t slot = 1; slot < 4; ++slot) {
        const double share = std::round(weights[slot] / total * steps);
        weights[slot] = static_cast<float>(share / steps);
        if (share == 0) bones[slot] = 0;
        left -= share;
    }
    weights[0] = static_cast<float>(left / steps);
}

glm::dmat4 blend_bones(const VertexWeights& vertex, std::span<const glm::dmat4> bones) {
    // As changes from the first, so that weights a rounding away from 1 move nothing.
    const glm::dmat4& first = bones[vertex.bones[0]];
    glm::dmat4 sum = first;
    for (std::size_t slot = 1; slot < 4 && vertex.weights[slot] > 0; ++slot)
        sum += (bones[vertex.bones[slot]] - first) * static_cast<double>(vertex.weights[slot]);
    return sum;
}

std::vector<SmfVertex> bound_vertices(const SmfObject& object) {
    std::vector<SmfVertex> vertices = object.vertices;
    std::vector<glm::dmat4> bones;
    bones.reserve(object.skin.bones.size());
    for (const SkinBone& bone : object.skin.bones) bones.emplace_back(bone.bind_to_rest);
    if (std::ranges::count(bones, glm::dmat4(1)) == std::ssize(bones)) return vertices;
    for (std::size_t at = 0; at < object.skin.vertices.size(); ++at) {
        const glm::dmat4 to_rest = blend_bones(object.skin.vertices[at], bones);
        // A vertex that the rest pose squeezes flat cannot be traced back, and stays.
        constexpr double flattest = 1e-15;
        if (std::abs(glm::determinant(glm::dmat3(to_rest))) > flattest)
            vertices[at] = moved_vertex(vertices[at], glm::inverse(to_rest));
    }
    return vertices;
}

std::vector<SmfVertex> skinned_vertices(const SmfObject& object, std::span<const glm::mat4> moves) {
    std::vector<glm::dmat4> bones;
    bones.reserve(moves.size());
    for (std::size_t bone = 0; bone < moves.size(); ++bone)
        bones.push_back(glm::dmat4(moves[bone]) * glm::dmat4(object.skin.bones[bone].bind_to_rest));
    std::vector<SmfVertex> vertices = bound_vertices(object);
    for (std::size_t at = 0; at < object.skin.vertices.size(); ++at)
        vertices[at] = moved_vertex(vertices[at], blend_bones(object.skin.vertices[at], bones));
    return vertices;
}

bool has_skins(const Smf& smf) {
    return std::ranges::any_of(smf.objects, [](const SmfObject& object) { return !object.skin.empty(); });
}

}  // namespace scorchcore
