#pragma once

#include "game/world/navigation.hpp"

namespace scorchcore::mech {

struct FiringQuery {
    glm::vec3 from{0};  ///< Where the walker stands: a footing of its navigation.
    glm::vec3 target{0};
    float eye_height = 0;  ///< Above its foot.
    float range = 0;       ///< How far from the target it may be.
};

/// A footing that the walker can reach and see the target from. Prefers those close to the target,
/// and then those close to the walker.
std::optional<glm::vec3> find_firing_position(const World& world, const Navigation& navigation,
                                              const FiringQuery& query);

}  // namespace scorchcore::mech
