#pragma once

#include "game/net/bytes.hpp"
#include "game/net/replay.hpp"

namespace scorchcore::net {

/// Gathers a replay in memory, compressed as it goes.
class Recorder {
public:
    /// About eleven hours. What is played after that is not kept.
    static constexpr std::size_t most_stretches = 10'000;
    /// Seeking reads at most this many states, to get at one.
    static constexpr std::size_t longest_chain = 75;

    /// Begins a stretch. Call it first, whenever wants_state(), after a jump, and last.
    void add_state(std::string snapshot, int rules_tick, std::uint64_t hash, bool is_jump);
    void add_tick(const SeatInputs& inputs, const std::vector<Order>& orders);

    bool wants_state() const { return stretches_.back().ticks == stretch_ticks; }
    /// Whether ticks have been added since the last state.
    bool is_in_stretch() const { return stretches_.back().ticks > 0; }
    bool is_full() const;
    Serial ticks() const { return stretches_.back().first + static_cast<Serial>(stretches_.back().ticks); }

    /// All so far. The last thing that was added must be a state.
    Replay replay(ReplayHeading heading, std::string pack) const;

private:
    std::vector<Stretch> stretches_;
    std::string last_state_;
    std::size_t bytes_ = 0;
    ByteWriter records_;  ///< Of the last stretch.
    SeatInputs before_;
};

}  // namespace scorchcore::net
