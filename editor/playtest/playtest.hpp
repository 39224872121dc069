#pragma once

// Bots play a level many times without drawing. Both modes give the same kind of result, so the panel, the report
// and the command line are each written once.

#include "editor/playtest/heat_map.hpp"
#include "editor/progress/progress.hpp"
#include "game/world/outcome.hpp"

namespace scorchcore {

struct PlaytestOptions {
    std::string mode = "mech";
    int runs = 20;
    std::uint64_t first_seed = 1;  ///< Each run takes the next.
    std::string difficulty = "normal";
    std::optional<double> minutes;  ///< Of play, after which a run has timed out: 15, or 120 in artillery.
    unsigned threads = 0;           ///< 0 for one a core.
};
inline constexpr int most_playtest_runs = 10'000;

struct PlaytestRun {
    std::uint64_t seed = 0;
    Outcome outcome = Outcome::playing;  ///< `playing` if it timed out.
    float seconds = 0;
    std::string result;              ///< In a few words.
    std::vector<std::string> flags;  ///< What `scorchcore` needs to play it again, besides the level and the seed.
    std::vector<glm::vec2> track;    ///< Where the action went, in order. Only the first runs keep theirs.
};
inline constexpr std::size_t most_tracks = 200;

/// Something about a place that its designer should know.
struct Remark {
    glm::vec3 position{0};  ///< Absolute.
    std::string tag;        ///< A word or two, to stand on the map.
    std::string text;
    bool is_fault = true;
    std::vector<glm::vec3> links;  ///< Other places that it concerns.
};

struct Playtest {
    PlaytestOptions options;
    std::vector<PlaytestRun> runs;
    std::vector<std::pair<std::string, std::string>> figures;  ///< Name and value, for people.
    std::vector<Remark> remarks;
    std::vector<HeatLayer> layers;

    Json json;  ///< What `playtest --json` prints.
};

/// `file` is where the level's own assets are looked up. The result depends on the seeds alone, not on the threads.
/// Throws Error for a level that cannot be played, and Cancelled.
Playtest playtest(const Level& level, const std::filesystem::path& file, const PlaytestOptions& options,
                  Progress& progress);

/// As 3:07.
std::string minutes_and_seconds(double seconds);
/// An object's name, else its kind and id, else its kind and number.
std::string spawn_label(const Level& level, std::size_t index);

}  // namespace scorchcore
