#include "editor/export/site_bundle.hpp"

#include <algorithm>
#include <array>

#include <stb_image_write.h>
#include <zlib.h>

#include "formats/asset_paths.hpp"
#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/json.hpp"
#include "formats/pack.hpp"

namespace scorchcore {
namespace {

/// A site has its own levels in place of the campaign, and only the editor reads a model's source.
bool is_wanted_on_site(const std::string& name) {
    return !name.starts_with("levels/") && !name.starts_with("former/") && !name.ends_with(".model.json") &&
           !name.ends_with(".licence.txt");
}

/// As a JPEG, if that is much smaller and it has no alpha. Images are read by what they hold, so it keeps its name.
std::string lighter_texture(std::string png, const std::filesystem::path& file) {
    // Above 90, colors keep their full resolution.
    constexpr int quality = 91;
    const Image image = decode_image(png, file);
    for (std::size_t alpha = 3; alpha < image.pixels.size(); alpha += 4) {
        if (image.pixels[alpha] != 255) return png;
    }
    std::string jpeg = encode_jpeg(image, quality);
    return jpeg.size() < png.size() * 3 / 4 ? jpeg : png;
}

}  // namespace

std::string bundle_of(const SiteFiles& files, Progress& progress) {
    Json::Array index;
    std::size_t total = 0;
    for (const auto& [path, bytes] : files) {
        index.emplace_back(Json::Array{path, bytes.size()});
        total += bytes.size();
    }
    z_stream stream{};
    const std::unique_ptr<z_stream, int (*)(z_stream*)> ending(&stream, deflateEnd);
    if (deflateInit(&stream, Z_BEST_COMPRESSION) != Z_OK) throw Error("there is no memory to compress the site");
    std::string bundle;
    const auto add = [&](std::string_view bytes, int flush) {
        stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data()));
        stream.avail_in = static_cast<uInt>(bytes.size());
        do {
            std::array<char, 1 << 16> piece;
            stream.next_out = reinterpret_cast<Bytef*>(piece.data());
            stream.avail_out = piece.size();
            deflate(&stream, flush);
            bundle.append(piece.data(), piece.size() - stream.avail_out);
            progress.report(std::min<std::size_t>(stream.total_in, total), total);
        } while (stream.avail_out == 0);
    };
    add(json_line(index) + '\n', Z_NO_FLUSH);
    for (const auto& [path, bytes] : files) add(bytes, Z_NO_FLUSH);
    add({}, Z_FINISH);
    return bundle;
}

SiteAssets site_assets(Progress& progress) {
    const std::vector<std::string> names = AssetPaths::for_level().list("", "");
    SiteAssets assets;
    std::size_t done = 0;
    for (const std::string& name : names) {
        progress.report(done++, names.size());
        if (!is_wanted_on_site(name)) continue;
        const std::filesystem::path file = shipped_assets() / name;
        const std::string path = "/share/scorchcore/" + name;
        std::string bytes = read_file(file, limits::pack_bytes);
        if (name.starts_with("audio/") && !name.ends_with(".json")) assets.sounds[path] = std::exchange(bytes, {});
        assets.first[path] = name.starts_with("textures/") ? lighter_texture(std::move(bytes), file) : std::move(bytes);
    }
    return assets;
}

std::string encode_jpeg(const Image& image, int quality) {
    std::string jpeg;
    const auto append = [](void* to, void* bytes, int count) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(bytes), count);
    };
    stbi_write_jpg_to_func(append, &jpeg, image.width, image.height, 4, image.pixels.data(), quality);
    return jpeg;
}

}  // namespace scorchcore
