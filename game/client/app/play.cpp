#include "game/client/app/play.hpp"

#include "game/client/app/shell.hpp"

namespace scorchcore::client {
namespace {

struct QualityKeeper {
    Renderer& renderer;
    Quality quality = renderer.quality();

    ~QualityKeeper() { renderer.set_quality(quality); }
};

}  // namespace

PlayEnd play_level(Window& window, Ui& ui, Renderer& renderer, const Level& level, const std::filesystem::path& file,
                   const PlayOptions& options) {
    SessionConfig config{
        options.mode, level, file, options.seed,
        options.setup.is_null() ? options.mode->setup_for(level, ModeKind::Company::computers) : options.setup};
    config.styles = options.styles;
    config.is_edited = true;
    if (options.mode == &default_mode() && !level.mission.triggers.empty() && !options.hosts)
        config.setup["lists_triggers"] = true;
    if (!options.objective.empty()) config.setup["objective"] = options.objective;
    if (options.start) {
        const SpawnRole role = options.mode->about.player_role;
        std::vector<Spawn>& spawns = config.level.spawns;
        const auto own = std::ranges::find_if(spawns, [&](const Spawn& spawn) { return role_of(spawn) == role; });
        Spawn& start = own == spawns.end() ? spawns.emplace_back() : *own;
        start = *options.start;
        start.kind = kind_name(role);
    }

    const QualityKeeper keeper{renderer};
    SettingsStore settings(user_settings_file());
    if (!options.difficulty.empty()) settings.set_for_this_run("difficulty", options.difficulty);
    Game game(std::move(settings), Display{window, ui, renderer});
    Shell shell(game, true);
    std::vector<Command> script = parse_script(options.script);
    game.keeps_replays = options.hosts;
    if (options.hosts) {
        shell.offer_to_host(std::move(config));
    } else if (options.bots_ticks > 0) {
        shell.watch_bots(config, std::exchange(script, {}), options.bots_ticks);
    } else {
        shell.start(std::move(config));
    }
    return shell.run(script) ? PlayEnd::window_closed : PlayEnd::left;
}

}  // namespace scorchcore::client
