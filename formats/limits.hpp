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
inline constexpr std::size_t json_values = 48'000'000;      ///< in one file; each takes 40 bytes of memory
inline constexpr std::size_t json_list = 10'000'000;        ///< entries of one list
inline constexpr std::size_t unknown_values = 10'000'000;   ///< under all of a level's unknown keys
inline constexpr std::uint64_t level_pixels = 400'000'000;  ///< of all the textures that a level uses
inline constexpr std::size_t objectives = 1'000;
inline constexpr std::size_t triggers = 10'000;
inline constexpr std::size_t zones = 10'000;
inline constexpr std::size_t trigger_actions = 200;
inline constexpr std::size_t condition_parts = 256;    ///< in one condition, at every depth
inline constexpr std::size_t outline_of_zone = 1'000;  ///< points; also of a patrol's route
inline constexpr std::size_t mission_text = 4'000;     ///< bytes of a briefing, a message or a name
inline constexpr int heightmap_side = 8193;
inline constexpr int texture_side = 16384;
inline constexpr std::uintmax_t image_bytes = (std::uintmax_t{2} << 30) - 1;

}  // namespace scorchcore::limits
