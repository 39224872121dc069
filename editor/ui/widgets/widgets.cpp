#include "editor/ui/widgets/widgets.hpp"

#include <algorithm>
#include <cmath>

#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include "editor/ui/widgets/icons.hpp"
#include "formats/file.hpp"
#include "formats/hash.hpp"
#include "formats/level.hpp"
#include "game/engine/imgui_releases.hpp"
#include "game/engine/landmarks.hpp"

namespace scorchcore {
namespace {

std::string hidden(const char* label) {
    return std::string("##") + label;
}

/// ImGui would drop a decimal comma, and read 12,5 as 125.
void accept_decimal_comma(const char* id) {
    if (ImGui::GetActiveID() != ImGui::GetID(id)) return;
    for (ImWchar& letter : ImGui::GetIO().InputQueueCharacters) letter = letter == ',' ? '.' : letter;
}

template <typename Edit>
bool through_double(float& value, Edit edit) {
    double wide = value;
    const bool changed = edit(wide);
    if (changed) value = static_cast<float>(wide);
    return changed;
}

/// Covers the value of the item before, which is only the first object's.
void mark_mixed(bool mixed) {
    if (!mixed || ImGui::IsItemActive()) return;
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                       ImGui::IsItemHovered() ? theme::control_hovered : theme::control,
                       ImGui::GetStyle().FrameRounding);
    draw.AddText(to_imgui(to_glm(ImGui::GetItemRectMin()) + to_glm(ImGui::GetStyle().FramePadding)), theme::text_dim,
                 "mixed");
}

}  // namespace

float px(float unscaled) {
    return std::round(unscaled * gui::font_height(*ImGui::GetIO().Fonts->Fonts[0]) / 15);
}

void text(std::string_view words, ImU32 color) {
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::TextUnformatted(std::string(words).c_str());
    ImGui::PopStyleColor();
}

void note(std::string_view words, ImU32 color) {
    ImGui::PushTextWrapPos(0);
    text(words, color);
    ImGui::PopTextWrapPos();
}

void section(const char* title) {
    ImGui::Spacing();
    const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
    text(title, theme::accent);
    const float middle = std::floor((ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y) / 2) + 1;
    ImGui::GetWindowDrawList()->AddLine({ImGui::GetItemRectMax().x + px(8), middle}, {right, middle}, theme::control);
}

void tooltip(std::string_view words) {
    if (words.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) return;
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(px(420));
    text(words);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

void draw_fitted(glm::vec2 position, float width, ImU32 color, std::string_view words) {
    const std::string line(words.substr(0, words.find('\n')));
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    gui::draw_shortened(to_imgui(position), width, line);
    ImGui::PopStyleColor();
}

bool accent_button(const char* label, float width) {
    ImGui::PushStyleColor(ImGuiCol_Button, theme::accent_fill);
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, theme::with_alpha(theme::accent, 0.8f));
    const bool pressed = ImGui::Button(label, {width, 0});
    mark_item(label);
    ImGui::PopStyleColor(2);
    return pressed;
}

bool icon_button(const char* icon, std::string_view tip, bool active) {
    ImGui::PushStyleColor(ImGuiCol_Button, active ? theme::accent_fill : 0);
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, active ? theme::accent_fill : theme::control_hovered);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    const bool pressed = ImGui::Button(icon, {ImGui::GetFrameHeight() + px(4), 0});
    mark_item(tip);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor(2);
    tooltip(tip);
    return pressed;
}

bool list_row(const char* icon, std::string_view words, bool selected, ImU32 color, float right_margin) {
    const glm::vec2 start = to_glm(ImGui::GetCursorScreenPos());
    const float width = ImGui::GetContentRegionAvail().x - right_margin;
    const bool pressed = ImGui::Selectable(
        "##row", selected, ImGuiSelectableFlags_AllowDoubleClick | ImGuiSelectableFlags_DontClosePopups, {width, 0});
    mark_item(words);
    const float indent = *icon ? px(24) : px(4);
    ImGui::GetWindowDrawList()->AddText({start.x + px(2), start.y}, color == theme::text ? theme::text_dim : color,
                                        icon);
    draw_fitted(start + glm::vec2(indent, 0), width - indent, selected ? theme::text : color, words);
    return pressed;
}

