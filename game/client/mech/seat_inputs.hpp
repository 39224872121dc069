#pragma once

#include "game/mech/state.hpp"
#include "game/net/tick_record.hpp"

// A mech's input as it is sent and recorded. Replays rely on where each part goes.
namespace scorchcore::client {

net::SeatInput to_seat_input(const mech::Input& input);
/// With its angles and its move rounded by too little to feel, which makes it much shorter.
net::SeatInput to_short_seat_input(mech::Input input);
/// A seat that has sent nothing keeps its aim.
mech::Input mech_input_of(const net::SeatInput& input, const mech::Player& player);

}  // namespace scorchcore::client
