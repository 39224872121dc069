#pragma once

#include <optional>
#include <vector>

#include "editor/playtest/playtest_job.hpp"
#include "game/destruction/destruction.hpp"

namespace scorchcore {

/// What one run has left of a level.
struct Ruins {
    std::vector<std::pair<Prism, float>> sections;  ///< The walls of each that has lost storeys, and the share lost.
    std::vector<Box> spans;                         ///< The pieces of bridges that have fallen.
    float town_standing = 1;
};

Ruins ruins_of(const std::optional<Destruction>& destruction);

/// What fell, in all the runs together.
class FallTally {
public:
    explicit FallTally(const PlaytestJob& job);

    void add(const Ruins& ruins);
    /// Adds a layer, a figure and `town_standing` in the JSON, if things break in the level.
    void report(Playtest& test);

private:
    bool is_on_;
    HeatLayer fell_{"Fell", "Which buildings and bridges came down", {1, 0.85f, 0.3f}, {1, 0.25f, 0}};
    std::vector<float> standing_;
};

}  // namespace scorchcore
