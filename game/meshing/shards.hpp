#pragma once

// Meshes as convex polygons, which can be cut without changing how they look.

#include <cmath>
#include <span>
#include <vector>

#include "game/geometry/mesh_data.hpp"

namespace scorchcore {

/// A flat, convex polygon whose corners go anticlockwise, seen from the front.
using Shard = std::vector<Vertex>;

/// A layer of the city's texture, and the color that it is painted.
struct Finish {
    glm::vec3 paint{1};
    std::uint8_t layer = 0;
};

/// Two triangles that were added as a quad become one shard.
std::vector<Shard> shards_of(const MeshData& mesh);
void add_shard(MeshData& mesh, const Shard& shard);
void append(MeshData& mesh, const MeshData& more);

glm::vec3 normal_of(const Shard& shard);
glm::vec3 middle_of(const Shard& shard);
float area_of(const Shard& shard);
Vertex vertex_between(const Vertex& from, const Vertex& to, float share);

/// A point just behind a vertex. Cutting by it gives a face that lies in the cut to the side whose solid it bounds.
inline glm::vec3 point_behind(const Vertex& vertex) {
    constexpr float depth = 0.03f;
    return vertex.position - glm::vec3(vertex.normal) * (depth / 127);
}

/// The part in which `measure(vertex)`, which must be linear, is not negative. It is empty if it has no area.
template <typename Measure>
Shard part_where(const Shard& shard, const Measure& measure) {
    Shard kept;
    if (shard.empty()) return kept;
    const Vertex* from = &shard.back();
    float at_from = measure(*from);
    for (const Vertex& to : shard) {
        const float at_to = measure(to);
        if ((at_from < 0 && at_to > 0) || (at_from > 0 && at_to < 0))
            kept.push_back(vertex_between(*from, to, at_from / (at_from - at_to)));
        if (at_to >= 0) kept.push_back(to);
        from = &to;
        at_from = at_to;
    }
    if (kept.size() < 3) kept.clear();
    return kept;
}

inline Shard part_between(const Shard& shard, float low, float high) {
    return part_where(part_where(shard, [&](const Vertex& vertex) { return point_behind(vertex).z - low; }),
                      [&](const Vertex& vertex) { return high - point_behind(vertex).z; });
}

/// Cuts wherever `measure(vertex)` is a whole number, and calls `visit(number, slice)` with the number below each
/// slice.
template <typename Measure, typename Visit>
void for_each_slice(Shard shard, const Measure& measure, const Visit& visit) {
    constexpr float sliver = 0.01f;
    constexpr int most_slices = 1000;
    if (shard.empty()) return;
    float low = measure(shard.front());
    float high = low;
    for (const Vertex& vertex : shard) {
        low = std::min(low, measure(vertex));
        high = std::max(high, measure(vertex));
    }
    auto number = static_cast<int>(std::floor(low + sliver));
    for (const int last = number + most_slices; static_cast<float>(number + 1) < high - sliver && number < last;
         ++number) {
        const auto line = static_cast<float>(number + 1);
        const Shard slice = part_where(shard, [&](const Vertex& vertex) { return line - measure(vertex); });
        if (!slice.empty()) visit(number, slice);
        shard = part_where(shard, [&](const Vertex& vertex) { return measure(vertex) - line; });
    }
    if (!shard.empty()) visit(number, shard);
}

/// For Shading::city, with the texture laid on at its usual scale.
Shard plain_shard(std::span<const glm::vec3> corners, Finish finish);
inline Shard plain_shard(std::initializer_list<glm::vec3> corners, Finish finish) {
    return plain_shard(std::span(corners.begin(), corners.size()), finish);
}
/// Makes a slab of a shard: adds its back, `thickness` metres behind it, and its edges, but not its front.
void add_back_and_edges(MeshData& mesh, const Shard& shard, float thickness, Finish back, Finish edges);

/// From 0 to 255: the same all along a wall, so that noise can tell one wall from the next.
inline int facing_number(const Shard& shard) {
    return static_cast<std::uint8_t>(shard.front().normal.x);
}
/// From 0 to 1, and fixed for a cell.
float cell_noise(glm::ivec3 cell);

}  // namespace scorchcore
