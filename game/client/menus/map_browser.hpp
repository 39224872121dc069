#pragma once

#include "game/client/menus/widgets.hpp"

namespace scorchcore::client {

/// Finds a map file without dropping it: a folder's maps and folders, over a box for a typed path.
class MapBrowser {
public:
    /// It starts in the user's downloads, or else at home.
    MapBrowser();

    void go_to(const std::filesystem::path& folder);
    /// Fills the rest of the window, within a frame of the UI. Gives the file that was chosen.
    std::optional<std::filesystem::path> draw(const Widgets& widgets);

private:
    struct Entry {
        std::string name;
        bool is_folder = false;
        std::filesystem::file_time_type changed;
    };

    void read_folder();
    std::optional<std::filesystem::path> draw_entries();

    std::filesystem::path folder_;
    std::filesystem::file_time_type folder_changed_;
    std::vector<Entry> entries_;  ///< The maps, newest first, and then the folders.
    std::string typed_;
    std::string problem_;
};

}  // namespace scorchcore::client
