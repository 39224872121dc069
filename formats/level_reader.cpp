#include <fmt/core.h>

#include "formats/error.hpp"
#include "formats/json_reader.hpp"
#include "formats/level.hpp"
#include "formats/limits.hpp"

namespace scorchcore {
namespace {

template <typename Vector>
Vector read_point(const JsonReader& from) {
    const auto point = from.as<Vector>();
    for (int axis = 0; axis < Vector::length(); ++axis) {
        if (std::abs(point[axis]) > limits::coordinate) {
            from.fail(fmt::format("{} is further from the origin than the limit of {} km", point[axis],
                                  limits::coordinate / 1000));
        }
    }
    return point;
}

double read_height(const JsonReader& from) {
    return from.within(-limits::coordinate, limits::coordinate);
}

double read_positive(const JsonReader& from) {
    const double number = read_height(from);
    if (number <= 0) from.fail(fmt::format("must be above 0, and is {}", number));
    return number;
}

std::vector<glm::dvec2> read_points(const JsonReader& from) {
    const std::vector<JsonReader> items = from.items();
    std::vector<glm::dvec2> points;
    points.reserve(items.size());
    for (const JsonReader& item : items) points.push_back(read_point<glm::dvec2>(item));
    return points;
}

Ring read_ring(const JsonReader& from) {
    Ring ring = read_points(from);
    while (ring.size() > 3 && ring.front() == ring.back()) ring.pop_back();
    if (ring.size() < 3) from.fail(fmt::format("an outline needs at least 3 corners, and this has {}", ring.size()));
    return ring;
}

template <typename... Keys>
ObjectInfo read_info(const JsonReader& from, Keys... own_keys) {
    if (!from) from.fail("expected an object, found null");
    ObjectInfo info;
    from["id"].read(info.id);
    from["name"].read(info.name);
    from["group"].read(info.group);
    from["hidden"].read(info.hidden);
    from["locked"].read(info.locked);
    info.extra = from.members_except({"id", "name", "group", "hidden", "locked", own_keys...});
    return info;
}

Building read_building(const JsonReader& from) {
    Building building{read_info(from, "footprint", "holes", "base", "height", "style", "decay")};
    building.footprint = read_ring(from.at("footprint"));
    for (const JsonReader& hole : from["holes"].items()) building.holes.push_back(read_ring(hole));
    if (const JsonReader base = from["base"]) building.base = read_height(base);
    building.height = read_height(from.at("height"));
    from["style"].read(building.style);
    from["decay"].read(building.decay, 0, 1);
    return building;
}

Street read_street(const JsonReader& from) {
    Street street{read_info(from, "path", "width")};
    street.path = read_points(from.at("path"));
    if (street.path.size() < 2) from["path"].fail("a street needs at least 2 points");
    if (const JsonReader width = from["width"]) street.width = read_positive(width);
    return street;
}

Prop read_prop(const JsonReader& from) {
    Prop prop{read_info(from, "model", "position", "rotation", "scale")};
    prop.model = from.at("model").as<std::string>();
    prop.position = read_point<glm::dvec3>(from.at("position"));
    if (const JsonReader rotation = from["rotation"]) prop.rotation = read_point<glm::dvec3>(rotation);
    if (const JsonReader scale = from["scale"]) prop.scale = read_positive(scale);
    return prop;
}

Spawn read_spawn(const JsonReader& from) {
    Spawn spawn{read_info(from, "kind", "position", "heading")};
    spawn.kind = from.at("kind").as<std::string>();
    spawn.position = read_point<glm::dvec3>(from.at("position"));
    if (const JsonReader heading = from["heading"]) spawn.heading = read_height(heading);
    return spawn;
}

LevelBounds read_bounds(const JsonReader& from) {
    LevelBounds bounds{read_point<glm::dvec3>(from.at("min")), read_point<glm::dvec3>(from.at("max")),
                       from.members_except({"min", "max"})};
    for (int axis = 0; axis < 3; ++axis) {
        const double side = bounds.max[axis] - bounds.min[axis];
        if (side <= 0) from.fail(fmt::format("\"max\" must be above \"min\" in {}", "xyz"[axis]));
        if (side > limits::level_side) {
            from.fail(fmt::format("the level is {} m long in {}, above the limit of {} km a side", side, "xyz"[axis],
                                  limits::level_side / 1000));
        }
    }
    return bounds;
}

TerrainSettings read_terrain(const JsonReader& from) {
    TerrainSettings terrain;
    from["heightmap"].read(terrain.heightmap);
    if (const JsonReader low = from["low"]) terrain.low = read_height(low);
    terrain.high = from["high"] ? read_height(from["high"]) : terrain.low + terrain.high;
    if (terrain.high < terrain.low) from["high"].fail("must not be below \"low\"");
    if (const JsonReader water = from["water"]) terrain.water = read_height(water);
    from["palette"].read(terrain.palette);
    terrain.extra = from.members_except({"heightmap", "low", "high", "water", "palette"});
    return terrain;
}

SkySettings read_sky(const JsonReader& from) {
    SkySettings sky;
    from["preset"].read(sky.preset);
    from["time"].read(sky.time, 0, 24);
    from["fog"].read(sky.fog, 0, 1);
    from["clouds"].read(sky.clouds, 0, 1);
    sky.extra = from.members_except({"preset", "time", "fog", "clouds"});
    return sky;
}

template <typename Object>
std::vector<Object> read_list(const std::vector<JsonReader>& items, Object (*read)(const JsonReader&)) {
    std::vector<Object> objects;
    objects.reserve(items.size());
    for (const JsonReader& item : items) objects.push_back(read(item));
    return objects;
}

/// The commas between the entries of the four lists, counted without building them, so that far too many cost no
/// memory.
std::size_t count_objects(std::string_view text) {
    std::size_t count = 0;
    int depth = 0;
    bool in_list = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == '"') {
            const std::size_t first = ++at;
            while (at < text.size() && text[at] != '"') at += text[at] == '\\' ? 2 : 1;
            const std::string_view key = text.substr(first, at - first);
            if (depth == 1) in_list = key == "buildings" || key == "streets" || key == "props" || key == "spawns";
        }
        if (in_list && depth == 2 && letter == ',') ++count;
        depth += letter == '{' || letter == '[' ? 1 : letter == '}' || letter == ']' ? -1 : 0;
    }
    return count;
}

}  // namespace

