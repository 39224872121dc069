#pragma once

#include <deque>

#include "game/net/messages.hpp"
#include "game/net/slack.hpp"

namespace scorchcore::net {

/// One client's inputs at the host. It gives exactly one for each tick, however they arrive.
class InputQueue {
public:
    /// Those that it has already are passed over. Throws Error for one that is damaged.
    void add(const Inputs& message);
    /// With none at hand the last is repeated, without its pulses.
    SeatInputs take();
    /// For a new game.
    void clear();

    InputNumber received() const { return received_; }
    /// The number of the last that take() gave.
    InputNumber applied() const { return received_ - static_cast<InputNumber>(waiting_.size()); }
    /// Ticks for which take() has had nothing new.
    int ticks_dry() const { return ticks_dry_; }

private:
    /// Drops the next input, unless a press would be lost with it.
    bool drop_next();

    std::deque<SeatInputs> waiting_;
    SeatInputs last_;
    InputNumber received_ = 0;
    int ticks_dry_ = 0;
    Slack slack_;
};

}  // namespace scorchcore::net
