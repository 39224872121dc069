#pragma once

#include "game/scene/scene_assets.hpp"
#include "game/world/terrain.hpp"

namespace scorchcore {

/// The town, woods and hills that continue a level beyond its bounds.
class Outskirts {
public:
    /// Make it anew when the assets' generation changes.
    Outskirts(const Level& level, const Terrain& terrain, SceneAssets& assets);

    std::uint64_t generation() const { return generation_; }
    void collect(const Frustum& frustum, SceneAssets& assets, std::vector<DrawItem>& items) const;

private:
    std::vector<Mesh> tiles_;
    std::uint64_t generation_;
};

}  // namespace scorchcore
