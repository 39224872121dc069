#pragma once

// How levels look, as data: styles/NAME.json, palettes/NAME.json and skies/NAME.json. A level's folder may add such
// files, or override single keys of a shipped one. Each loader throws Error for one that is missing or wrong,
// and adds to `unknown_keys`, if that is given, a warning for each key that it has no use for.

#include <map>
#include <string>
#include <vector>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include "formats/asset_paths.hpp"
#include "formats/error.hpp"
#include "formats/json.hpp"
#include "game/content/weather.hpp"

namespace scorchcore {

struct FacadeStyle {
    std::string wall = "textures/walls/concrete.png";
    /// A frame whose panes are transparent: they take the glass's color, or a lamp's.
    std::string window = "textures/windows/cross.png";
    std::string shopfront = "textures/windows/shop.png";
    std::string roof = "textures/roofs/gravel.png";
    glm::vec3 wall_color{0.8f};
    glm::vec3 trim_color{0.9f};
    glm::vec3 glass_color{0.2f, 0.3f, 0.4f};
    float storey = 3.4f;  ///< metres from floor to floor
    float bay = 3;        ///< metres from window to window
    glm::vec2 window_size{1.6f, 1.8f};
    float lit = 0.15f;     ///< share of windows
    float variety = 0.1f;  ///< how much buildings of this style differ in color

    std::string pitched_roof = "textures/roofs/tiles.png";  ///< `roof` is for flat ones
    bool shops = true;                                      ///< on the ground floor
    bool parapet = true;                                    ///< round a flat roof
    bool clutter = true;                                    ///< vents and chimneys
    float strength = 1;                                     ///< a factor on what its buildings can take
    bool operator==(const FacadeStyle&) const = default;
};

/// Nearly white, for a roof that has a color of its own.
inline constexpr const char* painted_roof_texture = "textures/roofs/seams.png";

using NamedStyles = std::map<std::string, FacadeStyle>;

FacadeStyle load_style(const AssetPaths& paths, const std::string& name, std::vector<Error>* unknown_keys = nullptr);
/// Lays the style's values over a style's file, or over nothing.
Json with_style(Json document, const FacadeStyle& style);
/// Writes styles/NAME.json below `folder`, keeping any keys of an older one that are not ours.
void save_style(const std::filesystem::path& folder, const std::string& name, const FacadeStyle& style);

struct TerrainPalette {
    std::vector<std::string> layers;  ///< textures, from the lowest ground to the highest
    std::string steep;
};

inline constexpr int max_terrain_layers = 15;
TerrainPalette load_palette(const AssetPaths& paths, const std::string& name,
                            std::vector<Error>* unknown_keys = nullptr);

struct SkyPreset {
    struct Mood {
        glm::vec3 zenith{0.3f, 0.5f, 0.8f};
        glm::vec3 horizon{0.7f};
        glm::vec3 haze{0};
        glm::vec3 light{0.6f};
        glm::vec3 sky_light{0.55f};
        glm::vec3 ground_light{0.4f};
        glm::vec3 clouds{1};
    };
    Mood day;
    Mood dusk;
    Mood night;
    std::string day_dome;
    std::string night_dome;
    std::string clouds;
    std::string sun;
    std::string moon;
    std::string ripples;
    glm::vec4 water{0.1f, 0.35f, 0.45f, 0.7f};
    Weather weather;
};

/// Whatever `name` leaves out comes from the preset "clear".
SkyPreset load_sky(const AssetPaths& paths, const std::string& name, std::vector<Error>* unknown_keys = nullptr);

inline std::string look_file(const std::string& folder, const std::string& name) {
    return folder + "/" + name + ".json";
}

/// The textures that a file in one of those folders uses.
std::vector<std::string> look_textures(const AssetPaths& paths, const std::string& folder, const std::string& name,
                                       std::vector<Error>* unknown_keys = nullptr);

/// The names in "styles", "palettes" or "skies".
std::vector<std::string> look_names(const AssetPaths& paths, const std::string& folder);

}  // namespace scorchcore
