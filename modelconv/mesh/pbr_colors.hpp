#pragma once

#include "formats/smf.hpp"

namespace scorchcore {

/// glTF's colors are linear; SMF's are sRGB. Both clamp to the range of 0 to 1.
glm::vec3 linear_to_srgb(glm::vec3 color);
glm::vec3 srgb_to_linear(glm::vec3 color);

/// A metal keeps its diffuse color, since the game has no reflections to show instead, and tints its highlight.
SmfMaterial material_from_pbr(glm::vec3 linear_base, float metallic, float roughness);

}  // namespace scorchcore
