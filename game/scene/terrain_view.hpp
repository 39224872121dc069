#pragma once

#include <array>

#include "game/content/level_object.hpp"
#include "game/engine/draw_list.hpp"
#include "game/meshing/terrain_mesh.hpp"
#include "game/scene/tiled_mesh.hpp"
#include "game/world/terrain.hpp"

namespace scorchcore {

/// The terrain as square chunks, each drawn with as few of its samples as look the same from where the camera is.
/// Skirts hide the cracks between them, and an apron carries the rim out to the horizon.
class TerrainView {
public:
    /// The terrain must outlive it, and keep its size.
    explicit TerrainView(const Terrain& terrain) : TerrainView(terrain, nullptr, false) {}
    /// Ground that differs from `undug` shows as scorched earth. With `only_dug`, no other ground is drawn.
    TerrainView(const Terrain& terrain, const Terrain* undug, bool only_dug);

    /// Rebuilds only the chunks under `area`.
    void invalidate(const Extent& area);
    void collect(const Frustum& frustum, const Camera& camera, Scenery::Purpose purpose, const Material& material,
                 std::vector<DrawItem>& items);

private:
    static constexpr int levels = 6;

    struct Chunk {
        glm::ivec2 first;
        glm::ivec2 last;
        Box bounds;
        /// The most by which each level departs from the samples, in metres.
        std::array<float, levels> errors{};
        std::array<Mesh, levels> meshes;
        bool dug = false;
    };

    /// Samples from one vertex to the next: every one at level 0, the whole chunk at the last.
    int step_of(int level) const { return level == 0 ? 1 : chunk_cells_ >> (levels - 1 - level); }
    void measure(Chunk& chunk) const;

    const Terrain& terrain_;
    TerrainMesher mesher_;
    int chunk_cells_;
    std::vector<Chunk> chunks_;
    TiledMesh apron_;
};

}  // namespace scorchcore
