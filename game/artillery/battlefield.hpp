#pragma once

#include "game/destruction/breakables.hpp"
#include "game/sim/random.hpp"
#include "game/world/level_world.hpp"
#include "game/world/terrain_generators.hpp"

namespace scorchcore::artillery {

/// A level made ready for tanks, before any digging. It never changes, so threads may share it.
struct Battlefield {
    Level level;
    /// Its ground is on a grid fine enough to dig, and its barrier has no roof.
    World world;
    std::shared_ptr<const Breakables> breakables;  ///< Null in a level where nothing breaks.
};

/// Throws Error for a prop whose model cannot be loaded.
std::shared_ptr<const Battlefield> make_battlefield(Level level, const RigSource& rigs,
                                                    const AssetPaths& paths = AssetPaths::for_level(),
                                                    const NamedStyles& unsaved_styles = {});
/// New terrain, under a sky of its own.
std::shared_ptr<const Battlefield> generate_battlefield(TerrainKind kind, std::uint64_t seed);

/// Where each player's tank stands, at absolute heights. Players take the level's tank spawns in order, and any further
/// ones are placed fairly. Two always find room; for more it throws Error if there is none.
std::vector<Spawn> starting_places(const Battlefield& field, int players, Random& random);

/// A bowl of earth taken away, or a mound added.
struct Dig {
    glm::vec3 center{0};
    float radius = 0;
    bool adds = false;
    bool levels = false;  ///< In place of those, it cuts the ground down or fills it up to the height of its center.
};

/// The dig that lets a load of liquid earth find its level, within `radius` of a point.
Dig pour(const Terrain& terrain, glm::vec3 point, float radius);

/// Changes `terrain`, which began as the field's. The ground holds where a building stands or stood, and under props
/// that cannot break.
void dig(Terrain& terrain, const Battlefield& field, const Dig& sphere);

}  // namespace scorchcore::artillery
