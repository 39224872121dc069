#pragma once

#include <vector>

#include "formats/level.hpp"
#include "game/geometry/polygon.hpp"
#include "game/geometry/prism.hpp"
#include "game/meshing/plant_mesh.hpp"
#include "game/world/bridge.hpp"

namespace scorchcore {

/// What a forest's trees must keep out of.
struct TreeObstacles {
    std::vector<const Building*> buildings;
    std::vector<const Area*> areas;
};

/// The forest's trees, but for those on streets, in buildings, and in smaller areas of other kinds.
std::vector<Plant> trees_with_room(const Area& forest, const Terrain& terrain, StreetCover& streets,
                                   const TreeObstacles& obstacles);

}  // namespace scorchcore
