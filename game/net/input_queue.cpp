#include "game/net/input_queue.hpp"

namespace scorchcore::net {
namespace {

/// More than this is no jitter, but a client that has stood still and caught up.
constexpr std::size_t flood = 40;
constexpr std::size_t most_waiting_inputs = 2 * ticks_per_second;

}  // namespace

void InputQueue::add(const Inputs& message) {
    SeatInputs inputs;
    InputNumber number = message.first;
    for (const std::string& record : message.records) {
        inputs = decode_record(record, inputs).inputs;
        if (number > received_) {
            waiting_.push_back(inputs);
            received_ = number;
        }
        ++number;
    }
    while (waiting_.size() > most_waiting_inputs) waiting_.pop_front();
}

bool InputQueue::drop_next() {
    if (waiting_.size() < 2) return false;
    for (std::size_t seat = 0; seat < most_seats; ++seat) {
        const SeatInput& next = waiting_.front().at(seat);
        if (next.has_pulse() || next.buttons != last_.at(seat).buttons || next.buttons != waiting_[1].at(seat).buttons)
            return false;
    }
    waiting_.pop_front();
    return true;
}

SeatInputs InputQueue::take() {
    if (slack_.has_surplus(std::max<std::size_t>(waiting_.size(), 1) - 1) && drop_next()) slack_.note_gone();
    while (waiting_.size() > flood && drop_next()) {
    }
    if (waiting_.empty()) {
        ticks_dry_ = std::min(ticks_dry_ + 1, last_tick);
        for (SeatInput& input : last_) input.pulses = {};
        return last_;
    }
    ticks_dry_ = 0;
    last_ = waiting_.front();
    waiting_.pop_front();
    return last_;
}

void InputQueue::clear() {
    waiting_.clear();
    last_ = {};
    ticks_dry_ = 0;
}

}  // namespace scorchcore::net
