#pragma once

#include <memory>

#include "game/world/terrain.hpp"

namespace scorchcore::client {

/// The level of a mode whose play changes it.
struct Ground {
    /// A circle in which the plants are gone, and the ground too if it was dug.
    struct Clearing {
        glm::vec2 center{0};
        float radius = 0;
        bool dug = false;
        bool floods = false;  ///< Water gathers in the crater.
    };

    std::shared_ptr<const Level> level;  ///< As it was before any digging.
    const Terrain* dug = nullptr;
    int round = 0;        ///< When this changes, the ground is whole again.
    bool wooded = false;  ///< Whether the scene scatters trees and bushes over it.
    std::vector<Clearing> clearings;
};

}  // namespace scorchcore::client
