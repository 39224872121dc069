#include "game/scene/scene_assets.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "formats/level.hpp"
#include "formats/limits.hpp"
#include "formats/pack.hpp"
#include "game/meshing/facade.hpp"

namespace scorchcore {
namespace {

namespace fs = std::filesystem;

/// Where a file that was not found would be, to be named in the warning and watched. Never outside a pack.
fs::path expected_at(const fs::path& folder, const std::string& name) {
    return leaves_pack(folder, name) ? shipped_assets() / "a path that leads out of its pack" : folder / name;
}

/// Larger images are halved until they fit. Those that are painted into layers end far smaller still.
constexpr int largest_texture = 8192;
constexpr int largest_layer_source = 4096;
constexpr int terrain_layer_side = 512;

/// In place, since a copy of the largest image takes a gigabyte.
void halve(Image& image) {
    const int width = std::max(image.width / 2, 1);
    const int height = std::max(image.height / 2, 1);
    const std::size_t right = image.width > 1 ? 4 : 0;
    const std::size_t down = image.height > 1 ? std::size_t{4} * image.width : 0;
    std::uint8_t* out = image.pixels.data();
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const std::uint8_t* in = image.at(2 * x, 2 * y);
            for (std::size_t at = 0; at < 4; ++at)
                *out++ = static_cast<std::uint8_t>(
                    (in[at] + in[at + right] + in[at + down] + in[at + down + right] + 2) / 4);
        }
    }
    image.width = width;
    image.height = height;
    image.pixels.resize(std::size_t{4} * width * height);
    image.pixels.shrink_to_fit();
}

Image white_image() {
    Image image(1, 1);
    std::ranges::fill(image.pixels, 255);
    return image;
}

/// Puts each pixel's brightness, as a share of twice the mean, in its alpha, and returns the mean color.
glm::vec4 store_grain(Image& image) {
    glm::dvec3 sum(0);
    for (std::size_t i = 0; i < image.pixels.size(); i += 4) {
        sum += glm::dvec3(image.pixels[i], image.pixels[i + 1], image.pixels[i + 2]);
    }
    const glm::dvec3 mean = sum / static_cast<double>(image.width * image.height);
    for (std::size_t i = 0; i < image.pixels.size(); i += 4) {
        const double grain =
            (image.pixels[i] + image.pixels[i + 1] + image.pixels[i + 2]) / (mean.r + mean.g + mean.b + 1);
        image.pixels[i + 3] = static_cast<std::uint8_t>(std::min(grain * 127.5, 255.0));
    }
    return {mean / 255.0, 1};
}

}  // namespace

void SceneAssets::set_paths(AssetPaths paths) {
    if (paths == paths_) return;
    paths_ = std::move(paths);
    models_.clear();
    forget_derived();
}

std::optional<fs::path> SceneAssets::locate(const std::string& name) {
    for (const fs::path& root : paths_.roots) {
        const fs::path place = find_file(root, name).value_or(root / name);
        watched_.try_emplace(place, FileStamp::of(place));
    }
    return paths_.find(name);
}

const ModelView* SceneAssets::find_model(const std::string& name) {
    const auto [known, added] = models_by_name_.try_emplace(name, nullptr);
    if (!added) return known->second;
    const auto file = locate(name);
    if (!file) {
        warn(name + ": the model is missing");
        return nullptr;
    }
    const ModelPaths files = model_paths(*file);
    const auto& entry = models_.get(*file, [&](const fs::path& path) { return make_model(load_rig(path)); },
                                    {files.smf, files.model, files.weights});
    warn(entry.resource ? entry.resource->rig().warning : entry.error);
    return known->second = entry.resource.get();
}

const ModelView& SceneAssets::model(const std::string& name) {
    if (const ModelView* found = find_model(name)) return *found;
    if (!stand_in_) stand_in_.emplace(make_model(box_rig(glm::vec3(2), {0.95f, 0.25f, 0.75f})));
    return *stand_in_;
}

const ModelView& SceneAssets::scenery_model(const std::string& name, const SkySettings& settings) {
    const ModelView& own = model(name);
    const bool sheds =
        sky(settings.preset).weather.bare_trees && own.rig().file == shipped_assets() / "models/props/tree.smf";
    return sheds ? model("models/props/bare-tree.smf") : own;
}

ModelView SceneAssets::make_model(Rig rig) {
    const fs::path folder = rig.file.parent_path();
    return {
        std::move(rig), [&](const std::string& name) {
            return texture_at(find_file(folder, name).value_or(paths_.find(name).value_or(expected_at(folder, name))));
        }};
}

Image SceneAssets::load_image(const fs::path& file, int largest_side) {
    pixels_[file] = 0;
    std::uint64_t total = image_pixel_count(file);
    const std::uint64_t own = total;
    for (const auto& loaded : pixels_) total += loaded.second;
    // The validator refuses a level that passes the limit, but the editor opens it, so that it can be mended.
    constexpr std::uint64_t shipped_allowance = 50'000'000;
    if (total > limits::level_pixels + shipped_allowance)
        throw Error(file, fmt::format("it is left out: the textures have over {} million pixels in all",
                                      limits::level_pixels / 1'000'000));
    pixels_[file] = own;
    Image image = read_image(file);
    while (std::max(image.width, image.height) > largest_side) halve(image);
    return image;
}

const Texture* SceneAssets::texture_at(const fs::path& file) {
    const auto& entry =
        textures_.get(file, [&](const fs::path& path) { return Texture(load_image(path, largest_texture)); });
    warn(entry.error);
    return entry.resource.get();
}

const Texture* SceneAssets::texture(const std::string& name) {
    const auto [known, added] = textures_by_name_.try_emplace(name, nullptr);
    if (added && !name.empty())
        known->second = texture_at(locate(name).value_or(expected_at(paths_.roots.front(), name)));
    return known->second;
}

