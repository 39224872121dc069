#pragma once

#include "game/client/network/hosted_game.hpp"

namespace scorchcore::client {

/// Asks for a name, a password and a port, and what to play. Nothing listens yet.
class HostScreen {
public:
    struct Choice {
        bool back = false;
        const ModeKind* mode = nullptr;
        bool saved_game = false;
    };

    /// With a `level`, which is its name, the mode is already chosen.
    HostScreen(const Settings& settings, const ModeKind* mode, std::string level);

    /// Within a frame of the UI. `notice` may be empty.
    Choice draw(Game& game, const std::string& notice);
    /// Throws Error for a port that is none.
    HostOptions options() const;

private:
    const ModeKind* mode_;
    std::string level_;
    std::string name_;
    std::string password_;
    std::string port_;
    bool has_save_;
};

/// The player's name as it is sent, which is never empty.
std::string player_name(const std::string& typed);

}  // namespace scorchcore::client
