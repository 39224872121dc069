#include "game/client/menus/widgets.hpp"

#include <algorithm>
#include <cctype>

#include "game/client/hud/hud.hpp"
#include "game/engine/imgui_releases.hpp"
#include "game/engine/landmarks.hpp"

namespace scorchcore::client {

std::string sentence(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text.ends_with('.') ? text : text + '.';
}

void Widgets::dim(float amount) const {
    ImGui::GetBackgroundDrawList()->AddRectFilled({0, 0}, ImGui::GetIO().DisplaySize,
                                                  theme::with_alpha(theme::backdrop, amount));
}

void Widgets::begin_panel(const char* id, float width, float height, ImVec2 place) const {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({screen.x * place.x, screen.y * place.y}, ImGuiCond_Always, place);
    ImGui::SetNextWindowSize({std::min(pixels(width), screen.x), std::min(pixels(height), screen.y)});
    ImGui::SetNextWindowBgAlpha(0.94f);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {pixels(26), pixels(22)});
    ImGui::Begin(id, nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
}

void Widgets::text(ImFont* font, ImU32 color, const std::string& text) const {
    ImGui::PushFont(font);
    ImGui::TextColored(ImGui::ColorConvertU32ToFloat4(color), "%s", text.c_str());
    ImGui::PopFont();
}

void Widgets::wrapped(ImU32 color, const std::string& text) const {
    ImGui::PushTextWrapPos();
    this->text(fonts_.body, color, text);
    ImGui::PopTextWrapPos();
}

void Widgets::cell(ImFont* font, ImU32 color, const std::string& text) const {
    ImGui::TableNextColumn();
    ImGui::AlignTextToFramePadding();
    this->text(font, color, text);
}

void Widgets::standings(const Standings& table) const {
    const ImGuiTableFlags flags = ImGuiTableFlags_RowBg | ImGuiTableFlags_SizingStretchProp | ImGuiTableFlags_PadOuterX;
    if (table.columns.empty() || !ImGui::BeginTable("Standings", static_cast<int>(table.columns.size()), flags)) return;
    for (const std::string& column : table.columns) {
        ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch, &column == &table.columns.front() ? 2.4f : 1);
    }
    for (const std::string& column : table.columns) cell(fonts_.body, theme::text_dim, column);
    for (const Standings::Row& row : table.rows) {
        for (const std::string& text : row.cells)
            cell(fonts_.bold, &text == &row.cells.front() ? to_color(row.color) : theme::text, text);
    }
    ImGui::EndTable();
}

bool Widgets::button(const char* label, bool first, float width) const {
    ImGui::PushFont(fonts_.heading);
    ImGui::SetWindowFontScale(0.8f);
    ImGui::PushStyleColor(ImGuiCol_Button, first ? theme::accent_fill : theme::control);
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered,
                          first ? theme::with_alpha(theme::accent, 0.85f) : theme::control_hovered);
    bool clicked = ImGui::Button(label, {width > 0 ? pixels(width) : -FLT_MIN, pixels(44)});
    mark_item(label);
    if (first) {
        ImGui::SetItemDefaultFocus();
        // Enter takes it before any arrow key has begun to move the focus.
        clicked |= !ImGui::GetIO().NavVisible && gui::key_pressed(ImGuiKey_Enter);
    }
    // ImGui's own key for this is Space.
    clicked |= ImGui::GetIO().NavVisible && ImGui::IsItemFocused() && gui::key_pressed(ImGuiKey_Enter);
    ImGui::PopStyleColor(2);
    ImGui::SetWindowFontScale(1);
    ImGui::PopFont();
    if (clicked) game_.audio().play("menu-choose");
    return clicked;
}

bool Widgets::text_field(const char* label, std::string& text, std::size_t most, const char* hint, float width,
                         ImGuiInputTextFlags flags) const {
    constexpr float label_width = 86;
    const bool is_labelled = label[0] != '#';
    if (is_labelled) {
        const float left = ImGui::GetCursorPosX();
        ImGui::AlignTextToFramePadding();
        ImGui::TextUnformatted(label);
        ImGui::SameLine(0, 0);
        ImGui::SetCursorPosX(left + pixels(label_width));
    }
    text.resize(std::min(text.size(), most));
    text.resize(most + 1);
    ImGui::PushID(label);
    ImGui::SetNextItemWidth(width > 0 ? pixels(width) : -FLT_MIN);
    const bool is_entered = ImGui::InputTextWithHint("##field", hint, text.data(), text.size(),
                                                     flags | ImGuiInputTextFlags_EnterReturnsTrue);
    ImGui::PopID();
    text.resize(text.find('\0'));
    mark_item(is_labelled ? label : label + 2);
    return is_entered;
}

bool Widgets::list_entry(const std::string& id, const std::string& title, const std::string& about,
                         const std::string& remark) const {
    ImGui::PushID(id.c_str());
    const bool is_chosen = ImGui::Button("##entry", {-FLT_MIN, pixels(50)});
    ImGui::PopID();
    mark_item(title);
    const ImVec2 corner(ImGui::GetItemRectMin().x + pixels(12), ImGui::GetItemRectMin().y + pixels(7));
    const float width = ImGui::GetItemRectSize().x - pixels(24);
    const float remark_width = ImGui::CalcTextSize(remark.c_str()).x;
    ImGui::PushFont(fonts_.bold);
    gui::draw_shortened(corner, width - remark_width - pixels(12), title);
    ImGui::PopFont();
    ImGui::PushStyleColor(ImGuiCol_Text, theme::text_dim);
    gui::draw_shortened({corner.x + width - remark_width, corner.y}, remark_width + 1, remark);
    gui::draw_shortened({corner.x, corner.y + pixels(20)}, width, about);
    ImGui::PopStyleColor();
    if (is_chosen) game_.audio().play("menu-choose");
    return is_chosen;
}

std::optional<std::size_t> Widgets::choice(const char* id, const std::vector<std::string>& labels, std::size_t chosen,
                                           float width) const {
    std::optional<std::size_t> clicked;
    ImGui::PushID(id);
    for (std::size_t index = 0; index < labels.size(); ++index) {
        if (index > 0) ImGui::SameLine(0, pixels(3));
        ImGui::PushStyleColor(ImGuiCol_Button, index == chosen ? theme::accent_fill : theme::control);
        ImGui::PushStyleColor(ImGuiCol_ButtonHovered, index == chosen ? theme::accent_fill : theme::control_hovered);
        if (ImGui::Button(labels[index].c_str(), {pixels((width + 3) / static_cast<float>(labels.size()) - 3), 0}))
            clicked = index;
        mark_item(id + (" " + labels[index]));
        ImGui::PopStyleColor(2);
    }
    ImGui::PopID();
    if (clicked) game_.audio().play("menu-move");
    return clicked;
}

void Widgets::setting_choice(const std::string& setting, const std::vector<std::string>& names, float width) const {
    const std::string& present = *game_.settings().complete.find(setting)->get_if<std::string>();
    std::vector<std::string> labels = names;
    for (std::string& label : labels) label[0] = static_cast<char>(std::toupper(label[0]));
    if (const auto clicked =
            choice(setting.c_str(), labels, std::find(names.begin(), names.end(), present) - names.begin(), width)) {
        game_.change_setting(setting, names[*clicked]);
    }
}

void Widgets::destruction_switch() const {
    bool is_on = game_.settings().destruction;
    if (ImGui::Checkbox("Destruction on every map", &is_on)) game_.change_setting("destruction", is_on);
    mark_item("Destruction on every map");
}

}  // namespace scorchcore::client
