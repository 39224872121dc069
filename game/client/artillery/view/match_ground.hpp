#pragma once

#include "game/artillery/state.hpp"
#include "game/client/session/mode.hpp"

namespace scorchcore::client {

/// Tells the scenery of a new round, of new craters, and of where tanks have stood.
class MatchGround {
public:
    /// Returns whether the ground is a new one. It refers to the state from then on.
    bool follow(const artillery::State& state, bool is_generated);
    const Ground& ground() const { return ground_; }

private:
    Ground ground_;
    std::size_t digs_seen_ = 0;
    std::array<glm::vec2, artillery::most_players> trodden_{};
};

}  // namespace scorchcore::client
