#include "modelconv/mesh/mesh_edits.hpp"

#include <limits>

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include "modelconv/mesh/distinct.hpp"

namespace scorchcore {

namespace {

struct WeightedVertex {
    SmfVertex vertex;
    VertexWeights weights;
};

/// Adding zero makes -0 equal to 0.
SmfVertex without_negative_zeros(const SmfVertex& vertex) {
    return {vertex.position + 0.0F, vertex.normal + 0.0F, vertex.uv + 0.0F};
}

/// Numbers the object's indices by the distinct values of `value_at`, and returns those.
template <typename ValueAt>
auto renumber_by(SmfObject& object, ValueAt value_at) {
    constexpr std::uint32_t unseen = std::numeric_limits<std::uint32_t>::max();
    std::vector<std::uint32_t> numbers(object.vertices.size(), unseen);
    Distinct<decltype(value_at(0))> distinct(std::min(object.vertices.size(), object.indices.size()));
    for (std::uint32_t& index : object.indices) {
        if (numbers[index] == unseen) numbers[index] = distinct.number(value_at(index));
        index = numbers[index];
    }
    return std::move(distinct.values());
}

}  // namespace

void weld(SmfObject& object) {
    const auto vertex_at = [&](std::uint32_t at) { return without_negative_zeros(object.vertices[at]); };
    if (object.skin.empty()) {
        object.vertices = renumber_by(object, vertex_at);
        return;
    }
    const std::vector<WeightedVertex> kept = renumber_by(object, [&](std::uint32_t at) {
        return WeightedVertex{vertex_at(at), object.skin.vertices[at]};
    });
    object.vertices.clear();
    object.skin.vertices.clear();
    for (const auto& [vertex, weights] : kept) {
        object.vertices.push_back(vertex);
        object.skin.vertices.push_back(weights);
    }
}

VertexTransform::VertexTransform(const glm::dmat4& matrix) : matrix_(matrix) {
    // The cofactors are the inverse transpose but for a factor, and exist where a scale is zero.
    const glm::dmat3 axes(matrix);
    normal_matrix_ = {glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]), glm::cross(axes[0], axes[1])};
    mirrors_ = glm::dot(axes[0], normal_matrix_[0]) < 0;
    if (mirrors_) normal_matrix_ = -normal_matrix_;
}

void VertexTransform::apply(SmfVertex& vertex) const {
    vertex.position = glm::vec3(matrix_ * glm::dvec4(vertex.position, 1));
    if (vertex.normal == glm::vec3{0}) return;
    const glm::dvec3 normal = normal_matrix_ * glm::dvec3(vertex.normal);
    const double squared = glm::dot(normal, normal);
    constexpr double tolerance = 5e-6;  // a normal that was of unit length keeps its short decimals
    if (std::abs(squared - 1) < tolerance) {
        vertex.normal = normal;
    } else {
        vertex.normal = squared > 0 && std::isfinite(squared) ? normal / std::sqrt(squared) : glm::dvec3{0};
    }
}

void transform_object(SmfObject& object, const glm::dmat4& matrix) {
    const VertexTransform transform(matrix);
    for (SmfVertex& vertex : object.vertices) transform.apply(vertex);
    for (SkinBone& bone : object.skin.bones) {
        if (bone.bind_to_rest != glm::mat4(1) && glm::determinant(matrix) != 0)
            bone.bind_to_rest = matrix * glm::dmat4(bone.bind_to_rest) * glm::inverse(matrix);
    }
    if (!transform.mirrors()) return;
    for (std::size_t first = 0; first < object.indices.size(); first += 3) {
        std::swap(object.indices[first + 1], object.indices[first + 2]);
    }
}

void append_object(SmfObject& object, const SmfObject& more) {
    const auto offset = static_cast<std::uint32_t>(object.vertices.size());
    object.vertices.insert(object.vertices.end(), more.vertices.begin(), more.vertices.end());
    for (const std::uint32_t index : more.indices) object.indices.push_back(index + offset);
}

}  // namespace scorchcore
