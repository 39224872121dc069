#include "game/net/recorder.hpp"

#include "game/net/snapshot.hpp"
#include "platform/assert.hpp"

namespace scorchcore::net {

void Recorder::add_state(std::string snapshot, int rules_tick, std::uint64_t hash, bool is_jump) {
    if (!stretches_.empty()) {
        stretches_.back().records = compress(std::exchange(records_, {}).take());
        bytes_ += stretches_.back().state.size() + stretches_.back().records.size();
    }
    const bool is_whole = stretches_.size() % longest_chain == 0;
    stretches_.push_back({.rules_tick = rules_tick,
                          .hash = hash,
                          .is_jump = is_jump,
                          .is_whole = is_whole,
                          .state = compress(snapshot, is_whole ? std::string_view() : last_state_),
                          .records = compress(""),
                          .first = stretches_.empty() ? 0 : ticks()});
    last_state_ = std::move(snapshot);
    before_ = {};
}

void Recorder::add_tick(const SeatInputs& inputs, const std::vector<Order>& orders) {
    SCORCHCORE_ASSERT(!wants_state());
    records_.text(encode_record({inputs, orders}, before_));
    before_ = inputs;
    ++stretches_.back().ticks;
}

bool Recorder::is_full() const {
    // The rest is left for the level.
    return stretches_.size() > most_stretches || bytes_ > largest_replay / 2;
}

Replay Recorder::replay(ReplayHeading heading, std::string pack) const {
    SCORCHCORE_ASSERT(!is_in_stretch());
    heading.ticks = ticks();
    return {std::move(heading), std::move(pack), stretches_};
}

}  // namespace scorchcore::net