bool picture_card(unsigned texture, glm::vec2 size, std::string_view caption, bool selected) {
    const glm::vec2 start = to_glm(ImGui::GetCursorScreenPos());
    const glm::vec2 whole = size + glm::vec2(0, ImGui::GetFrameHeight());
    const bool pressed = ImGui::InvisibleButton("card", to_imgui(whole));
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.AddRectFilled(to_imgui(start), to_imgui(start + whole), selected ? theme::accent_fill : theme::control, px(5));
    if (texture != 0) {
        draw.AddImageRounded(gui::texture(texture), to_imgui(start), to_imgui(start + size), {0, 1}, {1, 0},
                             IM_COL32_WHITE, px(5), ImDrawFlags_RoundCornersTop);
    }
    if (selected || ImGui::IsItemHovered())
        draw.AddRect(to_imgui(start), to_imgui(start + whole), theme::accent, px(5), 0, px(1));
    draw_fitted(start + glm::vec2(px(6), size.y + ImGui::GetStyle().FramePadding.y), size.x - px(10), theme::text,
                caption);
    return pressed;
}

bool search_box(std::string& query, const char* hint) {
    return ImGui::InputTextWithHint("##search", hint, &query);
}

bool matches(std::string_view text, std::string_view query) {
    if (query.empty()) return true;
    const std::string lower = lower_case(text);
    for (std::size_t start = 0, end = 0; start < query.size(); start = end + 1) {
        end = std::min(query.find(' ', start), query.size());
        if (lower.find(lower_case(query.substr(start, end - start))) == lower.npos) return false;
    }
    return true;
}

void field_label(const char* label) {
    const float start = ImGui::GetCursorPosX();
    const float width = std::min(px(86), ImGui::GetContentRegionAvail().x * 0.4f);
    ImGui::AlignTextToFramePadding();
    text(label, theme::text_dim);
    ImGui::SameLine(start + width);
    ImGui::SetNextItemWidth(-FLT_MIN);
}

bool number_input(const char* id, double& value, const NumberRange& range, bool mixed) {
    accept_decimal_comma(id);
    double edited = value;
    const bool changed =
        ImGui::DragScalar(id, ImGuiDataType_Double, &edited, range.speed, &range.low, &range.high, range.format,
                          ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_NoRoundToFormat);
    const bool typing = ImGui::TempInputIsActive(ImGui::GetItemID());
    // Typing the first object's own value changes nothing for ImGui, but should reach the others.
    const bool entered = mixed && ImGui::IsItemDeactivated() && gui::key_pressed(ImGuiKey_Enter, true);
    mark_mixed(mixed);
    if (!(changed || entered) || !std::isfinite(edited)) return false;
    const double steps = std::pow(10, std::ceil(-std::log10(range.speed) - 0.01));
    value = typing || entered ? edited : std::clamp(std::round(edited * steps) / steps, range.low, range.high);
    return true;
}

bool number_field(const char* label, double& value, const NumberRange& range, bool mixed) {
    field_label(label);
    const bool changed = number_input(hidden(label).c_str(), value, range, mixed);
    mark_item(label);
    return changed;
}

bool number_field(const char* label, float& value, const NumberRange& range, bool mixed) {
    return through_double(value, [&](double& wide) { return number_field(label, wide, range, mixed); });
}

std::optional<int> vector_field(const char* label, double* values, int count, const NumberRange& range,
                                glm::bvec3 mixed) {
    constexpr ImU32 axis_colors[] = {theme::danger, theme::good, theme::cool};
    field_label(label);
    ImGui::PushID(label);
    const float gap = px(3);
    const float width = (ImGui::GetContentRegionAvail().x + gap) / static_cast<float>(count) - gap;
    std::optional<int> changed;
    for (int axis = 0; axis < count; ++axis) {
        if (axis > 0) ImGui::SameLine(0, gap);
        ImGui::SetNextItemWidth(width);
        const char id[] = {'#', '#', "xyz"[axis], 0};
        if (number_input(id, values[axis], {range.low, range.high, range.speed, "%.7g"}, mixed[axis])) changed = axis;
        mark_item(std::string(label) + " " + "xyz"[axis]);
        const ImVec2 corner = ImGui::GetItemRectMin();
        ImGui::GetWindowDrawList()->AddRectFilled(
            {corner.x, corner.y + px(4)}, {corner.x + px(2), ImGui::GetItemRectMax().y - px(4)}, axis_colors[axis]);
    }
    ImGui::PopID();
    return changed;
}

