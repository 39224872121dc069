#include <utility>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "formats/file.hpp"
#include "game/client/app/headless_network.hpp"
#include "game/client/app/shell.hpp"
#include "game/client/console/commands.hpp"
#include "platform/browser.hpp"
#include "platform/console.hpp"
#include "platform/input_guard.hpp"
#include "platform/terminal.hpp"

namespace scorchcore::client {
namespace {

constexpr const char* examples = R"(Examples:
  scorchcore                                   open the menu
  scorchcore town.level.json --quality low     play a level as the mech
  scorchcore campaign.zip                      install a pack, and list its levels
  scorchcore --mode artillery --terrain islands --players 4 --computers 3
  scorchcore town.level.json --host 27460      open a lobby; a friend runs scorchcore --join ADDRESS:27460
  scorchcore fight.replay                      watch a replay
  scorchcore town.level.json --headless --exec "bot on; wait 3600; state; screenshot end.png"

`--exec help` lists the commands. Exit status: 0 done, 1 bad input or a failed command, 2 wrong usage.)";

struct Options {
    Json mode_flags = Json::Object();  ///< Those of a mode's own flags that were given, by name.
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
    std::string host;
    std::string serve;
    std::string join;
    int seats = 0;
    std::string password;
    std::string name;
    bool watch = false;
    std::string record;

