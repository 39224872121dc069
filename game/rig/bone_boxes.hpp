#pragma once

#include "game/rig/rig.hpp"

namespace scorchcore {

/// Gives each bone a collision box round the triangles of the skinned objects that follow it most.
void add_bone_boxes(Rig& rig);

/// A fitted box's half size, thickened where it is flat: a sign still needs a body.
glm::vec3 with_body(glm::vec3 half_size);

}  // namespace scorchcore
