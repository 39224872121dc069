#include "editor/ui/level/panels/playtest_panel.hpp"

#include <thread>

#include <fmt/core.h>

#include "editor/playtest/report.hpp"
#include "editor/ui/level/overlays.hpp"
#include "editor/ui/widgets/icons.hpp"
#include "editor/ui/widgets/widgets.hpp"
#include "formats/file.hpp"
#include "game/engine/landmarks.hpp"

namespace scorchcore {
namespace {

using SurveyOverlay = LevelSurvey::Overlay;

constexpr std::size_t most_findings_shown = 40;
constexpr std::array<std::pair<const char*, SurveyOverlay>, 2> standing_overlays{
    {{"Where mechs can walk", SurveyOverlay::walkable_ground}, {"What turrets can see", SurveyOverlay::turret_sight}}};

ImU32 color_of(Outcome outcome) {
    return outcome == Outcome::won ? theme::good : outcome == Outcome::lost ? theme::danger : theme::warning;
}

}  // namespace

void PlaytestPanel::add_commands(Commands& commands) {
    commands.separate();
    for (const PlaytestMode& each : playtest_modes()) {
        const char* mode = each.name;
        commands.add("Play", fmt::format("Playtest the {} mode", mode), mode == options_.mode ? "F7" : "", [=, this] {
            options_.mode = mode;
            run();
        });
    }
    commands.add(
        "Play", "Save the playtest's report…", "", [this] { save_report(); }, result_.has_value());
    commands.separate();
    for (const auto& [name, overlay] : standing_overlays) {
        const bool on = survey_.chosen() == overlay;
        commands
            .add("Play", name, "",
                 [this, next = on ? SurveyOverlay::none : overlay] {
                     choose(next, std::nullopt);
                     show_();
                 })
            .checked = on;
    }
}

void PlaytestPanel::run() {
    show_();
    if (running_) return;
    editor_.shell.back_up();
    // One core is left for the editor.
    PlaytestOptions options = options_;
    options.threads = std::max(std::thread::hardware_concurrency(), 2U) - 1;
    running_ = std::make_unique<Running>();
    running_->result = std::async(std::launch::async,
                                  [&progress = running_->progress, level = editor_.document.level(),
                                   file = editor_.file.path(), options, state = editor_.document.history().state()] {
                                      return Result{level, state, playtest(level, file, options, progress)};
                                  });
}

/// True if a playtest was running, since its progress is then worth showing.
bool PlaytestPanel::take_result() {
    if (!running_ || running_->result.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
        return running_ != nullptr;
    try {
        result_ = std::exchange(running_, nullptr)->result.get();
        choose(SurveyOverlay::none, 0);
        editor_.shell.dialogs.notify(fmt::format("The playtest has finished {} of {} runs.", result_->test.runs.size(),
                                                 result_->test.options.runs));
    } catch (const Cancelled&) {
        editor_.shell.dialogs.notify("The playtest was stopped before a run had finished.");
    } catch (const std::exception& error) {
        editor_.shell.dialogs.defer([this, message = std::string(error.what())] {
            editor_.shell.dialogs.show_error("The playtest failed", message);
        });
    }
    return true;
}

std::string PlaytestPanel::status() const {
    return running_ ? fmt::format("Playtest {:.0f}%     ", 100 * running_->progress.share()) : "";
}

void PlaytestPanel::draw_progress() {
    ImGui::PushStyleColor(ImGuiCol_PlotHistogram, theme::with_alpha(theme::accent, 0.7f));
    ImGui::ProgressBar(static_cast<float>(running_->progress.share()), {-px(66), 0});
    ImGui::PopStyleColor();
    ImGui::SameLine();
    if (ImGui::Button("Stop", {-FLT_MIN, 0})) running_->progress.cancel();
    mark_item("Stop");
    tooltip("Keeps the runs that are finished");
}

void PlaytestPanel::save_report() {
    const bool named = !editor_.file.needs_name();
    choose_file(editor_.shell.dialogs,
                {.title = "Save the report",
                 .folder = named ? editor_.file.folder() : std::filesystem::path(),
                 .suffixes = {".html"},
                 .suggested_name = level_stem(editor_.file.path()) + "-playtest"},
                [this](const std::filesystem::path& path) {
                    write_file(path, playtest_report(result_->test, result_->level, editor_.file.path()));
                    editor_.shell.dialogs.notify("Saved " + path.filename().string());
                });
}

void PlaytestPanel::choose(SurveyOverlay overlay, std::optional<std::size_t> layer) {
    survey_.choose(overlay);
    layer_ = layer;
    rebuild_overlay();
}

const HeatLayer* PlaytestPanel::shown_layer() const {
    return layer_                                    ? &result_->test.layers[*layer_]
           : survey_.chosen() == SurveyOverlay::none ? nullptr
                                                     : survey_.layer();
}

void PlaytestPanel::rebuild_overlay() {
    if (!overlay_ && !shown_layer()) return;
    overlay_.reset();
    if (const HeatLayer* layer = shown_layer()) overlay_.emplace(*layer, editor_.document);
    ++revision_;
}

bool PlaytestPanel::poll() {
    const bool ran = take_result();
    if (!survey_.poll(editor_)) return ran;
    rebuild_overlay();
    return true;
}

void PlaytestPanel::add_to(DrawList& list, const Camera& camera) const {
    if (overlay_) overlay_->add_to(list, camera);
}

void PlaytestPanel::draw_marks() {
    const Viewport& view = editor_.view;
    if (const auto run = std::exchange(hovered_run_, std::nullopt)) {
        const std::vector<glm::vec2>& track = result_->test.runs[*run].track;
        draw_on_ground(editor_, {track.begin(), track.end()}, false, IM_COL32_WHITE, 2);
    }
    if (!layer_) return;
    const std::vector<PlaytestFinding>& findings = result_->test.findings;
    for (const PlaytestFinding& finding : std::span(findings).first(std::min(findings.size(), most_findings_shown))) {
        const ImU32 color = finding.is_fault ? theme::warning : theme::text;
        for (const glm::vec3 other : finding.links) view.line(finding.position, other, theme::with_alpha(color, 0.7f));
        view.dot(finding.position, color);
        if (const auto screen = view.project(finding.position))
            view.label(*screen - glm::vec2(0, px(18)), finding.tag, color);
    }
}

void PlaytestPanel::draw() {
    draw_options();
    draw_overlay_choice();
    if (result_) return draw_result();
    section("Results");
    note("Bots play the level many times, and show where it is hard, unfair or broken.");
}

void PlaytestPanel::draw_options() {
    const std::span<const PlaytestMode> modes = playtest_modes();
    std::vector<const char*> titles;
    for (const PlaytestMode& mode : modes) titles.push_back(mode.title);
    int chosen = static_cast<int>(&playtest_mode(options_.mode) - modes.data());
    if (segmented("mode", chosen, titles)) options_.mode = modes[chosen].name;

    double runs = options_.runs;
    if (number_field("Runs", runs, {1, most_playtest_runs, 1, "%.0f"})) options_.runs = static_cast<int>(runs);
    if (modes[chosen].has_difficulty)
        choice_field("Difficulty", options_.difficulty, [] {
            return std::vector<std::string>{"easy", "normal", "hard"};
        });
    if (running_) return draw_progress();
    if (accent_button("Playtest (F7)", -FLT_MIN))
        editor_.shell.dialogs.defer([this] {
            editor_.document.history().commit();
            run();
        });
}

void PlaytestPanel::draw_overlay_choice() {
    std::vector<std::string> names{"Nothing", standing_overlays[0].first, standing_overlays[1].first};
    const std::size_t first_layer = names.size();
    if (result_) {
        for (const HeatLayer& layer : result_->test.layers) names.push_back(layer.name);
    }
    std::string name = names[layer_ ? first_layer + *layer_ : static_cast<std::size_t>(survey_.chosen())];
    if (choice_field("Show", name, [&] { return names; })) {
        const auto index = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
        if (index < first_layer) choose(static_cast<SurveyOverlay>(index), std::nullopt);
        if (index >= first_layer) choose(SurveyOverlay::none, index - first_layer);
    }
    if (const HeatLayer* layer = shown_layer()) {
        note(layer->meaning + (layer->map.highest() > 0 || layer->name.empty() ? "." : ". There is no such place."));
    } else if (survey_.chosen() != SurveyOverlay::none) {
        note("Working it out…");
    }
}

void PlaytestPanel::draw_result() {
    const Playtest& test = result_->test;
    section("Results");
    if (result_->state != editor_.document.history().state()) note("The level has changed since.", theme::warning);
    for (const auto& [name, value] : test.figures) {
        text(name, theme::text_dim);
        ImGui::SameLine(px(112));
        text(value);
    }
    for (std::size_t index = 0; index < std::min(test.findings.size(), most_findings_shown); ++index) {
        const PlaytestFinding& finding = test.findings[index];
        ImGui::PushID(&finding);
        if (list_row(finding.is_fault ? icon::warning : icon::marker, finding.text, false,
                     finding.is_fault ? theme::warning : theme::text))
            editor_.view.frame({finding.position - 20.0f, finding.position + 20.0f}, 0.6f);
        tooltip(finding.text);
        ImGui::PopID();
    }
    draw_timeline(test);
    if (ImGui::Button("Save the report…", {-FLT_MIN, 0})) editor_.shell.dialogs.defer([this] { save_report(); });

    section("Runs: click one to watch it");
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(test.runs.size()));
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            const PlaytestRun& run = test.runs[row];
            ImGui::PushID(row);
            if (list_row(icon::play, fmt::format("{}.  {}, {}", run.seed, run.result, minutes_and_seconds(run.seconds)),
                         false, color_of(run.outcome)))
                editor_.shell.dialogs.defer(
                    [this, seed = run.seed] { watch_(result_->level, result_->test.options, seed); });
            if (ImGui::IsItemHovered()) hovered_run_ = row;
            ImGui::PopID();
        }
    }
}

}  // namespace scorchcore
