#include "editor/ui/widgets/workspace.hpp"

#include <algorithm>

#include <imgui_internal.h>

#include "editor/ui/widgets/widgets.hpp"
#include "game/engine/imgui_releases.hpp"

namespace scorchcore {
namespace {

void draw_panel(const char* id, ImVec2 size, ImVec2 item_spacing, const std::function<void()>& body) {
    ImGui::PushStyleColor(ImGuiCol_ChildBg, theme::panel);
    const bool shown = gui::begin_child(id, size, {.padded = true});
    ImGui::PopStyleColor();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, item_spacing);
    if (shown) body();
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

}  // namespace

void draw_panels(Preferences& sizes, const Panels& panels) {
    const glm::vec2 room = to_glm(ImGui::GetContentRegionAvail());
    const glm::vec2 largest = room * glm::vec2(0.36f, 0.6f) * 100.0f / px(100);
    const float left = px(std::min(sizes.left_width, largest.x));
    const float right = px(std::min(sizes.right_width, largest.x));
    const float bottom = px(std::min(sizes.bottom_height, largest.y));
    const ImVec2 spacing = ImGui::GetStyle().ItemSpacing;
    const ImGuiWindowFlags fixed = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});

    draw_panel("left", {left, 0}, spacing, panels.left);
    ImGui::SameLine();
    splitter("left bar", true, sizes.left_width, 1, 140, largest.x);
    ImGui::SameLine();
    ImGui::BeginChild("middle", {-right - px(4), 0}, false, fixed);
    if (ImGui::BeginChild("centre", {0, -bottom - px(4)}, false, fixed)) panels.center();
    ImGui::EndChild();
    splitter("bottom bar", false, sizes.bottom_height, -1, 44, largest.y);
    draw_panel("bottom", {0, 0}, spacing, panels.bottom);
    ImGui::EndChild();
    ImGui::SameLine();
    splitter("right bar", true, sizes.right_width, -1, 220, largest.x);
    ImGui::SameLine();
    draw_panel("right", {0, 0}, spacing, panels.right);
    ImGui::PopStyleVar();
}

bool FieldSteps::starts_edit(const History& history) {
    const unsigned active = ImGui::GetActiveID();
    return std::exchange(field_, active) != active || !history.is_open();
}

void FieldSteps::finish_frame(History& history) {
    if (!field_ || (*field_ != 0 && *field_ == ImGui::GetActiveID())) return;
    field_.reset();
    history.commit();
}

}  // namespace scorchcore
