#include "editor/ui/level/panels/conflict_panel.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "editor/merge/stopped_merge.hpp"
#include "editor/ui/level/overlays.hpp"
#include "editor/ui/widgets/icons.hpp"
#include "editor/ui/widgets/widgets.hpp"
#include "game/engine/landmarks.hpp"

namespace scorchcore {
namespace {

constexpr ImU32 our_color = theme::cool;
constexpr ImU32 their_color = theme::warning;

std::string conflict_title(const Conflict& conflict) {
    const auto& object = conflict.our_object ? conflict.our_object : conflict.their_object;
    if (!object) return conflict.place();
    return display_name(*object) + (conflict.field.empty() ? "" : ": " + conflict.field);
}

/// A whole object or outline is better seen in the view than read.
std::string short_value(const Conflict& conflict, const Json& value) {
    if (value.is_null()) return "removed";
    if (conflict.field.empty()) return "changed";
    const auto* list = conflict.our_object && conflict.their_object ? value.get_if<Json::Array>() : nullptr;
    if (list && (conflict.field == "footprint" || conflict.field == "path")) {
        const Extent extent = extent_of(*(&value == &conflict.ours ? conflict.our_object : conflict.their_object));
        const glm::dvec2 middle = (extent.min + extent.max) / 2.0;
        return fmt::format("{} points at {:.0f}, {:.0f}", list->size(), middle.x, middle.y);
    }
    return conflict_value_text(value) + (conflict.field.starts_with("terrain at") ? " m" : "");
}

}  // namespace

void ConflictPanel::set(std::shared_ptr<const Merge> merge, std::vector<Choice> choices) {
    editor_.document.history().apply([this, merge = std::move(merge), choices = std::move(choices)]() mutable {
        std::swap(merge_, merge);
        std::swap(choices_, choices);
    });
}

void ConflictPanel::merge(MergeSides sides) {
    const MergedLevel merged = merge_levels(sides);
    editor_.document.edit("merge", [&] {
        editor_.document.assign(merged.level);
        set(std::make_shared<const Merge>(Merge{std::move(sides), merged.conflicts}),
            std::vector<Choice>(merged.conflicts.size()));
    });
    for (const std::string& notice : merged.notices) editor_.shell.dialogs.notify(notice, true);
}

void ConflictPanel::take_over(MergeSides sides, std::vector<Conflict> conflicts) {
    choices_.assign(conflicts.size(), Choice::undecided);
    merge_ = std::make_shared<const Merge>(Merge{std::move(sides), std::move(conflicts)});
}

void ConflictPanel::finish() {
    if (!merge_) return;
    for (const Level* side : {&merge_->sides.ours, &merge_->sides.theirs})
        retire_heightmap_of(*side, editor_.file.path());
    merge_.reset();
    choices_.clear();
}

void ConflictPanel::drop() {
    if (merge_) set(nullptr, {});
}

std::size_t ConflictPanel::undecided() const {
    return std::ranges::count(choices_, Choice::undecided);
}

void ConflictPanel::choose(const std::vector<Choice>& choices) {
    const auto level_with = [&](const std::vector<Choice>& chosen) {
        return merge_levels(merge_->sides, [&](std::size_t index) { return chosen[index] == Choice::theirs; }).level;
    };
    // What the choice changes is itself merged in, so that edits since the merge stay.
    const MergedLevel result = merge_levels({level_with(choices_), editor_.document.level(), level_with(choices)},
                                            [](std::size_t) { return true; });
    editor_.document.edit("settle a conflict", [&] {
        editor_.document.assign(result.level);
        set(merge_, choices);
    });
}

void ConflictPanel::draw_row(std::size_t index) {
    const Conflict& conflict = merge_->conflicts[index];
    const bool open = choices_[index] == Choice::undecided;
    const float width = std::min(px(190), ImGui::GetContentRegionAvail().x * 0.27f);
    ImGui::BeginGroup();
    ImGui::AlignTextToFramePadding();
    const ImVec2 start = ImGui::GetCursorScreenPos();
    const float title_width = ImGui::GetContentRegionAvail().x - 2 * width - px(12);
    if (ImGui::InvisibleButton("show", {std::max(title_width, 1.0f), ImGui::GetFrameHeight()}) && conflict.area) {
        const glm::vec3 middle = editor_.on_ground((conflict.area->min + conflict.area->max) / 2.0);
        const Box box = conflict.our_object ? editor_.bounds_of(*conflict.our_object)
                                            : Box{{conflict.area->min, middle.z}, {conflict.area->max, middle.z}};
        editor_.view.frame({box.min - 15.0f, box.max + 15.0f}, 0.6f);
    }
    tooltip(fmt::format("{}\nOurs: {}\nTheirs: {}", conflict.place(), conflict_value_text(conflict.ours),
                        conflict_value_text(conflict.theirs)));
    const float top = ImGui::GetStyle().FramePadding.y;
    draw_fitted(to_glm(start) + glm::vec2(0, top), title_width, open ? theme::text : theme::text_dim,
                fmt::format("{}  {}.  {}", open ? icon::warning : icon::check, index + 1, conflict_title(conflict)));
    for (const Choice side : {Choice::ours, Choice::theirs}) {
        const bool ours = side == Choice::ours;
        ImGui::SameLine(0, px(6));
        const glm::vec2 corner = to_glm(ImGui::GetCursorScreenPos());
        const char* id = ours ? "##ours" : "##theirs";
        if (choices_[index] == side ? accent_button(id, width) : ImGui::Button(id, {width, 0})) {
            std::vector<Choice> choices = choices_;
            choices[index] = side;
            editor_.shell.dialogs.defer([this, choices] { choose(choices); });
        }
        mark_item(fmt::format("{} {}", ours ? "Ours" : "Theirs", index + 1));
        draw_fitted(corner + glm::vec2(px(8), top), width - px(14),
                    choices_[index] == side ? theme::text
                    : ours                  ? our_color
                                            : their_color,
                    (ours ? "Ours: " : "Theirs: ") + short_value(conflict, ours ? conflict.ours : conflict.theirs));
    }
    ImGui::EndGroup();
    if (ImGui::IsItemHovered()) hovered_ = index;
}

void ConflictPanel::draw() {
    ImGui::AlignTextToFramePadding();
    if (undecided() == 0) {
        text("All are settled. Save the level to finish the merge.", theme::good);
    } else {
        text("Keep a side of each, or for all the rest:", theme::text_dim);
        for (const Choice side : {Choice::ours, Choice::theirs}) {
            ImGui::SameLine();
            if (!ImGui::Button(side == Choice::ours ? "Keep ours" : "Take theirs")) continue;
            std::vector<Choice> choices = choices_;
            std::ranges::replace(choices, Choice::undecided, side);
            editor_.shell.dialogs.defer([this, choices] { choose(choices); });
        }
    }
    ImGui::BeginChild("conflicts");
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(choices_.size()));
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            ImGui::PushID(row);
            draw_row(row);
            ImGui::PopID();
        }
    }
    ImGui::EndChild();
}

