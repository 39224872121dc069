#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace scorchcore {

/// Sixteen-bit heights, row by row from the north edge, as in the PNG. Empty means flat.
struct Heightmap {
    int width = 0;
    int height = 0;
    std::vector<std::uint16_t> samples;

    Heightmap() = default;
    Heightmap(int columns, int rows, std::uint16_t value = 0)
        : width(columns), height(rows), samples(static_cast<std::size_t>(columns) * rows, value) {}

    bool empty() const { return samples.empty(); }
    std::uint16_t& at(int column, int row) { return samples[static_cast<std::size_t>(row) * width + column]; }
    std::uint16_t at(int column, int row) const { return samples[static_cast<std::size_t>(row) * width + column]; }
    bool operator==(const Heightmap&) const = default;
};

/// A grey PNG of at least 2 by 2. Sixteen bits are kept exactly; eight are stretched so that 255 is 65535.
Heightmap decode_heightmap(std::string_view bytes, const std::filesystem::path& file);
Heightmap read_heightmap(const std::filesystem::path& path);

std::string encode_heightmap(const Heightmap& heightmap);
void write_heightmap(const std::filesystem::path& path, const Heightmap& heightmap);

}  // namespace scorchcore
