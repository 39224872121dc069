#include <algorithm>
#include <chrono>

#include <fmt/core.h>

#include "editor/playtest/playtest_job.hpp"
#include "formats/error.hpp"
#include "game/sim/ticks.hpp"

namespace scorchcore {
namespace {

std::size_t count(const Playtest& test, Outcome outcome) {
    return std::ranges::count(test.runs, outcome, &PlaytestRun::outcome);
}

}  // namespace

std::span<const PlaytestMode> playtest_modes() {
    static const std::array modes{
        PlaytestMode{.name = "mech",
                     .title = "Mech",
                     .minutes = 15,
                     .has_difficulty = true,
                     .marks_spawns = true,
                     .map_key = "The green dot is the start, and the red ones are enemies.",
                     .replay_script = "bot on",
                     .run = playtest_mech},
        PlaytestMode{.name = "artillery",
                     .title = "Artillery",
                     .minutes = 120,
                     .map_key = "A dotted line joins two spawns if one cannot hit the other.",
                     .replay_setup = artillery_replay_setup,
                     .run = playtest_artillery},
    };
    return modes;
}

const PlaytestMode& playtest_mode(std::string_view name) {
    for (const PlaytestMode& mode : playtest_modes()) {
        if (mode.name == name) return mode;
    }
    throw Error(fmt::format("there is no {} mode", name));
}

int PlaytestJob::most_ticks() const {
    return to_ticks(static_cast<float>(options.minutes.value_or(playtest_mode(options.mode).minutes) * 60));
}

HeatMap PlaytestJob::blank_map() const {
    return {{level.bounds.min, level.bounds.max}, 2, 256};
}

Playtest playtest(const Level& level, const std::filesystem::path& file, const PlaytestOptions& options,
                  Progress& progress) {
    const auto began = std::chrono::steady_clock::now();
    progress.begin_stage("Loading the level", 0.05);
    const PlaytestJob job{level, file, options, progress};
    Playtest test = playtest_mode(options.mode).run(job);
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

float timeline_length(const Playtest& test) {
    float length = 10;
    for (const ObjectiveTimeline& objective : test.timeline) {
        for (const ObjectiveTimeline::Try& attempt : objective.tries) {
            const bool is_open =
                attempt.end == ObjectiveTimeline::End::stalled || attempt.end == ObjectiveTimeline::End::left;
            length = std::max(length, is_open ? std::min(attempt.to, attempt.from + 60) : attempt.to);
        }
    }
    return length;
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
