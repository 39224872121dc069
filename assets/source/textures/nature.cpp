// Terrain layers, water and skies.

#include "assets/source/textures/canvas.hpp"

namespace scorchcore::textures {
namespace {

using glm::vec2;
using glm::vec3;
using glm::vec4;

Recipe ground(const char* name, vec3 dark, vec3 light, const std::function<float(vec2)>& pattern) {
    return {name, {512, 512}, [=](vec2 at) { return opaque(glm::mix(dark, light, 0.5f + 0.5f * pattern(at))); }};
}

float dunes(vec2 at, int seed) {
    return std::sin(glm::radians(360 * (at.x * 5 + at.y * 11 + 1.1f * fractal(at, 4, 2, seed))));
}

/// A `share` of so many cells a side hold a stone or a tuft: light on one side, and with its shadow on the other.
float strewn(vec2 at, int cells, float share, int seed) {
    const auto body = [&](vec2 point) {
        const Pebble one = pebble(point, cells, seed);
        return one.shade < share ? 1 - glm::smoothstep(0.5f, 1.0f, one.distance / (0.14f + 0.26f * one.shade / share))
                                 : 0;
    };
    const float top = body(at);
    return 0.7f * top - body(at + vec2(0.14f, 0.2f) / static_cast<float>(cells)) * (1 - top);
}

/// The slope of the waves, in red and green.
vec4 ripples(vec2 at) {
    const auto height = [](vec2 point) { return fractal(point, 8, 3, 40); };
    constexpr float step = 0.004f;
    const vec2 slope = vec2(height(at + vec2(step, 0)), height(at + vec2(0, step))) - height(at);
    return {0.5f + slope * 5.0f, 1, 1};
}

/// Alpha is the cloud's thickness, which the level's cover cuts off; thick parts are darker.
vec4 clouds(vec2 at) {
    const float thickness = 0.5f + 0.55f * fractal(at + 0.03f * noise(at, {9, 9}, 51), 5, 6, 50);
    const float relief = fractal(at, 5, 3, 50) - fractal(at + vec2(0.012f), 5, 3, 50);
    return {vec3(1.04f - 0.5f * std::max(thickness - 0.5f, 0.0f) + relief * 0.45f), thickness};
}

vec4 stars(vec2 at) {
    const Pebble star = pebble(at, 44, 60);
    const float brightness = std::pow(star.shade, 4.0f) * (1 - glm::smoothstep(0.02f, 0.085f, star.distance)) * 2.4f;
    const float dust = 0.07f * std::max(fractal(at, 3, 4, 63), 0.0f);
    return {glm::mix(vec3(0.7f, 0.8f, 1), vec3(1, 0.93f, 0.82f), glm::fract(star.shade * 37)), brightness + dust};
}

vec4 sun(vec2 at) {
    const float out = glm::length(at - 0.5f) * 2;
    const float disc = 1 - glm::smoothstep(0.15f, 0.19f, out);
    return {glm::mix(vec3(1, 0.88f, 0.62f), vec3(1, 1, 0.95f), disc), disc + std::pow(std::max(1 - out, 0.0f), 2.6f)};
}

vec4 moon(vec2 at) {
    const float out = glm::length(at - 0.5f) * 2;
    const float disc = 1 - glm::smoothstep(0.25f, 0.265f, out);
    const float seas = 0.2f * glm::smoothstep(0.0f, 0.3f, fractal(at, 14, 3, 70));
    const float craters = 0.1f * (1 - glm::smoothstep(0.15f, 0.3f, pebble(at, 22, 72).distance));
    return {vec3(0.9f, 0.93f, 1) * (1 - disc * (seas + craters)),
            disc + 0.3f * std::pow(std::max(1 - out, 0.0f), 3.0f)};
}

}  // namespace

std::vector<Recipe> nature_recipes() {
    return {
        ground("terrain/seabed", {0.3f, 0.36f, 0.33f}, {0.5f, 0.52f, 0.42f},
               [](vec2 at) { return 0.3f * dunes(at, 20) + 0.6f * fractal(at, 6, 4, 21); }),
        ground("terrain/sand", {0.74f, 0.65f, 0.46f}, {0.89f, 0.81f, 0.61f},
               [](vec2 at) {
                   return 0.2f * dunes(at, 22) + 0.3f * dunes(at * 4.0f, 37) * (0.6f + noise(at, {5, 5}, 38)) +
                          0.55f * fractal(at, 16, 5, 23) + 1.3f * strewn(at, 44, 0.07f, 39);
               }),
        ground("terrain/grass", {0.26f, 0.41f, 0.17f}, {0.47f, 0.6f, 0.27f},
               [](vec2 at) {
                   return 0.45f * fractal(at, 6, 4, 24) + 0.55f * fractal(at, 96, 2, 25) +
                          0.6f * strewn(at, 40, 0.3f, 41) + 0.35f * strewn(at, 90, 0.6f, 42);
               }),
        ground("terrain/dirt", {0.39f, 0.33f, 0.22f}, {0.58f, 0.49f, 0.34f},
               [](vec2 at) {
                   return 0.55f * fractal(at, 7, 5, 26) + 0.35f * fractal(at, 96, 2, 43) +
                          0.9f * strewn(at, 48, 0.3f, 27);
               }),
        ground("terrain/rock", {0.33f, 0.32f, 0.32f}, {0.6f, 0.57f, 0.54f},
               [](vec2 at) {
                   const Pebble slab = pebble(at + 0.02f * noise(at, {16, 16}, 29), 8, 30);
                   return 0.5f * (slab.shade - 0.5f) + 0.55f * fractal(at, 12, 6, 31) -
                          0.5f * (1 - glm::smoothstep(0.0f, 0.09f, slab.edge));
               }),
        ground("terrain/clay", {0.68f, 0.45f, 0.27f}, {0.84f, 0.62f, 0.39f},
               [](vec2 at) {
                   return 0.6f * fractal(at, 6, 5, 34) + 0.3f * fractal(at, 96, 2, 44) +
                          1.1f * strewn(at, 40, 0.16f, 45) -
                          0.55f * (1 - glm::smoothstep(0.0f, 0.08f, pebble(at, 22, 35).edge)) *
                              glm::smoothstep(-0.1f, 0.3f, noise(at, {4, 4}, 46));
               }),
        ground("terrain/sandstone", {0.56f, 0.3f, 0.2f}, {0.78f, 0.47f, 0.3f},
               [](vec2 at) { return 0.8f * fractal(at, 9, 6, 36) + 0.6f * strewn(at, 30, 0.25f, 47); }),
        ground("terrain/snow", {0.84f, 0.87f, 0.94f}, {0.97f, 0.98f, 1}, [](vec2 at) { return fractal(at, 6, 7, 33); }),
        {"water", {256, 256}, ripples},
        {"sky/clouds", {512, 512}, clouds},
        {"sky/day",
         {256, 256},
         [](vec2 at) {
             return vec4(1, 1, 1,
                         0.22f * (noise(at + 0.05f * fractal(at, 4, 3, 81), {3, 14}, 80) * 0.5f +
                                  fractal(at, 2, 4, 82) * 0.6f));
         }},
        {"sky/night", {768, 768}, stars},
        {"sky/sun", {256, 256}, sun},
        {"sky/moon", {256, 256}, moon},
    };
}

}  // namespace scorchcore::textures
