#include "editor/ui/level/panels/mission_panel.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <imgui_stdlib.h>

#include "editor/document/level/mission/mission_edits.hpp"
#include "editor/ui/level/mission_marks.hpp"
#include "editor/ui/level/panels/sentence.hpp"
#include "editor/ui/widgets/icons.hpp"
#include "editor/ui/widgets/widgets.hpp"
#include "formats/error.hpp"
#include "formats/limits.hpp"
#include "game/engine/landmarks.hpp"

namespace scorchcore {
namespace {

/// What the selection suggests to wait for.
Condition condition_for(const LevelDocument& document) {
    if (document.selection().empty()) return {.number = 10};
    const LevelObject& object = document.object(document.selection().front());
    const std::string& id = info_of(object).id;
    if (std::holds_alternative<Zone>(object)) return {ConditionKind::enter, id};
    if (const auto* spawn = std::get_if<Spawn>(&object))
        return {ConditionKind::dead, spawn->squad.empty() ? id : spawn->squad};
    return std::holds_alternative<Building>(object) || std::holds_alternative<Prop>(object)
               ? Condition{ConditionKind::destroyed, id}
               : Condition{.number = 10};
}

bool panel_button(const char* label, std::string_view tip) {
    const bool is_pressed = ImGui::Button(label);
    mark_item(label);
    tooltip(tip);
    ImGui::SameLine(0, px(4));
    return is_pressed;
}

/// A problem's message without the row's own name, and with objects called what the sentences call them.
std::string told_under_a_row(const LevelEditor& editor, const std::string& message) {
    std::string told = message.substr(message.find("\": ") + 3);
    for (std::size_t open = told.find('"'); open != told.npos;) {
        const std::size_t close = told.find('"', open + 1);
        if (close == told.npos) break;
        const std::string title = title_of_name(editor, told.substr(open + 1, close - open - 1));
        told.replace(open + 1, close - open - 1, title);
        open = told.find('"', open + title.size() + 2);
    }
    return told;
}

}  // namespace

void MissionPanel::add_commands(Commands& commands) {
    commands.add("Mission", "Show the mission", "F6", show_);
    commands.add("Mission", "Add an objective", "", [this] { add_objective(); });
    commands.add("Mission", "Add a trigger", "", [this] { add_trigger(); });
    commands.separate();
    for (std::size_t index = 0; index < mission_templates.size(); ++index) {
        commands.add(
            "Mission", fmt::format("{}, from the selection", mission_templates.at(index).name), "",
            [=, this] { use_template(static_cast<MissionTemplate>(index)); }, !editor_.document.selection().empty());
    }
    const std::vector<Objective>& objectives = editor_.document.settings().mission.objectives;
    constexpr std::size_t most_listed = 30;
    for (std::size_t index = 0; index < std::min(objectives.size(), most_listed); ++index) {
        const std::string id = id_of(objectives[index], index);
        const bool is_chosen = chosen_ == Row{Referent::objective, index};
        commands.add("Play/Play from an objective", "Play from " + id, is_chosen ? "Ctrl+Shift+F5" : "",
                     [=, this] { play_from_(id); });
    }
}

void MissionPanel::add_objective() {
    LevelDocument& document = editor_.document;
    show_();
    std::set<std::string> taken = names_in(document.settings().mission, Referent::objective);
    if (document.settings().mission.objectives.size() >= limits::objectives) return;
    chosen_ = to_reveal_ = Row{Referent::objective, document.settings().mission.objectives.size()};
    document.edit("add objective", [&] {
        change_mission(document, [&](Mission& mission) {
            mission.objectives.push_back({.id = claim_id(taken, "objective"), .done = condition_for(document)});
        });
    });
}

void MissionPanel::add_trigger() {
    LevelDocument& document = editor_.document;
    show_();
    std::set<std::string> taken = names_in(document.settings().mission, Referent::trigger);
    if (document.settings().mission.triggers.size() >= limits::triggers) return;
    chosen_ = to_reveal_ = Row{Referent::trigger, document.settings().mission.triggers.size()};
    document.edit("add trigger", [&] {
        change_mission(document, [&](Mission& mission) {
            mission.triggers.push_back({.id = claim_id(taken, "trigger"), .when = condition_for(document)});
        });
    });
}

void MissionPanel::use_template(MissionTemplate which) {
    LevelDocument& document = editor_.document;
    try {
        document.edit("use a template", [&] { apply_template(document, editor_.checker->kinds(), which); });
    } catch (const Error& error) {
        return editor_.shell.dialogs.notify(error.cause(), true);
    }
    show_();
    const Mission& mission = document.settings().mission;
    chosen_ = to_reveal_ = mission.triggers.empty() ? Row{Referent::objective, mission.objectives.size() - 1}
                                                    : Row{Referent::trigger, mission.triggers.size() - 1};
}

void MissionPanel::draw_buttons() {
    Dialogs& dialogs = editor_.shell.dialogs;
    if (panel_button("+ Objective", "Something for the player to do, about the selection if there is one"))
        dialogs.defer([this] { add_objective(); });
    if (panel_button("+ Trigger", "Something that happens, when the selection is entered or destroyed"))
        dialogs.defer([this] { add_trigger(); });
    ImGui::SameLine(0, px(16));
    text("From the selection:", theme::text_dim);
    ImGui::SameLine(0, px(6));
    ImGui::BeginDisabled(editor_.document.selection().empty());
    for (std::size_t index = 0; index < mission_templates.size(); ++index) {
        if (panel_button(mission_templates.at(index).name, mission_templates.at(index).help))
            dialogs.defer([=, this] { use_template(static_cast<MissionTemplate>(index)); });
    }
    ImGui::EndDisabled();
    ImGui::NewLine();
}

void MissionPanel::draw_briefing() {
    std::string briefing = editor_.document.settings().mission.briefing;
    const auto lines = static_cast<float>(std::min<std::ptrdiff_t>(std::ranges::count(briefing, '\n') + 1, 4));
    field_label("Briefing");
    const bool changed = ImGui::InputTextMultiline(
        "##briefing", &briefing, {-FLT_MIN, ImGui::GetFrameHeight() + ImGui::GetTextLineHeight() * (lines - 1)});
    mark_item("Briefing");
    if (changed && briefing.size() <= limits::mission_text)
        editor_.edit_from_field("change the briefing", [&] {
            change_mission(editor_.document, [&](Mission& mission) { mission.briefing = briefing; });
        });
}

void MissionPanel::draw_weapons() {
    field_label("Starts with");
    std::vector<std::string> kept;
    bool changed = false;
    for (auto [name, is_held] : editor_.checker->kinds().secondaries) {
        ImGui::PushID(name.c_str());
        changed = ImGui::Checkbox("##held", &is_held) || changed;
        mark_item("Starts with " + name);
        ImGui::PopID();
        ImGui::SameLine(0, px(4));
        text(name);
        ImGui::SameLine(0, px(12));
        if (is_held) kept.push_back(name);
    }
    ImGui::NewLine();
    if (!changed) return;
    LevelSettings settings = editor_.document.settings();
    settings.rules["mech"]["player"]["secondaries"] = kept;
    editor_.edit_from_field("change the weapons", [&] { editor_.document.set_settings(settings); });
}

template <typename Part>
void MissionPanel::draw_row(std::vector<Part> Mission::*list, Row row) {
    constexpr std::array entries{"Move up", "Move down", "Duplicate", "Remove"};
    LevelDocument& document = editor_.document;
    const Part before = (document.settings().mission.*list)[row.index];
    const std::string id = id_of(before, row.index);
    Part part = before;
    Sentence sentence(editor_, id);
    const auto problem =
        problems_.find(fmt::format("{}[{}]", row.kind == Referent::trigger ? "triggers" : "objectives", row.index));
    const bool is_error = problem != problems_.end() && problem->second->severity == Severity::error;
    const auto entry = sentence.menu(icon::bars,
                                     problem == problems_.end() ? theme::text_dim
                                     : is_error                 ? theme::danger
                                                                : theme::warning,
                                     entries);
    ImGui::Indent(px(26));
    if (row.kind == Referent::objective && sentence.button(icon::play, theme::accent, "Play from this objective"))
        editor_.shell.dialogs.defer([=, this] { play_from_(id); });
    const std::optional<std::string> new_id = sentence.id(id, row.kind);
    if constexpr (std::is_same_v<Part, Trigger>) {
        edit_trigger(sentence, editor_, part);
    } else {
        edit_objective(sentence, part);
    }
    if (problem != problems_.end())
        note(told_under_a_row(editor_, problem->second->message), is_error ? theme::danger : theme::warning);
    ImGui::Unindent(px(26));

    if (part != before)
        editor_.edit_from_field("change the mission", [&] {
            change_mission(document, [&](Mission& mission) { (mission.*list)[row.index] = part; });
        });
    if (!new_id && !entry) return;
    editor_.shell.dialogs.defer([=, &document] {
        document.history().commit();
        document.edit(new_id ? "rename" : "change the mission", [&] {
            change_mission(document, [&](Mission& mission) {
                std::vector<Part>& parts = mission.*list;
                const auto own = parts.begin() + static_cast<std::ptrdiff_t>(row.index);
                std::set<std::string> taken = names_in(mission, row.kind);
                own->id = id;
                if (entry == 0 && own != parts.begin()) std::iter_swap(own, own - 1);
                if (entry == 1 && own + 1 != parts.end()) std::iter_swap(own, own + 1);
                if (entry == 2) parts.insert(own + 1, before)->id = claim_id(taken, id);
                if (entry == 3) parts.erase(own);
            });
            Renaming renaming;
            if (new_id) renaming.of(row.kind)[id] = *new_id;
            if (new_id) rename(document, renaming);
        });
    });
}

template <typename Part>
void MissionPanel::draw_rows(std::vector<Part> Mission::*list, Referent kind) {
    ImGui::PushID(static_cast<int>(kind));
    for (std::size_t index = 0; index < (editor_.document.settings().mission.*list).size(); ++index) {
        const Row row{kind, index};
        float& height = heights_.try_emplace(row, ImGui::GetFrameHeight()).first->second;
        const glm::vec2 corner = to_glm(ImGui::GetCursorScreenPos());
        const glm::vec2 far = corner + glm::vec2(ImGui::GetContentRegionAvail().x, height);
        if (!ImGui::IsRectVisible(to_imgui(corner), to_imgui(far)) && chosen_ != row) {
            ImGui::Dummy({1, height});
            continue;
        }
        if (ImGui::IsWindowHovered() && ImGui::IsMouseHoveringRect(to_imgui(corner), to_imgui(far))) hovered_ = row;
        if (hovered_ == row && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) chosen_ = row;
        if (chosen_ == row || hovered_ == row)
            ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(corner - px(2)), to_imgui(far + px(2)),
                                                      theme::with_alpha(theme::accent, chosen_ == row ? 0.13f : 0.06f),
                                                      px(4));
        ImGui::PushID(static_cast<int>(index));
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ImGui::GetStyle().ItemSpacing.x, px(3)});
        ImGui::BeginGroup();
        draw_row(list, row);
        ImGui::PopStyleVar();
        ImGui::EndGroup();
        ImGui::PopID();
        const bool has_grown = std::exchange(height, ImGui::GetItemRectSize().y) != ImGui::GetItemRectSize().y;
        if (has_grown && chosen_ == row &&
            ImGui::GetItemRectMax().y > ImGui::GetWindowPos().y + ImGui::GetWindowHeight())
            to_reveal_ = row;
        if (to_reveal_ != row) continue;
        // The window can scroll to it only once its size is known, a frame later.
        ImGui::SetScrollHereY(0.8f);
        editor_.shell.keep_awake = true;
        if (!has_grown) to_reveal_.reset();
    }
    ImGui::PopID();
}

