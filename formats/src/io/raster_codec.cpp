#include "formats/src/io/raster_codec.hpp"

#include <bit>
#include <csetjmp>

#include <fmt/core.h>
#include <png.h>
#include <stb_image.h>

#include "formats/error.hpp"

namespace scorchcore {
namespace {

/// libpng reports failure by a long jump, so nothing here has a destructor.
bool write_rows(std::string& out, const png_byte* samples, int width, int height, SampleLayout layout) {
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    if (setjmp(png_jmpbuf(png))) {
        png_destroy_write_struct(&png, &info);
        return false;
    }
    const auto append = [](png_structp source, png_bytep bytes, png_size_t count) {
        static_cast<std::string*>(png_get_io_ptr(source))->append(reinterpret_cast<const char*>(bytes), count);
    };
    png_set_write_fn(png, &out, append, [](png_structp) {});
    constexpr int color_types[] = {0, PNG_COLOR_TYPE_GRAY, 0, PNG_COLOR_TYPE_RGB, PNG_COLOR_TYPE_RGBA};
    png_set_IHDR(png, info, width, height, layout.bits, color_types[layout.channels], PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_write_info(png, info);
    if (std::endian::native == std::endian::little) png_set_swap(png);
    const std::size_t stride = static_cast<std::size_t>(width) * layout.channels * layout.bits / 8;
    for (int row = 0; row < height; ++row) png_write_row(png, samples + stride * row);
    png_write_end(png, nullptr);
    png_destroy_write_struct(&png, &info);
    return true;
}

}  // namespace

Raster decode_header(std::string_view bytes, const std::filesystem::path& file, int max_side) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto size = static_cast<int>(bytes.size());
    Raster raster{.samples = {nullptr, stbi_image_free}};
    int stored_channels = 0;
    if (!stbi_info_from_memory(data, size, &raster.width, &raster.height, &stored_channels)) {
        throw Error(file, "is not a PNG, JPEG, TGA, BMP or GIF image, or its header is damaged");
    }
    if (raster.width > max_side || raster.height > max_side) {
        throw Error(file,
                    fmt::format("is {} by {}, above the limit of {} a side", raster.width, raster.height, max_side));
    }
    return raster;
}

Raster decode_raster(std::string_view bytes, const std::filesystem::path& file, SampleLayout layout, int max_side) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto size = static_cast<int>(bytes.size());
    Raster raster = decode_header(bytes, file, max_side);
    int stored_channels = 0;
    // stb overruns its buffer when it changes the channels of one of these.
    if (bytes.starts_with('P') && stbi_is_16_bit_from_memory(data, size))
        throw Error(file, "is a 16-bit PNM image; save it as PNG");
    if (layout.bits == 16) {
        raster.samples.reset(
            stbi_load_16_from_memory(data, size, &raster.width, &raster.height, &stored_channels, layout.channels));
    } else {
        raster.samples.reset(
            stbi_load_from_memory(data, size, &raster.width, &raster.height, &stored_channels, layout.channels));
    }
    if (!raster.samples) {
        const char* reason = stbi_failure_reason();
        throw Error(file, fmt::format("the image is damaged or cut short ({})", reason ? reason : "no detail"));
    }
    return raster;
}

std::string encode_raster(const void* samples, int width, int height, SampleLayout layout) {
    std::string out;
    if (!write_rows(out, static_cast<const png_byte*>(samples), width, height, layout)) {
        throw Error(fmt::format("an image of {} by {} cannot be written as PNG", width, height));
    }
    return out;
}

}  // namespace scorchcore
