// The particle sprites, in the order of the renderer's Sprite: four to a row.

#include "assets/source/textures/canvas.hpp"

namespace scorchcore::textures {
namespace {

using glm::vec2;
using glm::vec3;
using glm::vec4;

/// `at` runs from -1 to 1.
vec4 sprite(int index, vec2 at) {
    const float out = glm::length(at);
    const float falloff = std::max(1 - out, 0.0f);
    const float billow = fractal(at * 0.5f, 4, 4, index);
    const auto puff = [&](float softness) { return glm::smoothstep(0.0f, softness, falloff * (1 + billow) - 0.1f); };
    switch (index) {
        case 0:  // glow
            return {vec3(1), falloff * falloff * (3 - 2 * falloff) * (0.4f + 0.6f * falloff)};
        case 1:  // smoke, lit from above
            return {vec3(0.8f + 0.25f * billow - 0.16f * at.y), puff(0.45f)};
        case 2:  // spark
            return {vec3(1), glm::smoothstep(0.0f, 0.7f, falloff)};
        case 3:  // ring
            return {vec3(1), std::pow(std::min(out / 0.88f, 1.0f), 7.0f) * (1 - glm::smoothstep(0.88f, 0.97f, out))};
        case 4:  // fire, white at its heart
            return {glm::mix(vec3(0.8f, 0.36f, 0.2f), vec3(1),
                             glm::clamp(falloff * 1.35f + billow * 1.25f - 0.15f, 0.0f, 1.0f)),
                    puff(0.25f)};
        case 5: {  // debris
            const bool inside =
                at.y > -0.6f + 0.3f * at.x && at.x < 0.7f - 0.5f * at.y && at.y < 0.75f + 0.45f * at.x && at.x > -0.7f;
            return {vec3(at.x + at.y * 0.6f > 0 ? 0.6f : 1), inside ? 1 : 0};
        }
        case 6:  // flare
            return {vec3(1), falloff * (falloff * falloff + 0.02f / (0.02f + std::abs(at.x * at.y) * 3))};
        default:  // dust
            return {vec3(0.95f + 0.1f * billow), puff(1.1f)};
    }
}

}  // namespace

std::vector<Recipe> effect_recipes() {
    return {{"particles", {512, 256}, [](vec2 at) {
                 const vec2 grid = at * vec2(4, 2);
                 return sprite(static_cast<int>(grid.y) * 4 + static_cast<int>(grid.x), glm::fract(grid) * 2.0f - 1.0f);
             }}};
}

}  // namespace scorchcore::textures
