#pragma once

// What the two modes' playtests share.

#include "editor/playtest/playtest.hpp"

namespace scorchcore {

struct Trial {
    const Level& level;
    const std::filesystem::path& file;
    const PlaytestOptions& options;
    Progress& progress;

    int most_ticks() const;
    /// An empty map of the level, for events.
    HeatMap blank_map() const;
    /// Calls `play` with each run's number on several threads, and then, on this one and in order, what it returned.
    void play_all(const std::function<std::function<void()>(std::size_t)>& play) const;
};

/// Each fills all of the result but its options and what `playtest` counts from the runs.
Playtest playtest_mech(const Trial& trial);
Playtest playtest_artillery(const Trial& trial);

std::string percent(double part, double whole);

}  // namespace scorchcore
