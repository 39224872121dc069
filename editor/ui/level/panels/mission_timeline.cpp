#include <fmt/ranges.h>

#include "editor/ui/level/panels/playtest_panel.hpp"
#include "editor/ui/widgets/widgets.hpp"
#include "game/engine/landmarks.hpp"

namespace scorchcore {

void draw_timeline(const Playtest& test) {
    constexpr std::array colors{theme::with_alpha(theme::good, 0.65f), theme::danger, theme::danger, theme::warning,
                                theme::control_hovered};
    if (test.timeline.empty() && test.never_fired.empty()) return;
    const float length = timeline_length(test);
    section(fmt::format("Timeline, to {}", minutes_and_seconds(length)).c_str());
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    for (const ObjectiveTimeline& objective :
         std::span(test.timeline).first(std::min(test.timeline.size(), most_timeline_rows))) {
        const glm::vec2 corner = to_glm(ImGui::GetCursorScreenPos());
        const glm::vec2 size(ImGui::GetContentRegionAvail().x, ImGui::GetTextLineHeight() + px(18));
        const std::string count =
            fmt::format("{}/{}{}", objective.count(ObjectiveTimeline::End::done), objective.reached,
                        objective.usual_length ? "  " + minutes_and_seconds(*objective.usual_length) : "");
        const float count_width = ImGui::CalcTextSize(count.c_str()).x;
        draw_fitted(corner, size.x - count_width - px(8), objective.optional ? theme::text_dim : theme::text,
                    objective.text);
        draw.AddText({corner.x + size.x - count_width, corner.y}, theme::text_dim, count.c_str());
        float top = corner.y + size.y - px(15);
        draw.AddRectFilled({corner.x, top - px(1)}, to_imgui(corner + size), theme::backdrop, px(3));
        for (const ObjectiveTimeline::Try& attempt : objective.tries) {
            const float from = corner.x + size.x * attempt.from / length;
            const float to = std::max(corner.x + size.x * std::min(attempt.to / length, 1.0f), from + px(2));
            draw.AddRectFilled({from, top}, {to, top + px(2)}, colors.at(static_cast<std::size_t>(attempt.end)));
            top += px(12) / static_cast<float>(objective.tries.size());
        }
        ImGui::Dummy(to_imgui(size));
        mark_item("timeline " + objective.id);
        tooltip(objective.text + ": " + objective.summary(test.runs.size()) +
                ". Each line is a run: red if it died or failed, yellow if it stalled, grey if it was left undone.");
    }
    constexpr std::size_t most_named = 30;
    if (!test.never_fired.empty())
        note(fmt::format(
                 "Never fired: {}",
                 fmt::join(std::span(test.never_fired).first(std::min(test.never_fired.size(), most_named)), ", ")),
             theme::warning);
}

}  // namespace scorchcore
