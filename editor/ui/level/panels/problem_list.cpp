#include "editor/document/level/edits/object_edits.hpp"
#include "editor/ui/level/panels/panels.hpp"
#include "editor/ui/widgets/icons.hpp"
#include "editor/ui/widgets/widgets.hpp"
#include "game/engine/landmarks.hpp"

namespace scorchcore {

void draw_problems(LevelEditor& editor, const std::vector<const Problem*>& problems) {
    if (problems.empty()) return text(std::string(icon::check) + "  No problems. Press F5 to play.", theme::good);
    LevelDocument& document = editor.document;
    ImGui::BeginChild("problems");
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(problems.size()));
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            const Problem& problem = *problems[row];
            const bool is_error = problem.severity == Severity::error;
            const bool has_object = problem.key && document.objects()[*problem.key];
            const std::string message =
                has_object ? display_name(document.object(*problem.key)) + ": " + problem.message : problem.message;
            ImGui::PushID(row);
            if (list_row(is_error ? icon::error : icon::warning, message,
                         has_object && document.is_selected(*problem.key), is_error ? theme::danger : theme::warning,
                         px(150)) &&
                has_object) {
                document.select({*problem.key});
                editor.frame_selection();
            }
            tooltip(message);
            if (!problem.missing_model.empty()) {
                ImGui::SameLine();
                if (ImGui::SmallButton("Relink…"))
                    editor.shell.dialogs.defer(
                        [&editor, lost = problem.missing_model] { open_relink_dialog(editor, lost); });
                mark_item("Relink…");
            }
            if (problem.fix) {
                ImGui::SameLine();
                if (ImGui::SmallButton(problem.fix_label.c_str())) {
                    editor.shell.dialogs.defer(
                        [&document, fix = problem.fix] { document.edit("quick fix", [&] { fix(document); }); });
                }
                mark_item(problem.fix_label);
            }
            ImGui::PopID();
        }
    }
    ImGui::EndChild();
}

}  // namespace scorchcore
