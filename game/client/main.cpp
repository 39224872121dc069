#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "game/artillery/rules.hpp"
#include "game/client/artillery/saved_match.hpp"
#include "game/client/commands.hpp"
#include "game/client/shell.hpp"

namespace scorchcore::client {
namespace {

constexpr const char* examples = R"(Examples:
  scorchcore                                   open the menu
  scorchcore town.level.json --quality low     play a level as the mech
  scorchcore campaign.zip                      install a pack, and list its levels
  scorchcore --mode artillery --terrain islands --players 4 --computers 3
  scorchcore town.level.json --headless --exec "bot on; wait 3600; state; screenshot end.png"

`--exec help` lists the commands. Exit status: 0 done, 1 bad input or a failed command, 2 wrong usage.)";

struct ArtilleryOptions {
    std::string terrain = "hills";
    int players = 2;
    int computers = 0;
    std::string skill = "veteran";
    std::string wind = "constant";
    double gravity = 9.81;
    int rounds = 1;
    int opener = 0;
};

struct Options {
    ArtilleryOptions artillery;
    std::string level;
    std::string mode;
    std::uint64_t seed = 1;
    std::vector<int> size;
    std::string quality;
    std::string difficulty;
    bool fullscreen = false;
    bool headless = false;
    std::vector<std::string> exec;
    std::string script;
};

template <typename Names>
CLI::Validator one_of(const Names& names) {
    return CLI::IsMember(std::vector<std::string>(names.begin(), names.end()), CLI::ignore_case);
}

template <typename Names>
int index_among(const Names& names, const std::string& name) {
    return static_cast<int>(std::find(names.begin(), names.end(), name) - names.begin());
}

void describe_artillery(CLI::App& app, ArtilleryOptions& options) {
    using namespace artillery;
    const auto add = [&](const char* flag, auto& value, const char* help) {
        return app.add_option(flag, value, help)->group("Artillery");
    };
    add("--terrain", options.terrain, "New ground for each round, if no level is named (default hills)")
        ->transform(one_of(terrain_kind_names));
    add("--players", options.players, "How many tanks (default 2)")->check(CLI::Range(least_players, most_players));
    add("--computers", options.computers, "How many of them, the last ones, are computers (default 0)")
        ->check(CLI::Range(0, most_players));
    add("--skill", options.skill, "Of the computers (default veteran)")->transform(one_of(skill_names));
    add("--wind", options.wind, "Whether it blows, and changes every turn (default constant)")
        ->transform(one_of(wind_names));
    add("--gravity", options.gravity, "In m/s² (default 9.81)")->check(CLI::Range(least_gravity, most_gravity));
    add("--rounds", options.rounds, "With a shop between them (default 1)")->check(CLI::Range(1, most_rounds));
    add("--opener", options.opener, "Who opens the first round (default 0)")->check(CLI::Range(0, most_players - 1));
}

void check_artillery(const CLI::App& app, const Options& options) {
    for (const CLI::Option* flag : app.get_options()) {
        if (flag->get_group() == "Artillery" && flag->count() > 0 && options.mode != "artillery") {
            throw CLI::ValidationError(flag->get_name(), "is only for --mode artillery");
        }
    }
    if (std::isnan(options.artillery.gravity)) throw CLI::ValidationError("--gravity", "is not a number");
    if (options.artillery.computers > options.artillery.players)
        throw CLI::ValidationError("--computers", "is more than --players");
    if (options.artillery.opener >= options.artillery.players)
        throw CLI::ValidationError("--opener", "counts the players from 0");
    if (!options.level.empty() && app.count("--terrain") > 0)
        throw CLI::ValidationError("--terrain", "cannot be used with a level, which has its own");
}

artillery::MatchSetup setup_for(const Options& all) {
    const ArtilleryOptions& options = all.artillery;
    artillery::MatchSetup setup = artillery::default_setup(options.players, options.computers);
    for (artillery::Entrant& player : setup.players) {
        if (player.skill) player.skill = index_among(artillery::skill_names, options.skill);
    }
    setup.terrain = static_cast<TerrainKind>(index_among(terrain_kind_names, options.terrain));
    setup.wind = static_cast<artillery::WindMode>(index_among(artillery::wind_names, options.wind));
    setup.gravity = static_cast<float>(options.gravity);
    setup.rounds = options.rounds;
    setup.opener = options.opener;
    if (!all.level.empty()) setup.level = level_reference(all.level);
    return setup;
}

void describe(CLI::App& app, Options& options) {
    app.footer(examples);
    app.set_version_flag("--version", "scorchcore " SCORCHCORE_VERSION);
    app.add_option("level", options.level,
                   "A .level.json file, or a pack to install; with neither this nor a mode, the menu opens");
    app.add_option("--mode", options.mode, "How to play it (default mech)")
        ->transform(CLI::IsMember({"mech", "artillery"}, CLI::ignore_case));
    app.add_option("--seed", options.seed, "Makes a match repeatable (default 1)")->check(CLI::NonNegativeNumber);
    app.add_option("--size", options.size, "The window's size, such as 1280x720")
        ->delimiter('x')
        ->expected(2)
        ->allow_extra_args(false)
        ->check(CLI::Range(64, 8192))
        ->type_name("WxH");
    app.add_flag("--fullscreen", options.fullscreen, "Fill the screen");
    app.add_option("--quality", options.quality, "low has no shadows (default medium)")
        ->transform(CLI::IsMember(quality_names, CLI::ignore_case));
    app.add_option("--difficulty", options.difficulty, "How hard enemies hit (default normal)")
        ->transform(CLI::IsMember(difficulty_names, CLI::ignore_case));
    app.add_flag("--headless", options.headless, "Run the commands with no display, sound or user settings");
    app.add_option("--exec", options.exec, "Commands, with semicolons between; they run before --script")
        ->allow_extra_args(false)
        ->type_name("COMMANDS");
    app.add_option("--script", options.script, "A file of commands")->type_name("FILE");
    describe_artillery(app, options.artillery);
    app.callback([&app, &options] { check_artillery(app, options); });
}

SettingsStore settings_for(const Options& options) {
    SettingsStore settings(options.headless ? std::filesystem::path() : user_settings_file());
    if (!options.size.empty()) settings.set_for_this_run("size", options.size);
    if (!options.size.empty() || options.fullscreen) settings.set_for_this_run("fullscreen", options.fullscreen);
    if (!options.quality.empty()) settings.set_for_this_run("quality", options.quality);
    if (!options.difficulty.empty()) settings.set_for_this_run("difficulty", options.difficulty);
    return settings;
}

/// None for the menu. Without a level, the mech plays the first shipped map.
std::optional<Match> match_for(const Options& options) {
    if (options.level.empty() && options.mode.empty() && !options.headless) return std::nullopt;
    Match match{.file = options.level, .seed = options.seed};
    if (!options.mode.empty()) match.mode = options.mode;
    if (match.mode == "artillery") {
        match.setup = setup_for(options);
        match.generated = options.level.empty();
        if (match.generated) return match;
    }
    if (options.level.empty()) {
        const std::vector<std::filesystem::path> maps = shipped_maps();
        if (maps.empty()) throw Error(shipped_assets(), "there are no maps here; name a level to play");
        match.file = maps.front();
    }
    match.level = read_level(match.file);
    return match;
}

/// Installs the pack that is named in place of a level. With a mode or commands, its first level is then played.
std::optional<Campaign> install_named_pack(Options& options) {
    if (options.level.empty() || !looks_like_pack(options.level)) return std::nullopt;
    Campaign campaign = install_pack(options.level, campaigns_folder());
    fmt::print(stderr, "installed {} in {}\n", json_line(campaign.manifest.name), campaign.folder.string());
    const bool plays = options.headless || !options.mode.empty() || !options.exec.empty() || !options.script.empty();
    options.level = plays ? campaign.levels().front().string() : "";
    return campaign;
}

void play(Options options) {
    std::vector<Command> script;
    const auto append = [&](const std::vector<Command>& more) {
        script.insert(script.end(), more.begin(), more.end());
    };
    for (const std::string& text : options.exec) append(parse_script(text));
    if (!options.script.empty()) append(read_script(options.script));
    const std::optional<Campaign> campaign = install_named_pack(options);
    std::optional<Match> match = match_for(options);

    Game game(settings_for(options), options.headless ? Presence::headless : Presence::windowed);
    if (options.headless) {
        game.start(std::move(*match));
        return run_headless(game, script);
    }
    Shell shell(game, false);
    if (campaign && !match) shell.show_campaign(*campaign);
    if (match) shell.start(std::move(*match));
    shell.run(script);
}

}  // namespace
}  // namespace scorchcore::client

int main(int argc, char** argv) try {
    CLI::App app("Scorchcore: fight through a city in a mech, or shell a landscape from a tank.", "scorchcore");
    scorchcore::client::Options options;
    scorchcore::client::describe(app, options);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    scorchcore::client::play(options);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "scorchcore: %s\n", error.what());
    return 1;
}
