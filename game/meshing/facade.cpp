#include "game/meshing/facade.hpp"

#include <algorithm>

#include "game/geometry/mesh_data.hpp"
#include "game/sim/random.hpp"

namespace scorchcore {
namespace {

glm::vec4 texel(const Image& image, int x, int y) {
    const std::uint8_t* pixel = image.at(x, y);
    return glm::vec4(pixel[0], pixel[1], pixel[2], pixel[3]) * (1 / 255.0f);
}

/// One bay of one storey.
struct Cell {
    glm::vec3 pane;
    float lamp = 0;
    float blind = 0;  ///< share of the pane that is covered from the top
    float soot = 0;
    glm::vec3 band{-1};  ///< an awning or a sign above the opening, unless negative
    bool is_shop = false;
    bool shows_room = false;  ///< alpha holds the room's light, for the shader to turn on
    std::uint64_t seed = 0;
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

/// From 0 to 1, fixed for a cell and two numbers.
float number_in(const Cell& cell, float first, float second) {
    return Random{cell.seed + static_cast<std::uint64_t>(first) * 7919 + static_cast<std::uint64_t>(second) * 104'729}
        .unit();
}

/// How brightly a lit room shows at a place in its window: a lamp behind curtains, or shelves of goods.
float room_light(const Cell& cell, glm::vec2 at) {
    if (cell.is_shop) {
        const float shelf = at.y * 4.6f;
        const float slot = at.x * 17;
        const float goods = number_in(cell, slot, shelf);
        const bool is_hidden = shelf > 1 && (glm::fract(shelf) > 0.9f || (goods > 0.3f && glm::fract(slot) > 0.2f &&
                                                                          glm::fract(shelf) > 1.05f - 0.7f * goods));
        return is_hidden ? 0.45f + 0.25f * glm::fract(goods * 16) : 1 - 0.22f * at.y;
    }
    if (at.y < cell.blind) return glm::fract(at.y * 18) < 0.25f ? 0.55f : 0.68f;
    if (std::abs(at.x - 0.5f) > 0.3f + 0.35f * number_in(cell, 0, 0)) return 0.62f + 0.07f * std::sin(at.x * 110);
    return 1 - 0.4f * glm::distance(at, {number_in(cell, 1, 0), 0.1f});
}

/// A shop's name, as strokes that could be letters, or else the stripes of an awning.
glm::vec3 band_color(const Cell& cell, glm::vec2 at) {
    if (number_in(cell, 2, 9) < 0.35f)
        return glm::mix(cell.band, glm::vec3(0.85f), glm::fract(at.x * 9) < 0.5f ? 0.0f : 0.6f) * (0.8f + 0.3f * at.y);
    const glm::vec2 grid = (at - glm::vec2(0.24f, 0.25f)) * glm::vec2(16, 2);
    const glm::vec2 in = glm::fract(grid) * glm::vec2(4, 5);
    if (grid.x < 0 || grid.x >= 8 || grid.y < 0 || grid.y >= 1 || in.x >= 3) return cell.band;
    const bool is_stroke = in.x < 0.8f ||
                           (static_cast<int>(in.y) % 2 == 0 && number_in(cell, grid.x, 20 + in.y) < 0.6f) ||
                           (in.x > 2.2f && number_in(cell, grid.x, in.y < 2.5f ? 30 : 31) < 0.55f);
    return is_stroke ? glm::vec3(0.9f, 0.87f, 0.78f) * (1 - cell.soot) : cell.band;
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
            glm::ivec2 in_wall(column * side_ % wall_.width, (row * side_ + y) % wall_.height);
            for (int x = 0; x < side_; ++x) {
                const Bytes4 bytes = to_bytes(color_at({x, y}, glm::vec3(texel(wall_, in_wall.x, in_wall.y)), cell));
                std::copy_n(&bytes.x, 4, tile.at(column * side_ + x, row * side_ + y));
                if (++in_wall.x == wall_.width) in_wall.x = 0;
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
            const float room = cell.shows_room ? room_light(cell, share) : cell.lamp;
            if (cell.shows_room && cell.is_shop) pane *= 1.7f - room;
            color = glm::mix(pane, glm::vec3(frame) * style_.trim_color, frame.a);
            // The opening is set back into the wall.
            if (in.y < line && cell.lamp == 0) color *= 0.55f;
            if (2 * in.x < line && cell.lamp == 0) color *= 0.75f;
            lamp = room * (1 - frame.a);
        } else if (!beside && in.y >= opening_.w && in.y < opening_.w + line) {
            color = style_.trim_color * 0.95f;
        } else if (!beside && in.y >= opening_.w) {
            color *= in.y < opening_.w + 2 * line ? 0.72f : 0.94f;
        } else if (!beside && cell.band.r >= 0 && in.y < -line && in.y >= -6 * line) {
            color = band_color(cell, {share.x, static_cast<float>(in.y + 6 * line) / static_cast<float>(5 * line)});
        } else if (at.y < line) {
            color *= 0.86f;
        }
        // Less of the sky reaches the foot of a wall.
        if (cell.is_shop)
            color *= 1 - 0.35f * glm::smoothstep(0.7f, 1.0f, static_cast<float>(at.y) / static_cast<float>(side_));
        if (cell.soot == 0) return {color, 1 - lamp};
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

bool is_shop(FacadePart part) {
    return part == FacadePart::shopfronts || part == FacadePart::ruined_shopfronts;
}

bool is_ruined(FacadePart part) {
    return part == FacadePart::ruined_storeys || part == FacadePart::ruined_shopfronts;
}

int cells_in_unit(FacadePart part) {
    return is_shop(part) ? shopfront_cells : facade_cells;
}

Image paint_tile(const FacadeStyle& style, const FacadeImages& images, FacadePart part, int cells, bool paints_lamps) {
    constexpr glm::vec3 awnings[] = {
        {0.72f, 0.2f, 0.16f}, {0.14f, 0.42f, 0.36f}, {0.16f, 0.3f, 0.52f}, {0.86f, 0.62f, 0.2f}, {0.18f, 0.18f, 0.2f}};
    const glm::vec2 metres(is_shop(part) ? style.storey * 1.5f : style.bay, style.storey);
    const glm::vec2 size = glm::min(style.window_size / metres, 1.0f);
    const CellPainter painter(
        style, images, cells, metres,
        is_shop(part) ? glm::vec4(0.1f, 0.27f, 0.8f, 0.64f) : glm::vec4((1.0f - size) * glm::vec2(0.5f, 0.42f), size));
    Image tile(city_layer_side, city_layer_side);
    Random random{static_cast<std::uint64_t>(style.bay * 977 + style.storey * 131)};
    const int first_awning = random.below(std::size(awnings));
    for (int index = 0; index < cells * cells; ++index) {
        Cell cell = choose_cell(style, paints_lamps ? lit_share(style, part) : 0, is_ruined(part), random);
        cell.seed = random.next();
        cell.is_shop = is_shop(part);
        cell.shows_room = !paints_lamps && !is_ruined(part);
        // With so few cells, a difference between them would show as a chequer. The shader varies them instead.
        if (cell.shows_room) cell.pane = style.glass_color * 0.9f;
        if (cell.is_shop || (cell.shows_room && index > 0)) cell.blind = 0;
        if (cell.is_shop && index % 4 != 2)
            cell.band = awnings[(first_awning + index) % std::size(awnings)] * (is_ruined(part) ? 0.5f : 1);
        painter.paint(tile, index % cells, index / cells, cell);
    }
    return tile;
}

}  // namespace

Image paint_lit_facade(const FacadeStyle& style, const FacadeImages& images, FacadePart part) {
    return paint_tile(style, images, part, cells_in_unit(part), true);
}

Image paint_facade(const FacadeStyle& style, const FacadeImages& images, FacadePart part) {
    return paint_tile(style, images, part, cells_in_unit(part) / facade_repeats(part), false);
}

int facade_repeats(FacadePart part) {
    // The shader takes a tile with lit rooms to have two cells each way.
    return part == FacadePart::storeys ? 4 : 2;
}

float lit_share(const FacadeStyle& style, FacadePart part) {
    return is_ruined(part) ? 0 : is_shop(part) ? std::min(style.lit * 2.5f, 0.45f) : style.lit;
}

bool is_lit_at_night(glm::vec2 cell, float lit_share) {
    const float room = glm::fract(glm::dot(cell, glm::vec2(397, 661) / 1024.0f));
    return glm::fract(room * room * 411) < lit_share * 1.7f;
}

}  // namespace scorchcore
