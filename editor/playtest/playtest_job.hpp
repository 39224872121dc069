#pragma once

// What the two modes' playtests share.

#include <optional>

#include "editor/playtest/playtest.hpp"
#include "platform/parallel.hpp"

namespace scorchcore {

/// One playtest while it runs.
struct PlaytestJob {
    const Level& level;
    const std::filesystem::path& file;
    const PlaytestOptions& options;
    Progress& progress;

    int most_ticks() const;
    /// An empty map of the level, for events.
    HeatMap blank_map() const;
    /// Calls `play(seed)` for each run on several threads, and hands the results to `tally.add()` on this one, in the
    /// order of the seeds. It works in batches, so that memory does not grow with the number of runs. If it is
    /// cancelled, the runs that are finished count.
    template <typename Play, typename Tally>
    void play_all(Play play, Tally& tally) const {
        constexpr std::size_t batch_size = 256;
        const auto runs = static_cast<std::size_t>(options.runs);
        std::atomic<std::size_t> done = 0;
        progress.begin_stage("Playing", 0.9);
        for (std::size_t first = 0; first < runs && !progress.is_cancelled(); first += batch_size) {
            std::vector<std::optional<decltype(play(options.first_seed))>> results(std::min(batch_size, runs - first));
            const auto play_one = [&](std::size_t index) {
                try {
                    if (progress.is_cancelled()) return;
                    results[index] = play(options.first_seed + first + index);
                    progress.report(++done, runs);
                } catch (const Cancelled&) {
                    return;
                }
            };
            run_in_parallel(results.size(), play_one, options.threads);
            for (auto& result : results) {
                if (result) tally.add(std::move(*result));
            }
        }
        if (done > 0) progress.resume();

        progress.begin_stage("Summing up");
    }
};

/// Each fills all of the result but its options and what `playtest` counts from the runs.
Playtest playtest_mech(const PlaytestJob& job);
Playtest playtest_artillery(const PlaytestJob& job);
/// The set-up of the match that is played from a seed.
Json artillery_replay_setup(const Level& level, std::uint64_t seed);

std::string percent(double part, double whole);

}  // namespace scorchcore
