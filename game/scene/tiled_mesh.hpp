#pragma once

#include "game/engine/draw_list.hpp"

namespace scorchcore {

/// A wide mesh whose triangles are grouped by where they lie, so that those out of view need not be drawn. Within a
/// tile they keep their order. It casts no shadow.
class TiledMesh {
public:
    /// `is_fine` picks, by its first vertex, each triangle that can be left out from afar.
    void upload(MeshData data, float tile_side, const std::function<bool(const Vertex&)>& is_fine = {});

    enum class Show : std::uint8_t { nothing, coarse, all };

    const Box& bounds() const { return mesh_.bounds(); }
    void collect(const Frustum& frustum, const Material& material, std::vector<DrawItem>& items,
                 const std::function<Show(const Box&)>& show = {}) const;

private:
    struct Tile {
        Box bounds;
        /// Indices: the fine triangles come first.
        std::uint32_t first = 0;
        std::uint32_t first_coarse = 0;
        std::uint32_t end = 0;
    };

    Mesh mesh_;
    std::vector<Tile> tiles_;
};

}  // namespace scorchcore
