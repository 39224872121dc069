#include "game/scene/coarse_model.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "game/geometry/box.hpp"

namespace scorchcore {
namespace {

constexpr float most_lost_surface = 0.12f;
/// A share of the model's diagonal.
constexpr float long_edge_share = 0.25f;

struct TriangleSize {
    float area;
    float longest_edge;
};

TriangleSize size_of(const SmfObject& object, std::size_t first) {
    const auto corner = [&](std::size_t index) { return object.vertices[object.indices[first + index]].position; };
    const glm::vec3 a = corner(1) - corner(0);
    const glm::vec3 b = corner(2) - corner(0);
    return {glm::length(glm::cross(a, b)) / 2, std::max({glm::length(a), glm::length(b), glm::distance(a, b)})};
}

}  // namespace

CoarseModel::CoarseModel(const std::vector<SmfObject>& objects) {
    Box bounds;
    std::vector<float> areas;
    for (const SmfObject& object : objects) {
        for (const SmfVertex& vertex : object.vertices) bounds.add(vertex.position);
        for (std::size_t first = 0; first + 2 < object.indices.size(); first += 3)
            areas.push_back(size_of(object, first).area);
    }
    long_edge_ = glm::length(bounds.size()) * long_edge_share;
    std::ranges::sort(areas);
    double spare = std::accumulate(areas.begin(), areas.end(), 0.0) * most_lost_surface;
    for (const float area : areas) {
        least_area_ = area;
        spare -= area;
        if (spare < 0) break;
    }
}

float CoarseModel::detail_size() const {
    return std::sqrt(least_area_);
}

void CoarseModel::add_indices(std::vector<std::uint32_t>& indices, const SmfObject& object,
                              std::uint32_t first_vertex) const {
    for (std::size_t first = 0; first + 2 < object.indices.size(); first += 3) {
        const TriangleSize size = size_of(object, first);
        // The margin keeps together triangles that differ only by rounding, as a smooth surface's do.
        if (size.area < least_area_ * 0.98f && size.longest_edge < long_edge_ &&
            object.material.emissive == glm::vec3(0))
            continue;
        for (std::size_t corner = first; corner < first + 3; ++corner)
            indices.push_back(first_vertex + object.indices[corner]);
    }
}

}  // namespace scorchcore
