#include <algorithm>

#include "editor/ui/builder/builder.hpp"
#include "editor/ui/widgets/icons.hpp"
#include "game/engine/landmarks.hpp"

namespace scorchcore::builder {
namespace {

constexpr const char* dragged_parts = "parts";

struct Row {
    int part;
    int depth;
    bool has_children;
};

std::vector<Row> visible_rows(const Builder& builder) {
    const std::vector<int> parents = part_parents(builder.model());
    std::vector<std::vector<int>> children(parents.size());
    std::vector<Row> waiting;
    for (int part = static_cast<int>(parents.size()) - 1; part >= 0; --part) {
        if (parents[part] >= 0) children[parents[part]].push_back(part);
        if (parents[part] < 0) waiting.push_back({part, 0});
    }
    std::vector<Row> rows;
    while (!waiting.empty()) {
        const Row row = waiting.back();
        waiting.pop_back();
        rows.push_back({row.part, row.depth, !children[row.part].empty()});
        if (!builder.unfolded.contains(builder.model().parts[row.part].name)) continue;
        for (const int child : children[row.part]) waiting.push_back({child, row.depth + 1});
    }
    return rows;
}

/// Makes the item before a place to drop parts, which then hang from `parent`.
void accept_parts(Builder& builder, const std::string& parent) {
    if (!ImGui::BeginDragDropTarget()) return;
    const PartNames& names = builder.document.selection();
    const bool allowed = std::all_of(names.begin(), names.end(), [&](const std::string& name) {
        return can_reparent(builder.model(), name, parent);
    });
    if (allowed && ImGui::AcceptDragDropPayload(dragged_parts)) {
        builder.unfolded.insert(parent);
        builder.edit("Reparent", [names, parent](Model& model) {
            for (const std::string& name : names) reparent_part(model, name, parent);
        });
    }
    ImGui::EndDragDropTarget();
}

/// A glyph that can be clicked, no higher than a line of text.
bool glyph_button(const char* id, const char* glyph, ImU32 color) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const bool pressed = ImGui::InvisibleButton(id, {px(16), ImGui::GetTextLineHeight()});
    ImGui::GetWindowDrawList()->AddText({corner.x + px(2), corner.y}, ImGui::IsItemHovered() ? theme::accent : color,
                                        glyph);
    return pressed;
}

void draw_row(Builder& builder, const Row& row) {
    const ModelPart& part = builder.model().parts[row.part];
    const bool hidden = std::find(builder.hidden.begin(), builder.hidden.end(), part.name) != builder.hidden.end();
    const bool selected = builder.document.is_selected(part.name);
    constexpr int deepest_indent = 8;
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + px(10) * static_cast<float>(std::min(row.depth, deepest_indent)));
    const char* arrow = !row.has_children ? "" : builder.unfolded.contains(part.name) ? "\uf0d7" : "\uf0da";
    if (glyph_button("fold", arrow, theme::text_dim) && builder.unfolded.erase(part.name) == 0)
        builder.unfolded.insert(part.name);
    ImGui::SameLine(0, px(4));
    const glm::vec2 glyph_center =
        to_glm(ImGui::GetCursorScreenPos()) + glm::vec2{px(9), ImGui::GetTextLineHeight() / 2};
    if (list_row(" ", part.name, selected,
                 hidden                          ? theme::text_dim
                 : part.twin.empty() || selected ? theme::text
                                                 : theme::cool,
                 px(22))) {
        const bool adds = ImGui::GetIO().KeyShift || ImGui::GetIO().KeyCtrl;
        builder.select(adds ? builder.document.selection() : PartNames{});
        builder.document.toggle(builder.revealed = part.name);
    }
    draw_shape_glyph(part.shape ? std::optional(part.shape->kind) : std::nullopt, glyph_center,
                     part.welded ? theme::text_dim : theme::text);
    if (!part.twin.empty() && !ImGui::GetDragDropPayload()) tooltip("Mirrors " + part.twin);
    if (ImGui::BeginDragDropSource()) {
        if (!selected) builder.select({builder.revealed = part.name});
        ImGui::SetDragDropPayload(dragged_parts, nullptr, 0);
        text("Drop it on its new parent");
        ImGui::EndDragDropSource();
    }
    accept_parts(builder, part.name);
    ImGui::SameLine(0, px(4));
    const ImU32 eye_color = hidden ? theme::text : theme::with_alpha(theme::text_dim, 0.45F);
    if (glyph_button("eye", hidden ? icon::eye_shut : icon::eye, eye_color) &&
        std::erase(builder.hidden, part.name) == 0) {
        builder.hidden.push_back(part.name);
    }
}

}  // namespace

void draw_outliner(Builder& builder) {
    section("Parts");
    if (builder.model().parts.empty()) return note("No parts yet. Add a shape from the toolbar.");
    const ModelPart* active = builder.document.active();
    const bool reveals = active && std::exchange(builder.revealed, active->name) != active->name;
    for (const ModelPart* part = active; reveals && part; part = part_named(builder.model(), part->parent))
        builder.unfolded.insert(part->parent);

    ImGui::BeginChild("tree");
    const std::vector<Row> rows = visible_rows(builder);
    const float row_height = ImGui::GetTextLineHeightWithSpacing();
    if (reveals) {
        const auto row = std::find_if(rows.begin(), rows.end(),
                                      [&](const Row& each) { return &builder.model().parts[each.part] == active; });
        const float top = static_cast<float>(row - rows.begin()) * row_height;
        ImGui::SetScrollY(
            std::min(top, std::max(ImGui::GetScrollY(), top + 2 * row_height - ImGui::GetWindowHeight())));
    }
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(rows.size()), row_height);
    while (clipper.Step()) {
        for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
            ImGui::PushID(rows[index].part);
            draw_row(builder, rows[index]);
            ImGui::PopID();
        }
    }
    // The space below stands for the top of the tree.
    const ImVec2 room = ImGui::GetContentRegionAvail();
    if (ImGui::InvisibleButton("top", {std::max(room.x, 1.0F), std::max(room.y, row_height * 2)})) builder.select({});
    mark_item("Below the parts");
    accept_parts(builder, {});
    ImGui::EndChild();
}

}  // namespace scorchcore::builder