bool slider_field(const char* label, double& value, double low, double high, const char* format, bool mixed) {
    field_label(label);
    const std::string id = hidden(label);
    accept_decimal_comma(id.c_str());
    const bool changed = ImGui::SliderScalar(id.c_str(), ImGuiDataType_Double, &value, &low, &high, format,
                                             ImGuiSliderFlags_AlwaysClamp);
    if (!std::isfinite(value)) value = low;
    mark_mixed(mixed);
    return changed;
}

bool slider_field(const char* label, float& value, double low, double high, const char* format) {
    return through_double(value, [&](double& wide) { return slider_field(label, wide, low, high, format); });
}

bool seed_field(std::uint64_t& seed) {
    field_label("Seed");
    ImGui::SetNextItemWidth(-ImGui::GetFrameHeight() - px(8));
    const bool typed = ImGui::InputScalar("##seed", ImGuiDataType_U64, &seed);
    ImGui::SameLine(0, px(4));
    const bool rolled = icon_button(icon::dice, "Try another");
    if (rolled) seed = content_hash(fresh_object_id()) % 100000;
    return typed || rolled;
}

bool text_field(const char* label, std::string& value, bool mixed) {
    field_label(label);
    if (mixed) value.clear();
    const bool changed = ImGui::InputTextWithHint(hidden(label).c_str(), mixed ? "mixed" : "", &value);
    mark_item(label);
    return changed;
}

bool check_field(const char* label, bool& value) {
    field_label(label);
    const bool changed = ImGui::Checkbox(hidden(label).c_str(), &value);
    mark_item(label);
    return changed;
}

bool color_field(const char* label, glm::vec3& color) {
    field_label(label);
    const bool changed = ImGui::ColorEdit3(hidden(label).c_str(), &color.x, ImGuiColorEditFlags_DisplayHex);
    mark_item(label);
    return changed;
}

bool choice_field(const char* label, std::string& value, const std::function<std::vector<std::string>()>& choices,
                  bool mixed) {
    field_label(label);
    // Of a path, the end says most.
    const std::string shown = mixed ? "mixed" : value.substr(value.find_last_of('/') + 1);
    if (!ImGui::BeginCombo(hidden(label).c_str(), shown.c_str(), ImGuiComboFlags_HeightLarge)) {
        mark_item(label);
        return false;
    }
    const std::vector<std::string> all = choices();
    float widest = 0;
    for (const std::string& choice : all) widest = std::max(widest, ImGui::CalcTextSize(choice.c_str()).x);
    ImGui::Dummy({widest + px(8), 0});
    bool changed = false;
    for (const std::string& choice : all) {
        ImGui::PushID(static_cast<int>(&choice - all.data()));
        if (list_row("", choice, !mixed && choice == value)) {
            value = choice;
            changed = true;
            ImGui::CloseCurrentPopup();
        }
        ImGui::PopID();
    }
    ImGui::EndCombo();
    return changed;
}

bool segmented(const char* id, int& chosen, const std::vector<const char*>& labels) {
    const int before = chosen;
    const float gap = px(2);
    float spare = ImGui::GetContentRegionAvail().x + gap;
    for (const char* label : labels) spare -= ImGui::CalcTextSize(label).x + gap;
    ImGui::PushID(id);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    for (int i = 0; i < std::ssize(labels); ++i) {
        if (i > 0) ImGui::SameLine(0, gap);
        const float width = ImGui::CalcTextSize(labels[i]).x + spare / static_cast<float>(labels.size());
        if (i == before ? accent_button(labels[i], width) : ImGui::Button(labels[i], {width, 0})) chosen = i;
        mark_item(labels[i]);
    }
    ImGui::PopStyleVar();
    ImGui::PopID();
    return chosen != before;
}

void splitter(const char* id, bool upright, float& size, float sign, float smallest, float largest) {
    const ImVec2 room = ImGui::GetContentRegionAvail();
    ImGui::InvisibleButton(id, upright ? ImVec2(px(4), std::max(room.y, 1.0f)) : ImVec2(std::max(room.x, 1.0f), px(4)));
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
        ImGui::SetMouseCursor(upright ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
        ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), theme::accent_fill);
    }
    if (!ImGui::IsItemActive() || ImGui::IsItemActivated()) return;
    const ImVec2 moved = ImGui::GetIO().MouseDelta;
    size =
        std::clamp(size + sign * (upright ? moved.x : moved.y) * 100 / px(100), smallest, std::max(largest, smallest));
}

}  // namespace scorchcore
