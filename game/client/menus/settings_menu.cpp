#include "game/client/menus/settings_menu.hpp"

#include <algorithm>

#include <SDL_events.h>
#include <fmt/ranges.h>

#include "game/engine/imgui_releases.hpp"
#include "game/engine/landmarks.hpp"

namespace scorchcore::client {
namespace {

constexpr float label_width = 250;
constexpr float control_width = 400;
constexpr int gamepad_column = 2;

/// The rows of a page, each bound to one setting.
struct Rows {
    Game& game;
    const Widgets& widgets;

    void label(const char* text) const {
        ImGui::AlignTextToFramePadding();
        ImGui::TextUnformatted(text);
        ImGui::SameLine(widgets.pixels(label_width));
        ImGui::SetNextItemWidth(widgets.pixels(control_width));
    }

    void toggle(const char* text, const char* setting) const {
        label(text);
        const bool on = *game.settings().complete.find(setting)->get_if<bool>();
        if (const auto clicked = widgets.choice(setting, {"Off", "On"}, on ? 1 : 0, control_width))
            game.change_setting(setting, *clicked == 1);
    }

    /// It shows the setting times `factor`.
    void slider(const char* text, const char* setting, float low, float high, const char* format,
                float factor = 1) const {
        label(text);
        float shown = static_cast<float>(*game.settings().complete.find(setting)->get_if<double>()) * factor;
        ImGui::PushID(setting);
        if (ImGui::SliderFloat("", &shown, low, high, format, ImGuiSliderFlags_AlwaysClamp))
            game.change_setting(setting, shown / factor);
        ImGui::PopID();
    }

    void window_size() const {
        label("Window size");
        const glm::ivec2 present = game.settings().size;
        const auto name = [](glm::ivec2 size) { return fmt::format("{} x {}", size.x, size.y); };
        if (!ImGui::BeginCombo("##size", name(present).c_str())) return;
        for (const glm::ivec2 size :
             {glm::ivec2(960, 540), {1280, 720}, {1600, 900}, {1920, 1080}, {2560, 1440}, {3840, 2160}}) {
            if (ImGui::Selectable(name(size).c_str(), size == present)) game.change_setting("size", size);
        }
        ImGui::EndCombo();
    }

    /// `none` labels the rate 0.
    void frame_rate(const char* text, const char* setting, const std::vector<int>& rates, const char* none) const {
        label(text);
        std::vector<std::string> labels;
        labels.reserve(rates.size());
        for (const int rate : rates) labels.push_back(rate == 0 ? none : std::to_string(rate));
        const double value = *game.settings().complete.find(setting)->get_if<double>();
        const std::size_t present = std::ranges::find(rates, static_cast<int>(value)) - rates.begin();
        if (const auto clicked = widgets.choice(setting, labels, present, control_width))
            game.change_setting(setting, rates.at(*clicked));
    }
};

void draw_display_page(const Rows& rows) {
    rows.window_size();
    rows.toggle("Fullscreen", "fullscreen");
    rows.toggle("Vertical sync", "vsync");
    rows.frame_rate("Frames a second, at most", "frame_cap", {30, 60, 120, 240, 0}, "Any");
    rows.label("Quality");
    rows.widgets.setting_choice("quality", quality_names, control_width);
    rows.frame_rate("Lower the resolution to hold", "target_frame_rate", {0, 30, 45, 60, 120}, "Never");
    rows.slider("Field of view", "field_of_view", 60, 130, "%.0f°");
    rows.slider("HUD scale", "hud_scale", 60, 150, "%.0f%%", 100);
    rows.slider("Camera shake", "shake", 0, 150, "%.0f%%", 100);
    rows.toggle("Show the frame rate", "show_fps");
}

void draw_play_page(const Rows& rows) {
    rows.label("Difficulty");
    rows.widgets.setting_choice("difficulty", difficulty_names, control_width);
    rows.toggle("Destruction on every map", "destruction");
    rows.toggle("Hints", "hints");
    rows.slider("Mouse sensitivity", "mouse_sensitivity", 0.01f, 0.4f, "%.3f° a count");
    rows.slider("Stick and key turning", "look_speed", 60, 420, "%.0f° a second");
    rows.toggle("Invert up and down", "invert_mouse");
}

void draw_sound_page(const Rows& rows) {
    rows.slider("Everything", "volume", 0, 100, "%.0f%%", 100);
    rows.slider("Effects", "effects_volume", 0, 100, "%.0f%%", 100);
    if (ImGui::IsItemDeactivatedAfterEdit()) rows.game.audio().play("explosion");
    rows.slider("Music", "music_volume", 0, 100, "%.0f%%", 100);
    if (const std::string& problem = rows.game.audio().problem(); !problem.empty()) {
        rows.widgets.wrapped(theme::warning, "There is no sound: " + problem);
    }
}

void store_controls(Game& game, const ActionSet& set, std::size_t action, const std::vector<Control>& controls) {
    if (controls == game.settings().bindings.at(set.name)[action]) return;
    Json::Array names;
    for (const Control control : controls) names.emplace_back(control_name(control));
    game.change_setting(binding_name(set, action), names);
}

void reset_bindings(Game& game) {
    for (const ActionSet* set : all_action_sets()) {
        for (std::size_t action = 0; action < set->actions.size(); ++action) {
            store_controls(game, *set, action, SettingsStore().get().bindings.at(set->name)[action]);
        }
    }
}

}  // namespace

std::string rebind(Game& game, const ActionSet& set, std::size_t action, std::optional<Control> replaced,
                   std::optional<Control> control) {
    if (replaced == control) return {};
    std::vector<std::string> losers;
    for (const ActionSet* other : all_action_sets()) {
        if (other != &set && other != &shell_actions() && &set != &shell_actions()) continue;
        for (std::size_t index = 0; index < other->actions.size(); ++index) {
            std::vector<Control> controls = game.settings().bindings.at(other->name)[index];
            if (std::erase(controls, control) > 0 && (other != &set || index != action)) {
                const auto is_alike = [&](Control kept) { return kept.on_gamepad() == control->on_gamepad(); };
                const auto kept = std::ranges::find_if(controls, is_alike);
                losers.push_back(fmt::format("\"{}\", which {}", other->actions[index].label,
                                             kept != controls.end()  ? "still has " + control_label(*kept)
                                             : control->on_gamepad() ? "now has no button"
                                                                     : "now has no key"));
            }
            if (other == &set && index == action) {
                auto place = std::find(controls.begin(), controls.end(), replaced);
                if (place != controls.end()) place = controls.erase(place);
                if (control) controls.insert(place, *control);
            }
            store_controls(game, *other, index, controls);
        }
    }
    if (losers.empty()) return {};
    return fmt::format("{} was taken from {}.", control_label(*control), fmt::join(losers, ", and from "));
}

bool SettingsMenu::capture(Game& game, const SDL_Event& event) {
    if (!listening_) return false;
    for (const auto& [control, value] : control_changes(event)) {
        if (value < 0.6f) continue;
        const Slot slot = *listening_;
        const auto is_key = [&, pressed = control](SDL_Scancode key) {
            return pressed == Control{Control::Device::key, key};
        };
        if (is_key(SDL_SCANCODE_DELETE)) {
            rebind(game, *slot.set, slot.action, slot.present, {});
        } else if (is_key(SDL_SCANCODE_ESCAPE)) {
            notice_.clear();
        } else if (control.on_gamepad() != (slot.column == gamepad_column)) {
            notice_ = "The last column is for the gamepad, and the others for the keyboard and the mouse.";
        } else if (!control_name(control).empty()) {
            notice_ = rebind(game, *slot.set, slot.action, slot.present, control);
        }
        listening_.reset();
        return true;
    }
    return false;
}

void SettingsMenu::draw_slot(const Widgets& widgets, const Slot& slot) {
    const bool listening = listening_ && listening_->set == slot.set && listening_->action == slot.action &&
                           listening_->column == slot.column;
    const std::string label = listening ? "Press it now" : slot.present ? control_label(*slot.present) : "";
    ImGui::SameLine(widgets.pixels(190 + 154 * static_cast<float>(slot.column)));
    ImGui::PushStyleColor(ImGuiCol_Button, listening ? theme::accent_fill : theme::control);
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, listening ? theme::accent_fill : theme::control_hovered);
    const std::string id = fmt::format("{} ###{}.{}.{}", label, slot.set->name, slot.action, slot.column);
    if (ImGui::Button(id.c_str(), {widgets.pixels(150), 0})) {
        listening_ = slot;
        notice_.clear();
    }
    mark_item(fmt::format("{} {}", binding_name(*slot.set, slot.action), slot.column + 1));
    ImGui::PopStyleColor(2);
}

