#pragma once

#include "game/client/menus/photo_mode.hpp"
#include "game/client/replay/replay_player.hpp"

namespace scorchcore::client {

/// The bar and the keys with which a replay is watched, its free camera, and the slow motion that a win ends on.
class ReplayScreen {
public:
    ReplayScreen(Game& game, ReplayPlayer& player) : game_(game), player_(player) {}
    ReplayScreen(const ReplayScreen&) = delete;
    ReplayScreen& operator=(const ReplayScreen&) = delete;
    ~ReplayScreen() { end_finale(); }

    /// False for an event that is the UI's.
    bool handle(const SDL_Event& event);
    /// Between frames of the UI, after play has advanced. Throws Error for a replay that is damaged.
    void advance(double seconds);
    /// Within a frame of the UI. True when it is to close.
    bool draw();

    /// A script is left at the replay's end.
    bool shows_finale = true;

private:
    void skip(double seconds);
    void change_speed(int steps);
    void toggle_pause();
    void toggle_camera();
    void begin_finale(const net::LastKill& kill);
    void end_finale();

    Game& game_;
    ReplayPlayer& player_;
    std::optional<PhotoMode> camera_;
    std::optional<net::Serial> wanted_;    ///< A place to go to, between frames.
    std::optional<Camera> finale_camera_;  ///< Where it begins, while the last kill is shown.
    double idle_seconds_ = 0;              ///< Since the user last did anything. The bar then gets out of the way.
};

}  // namespace scorchcore::client
