#include "editor/export/export_textures.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "formats/file.hpp"
#include "formats/hash.hpp"
#include "formats/limits.hpp"
#include "game/meshing/facade.hpp"

namespace scorchcore {
namespace {

// In the order of FacadePart.
constexpr int storeys = 0;
constexpr int ruined_storeys = 1;
constexpr int shopfronts = 2;
constexpr int ruined_shopfronts = 3;
constexpr int wall = 4;
constexpr const char* painted_names[] = {"storeys", "ruin", "shopfronts", "ruined-shopfronts"};
/// Metres after which a palette's textures repeat.
constexpr float terrain_repeat = 18;

std::string surface_of(const FacadeStyle& style, int layer) {
    if (layer >= ExportTextures::ground_layers.asphalt)
        return ground_textures[layer - ExportTextures::ground_layers.asphalt];
    return std::array<std::string, 4>{style.wall, style.roof, style.pitched_roof, painted_roof_texture}.at(layer -
                                                                                                           wall);
}

glm::vec3 texel(const Image& image, int x, int y) {
    const std::uint8_t* pixel = image.at(x % image.width, y % image.height);
    return {pixel[0], pixel[1], pixel[2]};
}

}  // namespace

Image ExportTextures::image(const std::string& name) {
    try {
        return read_image(paths_.require(name));
    } catch (const Error& error) {
        warnings_.insert(error.what());
        Image white(1, 1);
        std::ranges::fill(white.pixels, 255);
        return white;
    }
}

const StyleLayers& ExportTextures::style(const std::string& name) {
    const auto [known, added] = styles_.try_emplace(
        name,
        StyleLayers{{}, storeys, ruined_storeys, shopfronts, ruined_shopfronts, wall, wall + 1, wall + 2, wall + 3});
    try {
        if (added) known->second.style = edited_.contains(name) ? edited_.at(name) : load_style(paths_, name);
    } catch (const Error& error) {
        warnings_.insert(error.what());
    }
    return known->second;
}

Image ExportTextures::paint(const FacadeStyle& style, int layer) {
    if (layer >= wall) return image(surface_of(style, layer));
    const Image grain = image(style.wall);
    return paint_lit_facade(style, {grain, image(layer < shopfronts ? style.window : style.shopfront)},
                            static_cast<FacadePart>(layer));
}

ExportTextures::Names ExportTextures::layer(const std::string& style_name, int layer, bool bright) {
    const FacadeStyle& look = style(style_name).style;
    const std::string stem =
        layer < wall ? fmt::format("{}-{}", style_name, painted_names[layer]) : surface_of(look, layer);
    Names names{stem + (bright ? ".bright.png" : ".png")};
    if (layer == storeys || layer == shopfronts) names.glow = stem + "-lamps.png";
    if (bytes_.contains(names.color)) return names;
    Image color = paint(look, layer);
    Image glow = color;
    for (std::size_t at = 0; at < color.pixels.size(); ++at) {
        const bool alpha = at % 4 == 3;
        // In the game's tiles, alpha is 0 where a lamp shines.
        glow.pixels[at] =
            static_cast<std::uint8_t>(alpha ? 255 : color.pixels[at] * (255 - color.pixels[at | 3]) / 255);
        color.pixels[at] = static_cast<std::uint8_t>(
            alpha ? 255 : std::min(static_cast<float>(color.pixels[at]) * (bright ? brightening : 1), 255.0f));
    }
    bytes_[names.color] = encode_png(color);
    if (!names.glow.empty()) bytes_[names.glow] = encode_png(glow);
    return names;
}

std::string ExportTextures::model_texture(const std::filesystem::path& model, const std::string& name) {
    try {
        const auto beside = find_file(model.parent_path(), name);
        const std::filesystem::path file = beside ? *beside : paths_.require(name);
        std::string stored = read_file(file, limits::image_bytes);
        const bool jpeg = stored.starts_with("\xFF\xD8");
        std::string key = fmt::format("{}.{}{}", file.stem().stem().string(), hash_text(content_hash(stored)),
                                      jpeg ? ".jpg" : ".png");
        if (bytes_.contains(key)) return key;
        const Image decoded = decode_image(stored, file);
        bytes_[key] = jpeg || stored.starts_with("\x89PNG") ? std::move(stored) : encode_png(decoded);
        return key;
    } catch (const Error& error) {
        warnings_.insert(error.what());
        return "";
    }
}

std::string ExportTextures::terrain(const Terrain& terrain, const TerrainSettings& settings) {
    TerrainPalette palette;
    try {
        palette = load_palette(paths_, settings.palette);
    } catch (const Error& error) {
        warnings_.insert(error.what());
        palette = load_palette(AssetPaths::for_level(), TerrainSettings().palette);
    }
    const glm::vec2 metres = terrain.spacing() * glm::vec2(terrain.columns() - 1, terrain.rows() - 1);
    const float pixel = std::max(std::max(metres.x, metres.y) / 2048, 0.3f);
    const glm::ivec2 size = glm::max(glm::ivec2(metres / pixel), 1);
    const int repeat = std::max(static_cast<int>(terrain_repeat / pixel), 1);
    std::vector<Image> layers;
    layers.reserve(palette.layers.size());
    for (const std::string& name : palette.layers) layers.push_back(resized(image(name), repeat, repeat));
    const Image steep = resized(image(palette.steep), repeat, repeat);

    Image ground(size.x, size.y);
    const auto last = static_cast<float>(layers.size() - 1);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const glm::vec2 point = terrain.origin() + (glm::vec2(x, size.y - 1 - y) + 0.5f) / glm::vec2(size) * metres;
            const double share =
                (terrain.height_at(point) - settings.low) / std::max(settings.high - settings.low, 0.01);
            const float layer = static_cast<float>(std::clamp(share, 0.0, 1.0)) * last;
            const glm::vec3 level =
                glm::mix(texel(layers[static_cast<int>(layer)], x, y),
                         texel(layers[static_cast<int>(std::ceil(layer))], x, y), glm::fract(layer));
            const glm::vec3 color =
                glm::mix(texel(steep, x, y), level, glm::smoothstep(0.68f, 0.84f, terrain.normal_at(point).z));
            const Bytes4 rounded = to_bytes({color / 255.0f, 1});
            std::copy_n(&rounded.x, 4, ground.at(x, y));
        }
    }
    bytes_["terrain.png"] = encode_png(ground);
    return "terrain.png";
}

}  // namespace scorchcore
