#include "game/client/play.hpp"

#include "formats/file.hpp"
#include "game/artillery/battlefield.hpp"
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
    if (options.mode == "artillery") {
        const int players = std::clamp(static_cast<int>(artillery::tank_spawns(level).size()), artillery::least_players,
                                       artillery::most_players);
        match.setup = options.setup.value_or(artillery::default_setup(players, players - 1));
    }
    if (options.start) {
        const std::string kind = options.mode == "artillery" ? "tank" : "player";
        std::vector<Spawn>& spawns = match.level.spawns;
        const auto own = std::find_if(spawns.begin(), spawns.end(),
                                      [&](const Spawn& spawn) { return lower_case(spawn.kind) == kind; });
        Spawn& start = own == spawns.end() ? spawns.emplace_back() : *own;
        start = *options.start;
        start.kind = kind;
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
