#include "formats/image.hpp"

#include <algorithm>

#include <stb_image_resize.h>

#include "formats/file.hpp"
#include "formats/limits.hpp"
#include "formats/src/io/raster_codec.hpp"

namespace scorchcore {

Image decode_image(std::string_view bytes, const std::filesystem::path& file) {
    const Raster raster = decode_raster(bytes, file, {.channels = 4, .bits = 8}, limits::texture_side);
    Image image(raster.width, raster.height);
    std::copy_n(static_cast<const std::uint8_t*>(raster.samples.get()), image.pixels.size(), image.pixels.data());
    return image;
}

Image read_image(const std::filesystem::path& path) {
    return decode_image(read_file(path, limits::image_bytes), path);
}

std::uint64_t image_pixel_count(const std::filesystem::path& path) {
    const Raster raster = decode_header(read_file(path, limits::image_bytes), path, limits::texture_side);
    return static_cast<std::uint64_t>(raster.width) * raster.height;
}

std::string encode_png(const Image& image) {
    std::vector<std::uint8_t> opaque;
    opaque.reserve(image.pixels.size() / 4 * 3);
    for (auto pixel = image.pixels.begin(); pixel != image.pixels.end(); pixel += 4) {
        if (pixel[3] != 255) return encode_raster(image.pixels.data(), image.width, image.height, {4, 8});
        opaque.insert(opaque.end(), pixel, pixel + 3);
    }
    return encode_raster(opaque.data(), image.width, image.height, {3, 8});
}

void write_png(const std::filesystem::path& path, const Image& image) {
    write_file(path, encode_png(image));
}

Image resized(const Image& image, int width, int height) {
    if (image.width == width && image.height == height) return image;
    Image result(width, height);
    stbir_resize_uint8_generic(image.pixels.data(), image.width, image.height, 0, result.pixels.data(), width, height,
                               0, 4, 3, 0, STBIR_EDGE_WRAP, STBIR_FILTER_DEFAULT, STBIR_COLORSPACE_LINEAR, nullptr);
    return result;
}

}  // namespace scorchcore
