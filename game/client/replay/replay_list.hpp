#pragma once

#include "game/client/session/game.hpp"

namespace scorchcore::client {

/// The replays in the user's folder, the newest first.
class ReplayList {
public:
    struct Choice {
        bool back = false;
        std::optional<std::filesystem::path> replay;
    };

    ReplayList();

    /// Within a frame of the UI. `notice` may be empty.
    Choice draw(Game& game, const std::string& notice) const;

private:
    struct Entry {
        std::filesystem::path file;
        std::string title;
        std::string about;
        std::string name;  ///< The file's, which for a game's own is its date.
    };

    std::vector<Entry> entries_;
};

}  // namespace scorchcore::client
