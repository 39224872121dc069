#pragma once

#include <algorithm>
#include <cmath>

namespace scorchcore {

/// How much layer `layer` of `count` shows on ground whose height is `share` of the way from lowest to highest. The
/// weights at any height sum to 1. shaders/terrain.glsl blends its textures by the same law.
inline float layer_weight(int layer, int count, float share) {
    const float place = std::clamp(share, 0.0f, 1.0f) * static_cast<float>(count - 1);
    return std::max(0.0f, 1 - std::abs(static_cast<float>(layer) - place));
}

}  // namespace scorchcore
