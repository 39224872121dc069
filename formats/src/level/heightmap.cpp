#include "formats/heightmap.hpp"

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/limits.hpp"
#include "formats/src/io/raster_codec.hpp"

namespace scorchcore {

Heightmap decode_heightmap(std::string_view bytes, const std::filesystem::path& file) {
    if (!bytes.starts_with("\x89PNG")) throw Error(file, "a heightmap must be a grey PNG, and this is no PNG");
    // Paint programs save grey pictures as RGB, so the color type says nothing: the values must.
    const Raster raster = decode_raster(bytes, file, {.channels = 3, .bits = 16}, limits::heightmap_side);
    if (raster.width < 2 || raster.height < 2) throw Error(file, "a heightmap needs at least 2 by 2 samples");
    Heightmap heightmap(raster.width, raster.height);
    const auto* pixel = static_cast<const std::uint16_t*>(raster.samples.get());
    for (std::uint16_t& sample : heightmap.samples) {
        if (pixel[0] != pixel[1] || pixel[0] != pixel[2])
            throw Error(file, "a heightmap must be grey, and this has colours");
        sample = pixel[0];
        pixel += 3;
    }
    return heightmap;
}

Heightmap read_heightmap(const std::filesystem::path& path) {
    return decode_heightmap(read_file(path, limits::image_bytes), path);
}

std::string encode_heightmap(const Heightmap& heightmap) {
    return encode_raster(heightmap.samples.data(), heightmap.width, heightmap.height, {.channels = 1, .bits = 16});
}

void write_heightmap(const std::filesystem::path& path, const Heightmap& heightmap) {
    write_file(path, encode_heightmap(heightmap));
}

}  // namespace scorchcore