    bool has_replay() const { return has_suffix(level, ".replay"); }
    bool hosts() const { return !host.empty() || !serve.empty(); }
};

void add_mode_flag(CLI::App& app, const ModeKind& mode, const ModeFlag& flag, Json& given) {
    const std::string name = "--" + flag.name;
    const auto keep = [&](const auto& value) { given[flag.name] = value; };
    CLI::Option* option = nullptr;
    if (!flag.choices.empty()) {
        option = app.add_option_function<std::string>(name, keep, flag.help)
                     ->transform(CLI::IsMember(flag.choices, CLI::ignore_case));
    } else if (flag.whole) {
        option = app.add_option_function<int>(name, keep, flag.help)
                     ->check(CLI::Range(static_cast<int>(flag.low), static_cast<int>(flag.high)));
    } else {
        option = app.add_option_function<double>(name, keep, flag.help)->check(CLI::Range(flag.low, flag.high));
    }
    option->group(mode.about.title);
}

/// What the flags ask for, with the level not yet read. Throws Error.
SessionConfig config_from_flags(const Options& options) {
    SessionConfig config{.mode = options.mode.empty() ? &default_mode() : &mode_named(options.mode),
                         .file = options.level,
                         .seed = options.seed};
    for (const ModeKind* mode : all_modes()) {
        for (const ModeFlag& flag : mode->about.flags) {
            const Json* value = options.mode_flags.find(flag.name);
            if (!value) continue;
            if (mode != config.mode)
                throw Error(fmt::format("--{}: is only for --mode {}", flag.name, mode->about.name));
            if (const auto* number = value->get_if<double>(); number && std::isnan(*number))
                throw Error(fmt::format("--{}: is not a number", flag.name));
        }
    }
    Json flags = options.mode_flags;
    if (options.seats > 0) flags["seats"] = options.seats;
    config.mode->apply_flags(flags, config);
    return config;
}

void describe_network(CLI::App& app, Options& options) {
    const auto add_address = [&](const char* name, std::string& value, const char* help, const char* form) {
        const auto check = [](const std::string& text) -> std::string {
            try {
                net::parse_address(text);
            } catch (const Error& error) {
                return error.what();
            }
            return "";
        };
        return app.add_option(name, value, help)->check(check)->type_name(form)->group("Network");
    };
    CLI::Option* const host = add_address("--host", options.host, "Host a game, and play in it", "[ADDRESS:]PORT");
    CLI::Option* const serve =
        add_address("--serve", options.serve, "Host with no window and no player of its own", "[ADDRESS:]PORT")
            ->excludes(host);
    CLI::Option* const join =
        add_address("--join", options.join, "Join a game; its host sends the level", "ADDRESS:PORT")
            ->excludes(host, serve);
    app.add_option("--seats", options.seats, "Play starts when so many people are in, the host included")
        ->check(CLI::Range(1, static_cast<int>(most_seats)))
        ->excludes(join)
        ->group("Network");
    app.add_option("--password", options.password, "Of the game; it is not sent encrypted")->group("Network");
    app.add_option("--name", options.name, "Yours. The same name gets its seat back after a drop")->group("Network");
    app.add_flag("--watch", options.watch, "Join without taking a seat")->needs(join)->group("Network");
}

/// Throws Error for flags that would otherwise be passed over in silence.
void check_network_flags(const Options& options) {
    const bool chooses_game = !options.mode.empty() || options.mode_flags != Json(Json::Object());
    if (options.seats > 0 && !options.hosts()) throw Error("--seats: is only for --host or --serve");
    if (!options.password.empty() && !options.hosts() && options.join.empty())
        throw Error("--password: is only for --host, --serve or --join");
    if (options.password.size() > net::longest_password)
        throw Error(fmt::format("--password: is longer than {} bytes", net::longest_password));
    if (options.has_replay() && (chooses_game || options.hosts() || !options.join.empty() || !options.record.empty()))
        throw Error("a replay is only watched: it takes no flag of a mode, the network or recording");
}

void describe(CLI::App& app, Options& options) {
    app.footer(examples);
    app.set_version_flag("--version", "scorchcore " SCORCHCORE_VERSION);
    app.add_option("level", options.level,
                   "A .level.json file, a pack to install or a .replay; with neither this nor a mode, the menu opens");
    std::vector<std::string> modes;
    for (const ModeKind* mode : all_modes()) modes.push_back(mode->about.name);
    app.add_option("--mode", options.mode, fmt::format("How to play it (default {})", modes.front()))
        ->transform(CLI::IsMember(modes, CLI::ignore_case));
    app.add_option("--seed", options.seed, "Makes a match repeatable (default 1)")->check(CLI::NonNegativeNumber);
    app.add_option("--size", options.size, "The window's size, such as 1280x720")
        ->delimiter('x')
        ->expected(2)
        ->allow_extra_args(false)
        ->check(CLI::Range(64, 8192))
        ->type_name("WxH");
    app.add_flag("--fullscreen", options.fullscreen, "Fill the screen");
    app.add_option("--quality", options.quality, "How much is drawn; the first start chooses by measuring")
        ->transform(CLI::IsMember(quality_names, CLI::ignore_case));
    app.add_option("--difficulty", options.difficulty, "How hard enemies hit (default normal)")
        ->transform(CLI::IsMember(difficulty_names, CLI::ignore_case));
    app.add_flag("--headless", options.headless, "Run the commands with no display, sound or user settings");
    app.add_option("--exec", options.exec, "Commands, with semicolons between; they run before --script")
        ->allow_extra_args(false)
        ->type_name("COMMANDS");
    app.add_option("--script", options.script, "A file of commands")->type_name("FILE");
    app.add_option("--record", options.record, "Write a replay of the game")->type_name("FILE.replay");
    describe_network(app, options);
    for (const ModeKind* mode : all_modes()) {
        for (const ModeFlag& flag : mode->about.flags) add_mode_flag(app, *mode, flag, options.mode_flags);
    }
    app.callback([&options] {
        try {
            check_network_flags(options);
            config_from_flags(options);
        } catch (const Error& error) {
            throw CLI::ValidationError(error.what());
        }
    });
}

SettingsStore settings_for(const Options& options) {
    SettingsStore settings(options.headless ? std::filesystem::path() : user_settings_file());
    if (!options.size.empty()) settings.set_for_this_run("size", options.size);
    if (!options.size.empty() || options.fullscreen) settings.set_for_this_run("fullscreen", options.fullscreen);
    if (!options.quality.empty()) settings.set_for_this_run("quality", options.quality);
    if (!options.difficulty.empty()) settings.set_for_this_run("difficulty", options.difficulty);
    return settings;
}

/// None for the menu. Without a level, a mode that makes no ground of its own plays the first shipped map.
std::optional<SessionConfig> config_for(const Options& options) {
    if (options.level.empty() && options.mode.empty() && !options.headless && !options.hosts()) return std::nullopt;
    if (!options.join.empty() || options.has_replay()) return std::nullopt;
    SessionConfig config = config_from_flags(options);
    if (config.generated) return config;
    if (options.level.empty()) {
        const std::vector<std::filesystem::path> maps = shipped_maps();
        if (maps.empty()) throw Error(shipped_assets(), "there are no maps here; name a level to play");
        config.file = maps.front();
    }
    config.level = read_level(config.file);
    return config;
}

/// Installs the pack that is named in place of a level. With a mode or commands, its first level is then played.
std::optional<Campaign> install_named_pack(Options& options) {
    if (options.level.empty() || !looks_like_pack(options.level)) return std::nullopt;
    Campaign campaign = install_pack(options.level, campaigns_folder());
    print_message(fmt::format("installed {} in {}", json_line(campaign.manifest.name), campaign.folder.string()));
    const bool plays = options.headless || options.hosts() || !options.mode.empty() || !options.exec.empty() ||
                       !options.script.empty();
    options.level = plays ? campaign.levels().front().string() : "";
    return campaign;
}

/// In a browser it outlives main().
struct WindowedGame {
    explicit WindowedGame(SettingsStore settings) : game(std::move(settings), WindowMode::windowed) {}