void SettingsMenu::draw_bindings(Game& game, const Widgets& widgets) {
    widgets.text(widgets.fonts().body, theme::text_dim,
                 "Choose a box, then press its key or button. Delete empties it; Esc leaves it. The last column is the "
                 "gamepad.");
    for (const ActionSet* set : all_action_sets()) {
        widgets.text(widgets.fonts().bold, theme::accent, set->label);
        for (std::size_t action = 0; action < set->actions.size(); ++action) {
            std::array<std::optional<Control>, gamepad_column + 1> shown;
            for (const Control control : game.settings().bindings.at(set->name)[action]) {
                shown.at(control.on_gamepad() ? gamepad_column : shown[0] ? 1 : 0) = control;
            }
            const auto& usual = set->actions[action].default_controls;
            const bool has_lost_keys = !shown[0] && !usual.empty() && !usual.front().starts_with("Pad ");
            ImGui::AlignTextToFramePadding();
            widgets.text(widgets.fonts().body, has_lost_keys ? theme::warning : theme::text,
                         set->actions[action].label);
            for (int column = 0; column <= gamepad_column; ++column)
                draw_slot(widgets, {set, action, column, shown.at(column)});
        }
    }
    if (ImGui::Button("Restore the default controls")) {
        reset_bindings(game);
        notice_.clear();
    }
}

bool SettingsMenu::draw(Game& game) {
    const Widgets widgets(game);
    widgets.dim(0.5f);
    widgets.begin_panel("Settings", 720, 610);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {widgets.pixels(10), widgets.pixels(7)});
    widgets.text(widgets.fonts().heading, theme::text, "Settings");
    widgets.gap(4);
    page_ = widgets.choice("page", {"Display", "Play", "Sound", "Controls"}, page_, 668).value_or(page_);
    widgets.gap(10);

    gui::begin_child(std::to_string(page_).c_str(), {0, -widgets.pixels(62)}, {.shares_focus = true});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {widgets.pixels(8), widgets.pixels(page_ == 0  ? 9
                                                                                      : page_ < 3 ? 13
                                                                                                  : 4)});
    if (page_ < 3) {
        std::array{draw_display_page, draw_play_page, draw_sound_page}.at(page_)({game, widgets});
    } else {
        draw_bindings(game, widgets);
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();

    widgets.gap(4);
    const bool done = widgets.button("Done", true, 180);
    if (page_ != 3 || done) notice_.clear();
    if (!notice_.empty()) {
        ImGui::SameLine(0, widgets.pixels(20));
        widgets.wrapped(theme::warning, notice_);
        mark_item(notice_);
    }
    ImGui::PopStyleVar();
    ImGui::End();
    if (done) listening_.reset();
    return done;
}

}  // namespace scorchcore::client
