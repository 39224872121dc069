#pragma once

#include <limits>

#include "game/client/session/mode_kind.hpp"

namespace scorchcore::client {

/// A game in play, with its clock. Ticks are fixed, so the frame rate changes only when they are shown.
class Session {
public:
    /// Throws Error for a level that cannot be played in that mode.
    Session(SessionConfig config, const Settings& settings, Audio& audio);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    const SessionConfig& config() const { return *config_; }
    const ModeKind& kind() const { return *config_->mode; }
    Mode& mode() { return *mode_; }
    InputTimeline& input() { return input_; }
    /// How often the mode has been stepped. Loading and hurrying set the rules' own count apart from this one.
    int ticks() const { return ticks_; }
    /// Ticks since the outcome was decided.
    int ticks_since_end() const { return ticks_since_end_; }

    /// Gives it an event that happened `seconds` after the time that it has been advanced to.
    void feed(const SDL_Event& event, double seconds = 0);
    /// Lets time pass and plays the ticks that fall due. It stops early, between two ticks, once `done` holds.
    void advance(double seconds, const std::function<bool()>& done = {});
    /// Plays one tick, whatever the time.
    void step();
    Frame frame() const;

    SavedGame save() { return save(mode_->save()); }
    /// With another `play`: the mode's autosave or its checkpoint.
    SavedGame save(Json play);
    /// Goes on from a game that was saved in this mode and on this level. Throws Error, and then changes nothing.
    void load(const SavedGame& saved);

private:
    const std::optional<LevelStamp>& stamp();

    std::unique_ptr<const SessionConfig> config_;  ///< The mode refers to it, so it stays where it is.
    const Settings& settings_;
    Audio& audio_;
    std::unique_ptr<Mode> mode_;
    std::optional<LevelStamp> stamp_;  ///< Worked out when it is first needed.
    InputTimeline input_;
    double time_ = 0;  ///< The time that has passed, in ticks; at most one behind `ticks_`.
    int ticks_ = 0;
    int ticks_since_end_ = 0;
    bool gamepad_ = false;
};

}  // namespace scorchcore::client
