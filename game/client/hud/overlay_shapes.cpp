#include "game/client/hud/overlay_shapes.hpp"

#include <algorithm>
#include <array>

#include <imgui.h>

#include "game/engine/imgui_releases.hpp"

namespace scorchcore::client {
namespace {

/// Which parts of the screen hold something that is drawn later, in 64 by 64 cells.
class Occupancy {
public:
    bool is_free(const Box& box) const {
        const Cells cells(box);
        return std::all_of(rows_.begin() + cells.first_row, rows_.begin() + cells.end_row,
                           [&](std::uint64_t row) { return (row & cells.columns) == 0; });
    }

    void occupy(const Box& box) {
        const Cells cells(box);
        for (int row = cells.first_row; row < cells.end_row; ++row) rows_.at(row) |= cells.columns;
    }

private:
    struct Cells {
        int first_row;
        int end_row;
        std::uint64_t columns;

        explicit Cells(const Box& box) {
            const glm::ivec4 at =
                glm::clamp((glm::vec4(glm::vec2(box.min), glm::vec2(box.max)) + 1.0f) * 32.0f, 0.0f, 63.0f);
            first_row = at.y;
            end_row = at.w + 1;
            columns = (UINT64_MAX << at.x) & (UINT64_MAX >> (63 - at.z));
        }
    };

    std::array<std::uint64_t, 64> rows_{};
};

}  // namespace

Overlay take_overlay(ImDrawList& list) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const ImVec2 white = ImGui::GetFontTexUvWhitePixel();
    Overlay overlay{.texture = gui::font_texture()};
    int kept = 0;
    Occupancy left;
    Occupancy left_or_textured;
    for (ImDrawCmd& command : list.CmdBuffer) {
        const ImVec4 clip = command.ClipRect;
        const bool is_clipped = clip.x > 0 || clip.y > 0 || clip.z < screen.x || clip.w < screen.y;
        const bool has_font = overlay.texture != 0 && command.GetTexID() == gui::texture(overlay.texture);
        const int first_kept = kept;
        for (unsigned first = command.IdxOffset; first < command.IdxOffset + command.ElemCount; first += 3) {
            const ImDrawIdx* const indices = list.IdxBuffer.Data + first;
            std::array<Vertex, 3> corners;
            Box box;
            bool is_flat = true;
            for (std::size_t corner = 0; corner < corners.size(); ++corner) {
                const ImDrawVert& vertex = list.VtxBuffer.Data[command.VtxOffset + indices[corner]];
                is_flat = is_flat && vertex.uv.x == white.x && vertex.uv.y == white.y;
                const glm::uvec4 shifts(IM_COL32_R_SHIFT, IM_COL32_G_SHIFT, IM_COL32_B_SHIFT, IM_COL32_A_SHIFT);
                corners.at(corner) = {.position = {2 * vertex.pos.x / screen.x - 1, 1 - 2 * vertex.pos.y / screen.y, 0},
                                      .uv = {vertex.uv.x, vertex.uv.y},
                                      .color = glm::uvec4(vertex.col) >> shifts};
                box.add(corners.at(corner).position);
            }
            const bool is_plain = !is_clipped && is_flat && left_or_textured.is_free(box);
            if (!is_plain) left_or_textured.occupy(box);
            if (is_plain || (!is_clipped && has_font && left.is_free(box))) {
                (is_plain ? overlay.plain : overlay.textured).add_triangle(corners[0], corners[1], corners[2]);
            } else {
                left.occupy(box);
                for (int corner = 0; corner < 3; ++corner) list.IdxBuffer[kept++] = indices[corner];
            }
        }
        command.IdxOffset = first_kept;
        command.ElemCount = kept - first_kept;
    }
    list.IdxBuffer.shrink(kept);
    return overlay;
}

}  // namespace scorchcore::client
