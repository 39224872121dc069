#include "game/scene/tiled_mesh.hpp"

#include <map>

namespace scorchcore {

void TiledMesh::upload(MeshData data, float tile_side, const std::function<bool(const Vertex&)>& is_fine) {
    struct Group {
        Box bounds;
        std::vector<std::uint32_t> fine;
        std::vector<std::uint32_t> coarse;
    };
    std::map<std::pair<int, int>, Group> groups;
    for (auto triangle = data.indices.begin(); triangle != data.indices.end(); triangle += 3) {
        Box bounds;
        for (int corner = 0; corner < 3; ++corner) bounds.add(data.vertices[triangle[corner]].position);
        const glm::ivec2 cell = glm::round(bounds.center() / tile_side);
        Group& group = groups[{cell.x, cell.y}];
        group.bounds.add(bounds);
        std::vector<std::uint32_t>& indices = is_fine && is_fine(data.vertices[*triangle]) ? group.fine : group.coarse;
        indices.insert(indices.end(), triangle, triangle + 3);
    }
    data.indices.clear();
    tiles_.clear();
    const auto append = [&](const std::vector<std::uint32_t>& indices) {
        data.indices.insert(data.indices.end(), indices.begin(), indices.end());
        return static_cast<std::uint32_t>(data.indices.size());
    };
    for (const auto& [cell, group] : groups)
        tiles_.push_back({group.bounds, append({}), append(group.fine), append(group.coarse)});
    mesh_.upload(data);
}

void TiledMesh::collect(const Frustum& frustum, const Material& material, std::vector<DrawItem>& items,
                        const std::function<Show(const Box&)>& show) const {
    for (const Tile& tile : tiles_) {
        if (!frustum.may_see(tile.bounds)) continue;
        const Show shown = show ? show(tile.bounds) : Show::all;
        const std::uint32_t first = shown == Show::all      ? tile.first
                                    : shown == Show::coarse ? tile.first_coarse
                                                            : tile.end;
        if (first < tile.end) items.push_back({&mesh_, &material, first, tile.end - first, tile.bounds, {}, false});
    }
}

}  // namespace scorchcore
