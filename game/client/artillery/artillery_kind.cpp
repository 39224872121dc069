#include "game/client/artillery/artillery_kind.hpp"

#include <fmt/core.h>

#include "formats/error.hpp"
#include "game/artillery/rules.hpp"
#include "game/client/artillery/artillery_mode.hpp"
#include "game/client/artillery/saved_match.hpp"
#include "game/client/artillery/setup_menu.hpp"
#include "game/content/spawn_role.hpp"
#include "platform/os.hpp"

namespace scorchcore::client {
namespace {

std::vector<ModeFlag> artillery_flags() {
    using namespace artillery;
    const auto words = [](const auto& names) { return std::vector<std::string>(names.begin(), names.end()); };
    return {
        {"terrain", "New ground for each round, if no level is named (default hills)", words(terrain_kind_names)},
        {"players", "How many tanks (default 2)", {}, least_players, most_players},
        {"computers", "How many of them, the last ones, are computers (default 0)", {}, 0, most_players},
        {"skill", "Of the computers (default veteran)", words(skill_names)},
        {"wind", "Whether it blows, and changes every turn (default constant)", words(wind_names)},
        {"gravity", "In m/s² (default 9.81)", {}, least_gravity, most_gravity, false},
        {"rounds", "With a shop between them (default 1)", {}, 1, most_rounds},
        {"opener", "Who opens the first round (default 0)", {}, 0, most_players - 1},
        {"turns", "One tank after another, or all at once (default sequential)", words(turn_order_names)},
        {"clock", "Seconds for a person's turn (default 0, for no limit)", {}, 0, longest_clock},
        {"walls", "What the level's edge does to a shell (default open)", words(wall_names)},
        {"tank", "What the people drive (default standard)", {"standard", "scout", "heavy", "howitzer"}},
    };
}

artillery::MatchSetup setup_from_flags(const JsonReader& flags) {
    using namespace artillery;
    int players = least_players;
    int computers = 0;
    flags["computers"].read(computers);
    if (flags["seats"]) players = std::clamp(flags["seats"].as<int>() + computers, least_players, most_players);
    flags["players"].read(players);
    if (computers > players) throw Error("--computers: is more than --players");

    MatchSetup setup = default_setup(players, computers);
    for (PlayerSetup& player : setup.players) {
        if (player.skill && flags["skill"]) player.skill = static_cast<int>(read_name(flags["skill"], skill_names));
        if (!player.skill) flags["tank"].read(player.tank);
    }
    if (flags["turns"]) setup.turns = static_cast<TurnOrder>(read_name(flags["turns"], turn_order_names));
    if (flags["walls"]) setup.walls = static_cast<Walls>(read_name(flags["walls"], wall_names));
    flags["clock"].read(setup.clock);
    if (flags["terrain"]) setup.terrain = static_cast<TerrainKind>(read_name(flags["terrain"], terrain_kind_names));
    if (flags["wind"]) setup.wind = static_cast<WindMode>(read_name(flags["wind"], wind_names));
    flags["gravity"].read(setup.gravity);
    flags["rounds"].read(setup.rounds);
    flags["opener"].read(setup.opener);
    if (setup.opener >= players) throw Error("--opener: counts the players from 0");
    return setup;
}

class ArtilleryKind final : public ModeKind {
public:
    ArtilleryKind()
        : ModeKind({.name = "artillery",
                    .title = "Artillery",
                    .player_role = SpawnRole::tank,
                    .backdrop = "battlefields/archipelago.level.json",
                    .has_setup_screen = true,
                    .flags = artillery_flags()}) {}

    std::unique_ptr<Mode> start(const SessionConfig& config, const Settings& /*settings*/) const override {
        return make_artillery_mode(config);
    }

    std::unique_ptr<SetupScreen> make_setup_screen() const override { return std::make_unique<SetupMenu>(); }

    void apply_flags(const Json& flags, SessionConfig& config) const override {
        const std::filesystem::path no_file;
        artillery::MatchSetup setup = setup_from_flags(JsonReader(flags, no_file));
        config.generated = config.file.empty();
        if (!config.generated && flags.find("terrain"))
            throw Error("--terrain: cannot be used with a level, which has its own");
        if (!config.generated) setup.level = level_reference(config.file);
        config.setup = to_json(setup);
    }

    /// A person plays a computer, or a friend, for each further tank spawn.
    Json setup_for(const Level& level, Company company) const override {
        const int players = std::clamp(static_cast<int>(spawns_of(level, SpawnRole::tank).size()),
                                       artillery::least_players, artillery::most_players);
        return to_json(artillery::default_setup(players, company == Company::friends ? 0 : players - 1));
    }

    bool suits(const std::vector<SpawnRole>& roles) const override {
        return std::ranges::count(roles, SpawnRole::tank) > 0 && std::ranges::count(roles, SpawnRole::enemy) == 0;
    }

    net::Table table_of(const SessionConfig& config) const override {
        artillery::MatchSetup setup = setup_of(config);
        if (!config.saved.is_null()) read_seats(JsonReader(config.saved, config.saved_file), setup);
        net::Table table{.has_teams = true, .shares_keyboard = true};
        for (const artillery::PlayerSetup& player : setup.players)
            table.seats.push_back(net::make_seat(player.name, player.color, player.team, player.skill.has_value()));
        return table;
    }

    std::string rules_of(const SessionConfig& config, const Settings& /*settings*/) const override {
        const artillery::MatchSetup setup = setup_of(config);
        return fmt::format("Artillery{}{}, {} {}, {}{}", config.generated ? " on " : "",
                           config.generated ? terrain_kind_names.at(static_cast<std::size_t>(setup.terrain)) : "",
                           setup.rounds, setup.rounds == 1 ? "round" : "rounds",
                           setup.turns == artillery::TurnOrder::sequential ? "one by one" : "all at once",
                           setup.clock > 0 ? fmt::format(", {} s a turn", setup.clock) : "");
    }

    std::filesystem::path autosave_file() const override { return os::data_folder() / "artillery-match.json"; }
    SessionConfig resume(const SavedGame& saved) const override { return resumed_match(saved); }
    SavedGame read_saved(const std::filesystem::path& file) const override { return read_saved_match(file); }
};

}  // namespace

const ModeKind& artillery_kind() {
    static const ArtilleryKind kind;
    return kind;
}

}  // namespace scorchcore::client
