#pragma once

#include <filesystem>
#include <vector>

#include "formats/json.hpp"

namespace scorchcore {

/// What the editor remembers between runs, in editor.json of the user's config folder.
struct Preferences {
    std::vector<std::filesystem::path> recent;
    float ui_scale = 0;  ///< 0 follows the screen
    int quality = 1;
    // Panel sizes, before scaling.
    float left_width = 230;
    float right_width = 300;
    float bottom_height = 150;
    Json::Object extra;

    void add_recent(const std::filesystem::path& file);
    bool operator==(const Preferences&) const = default;
};

/// The defaults if there is no file. Throws Error for a damaged one.
Preferences load_preferences();
void save_preferences(const Preferences& preferences);

}  // namespace scorchcore
