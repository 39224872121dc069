#include "game/client/mech/prediction.hpp"

#include "game/client/mech/seat_inputs.hpp"
#include "game/mech/tick.hpp"

namespace scorchcore::client {

std::vector<mech::Event> Prediction::advance(const mech::Arena& arena, mech::State& state, std::size_t seat,
                                             const std::deque<net::SeatInputs>& unplayed) {
    constexpr float error_kept = 0.9f;   // In each tick.
    constexpr float longest_glide = 15;  // Metres. Anything further is a teleport.
    std::vector<mech::Input> inputs;
    inputs.reserve(unplayed.size());
    for (const net::SeatInputs& each : unplayed) inputs.push_back(mech_input_of(each.at(seat), state.players[seat]));
    const mech::Actor actor = mech::player_actor(seat);
    std::vector<mech::Event> events;
    if (player_ && !inputs.empty()) {
        // The same moment as the last prediction's, from what is known now.
        const auto earlier = std::span(inputs).first(inputs.size() - 1);
        error_ += player_->position - mech::predict_player(arena, state, actor, earlier, events).position;
    }
    error_ *= glm::length(error_) > longest_glide ? 0 : error_kept;
    player_ = mech::predict_player(arena, state, actor, inputs, events);
    return events;
}

mech::Player Prediction::smoothed() const {
    mech::Player shown = player_.value_or(mech::Player());
    shown.position += error_;
    return shown;
}

}  // namespace scorchcore::client
