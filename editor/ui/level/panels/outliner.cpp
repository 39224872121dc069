#include <algorithm>

#include <fmt/core.h>

#include "editor/document/level/edits/object_edits.hpp"
#include "editor/ui/level/panels/panels.hpp"
#include "editor/ui/widgets/icons.hpp"
#include "editor/ui/widgets/widgets.hpp"

namespace scorchcore {
namespace {

// In the order of LevelObject.

constexpr const char* kind_icons[] = {icon::building, icon::road, icon::tree, icon::marker, icon::leaf, icon::flag};
static_assert(std::size(kind_icons) == object_kinds.size());

float toggle_width() {
    return px(22);
}

/// An icon at the row's end that shows while it is on, or while the mouse is on the row.
bool toggle(const char* id, const char* glyph, bool on, bool row_hovered, const char* tip) {
    ImGui::SameLine(0, 0);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const bool pressed = ImGui::InvisibleButton(id, {toggle_width(), ImGui::GetTextLineHeight()});
    if (on || row_hovered)
        ImGui::GetWindowDrawList()->AddText({corner.x + px(5), corner.y},
                                            ImGui::IsItemHovered() ? theme::accent : theme::text_dim, glyph);
    tooltip(tip);
    return pressed;
}

/// For the row before.
bool is_row_hovered() {
    return ImGui::IsWindowHovered() && ImGui::GetMousePos().y >= ImGui::GetItemRectMin().y &&
           ImGui::GetMousePos().y < ImGui::GetItemRectMax().y;
}

void draw_toggles(LevelEditor& editor, const Selection& keys) {
    const bool hovered = is_row_hovered();

    const ObjectInfo& first = info_of(editor.document.object(keys.front()));
    const auto flip = [&](bool ObjectInfo::*flag, const char* label) {
        editor.shell.dialogs.defer([&editor, keys, flag, label, value = !(first.*flag)] {
            editor.document.edit(
                label, [&] { change_info(editor.document, keys, [&](ObjectInfo& info) { info.*flag = value; }); });
        });
    };
    if (toggle("lock", first.locked ? icon::lock : icon::unlocked, first.locked, hovered,
               "Lock: clicks in the view pass through it")) {
        flip(&ObjectInfo::locked, first.locked ? "unlock" : "lock");
    }
    if (toggle("hide", first.hidden ? icon::eye_shut : icon::eye, first.hidden, hovered,
               "Hide in the editor; it still plays")) {
        flip(&ObjectInfo::hidden, first.hidden ? "show" : "hide");
    }
}

}  // namespace

void Outliner::list_rows(const LevelDocument& document) {
    std::map<std::string, Selection> groups;
    Selection kinds[object_kinds.size()];
    const Selection found = document.keys_where([&](const LevelObject& object) {
        const ObjectInfo& info = info_of(object);
        return query_.empty() || matches(fmt::format("{} {} {} {}", display_name(object),
                                                     object_kinds[object.index()].title, info.id, info.group),
                                         query_);
    });
    for (const ObjectKey key : found) {
        const std::string& group = info_of(document.object(key)).group;
        (group.empty() ? kinds[document.object(key).index()] : groups[group]).push_back(key);
    }
    sections_.clear();
    for (auto& [name, keys] : groups) sections_.push_back({name, true, std::move(keys)});
    // The few spawns before the many buildings.
    for (const std::size_t kind : {3, 0, 1, 4, 2}) {
        if (!kinds[kind].empty()) sections_.push_back({object_kinds[kind].title, false, std::move(kinds[kind])});
    }
    rows_.clear();
    for (std::size_t section = 0; section < sections_.size(); ++section) {
        rows_.push_back({section});
        if (query_.empty() && folded_.contains(sections_[section].title)) continue;
        for (const ObjectKey key : sections_[section].keys) rows_.push_back({section, key});
    }
}

void Outliner::draw(LevelEditor& editor) {
    LevelDocument& document = editor.document;
    ImGui::SetNextItemWidth(-FLT_MIN);
    const bool searched = search_box(query_, "Search objects");
    if (searched || listed_state_ != document.history().state()) list_rows(document);
    listed_state_ = document.history().state();

    ImGui::BeginChild("rows");
    const float row_height = ImGui::GetTextLineHeightWithSpacing();
    const auto only = document.selection().size() == 1 ? std::optional(document.selection().front()) : std::nullopt;
    if (std::exchange(revealed_, only) != only && only &&
        !ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem)) {
        const auto row = std::ranges::find(rows_, only, &Row::key);
        const float top = static_cast<float>(row - rows_.begin()) * row_height;
        const bool in_sight =
            top >= ImGui::GetScrollY() && top + row_height <= ImGui::GetScrollY() + ImGui::GetWindowHeight();
        if (row != rows_.end() && !in_sight) ImGui::SetScrollY(top - ImGui::GetWindowHeight() / 2);
    }
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(rows_.size()), row_height);
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            ImGui::PushID(row);
            const Section& section = sections_[rows_[row].section];
            if (!document.objects()[rows_[row].key.value_or(section.keys.front())]) {
                ImGui::NewLine();
            } else if (rows_[row].key) {
                draw_object(editor, row);
            } else {
                draw_heading(editor, section);
            }
            ImGui::PopID();
        }
    }
    if (rows_.empty())
        note(query_.empty()
                 ? "Nothing here yet. Press B and drag on the ground to draw a building, or U for a whole district."
                 : "Nothing matches.");
    ImGui::EndChild();
}

