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

/// A site has its own levels in place of the shipped ones, but for the one behind the artillery set-up.
bool is_wanted_on_site(const std::string& name) {
    if (name.starts_with("battlefields/")) return name.starts_with("battlefields/archipelago.");
    return !name.starts_with("levels/") && !name.starts_with("former/") && !name.ends_with(".licence.txt");
}

/// A JPEG, unless it has alpha. Images are read by what they hold, so the file may keep its name.
std::string encode_lightly(const Image& image, int quality) {
    for (std::size_t alpha = 3; alpha < image.pixels.size(); alpha += 4) {
        if (image.pixels[alpha] != 255) return encode_png(image);
    }
    return encode_jpeg(image, quality);
}

/// A large one comes at half its size first. The game loads a file again when it changes.
void add_site_texture(SiteAssets& assets, const std::string& path, std::string png) {
    constexpr int large_side = 512;
    const Image image = decode_image(png, path);
    if (image.height < large_side) {
        assets.first[path] = std::move(png);
        return;
    }
    assets.first[path] = encode_lightly(resized(image, image.width / 2, image.height / 2), 80);
    // Above 90, a JPEG's colors keep their full resolution.
    assets.textures[path] = encode_lightly(image, 91);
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
        const std::string path = "/share/scorchcore/" + name;
        std::string bytes = read_file(shipped_assets() / name, limits::pack_bytes);
        if (name.starts_with("textures/")) {
            add_site_texture(assets, path, std::move(bytes));
        } else if (name.starts_with("audio/") && !name.ends_with(".json")) {
            assets.first[path] = "";
            assets.sounds[path] = std::move(bytes);
        } else {
            assets.first[path] = std::move(bytes);
        }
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
