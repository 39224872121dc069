#pragma once

#include "game/world/world.hpp"

namespace scorchcore {

/// What a vertical line through the world meets, at absolute heights.
struct Probe {
    /// Everything that can be stood on, highest first. Ground that lies inside a building is left out.
    std::vector<float> floors;
    std::optional<float> water;  ///< The water's surface, where that is above the ground.
};

/// Beyond the barrier it finds nothing.
Probe probe(const World& world, glm::vec2 point);

}  // namespace scorchcore
