#pragma once

#include <cstddef>
#include <cstdint>

/// Input above these sizes is refused.
namespace scorchcore::limits {

inline constexpr std::size_t model_triangles = 20'000'000;
inline constexpr std::uintmax_t model_bytes = std::uintmax_t{2} << 30;
inline constexpr std::size_t level_objects = 500'000;
inline constexpr double level_side = 20'000;  ///< metres
inline constexpr double coordinate = 1e7;     ///< metres from the origin
inline constexpr std::uintmax_t level_bytes = std::uintmax_t{256} << 20;
inline constexpr std::size_t json_depth = 64;
inline constexpr int heightmap_side = 8193;
inline constexpr int texture_side = 16384;
inline constexpr std::uintmax_t image_bytes = (std::uintmax_t{2} << 30) - 1;

}  // namespace scorchcore::limits
