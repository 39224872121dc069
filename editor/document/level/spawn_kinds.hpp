#pragma once

#include <string>
#include <vector>

#include <glm/vec3.hpp>

#include "formats/asset_paths.hpp"
#include "formats/json.hpp"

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
    glm::vec3 color{1};
    bool is_boss = false;
    bool is_pickup = false;
};

/// The player, the shipped enemies and the level's own, the tank, and the pickups. If the level's rules are broken, it
/// holds only the shipped kinds.
struct SpawnKinds {
    /// `own_rules` is the level's `rules` key.
    SpawnKinds(const AssetPaths& paths, const Json& own_rules);
    /// In any letter case; null if there is none.
    const SpawnKind* find(const std::string& name) const;

    std::vector<SpawnKind> all;
    /// The secondaries that the folder's rules or the level's give the player, and whether it starts with each.
    std::vector<std::pair<std::string, bool>> secondaries;
};

}  // namespace scorchcore
