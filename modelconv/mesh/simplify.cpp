#include <algorithm>
#include <limits>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <meshoptimizer.h>

#include "modelconv/mesh/mesh_edits.hpp"

namespace scorchcore {
namespace {

/// What must be equal for two vertices to count as one. The simplifier will not cross a seam between unequal ones.
enum class Likeness : std::uint8_t { everything, position_and_uv, position, nearness };

/// The simplifier sees only positions, so it would take the rings out of a straight arm's elbow. It is shown the
/// mesh with each bone shifted its own way, which makes a kink wherever the weights change.
void pull_bones_apart(const SmfObject& object, std::vector<SmfVertex>& vertices) {
    const SmfBounds bounds = smf_bounds(object);
    const float reach = glm::length(bounds.max - bounds.min) * 0.1F;
    // Steps that never repeat, so that neighbouring bones get unlike shifts.
    constexpr glm::vec3 step{0.8191725F, 0.6710436F, 0.5497005F};
    for (std::size_t at = 0; at < object.skin.vertices.size(); ++at) {
        const auto& [bones, weights] = object.skin.vertices[at];
        for (std::size_t slot = 0; slot < 4; ++slot)
            vertices[at].position += glm::fract(step * static_cast<float>(bones[slot])) * (reach * weights[slot]);
    }
}

std::vector<std::uint32_t> reduce(const SmfObject& object, Likeness likeness, std::size_t target) {
    std::vector<SmfVertex> vertices = object.vertices;
    if (!object.skin.empty()) pull_bones_apart(object, vertices);
    for (SmfVertex& vertex : vertices) {
        if (likeness >= Likeness::position_and_uv) vertex.normal = glm::vec3{0};
        if (likeness >= Likeness::position) vertex.uv = glm::vec2{0};
        vertex.position += 0.0F;
    }
    std::vector<std::uint32_t> joined(object.indices.size());
    meshopt_generateShadowIndexBuffer(joined.data(), object.indices.data(), joined.size(), vertices.data(),
                                      vertices.size(), sizeof(SmfVertex), sizeof(SmfVertex));
    // The simplifier takes even an unused vertex for a seam, so it sees only those in use.
    std::vector<std::uint32_t> numbers(vertices.size());
    const std::size_t used =
        meshopt_optimizeVertexFetchRemap(numbers.data(), joined.data(), joined.size(), numbers.size());
    std::vector<glm::vec3> positions(used);
    std::vector<std::uint32_t> originals(used);
    for (std::uint32_t& index : joined) {
        positions[numbers[index]] = vertices[index].position;
        originals[numbers[index]] = index;
        index = numbers[index];
    }
    constexpr float any_error = std::numeric_limits<float>::max();
    std::vector<std::uint32_t> kept(joined.size());
    kept.resize(likeness == Likeness::nearness
                    ? meshopt_simplifySloppy(kept.data(), joined.data(), joined.size(), &positions[0].x, used,
                                             sizeof(glm::vec3), target, any_error, nullptr)
                    : meshopt_simplify(kept.data(), joined.data(), joined.size(), &positions[0].x, used,
                                       sizeof(glm::vec3), target, any_error, 0, nullptr));
    for (std::uint32_t& index : kept) index = originals[index];
    return kept;
}

void clear_contrary_normals(SmfObject& object) {
    for (std::size_t first = 0; first < object.indices.size(); first += 3) {
        const auto corner = [&](int n) -> SmfVertex& { return object.vertices[object.indices[first + n]]; };
        const glm::vec3 area =
            glm::cross(corner(1).position - corner(0).position, corner(2).position - corner(0).position);
        for (int n = 0; n < 3; ++n) {
            if (glm::dot(area, corner(n).normal) < 0) corner(n).normal = glm::vec3{0};
        }
    }
}

}  // namespace

bool simplify(SmfObject& object, double ratio) {
    constexpr std::size_t fewest_faces = 4;
    const std::size_t faces = object.indices.size() / 3;
    const std::size_t target = 3 * std::max(fewest_faces, static_cast<std::size_t>(static_cast<double>(faces) * ratio));
    Likeness reached = Likeness::everything;
    for (const Likeness likeness :
         {Likeness::everything, Likeness::position_and_uv, Likeness::position, Likeness::nearness}) {
        if (object.indices.size() <= target + target / 20) break;
        std::vector<std::uint32_t> kept = reduce(object, likeness, target);
        if (kept.empty() || kept.size() == object.indices.size()) continue;
        object.indices = std::move(kept);
        reached = likeness;
    }
    if (reached != Likeness::everything) {
        for (SmfVertex& vertex : object.vertices) vertex.normal = glm::vec3{0};
    } else if (object.indices.size() != faces * 3) {
        clear_contrary_normals(object);
    }
    return reached <= Likeness::position_and_uv;
}

}  // namespace scorchcore
