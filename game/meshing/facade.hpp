#pragma once

// Paints a style's textures into tiles of many windows, so that a wall of any size is one quad and one texture fetch.

#include "formats/image.hpp"
#include "game/content/looks.hpp"

namespace scorchcore {

/// Pixels a side of every layer of the city's array texture.
inline constexpr int city_layer_side = 512;
/// Bays across, and storeys up, a tile of upper storeys.
inline constexpr int facade_cells = 8;
/// Shopfronts across, and variants up, a tile of ground floors. The upper half of the variants is burnt out.
inline constexpr int shopfront_cells = 4;
/// Metres after which wall, roof and street textures repeat.
inline constexpr float surface_repeat = 8;

struct FacadeImages {
    const Image& wall;
    const Image& opening;
};

/// Alpha is 0 where a lamp shines.
Image paint_storeys(const FacadeStyle& style, const FacadeImages& images, bool ruined);
Image paint_shopfronts(const FacadeStyle& style, const FacadeImages& images);

}  // namespace scorchcore