void MissionPanel::draw() {
    is_shown_ = true;
    hovered_.reset();
    for (const Problem* problem : editor_.checker->problems()) {
        if (!problem->place.empty()) problems_.emplace(problem->place, problem);
    }
    draw_buttons();
    if (ImGui::BeginChild("mission")) {
        const Mission& mission = editor_.document.settings().mission;
        draw_briefing();
        draw_weapons();
        if (mission.objectives.empty() && mission.triggers.empty()) {
            note(
                "With no objectives, the level is won by destroying every enemy. Draw a zone (Z) or select a building "
                "or some spawns, and press one of the templates above. Each adds the next stage of the mission.");
        }
        if (!mission.objectives.empty()) section("Objectives");
        draw_rows(&Mission::objectives, Referent::objective);
        if (!mission.triggers.empty()) section("Triggers");
        draw_rows(&Mission::triggers, Referent::trigger);
    }
    ImGui::EndChild();
    problems_.clear();
}

void MissionPanel::draw_marks() {
    constexpr std::size_t most_drawn = 60;
    if (!std::exchange(is_shown_, false)) return;
    const Mission& mission = editor_.document.settings().mission;
    for (std::size_t index = 0; index < std::min(mission.triggers.size(), most_drawn); ++index)
        draw_trigger_lines(editor_, index, false);
    const std::optional<Row> row = hovered_ ? hovered_ : chosen_;
    if (row && row->kind == Referent::trigger && row->index < mission.triggers.size())
        draw_trigger_lines(editor_, row->index, true);
    if (row && row->kind == Referent::objective && row->index < mission.objectives.size())
        draw_objective_lines(editor_, mission.objectives[row->index]);
}

}  // namespace scorchcore
