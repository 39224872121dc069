#include "modelconv/convert/textures.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/hash.hpp"
#include "formats/image.hpp"
#include "formats/limits.hpp"
#include "formats/parallel.hpp"
#include "modelconv/mesh/names.hpp"
#include "modelconv/read/linked_file.hpp"

namespace scorchcore {
namespace {

struct LoadedImage {
    std::string bytes;
    bool has_alpha = false;
    std::string warning;
};

bool is_jpeg(std::string_view bytes) {
    return bytes.starts_with("\xFF\xD8");
}

LoadedImage load_image(const SourceImage& source) {
    LoadedImage loaded{source.embedded};
    try {
        if (loaded.bytes.empty()) {
            const auto file = find_linked_file(source.folder, source.name);
            if (!file)
                return {.warning = fmt::format("the texture \"{}\" is missing; put it beside the model", source.name)};
            loaded.bytes = read_file(*file, limits::image_bytes);
        }
        Image image = decode_image(loaded.bytes, {});
        bool changed = !is_jpeg(loaded.bytes) && !loaded.bytes.starts_with("\x89PNG");
        for (std::size_t at = 3; at < image.pixels.size(); at += 4) {
            std::uint8_t& alpha = image.pixels[at];
            if (source.alpha_cutoff > 0 && alpha != 0 && alpha != 255) {
                alpha = static_cast<float>(alpha) >= source.alpha_cutoff * 255 ? 255 : 0;
                changed = true;
            }
            loaded.has_alpha = loaded.has_alpha || alpha != 255;
        }
        if (changed) loaded.bytes = encode_png(image);
        return loaded;
    } catch (const Error& error) {
        return {.warning = fmt::format("the texture \"{}\" is left out ({}); save it as PNG or JPEG", source.name,
                                       error.cause())};
    }
}

}  // namespace

std::string add_texture(std::string_view name, std::string bytes, TexturedModel& result) {
    constexpr std::size_t longest_stem = 48;
    constexpr std::size_t hash_digits = 12;
    std::string stem = linked_file_name(name);
    stem.resize(std::min({stem.size(), stem.find('.'), longest_stem}));
    // Plain letters need no escapes in glTF or MTL, and are safe on every file system.
    std::replace_if(
        stem.begin(), stem.end(),
        [](unsigned char letter) { return letter > 'z' || (!std::isalnum(letter) && letter != '-'); }, '_');
    std::string path =
        fmt::format("textures/{}.{}.{}", stem.empty() ? "texture" : lower_case(stem),
                    hash_text(content_hash(bytes)).substr(0, hash_digits), is_jpeg(bytes) ? "jpg" : "png");
    result.textures[path] = std::move(bytes);
    return path;
}

std::vector<PreparedTexture> prepare_textures(const std::vector<SourceImage>& images, const std::vector<bool>& used,
                                              TexturedModel& result, Warnings& warnings) {
    // Many materials may name one file; it is decoded once.
    std::map<std::tuple<std::string_view, std::string_view, float, std::filesystem::path>, std::size_t> firsts;
    std::vector<std::size_t> same_as(images.size());
    for (std::size_t at = 0; at < images.size(); ++at) {
        const SourceImage& image = images[at];
        same_as[at] =
            used[at]
                ? firsts.try_emplace({image.name, image.embedded, image.alpha_cutoff, image.folder}, at).first->second
                : at;
    }
    std::vector<LoadedImage> loaded(images.size());
    run_in_parallel(images.size(), [&](std::size_t at) {
        if (used[at] && same_as[at] == at) loaded[at] = load_image(images[at]);
    });
    std::vector<PreparedTexture> prepared(images.size());
    for (std::size_t at = 0; at < images.size(); ++at) {
        if (!loaded[at].warning.empty()) warnings.insert(clean_name(loaded[at].warning));
        prepared[at] = loaded[at].bytes.empty()
                           ? prepared[same_as[at]]
                           : PreparedTexture{add_texture(images[at].name, std::move(loaded[at].bytes), result),
                                             loaded[at].has_alpha};
    }
    return prepared;
}

}  // namespace scorchcore
