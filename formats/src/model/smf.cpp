#include "formats/smf.hpp"

#include <cmath>
#include <set>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace scorchcore {

glm::vec3 unit_normal(glm::vec3 normal) {
    constexpr float tolerance = 1e-5F;
    if (std::abs(glm::dot(normal, normal) - 1) < tolerance) return normal;
    const double length = glm::length(glm::dvec3(normal));
    return length == 0 ? glm::vec3{0, 0, 1} : glm::vec3(glm::dvec3(normal) / length);
}

SmfBounds smf_bounds(const SmfObject& object) {
    if (object.vertices.empty()) {
        return {};
    }
    SmfBounds bounds{object.vertices.front().position, object.vertices.front().position};
    for (const SmfVertex& vertex : object.vertices) {
        bounds.min = glm::min(bounds.min, vertex.position);
        bounds.max = glm::max(bounds.max, vertex.position);
    }
    return bounds;
}

SmfBounds smf_bounds(const Smf& smf) {
    SmfBounds bounds;
    bool first = true;
    for (const SmfObject& object : smf.objects) {
        if (object.vertices.empty()) {
            continue;
        }
        const SmfBounds own = smf_bounds(object);
        bounds = first ? own : SmfBounds{glm::min(bounds.min, own.min), glm::max(bounds.max, own.max)};
        first = false;
    }
    return bounds;
}

std::size_t smf_triangle_count(const Smf& smf) {
    std::size_t count = 0;
    for (const SmfObject& object : smf.objects) {
        count += object.indices.size() / 3;
    }
    return count;
}

std::size_t smf_vertex_count(const Smf& smf) {
    std::size_t count = 0;
    for (const SmfObject& object : smf.objects) {
        count += object.vertices.size();
    }
    return count;
}

std::vector<std::string> smf_textures(const Smf& smf) {
    std::vector<std::string> textures;
    std::set<std::string_view> seen;
    for (const SmfObject& object : smf.objects) {
        const std::string& texture = object.material.texture;
        if (!texture.empty() && seen.insert(texture).second) {
            textures.push_back(texture);
        }
    }
    return textures;
}

}  // namespace scorchcore