Level parse_level(std::string_view text, const std::filesystem::path& file) {
    // A smaller text is parsed, and its objects counted exactly, in a moment anyway.
    constexpr std::size_t large_text = 16 << 20;
    if (text.size() > large_text && count_objects(text) >= limits::level_objects)
        throw Error(file, fmt::format("the level has more objects than the limit of {}", limits::level_objects));
    const Json document = parse_json(text, file);
    const JsonReader root(document, file);
    root.expect_format("scorchcore-level", level_version);

    Level level;
    root["name"].read(level.name);
    root["description"].read(level.description);
    root["credit"].read(level.credit);
    level.bounds = read_bounds(root.at("bounds"));
    if (const JsonReader terrain = root["terrain"]) level.terrain = read_terrain(terrain);
    level.sky = read_sky(root["sky"]);
    level.extra = root.members_except({"format", "version", "name", "description", "credit", "bounds", "terrain", "sky",
                                       "buildings", "streets", "props", "spawns"});

    const auto buildings = root["buildings"].items();
    const auto streets = root["streets"].items();
    const auto props = root["props"].items();
    const auto spawns = root["spawns"].items();
    const std::size_t count = buildings.size() + streets.size() + props.size() + spawns.size();
    if (count > limits::level_objects) {
        root.fail(fmt::format("the level has {} objects, above the limit of {}", count, limits::level_objects));
    }
    level.buildings = read_list(buildings, read_building);
    level.streets = read_list(streets, read_street);
    level.props = read_list(props, read_prop);
    level.spawns = read_list(spawns, read_spawn);
    return level;
}

}  // namespace scorchcore
