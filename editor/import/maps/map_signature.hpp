#pragma once

#include <filesystem>

namespace scorchcore {

/// Whether a file starts as OpenStreetMap or GeoJSON does, packed or not. False if it cannot be read.
bool starts_like_map(const std::filesystem::path& file);

}  // namespace scorchcore
