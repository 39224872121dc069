#pragma once

#include <string>
#include <vector>

#include <glm/vec3.hpp>

#include "formats/asset_paths.hpp"

namespace scorchcore {

/// What the editor shows of something that a level can spawn.
struct SpawnKind {
    std::string name;
    std::string model;  ///< empty for the player, who is seen from within
    float scale = 1;
    float facing = 0;    ///< the yaw that the model faces in its file
    float sight = 0;     ///< metres; 0 without a cone of awareness
    float cone = 0;      ///< its whole angle
    float altitude = 0;  ///< above the ground, when newly placed
    glm::vec3 colour{1};
};

/// The player, the shipped enemies and the level's own, and the tank.
struct SpawnKinds {
    explicit SpawnKinds(const AssetPaths& paths);
    const SpawnKind* find(const std::string& name) const;

    std::vector<SpawnKind> all;
    /// Why the level's own rules could not be read; `all` then holds the shipped kinds.
    std::string error;
};

}  // namespace scorchcore
