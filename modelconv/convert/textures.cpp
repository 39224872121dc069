#include "modelconv/convert/textures.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/hash.hpp"
#include "formats/image.hpp"
#include "formats/limits.hpp"
#include "modelconv/convert/image_formats.hpp"
#include "modelconv/mesh/names.hpp"
#include "modelconv/mesh/pbr_colors.hpp"
#include "modelconv/read/linked_file.hpp"
#include "platform/parallel.hpp"

namespace scorchcore {
namespace {

struct LoadedImage {
    std::string bytes;
    PreparedTexture facts;
    std::string warning;
};

bool is_jpeg(std::string_view bytes) {
    return bytes.starts_with("\xFF\xD8");
}

/// Leaves the stored form in `bytes`. Throws Error with the whole warning.
Image open_image(const SourceImage& source, std::string& bytes) {
    std::string cause;
    const std::vector<std::filesystem::path> files = source.embedded.empty()
                                                         ? find_linked_images(source.folder, source.name)
                                                         : std::vector<std::filesystem::path>(1);
    for (const std::filesystem::path& file : files) {
        try {
            bytes = file.empty() ? source.embedded : read_file(file, limits::image_bytes);
            return decode_texture(bytes);
        } catch (const Error& error) {
            if (cause.empty()) cause = error.cause();
        }
    }
    throw Error(files.empty()
                    ? fmt::format("the texture \"{}\" is missing; put it beside the model", source.name)
                    : fmt::format("the texture \"{}\" is left out ({}); save it as PNG or JPEG", source.name, cause));
}

void apply_mask(Image& image, Image mask) {
    bool has_alpha = false;
    for (std::size_t at = 3; at < mask.pixels.size(); at += 4) has_alpha = has_alpha || mask.pixels[at] != 255;
    image = resized(image, std::max(image.width, mask.width), std::max(image.height, mask.height));
    mask = resized(mask, image.width, image.height);
    for (std::size_t at = 0; at < image.pixels.size(); at += 4)
        image.pixels[at + 3] = mask.pixels[at + (has_alpha ? 3 : 1)];
}

void apply_tint(Image& image, glm::vec3 tint) {
    std::array<glm::u8vec3, 256> tinted;
    for (std::size_t level = 0; level < tinted.size(); ++level)
        tinted[level] = color_bytes(linear_to_srgb(srgb_to_linear(glm::vec3{static_cast<float>(level) / 255}) * tint));
    for (std::size_t at = 0; at < image.pixels.size(); at += 4) {
        for (int channel = 0; channel < 3; ++channel)
            image.pixels[at + channel] = tinted[image.pixels[at + channel]][channel];
    }
}

/// Returns whether that changed it.
bool apply_cutoff(Image& image, float cutoff) {
    bool changed = false;
    for (std::size_t at = 3; cutoff > 0 && at < image.pixels.size(); at += 4) {
        const std::uint8_t alpha = static_cast<float>(image.pixels[at]) >= cutoff * 255 ? 255 : 0;
        changed = std::exchange(image.pixels[at], alpha) != alpha || changed;
    }
    return changed;
}

PreparedTexture alpha_facts(const Image& image) {
    PreparedTexture facts;
    std::size_t solid = 0;
    std::size_t partial = 0;
    for (std::size_t at = 3; at < image.pixels.size(); at += 4) {
        const std::uint8_t alpha = image.pixels[at];
        facts.has_alpha = facts.has_alpha || alpha != 255;
        if (alpha >= 16) ++(alpha >= 240 ? solid : partial);
    }
    // Smoothed edges are partial too, but then there is something wholly clear beside them.
    const std::size_t clear = image.pixels.size() / 4 - solid - partial;
    facts.has_hard_edges = partial * 3 < solid && partial < clear;
    return facts;
}

LoadedImage load_image(const SourceImage& source, const std::vector<SourceImage>& images) {
    LoadedImage loaded;
    Image image;
    try {
        image = open_image(source, loaded.bytes);
    } catch (const Error& error) {
        return {.warning = error.cause()};
    }
    bool changed = !is_jpeg(loaded.bytes) && !loaded.bytes.starts_with("\x89PNG");
    if (source.is_blank) std::ranges::fill(image.pixels, 255);
    if (source.mask >= 0) {
        try {
            std::string stored;
            apply_mask(image, open_image(images[source.mask], stored));
            changed = true;
        } catch (const Error& error) {
            loaded.warning = error.cause();
        }
    }
    if (source.tint != glm::vec3{1}) apply_tint(image, source.tint);
    changed = apply_cutoff(image, source.alpha_cutoff) || changed || source.tint != glm::vec3{1};
    loaded.facts = alpha_facts(image);
    if (changed) loaded.bytes = encode_png(image);
    return loaded;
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
    const auto recipe_of = [&](const SourceImage& image) {
        return std::tuple(std::string_view(image.name), std::string_view(image.embedded), image.folder,
                          std::array{image.alpha_cutoff, image.tint.r, image.tint.g, image.tint.b}, image.is_blank,
                          std::string_view(image.mask < 0 ? image.name : images[image.mask].name));
    };
    std::map<decltype(recipe_of({})), std::size_t> firsts;
    std::vector<std::size_t> same_as(images.size());
    for (std::size_t at = 0; at < images.size(); ++at)
        same_as[at] = used[at] ? firsts.try_emplace(recipe_of(images[at]), at).first->second : at;
    std::vector<LoadedImage> loaded(images.size());
    run_in_parallel(images.size(), [&](std::size_t at) {
        if (used[at] && same_as[at] == at) loaded[at] = load_image(images[at], images);
    });
    std::vector<PreparedTexture> prepared(images.size());
    for (std::size_t at = 0; at < images.size(); ++at) {
        if (!loaded[at].warning.empty()) warnings.insert(clean_name(loaded[at].warning));
        prepared[at] = same_as[at] == at ? loaded[at].facts : prepared[same_as[at]];
        if (!loaded[at].bytes.empty())
            prepared[at].path = add_texture(images[at].name, std::move(loaded[at].bytes), result);
    }
    return prepared;
}

void apply_textures(SourceScene& scene, TexturedModel& result) {
    std::vector<bool> used(scene.images.size());
    for (const SourceNode& node : scene.nodes) {
        for (const SourceMeshUse& use : node.meshes) {
            const int material = scene.meshes[use.mesh].material;
            if (material < 0) continue;
            for (const int image : {scene.materials[material].image, scene.materials[material].glow_image}) {
                if (image >= 0) used[image] = true;
            }
        }
    }
    const std::vector<PreparedTexture> textures = prepare_textures(scene.images, used, result, scene.warnings);
    for (SourceMaterial& material : scene.materials) {
        const PreparedTexture color = material.image < 0 ? PreparedTexture{} : textures[material.image];
        ModelSurface& surface = material.surface;
        material.smf.texture = color.path;
        surface.texture_alpha = surface.texture_alpha && color.has_alpha;
        if (!scene.states_alpha_modes) surface.cut_out = surface.texture_alpha && color.has_hard_edges;
        if (material.glow_image >= 0) surface.glow_texture = textures[material.glow_image].path;
        surface.cut_out = surface.cut_out && !color.path.empty();
        surface.pixelated = surface.pixelated && !(color.path.empty() && surface.glow_texture.empty());
    }
    std::string dropped;
    for (const std::string& kind : scene.dropped_maps) dropped += (dropped.empty() ? "" : ", ") + kind;
    if (!dropped.empty()) scene.warnings.insert("extra maps are left out: " + dropped);
}

}  // namespace scorchcore
