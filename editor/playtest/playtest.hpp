#pragma once

// Bots play a level many times without drawing. Both modes give the same kind of result, so the panel, the report
// and the command line are each written once.

#include <array>
#include <span>

#include "editor/playtest/survey/heat_map.hpp"
#include "game/sim/outcome.hpp"
#include "platform/progress.hpp"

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
struct PlaytestFinding {
    glm::vec3 position{0};  ///< Absolute.
    std::string tag;        ///< A word or two, to stand on the map.
    std::string text;
    bool is_fault = true;
    std::vector<glm::vec3> links;  ///< Other places that it concerns.
};

/// How the runs fared with one objective. Times are seconds.
struct ObjectiveTimeline {
    /// `left` is for one that a run went on without.
    enum class End : std::uint8_t { done, died, failed, stalled, left };
    struct Try {
        float from = 0;
        float to = 0;
        End end = End::done;
    };

    std::string id;
    std::string text;
    bool optional = false;
    std::size_t reached = 0;
    std::array<std::size_t, 5> ends{};  ///< In the order of End.
    std::vector<Try> tries;             ///< Of the first runs.
    float usual_start = 0;              ///< These are medians.
    std::optional<float> usual_length;

    std::size_t count(End end) const { return ends.at(static_cast<std::size_t>(end)); }
    /// Such as "18 of 20 reached it, 16 did it in about 0:42, 2 died".
    std::string summary(std::size_t runs) const;
};

/// A timeline leaves out the objectives after these.
inline constexpr std::size_t most_timeline_rows = 60;

struct Playtest {
    PlaytestOptions options;
    std::vector<PlaytestRun> runs;
    std::vector<std::pair<std::string, std::string>> figures;  ///< Name and value, for people.
    std::vector<PlaytestFinding> findings;
    std::vector<HeatLayer> layers;
    std::vector<ObjectiveTimeline> timeline;
    std::vector<std::string> never_fired;  ///< The ids of triggers.

    Json json;  ///< What `playtest --json` prints.
};

struct PlaytestJob;

/// How the bots play one of the game's modes.
struct PlaytestMode {
    const char* name;  ///< The game's name for the mode.
    const char* title;
    double minutes;  ///< Of play, after which a run has timed out, unless the options say otherwise.
    bool has_difficulty = false;
    bool marks_spawns = false;  ///< Whether the report's map shows the player's and the enemies' spawns.
    const char* map_key;        ///< A sentence that explains the marks on that map.
    /// The console commands and the set-up with which the game plays a run again. Without a function it needs none.
    const char* replay_script = "";
    Json (*replay_setup)(const Level& level, std::uint64_t seed) = nullptr;
    Playtest (*run)(const PlaytestJob& job);
};

std::span<const PlaytestMode> playtest_modes();
/// Throws Error.
const PlaytestMode& playtest_mode(std::string_view name);

/// `file` is where the level's own assets are looked up. The result depends on the seeds alone, not on the threads.
/// Cancelling it gives the runs that are finished, or throws Cancelled if there are none. Throws Error for a level that
/// cannot be played.
Playtest playtest(const Level& level, const std::filesystem::path& file, const PlaytestOptions& options,
                  Progress& progress);

/// The seconds that a timeline spans: as far as any objective was done or lost, and then a little for those that
/// stalled.
float timeline_length(const Playtest& test);
/// As 3:07.
std::string minutes_and_seconds(double seconds);
/// An object's name, else its kind and id, else its kind and number.
std::string spawn_label(const Level& level, std::size_t index);

}  // namespace scorchcore
