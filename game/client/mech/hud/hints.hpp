#pragma once

#include "game/client/session/mode.hpp"
#include "game/content/hints.hpp"
#include "game/mech/state.hpp"
#include "game/sim/archive.hpp"

namespace scorchcore::client {

/// The short lessons in a level's "hints". Each shows until the player has done what it asks.
class Hints {
public:
    explicit Hints(std::vector<Hint> hints) : hints_(std::move(hints)) {}

    void tick(const mech::State& state, mech::Actor player, const std::vector<mech::Event>& events);
    /// With each {action} replaced by what to press for it; empty when there is nothing to say.
    std::string text(const Frame& frame) const;

    /// Hands over how far the player has come.
    void transfer(Archive& archive);

private:
    bool is_met(HintGoal goal, const mech::State& state, mech::Actor actor,
                const std::vector<mech::Event>& events) const;

    std::vector<Hint> hints_;
    std::size_t current_ = 0;
    int shown_for_ = 0;  ///< Ticks.
    bool met_ = false;
};

}  // namespace scorchcore::client
