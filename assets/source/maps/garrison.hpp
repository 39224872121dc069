#pragma once

#include "game/sim/random.hpp"
#include "game/world/level_world.hpp"
#include "game/world/navigation.hpp"

namespace scorchcore::maps {

/// Posts enemies in a level whose buildings and props are final, each where its body fits and facing the player.
class Garrison {
public:
    /// Adds the player at `start`.
    Garrison(Level& level, const RigSource& rigs, glm::vec2 start, float heading);

    /// On open ground, as near to `place` as there is room for a mech to walk.
    void on_ground(const char* kind, glm::vec2 place);
    /// A turret at the edge of the roof nearest to `place` that is from `low` to `high` metres tall.
    void on_roof(glm::vec2 place, float low, float high);
    /// Hovers in a ring above whatever is at `place`.
    void swarm(glm::vec2 place, int count);

private:
    void add(const char* kind, glm::vec3 absolute);

    Level& level_;
    World world_;
    Navigation navigation_;
    Navigation::Region streets_ = Navigation::no_region;
    Random ids_;
    glm::vec2 start_;
    std::vector<std::uint32_t> manned_roofs_;
};

struct Map {
    std::string stem;
    Level level;
};

std::vector<Map> shipped_maps(const RigSource& rigs);
std::vector<Map> shipped_battlefields();

}  // namespace scorchcore::maps