void ConflictPanel::draw_marks() {
    constexpr std::size_t most_marked = 100;
    const auto hovered = std::exchange(hovered_, std::nullopt);
    std::size_t marked = 0;
    for (std::size_t index = 0; index < choices_.size(); ++index) {
        const Conflict& conflict = merge_->conflicts[index];
        if (!conflict.area || (index != hovered && (choices_[index] != Choice::undecided || ++marked > most_marked)))
            continue;
        const float thickness = index == hovered ? 3 : 2;
        glm::vec3 anchor = editor_.on_ground((conflict.area->min + conflict.area->max) / 2.0);
        for (const auto& [object, color] :
             {std::pair(&conflict.their_object, their_color), {&conflict.our_object, our_color}}) {
            if (!*object) continue;
            // Theirs is the wider line, so that both show where they lie on each other.
            draw_outline(editor_, **object, color, color == their_color ? thickness + 2 : thickness);
            anchor.z = std::max(anchor.z, editor_.bounds_of(**object).max.z);
        }
        if (conflict.list.empty())
            draw_on_ground(editor_, box_ring(conflict.area->min, conflict.area->max), true, their_color, thickness);
        // Values for them all would cover each other, and the objects.
        const auto screen = editor_.view.project(anchor);
        if (screen && index != hovered)
            editor_.view.label(*screen - glm::vec2(px(24), px(30)), std::to_string(index + 1), their_color);
        if (screen && index == hovered) {
            editor_.view.label(*screen - glm::vec2(0, px(64)), "Ours: " + short_value(conflict, conflict.ours),
                               our_color);
            editor_.view.label(*screen - glm::vec2(0, px(40)), "Theirs: " + short_value(conflict, conflict.theirs),
                               their_color);
        }
    }
}

}  // namespace scorchcore
