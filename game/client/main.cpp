#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "game/client/commands.hpp"
#include "game/client/shell.hpp"

namespace scorchcore::client {
namespace {

constexpr const char* examples = R"(Examples:
  scorchcore                                   open the menu
  scorchcore town.level.json --quality low     play a level as the mech
  scorchcore town.level.json --headless --exec "bot on; wait 3600; state; screenshot end.png"

`--exec help` lists the commands. Exit status: 0 done, 1 bad input or a failed command, 2 wrong usage.)";

constexpr std::array artillery_flags{"--terrain", "--players", "--computers", "--wind", "--gravity", "--rounds"};

struct Options {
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

void describe(CLI::App& app, Options& options) {
    app.footer(examples);
    app.set_version_flag("--version", "scorchcore " SCORCHCORE_VERSION);
    app.add_option("level", options.level, "A .level.json file; with neither this nor a mode, the menu opens");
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
    for (const char* flag : artillery_flags) app.add_option(flag, "For artillery mode")->group("");
    app.callback([&app, &options] {
        for (const char* flag : artillery_flags) {
            if (app.count(flag) > 0 && options.mode != "artillery")
                throw CLI::ValidationError(flag, "is only for --mode artillery");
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

/// None for the menu. Without a level it is the first shipped map.
std::optional<Match> match_for(const Options& options) {
    if (options.level.empty() && options.mode.empty() && !options.headless) return std::nullopt;
    Match match{.file = options.level, .seed = options.seed};
    if (!options.mode.empty()) match.mode = options.mode;
    if (options.level.empty()) {
        const std::vector<std::filesystem::path> maps = shipped_maps();
        if (maps.empty()) throw Error(shipped_assets(), "there are no maps here; name a level to play");
        match.file = maps.front();
    }
    match.level = read_level(match.file);
    return match;
}

void play(const Options& options) {
    std::vector<Command> script;
    const auto append = [&](const std::vector<Command>& more) {
        script.insert(script.end(), more.begin(), more.end());
    };
    for (const std::string& text : options.exec) append(parse_script(text));
    if (!options.script.empty()) append(read_script(options.script));
    std::optional<Match> match = match_for(options);

    Game game(settings_for(options), options.headless ? Presence::headless : Presence::windowed);
    if (options.headless) {
        game.start(std::move(*match));
        return run_headless(game, script);
    }
    Shell shell(game, false);
    if (match) shell.start(std::move(*match));
    shell.run(script);
}

}  // namespace
}  // namespace scorchcore::client

int main(int argc, char** argv) try {
    CLI::App app("Scorchcore: fight through a city in a mech whose engine is also its health.", "scorchcore");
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
