#include "game/engine/effect_meshes.hpp"

#include <algorithm>

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace scorchcore {
namespace {

constexpr glm::vec2 quad_corners[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};

template <typename MakeVertex>
void add_quad(MeshData& mesh, MakeVertex vertex) {
    mesh.add_quad(vertex(quad_corners[0]), vertex(quad_corners[1]), vertex(quad_corners[2]), vertex(quad_corners[3]));
}

/// The part of a wall within `area`, brightest at `centre` and dark from `reach` away.
void add_barrier_patch(MeshData& mesh, const Bounds& area, int axis, glm::vec3 centre, glm::vec3 reach,
                       glm::vec3 colour) {
    const int across = axis == 0 ? 1 : 0;
    const int along = axis == 2 ? 1 : 2;
    add_quad(mesh, [&](glm::vec2 corner) {
        glm::vec3 point = area.min;
        if (corner.x > 0) point[across] = area.max[across];
        if (corner.y > 0) point[along] = area.max[along];
        return Vertex{
            point, {point[across], point[along]}, pack_normal((point - centre) / reach), to_bytes({colour, 1})};
    });
}

}  // namespace

MeshData particle_mesh(const std::vector<Particle>& particles, const Camera& camera, const Frustum& frustum,
                       const Sky& sky) {
    const glm::vec3 forward = camera.forward();
    const glm::vec3 right = camera.right();
    const glm::vec3 up = camera.up();
    std::vector<std::pair<float, const Particle*>> visible;
    for (const Particle& particle : particles) {
        const glm::vec3 reach = glm::abs(particle.stretch) + particle.radius;
        if (particle.colour.a < 0.004f || !frustum.may_see({particle.position - reach, particle.position + reach}))
            continue;
        visible.emplace_back(glm::dot(particle.position - camera.position, forward), &particle);
    }
    std::sort(visible.rbegin(), visible.rend());

    const glm::vec3 daylight = glm::min(sky.sky_light + sky.light_colour * 0.6f, 1.0f);
    MeshData mesh;
    for (const auto& [depth, particle] : visible) {
        // Fading out at the lens keeps a trail from filling the screen, layer on layer.
        const float near_fade = std::clamp(depth / particle->radius - 1, 0.0f, 1.0f);
        const float alpha = particle->colour.a * near_fade * std::max(0.0f, 1 - depth / sky.visibility);
        if (alpha <= 0) continue;
        const glm::vec3 light = glm::mix(daylight, glm::vec3(1), particle->additive);
        const Bytes4 colour = to_bytes({glm::vec3(particle->colour) * light * alpha, alpha * (1 - particle->additive)});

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
        const glm::vec3 centre = particle->position;
        add_quad(mesh, [&](glm::vec2 corner) {
            return Vertex{
                centre + x * corner.x + y * corner.y, (cell + 0.5f + corner * 0.49f) / glm::vec2(4, 2), {}, colour};
        });
    }
    return mesh;
}

MeshData barrier_mesh(const Barrier& barrier) {
    constexpr float foot_height = 22;
    MeshData mesh;
    for (int face = 0; face < 5; ++face) {
        const int axis = face / 2;
        Bounds wall = barrier.box;
        wall.min[axis] = wall.max[axis] = face % 2 == 0 ? barrier.box.max[axis] : barrier.box.min[axis];
        if (axis != 2) {
            Bounds foot = wall;
            foot.max.z = std::min(wall.max.z, wall.min.z + foot_height);
            add_barrier_patch(mesh, foot, axis, foot.min, {1e9f, 1e9f, foot_height}, barrier.colour * 0.55f);
        }
        for (const Barrier::Touch& touch : barrier.touches) {
            if (wall.distance_to(touch.position) >= touch.radius) continue;
            const Bounds patch{glm::max(wall.min, touch.position - touch.radius),
                               glm::min(wall.max, touch.position + touch.radius)};
            add_barrier_patch(mesh, patch, axis, touch.position, glm::vec3(touch.radius),
                              barrier.colour * touch.strength);
        }
    }
    return mesh;
}

MeshData line_mesh(const std::vector<Line>& lines) {
    MeshData mesh;
    for (const Line& line : lines) {
        for (const glm::vec3 end : {line.from, line.to}) {
            mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
            mesh.vertices.push_back({.position = end, .colour = to_bytes(line.colour)});
        }
    }
    return mesh;
}

MeshData water_mesh(const Water& water, const Camera& camera) {
    MeshData mesh;
    const float reach = camera.far + camera.ortho_height * 2;
    add_quad(mesh, [&](glm::vec2 corner) {
        return Vertex{.position = {glm::vec2(camera.position) + corner * reach, water.height},
                      .colour = to_bytes(water.colour)};
    });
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
    constexpr float rings[] = {-90, -30, 0, 2, 5, 9, 14, 21, 30, 42, 56, 72, 90};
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
