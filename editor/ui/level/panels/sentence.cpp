#include "editor/ui/level/panels/sentence.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>
#include <imgui_stdlib.h>

#include "editor/document/level/mission/mission_edits.hpp"
#include "editor/ui/level/mission_marks.hpp"
#include "editor/ui/widgets/icons.hpp"
#include "editor/ui/widgets/widgets.hpp"
#include "formats/limits.hpp"
#include "game/content/spawn_role.hpp"
#include "game/engine/landmarks.hpp"

namespace scorchcore {
namespace {

/// What is being typed in the one popup that is open.
std::string& draft() {
    static std::string words;
    return words;
}

/// True when Enter is pressed.
bool draft_field(const std::string& first, const char* hint) {
    if (ImGui::IsWindowAppearing()) {
        draft() = first;
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(px(first.size() > 30 ? 460 : 260));
    return ImGui::InputTextWithHint("##draft", hint, &draft(),
                                    ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
}

std::vector<std::string> objects_for(const LevelEditor& editor, Referent referent) {
    constexpr std::size_t most_listed = 300;
    std::vector<std::string> names = referent == Referent::zone ? std::vector<std::string>() : editor.checker->squads();
    for (const SharedObject& object : editor.document.objects()) {
        if (!object || names.size() >= most_listed) continue;
        const auto* spawn = std::get_if<Spawn>(object.get());
        const auto* street = std::get_if<Street>(object.get());
        const bool is_structure = std::holds_alternative<Building>(*object) || std::holds_alternative<Prop>(*object) ||
                                  (street && street->bridge);
        if (referent == Referent::zone ? std::holds_alternative<Zone>(*object)
            : spawn                    ? spawn->squad.empty() && role_of(*spawn) == SpawnRole::enemy
                                       : referent == Referent::thing && is_structure && !info_of(*object).name.empty())
            names.push_back(info_of(*object).id);
    }
    return names;
}

/// Those that would read alike are told apart by where they are.
std::vector<std::string> titles_of(LevelEditor& editor, const std::vector<std::string>& names) {
    std::vector<std::string> titles;
    std::map<std::string, int> uses;
    titles.reserve(names.size());
    for (const std::string& name : names) ++uses[titles.emplace_back(title_of_name(editor, name))];
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (const auto place = uses[titles[index]] > 1 ? place_named(editor, names[index]) : std::nullopt)
            titles[index] += fmt::format(" at {}, {}", std::lround(place->x), std::lround(place->y));
    }
    return titles;
}

}  // namespace

Sentence::Sentence(LevelEditor& editor, std::string landmark)
    : editor_(editor),
      landmark_(std::move(landmark)),
      right_(ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x) {}

void Sentence::make_room(float width) {
    const float punctuation = px(5);
    if (!std::exchange(is_line_empty_, false) && ImGui::GetItemRectMax().x + px(4) + width + punctuation <= right_)
        ImGui::SameLine(0, px(4));
}

void Sentence::words(std::string_view words) {
    if (words == "," || words == ":") {
        ImGui::SameLine(0, px(1));
    } else {
        make_room(ImGui::CalcTextSize(words.data(), words.data() + words.size()).x);
    }
    ImGui::Dummy(
        {ImGui::CalcTextSize(words.data(), words.data() + words.size()).x, ImGui::GetTextLineHeight() + px(4)});
    ImGui::GetWindowDrawList()->AddText({ImGui::GetItemRectMin().x, ImGui::GetItemRectMin().y + px(2)}, theme::text_dim,
                                        words.data(), words.data() + words.size());
}

bool Sentence::is_pickup(const std::string& name) const {
    const Selection keys = editor_.checker->named(name);
    const Spawn* spawn = keys.empty() ? nullptr : editor_.document.find<Spawn>(keys.front());
    const SpawnKind* kind = spawn ? editor_.checker->kinds().find(spawn->kind) : nullptr;
    return kind && kind->is_pickup;
}

bool Sentence::button(const std::string& label, ImU32 color, std::string_view tip) {
    const float width = std::min(ImGui::CalcTextSize(label.c_str()).x + px(11),
                                 std::min(px(380), right_ - ImGui::GetWindowPos().x - px(30)));
    make_room(width);
    const bool is_pressed =
        ImGui::InvisibleButton(key(++count_).c_str(), {std::max(width, px(12)), ImGui::GetTextLineHeight() + px(4)});
    mark_item(landmark_ + " " + label);
    const glm::vec2 corner = to_glm(ImGui::GetItemRectMin());
    ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(corner), ImGui::GetItemRectMax(),
                                              ImGui::IsItemHovered() ? theme::control_hovered : theme::control, px(4));
    draw_fitted(corner + glm::vec2(px(5), px(2)), width - px(8), color, label);
    tooltip(tip);
    return is_pressed;
}

bool Sentence::popup(bool opens) const {
    const std::string id = key(count_) + " popup";
    if (opens) ImGui::OpenPopup(id.c_str());
    return ImGui::BeginPopup(id.c_str());
}

std::optional<std::size_t> Sentence::menu(const std::string& label, ImU32 color, std::span<const char* const> entries) {
    if (!popup(button(label, color))) return std::nullopt;
    std::optional<std::size_t> chosen;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        if (ImGui::Selectable(entries[index])) chosen = index;
        mark_item(entries[index]);
    }
    ImGui::EndPopup();
    return chosen;
}

