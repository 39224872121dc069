#pragma once

// The calls into stb_image and libpng that images and heightmaps share. Not part of the installed interface.

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace scorchcore {

struct SampleLayout {
    int channels;  ///< 1, 3 or 4
    int bits;      ///< 8, or 16 in the machine's byte order
};

struct Raster {
    int width = 0;
    int height = 0;
    std::unique_ptr<void, void (*)(void*)> samples;
};

Raster decode_raster(std::string_view bytes, const std::filesystem::path& file, SampleLayout layout, int max_side);

/// A PNG without color information, so that no reader adjusts its values.
/// A raster with its size, and no samples.
Raster decode_header(std::string_view bytes, const std::filesystem::path& file, int max_side);
std::string encode_raster(const void* samples, int width, int height, SampleLayout layout);

}  // namespace scorchcore
