// The dust, smoke and fire of what breaks.

#include "game/client/effects/effects.hpp"
#include "game/geometry/shapes.hpp"

namespace scorchcore::client {
namespace {

constexpr glm::vec3 sunlit_dust{0.9f, 0.82f, 0.7f};
constexpr glm::vec3 shaded_dust{0.56f, 0.5f, 0.45f};

}  // namespace

void Effects::add_cloud(LiveParticle cloud) {
    cloud.cloud_rank = random_.between(0.01f, 1);
    add(cloud);
}

void Effects::dust_cloud(glm::vec3 from, glm::vec3 to, float radius, float seconds) {
    // It slows to a stop, so its first speed decides how far it gets.
    const float drag = 4.5f / seconds;
    add_cloud(
        {.look = {from, radius * 0.5f, {glm::mix(shaded_dust, sunlit_dust, random_.unit()), 0.92f}, Sprite::smoke, 0},
         .velocity = (to - from) * drag,
         .life = seconds,
         .growth = radius,
         .drag = drag,
         .weight = -0.5f});
}

void Effects::fragments(glm::vec3 position, glm::vec3 direction, int count, float speed, glm::vec3 color) {
    for (int piece = 0; piece < count; ++piece) {
        add({.look =
                 {position, random_.between(0.15f, 0.45f), {color * random_.between(0.5f, 1.2f), 1}, Sprite::debris, 0},
             .velocity = (random_direction() + direction) * (speed * random_.between(0.3f, 1)),
             .life = random_.between(0.9f, 1.7f),
             .drag = 0.4f,
             .weight = 22});
    }
}

void Effects::blaze(glm::vec3 position, float radius) {
    // Chances in a tick.
    constexpr float tongue_chance = 0.26f;
    constexpr float ember_chance = 0.04f;
    constexpr int smoke_ticks = 19;
    if (random_.chance(tongue_chance)) {
        add({.look = {position + random_direction() * glm::vec3(0.6f, 0.6f, 0.2f) * radius + world_up * (radius * 0.3f),
                      radius * random_.between(0.5f, 0.85f),
                      {glm::mix(flame, white_heat, random_.unit() * 0.55f), 1},
                      Sprite::fire,
                      0.4f},
             .velocity = world_up * (radius * 1.3f),
             .life = random_.between(0.5f, 0.9f),
             .growth = -radius * 0.35f,
             .weight = -7,
             .streak = 0.13f});
    }
    if (random_.chance(ember_chance)) sparks(position + world_up * radius, world_up * 1.6f, 1, 8, flame);
    // Puffs at even intervals make a column without gaps.
    if ((ticks_ + static_cast<int>(position.x * 7)) % smoke_ticks != 0) return;
    add_cloud({.look = {position + world_up * (radius * 1.7f),
                        radius * 0.7f,
                        {glm::vec3(1, 0.94f, 0.9f) * random_.between(0.13f, 0.27f), 0.66f},
                        Sprite::smoke,
                        0},
               .velocity = random_direction() * 0.6f + glm::vec3(1.1f, 0.5f, 3.6f + radius * 0.6f),
               .life = 3 + radius * 1.3f,
               .growth = radius * 2.1f});
}

float Effects::share_of_clouds(glm::vec3 eye, float most_layers) const {
    // The share of a usual view that a puff covers when it is as far away as its radius.
    constexpr float view_share = 1.8f;
    float layers = 0;
    for (const LiveParticle& live : particles_) {
        if (live.cloud_rank == 0) continue;
        const float left = 1 - live.age / live.life;
        const float radius = live.look.radius + live.growth * (1 - left * left);
        const float size = radius / std::max(glm::distance(live.look.position, eye), radius);
        // Nearer than this it has faded out.
        if (size < 1 / cloud_nearness) layers += view_share * size * size;
    }
    return most_layers / std::max(layers, 1e-3f);
}

}  // namespace scorchcore::client
