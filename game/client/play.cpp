#include "game/client/play.hpp"

#include "game/client/shell.hpp"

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
    Match match{options.mode, level, file, options.seed};
    if (options.start) {
        std::erase_if(match.level.spawns, [](const Spawn& spawn) { return spawn.kind == "player"; });
        match.level.spawns.emplace_back(*options.start).kind = "player";
    }
    const QualityKeeper keeper{renderer};
    SettingsStore settings(user_settings_file());
    if (!options.difficulty.empty()) settings.set_for_this_run("difficulty", options.difficulty);
    Game game(std::move(settings), Display{window, ui, renderer});
    Shell shell(game, true);
    shell.start(std::move(match));
    return shell.run(parse_script(options.script)) ? PlayEnd::window_closed : PlayEnd::left;
}

}  // namespace scorchcore::client
