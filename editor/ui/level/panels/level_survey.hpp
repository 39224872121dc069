#pragma once

#include <future>

#include "editor/playtest/survey/survey.hpp"
#include "editor/ui/level/level_editor.hpp"

namespace scorchcore {

/// Keeps the tactical warnings and one of the overlays that need no run up to date. They depend on the whole level,
/// so they are worked out on another thread, once the edits have paused.
class LevelSurvey {
public:
    enum class Overlay : std::uint8_t { none, walkable_ground, turret_sight };

    /// Call twice a second. True if there is a new result.
    bool poll(LevelEditor& editor);
    void choose(Overlay overlay) { overlay_ = overlay; }
    Overlay chosen() const { return overlay_; }

    /// Appends the warnings about spawns that have not been touched since they were found.
    void add_problems(const LevelDocument& document, std::vector<const Problem*>& problems) const;
    /// Null until the chosen overlay is ready.
    const HeatLayer* layer() const { return result_.overlay == overlay_ && result_.layer ? &*result_.layer : nullptr; }

private:
    struct Result {
        Overlay overlay = Overlay::none;
        std::optional<HeatLayer> layer;
        std::vector<std::pair<SharedObject, Problem>> problems;
    };
    using Subject = std::tuple<std::uint64_t, std::uint64_t, Overlay>;

    void start(LevelEditor& editor);

    Overlay overlay_ = Overlay::none;
    std::optional<Subject> seen_;
    std::optional<Subject> surveyed_;
    Result result_;
    std::future<Result> running_;
};

}  // namespace scorchcore
