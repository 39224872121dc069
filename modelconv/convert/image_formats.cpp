#include "modelconv/convert/image_formats.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include <fmt/core.h>
#include <squish.h>
#include <webp/decode.h>

#include "formats/error.hpp"
#include "formats/limits.hpp"

namespace scorchcore {
namespace {

void check_sides(std::int64_t width, std::int64_t height) {
    if (std::min(width, height) < 1 || std::max(width, height) > limits::texture_side)
        throw Error(
            fmt::format("is {} by {}, outside the limit of 1 to {} a side", width, height, limits::texture_side));
}

Image decode_webp(std::string_view bytes) {
    const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
    int width = 0;
    int height = 0;
    if (WebPGetInfo(data, bytes.size(), &width, &height) == 0) throw Error("its WebP header is damaged");
    check_sides(width, height);
    Image image(width, height);
    if (!WebPDecodeRGBAInto(data, bytes.size(), image.pixels.data(), image.pixels.size(), width * 4))
        throw Error("the WebP image is damaged, cut short or animated");
    return image;
}

/// How a DDS file stores its pixels: in blocks, or with a mask for each of red, green, blue and alpha.
struct DdsLayout {
    std::size_t start = 128;
    int squish_flags = 0;
    std::size_t pixel_bytes = 4;
    std::array<std::uint32_t, 4> masks{};
};

std::uint32_t dds_word(std::string_view bytes, std::size_t at) {
    std::uint32_t word = 0;
    if (at + sizeof word > bytes.size()) throw Error("the DDS image is cut short");
    std::memcpy(&word, &bytes[at], sizeof word);
    return word;
}

/// By its DXGI format. Each kind has three numbers: typeless, plain and sRGB.
DdsLayout dx10_layout(std::uint32_t format) {
    constexpr std::size_t start = 148;
    if (format >= 27 && format <= 29) return {start, 0, 4, {0xFF, 0xFF00, 0xFF0000, 0xFF000000}};
    if (format >= 70 && format <= 78)
        return {start, std::array{squish::kDxt1, squish::kDxt3, squish::kDxt5}.at((format - 70) / 3)};
    if (format == 87 || format == 90 || format == 91) return {start, 0, 4, {0xFF0000, 0xFF00, 0xFF, 0xFF000000}};
    if (format == 88 || format == 92 || format == 93) return {start, 0, 4, {0xFF0000, 0xFF00, 0xFF, 0}};
    throw Error(format >= 97 && format <= 99 ? "DDS in BC7 cannot be read"
                                             : fmt::format("DDS in DXGI format {} cannot be read", format));
}

DdsLayout dds_layout(std::string_view bytes) {
    constexpr std::uint32_t has_alpha = 0x1;
    constexpr std::uint32_t has_code = 0x4;
    constexpr std::uint32_t is_grey = 0x20000;
    const std::uint32_t flags = dds_word(bytes, 80);
    const std::uint32_t bits = dds_word(bytes, 88);
    if ((flags & has_code) != 0) {
        const std::string_view code = bytes.substr(84, 4);
        if (code == "DX10") return dx10_layout(dds_word(bytes, 128));
        if (code == "DXT1") return {.squish_flags = squish::kDxt1};
        if (code == "DXT2" || code == "DXT3") return {.squish_flags = squish::kDxt3};
        if (code == "DXT4" || code == "DXT5") return {.squish_flags = squish::kDxt5};
        throw Error(fmt::format("DDS in the format {} cannot be read", code));
    }
    if (bits == 0 || bits > 32 || bits % 8 != 0)
        throw Error(fmt::format("DDS with {} bits a pixel cannot be read", bits));
    DdsLayout layout{.pixel_bytes = bits / 8};
    for (std::size_t channel = 0; channel < 3; ++channel)
        layout.masks[channel] = dds_word(bytes, (flags & is_grey) != 0 ? 92 : 92 + channel * 4);
    layout.masks[3] = (flags & has_alpha) != 0 ? dds_word(bytes, 104) : 0;
    return layout;
}

/// Its first picture, at the largest size.
Image decode_dds(std::string_view bytes) {
    const DdsLayout layout = dds_layout(bytes);
    check_sides(dds_word(bytes, 16), dds_word(bytes, 12));
    const auto width = static_cast<int>(dds_word(bytes, 16));
    const auto height = static_cast<int>(dds_word(bytes, 12));
    const std::size_t needed = layout.squish_flags != 0
                                   ? squish::GetStorageRequirements(width, height, layout.squish_flags)
                                   : layout.pixel_bytes * width * height;
    if (bytes.size() < layout.start + needed) throw Error("the DDS image is cut short");
    const char* in = &bytes[layout.start];
    Image image(width, height);
    if (layout.squish_flags != 0) {
        squish::DecompressImage(image.pixels.data(), width, height, in, layout.squish_flags);
        return image;
    }
    for (auto out = image.pixels.begin(); out != image.pixels.end(); in += layout.pixel_bytes) {
        std::uint32_t pixel = 0;
        std::memcpy(&pixel, in, layout.pixel_bytes);
        for (const std::uint64_t mask : layout.masks)
            *out++ = static_cast<std::uint8_t>(mask == 0 ? 255 : ((pixel & mask) * 255 + mask / 2) / mask);
    }
    return image;
}

}  // namespace

Image decode_texture(std::string_view bytes) {
    if (bytes.starts_with("DDS ")) return decode_dds(bytes);
    if (bytes.starts_with("RIFF") && bytes.size() > 12 && bytes.substr(8, 4) == "WEBP") return decode_webp(bytes);
    if (bytes.starts_with("\xABKTX")) throw Error("KTX cannot be read");
    return decode_image(bytes, {});
}

}  // namespace scorchcore
