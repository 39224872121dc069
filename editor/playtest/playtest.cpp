#include <algorithm>
#include <chrono>

#include <fmt/core.h>

#include "editor/playtest/trial.hpp"
#include "formats/parallel.hpp"
#include "game/world/ticks.hpp"

namespace scorchcore {
namespace {

/// Runs are folded into the result this many at a time, so memory does not grow with their number.
constexpr std::size_t batch_size = 256;

std::size_t count(const Playtest& test, Outcome outcome) {
    return std::ranges::count(test.runs, outcome, &PlaytestRun::outcome);
}

}  // namespace

int Trial::most_ticks() const {
    return to_ticks(static_cast<float>(options.minutes.value_or(options.mode == "artillery" ? 120 : 15) * 60));
}

HeatMap Trial::blank_map() const {
    return {{level.bounds.min, level.bounds.max}, 2, 256};
}

void Trial::play_all(const std::function<std::function<void()>(std::size_t)>& play) const {
    const auto runs = static_cast<std::size_t>(options.runs);
    std::atomic<std::size_t> done = 0;
    progress.begin_stage("Playing", 0.9);
    for (std::size_t first = 0; first < runs; first += batch_size) {
        std::vector<std::function<void()>> folds(std::min(batch_size, runs - first));
        const auto play_one = [&](std::size_t index) {
            folds[index] = play(first + index);
            progress.report(++done, runs);
        };
        run_in_parallel(folds.size(), play_one, options.threads);
        for (const auto& fold : folds) fold();
    }
    progress.begin_stage("Summing up");
}

Playtest playtest(const Level& level, const std::filesystem::path& file, const PlaytestOptions& options,
                  Progress& progress) {
    const auto began = std::chrono::steady_clock::now();
    progress.begin_stage("Loading the level", 0.05);
    const Trial trial{level, file, options, progress};
    Playtest test = options.mode == "artillery" ? playtest_artillery(trial) : playtest_mech(trial);
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;
    test.options = options;

    double played = 0;
    Json::Array results;
    for (const PlaytestRun& run : test.runs) {
        played += run.seconds;
        const char* outcome = run.outcome == Outcome::playing ? "timed_out" : outcome_name(run.outcome);
        results.emplace_back(Json::Object{{"seed", run.seed}, {"outcome", outcome}, {"seconds", run.seconds}});
    }
    const double speed = std::round(played / took.count());
    test.figures.emplace_back("Speed", fmt::format("{:.0f} times real time", speed));
    Json json = Json::Object{{"mode", options.mode},
                             {"runs", test.runs.size()},
                             {"won", count(test, Outcome::won)},
                             {"lost", count(test, Outcome::lost)},
                             {"drawn", count(test, Outcome::draw)},
                             {"timed_out", count(test, Outcome::playing)},
                             {"seconds_played", std::round(played)}};
    json.merge(test.json);
    json["results"] = std::move(results);
    test.json = std::move(json);
    return test;
}

std::string minutes_and_seconds(double seconds) {
    const long whole = std::lround(seconds);
    return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

std::string percent(double part, double whole) {
    return fmt::format("{:.0f}%", whole > 0 ? 100 * part / whole : 0);
}

std::string spawn_label(const Level& level, std::size_t index) {
    const Spawn& spawn = level.spawns[index];
    if (!spawn.info.name.empty()) return spawn.info.name;
    return spawn.kind + " " + (spawn.info.id.empty() ? std::to_string(index + 1) : spawn.info.id);
}

}  // namespace scorchcore
