#pragma once

#include <limits>

#include "game/client/mode.hpp"

namespace scorchcore::client {

/// A match in play, with its clock. Ticks are fixed, so the frame rate changes only when they are shown.
class Session {
public:
    /// Throws Error.
    Session(Match match, const Settings& settings, Audio& audio);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    const Match& match() const { return match_; }
    Mode& mode() { return *mode_; }
    InputTimeline& input() { return input_; }
    int ticks() const { return ticks_; }
    /// Ticks since the outcome was decided.
    int ticks_since_end() const { return ticks_since_end_; }

    /// Gives it an event that happened `seconds` after the time that it has been advanced to.
    void feed(const SDL_Event& event, double seconds = 0);
    /// Lets time pass and plays the ticks that fall due, up to the one numbered `last_tick`.
    void advance(double seconds, int last_tick = std::numeric_limits<int>::max());
    /// Plays one tick, whatever the time.
    void step();

    Frame frame() const;

private:
    Match match_;
    const Settings& settings_;
    Audio& audio_;
    std::unique_ptr<Mode> mode_;
    InputTimeline input_;
    double time_ = 0;  ///< In ticks; at most one behind `ticks_`.
    int ticks_ = 0;
    int ticks_since_end_ = 0;
    bool gamepad_ = false;
};

}  // namespace scorchcore::client
