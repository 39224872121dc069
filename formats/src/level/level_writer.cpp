#include "formats/level.hpp"
#include "formats/src/level/level_versions.hpp"
#include "formats/src/level/mission_json.hpp"

namespace scorchcore {
namespace {

Json with_extra(Json::Object members, const Json::Object& extra) {
    members.insert(members.end(), extra.begin(), extra.end());
    return members;
}

Json::Object opening(const ObjectInfo& info) {
    Json::Object members;
    members.reserve(8);
    if (!info.id.empty()) members.emplace_back("id", info.id);
    if (!info.name.empty()) members.emplace_back("name", info.name);
    return members;
}

Json closing(Json::Object members, const ObjectInfo& info) {
    if (!info.group.empty()) members.emplace_back("group", info.group);
    if (info.hidden) members.emplace_back("hidden", true);
    if (info.locked) members.emplace_back("locked", true);

    return with_extra(std::move(members), info.extra);
}

Json roof_json(const Roof& roof) {
    Json::Object members{{"shape", roof_shape_names.at(static_cast<std::size_t>(roof.shape))}};
    if (roof.height) members.emplace_back("height", *roof.height);
    if (roof.direction) members.emplace_back("direction", *roof.direction);
    if (roof.color) members.emplace_back("color", *roof.color);
    if (roof.clutter) members.emplace_back("clutter", *roof.clutter);
    return with_extra(std::move(members), roof.extra);
}

template <typename Object>
void add_strength(Json::Object& members, const Object& object) {
    if (object.strength != 1) members.emplace_back("strength", object.strength);
    if (object.indestructible) members.emplace_back("indestructible", true);
}

void add_own_keys(Json::Object& members, const Building& building) {
    members.emplace_back("footprint", building.footprint);
    if (!building.holes.empty()) members.emplace_back("holes", building.holes);
    members.emplace_back("base", building.base);
    members.emplace_back("height", building.height);
    members.emplace_back("style", building.style);
    members.emplace_back("decay", building.decay);
    if (building.color) members.emplace_back("color", *building.color);
    if (building.roof != Roof()) members.emplace_back("roof", roof_json(building.roof));
    add_strength(members, building);
}

void add_own_keys(Json::Object& members, const Street& street) {
    members.emplace_back("path", street.path);
    members.emplace_back("width", street.width);
    if (street.kind != StreetKind::road)
        members.emplace_back("kind", street_kind_names.at(static_cast<std::size_t>(street.kind)));
    if (street.bridge) members.emplace_back("bridge", true);
    if (!street.rises.empty()) members.emplace_back("rises", street.rises);
}

void add_own_keys(Json::Object& members, const Area& area) {
    members.emplace_back("kind", area_kind_names.at(static_cast<std::size_t>(area.kind)));
    members.emplace_back("outline", area.outline);
    if (!area.holes.empty()) members.emplace_back("holes", area.holes);
    if (area.level) members.emplace_back("level", *area.level);
}

void add_own_keys(Json::Object& members, const Prop& prop) {
    members.emplace_back("model", prop.model);
    members.emplace_back("position", prop.position);
    members.emplace_back("rotation", prop.rotation);
    members.emplace_back("scale", prop.scale);
    add_strength(members, prop);
}

void add_own_keys(Json::Object& members, const Spawn& spawn) {
    members.emplace_back("kind", spawn.kind);
    members.emplace_back("position", spawn.position);
    members.emplace_back("heading", spawn.heading);
    if (!spawn.squad.empty()) members.emplace_back("squad", spawn.squad);
    if (spawn.waits) members.emplace_back("waits", true);
    if (spawn.team == Team::ally) members.emplace_back("team", "ally");
    if (spawn.orders.kind != OrdersKind::none) members.emplace_back("orders", orders_json(spawn.orders));
}

void add_own_keys(Json::Object& members, const Zone& zone) {
    members.emplace_back("outline", zone.outline);
    if (!zone.holes.empty()) members.emplace_back("holes", zone.holes);
    if (zone.base) members.emplace_back("base", *zone.base);
    if (zone.height) members.emplace_back("height", *zone.height);
}

Json terrain_json(const TerrainSettings& terrain) {
    Json::Object members;
    if (!terrain.heightmap.empty()) members.emplace_back("heightmap", terrain.heightmap);
    members.emplace_back("low", terrain.low);
    members.emplace_back("high", terrain.high);
    if (terrain.water) members.emplace_back("water", *terrain.water);
    if (terrain.palette != TerrainSettings().palette) members.emplace_back("palette", terrain.palette);
    return with_extra(std::move(members), terrain.extra);
}

Json sky_json(const SkySettings& sky) {
    return with_extra({{"preset", sky.preset}, {"time", sky.time}, {"fog", sky.fog}, {"clouds", sky.clouds}},
                      sky.extra);
}

void append_member(std::string& out, std::string_view key, const Json& value) {
    out.append(",\n  ").append(json_line(key)).append(": ").append(json_line(value));
}

/// A line for each weapon and each enemy kind.
void append_rules(std::string& out, const Json& rules) {
    std::string text = json_text(rules, 3);
    text.pop_back();
    out += ",\n  \"rules\": ";
    for (const char letter : text) out += letter == '\n' ? std::string_view("\n  ") : std::string_view(&letter, 1);
}

template <typename Entry, typename ToJson>
void append_lines(std::string& out, std::string_view key, const std::vector<Entry>& entries, ToJson to_json) {
    out.append(",\n  \"").append(key).append("\": [");
    for (const Entry& entry : entries)
        out.append(&entry == entries.data() ? "\n    " : ",\n    ").append(json_line(to_json(entry)));
    out.append(entries.empty() ? "]" : "\n  ]");
}

template <typename Object>
void append_list(std::string& out, std::string_view key, const std::vector<Object>& objects) {
    append_lines(out, key, objects, [](const Object& object) {
        Json::Object members = opening(object.info);
        add_own_keys(members, object);
        return closing(std::move(members), object.info);
    });
}

}  // namespace

std::string level_text(const Level& level) {
    const int version = version_needed(level);
    if (version >= 2 && has_clashing_keys(level)) {
        Level upgraded = level;
        upgrade_own_keys(upgraded);
        return level_text(upgraded);
    }

    std::string out = "{\n  \"format\": \"scorchcore-level\"";
    append_member(out, "version", version);
    if (!level.name.empty()) append_member(out, "name", level.name);
    if (!level.description.empty()) append_member(out, "description", level.description);
    if (!level.credit.empty()) append_member(out, "credit", level.credit);
    append_member(out, "bounds",
                  with_extra({{"min", level.bounds.min}, {"max", level.bounds.max}}, level.bounds.extra));
    if (level.terrain) append_member(out, "terrain", terrain_json(*level.terrain));
    if (level.sky != SkySettings()) append_member(out, "sky", sky_json(level.sky));
    if (level.destruction) append_member(out, "destruction", true);
    if (!level.rules.is_null()) append_rules(out, level.rules);
    if (!level.mission.briefing.empty()) append_member(out, "briefing", level.mission.briefing);
    for (const auto& [key, value] : level.extra) append_member(out, key, value);
    append_list(out, "buildings", level.buildings);
    append_list(out, "streets", level.streets);
    if (!level.areas.empty()) append_list(out, "areas", level.areas);
    append_list(out, "props", level.props);
    if (!level.zones.empty()) append_list(out, "zones", level.zones);
    append_list(out, "spawns", level.spawns);
    if (!level.mission.objectives.empty()) append_lines(out, "objectives", level.mission.objectives, objective_json);
    if (!level.mission.triggers.empty()) append_lines(out, "triggers", level.mission.triggers, trigger_json);
    return out += "\n}\n";
}

}  // namespace scorchcore
