#pragma once

#include <array>
#include <string_view>

// The keys that version 2 of the model file brought: at the top, in a surface, and in a shape.
namespace scorchcore {

inline constexpr std::array<std::string_view, 1> model_keys_2{"breakage"};
inline constexpr std::array<std::string_view, 3> surface_keys_2{"cut_out", "pixelated", "glow_texture"};
inline constexpr std::array<std::string_view, 1> shape_keys_2{"bones"};

}  // namespace scorchcore
