#include "game/client/mech/mech_kind.hpp"

#include <fmt/core.h>

#include "formats/error.hpp"
#include "game/client/mech/fight_setup.hpp"
#include "game/client/mech/mech_mode.hpp"
#include "game/client/mech/view/company.hpp"
#include "platform/os.hpp"

namespace scorchcore::client {
namespace {

class MechKind final : public ModeKind {
public:
    MechKind()
        : ModeKind(
              {.name = "mech",
               .title = "Mech",
               .player_role = SpawnRole::player,
               .backdrop = "title/skirmish.level.json",
               .keeps_records = true,
               .flags =
                   {{"rules",
                     "coop plays the level's mission (the default), siege endless waves, and versus the other players",
                     {"coop", "versus", "siege"}}},
               .unfinished = "mission"}) {}

    std::unique_ptr<Mode> start(const SessionConfig& config, const Settings& settings) const override {
        return make_mech_mode(config, settings);
    }

    void apply_flags(const Json& flags, SessionConfig& config) const override {
        if (const Json* rules = flags.find("rules"); rules && *rules != Json("coop"))
            config.setup = Json::Object{{"rules", *rules}};
    }

    net::Table table_of(const SessionConfig& config) const override {
        net::Table table{
            .grows = true, .has_teams = read_fight_setup(config).is_versus, .first_style = first_mech_style};
        if (config.saved.is_null()) return table;
        const JsonReader saved(config.saved, config.saved_file);
        const std::vector<std::string> names = read_seat_names(saved);
        for (const JsonReader player : saved.at("state").at("players").items()) {
            const std::size_t seat = table.seats.size();
            if (seat == most_seats) player.fail("there are too many players");
            int team = 0;
            if (player["company"]) player["company"]["team"].read(team, 0, most_teams);
            table.seats.push_back(net::make_seat(seat < names.size() ? names[seat] : mech_style(seat).name,
                                                 mech_style(seat).color, team));
        }
        return table;
    }

    std::string rules_of(const SessionConfig& config, const Settings& settings) const override {
        const FightSetup setup = read_fight_setup(config);
        if (setup.is_versus) return "Mech, versus";
        const char* const rules = setup.is_siege ? "a siege" : "the mission";
        return config.saved.is_null() ? fmt::format("Mech, {} together on {}", rules, settings.difficulty)
                                      : fmt::format("Mech, {} from where it was saved", rules);
    }

    std::filesystem::path autosave_file() const override { return os::data_folder() / "mech-mission.json"; }

    SessionConfig resume(const SavedGame& saved) const override {
        const auto reference = JsonReader(saved.play, saved.file).at("level").as<std::string>();
        SessionConfig config{.mode = this,
                             .file = shipped_assets() / reference,
                             .seed = saved.seed,
                             .setup = saved.setup,
                             .saved = saved.play,
                             .saved_file = saved.file};
        config.level = read_level(config.file);
        const LevelStamp stamp = stamp_of(config.level);
        if (!saved.level || saved.level->ground != stamp.ground || saved.level->objects != stamp.objects)
            throw Error(config.file, "the level has changed since you left it");
        return config;
    }
};

}  // namespace

const ModeKind& mech_kind() {
    static const MechKind kind;
    return kind;
}

}  // namespace scorchcore::client
