#include "game/meshing/rubble_mesh.hpp"

#include "game/geometry/angles.hpp"

namespace scorchcore {
namespace {

/// A turn to any heading, tipped by some degrees.
glm::mat3 askew(Span tilts, Random& random) {
    const glm::mat4 turned = rotated(glm::mat4(1), random.between(0, 360), world_up);
    const glm::mat4 tipped = rotated(turned, random.between(tilts.low, tilts.high), {1, 0, 0});
    return rotated(tipped, random.between(0, 360), world_up);
}

/// Darker or lighter in patches, by its place alone, so that neighbouring facets agree.
void add_facet(MeshData& mesh, const Face& face, Finish finish) {
    Shard shard = plain_shard(face, finish);
    for (Vertex& vertex : shard) {
        const float shade = 0.72f + 0.45f * cell_noise(glm::round(vertex.position * 4.0f));
        vertex.color = to_bytes({finish.paint * shade / 2.0f, 1});
    }
    add_shard(mesh, shard);
}

}  // namespace

void add_lump(MeshData& mesh, glm::vec3 center, float size, Finish finish, Random& random) {
    const glm::mat3 axes = askew({10, 80}, random);
    const glm::vec3 half = glm::vec3(random.point({0.4f, 0.3f}, {0.65f, 0.5f}), 0.3f) * size;
    // A wedge: two ends of three corners each.
    std::array<glm::vec3, 6> corners{{{-1, -1, -1}, {-1, 1, -1}, {-1, 0, 1}, {1, -1, -1}, {1, 1, -1}, {1, 0, 1}}};
    const glm::vec2 taper = random.point({0.5f, 0.5f}, {1, 1});
    for (glm::vec3& corner : corners)
        corner = center + axes * (corner * half * (corner.x > 0 ? glm::vec3(1, taper) : glm::vec3(1)));
    const auto& [a, b, c, d, e, f] = corners;
    for (const Shard& side :
         {plain_shard({a, c, b}, finish), plain_shard({d, e, f}, finish), plain_shard({a, b, e, d}, finish),
          plain_shard({b, c, f, e}, finish), plain_shard({c, a, d, f}, finish)})
        add_shard(mesh, side);
}

Shard floor_fragment(float size, Finish finish, Random& random) {
    std::array<glm::vec3, 4> corners{};
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        const glm::vec2 way = heading_vector(90 * static_cast<float>(corner) + random.between(-22, 22));
        corners.at(corner) = {way * (size * random.between(0.45f, 0.7f)), 0};
    }
    return plain_shard(corners, finish);
}

void add_fallen_slab(MeshData& mesh, Shard front, glm::vec3 center, Finish rest, Random& random) {
    constexpr float thickness = 0.35f;
    const glm::vec3 normal = normal_of(front);
    const glm::vec3 middle = middle_of(front);
    const glm::vec3 level(left_of(unit_or(glm::vec2(normal), {1, 0})), 0);
    const glm::mat3 turn =
        askew({12, 42}, random) * glm::transpose(glm::mat3(level, glm::cross(normal, level), normal));
    for (Vertex& vertex : front) {
        vertex.position = center + turn * (vertex.position - middle);
        vertex.normal = pack_normal(turn * normal);
    }
    add_shard(mesh, front);
    add_back_and_edges(mesh, front, thickness, rest, rest);
}

void add_beam(MeshData& mesh, glm::vec3 foot, float length, Finish finish, Random& random) {
    constexpr float half_width = 0.17f;
    const glm::mat3 axes = askew({25, 70}, random);
    const auto corner = [&](int side, float along) {
        return foot + axes * glm::vec3(heading_vector(120 * static_cast<float>(side)) * half_width, along);
    };
    for (int side = 0; side < 3; ++side) {
        add_shard(mesh,
                  plain_shard({corner(side, 0), corner(side + 1, 0), corner(side + 1, length), corner(side, length)},
                              finish));
    }
}

void add_mound(MeshData& mesh, std::span<const glm::vec3> rim, glm::vec3 peak, Finish finish) {
    for (std::size_t corner = 0; corner < rim.size(); ++corner)
        add_facet(mesh, {rim[corner], rim[(corner + 1) % rim.size()], peak}, finish);
}

void add_heap_face(MeshData& mesh, const Face& face, Finish finish) {
    constexpr float smallest_area = 6;
    constexpr float most_bulge = 0.55f;
    const glm::vec3 spanned = glm::cross(face[1] - face[0], face[2] - face[0]);
    if (spanned.z < 2 * smallest_area) return add_facet(mesh, face, finish);
    const glm::vec3 middle = (face[0] + face[1] + face[2]) / 3.0f;
    add_mound(mesh, face, middle + world_up * (most_bulge * cell_noise(middle)), finish);
}

}  // namespace scorchcore
