#include <algorithm>
#include <charconv>

#include <fmt/ranges.h>
#include <glm/common.hpp>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/json_reader.hpp"
#include "formats/level.hpp"
#include "formats/limits.hpp"
#include "formats/src/level/level_versions.hpp"
#include "formats/src/level/mission_json.hpp"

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

template <typename Enum, std::size_t Count>
Enum read_choice(const JsonReader& from, const std::array<const char*, Count>& names) {
    const auto written = from.as<std::string>();
    const auto found = std::ranges::find(names, lower_case(written));
    if (found == names.end()) from.fail(fmt::format("\"{}\" is not one of {}", written, fmt::join(names, ", ")));
    return static_cast<Enum>(found - names.begin());
}

/// The "color" or "colour" of an object: three numbers from 0 to 1, or "#rrggbb".
std::optional<glm::dvec3> read_color_of(const JsonReader& owner) {
    if (owner["color"] && owner["colour"]) owner.fail(R"(it has both "color" and "colour")");
    const JsonReader from = owner["color"] ? owner["color"] : owner["colour"];
    if (!from) return std::nullopt;
    if (const auto* text = from.value().get_if<std::string>()) {
        unsigned bits = 0;
        const char* end = text->data() + text->size();
        if (text->size() != 7 || text->front() != '#' || std::from_chars(text->data() + 1, end, bits, 16).ptr != end)
            from.fail("a colour is three numbers from 0 to 1, or text such as \"#c8a064\"");
        return glm::round(glm::dvec3(bits >> 16, bits >> 8 & 255, bits & 255) / 0.255) / 1000.0;
    }
    const auto color = from.as<glm::dvec3>();
    for (const JsonReader& channel : from.items()) channel.within(0, 1);
    return color;
}

Roof read_roof(const JsonReader& from) {
    Roof roof{.extra = from.members_except({"shape", "height", "direction", "color", "colour", "clutter"})};
    if (const JsonReader shape = from["shape"]) roof.shape = read_choice<RoofShape>(shape, roof_shape_names);
    if (const JsonReader height = from["height"]) roof.height = height.within(0, limits::coordinate);
    if (const JsonReader direction = from["direction"]) roof.direction = read_height(direction);
    roof.color = read_color_of(from);
    if (const JsonReader clutter = from["clutter"]) roof.clutter = clutter.as<bool>();
    return roof;
}

template <typename Object>
void read_version_2_keys(const JsonReader& from, Object& object) {
    if constexpr (requires { object.strength; }) {
        from["strength"].read(object.strength, least_strength, most_strength);
        from["indestructible"].read(object.indestructible);
    }
    if constexpr (std::is_same_v<Object, Building>) {
        if (const JsonReader roof = from["roof"]) object.roof = read_roof(roof);
        object.color = read_color_of(from);
    } else if constexpr (std::is_same_v<Object, Street>) {
        if (const JsonReader kind = from["kind"]) object.kind = read_choice<StreetKind>(kind, street_kind_names);
        from["bridge"].read(object.bridge);
        for (const JsonReader& rise : from["rises"].items()) object.rises.push_back(read_height(rise));
        if (!object.rises.empty() && object.rises.size() != object.path.size()) {
            from["rises"].fail(fmt::format("there must be one for each of the {} points, and there are {}",
                                           object.path.size(), object.rises.size()));
        }
    } else if constexpr (std::is_same_v<Object, Spawn>) {
        from["squad"].read(object.squad);
        from["waits"].read(object.waits);
        if (const JsonReader team = from["team"]) object.team = read_choice<Team>(team, team_names);
        if (const JsonReader orders = from["orders"]) object.orders = read_orders(orders);
    }
}

Area read_area(const JsonReader& from) {
    Area area{read_info(from, "kind", "outline", "holes", "level")};
    area.kind = read_choice<AreaKind>(from.at("kind"), area_kind_names);
    area.outline = read_ring(from.at("outline"));
    for (const JsonReader& hole : from["holes"].items()) area.holes.push_back(read_ring(hole));
    if (const JsonReader level = from["level"]) area.level = read_height(level);
    return area;
}

