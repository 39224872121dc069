// Walls, roofs and streets cover 8 m a side. Walls are nearly white, to be tinted by a style.

#include "assets/source/textures/canvas.hpp"

namespace scorchcore::textures {
namespace {

using glm::vec2;
using glm::vec3;

float grime(vec2 at, int seed) {
    return 0.035f * fractal(at, 4, 5, seed) + 0.025f * noise(at, {40, 3}, seed + 7) +
           0.018f * noise(at, {200, 200}, seed + 9);
}

Recipe masonry(const char* name, glm::ivec2 count, float bond, float joint, float variation) {
    return {name, {512, 512}, [=](vec2 at) {
                const Block stone = block(at, count, bond, count.y);
                return grey((stone.edge < 0.0022f ? joint : 0.95f - variation * stone.shade) + grime(at, count.x));
            }};
}

/// A frame round the edge, and glazing bars between `panes`.
bool is_frame(vec2 at, glm::ivec2 panes, float border, float bar) {
    return block(at, {1, 1}, 0, 0).edge < border || block(at, panes, 0, 0).edge < bar;
}

Recipe opening(const char* name, const std::function<bool(vec2)>& is_solid) {
    return {name, {256, 256}, [=](vec2 at) { return glm::vec4(vec3(1), is_solid(at) ? 1 : 0); }};
}

std::vector<Recipe> openings() {
    return {
        opening("windows/cross",
                [](vec2 at) {
                    return is_frame(at, {2, 1}, 0.035f, 0.016f);
                }),
        opening("windows/sash",
                [](vec2 at) {
                    return is_frame(at, {2, 2}, 0.075f, 0.022f);
                }),
        opening("windows/ribbon",
                [](vec2 at) {
                    return is_frame(at, {3, 1}, 0.012f, 0.012f);
                }),
        opening("windows/curtain",
                [](vec2 at) {
                    return is_frame(at, {1, 1}, 0.025f, 0);
                }),
        opening("windows/grid",
                [](vec2 at) {
                    return is_frame(at, {5, 3}, 0.03f, 0.013f);
                }),
        opening("windows/lobby",
                [](vec2 at) {
                    return is_frame(at, {4, 1}, 0.02f, 0.008f) || std::abs(at.y - 0.22f) < 0.012f;
                }),
        opening("windows/arch",
                [](vec2 at) {
                    const bool corner = at.y < 0.32f && glm::length((at - vec2(0.5f, 0.32f)) / vec2(0.43f, 0.28f)) > 1;
                    return corner || is_frame(at, {2, 1}, 0.06f, 0.022f) || std::abs(at.y - 0.34f) < 0.016f;
                }),
        {"windows/shop",
         {256, 256},
         [](vec2 at) {
             const bool door = at.x > 0.72f;
             const bool solid = is_frame(at, {1, 1}, 0.03f, 0) || std::abs(at.x - 0.72f) < 0.025f ||
                                std::abs(at.x - 0.36f) < 0.008f || at.y > (door ? 0.7f : 0.84f);
             return glm::vec4(vec3(0.36f), solid ? 1 : 0);
         }},
        {"windows/shutter",
         {256, 256},
         [](vec2 at) {
             const bool slit = at.y > 0.2f && at.y < 0.32f && std::abs(glm::fract(at.x * 4) - 0.5f) < 0.3f;
             return glm::vec4(vec3(0.75f + 0.25f * glm::fract(at.y * 12)), slit ? 0 : 1);
         }},
    };
}

}  // namespace

std::vector<Recipe> building_recipes() {
    constexpr glm::ivec2 size(512);
    std::vector<Recipe> recipes = openings();
    recipes.insert(
        recipes.end(),
        {
            masonry("walls/concrete", {2, 4}, 0, 0.82f, 0.05f),
            masonry("walls/brick", {18, 44}, 0.5f, 0.97f, 0.22f),
            masonry("walls/stone", {6, 14}, 0.5f, 0.76f, 0.1f),
            masonry("walls/panel", {5, 4}, 0, 0.78f, 0.035f),
            {"walls/plaster", size, [](vec2 at) { return grey(0.94f + grime(at, 3) * 1.1f); }},
            {"walls/metal", size,
             [](vec2 at) {
                 return grey(0.88f + 0.07f * std::sin(glm::radians(at.x * 360 * 24)) + grime(at, 4) * 1.6f);
             }},
            {"roofs/gravel", size,
             [](vec2 at) {
                 return opaque(vec3(0.55f, 0.54f, 0.52f) *
                               (0.9f + 0.2f * pebble(at, 130, 5).shade + 0.07f * fractal(at, 3, 3, 6)));
             }},
            {"roofs/tar", size,
             [](vec2 at) {
                 const Block sheet = block(at, {1, 6}, 0.5f, 7);
                 return opaque(
                     vec3(0.34f, 0.34f, 0.36f) *
                     ((sheet.edge < 0.004f ? 0.75f : 0.95f + 0.12f * sheet.shade) + 0.1f * fractal(at, 4, 5, 8)));
             }},
            {"roofs/tiles", size,
             [](vec2 at) {
                 const Block tile = block(at, {16, 16}, 0.5f, 9);
                 return opaque(vec3(0.64f, 0.41f, 0.32f) *
                               (0.8f + 0.16f * tile.in.y + 0.14f * tile.shade + grime(at, 10) * 2));
             }},
            {"roofs/sheet", size,
             [](vec2 at) {
                 const vec3 metal = vec3(0.56f, 0.6f, 0.62f) * (glm::fract(at.x * 8) < 0.1f ? 0.78f : 1);
                 return opaque(glm::mix(metal, vec3(0.5f, 0.36f, 0.27f),
                                        0.5f * glm::smoothstep(0.15f, 0.7f, fractal(at, 3, 5, 11))));
             }},
            {"roofs/slate", size,
             [](vec2 at) {
                 const Block slate = block(at, {14, 20}, 0.5f, 18);
                 return opaque(vec3(0.36f, 0.38f, 0.42f) *
                               (0.82f + 0.14f * slate.in.y + 0.16f * slate.shade + grime(at, 19) * 2));
             }},
            {"roofs/seams", size,
             [](vec2 at) {
                 const Block sheet = block(at, {12, 3}, 0, 20);
                 return grey((glm::fract(at.x * 12) < 0.14f ? 0.8f : 0.92f + 0.06f * sheet.shade) +
                             grime(at, 21) * 1.5f);
             }},
            {"streets/asphalt", size,
             [](vec2 at) {
                 const float crack =
                     (1 - glm::smoothstep(0.0f, 0.012f, pebble(at + 0.012f * fractal(at, 12, 3, 22), 3, 23).edge)) *
                     glm::smoothstep(0.0f, 0.4f, noise(at, {3, 3}, 24));
                 return opaque(vec3(0.345f, 0.352f, 0.362f) *
                               (1 + 0.07f * fractal(at, 3, 5, 12) + 0.1f * noise(at, {220, 220}, 13) - 0.25f * crack));
             }},
            {"streets/paving", size,
             [](vec2 at) {
                 const Block slab = block(at, {6, 6}, 0, 14);
                 return opaque(vec3(0.7f, 0.69f, 0.65f) * ((slab.edge < 0.002f ? 0.76f : 0.94f + 0.1f * slab.shade) +
                                                           0.04f * fractal(at, 8, 6, 15)));
             }},
            {"streets/ground", size,
             [](vec2 at) {
                 const Block slab = block(at, {8, 8}, 0, 16);
                 return opaque(vec3(0.57f, 0.59f, 0.58f) * ((slab.edge < 0.0012f ? 0.86f : 0.97f + 0.06f * slab.shade) +
                                                            0.04f * fractal(at, 4, 6, 17)));
             }},
        });
    return recipes;
}

}  // namespace scorchcore::textures
