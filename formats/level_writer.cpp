#include "formats/level.hpp"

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

void add_own_keys(Json::Object& members, const Building& building) {
    members.emplace_back("footprint", building.footprint);
    if (!building.holes.empty()) members.emplace_back("holes", building.holes);
    members.emplace_back("base", building.base);
    members.emplace_back("height", building.height);
    members.emplace_back("style", building.style);
    members.emplace_back("decay", building.decay);
}

void add_own_keys(Json::Object& members, const Street& street) {
    members.emplace_back("path", street.path);
    members.emplace_back("width", street.width);
}

void add_own_keys(Json::Object& members, const Prop& prop) {
    members.emplace_back("model", prop.model);
    members.emplace_back("position", prop.position);
    members.emplace_back("rotation", prop.rotation);
    members.emplace_back("scale", prop.scale);
}

void add_own_keys(Json::Object& members, const Spawn& spawn) {
    members.emplace_back("kind", spawn.kind);
    members.emplace_back("position", spawn.position);
    members.emplace_back("heading", spawn.heading);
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

template <typename Object>
void append_list(std::string& out, std::string_view key, const std::vector<Object>& objects) {
    out.append(",\n  \"").append(key).append("\": [");
    for (const Object& object : objects) {
        Json::Object members = opening(object.info);
        add_own_keys(members, object);
        out.append(&object == objects.data() ? "\n    " : ",\n    ");
        out.append(json_line(closing(std::move(members), object.info)));
    }
    out.append(objects.empty() ? "]" : "\n  ]");
}

}  // namespace

std::string level_text(const Level& level) {
    std::string out = "{\n  \"format\": \"scorchcore-level\"";
    append_member(out, "version", level_version);
    if (!level.name.empty()) append_member(out, "name", level.name);
    if (!level.description.empty()) append_member(out, "description", level.description);
    if (!level.credit.empty()) append_member(out, "credit", level.credit);
    append_member(out, "bounds",
                  with_extra({{"min", level.bounds.min}, {"max", level.bounds.max}}, level.bounds.extra));
    if (level.terrain) append_member(out, "terrain", terrain_json(*level.terrain));
    if (level.sky != SkySettings()) append_member(out, "sky", sky_json(level.sky));
    for (const auto& [key, value] : level.extra) append_member(out, key, value);
    append_list(out, "buildings", level.buildings);
    append_list(out, "streets", level.streets);
    append_list(out, "props", level.props);
    append_list(out, "spawns", level.spawns);
    return out += "\n}\n";
}

}  // namespace scorchcore
