#include "game/client/artillery/saved_match.hpp"

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/hash.hpp"
#include "game/client/artillery/view.hpp"
#include "platform/os.hpp"

namespace scorchcore::client {
namespace {

constexpr const char* setup_format = "scorchcore-artillery-setup";
constexpr const char* match_format = "scorchcore-artillery-match";

constexpr std::uintmax_t most_setup_bytes = 1 << 20;

/// Changes when the ground does, after which saved tanks and craters no longer fit it.
std::string ground_hash(const Level& level) {
    const TerrainSettings terrain = level.terrain.value_or(TerrainSettings());
    ContentHasher hasher;
    hasher.add(json_line(Json::Array{level.bounds.min, level.bounds.max, terrain.low, terrain.high}));
    hasher.add({reinterpret_cast<const char*>(level.heights.samples.data()),
                level.heights.samples.size() * sizeof(std::uint16_t)});
    return hash_text(hasher.hash());
}

}  // namespace

std::string level_reference(const std::filesystem::path& file) {
    std::error_code unreadable;
    const std::filesystem::path level = std::filesystem::weakly_canonical(std::filesystem::absolute(file), unreadable);
    const bool shipped = std::filesystem::equivalent(level.parent_path().parent_path(), shipped_assets(), unreadable);
    return (shipped ? level.parent_path().filename() / level.filename() : level).generic_string();
}

Match artillery_match(const artillery::MatchSetup& setup, std::uint64_t seed) {
    Match match{.mode = "artillery", .seed = seed, .setup = setup, .generated = setup.level.empty()};
    if (match.generated) return match;
    match.file = shipped_assets() / setup.level;
    match.level = read_level(match.file);
    return match;
}

std::filesystem::path remembered_setup_file() {
    return os::config_folder() / "artillery.json";
}

artillery::MatchSetup read_remembered_setup(const std::filesystem::path& file) {
    if (std::error_code unreadable; !std::filesystem::exists(file, unreadable)) {
        artillery::MatchSetup setup = artillery::default_setup(3, 2);
        setup.players[1].skill = 0;
        setup.rounds = 3;
        setup.opening_shop = true;
        return setup;
    }
    const Json document = read_json(file);
    const JsonReader root(document, file);
    root.expect_format(setup_format, 1);
    return artillery::read_setup(root);
}

void remember_setup(const std::filesystem::path& file, const artillery::MatchSetup& setup) {
    try {
        read_remembered_setup(file);
    } catch (const Error&) {
        write_file(file.parent_path() / "artillery.damaged.json", read_file(file, most_setup_bytes));
    }
    Json document = Json::Object{{"format", setup_format}, {"version", 1}};
    document.merge(to_json(setup));
    write_file(file, json_text(document));
}

std::filesystem::path saved_match_file() {
    return os::data_folder() / "artillery-match.json";
}

bool has_saved_match() {
    std::error_code unreadable;
    return std::filesystem::exists(saved_match_file(), unreadable);
}

Json saved_match_document(const Match& match, Json state, const BattleMarks& marks) {
    Json::Array trails;
    for (std::size_t player = 0; player < match.setup.players.size(); ++player) {
        Json::Array points;
        for (const glm::vec3 point : marks.players.at(player).trail)
            points.emplace_back(glm::round(glm::dvec3(point) * 10.0) / 10.0);
        trails.emplace_back(std::move(points));
    }
    return Json::Object{
        {"format", match_format},        {"version", 1},
        {"seed", hash_text(match.seed)}, {"ground", match.generated ? Json() : Json(ground_hash(match.level))},
        {"setup", to_json(match.setup)}, {"state", std::move(state)},
        {"trails", std::move(trails)}};
}

Match read_saved_match(const std::filesystem::path& file) {
    const Json document = read_json(file);
    const JsonReader root(document, file);
    root.expect_format(match_format, 1);
    Match match = artillery_match(artillery::read_setup(root.at("setup")), artillery::read_hex(root.at("seed")));
    if (!match.generated && lower_case(root.at("ground").as<std::string>()) != ground_hash(match.level)) {
        root["ground"].fail("the level's ground has changed since this match was saved");
    }
    match.saved = document;
    match.saved_file = file;
    return match;
}

void read_trails(const JsonReader& trails, BattleMarks& marks) {
    const std::vector<JsonReader> lists = trails.items();
    if (lists.size() > marks.players.size()) trails.fail("has more trails than there can be players");
    for (std::size_t player = 0; player < lists.size(); ++player) {
        for (const JsonReader point : lists[player].items())
            marks.players.at(player).trail.push_back(point.as<glm::vec3>());
    }
}

}  // namespace scorchcore::client
