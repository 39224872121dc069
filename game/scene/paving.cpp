#include "game/scene/paving.hpp"

#include <array>

#include "game/world/level_object.hpp"

namespace scorchcore {
namespace {

/// Metres: the size of the broken pieces at a crater's rim, and the change of the ground that breaks them.
constexpr float piece_size = 1.1f;
constexpr float least_change = 0.06f;

using Triangle = std::array<std::uint32_t, 3>;

Vertex halfway(const Vertex& a, const Vertex& b) {
    Vertex middle = a;
    middle.position = (a.position + b.position) / 2.0f;
    middle.uv = (a.uv + b.uv) / 2.0f;
    return middle;
}

}  // namespace

void break_paving(MeshData& mesh, const Digging& digging, const Extent& area) {
    // A huge crater gets larger pieces, so that their number stays small.
    const float smallest = std::max(piece_size, static_cast<float>(area.max.x - area.min.x) / 48);
    const std::vector<std::uint32_t> whole = std::exchange(mesh.indices, {});
    std::vector<Triangle> pending;
    for (std::size_t first = 0; first < whole.size(); first += 3) {
        pending.push_back({whole[first], whole[first + 1], whole[first + 2]});
        while (!pending.empty()) {
            const Triangle triangle = pending.back();
            pending.pop_back();
            const auto corner = [&](std::size_t index) {
                return glm::vec2(mesh.vertices[triangle[index % 3]].position);
            };
            const auto side = [&](std::size_t index) { return glm::distance(corner(index), corner(index + 1)); };
            const auto is_dug = [&](std::size_t index) {
                return std::abs(digging.change_at(corner(index))) > least_change;
            };
            const bool touched = overlaps(area, {glm::min(corner(0), glm::min(corner(1), corner(2))),
                                                 glm::max(corner(0), glm::max(corner(1), corner(2)))});
            const std::size_t longest = side(0) >= std::max(side(1), side(2)) ? 0 : side(1) >= side(2) ? 1 : 2;
            if (touched && side(longest) < 3 * smallest && is_dug(0) && is_dug(1) && is_dug(2)) continue;
            const bool near_rim = side(longest) > 3 * smallest || is_dug(0) || is_dug(1) || is_dug(2);
            if (!touched || side(longest) < smallest || !near_rim) {
                mesh.indices.insert(mesh.indices.end(), triangle.begin(), triangle.end());
                continue;
            }
            const std::uint32_t from = triangle[longest];
            const std::uint32_t to = triangle[(longest + 1) % 3];
            const std::uint32_t opposite = triangle[(longest + 2) % 3];
            const auto middle = static_cast<std::uint32_t>(mesh.vertices.size());
            mesh.vertices.push_back(halfway(mesh.vertices[from], mesh.vertices[to]));
            pending.insert(pending.end(), {{from, middle, opposite}, {middle, to, opposite}});
        }
    }
}

Paving::Paving(MeshData data, bool breakable) : mesh_(data) {
    if (breakable) data_ = std::move(data);
}

const Mesh& Paving::mesh(const Digging& digging) {
    bool broken = false;
    for (; areas_seen_ < digging.areas.size() && !data_.indices.empty(); ++areas_seen_) {
        const Extent& area = digging.areas[areas_seen_];
        if (!overlaps(area, {glm::dvec2(mesh_.bounds().min), glm::dvec2(mesh_.bounds().max)})) continue;
        break_paving(data_, digging, area);
        broken = true;
    }
    if (broken) mesh_.upload(data_);
    return mesh_;
}

}  // namespace scorchcore
