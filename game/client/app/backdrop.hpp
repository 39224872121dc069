#pragma once

#include "game/client/session/game.hpp"

namespace scorchcore::client {

/// What shows behind a mode's menus: its backdrop level from a moving camera. If that level has allies, they
/// fight its enemies there, by the mode's own rules, in a silent game of their own that keeps nothing.
class Backdrop {
public:
    /// A level that cannot be read gives bare ground, and one that cannot be played a still scene.
    Backdrop(const ModeKind& mode, Game& owner);

    const ModeKind& mode() const { return mode_; }
    /// Null for a still scene.
    Session* fight() const { return fight_ ? fight_->session() : nullptr; }

    void advance(double seconds);
    void draw();
    /// From 0 to 1: the picture dips to black when the fight starts again in a town that is whole.
    float darkness() const;

private:
    void start_fight(const Level& level, const std::filesystem::path& file);
    Camera ringside_camera() const;

    const ModeKind& mode_;
    Game& owner_;
    std::optional<Game> fight_;
    std::optional<Stage> still_;
    double clock_ = 0;  ///< Seconds since it was made.
    double fought_for_ = 0;
    bool has_restarted_ = false;
};

}  // namespace scorchcore::client
