#pragma once

#include "game/client/artillery/view/view.hpp"

namespace scorchcore::client {

/// Gives the one set of controls to the seats that are played at this machine, each in its turn.
class OwnTanks {
public:
    /// Takes `aim`, `power`, `weapon`, `use` or `bot` as input for a game with others. False for any other.
    bool take_command(const Command& command, const MatchView& view);
    /// The seats' inputs, when the controls ask for `wanted`. Out of turn they ask for nothing.
    net::SeatInputs inputs_for(artillery::Input wanted, const MatchView& view);

private:
    artillery::Input commanded_;
    bool is_bot_on_ = false;
};

/// In a game with others, the seat of this machine that should be shown in place of the one whose turn it is.
std::optional<int> seat_to_show(const MatchView& view);
/// Sets the feedback's `tank` and `has_fired` from the inputs that the host has yet to play. The state is left as it
/// was.
void foresee_aim(const artillery::MatchConfig& config, artillery::State& state,
                 const std::deque<net::SeatInputs>& unplayed, MatchFeedback& feedback);

}  // namespace scorchcore::client
