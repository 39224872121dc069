#pragma once

#include "game/artillery/state.hpp"
#include "game/engine/draw_list.hpp"

namespace scorchcore::client {

/// Draws the water in craters that a lake or a river has flooded.
class PondView {
public:
    void draw(const artillery::State& state, DrawList& list);

private:
    std::optional<Mesh> surface_;
    std::pair<int, std::size_t> built_for_{-1, 0};  ///< The round, and how many digs it had.
};

}  // namespace scorchcore::client
