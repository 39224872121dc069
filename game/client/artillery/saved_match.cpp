#include "game/client/artillery/saved_match.hpp"

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "game/client/artillery/artillery_kind.hpp"
#include "game/client/artillery/view/view.hpp"
#include "game/content/packs/campaigns.hpp"
#include "game/sim/archive.hpp"
#include "platform/browser.hpp"
#include "platform/os.hpp"

namespace scorchcore::client {
namespace {

constexpr const char* setup_format = "scorchcore-artillery-setup";
constexpr const char* match_format = "scorchcore-artillery-match";

constexpr std::uintmax_t most_setup_bytes = 1 << 20;

/// A shipped map that has been changed keeps its earlier editions under former/, for the matches that were saved on
/// them. A stamp with no objects is older than every change.
void prefer_former_edition(SessionConfig& config, const LevelStamp& saved) {
    const std::filesystem::path shipped = level_reference(config.file);
    if (shipped.is_absolute() || saved.objects == stamp_of(config.level).objects) return;
    for (const std::string& name : AssetPaths::for_level().list("former", ".level.json")) {
        if (std::filesystem::path(name).filename() != shipped.filename()) continue;
        Level level = read_level(shipped_assets() / name);
        const LevelStamp stamp = stamp_of(level);
        if (stamp.ground != saved.ground || (saved.objects && stamp.objects != saved.objects)) continue;
        config.level = std::move(level);
        config.file = shipped_assets() / name;
        return;
    }
}

}  // namespace

SessionConfig artillery_match(const artillery::MatchSetup& setup, std::uint64_t seed) {
    SessionConfig config{
        .mode = &artillery_kind(), .seed = seed, .setup = to_json(setup), .generated = setup.level.empty()};
    if (config.generated) return config;
    config.file = shipped_assets() / setup.level;
    config.level = read_level(config.file);
    return config;
}

artillery::MatchSetup setup_of(const SessionConfig& config) {
    return config.setup.is_null() ? artillery::default_setup(2, 0)
                                  : artillery::read_setup(JsonReader(config.setup, config.saved_file));
}

std::filesystem::path remembered_setup_file() {
    return os::config_folder() / "artillery.json";
}

artillery::MatchSetup read_remembered_setup(const std::filesystem::path& file) {
    if (std::error_code unreadable; !std::filesystem::exists(file, unreadable)) {
        artillery::MatchSetup setup = artillery::default_setup(3, 2);
        setup.players[1].skill = 0;
        setup.players[1].tank = setup.players[2].tank = artillery::own_choice;
        setup.rounds = 3;
        setup.opening_shop = true;
        // A published site is there for its own levels.
        if constexpr (os::in_browser) {
            for (const Campaign& campaign : installed_campaigns(campaigns_folder())) {
                if (campaign.folder.filename() == "site") setup.level = level_reference(campaign.levels().front());
            }
        }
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

bool is_match_v1(const JsonReader& play) {
    return play["format"].value() == Json(match_format);
}

SavedGame read_saved_match(const std::filesystem::path& file) {
    const Json document = read_json(file);
    const JsonReader root(document, file);
    if (!is_match_v1(root)) return parse_saved_game(document, file);
    root.expect_format(match_format, 1);
    const artillery::MatchSetup setup = artillery::read_setup(root.at("setup"));
    SavedGame saved{.mode = artillery_kind().about.name,
                    .seed = read_hex(root.at("seed")),
                    .setup = to_json(setup),
                    .play = document,
                    .file = file};
    if (!setup.level.empty()) saved.level = LevelStamp{read_hex(root.at("ground"))};
    return saved;
}

SessionConfig resumed_match(const SavedGame& saved) {
    if (saved.mode != artillery_kind().about.name) throw Error(saved.file, "it is no artillery match");
    SessionConfig config = artillery_match(artillery::read_setup(JsonReader(saved.setup, saved.file)), saved.seed);
    if (!config.generated && saved.level) prefer_former_edition(config, *saved.level);
    if (!config.generated && (!saved.level || saved.level->ground != stamp_of(config.level).ground))
        throw Error(saved.file, "the level's ground has changed since this match was saved");
    config.saved = saved.play;
    config.saved_file = saved.file;
    return config;
}

bool read_seats(const JsonReader& play, artillery::MatchSetup& setup) {
    const std::vector<std::string> names = read_seat_names(play);
    if (names.empty()) return false;
    const std::vector<JsonReader> teams = play.at("teams").items();
    if (names.size() != setup.players.size() || teams.size() != names.size())
        play.fail("it needs a name and a team for each player");
    for (std::size_t seat = 0; seat < names.size(); ++seat) {
        setup.players[seat].name = names[seat];
        teams[seat].read(setup.players[seat].team, 0, most_teams);
    }
    return true;
}

Json trails_json(const MatchFeedback& feedback, std::size_t players) {
    Json::Array trails;
    for (std::size_t player = 0; player < players; ++player) {
        Json::Array points;
        for (const glm::vec3 point : feedback.players.at(player).trail)
            points.emplace_back(glm::round(glm::dvec3(point) * 10.0) / 10.0);
        trails.emplace_back(std::move(points));
    }
    return trails;
}

void read_trails(const JsonReader& trails, MatchFeedback& feedback) {
    const std::vector<JsonReader> lists = trails.items();
    if (lists.size() > feedback.players.size()) trails.fail("has more trails than there can be players");
    for (std::size_t player = 0; player < lists.size(); ++player) {
        for (const JsonReader point : lists[player].items())
            feedback.players.at(player).trail.push_back(point.as<glm::vec3>());
    }
}

}  // namespace scorchcore::client
