#include "game/meshing/broken_paving.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "game/meshing/shards.hpp"

namespace scorchcore {
namespace {

// Metres.
constexpr float piece_size = 1.3f;  ///< Of the triangles along a crater's rim.
constexpr float breaking_change = 0.35f;
constexpr float paving_thickness = 0.7f;

using Triangle = std::array<std::uint32_t, 3>;

/// Above 0 where the paving is gone. The change of the ground is blurred, so that the rim does not show its grid.
float brokenness(const Digging& digging, glm::vec2 point) {
    const float here = std::abs(digging.change_at(point));
    if (here == 0) return -breaking_change;
    const glm::vec2 step = digging.dug->spacing() * 0.6f;
    float sum = here;
    for (const glm::vec2 way : {glm::vec2(1, 0), {-1, 0}, {0, 1}, {0, -1}})
        sum += std::abs(digging.change_at(point + way * step));
    return std::min(sum / 5, here * 4) - breaking_change;
}

/// Adds the part of a small triangle that is not broken, and the face of the paving along the break.
void add_remainder(MeshData& mesh, const Shard& triangle, const std::array<float, 3>& broken) {
    Shard kept;
    std::array<Vertex, 2> edge;  // Where the outline goes into the crater, and where it comes back.
    for (std::size_t from = 0; from < 3; ++from) {
        const std::size_t to = (from + 1) % 3;
        if (broken.at(from) <= 0) kept.push_back(triangle[from]);
        if ((broken.at(from) <= 0) == (broken.at(to) <= 0)) continue;
        kept.push_back(
            vertex_between(triangle[from], triangle[to], broken.at(from) / (broken.at(from) - broken.at(to))));
        edge.at(broken.at(from) <= 0 ? 0 : 1) = kept.back();
    }
    add_shard(mesh, kept);
    // An earlier break's face gets none of its own.
    if (triangle.front().normal.z == 0) return;
    const glm::vec3 along = edge[1].position - edge[0].position;
    Shard face{edge[1], edge[0], edge[0], edge[1]};
    for (std::size_t corner = 0; corner < face.size(); ++corner) {
        Vertex& vertex = face[corner];
        vertex.normal = pack_normal(unit_or(glm::cross(along, world_up), {1, 0, 0}), vertex.normal.w);
        vertex.color = glm::vec4(vertex.color) * glm::vec4(glm::vec3(corner < 2 ? 0.7f : 0.3f), 1);
        if (corner >= 2) vertex.position.z -= paving_thickness;
    }
    add_shard(mesh, face);
}

}  // namespace

void break_paving(MeshData& mesh, const Digging& digging, const Extent& area) {
    // A corner on an earlier break is only about 0, and must not be cut again.
    constexpr float margin = 0.1f;
    // A huge crater gets larger pieces, so that their number stays small.
    const float smallest = std::max(piece_size, static_cast<float>(area.max.x - area.min.x) / 48);
    const std::vector<std::uint32_t> whole = std::exchange(mesh.indices, {});
    std::vector<Triangle> pending;
    for (std::size_t first = 0; first < whole.size(); first += 3) {
        pending.push_back({whole[first], whole[first + 1], whole[first + 2]});
        while (!pending.empty()) {
            const Triangle triangle = pending.back();
            pending.pop_back();
            const auto keep = [&] { mesh.indices.insert(mesh.indices.end(), triangle.begin(), triangle.end()); };
            const auto corner = [&](std::size_t index) {
                return glm::vec2(mesh.vertices[triangle[index % 3]].position);
            };
            if (!overlaps(area, {glm::min(corner(0), glm::min(corner(1), corner(2))),
                                 glm::max(corner(0), glm::max(corner(1), corner(2)))})) {
                keep();
                continue;
            }
            const auto side = [&](std::size_t index) { return glm::distance(corner(index), corner(index + 1)); };
            const std::size_t longest = side(0) >= std::max(side(1), side(2)) ? 0 : side(1) >= side(2) ? 1 : 2;
            if (side(longest) < 3 * smallest) {
                const std::array broken{brokenness(digging, corner(0)), brokenness(digging, corner(1)),
                                        brokenness(digging, corner(2))};
                const bool is_small = side(longest) < smallest;
                if (std::ranges::min(broken) > 0) continue;
                if (std::ranges::max(broken) <= (is_small ? 0 : -breaking_change) ||
                    (mesh.vertices[triangle[0]].normal.z == 0 && std::ranges::max(broken) < margin)) {
                    keep();
                    continue;
                }
                if (is_small) {
                    add_remainder(mesh,
                                  {mesh.vertices[triangle[0]], mesh.vertices[triangle[1]], mesh.vertices[triangle[2]]},
                                  broken);
                    continue;
                }
            }
            const std::uint32_t from = triangle[longest];
            const std::uint32_t to = triangle[(longest + 1) % 3];
            const std::uint32_t opposite = triangle[(longest + 2) % 3];
            const auto middle = static_cast<std::uint32_t>(mesh.vertices.size());
            mesh.vertices.push_back(vertex_between(mesh.vertices[from], mesh.vertices[to], 0.5f));
            pending.insert(pending.end(), {{from, middle, opposite}, {middle, to, opposite}});
        }
    }
}

}  // namespace scorchcore
