#pragma once

// Elevation tiles of the web, which hold metres in red, green and blue.

#include <optional>
#include <string_view>

#include "editor/import/elevation/height_field.hpp"

namespace scorchcore {

/// Turns `red` into metres and returns the encoding's name: Terrarium or Terrain-RGB, whichever gives ground that there
/// is on Earth. Nothing, with `red` as it was, for any other picture. What is a void in `red` stays so.
std::optional<std::string_view> decode_rgb_heights(HeightField& red, const HeightField& green, const HeightField& blue);

}  // namespace scorchcore
