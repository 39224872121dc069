#include "game/sim/saved_game.hpp"

#include "formats/file.hpp"
#include "formats/hash.hpp"
#include "game/sim/archive.hpp"

namespace scorchcore {
namespace {

constexpr const char* saved_game_format = "scorchcore-state";
constexpr int saved_game_version = 1;

/// Of the values and not of the text, so that other line ends or indents do no harm.
std::uint64_t checksum_of(const JsonReader& document) {
    return content_hash(json_line(document.members_except({"checksum"})));
}

std::uint64_t ground_hash(const Level& level) {
    const TerrainSettings terrain = level.terrain.value_or(TerrainSettings());
    std::string bytes = json_line(Json::Array{level.bounds.min, level.bounds.max, terrain.low, terrain.high});
    for (const std::uint16_t sample : level.heights.samples) {
        bytes += static_cast<char>(sample);
        bytes += static_cast<char>(sample >> 8);
    }
    return content_hash(bytes);
}

std::uint64_t objects_hash(const Level& level) {
    ContentHasher hasher;
    const auto add = [&](const Json::Array& values) { hasher.add(json_line(values)); };
    if (level.terrain && level.terrain->water) add({*level.terrain->water});
    for (const Building& building : level.buildings)
        add({building.footprint, building.holes, building.base, building.height});
    for (const Building& building : level.buildings) {
        const Roof& roof = building.roof;
        if (roof.shape != RoofShape::flat)
            add({building.footprint, static_cast<int>(roof.shape), roof.height.value_or(-1),
                 roof.direction ? Json(*roof.direction) : Json()});
    }
    for (const Street& street : level.streets) {
        if (street.bridge) add({street.path, street.width, street.rises});
    }
    for (const Area& area : level.areas) {
        if (area.kind == AreaKind::water) add({area.outline, area.holes, area.level ? Json(*area.level) : Json()});
    }
    for (const Prop& prop : level.props) add({prop.position, prop.rotation, prop.scale});
    for (const Spawn& spawn : level.spawns) add({lower_case(spawn.kind), spawn.position, spawn.heading});
    if (!level.mission.objectives.empty() || !level.mission.triggers.empty()) {
        // What is said may be reworded, but nothing that a state counts by.
        Level mission{.zones = level.zones};
        mission.mission = {"", level.mission.objectives, level.mission.triggers};
        for (Objective& objective : mission.mission.objectives) objective.text.clear();
        for (Trigger& trigger : mission.mission.triggers) {
            for (Deed& deed : trigger.deeds) deed.text.clear();
        }
        hasher.add(level_text(mission));
    }
    return hasher.hash();
}

}  // namespace

LevelStamp stamp_of(const Level& level) {
    return {ground_hash(level), objects_hash(level)};
}

void write_saved_game(const std::filesystem::path& file, const SavedGame& saved) {
    Json level;
    if (saved.level)
        level = Json::Object{{"ground", hash_text(saved.level->ground)},
                             {"objects", hash_text(saved.level->objects.value())}};
    Json document = Json::Object{{"format", saved_game_format}, {"version", saved_game_version},
                                 {"mode", saved.mode},          {"seed", hash_text(saved.seed)},
                                 {"level", std::move(level)},   {"setup", saved.setup},
                                 {"play", saved.play}};
    const std::uint64_t checksum = checksum_of(JsonReader(document, file));
    document["checksum"] = hash_text(checksum);
    write_file(file, json_text(document, 4));
}

SavedGame parse_saved_game(const Json& document, const std::filesystem::path& file) {
    const JsonReader root(document, file);
    root.expect_format(saved_game_format, saved_game_version);
    if (read_hex(root.at("checksum")) != checksum_of(root))
        root.fail("the file is damaged or has been edited: its checksum does not match");
    SavedGame saved{.mode = root.at("mode").as<std::string>(),
                    .seed = read_hex(root.at("seed")),
                    .setup = root["setup"].value(),
                    .play = root.at("play").value(),
                    .file = file};
    if (const JsonReader level = root["level"])
        saved.level = {read_hex(level.at("ground")), read_hex(level.at("objects"))};
    return saved;
}

}  // namespace scorchcore
