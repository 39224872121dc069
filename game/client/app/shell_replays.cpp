// Watching replays.

#include <SDL.h>
#include <fmt/core.h>

#include "game/client/app/shell.hpp"
#include "game/client/console/commands.hpp"

namespace scorchcore::client {

void Shell::start_replay(net::Replay replay, const std::filesystem::path& file, const SessionConfig* played) {
    auto owned = std::make_unique<ReplayPlayer>(game_, std::move(replay), file);
    ReplayPlayer& player = *owned;
    SessionConfig config = played ? player.config(*played) : player.config();
    game_.leave();
    game_.driver = std::move(owned);
    start(std::move(config));
    player.poll();
    replay_screen_.emplace(game_, player);
    show(Screen::replay);
}

void Shell::watch(const std::filesystem::path& replay) {
    start_replay(net::read_replay(replay), replay, nullptr);
}

void Shell::open_replay(const std::filesystem::path& file) {
    try {
        watch(file);
    } catch (const Error& error) {
        show(Screen::replays);
        warn(error.what());
    }
}

void Shell::watch_bots(const SessionConfig& config, const std::vector<Command>& script, int most_ticks) {
    constexpr double between_frames = 0.1;
    SettingsStore settings;
    settings.set("difficulty", game_.settings().difficulty);
    Game bots(std::move(settings), WindowMode::headless);
    bots.start(config);
    for (const Command& command : script) run_command(bots, command);
    double drawn_at = 0;
    const auto keeps_on = [&](int ticks) {
        if (NetworkGame::now() - drawn_at < between_frames) return true;
        // Most runs end long before their limit, so the bar only nears its end.
        const float minutes = to_seconds(ticks) / 60;
        draw_loading(title_of(config), minutes / (minutes + 2),
                     fmt::format("Playing the run again: {:.1f} minutes. Esc watches what there is.", minutes));
        drawn_at = NetworkGame::now();
        SDL_Event key;
        while (SDL_PeepEvents(&key, 1, SDL_GETEVENT, SDL_KEYDOWN, SDL_KEYDOWN) > 0) {
            if (key.key.keysym.scancode == SDL_SCANCODE_ESCAPE) return false;
        }
        return SDL_HasEvent(SDL_QUIT) == SDL_FALSE;
    };
    start_replay(record_bots(bots, most_ticks, keeps_on), {}, &config);
}

void Shell::advance_replay(double seconds) {
    try {
        if (screen_ == Screen::replay && (!console_.is_open() || game_.wait_ends)) {
            game_.session()->advance(seconds, game_.wait_ends);
            replay_screen_->advance(seconds);
            if (game_.driver->pass_time(seconds) > 0) game_.keep_up_sound(seconds);
        }
    } catch (const Error& error) {
        if (is_scripted_) throw;
        show(Screen::replays);
        warn(fmt::format("The replay cannot be played on: {}", error.what()));
    }
}

}  // namespace scorchcore::client
