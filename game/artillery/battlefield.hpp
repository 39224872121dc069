#pragma once

#include "game/world/level_world.hpp"
#include "game/world/random.hpp"
#include "game/world/terrain_generators.hpp"

namespace scorchcore::artillery {

/// A level made ready for tanks, before any digging. It never changes, so threads may share it.
struct Battlefield {
    Level level;
    /// Its ground is on a grid fine enough to dig, and its barrier has no roof.
    World world;
};

/// Throws Error for a prop whose model cannot be loaded.
std::shared_ptr<const Battlefield> make_battlefield(Level level, const RigSource& rigs);
/// New terrain, under a sky of its own.
std::shared_ptr<const Battlefield> generate_battlefield(TerrainKind kind, std::uint64_t seed);

/// The level's `tank` spawns in file order. Player i takes the i-th; any further players are placed fairly.
std::vector<Spawn> tank_spawns(const Level& level);
/// Where each player's tank stands, at absolute heights. Throws Error if there is no room.
std::vector<Spawn> starting_places(const Battlefield& field, int players, Random& random);

/// A bowl of earth taken away, or a mound added.
struct Dig {
    glm::vec3 center{0};
    float radius = 0;
    bool adds = false;
};

/// Changes `terrain`, which began as the field's. The ground under buildings and props holds.
void dig(Terrain& terrain, const Battlefield& field, const Dig& sphere);

}  // namespace scorchcore::artillery
