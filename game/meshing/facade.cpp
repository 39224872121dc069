#include "game/meshing/facade.hpp"

#include <algorithm>

#include "game/geometry/mesh_data.hpp"
#include "game/sim/random.hpp"

namespace scorchcore {
namespace {

glm::vec4 texel(const Image& image, int x, int y) {
    const std::uint8_t* pixel = image.at(x % image.width, y % image.height);
    return glm::vec4(pixel[0], pixel[1], pixel[2], pixel[3]) / 255.0f;
}

/// One bay of one storey.
struct Cell {
    glm::vec3 pane;
    float lamp = 0;
    float blind = 0;  ///< share of the pane that is covered from the top
    float soot = 0;
    glm::vec3 band{-1};  ///< an awning or a sign above the opening, unless negative
};

Cell choose_cell(const FacadeStyle& style, float lit_share, bool ruined, Random& random) {
    Cell cell{style.glass_color * random.between(0.78f, 1.18f)};
    if (ruined) {
        const bool burnt = random.chance(0.45f);
        cell.pane = burnt ? glm::vec3(0.035f) : cell.pane * random.between(0.2f, 0.7f);
        cell.soot = burnt ? random.between(0.4f, 0.95f) : random.between(0, 0.25f);
    } else if (random.chance(lit_share)) {
        cell.pane = glm::mix(glm::vec3(1, 0.74f, 0.38f), glm::vec3(1, 0.93f, 0.72f), random.unit());
        cell.pane *= random.between(0.8f, 1);
        cell.lamp = 1;
    }
    if (!ruined && random.chance(0.35f)) cell.blind = random.between(0.15f, 0.6f);
    return cell;
}

/// Paints cells of one layout into a tile.
class CellPainter {
public:
    /// `opening` is its left, top, width and height as shares of a cell of `metres`.
    CellPainter(const FacadeStyle& style, const FacadeImages& images, int cells, glm::vec2 metres, glm::vec4 opening)
        : style_(style), side_(city_layer_side / cells), opening_(opening * static_cast<float>(side_) + 0.5f) {
        // Whole repeats, so that the tile has no seam.
        const glm::vec2 repeats = glm::max(glm::round(metres * static_cast<float>(cells) / surface_repeat), 1.0f);
        const glm::ivec2 size = glm::max(glm::vec2(city_layer_side) / repeats + 0.5f, 1.0f);
        wall_ = resized(images.wall, size.x, size.y);
        if (opening_.z > 0 && opening_.w > 0) frame_ = resized(images.opening, opening_.z, opening_.w);
    }

    void paint(Image& tile, int column, int row, const Cell& cell) const {
        for (int y = 0; y < side_; ++y) {
            for (int x = 0; x < side_; ++x) {
                const glm::ivec2 at(column * side_ + x, row * side_ + y);
                const Bytes4 bytes = to_bytes(color_at({x, y}, glm::vec3(texel(wall_, at.x, at.y)), cell));
                std::copy_n(&bytes.x, 4, tile.at(at.x, at.y));
            }
        }
    }

private:
    glm::vec4 color_at(glm::ivec2 at, glm::vec3 grain, const Cell& cell) const {
        const glm::ivec2 in = at - glm::ivec2(opening_);
        const glm::vec2 share = glm::vec2(in) / glm::max(glm::vec2(opening_.z, opening_.w), 1.0f);
        const bool beside = in.x < 0 || in.x >= opening_.z;
        const int line = std::max(side_ / 32, 1);
        glm::vec3 color = grain * style_.wall_color;
        float lamp = 0;
        if (frame_.width > 0 && !beside && in.y >= 0 && in.y < opening_.w) {
            const glm::vec4 frame = texel(frame_, in.x, in.y);
            // Glass mirrors more sky towards its top; a lamp is dimmed by the blind instead.
            glm::vec3 pane = cell.pane * (cell.lamp > 0 ? 1 : 1.25f - 0.5f * share.y);
            if (share.y < cell.blind)
                pane = glm::mix(pane, cell.lamp > 0 ? pane * 0.6f : glm::vec3(0.7f, 0.68f, 0.62f), 0.45f);
            color = glm::mix(pane, glm::vec3(frame) * style_.trim_color, frame.a);
            if (in.y < line && cell.lamp == 0) color *= 0.55f;
            lamp = cell.lamp * (1 - frame.a);
        } else if (!beside && in.y >= opening_.w && in.y < opening_.w + line) {
            color = style_.trim_color * 0.95f;
        } else if (!beside && in.y >= opening_.w) {
            color *= in.y < opening_.w + 2 * line ? 0.72f : 0.94f;
        } else if (!beside && cell.band.r >= 0 && in.y < -line && in.y >= -6 * line) {
            color = cell.band * (in.x / (3 * line) % 2 == 0 ? 1 : 0.86f);
        } else if (at.y < line) {
            color *= 0.86f;
        }
        const float plume =
            std::max(0.0f, 1.15f - glm::length((share - glm::vec2(0.5f, 0.15f)) * glm::vec2(1.05f, 1.3f)));
        return {color * (1 - std::min(cell.soot * (plume * 1.2f + 0.15f), 0.88f)), 1 - lamp};
    }

    const FacadeStyle& style_;
    int side_;
    glm::ivec4 opening_;
    Image wall_;
    Image frame_;
};

}  // namespace

Image paint_storeys(const FacadeStyle& style, const FacadeImages& images, bool ruined) {
    const glm::vec2 metres(style.bay, style.storey);
    const glm::vec2 size = glm::min(style.window_size / metres, 1.0f);
    const CellPainter painter(style, images, facade_cells, metres, {(1.0f - size) * glm::vec2(0.5f, 0.42f), size});
    Image tile(city_layer_side, city_layer_side);
    Random random{static_cast<std::uint64_t>(style.bay * 977 + style.storey * 131)};
    for (int cell = 0; cell < facade_cells * facade_cells; ++cell) {
        painter.paint(tile, cell % facade_cells, cell / facade_cells, choose_cell(style, style.lit, ruined, random));
    }
    return tile;
}

Image paint_shopfronts(const FacadeStyle& style, const FacadeImages& images) {
    constexpr glm::vec3 awnings[] = {
        {0.72f, 0.2f, 0.16f}, {0.14f, 0.42f, 0.36f}, {0.16f, 0.3f, 0.52f}, {0.86f, 0.62f, 0.2f}, {0.18f, 0.18f, 0.2f}};
    const CellPainter painter(style, images, shopfront_cells, {style.storey * 1.5f, style.storey},
                              {0.1f, 0.27f, 0.8f, 0.64f});
    Image tile(city_layer_side, city_layer_side);
    Random random{static_cast<std::uint64_t>(style.bay * 353)};
    for (int index = 0; index < shopfront_cells * shopfront_cells; ++index) {
        const int row = index / shopfront_cells;
        const bool ruined = row < shopfront_cells / 2;
        Cell cell = choose_cell(style, std::min(style.lit * 2.5f, 0.7f), ruined, random);
        cell.blind = 0;
        if (random.chance(0.6f)) cell.band = awnings[random.below(std::size(awnings))] * (ruined ? 0.5f : 1);
        painter.paint(tile, index % shopfront_cells, row, cell);
    }
    return tile;
}

}  // namespace scorchcore
