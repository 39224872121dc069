#pragma once

// Paints a style's textures into tiles of many windows, so that a wall of any size is one quad and one texture fetch.

#include "formats/image.hpp"
#include "game/content/looks.hpp"

namespace scorchcore {

/// Pixels a side of every layer of the city's array texture.
inline constexpr int city_layer_side = 512;
/// Bays across, and storeys up, a unit of a wall's texture coordinates.
inline constexpr int facade_cells = 8;
/// The same for shopfronts.
inline constexpr int shopfront_cells = 4;
/// Metres after which wall, roof and street textures repeat.
inline constexpr float surface_repeat = 8;

struct FacadeImages {
    const Image& wall;
    const Image& opening;
};

enum class FacadePart : std::uint8_t { storeys, ruined_storeys, shopfronts, ruined_shopfronts };

/// A tile that covers a unit of the texture coordinates, for export. Some rooms are lit, and alpha is 0 in those.
Image paint_lit_facade(const FacadeStyle& style, const FacadeImages& images, FacadePart part);

/// A tile of a few large cells, which stays sharp from near by. Its shader lights the rooms: alpha falls below 1 in the
/// panes, and further where a lit room is brighter.
Image paint_facade(const FacadeStyle& style, const FacadeImages& images, FacadePart part);
/// How often that tile repeats in a unit of the texture coordinates.
int facade_repeats(FacadePart part);
/// The share of its rooms that are lit at dusk.
float lit_share(const FacadeStyle& style, FacadePart part);
/// Whether the shader lights the room in that cell of a wall at night.
bool is_lit_at_night(glm::vec2 cell, float lit_share);

}  // namespace scorchcore
