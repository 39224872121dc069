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
        assets.ground_layers(), assets.sky(level.sky.preset).weather.bare_trees};
    for (const OutskirtsTile& tile : outskirts_meshes(level, terrain, look)) {
        if (!tile.built.indices.empty()) built_.emplace_back(tile.built);
        if (!tile.plants.indices.empty()) woods_.emplace_back(tile.plants);
    }
}

void Outskirts::collect(const Frustum& frustum, glm::vec3 eye, float wood_range, SceneAssets& assets,
                        std::vector<DrawItem>& items) const {
    for (const Mesh& wood : woods_) {
        if (frustum.may_see(wood.bounds()) && wood.bounds().distance_to(eye) < wood_range)
            items.push_back(plants_item(wood, false));
    }
    for (const Mesh& tile : built_) {
        if (frustum.may_see(tile.bounds()))
            items.push_back({&tile, &assets.city_material(), 0, tile.index_count(), tile.bounds(), {}, false});
    }
}

}  // namespace scorchcore