    Game game;
    Shell shell{game, false};
};

HostOptions host_options(const Options& options, const Settings& settings, bool has_script) {
    return {net::parse_address(options.host.empty() ? options.serve : options.host),
            options.host.empty() ? "" : player_name(options.name.empty() ? settings.name : options.name),
            options.password, options.seats == 0 && (options.headless || has_script) ? 1 : options.seats};
}

JoinOptions join_options(const Options& options, const Settings& settings) {
    return {net::parse_address(options.join), player_name(options.name.empty() ? settings.name : options.name),
            options.password, options.watch};
}

void play_headless(Game& game, const Options& options, std::optional<SessionConfig> config,
                   const std::vector<Command>& script) {
    if (options.hosts())
        return host_headless(game, host_options(options, game.settings(), true), std::move(*config), script);
    if (!options.join.empty()) return join_headless(game, join_options(options, game.settings()), script);
    if (options.has_replay()) {
        auto player = std::make_unique<ReplayPlayer>(game, net::read_replay(options.level), options.level);
        config = player->config();
        game.driver = std::move(player);
    }
    game.start(std::move(*config));
    if (game.driver) game.driver->poll();
    run_headless(game, script);
}

void play(Options options) {
    options.headless |= !options.serve.empty();
    if (!options.join.empty() && (!options.level.empty() || !options.mode.empty()))
        print_warning("the host chooses the level and the mode");
    SettingsStore settings = settings_for(options);
    const InputGuard guard;
    std::vector<Command> script;
    const auto append = [&](const std::vector<Command>& more) {
        script.insert(script.end(), more.begin(), more.end());
    };
    for (const std::string& text : options.exec) append(parse_script(text));
    if (!options.script.empty()) append(read_script(options.script));
    const std::optional<Campaign> campaign = install_named_pack(options);
    std::optional<SessionConfig> config = config_for(options);

    // So that a file that cannot be written is found out before the game, and not after it.
    if (!options.record.empty()) const FileWriter trial(options.record);
    if (options.headless) {
        Game game(std::move(settings), WindowMode::headless);
        game.keeps_replays = !options.serve.empty();
        game.replay_file = options.record;
        play_headless(game, options, std::move(config), script);
        return game.finish_recording();
    }
    // The menus read files of their own, such as the records, and write them back.
    InputGuard::inputs_are_read();
    const auto windowed = std::make_shared<WindowedGame>(std::move(settings));
    Shell& shell = windowed->shell;
    if (campaign && !config) shell.show_campaign(*campaign);
    Game& game = windowed->game;
    game.keeps_replays = true;
    game.replay_file = options.record;
    if (options.hosts()) {
        shell.host(host_options(options, game.settings(), !script.empty()), std::move(*config));
    } else if (!options.join.empty()) {
        shell.join(join_options(options, game.settings()));
    } else if (options.has_replay()) {
        shell.watch(options.level);
    } else if (config) {
        shell.start(std::move(*config));
    }
    shell.begin(script);
    os::run_frames([windowed] { return windowed->shell.step(); });
}

}  // namespace
}  // namespace scorchcore::client

int main(int argc, char** argv) try {
    scorchcore::os::prepare_console();
    CLI::App app("Scorchcore: fight through a city in a mech, or shell a landscape from a tank.", "scorchcore");
    // A path may start with a slash on Windows too.
    app.allow_windows_style_options(false);
    scorchcore::client::Options options;
    scorchcore::client::describe(app, options);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        const int status = app.exit(error) == 0 ? 0 : 2;
        scorchcore::flush_output();
        return status;
    }
    scorchcore::client::play(options);
    return 0;
} catch (const std::exception& error) {
    scorchcore::os::report_last_words(std::string("scorchcore: ") + error.what());
    return 1;
}
