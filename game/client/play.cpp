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
    Match match{options.mode, level, file};
    if (options.start) {
        std::erase_if(match.level.spawns, [](const Spawn& spawn) { return spawn.kind == "player"; });
        match.level.spawns.emplace_back(*options.start).kind = "player";
    }
    const QualityKeeper keeper{renderer};
    Game game(SettingsStore(user_settings_file()), Display{window, ui, renderer});
    Shell shell(game, true);
    shell.start(std::move(match));
    return shell.run() ? PlayEnd::window_closed : PlayEnd::left;
}

}  // namespace scorchcore::client
