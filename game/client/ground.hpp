#pragma once

#include <memory>

#include "game/world/terrain.hpp"

namespace scorchcore::client {

/// The level of a mode whose play changes it.
struct Ground {
    /// A circle that has been dug, or only flattened.
    struct Scar {
        glm::vec2 centre{0};
        float radius = 0;
        bool dug = false;
    };

    std::shared_ptr<const Level> level;  ///< As it was before any digging.
    const Terrain* dug = nullptr;
    int round = 0;        ///< Each begins with whole ground.
    bool wooded = false;  ///< It grows plants of its own.
    std::vector<Scar> scars;
};

}  // namespace scorchcore::client