const Image& SceneAssets::image(const std::string& name) {
    static const Image white = white_image();
    const auto& entry = images_.get(locate(name).value_or(expected_at(paths_.roots.front(), name)),
                                    [&](const fs::path& path) { return load_image(path, largest_layer_source); });
    warn(entry.error);
    return entry.resource ? *entry.resource : white;
}

template <typename Look>
Look SceneAssets::load_look(Look (*load)(const AssetPaths&, const std::string&, std::vector<Error>*),
                            const char* folder, const std::string& name, const std::string& fallback) {
    locate(look_file(folder, name));
    try {
        std::vector<Error> unknown_keys;
        Look look = load(paths_, name, &unknown_keys);
        for (const Error& key : unknown_keys) warn(key.what());
        return look;
    } catch (const Error& error) {
        warn(error.what());
        return load(AssetPaths::for_level(), fallback, nullptr);
    }
}

std::uint8_t SceneAssets::add_layer(const std::string& key, const std::function<Image()>& paint, glm::vec2 facade) {
    const std::optional<std::uint8_t> layer = atlas_.layer(key, paint, facade);
    if (!layer) warn("the level has more facade styles than can be drawn at once; some will look wrong");
    return layer.value_or(0);
}

std::uint8_t SceneAssets::surface_layer(const std::string& name) {
    return add_layer("surface " + name, [&] { return surface_tile(image(name)); });
}

const StyleLayers& SceneAssets::style(const std::string& name) {
    if (const auto known = styles_.find(name); known != styles_.end()) return known->second;
    const auto preview = previews_.find(name);
    const FacadeStyle style =
        preview != previews_.end() ? preview->second : load_look(load_style, "styles", name, Building().style);

    for (const auto& [other_name, other] : styles_) {
        if (other.style == style) return styles_[name] = StyleLayers(other);
    }
    const auto facade = [&](FacadePart part, const std::string& opening) {
        return add_layer(fmt::format("facade {} {}", static_cast<int>(part), name),
                         [&] {
                             return paint_facade(style, {image(style.wall), image(opening)}, part);
                         },
                         {facade_repeats(part), lit_share(style, part)});
    };
    return styles_[name] = {style,
                            facade(FacadePart::storeys, style.window),
                            facade(FacadePart::ruined_storeys, style.window),
                            facade(FacadePart::shopfronts, style.shopfront),
                            facade(FacadePart::ruined_shopfronts, style.shopfront),
                            surface_layer(style.wall),
                            surface_layer(style.roof),
                            surface_layer(style.pitched_roof),
                            surface_layer(painted_roof_texture)};
}

void SceneAssets::preview_styles(const NamedStyles& styles) {
    if (std::exchange(previews_, styles) != styles) forget_derived();
}

GroundLayers SceneAssets::ground_layers() {
    const auto layer = [&](int index) { return surface_layer(ground_textures[index]); };
    return {layer(0), layer(1), layer(2), layer(3), layer(4), layer(5), layer(6)};
}

RuinLayers SceneAssets::ruin_layers() {
    return {surface_layer("textures/ruins/rooms.png"), surface_layer("textures/ruins/rubble.png"),
            ground_layers().concrete};
}

std::uint8_t SceneAssets::white_layer() {
    return add_layer("white", [] { return resized(white_image(), city_layer_side, city_layer_side); });
}

const Material& SceneAssets::paving_material() {
    const GroundLayers layers = ground_layers();
    return atlas_.paving_material(layers.asphalt, layers.grass);
}

const TerrainPalette& SceneAssets::palette(const std::string& name) {
    if (!palettes_.contains(name)) palettes_[name] = load_look(load_palette, "palettes", name, "hills");
    return palettes_[name];
}

const Material& SceneAssets::terrain_material(const std::string& palette_name) {
    const auto [known, added] = terrain_looks_.try_emplace(palette_name);
    TerrainLook& look = known->second;
    if (!added) return look.material;
    TerrainPalette palette = this->palette(palette_name);
    const auto count = static_cast<float>(palette.layers.size());
    look.material = {.shading = Shading::terrain, .texture = &look.texture, .parameters = {{0, 0, count - 1, count}}};
    palette.layers.push_back(palette.steep);
    std::vector<Image> layers;
    for (const std::string& name : palette.layers) {
        layers.push_back(resized(image(name), terrain_layer_side, terrain_layer_side));
        look.material.parameters.push_back(store_grain(layers.back()));
    }
    look.texture = Texture(layers);
    return look.material;
}

const SkyPreset& SceneAssets::sky(const std::string& name) {
    if (!skies_.contains(name)) skies_[name] = load_look(load_sky, "skies", name, "clear");
    return skies_[name];
}

bool SceneAssets::refresh() {
    const bool textures_changed = textures_.drop_changed();
    // Models point at their textures.
    if (textures_changed) models_.clear();
    const bool models_changed = models_.drop_changed();
    images_.drop_changed();
    const bool others_changed =
        std::ranges::any_of(watched_, [](const auto& file) { return !file.second.is_current(); });
    if (!textures_changed && !models_changed && !others_changed) return false;
    warned_.clear();
    forget_derived();
    return true;
}

void SceneAssets::forget_derived() {
    watched_.clear();
    models_by_name_.clear();
    textures_by_name_.clear();
    styles_.clear();
    palettes_.clear();
    skies_.clear();
    terrain_looks_.clear();
    atlas_.clear();
    ++generation_;
}

void SceneAssets::warn(const std::string& message) {
    if (!message.empty() && warned_.insert(message).second) new_warnings_.push_back(message);
}

}  // namespace scorchcore
