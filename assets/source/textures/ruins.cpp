// What shows once a building breaks: its rooms, its rubble, and the mark of a blast.

#include <array>

#include "assets/source/textures/canvas.hpp"

namespace scorchcore::textures {
namespace {

using glm::vec2;
using glm::vec3;
using glm::vec4;

constexpr int rooms_a_side = 4;

bool is_within(vec2 at, vec2 low, vec2 high) {
    return at == glm::clamp(at, low, high);
}

/// The back wall of a room, with a door and perhaps a picture or a cupboard.
vec3 back_wall(vec2 at, glm::ivec2 room, vec3 paper) {
    const float door = 0.06f + 0.68f * hash(room, 2);
    const float other = glm::fract(door + 0.42f) * 0.72f;
    if (is_within(at, {door, 0.26f}, {door + 0.2f, 1}))
        return hash(room, 3) < 0.6f ? vec3(0.06f) : vec3(0.36f, 0.24f, 0.16f);
    if (hash(room, 4) < 0.4f && is_within(at, {other, 0.28f}, {other + 0.2f, 0.52f})) return vec3(0.3f, 0.32f, 0.36f);
    if (hash(room, 4) > 0.6f && is_within(at, {other, 0.62f}, {other + 0.27f, 1})) return vec3(0.33f, 0.23f, 0.17f);
    return at.y > 0.93f ? paper * 0.7f : paper;
}

/// Rooms that have lost their front wall, painted as if seen from straight ahead.
vec4 open_rooms(vec2 at) {
    constexpr std::array<vec3, 6> papers{{{0.78f, 0.72f, 0.58f},
                                          {0.52f, 0.64f, 0.62f},
                                          {0.76f, 0.56f, 0.48f},
                                          {0.72f, 0.71f, 0.68f},
                                          {0.54f, 0.6f, 0.72f},
                                          {0.74f, 0.66f, 0.42f}}};
    const glm::ivec2 room = at * float{rooms_a_side};
    const vec2 in = glm::fract(at * float{rooms_a_side});
    const float soot = glm::clamp(0.95f + 0.75f * fractal(at, 5, 4, 31), 0.3f, 1.0f);
    if (in.y < 0.1f || in.x < 0.025f || in.x > 0.975f) return opaque(vec3(0.72f, 0.7f, 0.66f) * soot);

    const vec3 paper =
        papers.at(static_cast<std::size_t>(hash(room, 1) * 5.99f)) * (hash(room, 5) < 0.25f ? 0.4f : 0.95f);
    // From -1 to 1 across the opening; the back wall fills the middle of that.
    constexpr float back = 0.7f;
    const vec2 from_middle = (in - vec2(0.5f, 0.55f)) / vec2(0.475f, 0.45f);
    const vec2 away = glm::abs(from_middle);
    const vec3 color = std::max(away.x, away.y) < back ? back_wall(from_middle / back * 0.5f + 0.5f, room, paper) * 0.8f
                       : away.x > away.y               ? paper * (from_middle.x > 0 ? 0.95f : 0.62f)
                       : from_middle.y > 0             ? vec3(0.4f, 0.34f, 0.29f)
                                                       : vec3(0.2f);
    const bool is_debris = in.y > 0.9f + 0.14f * noise(at, {22, 4}, 32);
    return opaque(is_debris ? vec3(0.35f + 0.3f * pebble(at, 90, 33).shade)
                            : color * soot * (0.45f + 0.55f * glm::smoothstep(0.1f, 0.65f, in.y)));
}

/// Nearly white, to be tinted like the walls.
vec4 broken_masonry(vec2 at) {
    const Pebble large = pebble(at, 11, 34);
    const Pebble stone = large.shade > 0.7f ? large : pebble(at, 30, 35);
    const float gap = glm::smoothstep(0.02f, 0.13f, std::min(stone.edge, large.edge * 2));
    return grey((0.5f + 0.55f * stone.shade) * (0.62f + 0.38f * gap) + 0.16f * fractal(at, 4, 4, 36));
}

/// Rays of soot round a pit.
vec4 blast_mark(vec2 at) {
    const vec2 offset = at * 2.0f - 1.0f;
    const float turn = std::atan2(offset.y, offset.x) / 6.2832f + 0.5f;
    const float rays = 0.6f * noise({turn, 0}, {9, 1}, 37) + 0.5f * noise({turn, 0}, {31, 1}, 38);
    const float out = glm::length(offset);
    const float soot = 1 - glm::smoothstep(0.12f, 0.72f + 0.3f * rays, out + 0.12f * fractal(at, 6, 3, 39));
    const float pit = out / (0.15f + 0.05f * rays);
    const float shade = pit < 0.75f ? 0.03f : pit < 1 ? 0.2f : 0.09f;
    return {vec3(shade, shade * 0.88f, shade * 0.78f), soot * 0.9f * (1 - glm::smoothstep(0.85f, 0.97f, out))};
}

}  // namespace

std::vector<Recipe> ruin_recipes() {
    return {{"ruins/rooms", {512, 512}, open_rooms},
            {"ruins/rubble", {256, 256}, broken_masonry},
            {"ruins/scorch", {128, 128}, blast_mark}};
}

}  // namespace scorchcore::textures
