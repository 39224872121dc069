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
    /// Woods further than `wood_range` metres from the `eye` are left out.
    void collect(const Frustum& frustum, glm::vec3 eye, float wood_range, SceneAssets& assets,
                 std::vector<DrawItem>& items) const;

private:
    std::vector<Mesh> built_;
    std::vector<Mesh> woods_;
    std::uint64_t generation_;
};

}  // namespace scorchcore
