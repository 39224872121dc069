#pragma once

// A save gives changed heights a file of a new name, so that the old level keeps its own until it is replaced. This is
// what becomes of the old file.

#include <filesystem>
#include <string>
#include <string_view>

namespace scorchcore {

inline constexpr std::string_view heightmap_suffix = ".height.png";

/// The end of the name that a save gives these bytes: ".HASH.height.png".
std::string hashed_suffix(std::string_view png);
/// Ours carry their own hash in their names; one that the user drew, or painted over, does not.
bool is_our_heightmap(const std::filesystem::path& file);
/// Where retire_heightmap() keeps the file of that name.
std::filesystem::path retired_heightmap_path(const std::filesystem::path& name);

}  // namespace scorchcore
