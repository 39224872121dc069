#include "game/client/settings/settings.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <glm/common.hpp>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "game/sim/spelling.hpp"
#include "game/sim/tuning.hpp"
#include "platform/os.hpp"

namespace scorchcore::client {
namespace {

constexpr const char* settings_format = "scorchcore-settings";

Json empty_document() {
    return Json::Object{{"format", settings_format}, {"version", 1}};
}

Bindings read_bindings(TuningReader reader, const ActionSet& set) {
    Bindings bindings;
    for (const Action& action : set.actions) {
        std::vector<std::string> names = action.default_controls;
        const auto is_taken = [&](const std::string& name) {
            return std::ranges::any_of(
                bindings, [&](const auto& taken) { return std::ranges::count(taken, control_from_name(name)) > 0; });
        };
        reader.read_list(action.name, names);
        if (action.gives_way && names == action.default_controls) std::erase_if(names, is_taken);
        std::vector<Control>& controls = bindings.emplace_back();
        for (const std::string& name : names) {
            const auto control = control_from_name(name);
            if (!control) reader.fail(action.name, fmt::format("no key or button is named \"{}\"", name));
            controls.push_back(*control);
        }
    }
    return bindings;
}

// Unknown keys are let through, since a later release may have written them.
Settings read_settings(const Json& document, const std::filesystem::path& file) {
    Settings settings;
    TuningReader reader(JsonReader(document, file), settings.complete);
    glm::vec2 size = settings.size;
    reader.read("size", size);
    if (size != glm::round(glm::clamp(size, 64.0f, 8192.0f)))
        reader.fail("size", "must be two whole numbers from 64 to 8192");
    settings.size = size;
    reader.read("fullscreen", settings.fullscreen);
    reader.read("vsync", settings.vsync);
    settings.quality = static_cast<Quality>(reader.choose("quality", quality_names, "medium"));
    reader.read("frame_cap", settings.frame_cap, 0, 1000);
    if (settings.frame_cap > 0 && settings.frame_cap < 5)
        reader.fail("frame_cap", "must be 0, for none, or at least 5");
    reader.read("target_frame_rate", settings.target_frame_rate, 0, 1000);
    reader.read("field_of_view", settings.field_of_view, 30, 140);
    reader.read("hud_scale", settings.hud_scale, 0.5, 2);
    reader.read("shake", settings.shake, 0, 2);
    reader.read("show_fps", settings.show_fps);
    reader.read("hints", settings.hints);
    reader.read("destruction", settings.destruction);
    reader.read("mouse_sensitivity", settings.mouse_sensitivity, 0.001, 10);
    reader.read("look_speed", settings.look_speed, 10, 1000);
    reader.read("invert_mouse", settings.invert_mouse);
    reader.read("volume", settings.volume, 0, 1);
    reader.read("effects_volume", settings.effects_volume, 0, 1);
    reader.read("music_volume", settings.music_volume, 0, 1);
    settings.difficulty = difficulty_names[reader.choose("difficulty", difficulty_names, "normal")];

    reader.read("name", settings.name);

    TuningReader colors = reader.nested("colors");
    colors.read_color("hud", settings.colors.hud);
    colors.read_color("crosshair", settings.colors.crosshair);
    colors.read_color("enemy", settings.colors.enemy);
    colors.read_color("barrier", settings.colors.barrier);
    colors.read_color("console", settings.colors.console);

    TuningReader bindings = reader.nested("bindings");
    for (const ActionSet* set : all_action_sets())
        settings.bindings[set->name] = read_bindings(bindings.nested(set->name), *set);
    return settings;
}

void put(Json& document, std::string_view name, const Json& value) {
    const std::size_t dot = name.find('.');
    if (dot == std::string_view::npos) {
        document[name] = value;
    } else {
        put(document[name.substr(0, dot)], name.substr(dot + 1), value);
    }
}

}  // namespace

SettingsStore::SettingsStore(std::filesystem::path file)
    : file_(std::move(file)), stored_(empty_document()), settings_(read_settings(stored_, file_)) {
    if (std::error_code unreadable; !std::filesystem::exists(file_, unreadable)) {
        awaits_quality_ = !file_.empty();
        return;
    }
    try {
        const Json document = with_color_spelling(read_json(file_), file_);
        JsonReader(document, file_).expect_format(settings_format, 1);
        settings_ = read_settings(document, file_);
        stored_ = document;
    } catch (const Error& error) {
        damaged_ = true;
        problem_ = fmt::format("{}. The file is kept, and the default settings are in use.", error.what());
    }
}

void SettingsStore::set_for_this_run(const std::string& name, const Json& value) {
    Json document = settings_.complete;
    put(document, lower_case(name), value);
    settings_ = read_settings(document, {});
    if (lower_case(name) == "quality") awaits_quality_ = false;
}

void SettingsStore::set(const std::string& name, const Json& value) {
    set_for_this_run(name, value);
    put(stored_, lower_case(name), value);
    changed_ = true;
}

void SettingsStore::save() {
    if (!std::exchange(changed_, false) || file_.empty()) return;
    try {
        for (int number = 1; damaged_; ++number) {
            const auto kept = file_.parent_path() / fmt::format("settings.damaged-{}.json", number);
            if (std::filesystem::exists(kept)) continue;
            std::filesystem::rename(file_, kept);
            damaged_ = false;
        }
        write_file(file_, json_text(stored_, 3));
    } catch (const std::runtime_error& error) {
        problem_ = fmt::format("The settings could not be saved: {}", error.what());
    }
}

std::filesystem::path user_settings_file() {
    return os::config_folder() / "settings.json";
}

std::string binding_name(const ActionSet& set, std::size_t action) {
    return fmt::format("bindings.{}.{}", set.name, set.actions[action].name);
}

std::string binding_label(const Settings& settings, const ActionSet& set, std::size_t action, bool gamepad) {
    const std::vector<Control>& controls = settings.bindings.at(set.name)[action];
    if (controls.empty()) return "?";
    const auto suits = std::find_if(controls.begin(), controls.end(),
                                    [&](Control control) { return control.on_gamepad() == gamepad; });
    return control_label(suits == controls.end() ? controls.front() : *suits);
}

}  // namespace scorchcore::client