bool Sentence::list(std::string& value, const std::vector<std::string>& choices, bool may_be_typed) {
    constexpr std::size_t most_unsearched = 12;
    std::optional<std::string> chosen;
    const bool has_field = may_be_typed || choices.size() > most_unsearched;
    if (has_field && draft_field("", may_be_typed ? "Type a new one, or search" : "Search") && may_be_typed &&
        !draft().empty())
        chosen = draft();
    ImGui::Dummy({px(220), 0});
    const bool scrolls = choices.size() > most_unsearched;
    if (scrolls) ImGui::BeginChild("choices", {px(260), ImGui::GetTextLineHeightWithSpacing() * most_unsearched});
    const std::vector<std::string> titles = titles_of(editor_, choices);
    for (std::size_t index = 0; index < choices.size(); ++index) {
        if (has_field && !matches(titles[index], draft())) continue;
        ImGui::PushID(static_cast<int>(index));
        if (list_row("", titles[index], choices[index] == value)) chosen = choices[index];
        ImGui::PopID();
    }
    if (scrolls) ImGui::EndChild();
    if (choices.empty() && !may_be_typed) scorchcore::text("There are none yet.", theme::text_dim);
    if (!chosen) return false;
    value = *chosen;
    ImGui::CloseCurrentPopup();
    return true;
}

bool Sentence::choice(std::string& value, const std::function<std::vector<std::string>()>& choices, bool may_be_typed) {
    if (!popup(button(value.empty() ? "choose…" : value, value.empty() ? theme::danger : theme::cool))) return false;
    const bool changed = list(value, choices(), may_be_typed);
    ImGui::EndPopup();
    return changed;
}

bool Sentence::text(std::string& value, const char* placeholder, bool is_quoted) {
    const std::string label = value.empty() ? placeholder : is_quoted ? "“" + value + "”" : value;
    if (!popup(button(label, value.empty() ? theme::text_dim : theme::good, value.size() > 50 ? value : "")))
        return false;
    const bool changed = draft_field(value, placeholder) && draft().size() <= limits::mission_text;
    if (changed) value = draft();
    if (changed) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    return changed;
}

bool Sentence::number(double& value, double low, double high, const char* unit) {
    if (!popup(button(fmt::format("{:g}{}", value, unit), theme::warning))) return false;
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(px(110));
    const bool changed = number_input("##number", value, {low, high, 0.1f, "%.7g"});
    if (ImGui::IsItemDeactivated()) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    return changed;
}

bool Sentence::name(std::string& value, Referent referent) {
    const Mission& mission = editor_.document.settings().mission;
    if (!is_object(referent)) {
        const auto choices = [&] {
            const std::set<std::string> names = names_in(mission, referent);
            std::vector<std::string> listed;
            std::ranges::copy_if(names, std::back_inserter(listed),
                                 [](const std::string& each) { return !each.empty(); });
            return listed;
        };
        return choice(value, choices, referent == Referent::counter);
    }
    ViewPicker& picker = editor_.picker;
    const unsigned field = next_field();
    bool changed = picker.take_name(field, value);
    const bool is_known = !editor_.checker->named(value).empty();
    const std::string label = picker.is_asked_by(field) ? "click it in the view…"
                              : value.empty()           ? "choose…"
                                                        : title_of_name(editor_, value);
    if (!popup(button(label, picker.is_asked_by(field)    ? theme::accent
                             : !is_known                  ? theme::danger
                             : referent == Referent::zone ? zone_color
                                                          : theme::cool)))
        return changed;
    if (list_row(icon::pointer, "Pick in the view", false, theme::accent)) {
        picker.ask_for_name(field, referent);
        ImGui::CloseCurrentPopup();
    }
    if (is_known && list_row(icon::eye, "Select and show it", false)) {
        editor_.document.select(editor_.checker->named(value));
        editor_.frame_selection();
        ImGui::CloseCurrentPopup();
    }
    ImGui::Separator();
    changed = list(value, objects_for(editor_, referent), false) || changed;
    ImGui::EndPopup();
    return changed;
}

bool Sentence::route(std::vector<glm::dvec2>& points) {
    ViewPicker& picker = editor_.picker;
    const unsigned field = next_field();
    const bool changed = points.size() < limits::outline_of_zone && picker.take_point(field, points);
    const bool is_drawing = picker.is_asked_by(field);
    if (button(is_drawing ? "click in the view…" : fmt::format("{} points", points.size()),
               is_drawing ? theme::accent : theme::warning, "Click to draw the route anew"))
        picker.ask_for_points(field);
    return changed;
}

std::optional<std::string> Sentence::id(const std::string& id, Referent referent) {
    if (!popup(button(id, theme::text, "Its id. Click to rename it; all that names it follows"))) return std::nullopt;
    const bool is_entered = draft_field(id, "");
    const std::string fault = draft() == id ? "" : fault_of_id(editor_.document, referent, draft());
    if (!fault.empty()) scorchcore::text(fault, theme::danger);
    if (is_entered && fault.empty()) ImGui::CloseCurrentPopup();
    if (is_entered && !fault.empty()) ImGui::SetKeyboardFocusHere(-1);
    ImGui::EndPopup();
    return is_entered && fault.empty() && draft() != id ? std::optional(draft()) : std::nullopt;
}

}  // namespace scorchcore
