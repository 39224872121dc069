#pragma once

#include "editor/document/level/mission/mission_templates.hpp"
#include "editor/ui/level/level_editor.hpp"

namespace scorchcore {

/// The briefing, and each objective and trigger as a sentence.
class MissionPanel {
public:
    /// `play_from` takes an objective's id. `show` brings the panel to the front.
    MissionPanel(LevelEditor& editor, std::function<void(const std::string&)> play_from, std::function<void()> show)
        : editor_(editor), play_from_(std::move(play_from)), show_(std::move(show)) {}

    void add_commands(Commands& commands);
    void draw();
    /// The triggers' lines over the picture, if the panel was drawn in the last frame.
    void draw_marks();

private:
    struct Row {
        Referent kind = Referent::trigger;
        std::size_t index = 0;

        auto operator<=>(const Row&) const = default;
    };

    void add_objective();
    void add_trigger();
    void use_template(MissionTemplate which);
    void draw_buttons();
    void draw_briefing();
    void draw_weapons();
    template <typename Part>
    void draw_rows(std::vector<Part> Mission::*list, Referent kind);
    template <typename Part>
    void draw_row(std::vector<Part> Mission::*list, Row row);

    LevelEditor& editor_;
    std::function<void(const std::string&)> play_from_;
    std::function<void()> show_;
    std::map<Row, float> heights_;                    ///< As last drawn, so that rows out of sight cost nothing.
    std::map<std::string, const Problem*> problems_;  ///< By their places, while it is being drawn.
    std::optional<Row> chosen_;
    std::optional<Row> hovered_;
    std::optional<Row> to_reveal_;
    bool is_shown_ = false;
};

}  // namespace scorchcore
