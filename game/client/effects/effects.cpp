#include "game/client/effects/effects.hpp"

#include "game/geometry/angles.hpp"
#include "game/geometry/shapes.hpp"
#include "game/sim/ticks.hpp"

namespace scorchcore::client {
namespace {

/// Beyond this, new particles are left out: a huge fight must not stall the picture.
constexpr std::size_t most_particles = 4000;

}  // namespace

void Effects::add(LiveParticle particle) {
    if (particles_.size() >= most_particles) return;
    // A cloud stays nearly upright, so that it is lit from above.
    particle.look.rotation = particle.cloud_rank > 0 ? random_.between(-0.7f, 0.7f) : random_.between(0, 6.28f);
    particles_.push_back(particle);
}

glm::vec3 Effects::random_direction() {
    const float z = random_.between(-1, 1);
    return {heading_vector(random_.between(0, 360)) * std::sqrt(1 - z * z), z};
}

void Effects::explosion(glm::vec3 position, glm::vec3 normal, float radius, glm::vec3 tint) {
    // Standing off the surface keeps the sprites from being cut by it.
    const glm::vec3 center = position + normal * (radius * 0.25f);
    add({.look = {center, radius * 0.5f, {white_heat, 0.8f}, Sprite::flare}, .life = 0.1f, .growth = radius * 0.4f});
    add({.look = {center, radius * 0.2f, {glm::mix(tint, white_heat, 0.4f), 0.6f}, Sprite::ring},
         .life = 0.2f,
         .growth = radius * 0.7f});
    for (int puff = 0; puff < 6; ++puff) {
        const glm::vec3 way = random_direction() + normal * 0.6f;
        add({.look = {center + way * (radius * 0.1f),
                      radius * 0.2f,
                      {glm::mix(flame, white_heat, random_.unit() * 0.6f), 1},
                      Sprite::fire,
                      0.55f},
             .velocity = way * (radius * 1.5f),
             .life = random_.between(0.35f, 0.6f),
             .growth = radius * 0.28f,
             .drag = 5,
             .weight = -5});
        if (puff % 2 == 0) continue;
        add({.look = {center + way * (radius * 0.25f), radius * 0.22f, {0.17f, 0.16f, 0.16f, 0.7f}, Sprite::smoke, 0},
             .velocity = way * (radius * 0.5f),
             .life = random_.between(1.3f, 2.2f),
             .growth = radius * 0.36f,
             .drag = 1.6f,
             .weight = -3.5f,
             .age = -0.14f});
    }
    sparks(center, normal, 8 + static_cast<int>(std::min(radius, 20.0f)), 14 + radius * 2, glm::mix(flame, tint, 0.5f));
    flashes_.push_back({{position + normal * 2.0f, radius * 5, flame * 1.3f}, 0.35f});
}

void Effects::destruction(glm::vec3 position, float size) {
    const float radius = 6 + size;
    explosion(position, {}, radius, flame);
    for (int burst = 0; burst < 7; ++burst) {
        const glm::vec3 way = random_direction() + world_up * 0.5f;
        add({.look = {position + way * (size * 0.45f), radius * 0.15f, {flame, 1}, Sprite::fire, 0.8f},
             .velocity = way * radius * 0.5f,
             .life = 0.7f,
             .growth = radius * 0.3f,
             .drag = 2.5f,
             .weight = -9,
             .age = -0.07f * static_cast<float>(burst)});
    }
    for (int piece = 0; piece < 22; ++piece) {
        add({.look =
                 {position, random_.between(0.25f, 0.4f + size * 0.07f), {0.16f, 0.15f, 0.15f, 1}, Sprite::debris, 0},
             .velocity = (random_direction() + world_up * 0.8f) * random_.between(6, 20),
             .life = random_.between(1.2f, 2.2f),
             .drag = 0.3f,
             .weight = 22});
    }
    sparks(position, world_up * 0.6f, 36, 38, white_heat);
    flashes_.push_back({{position, radius * 6, flame * 2.5f}, 0.8f});
    fires_.push_back({{position, size}, std::min(size * 1.2f, 8.0f)});
}

void Effects::muzzle_flash(glm::vec3 position, glm::vec3 direction, glm::vec3 tint) {
    add({.look = {position + direction, 1.1f, {glm::mix(tint, white_heat, 0.5f), 1}, Sprite::flare},
         .life = 0.11f,
         .growth = 1.2f});
    add({.look = {position + direction, 0.5f, {0.7f, 0.7f, 0.7f, 0.45f}, Sprite::smoke, 0},
         .velocity = direction * 5.0f,
         .life = 0.7f,
         .growth = 1.3f,
         .drag = 3});
}

void Effects::trail(glm::vec3 from, glm::vec3 to, glm::vec3 tint, float width) {
    const glm::vec3 middle = (from + to) / 2.0f;
    const glm::vec3 stretch = (to - from) * 0.8f;
    add({.look = {middle, width, {glm::mix(glm::vec3(0.85f), tint, 0.15f), 0.42f}, Sprite::smoke, 0, 0, stretch},
         .velocity = random_direction() * 0.5f,
         .life = 1.1f,
         .growth = width * 2.2f,
         .weight = -0.8f});
    add({.look = {middle, width * 0.9f, {tint, 0.9f}, Sprite::glow, 1, 0, stretch}, .life = 0.17f});
}

void Effects::sparks(glm::vec3 position, glm::vec3 direction, int count, float speed, glm::vec3 color) {
    for (int spark = 0; spark < count; ++spark) {
        add({.look = {position, 0.22f, {color, 1}, Sprite::spark},
             .velocity = (random_direction() + direction) * (speed * random_.between(0.35f, 1)),
             .life = random_.between(0.3f, 0.9f),
             .drag = 1.8f,
             .weight = 18,
             .streak = 0.035f});
    }
}

void Effects::dust(glm::vec3 position, float radius) {
    for (int puff = 0; puff < 6; ++puff) {
        const glm::vec3 way(heading_vector(60 * static_cast<float>(puff) + random_.between(0, 40)), 0);
        add({.look = {position + (way + world_up * 0.5f) * (radius * 0.5f),
                      radius * 0.3f,
                      {0.66f, 0.6f, 0.52f, 0.35f},
                      Sprite::dust,
                      0},
             .velocity = way * (radius * 2.2f),
             .life = 0.8f,
             .growth = radius * 0.35f,
             .drag = 3.5f});
    }
}

void Effects::smoke(glm::vec3 position, float radius) {
    add({.look = {position, radius * 0.6f, {0.12f, 0.115f, 0.11f, 0.6f}, Sprite::smoke, 0},
         .velocity = random_direction() + glm::vec3(0.8f, 0.3f, 3.5f),
         .life = 2.6f,
         .growth = radius * 1.3f,
         .weight = -1});
}

void Effects::exhaust(glm::vec3 position, glm::vec3 velocity, glm::vec3 color) {
    add({.look = {position, 0.55f, {color, 0.8f}, Sprite::glow},
         .velocity = velocity + random_direction(),
         .life = 0.25f,
         .growth = -0.3f,
         .streak = 0.03f});
}

void Effects::touch_barrier(glm::vec3 position) {
    constexpr std::size_t most_touches = 8;
    if (barrier_touches_.size() < most_touches) barrier_touches_.push_back({{position, 26}, 0.9f});
    sparks(position, {}, 10, 14, {0.4f, 1, 0.55f});
}

void Effects::deflection(glm::vec3 position, glm::vec3 normal) {
    constexpr glm::vec3 color{0.35f, 0.75f, 1};
    add({.look = {position + normal * 1.5f, 1.2f, {color, 1}, Sprite::ring}, .life = 0.35f, .growth = 3.5f});
    add({.look = {position + normal * 1.5f, 2.2f, {color, 0.9f}, Sprite::flare}, .life = 0.16f});
    sparks(position, normal, 12, 18, color);
}

void Effects::tick(glm::vec3 breeze) {
    ++ticks_;
    for (LiveParticle& particle : particles_) {
        particle.age += tick_seconds;
        if (particle.age <= 0) continue;
        particle.velocity =
            particle.velocity * (1 - particle.drag * tick_seconds) - world_up * (particle.weight * tick_seconds);
        particle.look.position +=
            (particle.look.sprite == Sprite::smoke ? particle.velocity + breeze : particle.velocity) * tick_seconds;
    }
    std::erase_if(particles_, [](const LiveParticle& particle) { return particle.age >= particle.life; });
    for (const Glow& fire : fires_) {
        if (random_.chance(0.12f * (1 - fire.age / fire.life)))
            smoke(fire.light.position, 1 + fire.light.radius * 0.2f);
    }
    for (std::vector<Glow>* glows : {&flashes_, &barrier_touches_, &fires_}) {
        for (Glow& glow : *glows) glow.age += tick_seconds;
        std::erase_if(*glows, [](const Glow& glow) { return glow.age >= glow.life; });
    }
}

void Effects::draw(DrawList& list, float blend, glm::vec3 eye, Quality quality, float near_fade) const {
    const float cloud_share = share_of_clouds(eye, settings_of(quality).cloud_layers);
    const float behind = (1 - blend) * tick_seconds;
    for (const LiveParticle& live : particles_) {
        if (live.age < behind) continue;
        const float spent = (live.age - behind) / live.life;
        const float left = 1 - spent;
        Particle particle = live.look;
        particle.position -= live.velocity * behind;
        particle.radius += live.growth * (1 - left * left);
        particle.stretch += live.velocity * live.streak;
        const bool is_trail = live.look.stretch != glm::vec3(0);
        const bool is_cloud = live.cloud_rank > 0;
        const float nearest = particle.radius * (is_cloud ? cloud_nearness
                                                          : near_fade * (is_trail                ? 12
                                                                         : particle.additive > 0 ? 2.0f
                                                                                                 : 3.5f));
        particle.color.a *= (1 - spent * spent) * std::min(glm::distance(particle.position, eye) / nearest - 1, 1.0f);
        if (is_cloud) {
            particle.color.a *= std::clamp(4 * (1 - live.cloud_rank / cloud_share), 0.0f, std::min(live.age * 8, 1.0f));
            // Drawn nearer and smaller, it looks the same, but the ground and the walls cut less of it off.
            const float kept = 1 - 0.6f * particle.radius / std::max(glm::distance(particle.position, eye), nearest);
            particle.position = eye + (particle.position - eye) * kept;
            particle.radius *= kept;
        }
        if (particle.color.a < 0.03f) continue;
        // Fire cools to red as it fades.
        if (particle.sprite == Sprite::fire) particle.color *= glm::vec4(1, 0.45f + 0.55f * left, left, 1);
        list.particles.push_back(particle);
    }
    for (const Glow& flash : flashes_) {
        list.lights.emplace_back(flash.light).color *= 1 - flash.age / flash.life;
    }
    if (!list.barrier) return;
    for (const Glow& touch : barrier_touches_) {
        const float spent = touch.age / touch.life;
        list.barrier->touches.push_back(
            {touch.light.position, touch.light.radius * (0.4f + spent), 1.5f * (1 - spent)});
    }
}

}  // namespace scorchcore::client