Zone read_zone(const JsonReader& from) {
    Zone zone{read_info(from, "outline", "holes", "base", "height"), read_ring(from.at("outline"))};
    std::size_t corners = zone.outline.size();
    for (const JsonReader& hole : from["holes"].items()) corners += zone.holes.emplace_back(read_ring(hole)).size();
    if (corners > limits::outline_of_zone)
        from.fail(fmt::format("it has {} corners, above the limit of {}", corners, limits::outline_of_zone));
    if (const JsonReader base = from["base"]) zone.base = read_height(base);
    if (const JsonReader height = from["height"]) zone.height = read_height(height);
    return zone;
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

/// Takes the keys that version 2 defines out of those that are the user's own.
template <typename Owner>
void forget_version_2_keys(Json::Object& extra) {
    const auto keys = version_2_keys<Owner>();
    std::erase_if(extra, [&](const auto& member) { return std::ranges::find(keys, member.first) != keys.end(); });
}

std::size_t count_values(const Json& value) {
    std::size_t count = 1;
    if (const auto* items = value.get_if<Json::Array>()) {
        for (const Json& item : *items) count += count_values(item);
    } else if (const auto* members = value.get_if<Json::Object>()) {
        for (const auto& member : *members) count += count_values(member.second);
    }
    return count;
}

/// Unknown keys are kept as JSON in every copy of the level, which takes far more memory than points do.
void refuse_bulky_unknown_keys(const JsonReader& root) {
    std::size_t count = count_values(root.value());
    if (count <= limits::unknown_values) return;
    for (const char* list : {"buildings", "streets", "props", "spawns", "areas"}) {
        // In version 1, "areas" may be anything.
        if (const Json* objects = root.value().find(list); !objects || !objects->get_if<Json::Array>()) continue;
        for (const JsonReader& object : root[list].items()) {
            if (!object.value().get_if<Json::Object>()) continue;
            constexpr std::size_t plain_values = 16;
            count -= std::min(count, plain_values);
            for (const char* key : {"footprint", "holes", "path", "outline", "rises", "roof", "color"}) {
                if (const Json* points = object.value().find(key)) count -= std::min(count, count_values(*points));
            }
        }
    }
    if (count > limits::unknown_values)
        root.fail(fmt::format("its unknown keys hold more values than the limit of {}", limits::unknown_values));
}

/// What each mode's rules mean is for the game to judge.
Json read_own_rules(const JsonReader& from) {
    for (const auto& [mode, rules] : from.members()) {
        if (mode != "comment") rules.members();
    }
    return from.members().empty() ? Json() : from.value();
}

template <typename Object>
std::vector<Object> read_list(const std::vector<JsonReader>& items, Object (*read)(const JsonReader&), int version) {
    std::vector<Object> objects;
    objects.reserve(items.size());
    for (const JsonReader& item : items) {
        ObjectInfo& info = objects.emplace_back(read(item)).info;
        if (version < 2 || info.extra.empty()) continue;
        forget_version_2_keys<Object>(info.extra);
        read_version_2_keys(item, objects.back());
    }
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
    const int version = root.expect_format("scorchcore-level", level_version);
    refuse_bulky_unknown_keys(root);

    Level level;
    root["name"].read(level.name);
    root["description"].read(level.description);
    root["credit"].read(level.credit);
    level.bounds = read_bounds(root.at("bounds"));
    if (const JsonReader terrain = root["terrain"]) level.terrain = read_terrain(terrain);
    level.sky = read_sky(root["sky"]);
    level.extra = root.members_except({"format", "version", "name", "description", "credit", "bounds", "terrain", "sky",
                                       "buildings", "streets", "props", "spawns"});

    if (version >= 2) {
        level.rules = read_own_rules(root["rules"]);
        root["destruction"].read(level.destruction);
        level.mission = read_mission(root);
        forget_version_2_keys<Level>(level.extra);
    }

    const auto buildings = root["buildings"].items();
    const auto streets = root["streets"].items();
    const auto props = root["props"].items();
    const auto spawns = root["spawns"].items();
    const auto areas = version >= 2 ? root["areas"].items() : std::vector<JsonReader>();
    const auto zones = version >= 2 ? root["zones"].items() : std::vector<JsonReader>();
    if (zones.size() > limits::zones)
        root["zones"].fail(fmt::format("it has {} entries, above the limit of {}", zones.size(), limits::zones));
    const std::size_t count =
        buildings.size() + streets.size() + props.size() + spawns.size() + areas.size() + zones.size();
    if (count > limits::level_objects) {
        root.fail(fmt::format("the level has {} objects, above the limit of {}", count, limits::level_objects));
    }
    level.buildings = read_list(buildings, read_building, version);
    level.streets = read_list(streets, read_street, version);
    level.props = read_list(props, read_prop, version);
    level.spawns = read_list(spawns, read_spawn, version);
    level.areas = read_list(areas, read_area, version);
    level.zones = read_list(zones, read_zone, version);
    return level;
}

}  // namespace scorchcore
