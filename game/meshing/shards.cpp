#include "game/meshing/shards.hpp"

#include <algorithm>

#include "game/geometry/angles.hpp"
#include "game/meshing/building_mesh.hpp"
#include "game/meshing/facade.hpp"
#include "game/sim/random.hpp"

namespace scorchcore {
namespace {

/// Along its normal, and twice as long as its area.
glm::vec3 area_vector(const Shard& shard) {
    glm::vec3 sum(0);
    for (std::size_t corner = 2; corner < shard.size(); ++corner)
        sum += glm::cross(shard[corner - 1].position - shard[0].position, shard[corner].position - shard[0].position);
    return sum;
}

}  // namespace

std::vector<Shard> shards_of(const MeshData& mesh) {
    std::vector<Shard> shards;
    const std::vector<std::uint32_t>& indices = mesh.indices;
    for (std::size_t at = 0; at < indices.size(); at += 3) {
        Shard& shard = shards.emplace_back(
            Shard{mesh.vertices[indices[at]], mesh.vertices[indices[at + 1]], mesh.vertices[indices[at + 2]]});
        if (at + 3 == indices.size() || indices[at + 3] != indices[at] || indices[at + 4] != indices[at + 2]) continue;
        at += 3;
        shard.push_back(mesh.vertices[indices[at + 2]]);
    }
    return shards;
}

void add_shard(MeshData& mesh, const Shard& shard) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    mesh.vertices.insert(mesh.vertices.end(), shard.begin(), shard.end());
    for (std::uint32_t corner = 2; corner < shard.size(); ++corner)
        mesh.indices.insert(mesh.indices.end(), {first, first + corner - 1, first + corner});
}

void append(MeshData& mesh, const MeshData& more) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    mesh.vertices.insert(mesh.vertices.end(), more.vertices.begin(), more.vertices.end());
    for (const std::uint32_t index : more.indices) mesh.indices.push_back(first + index);
}

glm::vec3 normal_of(const Shard& shard) {
    return unit_or(area_vector(shard), world_up);
}

glm::vec3 middle_of(const Shard& shard) {
    glm::vec3 sum(0);
    for (const Vertex& vertex : shard) sum += vertex.position;
    return sum / static_cast<float>(shard.size());
}

float area_of(const Shard& shard) {
    return glm::length(area_vector(shard)) / 2;
}

Vertex vertex_between(const Vertex& from, const Vertex& to, float share) {
    Vertex vertex = from;
    vertex.position += (to.position - from.position) * share;
    vertex.uv += (to.uv - from.uv) * share;
    vertex.color = glm::mix(glm::vec4(from.color), glm::vec4(to.color), share) + 0.5f;
    vertex.glow.b = static_cast<std::uint8_t>(glm::mix<float>(from.glow.b, to.glow.b, share));
    return vertex;
}

Shard plain_shard(std::span<const glm::vec3> corners, Finish finish) {
    Shard shard;
    shard.reserve(corners.size());
    for (const glm::vec3 corner : corners) shard.push_back({corner});
    const glm::vec3 normal = normal_of(shard);
    const glm::vec2 level = left_of(unit_or(glm::vec2(normal), {1, 0}));
    for (Vertex& vertex : shard) {
        const glm::vec3 at = vertex.position;
        const glm::vec2 uv =
            std::abs(normal.z) > 0.5f ? glm::vec2(at) : glm::vec2(glm::dot(glm::vec2(at), level), at.z);
        vertex = city_vertex(at, uv / surface_repeat, normal, finish.paint, finish.layer);
    }
    return shard;
}

void add_back_and_edges(MeshData& mesh, const Shard& shard, float thickness, Finish back, Finish edges) {
    if (shard.empty()) return;
    const glm::vec3 behind = normal_of(shard) * -thickness;
    std::vector<glm::vec3> corners;
    corners.reserve(shard.size());
    glm::vec3 from = shard.back().position;
    for (const Vertex& vertex : shard) {
        const glm::vec3 to = vertex.position;
        add_shard(mesh, plain_shard({to, from, from + behind, to + behind}, edges));
        corners.push_back(to + behind);
        from = to;
    }
    std::ranges::reverse(corners);
    add_shard(mesh, plain_shard(corners, back));
}

float cell_noise(glm::ivec3 cell) {
    const glm::vec<3, std::uint64_t> bits = glm::uvec3(cell);
    return Random{bits.x * 0x100'0001 + bits.y * 0x3'0000'0007'1f03 + (bits.z << 40) + bits.z * 977}.unit();
}

}  // namespace scorchcore
