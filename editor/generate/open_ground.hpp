#pragma once

#include <vector>

#include "game/world/navigation.hpp"

namespace scorchcore {

/// Metres from the middle of a generated fight to its edge.
inline constexpr float fight_radius = 420;
inline constexpr Walker enemy_mech{4.5f, 10, 1};

/// Only the part that a generated fight uses, so that finding ways through it takes no longer in a large level.
World world_around(World whole, glm::vec2 middle);
/// Dry places with room for the walker, a few metres apart, in the largest area that is joined on foot.
std::vector<glm::vec3> open_ground(const World& world, const Walker& walker);

}  // namespace scorchcore
