#pragma once

#include "game/content/level_object.hpp"
#include "game/world/terrain.hpp"
#include "game/world/waters.hpp"

namespace scorchcore {

struct DistrictRecipe {
    std::uint64_t seed = 1;
    float block_size = 90;  ///< metres from street to street, on average
    float density = 0.85f;  ///< share of the lots that are built on
    float low = 10;         ///< metres: buildings on the outskirts
    float high = 90;        ///< metres: towers in the center; a landmark rises half as high again
    float decay = 0;        ///< 0 to 1
    float enemies = 0.35f;  ///< for each block
    bool player = true;     ///< adds a player spawn, away from the enemies
    bool props = true;
    bool roofs = true;  ///< pitched ones, on low buildings

    bool operator==(const DistrictRecipe&) const = default;
};

/// The ground that a district is fitted to.
struct Site {
    Extent area;
    const Terrain& terrain;
    Waters water;
};

/// Streets, buildings, props and spawns that fill the area. Ids follow from the seed and the area.
std::vector<LevelObject> generate_district(const DistrictRecipe& recipe, const Site& site);

}  // namespace scorchcore
