#pragma once

#include <future>
#include <memory>

#include "editor/playtest/playtest.hpp"
#include "editor/ui/level/panels/heat_overlay.hpp"
#include "editor/ui/level/panels/level_survey.hpp"

namespace scorchcore {

/// How far the runs came with each objective, and when.
void draw_timeline(const Playtest& test);

/// Runs playtests, lists their results, and chooses the heat map that lies over the view.
class PlaytestPanel {
public:
    /// Plays a run of the level as it was tested.
    using Watch = std::function<void(const Level&, const PlaytestOptions&, std::uint64_t seed)>;

    /// `show` brings the panel to the front.
    PlaytestPanel(LevelEditor& editor, Watch watch, std::function<void()> show)
        : editor_(editor), watch_(std::move(watch)), show_(std::move(show)) {}

    void add_commands(Commands& commands);
    void draw();
    /// The findings, and the track of the run under the mouse, over the picture.
    void draw_marks();
    void add_to(DrawList& list, const Camera& camera) const;
    bool shows_result() const { return layer_.has_value(); }
    /// Rises when what add_to() adds has changed.
    std::uint64_t revision() const { return revision_; }

    bool poll();
    /// For the status line; empty while none is running.
    std::string status() const;
    const LevelSurvey& survey() const { return survey_; }

private:
    struct Result {
        Level level;
        std::uint64_t state;  ///< Of the document's history.
        Playtest test;
    };

    /// A playtest on other threads. Destroying it stops it.
    struct Running {
        Progress progress;
        std::future<Result> result;
        ~Running() { progress.cancel(); }
    };

    void run();
    bool take_result();
    void draw_progress();
    void save_report();
    void choose(LevelSurvey::Overlay overlay, std::optional<std::size_t> layer);
    const HeatLayer* shown_layer() const;
    void rebuild_overlay();
    void draw_options();
    void draw_overlay_choice();
    void draw_result();

    LevelEditor& editor_;
    Watch watch_;
    std::function<void()> show_;
    PlaytestOptions options_;
    std::unique_ptr<Running> running_;
    std::optional<Result> result_;
    LevelSurvey survey_;
    std::optional<std::size_t> layer_;
    std::optional<std::size_t> hovered_run_;
    std::optional<HeatOverlay> overlay_;
    std::uint64_t revision_ = 0;
};

}  // namespace scorchcore
