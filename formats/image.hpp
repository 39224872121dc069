#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace scorchcore {

/// Eight-bit RGBA, with the top row first.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> pixels;

    Image() = default;
    Image(int columns, int rows) : width(columns), height(rows), pixels(std::size_t{4} * columns * rows) {}

    std::uint8_t* at(int x, int y) { return &pixels[(static_cast<std::size_t>(y) * width + x) * 4]; }
    const std::uint8_t* at(int x, int y) const { return &pixels[(static_cast<std::size_t>(y) * width + x) * 4]; }
    bool operator==(const Image&) const = default;
};

/// PNG, JPEG, TGA, BMP, GIF or PNM. `file` is for errors.
Image decode_image(std::string_view bytes, const std::filesystem::path& file);
Image read_image(const std::filesystem::path& path);

/// The width times the height, from the header alone. Throws Error as read_image() does for a bad header.
std::uint64_t image_pixel_count(const std::filesystem::path& path);

/// Leaves the alpha channel out if it is opaque throughout.
std::string encode_png(const Image& image);
void write_png(const std::filesystem::path& path, const Image& image);

/// Filters with wrapped edges, as suits a texture that tiles.
Image resized(const Image& image, int width, int height);

}  // namespace scorchcore
