// The effects of artillery, which are larger and last longer than the mech's.

#include "game/client/effects/effects.hpp"
#include "game/geometry/angles.hpp"
#include "game/geometry/shapes.hpp"

namespace scorchcore::client {
namespace {

constexpr glm::vec3 earth{0.5f, 0.39f, 0.27f};

}  // namespace

void Effects::clods(glm::vec3 position, float radius, int count) {
    for (int clod = 0; clod < count; ++clod) {
        add({.look = {position,
                      random_.between(0.2f, 0.35f + radius * 0.03f),
                      {earth * random_.between(0.3f, 0.8f), 1},
                      Sprite::debris,
                      0},
             .velocity = (random_direction() * 0.75f + world_up) * (std::sqrt(radius) * random_.between(3, 7)),
             .life = random_.between(1.3f, 2.2f),
             .drag = 0.3f,
             .weight = 20});
    }
}

void Effects::skirt(glm::vec3 position, float radius, glm::vec4 color) {
    constexpr int puffs = 9;
    for (int puff = 0; puff < puffs; ++puff) {
        const glm::vec3 way(heading_vector(360.0f * static_cast<float>(puff) / puffs + random_.between(0, 25)), 0.08f);
        add({.look = {position + way * (radius * 0.3f) + world_up * (radius * 0.16f), radius * 0.12f, color,
                      Sprite::smoke, 0},
             .velocity = way * (radius * 2.4f),
             .life = random_.between(1.1f, 1.6f),
             .growth = radius * 0.2f,
             .drag = 3.2f});
    }
}

void Effects::ground_burst(glm::vec3 position, float radius, glm::vec3 tint) {
    const glm::vec3 center = position + world_up * (radius * 0.25f);
    const float slow = std::pow(radius / 11, 0.35f);
    const glm::vec3 fire = glm::mix(flame, tint, 0.55f);
    add({.look = {center, radius * 0.7f, {white_heat, 1}, Sprite::flare},
         .life = 0.16f * slow,
         .growth = radius * 0.6f});
    add({.look = {center, radius * 0.3f, {glm::mix(tint, white_heat, 0.5f), 0.45f}, Sprite::ring},
         .life = 0.28f * slow,
         .growth = radius * 0.9f});
    for (int puff = 0; puff < 11; ++puff) {
        const glm::vec3 way = random_direction() * glm::vec3(1, 1, 0.7f) + world_up * 0.65f;
        add({.look = {center + way * (radius * 0.08f),
                      radius * 0.14f,
                      {glm::mix(fire, white_heat, random_.unit() * 0.55f), 1},
                      Sprite::fire,
                      0.3f},
             .velocity = way * (radius * random_.between(1.4f, 2.4f) / slow),
             .life = random_.between(0.6f, 1.05f) * slow,
             .growth = radius * 0.22f,
             .drag = 5 / slow,
             .weight = -7});
        if (puff % 2 == 0) continue;
        add({.look = {center + way * (radius * 0.3f),
                      radius * 0.18f,
                      {glm::vec3(random_.between(0.3f, 0.5f)), 0.8f},
                      Sprite::smoke,
                      0},
             .velocity = way * (radius * 0.45f),
             .life = random_.between(2, 3.2f) * slow,
             .growth = radius * 0.24f,
             .drag = 1.4f,
             .weight = -4.5f,
             .age = -0.3f * slow});
    }
    skirt(position, radius, {earth * 1.25f, 0.5f});
    clods(position, radius, 22);
    sparks(center, world_up * 0.7f, 26, 16 + radius * 1.3f, glm::mix(white_heat, tint, 0.6f));
    flashes_.push_back({{center, radius * 4.5f, fire * 1.7f}, 0.9f * slow});
}

void Effects::mushroom(glm::vec3 position, float radius, float glare) {
    // Each puff slows to a stop, so its first speed decides the height that it reaches.
    const auto billow = [&](glm::vec3 start, glm::vec3 end, float size) {
        constexpr float drag = 1.3f;
        const LiveParticle smoke{
            .look = {position + start * radius, radius * size * 0.6f, {0.52f, 0.44f, 0.39f, 0.9f}, Sprite::smoke, 0},
            .velocity = (end - start) * (radius * drag),
            .life = random_.between(4, 5),
            .growth = radius * size * 0.75f,
            .drag = drag,
            .age = -0.15f};
        add(smoke);
        LiveParticle fire = smoke;
        fire.look = {smoke.look.position,
                     radius * size * 0.62f,
                     {glm::mix(flame, white_heat, random_.unit() * 0.5f), 1},
                     Sprite::fire,
                     0.45f};
        fire.life = random_.between(2.6f, 3.8f);
        fire.growth *= 0.6f;
        add(fire);
    };
    for (int step = 0; step < 6; ++step) billow({0, 0, 0.05f}, {0, 0, 0.02f + 0.15f * static_cast<float>(step)}, 0.13f);
    for (int puff = 0; puff < 9; ++puff) {
        const glm::vec2 way = heading_vector(40 * static_cast<float>(puff));
        billow({way * 0.08f, 0.25f}, {way * 0.36f, 0.95f}, 0.19f);
    }
    billow({0, 0, 0.3f}, {0, 0, 1.1f}, 0.27f);
    flashes_.push_back({{position + world_up * radius, radius * 7, white_heat * (1.5f * glare)}, 1.1f});
}

void Effects::thrown_earth(glm::vec3 position, float radius) {
    for (int puff = 0; puff < 8; ++puff) {
        const glm::vec3 way = random_direction() * 0.7f + world_up;
        add({.look = {position + way * (radius * 0.2f),
                      radius * 0.18f,
                      {earth * random_.between(1, 1.4f), 0.85f},
                      Sprite::smoke,
                      0},
             .velocity = way * (radius * 1.5f),
             .life = random_.between(1, 1.6f),
             .growth = radius * 0.2f,
             .drag = 3,
             .weight = 7});
    }
    skirt(position, radius, {earth * 1.3f, 0.65f});
    clods(position + world_up * (radius * 0.2f), radius, 44);
}

void Effects::splash(glm::vec3 position, float radius) {
    constexpr glm::vec3 spray{0.9f, 0.96f, 1};
    for (int jet = 0; jet < 14; ++jet) {
        const glm::vec3 way = random_direction() * 0.28f + world_up;
        add({.look = {position, radius * 0.1f, {spray, 0.85f}, Sprite::smoke, 0.1f},
             .velocity = way * (std::sqrt(radius) * random_.between(3, 8.5f)),
             .life = random_.between(1.3f, 2),
             .growth = radius * 0.1f,
             .drag = 0.4f,
             .weight = 19,
             .streak = 0.08f});
    }
    skirt(position, radius * 0.8f, {spray, 0.55f});
}

void Effects::flames(glm::vec3 position, float radius) {
    const glm::vec3 aside = random_direction() * glm::vec3(radius * 0.6f, radius * 0.6f, 0);
    add({.look = {position + aside + world_up * (radius * 0.5f),
                  radius * 0.75f,
                  {glm::mix(flame, white_heat, random_.unit() * 0.45f), 0.95f},
                  Sprite::fire,
                  0.5f},
         .velocity = world_up * radius,
         .life = random_.between(0.6f, 1),
         .growth = -radius * 0.25f,
         .weight = -6,
         .streak = 0.12f});
    if (radius > 1.5f && random_.chance(0.1f)) smoke(position + world_up * (radius * 1.5f), radius * 0.8f);
}

void Effects::marker_smoke(glm::vec3 position, glm::vec3 color) {
    sparks(position, world_up, 14, 12, color);
    for (int puff = 0; puff < 22; ++puff) {
        add({.look = {position + world_up, 0.8f, {color, 0.75f}, Sprite::smoke, 0.2f},
             .velocity = random_direction() * 0.8f + world_up * 6.0f,
             .life = 2.4f,
             .growth = 1.8f,
             .drag = 0.3f,
             .age = -0.13f * static_cast<float>(puff)});
    }
}

void Effects::gun_blast(glm::vec3 position, glm::vec3 direction) {
    add({.look = {position + direction, 2.4f, {white_heat, 1}, Sprite::flare}, .life = 0.13f, .growth = 2});
    for (int puff = 0; puff < 5; ++puff) {
        const glm::vec3 way = direction * (6 + 6 * static_cast<float>(puff)) + random_direction() * 2.0f;
        add({.look = {position, 0.6f, {flame, 1}, Sprite::fire, 0.6f},
             .velocity = way * 1.4f,
             .life = 0.2f,
             .growth = 0.8f,
             .drag = 7});
        add({.look = {position, 0.6f, {0.8f, 0.78f, 0.75f, 0.45f}, Sprite::smoke, 0},
             .velocity = way,
             .life = 1.2f,
             .growth = 1.4f,
             .drag = 4.5f,
             .age = -0.04f});
    }
    flashes_.push_back({{position, 22, flame * 1.4f}, 0.25f});
}

}  // namespace scorchcore::client
