#include "editor/ui/widgets/preferences.hpp"

#include "formats/file.hpp"
#include "formats/json_reader.hpp"
#include "platform/os.hpp"

namespace scorchcore {
namespace {

constexpr const char* format_name = "scorchcore-editor-settings";
constexpr std::size_t most_recent_files = 12;

std::filesystem::path preferences_file() {
    return os::config_folder() / "editor.json";
}

}  // namespace

void Preferences::add_recent(const std::filesystem::path& file) {
    std::erase(recent, file);
    recent.insert(recent.begin(), file);
    recent.resize(std::min(recent.size(), most_recent_files));
}

Preferences load_preferences() {
    Preferences preferences;
    const std::filesystem::path file = preferences_file();
    if (std::error_code unreadable; !std::filesystem::exists(file, unreadable)) return preferences;
    const Json document = read_json(file);
    const JsonReader root(document, file);
    root.expect_format(format_name, 1);
    for (const JsonReader& item : root["recent"].items()) preferences.recent.emplace_back(item.as<std::string>());
    root["ui_scale"].read(preferences.ui_scale, 0, 4);
    root["quality"].read(preferences.quality, 0, 3);
    root["left_width"].read(preferences.left_width, 1, 1e4);
    root["right_width"].read(preferences.right_width, 1, 1e4);
    root["bottom_height"].read(preferences.bottom_height, 1, 1e4);
    preferences.extra = root.members_except(
        {"format", "version", "recent", "ui_scale", "quality", "left_width", "right_width", "bottom_height"});
    return preferences;
}

void save_preferences(const Preferences& preferences) {
    Json::Array recent;
    for (const auto& file : preferences.recent) recent.emplace_back(file.string());
    Json document = Json::Object{{"format", format_name},
                                 {"version", 1},
                                 {"recent", recent},
                                 {"ui_scale", preferences.ui_scale},
                                 {"quality", preferences.quality},
                                 {"left_width", preferences.left_width},
                                 {"right_width", preferences.right_width},
                                 {"bottom_height", preferences.bottom_height}};
    document.merge(preferences.extra);
    write_file(preferences_file(), json_text(document));
}

}  // namespace scorchcore
