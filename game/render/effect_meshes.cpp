#include "game/render/effect_meshes.hpp"

#include <algorithm>

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "game/geometry/angles.hpp"

namespace scorchcore {
namespace {

constexpr glm::vec2 quad_corners[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};

template <typename MakeVertex>
void add_quad(MeshData& mesh, MakeVertex vertex) {
    mesh.add_quad(vertex(quad_corners[0]), vertex(quad_corners[1]), vertex(quad_corners[2]), vertex(quad_corners[3]));
}

/// The radius, over its distance, from which a particle's pixels cost more than its vertices.
constexpr float large_particle = 0.06f;

/// A quad without its corners, which a round sprite leaves empty.
template <typename MakeVertex>
void add_octagon(MeshData& mesh, MakeVertex vertex) {
    constexpr float far = 0.95f;
    constexpr float near = 0.4f;
    mesh.add_quad(vertex({-near, -far}), vertex({near, -far}), vertex({far, -near}), vertex({-far, -near}));
    mesh.add_quad(vertex({-far, -near}), vertex({far, -near}), vertex({far, near}), vertex({-far, near}));
    mesh.add_quad(vertex({-far, near}), vertex({far, near}), vertex({near, far}), vertex({-near, far}));
}

std::vector<Particle> halos_of(std::span<const glm::vec3> lamps, glm::vec3 eye, const Sky& sky) {
    constexpr float range = 190;
    std::vector<Particle> halos;
    for (const glm::vec3 lamp : lamps) {
        const float distance = glm::distance(lamp, eye);
        if (distance > range || distance < 3) continue;
        // Drawn in front of its lamp, so that the lamp does not cut it.
        halos.push_back({lamp + (eye - lamp) * (0.7f / distance),
                         0.9f + distance * 0.009f,
                         {1, 0.8f, 0.5f, 0.8f * sky.darkness * std::min(3 - 3 * distance / range, 1.0f)}});
    }
    return halos;
}

/// Smoke glows with the fires and flashes beside it.
glm::vec3 light_on_smoke(const DrawList& list, glm::vec3 point) {
    constexpr std::size_t most_lights = 12;
    glm::vec3 light = list.sky.sky_light + list.sky.light_color * 0.6f;
    for (const PointLight& flash : std::span(list.lights).first(std::min(list.lights.size(), most_lights))) {
        const glm::vec3 offset = (point - flash.position) / (flash.radius * 0.6f + 1e-3f);
        const float near = std::max(1 - glm::dot(offset, offset), 0.0f);
        light += flash.color * (0.4f * near * near);
    }
    return light / std::max({light.r, light.g, light.b, 1.0f});
}

void add_fence(MeshData& mesh, const Barrier& barrier, glm::vec3 eye) {
    constexpr float fence_height = 5;
    for (std::size_t index = 0; index < barrier.edge.size(); ++index) {
        const glm::vec3 from = barrier.edge[index];
        const glm::vec3 to = barrier.edge[(index + 1) % barrier.edge.size()];
        add_quad(mesh, [&](glm::vec2 corner) {
            const glm::vec3 foot = corner.x > 0 ? to : from;
            const float rise = corner.y > 0 ? 1 : 0;
            // Its grid runs level with the ground, and has a line at the foot.
            return Vertex{foot + glm::vec3(0, 0, rise * fence_height),
                          {foot.x + foot.y, 1.4f + rise * fence_height},
                          pack_normal({0, 0, rise}),
                          to_bytes({barrier.color * std::clamp(70 / glm::distance(foot, eye), 0.3f, 0.8f), 1})};
        });
    }
}

/// The part of a wall within `area`, brightest at `center` and dark from `reach` away.
void add_barrier_patch(MeshData& mesh, const Box& area, int axis, glm::vec3 center, glm::vec3 reach, glm::vec3 color) {
    const int across = axis == 0 ? 1 : 0;
    const int along = axis == 2 ? 1 : 2;
    add_quad(mesh, [&](glm::vec2 corner) {
        glm::vec3 point = area.min;
        if (corner.x > 0) point[across] = area.max[across];
        if (corner.y > 0) point[along] = area.max[along];
        return Vertex{
            point, {point[across], point[along]}, pack_normal((point - center) / reach), to_bytes({color, 1})};
    });
}

}  // namespace

MeshData particle_mesh(const DrawList& list, std::span<const glm::vec3> lamps, const Camera& camera,
                       const Frustum& frustum) {
    const Sky& sky = list.sky;
    const std::vector<Particle> halos = halos_of(lamps, camera.position, sky);
    const glm::vec3 forward = camera.forward();
    const glm::vec3 right = camera.right();
    const glm::vec3 up = camera.up();
    std::vector<std::pair<float, const Particle*>> visible;
    for (const std::vector<Particle>* particles : {&list.particles, &halos}) {
        for (const Particle& particle : *particles) {
            const glm::vec3 reach = glm::abs(particle.stretch) + particle.radius;
            if (particle.color.a < 0.004f || !frustum.may_see({particle.position - reach, particle.position + reach}))
                continue;
            visible.emplace_back(glm::dot(particle.position - camera.position, forward), &particle);
        }
    }
    std::sort(visible.rbegin(), visible.rend());

    MeshData mesh;
    for (const auto& [depth, particle] : visible) {
        // Fading out at the lens keeps a trail from filling the screen, layer on layer.
        const float near_fade = std::clamp(depth / particle->radius - 1, 0.0f, 1.0f);
        const float alpha = particle->color.a * near_fade * std::max(0.0f, 1 - depth / sky.visibility);
        if (alpha <= 0) continue;
        const glm::vec3 light = particle->additive < 1 ? glm::mix(light_on_smoke(list, particle->position),
                                                                  glm::vec3(1), particle->additive)
                                                       : glm::vec3(1);
        const Bytes4 traits =
            to_bytes({particle->additive, std::sqrt(particle->radius * (1.1f - particle->additive) / 24), 0, 0});
        const Bytes4 color = to_bytes({glm::vec3(particle->color) * light * alpha, alpha * (1 - particle->additive)});

        glm::vec3 x = (right * std::cos(particle->rotation) + up * std::sin(particle->rotation));
        glm::vec3 facing = forward;
        if (particle->stretch != glm::vec3(0)) {
            facing = glm::normalize(particle->position - camera.position);
            const glm::vec3 seen = particle->stretch - facing * glm::dot(particle->stretch, facing);
            if (glm::length(seen) > 1e-4f) x = glm::normalize(seen);
        }
        const glm::vec3 y = glm::cross(x, facing) * particle->radius;
        x = x * particle->radius + particle->stretch;
        const int sprite = static_cast<int>(particle->sprite);
        const glm::vec2 cell(sprite % 4, 1 - sprite / 4);
        const glm::vec3 center = particle->position;
        const auto vertex = [&](glm::vec2 corner) {
            return Vertex{center + x * corner.x + y * corner.y,
                          (cell + 0.5f + corner * 0.49f) / glm::vec2(4, 2),
                          {},
                          color,
                          traits};
        };
        const bool is_large_puff = particle->sprite != Sprite::ring && particle->radius > depth * large_particle;
        is_large_puff ? add_octagon(mesh, vertex) : add_quad(mesh, vertex);
    }
    return mesh;
}

MeshData barrier_mesh(const Barrier& barrier, glm::vec3 eye) {
    MeshData mesh;
    add_fence(mesh, barrier, eye);
    for (int face = 0; face < 5; ++face) {
        const int axis = face / 2;
        Box wall = barrier.box;
        wall.min[axis] = wall.max[axis] = face % 2 == 0 ? barrier.box.max[axis] : barrier.box.min[axis];
        for (const Barrier::Touch& touch : barrier.touches) {
            if (wall.distance_to(touch.position) >= touch.radius) continue;
            const Box patch{glm::max(wall.min, touch.position - touch.radius),
                            glm::min(wall.max, touch.position + touch.radius)};
            add_barrier_patch(mesh, patch, axis, touch.position, glm::vec3(touch.radius),
                              barrier.color * touch.strength);
        }
    }
    return mesh;
}

MeshData line_mesh(const std::vector<Line>& lines) {
    MeshData mesh;
    for (const Line& line : lines) {
        for (const glm::vec3 end : {line.from, line.to}) {
            mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
            mesh.vertices.push_back({.position = end, .color = to_bytes(line.color)});
        }
    }
    return mesh;
}

MeshData sea_mesh(float height, const Camera& camera) {
    constexpr std::array rings{0.0f, 0.15f, 0.4f, 1.0f, 2.0f};
    constexpr int sectors = 24;
    const float reach = camera.far + camera.ortho_height * 2;
    MeshData mesh;
    for (std::size_t ring = 0; ring + 1 < rings.size(); ++ring) {
        for (int sector = 0; sector < sectors; ++sector) {
            add_quad(mesh, [&](glm::vec2 corner) {
                const glm::vec2 way =
                    heading_vector(static_cast<float>((sector + (corner.x > 0)) % sectors) * 360 / sectors);
                return Vertex{
                    .position = {glm::vec2(camera.position) + way * (reach * rings.at(ring + (corner.y > 0))), height},
                    .normal = {}};
            });
        }
    }
    return mesh;
}

MeshData disc_mesh(const Sky& sky) {
    const glm::vec3 x = glm::normalize(glm::cross(sky.light_direction, glm::vec3(0, 0.01f, 1))) * 0.16f;
    const glm::vec3 y = glm::cross(x, sky.light_direction);
    MeshData mesh;
    add_quad(mesh, [&](glm::vec2 corner) {
        return Vertex{sky.light_direction + x * corner.x + y * corner.y,
                      corner * 0.49f + 0.5f,
                      {},
                      to_bytes({glm::vec3(1 - 0.8f * sky.cloud_cover * sky.cloud_cover), 0})};
    });
    return mesh;
}

MeshData sky_mesh() {
    constexpr float rings[] = {-90, -30, 0, 2, 4, 6, 9, 12, 16, 21, 27, 34, 43, 56, 72, 90};
    constexpr int sectors = 36;
    MeshData mesh;
    for (std::size_t ring = 0; ring + 1 < std::size(rings); ++ring) {
        for (int sector = 0; sector < sectors; ++sector) {
            add_quad(mesh, [&](glm::vec2 corner) {
                const Camera towards{.yaw = static_cast<float>((sector + (corner.x > 0)) % sectors) * 360 / sectors,
                                     .pitch = rings[ring + (corner.y > 0)]};
                return Vertex{towards.forward()};
            });
        }
    }
    return mesh;
}

}  // namespace scorchcore
