// The frames in which a tower of 127 m falls, beside quiet ones from the same place. They are timed by the CPU time of
// all threads, the software renderer's too, and each frame by its quickest of three runs, which other programs
// disturb least.

#include <algorithm>
#include <ctime>
#include <numeric>

#include <fmt/core.h>

#include "formats/asset_paths.hpp"
#include "formats/error.hpp"
#include "game/client/console/commands.hpp"
#include "game/client/modes/modes.hpp"

namespace scorchcore::client {
namespace {

constexpr int quiet_frames = 60;
/// The fall, and the first two seconds of its dust.
constexpr int falling_frames = 300;

constexpr int runs = 3;

/// Milliseconds.
std::vector<double> frame_times(Game& game, int frames) {
    std::vector<double> times(frames);
    for (double& time : times) {
        const std::clock_t start = std::clock();
        game.session()->step();
        game.draw_play();
        finish_drawing();
        time = 1000 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    }
    return times;
}

double mean_of(std::span<const double> times) {
    return std::reduce(times.begin(), times.end()) / static_cast<double>(times.size());
}

/// The quiet frames, and then those of the fall.
std::vector<double> play_fall(const std::string& mode, const std::string& quality) {
    SettingsStore settings{std::filesystem::path()};
    settings.set_for_this_run("quality", quality);
    Game game(std::move(settings), WindowMode::headless);
    SessionConfig config{.mode = &mode_named(mode), .file = shipped_assets() / "former/0.1.0/1-first-light.level.json"};
    config.level = read_level(config.file);
    config.level.destruction = true;
    // The enemies would start a fight.
    std::erase_if(config.level.spawns,
                  [](const Spawn& spawn) { return spawn.kind != "player" && spawn.position.x < 200; });
    game.start(std::move(config));

    // A harmless blast has the shaders of its fire and its mark compiled, as the first shot does in play.
    run_headless(game, parse_script("wait 60; teleport 45 -8 0; aim 126 18; blast 12 40 20 3 1; wait 5"));
    frame_times(game, 2);
    run_headless(game, parse_script("wait 240"));
    frame_times(game, 2);
    std::vector<double> times = frame_times(game, quiet_frames);
    run_headless(game, parse_script("blast 12 40 3 6 100000"));
    if (game.session()->mode().destruction()->collapses.empty()) throw Error("the tower did not fall");
    std::ranges::copy(frame_times(game, falling_frames), std::back_inserter(times));
    return times;
}

void time_fall(const std::string& mode, const std::string& quality) {
    std::vector<double> times = play_fall(mode, quality);
    for (int run = 1; run < runs; ++run)
        std::ranges::transform(times, play_fall(mode, quality), times.begin(), std::ranges::min);
    const double quiet = mean_of(std::span(times).first(quiet_frames));
    std::ranges::sort(std::span(times).last(falling_frames));
    const double slowest = mean_of(std::span(times).last(falling_frames / 100));
    fmt::print("A tower's fall, {} on {}\tthe slowest 1% of frames\t{}\tCPU ms\tquiet frames\t{}\n", mode, quality,
               slowest, quiet);
}

}  // namespace
}  // namespace scorchcore::client

int main() try {
    for (const char* quality : {"low", "medium"}) {
        scorchcore::client::time_fall("mech", quality);
        scorchcore::client::time_fall("artillery", quality);
    }
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
