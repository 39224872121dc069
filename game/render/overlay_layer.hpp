#pragma once

#include "game/engine/overlay.hpp"
#include "game/render/painter.hpp"

namespace scorchcore {

/// Keeps an Overlay as a picture, and draws again only the tiles of it that have changed. Software OpenGL blends a
/// finished tile many times sooner than it fills the thin triangles of its panels, outlines and letters.
class OverlayLayer {
public:
    /// Blending must be on, for colors that are multiplied by their alpha.
    void draw(const Overlay& overlay, Framebuffer target, Painter& painter);

private:
    /// Tiles side by side in a row, from `first` up to `end`.
    struct Run {
        int row;
        int first;
        int end;
    };

    /// The first column and row that the triangle may touch, and the last.
    glm::ivec4 tiles_under(const MeshData& mesh, std::size_t first_index) const;
    std::vector<std::uint64_t> hash_tiles(const Overlay& overlay) const;
    template <typename Test>
    std::vector<Run> runs_where(Test is_wanted) const;
    glm::ivec4 pixels_of(Run run) const;
    void redraw(const Overlay& overlay, const std::vector<Run>& runs, Painter& painter);

    RenderTarget picture_;
    glm::ivec2 size_{0};
    glm::ivec2 tiles_{0};
    std::vector<std::uint64_t> hashes_;  ///< Of the triangles in each tile, row by row; 0 for none.
};

}  // namespace scorchcore
