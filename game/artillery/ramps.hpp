#pragma once

#include "game/world/world.hpp"

namespace scorchcore::artillery {

/// Rise over run. On a solid that is steeper a tank stays level.
inline constexpr float steepest_ramp = 0.7f;

/// The gradient at which a tank lies on a sloping deck or roof, or across the end of one. It is zero on the ground and
/// on level solids.
glm::vec2 ramp_gradient(const World& world, glm::vec3 position, glm::vec2 forward);

}  // namespace scorchcore::artillery
