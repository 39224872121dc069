#include "game/client/app/headless_network.hpp"

#include <csignal>

#include "game/client/console/commands.hpp"
#include "platform/terminal.hpp"

namespace scorchcore::client {
namespace {

volatile std::sig_atomic_t is_interrupted = 0;

void note_interruption(int signal) {
    is_interrupted = 1;
    // A second one ends the program at once.
    static_cast<void>(std::signal(signal, SIG_DFL));
}

template <typename Network, typename Options>
Network& connect_game(Game& game, Options options) {
    for (const int signal : {SIGINT, SIGTERM}) static_cast<void>(std::signal(signal, note_interruption));
    auto owned = std::make_unique<Network>(game, std::move(options));
    Network& network = *owned;
    network.prints_chat = true;
    network.is_interrupted = [] { return is_interrupted != 0; };
    game.driver = std::move(owned);
    return network;
}

void play_until(Game& game, const std::function<bool()>& is_done) {
    while (!game.quit_requested && !is_done()) step_headless(game);
}

bool is_decided(const Game& game) {
    return game.session() && game.session()->ticks_since_end() > 0;
}

}  // namespace

void host_headless(Game& game, HostOptions options, SessionConfig config, const std::vector<Command>& script) {
    options.plays_for_ever = options.name.empty() && script.empty();
    auto& hosted = connect_game<HostedGame>(game, options);
    hosted.make_offer(std::move(config));
    print_message("Hosting " + hosted.offer().title + " on " + options.address.text());
    play_until(game, [&] { return hosted.has_begun(); });
    run_headless(game, script);
    if (script.empty()) play_until(game, [&] { return !options.plays_for_ever && is_decided(game); });
}

void join_headless(Game& game, JoinOptions options, const std::vector<Command>& script) {
    auto& joined = connect_game<JoinedGame>(game, std::move(options));
    // Only polling, so that the script sees the game before its first tick.
    for (joined.poll(); !game.quit_requested && !joined.has_begun(); joined.poll()) {
        if (!joined.parting().empty()) {
            // The host's script may have ended before the first tick.
            if (game.session()) break;
            throw Error("the game cannot be joined: " + joined.parting());
        }
        joined.await_tick();
    }
    run_headless(game, script);
    if (script.empty()) play_until(game, [&] { return !joined.parting().empty() || is_decided(game); });
}

}  // namespace scorchcore::client
