#pragma once

#include "game/client/menus/map_browser.hpp"
#include "game/client/menus/town_import.hpp"

namespace scorchcore::client {

/// "Play your town": tells where to get a map, takes its file, and imports it into the user's levels.
class TownScreen {
public:
    /// Starts to import a file, in place of any other. A folder is shown instead.
    void take(const std::filesystem::path& file);
    /// Stops the import. False if there was none.
    bool cancel();
    bool is_importing() const { return import_.has_value(); }
    /// Once a frame. Gives the town's level when it has been made.
    std::optional<std::filesystem::path> poll();
    /// Within a frame of the UI. Returns true when it is to close.
    bool draw(Game& game);

private:
    void draw_steps(const Widgets& widgets);
    void draw_progress(const Widgets& widgets);

    MapBrowser browser_;
    std::optional<TownImport> import_;
    std::string problem_;
    bool has_copied_ = false;
};

}  // namespace scorchcore::client
