#include "game/meshing/scorch_mesh.hpp"

#include "game/geometry/angles.hpp"
#include "game/meshing/plan.hpp"
#include "game/meshing/shards.hpp"

namespace scorchcore {
namespace {

/// Bounds the decal on a finely curved wall or roof.
constexpr std::size_t most_decal_vertices = 240;

/// The texture's middle goes where the scorch's center is nearest to the face.
void add_decal(MeshData& mesh, const Scorch& scorch, std::initializer_list<glm::vec3> corners) {
    Shard shard;
    for (const glm::vec3 corner : corners) shard.push_back({corner});
    const glm::vec3 normal = normal_of(shard);
    const float gap = std::abs(glm::dot(scorch.center - shard.front().position, normal)) / scorch.radius;
    if (gap > 0.9f || mesh.vertices.size() > most_decal_vertices) return;
    const float radius = scorch.radius * std::sqrt(1 - gap * gap);
    const glm::vec3 level = std::abs(normal.z) > 0.7f ? glm::normalize(glm::cross(normal, {0, 1, 0}))
                                                      : glm::normalize(glm::cross(world_up, normal));
    const glm::vec2 turn = heading_vector(360 * cell_noise(scorch.center * 10.0f));
    const glm::vec3 across = level * turn.x + glm::cross(normal, level) * turn.y;
    for (Vertex& vertex : shard) {
        const glm::vec3 offset = (vertex.position - scorch.center) / (2 * radius);
        vertex.uv = glm::vec2(glm::dot(offset, across), glm::dot(offset, glm::cross(normal, across))) + 0.5f;
        vertex.color = to_bytes({1, 1, 1, 1 - gap * gap});
    }
    for (const int axis : {0, 1}) {
        shard = part_where(shard, [&](const Vertex& vertex) { return vertex.uv[axis]; });
        shard = part_where(shard, [&](const Vertex& vertex) { return 1 - vertex.uv[axis]; });
    }
    add_shard(mesh, shard);
}

void add_prism_decals(MeshData& mesh, const Scorch& scorch, const Prism& prism) {
    const auto [low, high] = prism.heights;
    for (const Prism::Wall& wall : prism.walls) {
        if (glm::distance(closest_point(wall, scorch.center), glm::vec2(scorch.center)) < scorch.radius)
            add_decal(mesh, scorch, {{wall.from, low}, {wall.to, low}, {wall.to, high}, {wall.from, high}});
    }
    if (std::abs(scorch.center.z - high) > scorch.radius) return;
    for (const auto& [a, b, c, d] : plan_of(prism, {scorch.center.x - scorch.radius, scorch.center.x + scorch.radius}))
        add_decal(mesh, scorch, {{a, high}, {b, high}, {c, high}, {d, high}});
}

void add_ground_decals(MeshData& mesh, const Scorch& scorch, const Terrain& terrain) {
    const int cells = terrain.is_flat() ? 1 : 3;
    const auto corner = [&](int column, int row) {
        const glm::vec2 point = glm::vec2(scorch.center) +
                                (glm::vec2(column, row) * 2.0f / static_cast<float>(cells) - 1.0f) * scorch.radius;
        return glm::vec3(point, terrain.height_at(point));
    };
    for (int row = 0; row < cells; ++row) {
        for (int column = 0; column < cells; ++column) {
            add_decal(mesh, scorch, {corner(column, row), corner(column + 1, row), corner(column + 1, row + 1)});
            add_decal(mesh, scorch, {corner(column, row), corner(column + 1, row + 1), corner(column, row + 1)});
        }
    }
}

}  // namespace

MeshData scorch_mesh(const World& world, const Scorch& scorch) {
    MeshData mesh;
    const Box reach = scorch.bounds();
    if (scorch.marks_ground) add_ground_decals(mesh, scorch, world.terrain());
    world.grid().query(reach, [&](Grid::Id id) {
        const Solid& solid = world.solids()[id];
        if (const auto* prism = std::get_if<Prism>(&solid.shape)) add_prism_decals(mesh, scorch, *prism);
        if (solid.surface != Surface::roof && solid.surface != Surface::bridge) return;
        std::get<Polyhedron>(solid.shape)
            .for_faces_that_matter([&](const Box& box) { return overlaps(box, reach); },
                                   [&](const Face& face) {
                                       add_decal(mesh, scorch, {face[0], face[1], face[2]});
                                   });
    });
    return mesh;
}

}  // namespace scorchcore
