#pragma once

#include "game/artillery/state.hpp"
#include "game/net/tick_record.hpp"

// A tank's input as it is sent and recorded. Replays rely on where each part goes.
namespace scorchcore::client {

net::SeatInput to_seat_input(const artillery::Input& input);
/// None for a seat that asks for nothing, whose clock then stands still.
std::optional<artillery::Input> tank_input_of(const net::SeatInput& input);

}  // namespace scorchcore::client
