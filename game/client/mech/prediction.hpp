#pragma once

#include <deque>

#include "game/mech/arena.hpp"
#include "game/net/tick_record.hpp"

namespace scorchcore::client {

/// Where a guest's own mech will be, once the host has played the inputs that are on their way.
class Prediction {
public:
    /// Once for each new input, which is the last of `unplayed`. Gives the events of that input. The state is left as
    /// it was.
    std::vector<mech::Event> advance(const mech::Arena& arena, mech::State& state, std::size_t seat,
                                     const std::deque<net::SeatInputs>& unplayed);

    /// None before the first advance().
    const std::optional<mech::Player>& player() const { return player_; }
    /// The same, but where it had been wrongly foreseen to be, gliding to where it should.
    mech::Player smoothed() const;

private:
    std::optional<mech::Player> player_;
    glm::vec3 error_{0};
};

}  // namespace scorchcore::client
