#pragma once

#include "game/client/mode.hpp"
#include "game/mech/state.hpp"

namespace scorchcore::client {

/// The short lessons in a level's "hints". Each shows until the player has done what it asks.
class Hints {
public:
    /// Throws Error for hints that make no sense.
    explicit Hints(const Match& match);

    void tick(const mech::State& state, const std::vector<mech::Event>& events);
    /// With each {action} replaced by what to press for it; empty when there is nothing to say.
    std::string text(const Frame& frame) const;

private:
    enum class Goal : std::uint8_t { read, move, fire, kill, fly, cores, select, lock, secondary };
    struct Hint {
        std::string text;
        Goal until = Goal::read;
        float seconds = 0;  ///< At most.
    };

    bool is_met(Goal goal, const mech::State& state, const std::vector<mech::Event>& events) const;

    std::vector<Hint> hints_;
    std::size_t current_ = 0;
    int shown_for_ = 0;  ///< Ticks.
    bool met_ = false;
};

}  // namespace scorchcore::client
