#include "game/content/looks.hpp"

#include <algorithm>
#include <functional>

#include <fmt/ranges.h>

#include "formats/file.hpp"
#include "formats/json_reader.hpp"
#include "formats/pack.hpp"
#include "game/sim/spelling.hpp"

namespace scorchcore {
namespace {

/// An object of a look's file, which notes the keys that are asked for.
class LookReader {
public:
    LookReader(JsonReader object, std::vector<Error>* unknown_keys) : object_(object), unknown_keys_(unknown_keys) {}

    JsonReader operator[](const char* key) {
        known_.emplace_back(key);
        return object_[key];
    }

    LookReader nested(const char* key) { return {(*this)[key], unknown_keys_}; }

    /// Warns of the other keys. They are no error, since a later release may have written them.
    void finish() const {
        if (!unknown_keys_) return;
        for (const auto& [key, value] : object_.members()) {
            if (key == "comment" || std::ranges::count(known_, key) > 0) continue;
            unknown_keys_->push_back(value.error(
                fmt::format("unknown key, which is ignored; the keys here are {}", fmt::join(known_, ", "))));
        }
    }

private:
    JsonReader object_;
    std::vector<Error>* unknown_keys_;
    std::vector<std::string_view> known_;
};

void read_layers(const AssetPaths& paths, const std::string& relative, std::string_view format,
                 std::vector<Error>* unknown_keys, const std::function<void(LookReader&)>& read) {
    paths.require(relative);
    for (const std::filesystem::path& file : paths.layers(relative)) {
        const Json document = with_color_spelling(read_json(file), file);
        LookReader root(JsonReader(document, file), unknown_keys);
        const bool has_format = static_cast<bool>(root["format"]);
        if (root["version"] || has_format) JsonReader(document, file).expect_format(format, 1);
        read(root);
        root.finish();
    }
}

template <typename Color>
void read_color(const JsonReader& from, Color& color) {
    from.read(color);
    for (const JsonReader& channel : from.items()) channel.within(-1, 2);
}

void read_mood(LookReader from, SkyPreset::Mood& mood) {
    read_color(from["zenith"], mood.zenith);
    read_color(from["horizon"], mood.horizon);
    read_color(from["haze"], mood.haze);
    read_color(from["light"], mood.light);
    read_color(from["sky_light"], mood.sky_light);
    read_color(from["ground_light"], mood.ground_light);
    read_color(from["clouds"], mood.clouds);
    from.finish();
}

void read_weather(LookReader from, Weather& weather) {
    from["rain"].read(weather.rain, 0, 1);
    from["snow"].read(weather.snow, 0, 1);
    from["ash"].read(weather.ash, 0, 1);
    from["embers"].read(weather.embers, 0, 1);
    from["wet"].read(weather.wet, 0, 1);
    from["cover"].read(weather.cover, 0, 1);
    read_color(from["cover_color"], weather.cover_color);
    from["bare_trees"].read(weather.bare_trees);
    from.finish();
}

}  // namespace

FacadeStyle load_style(const AssetPaths& paths, const std::string& name, std::vector<Error>* unknown_keys) {
    FacadeStyle style;
    read_layers(paths, look_file("styles", name), "scorchcore-style", unknown_keys, [&](LookReader& root) {
        root["wall"].read(style.wall);
        root["window"].read(style.window);
        root["shopfront"].read(style.shopfront);
        root["roof"].read(style.roof);
        root["pitched_roof"].read(style.pitched_roof);
        root["shops"].read(style.shops);
        root["parapet"].read(style.parapet);
        root["clutter"].read(style.clutter);
        read_color(root["wall_color"], style.wall_color);
        read_color(root["trim_color"], style.trim_color);
        read_color(root["glass_color"], style.glass_color);
        root["storey"].read(style.storey, 1, 30);
        root["bay"].read(style.bay, 0.5, 30);
        const JsonReader window_size = root["window_size"];
        window_size.read(style.window_size);
        for (const JsonReader& side : window_size.items()) side.within(0, 30);
        root["lit"].read(style.lit, 0, 1);
        root["variety"].read(style.variety, 0, 1);
        root["strength"].read(style.strength, 0.01, 100);
    });
    return style;
}

Json with_style(Json document, const FacadeStyle& style) {
    // A key keeps the spelling that the file has.
    const auto color_key = [&](const std::string& part) {
        return part + (document.find(part + "_color") ? "_color" : "_colour");
    };
    document.merge(Json::Object{{"format", "scorchcore-style"},
                                {"version", 1},
                                {"wall", style.wall},
                                {"window", style.window},
                                {"shopfront", style.shopfront},
                                {"roof", style.roof},
                                {color_key("wall"), style.wall_color},
                                {color_key("trim"), style.trim_color},
                                {color_key("glass"), style.glass_color},
                                {"storey", style.storey},
                                {"bay", style.bay},
                                {"window_size", style.window_size},
                                {"lit", style.lit},
                                {"variety", style.variety},
                                {"pitched_roof", style.pitched_roof},
                                {"shops", style.shops},
                                {"parapet", style.parapet},
                                {"clutter", style.clutter},
                                {"strength", style.strength}});
    return document;
}

void save_style(const std::filesystem::path& folder, const std::string& name, const FacadeStyle& style) {
    const std::string relative = look_file("styles", name);
    if (climbs_out(name)) throw Error(folder / relative, "a style is saved only below styles/");
    const auto old = find_file(folder, relative);
    write_file(old.value_or(folder / relative), json_text(with_style(old ? read_json(*old) : Json(), style)));
}

TerrainPalette load_palette(const AssetPaths& paths, const std::string& name, std::vector<Error>* unknown_keys) {
    TerrainPalette palette{{"textures/terrain/grass.png"}, "textures/terrain/rock.png"};
    read_layers(paths, look_file("palettes", name), "scorchcore-palette", unknown_keys, [&](LookReader& root) {
        root["steep"].read(palette.steep);
        const JsonReader layers = root["layers"];
        if (!layers) return;
        palette.layers.clear();
        for (const JsonReader& layer : layers.items()) palette.layers.push_back(layer.as<std::string>());
        if (palette.layers.empty() || palette.layers.size() > max_terrain_layers) {
            layers.fail("a palette has 1 to " + std::to_string(max_terrain_layers) + " layers");
        }
    });
    return palette;
}

SkyPreset load_sky(const AssetPaths& paths, const std::string& name, std::vector<Error>* unknown_keys) {
    SkyPreset sky = name == "clear" ? SkyPreset() : load_sky(paths, "clear");
    read_layers(paths, look_file("skies", name), "scorchcore-sky", unknown_keys, [&](LookReader& root) {
        read_mood(root.nested("day"), sky.day);
        read_mood(root.nested("dusk"), sky.dusk);
        read_mood(root.nested("night"), sky.night);
        LookReader textures = root.nested("textures");
        textures["day"].read(sky.day_dome);
        textures["night"].read(sky.night_dome);
        textures["clouds"].read(sky.clouds);
        textures["sun"].read(sky.sun);
        textures["moon"].read(sky.moon);
        textures["ripples"].read(sky.ripples);
        textures.finish();
        read_color(root["water"], sky.water);
        read_weather(root.nested("weather"), sky.weather);
    });
    return sky;
}

std::vector<std::string> look_textures(const AssetPaths& paths, const std::string& folder, const std::string& name,
                                       std::vector<Error>* unknown_keys) {
    std::vector<std::string> textures;
    if (folder == "styles") {
        const FacadeStyle style = load_style(paths, name, unknown_keys);
        textures = {style.wall, style.window, style.shopfront, style.roof, style.pitched_roof};
    } else if (folder == "skies") {
        const SkyPreset sky = load_sky(paths, name, unknown_keys);
        textures = {sky.day_dome, sky.night_dome, sky.clouds, sky.sun, sky.moon, sky.ripples};
    } else {
        const TerrainPalette palette = load_palette(paths, name, unknown_keys);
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
