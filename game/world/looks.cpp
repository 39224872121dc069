#include "game/world/looks.hpp"

#include <functional>

#include "formats/file.hpp"
#include "formats/json_reader.hpp"

namespace scorchcore {
namespace {

void read_layers(const AssetPaths& paths, const std::string& folder, const std::string& name, std::string_view format,
                 const std::function<void(const JsonReader&)>& read) {
    const std::string relative = folder + "/" + name + ".json";
    paths.require(relative);
    for (const std::filesystem::path& file : paths.layers(relative)) {
        const Json document = read_json(file);
        const JsonReader root(document, file);
        if (root["format"] || root["version"]) root.expect_format(format, 1);
        read(root);
    }
}

template <typename Colour>
void read_colour(const JsonReader& from, Colour& colour) {
    from.read(colour);
    for (const JsonReader& channel : from.items()) channel.within(-1, 2);
}

void read_mood(const JsonReader& from, SkyPreset::Mood& mood) {
    read_colour(from["zenith"], mood.zenith);
    read_colour(from["horizon"], mood.horizon);
    read_colour(from["haze"], mood.haze);
    read_colour(from["light"], mood.light);
    read_colour(from["sky_light"], mood.sky_light);
    read_colour(from["ground_light"], mood.ground_light);
    read_colour(from["clouds"], mood.clouds);
}

}  // namespace

FacadeStyle load_style(const AssetPaths& paths, const std::string& name) {
    FacadeStyle style;
    read_layers(paths, "styles", name, "scorchcore-style", [&](const JsonReader& root) {
        root["wall"].read(style.wall);
        root["window"].read(style.window);
        root["shopfront"].read(style.shopfront);
        root["roof"].read(style.roof);
        read_colour(root["wall_colour"], style.wall_colour);
        read_colour(root["trim_colour"], style.trim_colour);
        read_colour(root["glass_colour"], style.glass_colour);
        root["storey"].read(style.storey, 1, 30);
        root["bay"].read(style.bay, 0.5, 30);
        root["window_size"].read(style.window_size);
        for (const JsonReader& side : root["window_size"].items()) side.within(0, 30);
        root["lit"].read(style.lit, 0, 1);
        root["variety"].read(style.variety, 0, 1);
    });
    return style;
}

void save_style(const std::filesystem::path& folder, const std::string& name, const FacadeStyle& style) {
    const std::string relative = "styles/" + name + ".json";
    const auto old = find_file(folder, relative);
    Json document = old ? read_json(*old) : Json();
    document.merge(Json::Object{{"format", "scorchcore-style"},
                                {"version", 1},
                                {"wall", style.wall},
                                {"window", style.window},
                                {"shopfront", style.shopfront},
                                {"roof", style.roof},
                                {"wall_colour", style.wall_colour},
                                {"trim_colour", style.trim_colour},
                                {"glass_colour", style.glass_colour},
                                {"storey", style.storey},
                                {"bay", style.bay},
                                {"window_size", style.window_size},
                                {"lit", style.lit},
                                {"variety", style.variety}});
    write_file(old.value_or(folder / relative), json_text(document));
}

TerrainPalette load_palette(const AssetPaths& paths, const std::string& name) {
    TerrainPalette palette{{"textures/terrain/grass.png"}, "textures/terrain/rock.png"};
    read_layers(paths, "palettes", name, "scorchcore-palette", [&](const JsonReader& root) {
        root["steep"].read(palette.steep);
        if (!root["layers"]) return;
        palette.layers.clear();
        for (const JsonReader& layer : root["layers"].items()) palette.layers.push_back(layer.as<std::string>());
        if (palette.layers.empty() || palette.layers.size() > max_terrain_layers) {
            root["layers"].fail("a palette has 1 to " + std::to_string(max_terrain_layers) + " layers");
        }
    });
    return palette;
}

SkyPreset load_sky(const AssetPaths& paths, const std::string& name) {
    SkyPreset sky = name == "clear" ? SkyPreset() : load_sky(paths, "clear");
    read_layers(paths, "skies", name, "scorchcore-sky", [&](const JsonReader& root) {
        read_mood(root["day"], sky.day);
        read_mood(root["dusk"], sky.dusk);
        read_mood(root["night"], sky.night);
        root["textures"]["day"].read(sky.day_dome);
        root["textures"]["night"].read(sky.night_dome);
        root["textures"]["clouds"].read(sky.clouds);
        root["textures"]["sun"].read(sky.sun);
        root["textures"]["moon"].read(sky.moon);
        root["textures"]["ripples"].read(sky.ripples);
        read_colour(root["water"], sky.water);
    });
    return sky;
}

std::vector<std::string> look_textures(const AssetPaths& paths, const std::string& folder, const std::string& name) {
    std::vector<std::string> textures;
    if (folder == "styles") {
        const FacadeStyle style = load_style(paths, name);
        textures = {style.wall, style.window, style.shopfront, style.roof};
    } else if (folder == "skies") {
        const SkyPreset sky = load_sky(paths, name);
        textures = {sky.day_dome, sky.night_dome, sky.clouds, sky.sun, sky.moon, sky.ripples};
    } else {
        const TerrainPalette palette = load_palette(paths, name);
        textures = palette.layers;
        textures.push_back(palette.steep);
    }
    std::erase(textures, "");
    return textures;
}

std::vector<std::string> look_names(const AssetPaths& paths, const std::string& folder) {
    std::vector<std::string> names = paths.list(folder, ".json");
    for (std::string& name : names) name = name.substr(folder.size() + 1, name.size() - folder.size() - 6);
    return names;
}

}  // namespace scorchcore
