#pragma once

// A level as it is stored. Metres and degrees; +X east, +Y north, +Z up. Every `extra` holds the keys that this
// version does not know, and they are written back unchanged.

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "formats/heightmap.hpp"
#include "formats/json.hpp"
#include "formats/mission.hpp"

namespace scorchcore {

/// The newest version. A level that uses nothing of it is written as version 1.
inline constexpr int level_version = 2;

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

enum class RoofShape : std::uint8_t {
    flat,
    gabled,
    hipped,
    half_hipped,
    pyramidal,
    skillion,
    gambrel,
    mansard,
    round,
    dome,
    onion,
    cone
};
/// As a level spells them, in the order of RoofShape.
inline constexpr std::array<const char*, 12> roof_shape_names{"flat",      "gabled",   "hipped",  "half-hipped",
                                                              "pyramidal", "skillion", "gambrel", "mansard",
                                                              "round",     "dome",     "onion",   "cone"};

struct Roof {
    RoofShape shape = RoofShape::flat;
    std::optional<double> height;     ///< how much of the building's height is roof; by default what suits the shape
    std::optional<double> direction;  ///< of the ridge, or downhill for a skillion; anticlockwise from +X
    std::optional<glm::dvec3> color;  ///< 0 to 1, in place of the style's
    std::optional<bool> clutter;      ///< chimneys and vents, in place of what the style says
    Json::Object extra;
    bool operator==(const Roof&) const = default;
};

/// The range of a building's or a prop's `strength`.
inline constexpr double least_strength = 0.001;
inline constexpr double most_strength = 1e6;

struct Building {
    ObjectInfo info;
    Ring footprint;
    std::vector<Ring> holes;
    double base = 0;     ///< underside, above the lowest terrain under the footprint
    double height = 10;  ///< top, from the same point
    std::string style = "concrete";
    double decay = 0;  ///< 0 to 1
    Roof roof;
    std::optional<glm::dvec3> color;  ///< of the walls, 0 to 1, in place of the style's
    double strength = 1;              ///< a factor on what it can take, in a level with destruction
    bool indestructible = false;      ///< it never breaks
    bool operator==(const Building&) const = default;
};

enum class StreetKind : std::uint8_t { road, path, rail, tram };
inline constexpr std::array<const char*, 4> street_kind_names{"road", "path", "rail", "tram"};

struct Street {
    ObjectInfo info;
    std::vector<glm::dvec2> path;
    double width = 12;
    StreetKind kind = StreetKind::road;
    /// A bridge's deck runs straight from the ground at its first point to the ground at its last, plus `rises`.
    bool bridge = false;
    std::vector<double> rises;  ///< none, or one for each point
    bool operator==(const Street&) const = default;
};

enum class AreaKind : std::uint8_t { water, grass, paving, sand, forest };
inline constexpr std::array<const char*, 5> area_kind_names{"water", "grass", "paving", "sand", "forest"};

/// What covers a piece of the ground.
struct Area {
    ObjectInfo info;
    AreaKind kind = AreaKind::grass;
    Ring outline;
    std::vector<Ring> holes;
    std::optional<double> level;  ///< water's absolute height; without it, the surface follows the banks
    bool operator==(const Area&) const = default;
};

struct Prop {
    ObjectInfo info;
    std::string model;
    glm::dvec3 position{0};  ///< z is above the terrain
    glm::dvec3 rotation{0};  ///< about X, then Y, then Z of the world
    double scale = 1;
    double strength = 1;          ///< a factor on what it can take, in a level with destruction
    bool indestructible = false;  ///< it never breaks
    bool operator==(const Prop&) const = default;
};

/// A place that a mission watches, or sends someone to.
struct Zone {
    ObjectInfo info;
    Ring outline;
    std::vector<Ring> holes;
    std::optional<double> base;    ///< above the lowest terrain under the outline; without it, from the ground
    std::optional<double> height;  ///< top, from the same point; without it, to the sky

    bool operator==(const Zone&) const = default;
};

enum class Team : std::uint8_t { enemy, ally };
inline constexpr std::array<const char*, 2> team_names{"enemy", "ally"};

struct Spawn {
    ObjectInfo info;
    std::string kind = "player";
    glm::dvec3 position{0};  ///< z is above the terrain
    double heading = 0;      ///< anticlockwise from +X
    std::string squad;       ///< a name that it shares with others
    bool waits = false;      ///< it is absent until a trigger spawns it
    Team team = Team::enemy;
    Orders orders;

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
    std::string preset = "clear";  ///< colors and textures: skies/NAME.json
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
    /// Laid over the folder's rules for this level alone, by mode: {"mech": {...}, "artillery": {...}}. Null for none.
    Json rules;
    bool destruction = false;  ///< buildings, bridges and props can break
    Mission mission;
    bool operator==(const LevelSettings&) const = default;
};

struct Level : LevelSettings {
    std::vector<Building> buildings;
    std::vector<Street> streets;
    std::vector<Prop> props;
    std::vector<Spawn> spawns;
    /// The samples of `terrain->heightmap`.
    Heightmap heights;
    std::vector<Area> areas;
    std::vector<Zone> zones;

    std::size_t object_count() const {
        return buildings.size() + streets.size() + props.size() + spawns.size() + areas.size() + zones.size();
    }
    bool operator==(const Level&) const = default;
};

/// The level in `text`, without its heights. `file` is for errors.
Level parse_level(std::string_view text, const std::filesystem::path& file);
/// The canonical text: one object a line, in the order of the lists.
std::string level_text(const Level& level);

/// The version that level_text() writes.
int version_needed(const Level& level);
/// Renames the user's own keys that version 2 has a meaning for, and returns a notice of each. Writing a level as
/// version 2 does this anyway: call it first to have the notices.
std::vector<std::string> upgrade_own_keys(Level& level);

/// The level and its heightmap.
Level read_level(const std::filesystem::path& path);

/// Saves so that a failure or a kill at any moment leaves a matching level and heightmap. Gives objects their
/// missing ids, and `terrain->heightmap` its new name.
void write_level(const std::filesystem::path& path, Level& level);

/// Takes a heightmap that a save has written out of its folder, unless a level in or near that folder uses it. A copy
/// stays in the user's data folder. write_level() does this with the one that it replaces.
void retire_heightmap(const std::filesystem::path& file) noexcept;

/// "town" for "maps/town.level.json".
std::string level_stem(const std::filesystem::path& path);

/// Eight letters and digits made of the bits of `random`.
std::string object_id(std::uint64_t random);
/// An id that someone who edits another copy will not pick.
std::string fresh_object_id();

}  // namespace scorchcore