void Outliner::draw_heading(LevelEditor& editor, const Section& section) {
    const bool folded = folded_.contains(section.title);
    const float arrow_end = ImGui::GetCursorScreenPos().x + px(22);
    const std::string title = fmt::format("{}{}  {}", section.is_group ? std::string(icon::group) + " " : "",
                                          section.title, section.keys.size());
    if (list_row(folded ? "\uf0da" : "\uf0d7", title, false, theme::accent, toggle_width() * 2)) {
        if (ImGui::GetMousePos().x >= arrow_end) {
            editor.document.select(section.keys);
        } else if (folded_.erase(section.title) == 0) {
            folded_.insert(section.title);
        }
        listed_state_.reset();
    }
    tooltip("Click to select them all; the arrow folds the list");
    draw_toggles(editor, section.keys);
}

void Outliner::draw_object(LevelEditor& editor, int row) {
    LevelDocument& document = editor.document;
    const ObjectKey key = *rows_[row].key;
    const LevelObject& object = document.object(key);

    if (list_row(kind_icons[object.index()], display_name(object), document.is_selected(key),
                 is_pickable(object) ? theme::text : theme::text_dim, toggle_width() * 2)) {
        const ImGuiIO& io = ImGui::GetIO();
        Selection keys = io.KeyCtrl || io.KeyShift ? document.selection() : Selection();
        if (!io.KeyShift) last_clicked_ = row;
        if (!io.KeyCtrl || std::erase(keys, key) == 0) {
            for (int other = std::min(row, last_clicked_);
                 other <= std::max(row, last_clicked_) && other < std::ssize(rows_); ++other) {
                if (rows_[other].key) keys.push_back(*rows_[other].key);
            }
        }
        document.select(std::move(keys));
        if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) editor.frame_selection();
    }
    const glm::dvec2 middle = (extent_of(object).min + extent_of(object).max) / 2.0;
    tooltip(fmt::format("{}\nAt {:.0f}, {:.0f}. Its id is {}", display_name(object), middle.x, middle.y,
                        info_of(object).id));
    // Where no toggle shows, its place in the list tells it from others that read the same.
    if (is_pickable(object) && !is_row_hovered()) {
        const Selection& beside = sections_[rows_[row].section].keys;
        const std::string number = std::to_string(std::ranges::lower_bound(beside, key) - beside.begin() + 1);
        const float left =
            ImGui::GetItemRectMax().x + toggle_width() * 2 - px(8) - ImGui::CalcTextSize(number.c_str()).x;
        ImGui::GetWindowDrawList()->AddText({left, ImGui::GetItemRectMin().y + ImGui::GetStyle().ItemSpacing.y / 2},
                                            theme::with_alpha(theme::text_dim, 0.7f), number.c_str());
    }
    draw_toggles(editor, {key});
}

}  // namespace scorchcore
