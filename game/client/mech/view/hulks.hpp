#pragma once

#include <deque>

#include "game/client/effects/effects.hpp"
#include "game/mech/arena.hpp"

namespace scorchcore {
class SceneAssets;
}

namespace scorchcore::client {

/// An enemy's pose, with the parts that it has lost shrunk to nothing.
PosedRig shown_pose(const mech::Arena& arena, const mech::Enemy& enemy, float tick);

/// What is left of destroyed enemies. They fall to the floor and burn for a while, and stop nothing.
class Hulks {
public:
    /// Beyond this many, the oldest go.
    static constexpr std::size_t most_hulks = 40;

    void tick(const mech::Arena& arena, const mech::State& state, Effects& effects);
    /// `now` is in ticks.
    void draw(const mech::Arena& arena, SceneAssets& assets, float now, glm::vec3 eye, DrawList& list) const;

private:
    struct Hulk {
        mech::Enemy enemy;  ///< As it was when it died, but for its position and its velocity.
        int died_at = 0;
    };

    std::deque<Hulk> hulks_;
    std::vector<bool> is_dead_;  ///< For each enemy.
};

}  // namespace scorchcore::client
