#include <algorithm>

#include "game/meshing/area_mesh.hpp"
#include "game/meshing/bridge_mesh.hpp"
#include "game/meshing/street_mesh.hpp"
#include "game/meshing/tree_room.hpp"
#include "game/scene/level_scene.hpp"

namespace scorchcore {

template <typename Kind>
std::vector<const Kind*> LevelScene::neighbours_of(const Chunk& chunk) const {
    const Extent area = extent_of(chunk.bounds);
    const auto first_of_ground = chunks_.lower_bound({true, INT32_MIN, 0});
    const bool on_ground = !std::is_same_v<Kind, Building>;
    std::vector<const Kind*> neighbours;
    for (auto other = on_ground ? first_of_ground : chunks_.begin();
         other != (on_ground ? chunks_.end() : first_of_ground); ++other) {
        if (!overlaps(extent_of(other->second.bounds), area)) continue;
        for (const Placed& placed : other->second.objects) {
            const auto* object = std::get_if<Kind>(placed.object.get());
            if (object && overlaps(extent_of(placed.bounds), area)) neighbours.push_back(object);
        }
    }
    return neighbours;
}

const Mesh& LevelScene::mesh_of(Chunk& chunk, Detail detail) {
    std::optional<Mesh>& mesh = chunk.meshes[static_cast<int>(detail)];
    if (mesh) return *mesh;
    MeshData data;
    for (Placed& placed : chunk.objects) {
        const auto* building = std::get_if<Building>(placed.object.get());
        if (!building) continue;
        const std::size_t first = data.indices.size();
        add_building(data, *building, placed.span, assets_.style(building->style), *terrain_, detail);
        placed.indices[static_cast<int>(detail)] = {first, data.indices.size()};
    }
    return mesh.emplace(data);
}

const TiledMesh& LevelScene::paving_of(Chunk& chunk, Detail detail) {
    std::optional<Paving>& paving = chunk.paving[static_cast<int>(detail)];
    if (paving) return paving->mesh(digging_);
    std::vector<const Street*> own;
    for (const Placed& placed : chunk.objects) {
        if (const auto* street = std::get_if<Street>(placed.object.get())) own.push_back(street);
    }
    StreetNetwork network(own, neighbours_of<Street>(chunk), *terrain_);
    MeshData data;
    for (const Street* street : own) add_street(data, *street, network, assets_.ground_layers(), detail);
    for (const Placed& placed : chunk.objects) {
        if (const auto* area = std::get_if<Area>(placed.object.get()))
            add_area(data, *area, *terrain_, assets_.ground_layers(), detail);
    }
    const auto tile_side = static_cast<float>(chunk_side_ * (detail == Detail::far ? 1.5 : 0.75));
    return paving.emplace(std::move(data), digging_.dug != nullptr, tile_side).mesh(digging_);
}

const Mesh& LevelScene::standing_mesh_of(Chunk& chunk, Detail detail) {
    std::optional<Mesh>& mesh = chunk.standing[static_cast<int>(detail)];
    if (mesh) return *mesh;
    StreetCover streets(neighbours_of<Street>(chunk));
    const TreeObstacles obstacles =
        chunk.has_forest ? TreeObstacles{neighbours_of<Building>(chunk), neighbours_of<Area>(chunk)} : TreeObstacles();
    const double sea = settings_.terrain ? settings_.terrain->water.value_or(-1e9) : -1e9;
    MeshData data;
    for (Placed& placed : chunk.objects) {
        const auto* street = std::get_if<Street>(placed.object.get());
        if (street && street->bridge) {
            const std::size_t first = data.indices.size();
            add_bridge(data, *street, bridge_shape(*street, *terrain_, streets), assets_.ground_layers());
            placed.indices[static_cast<int>(detail)] = {first, data.indices.size()};
        }
        const auto* area = std::get_if<Area>(placed.object.get());
        if (!area || area->kind != AreaKind::forest) continue;
        for (const Plant& tree : trees_with_room(*area, *terrain_, streets, obstacles)) {
            if (tree.foot.z > sea)
                add_plant(data, tree, assets_.white_layer(), detail == Detail::near, has_bare_trees_);
        }
    }
    return mesh.emplace(data);
}

}  // namespace scorchcore
