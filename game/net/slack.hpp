#pragma once

#include <algorithm>
#include <cstddef>
#include <limits>

#include "game/sim/ticks.hpp"

namespace scorchcore::net {

/// Sizes a queue that evens out jitter. Such a queue grows by itself whenever it runs dry. This tells when it has held
/// more than it needed for a while, since each item that waits is a tick of delay.
class Slack {
public:
    /// Call it once a tick, with the items that are left after that tick's. True if one more should go.
    bool has_surplus(std::size_t waiting) {
        least_ = std::min(least_, waiting);
        if (++ticks_ == window) {
            surplus_ = std::max(least_, reserve) - reserve;
            least_ = std::numeric_limits<std::size_t>::max();
            ticks_ = 0;
        }
        if (waiting <= reserve) surplus_ = 0;
        // A little at a time does not show.
        return surplus_ > 0 && (ticks_ % 4 == 0 || surplus_ > 15);
    }

    void note_gone() {
        --surplus_;
        least_ -= std::min<std::size_t>(least_, 1);
    }

private:
    static constexpr int window = 2 * ticks_per_second;
    static constexpr std::size_t reserve = 1;

    std::size_t least_ = std::numeric_limits<std::size_t>::max();
    std::size_t surplus_ = 0;
    int ticks_ = 0;
};

}  // namespace scorchcore::net
