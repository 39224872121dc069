#pragma once

// A level as it is stored. Metres and degrees; +X east, +Y north, +Z up. Every `extra` holds the keys that this
// version does not know, and they are written back unchanged.

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "formats/heightmap.hpp"
#include "formats/json.hpp"

namespace scorchcore {

inline constexpr int level_version = 1;

/// A closed outline that winds either way and does not repeat its first point.
using Ring = std::vector<glm::dvec2>;

/// What every object has. `group`, `hidden` and `locked` serve the editor and mean nothing in play.
struct ObjectInfo {
    std::string id;
    std::string name;
    std::string group;
    bool hidden = false;
    bool locked = false;
    Json::Object extra;
    bool operator==(const ObjectInfo&) const = default;
};

struct Building {
    ObjectInfo info;
    Ring footprint;
    std::vector<Ring> holes;
    double base = 0;     ///< underside, above the lowest terrain under the footprint
    double height = 10;  ///< top, from the same point
    std::string style = "concrete";
    double decay = 0;  ///< 0 to 1
    bool operator==(const Building&) const = default;
};

struct Street {
    ObjectInfo info;
    std::vector<glm::dvec2> path;
    double width = 12;
    bool operator==(const Street&) const = default;
};

struct Prop {
    ObjectInfo info;
    std::string model;
    glm::dvec3 position{0};  ///< z is above the terrain
    glm::dvec3 rotation{0};  ///< about X, then Y, then Z of the world
    double scale = 1;
    bool operator==(const Prop&) const = default;
};

struct Spawn {
    ObjectInfo info;
    std::string kind = "player";
    glm::dvec3 position{0};  ///< z is above the terrain
    double heading = 0;      ///< anticlockwise from +X
    bool operator==(const Spawn&) const = default;
};

struct LevelBounds {
    glm::dvec3 min{-200, -200, 0};
    glm::dvec3 max{200, 200, 150};
    Json::Object extra;
    bool operator==(const LevelBounds&) const = default;
};

struct TerrainSettings {
    std::string heightmap;  ///< empty for ground that is flat at `low`
    double low = 0;
    double high = 30;
    std::optional<double> water;    ///< height of its surface
    std::string palette = "hills";  ///< ground textures: palettes/NAME.json
    Json::Object extra;
    bool operator==(const TerrainSettings&) const = default;
};

struct SkySettings {
    std::string preset = "clear";  ///< colours and textures: skies/NAME.json
    double time = 16.5;            ///< hours, 0 to 24; the sun is up from 6 to 18
    double fog = 0.3;              ///< 0 to 1
    double clouds = 0.4;           ///< 0 to 1
    Json::Object extra;
    bool operator==(const SkySettings&) const = default;
};

/// All of a level but its objects and heights.
struct LevelSettings {
    std::string name;
    std::string description;
    std::string credit;  ///< for the source of imported data
    LevelBounds bounds;
    std::optional<TerrainSettings> terrain;
    SkySettings sky;
    Json::Object extra;
    bool operator==(const LevelSettings&) const = default;
};

struct Level : LevelSettings {
    std::vector<Building> buildings;
    std::vector<Street> streets;
    std::vector<Prop> props;
    std::vector<Spawn> spawns;
    /// The samples of `terrain->heightmap`.
    Heightmap heights;

    std::size_t object_count() const { return buildings.size() + streets.size() + props.size() + spawns.size(); }
    bool operator==(const Level&) const = default;
};

/// The level in `text`, without its heights. `file` is for errors.
Level parse_level(std::string_view text, const std::filesystem::path& file);
/// The canonical text: one object a line, in the order of the lists.
std::string level_text(const Level& level);

/// The level and its heightmap.
Level read_level(const std::filesystem::path& path);

/// Saves so that a failure or a kill at any moment leaves a matching level and heightmap. Gives objects their
/// missing ids, and `terrain->heightmap` its new name.
void write_level(const std::filesystem::path& path, Level& level);

/// "town" for "maps/town.level.json".
std::string level_stem(const std::filesystem::path& path);

/// Eight letters and digits made of the bits of `random`.
std::string object_id(std::uint64_t random);
/// An id that someone who edits another copy will not pick.
std::string fresh_object_id();

}  // namespace scorchcore
