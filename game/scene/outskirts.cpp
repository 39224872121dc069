#include "game/scene/outskirts.hpp"

#include "game/meshing/outskirts_mesh.hpp"
#include "game/scene/greenery.hpp"

namespace scorchcore {

Outskirts::Outskirts(const Level& level, const Terrain& terrain, SceneAssets& assets)
    : generation_(assets.generation()) {
    const OutskirtsLook look{
        [&](const std::string& name) -> const StyleLayers& { return assets.style(name); },
        [&](float height) {
            return level.terrain ? grass_share(assets.palette(level.terrain->palette), *level.terrain, height) : 1;
        },
        assets.ground_layers(), assets.white_layer(), assets.sky(level.sky.preset).weather.bare_trees};
    for (const MeshData& mesh : outskirts_meshes(level, terrain, look)) tiles_.emplace_back(mesh);
}

void Outskirts::collect(const Frustum& frustum, SceneAssets& assets, std::vector<DrawItem>& items) const {
    for (const Mesh& tile : tiles_) {
        if (frustum.may_see(tile.bounds()))
            items.push_back({&tile, &assets.city_material(), 0, tile.index_count(), tile.bounds(), {}, false});
    }
}

}  // namespace scorchcore
