#include "game/meshing/fall.hpp"

#include <algorithm>
#include <cmath>

#include <glm/gtc/matrix_transform.hpp>

#include "game/geometry/angles.hpp"

namespace scorchcore {
namespace {

/// Seconds for which it shudders before it sinks.
constexpr float shudder_seconds = 0.3f;
/// The way that it has sunk grows with this power of the time.
constexpr float sinking_power = 1.9f;
/// Degrees.
constexpr float fullest_lean = 19;
/// In metres a second squared, on top of the sinking of the whole.
constexpr float slab_gravity = 15;
/// Seconds before the end in which what is still in the air dwindles away.
constexpr float dwindling_seconds = 0.35f;
/// Metres above the pivot at which a core starts to be crushed.
constexpr float crushing_height = 3;

float sinking_seconds(const Fall& fall) {
    return std::clamp(1.5f + fall.depth / 45, 1.7f, 2.45f);
}

/// Moves all that has not broken loose.
glm::mat4 body_matrix(const Fall& fall, float seconds) {
    const float progress = std::max(seconds - shudder_seconds, 0.0f) / sinking_seconds(fall);
    const float tremor = 0.22f * std::min(seconds * 8, 1.0f) * std::max(1 - seconds, 0.0f);
    const glm::vec3 shudder = glm::vec3(std::sin(seconds * 61), std::sin(seconds * 47), 0) * tremor;
    const float lean = fall.depth > 0 ? fullest_lean * glm::smoothstep(0.0f, 2.3f, seconds) : 0;
    const glm::mat4 leaning =
        rotated(glm::translate(glm::mat4(1), fall.pivot + shudder), lean, {left_of(fall.lean), 0});
    return glm::translate(leaning, -fall.pivot - world_up * (fall.depth * std::pow(progress, sinking_power)));
}

}  // namespace

float Fall::seconds_to_sink(float metres) const {
    return shudder_seconds +
           sinking_seconds(*this) * std::pow(std::max(metres, 0.0f) / std::max(depth, 1.0f), 1 / sinking_power);
}

MeshData fall_mesh(const Fall& fall, float seconds) {
    MeshData mesh;
    const glm::mat4 body = body_matrix(fall, seconds);
    for (const Slab& slab : fall.slabs) {
        const bool is_chip = slab.kind == Slab::Kind::chip;
        const bool is_core = slab.kind == Slab::Kind::core;
        const float loose = std::max(seconds - slab.loose_at, 0.0f);
        if (is_chip && loose == 0) continue;
        glm::vec3 center = is_chip ? slab.center : glm::vec3(body * glm::vec4(slab.center, 1));
        center += slab.kick * loose - world_up * (is_core ? 0 : slab_gravity * loose * loose / 2);

        float size = std::min((fall_seconds - seconds) / dwindling_seconds, 1.0f);
        if (is_core && loose > 0) size = std::min(size, 1 + (center.z - fall.pivot.z) / crushing_height);
        if (size <= 0 || center.z < fall.ground) continue;
        // It takes a moment to start turning, as if it hung by an edge.
        const float turned = glm::length(slab.spin) * loose * loose / (loose + 0.3f);
        const glm::mat3 axes = glm::mat3(rotated(glm::mat4(1), turned, slab.spin)) * glm::mat3(body);
        // The lamps go out as it starts.
        const auto lamps = static_cast<std::uint8_t>(255 * std::max(1 - seconds / shudder_seconds, 0.0f));

        const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
        for (Vertex vertex : slab.mesh.vertices) {
            vertex.position = center + axes * ((vertex.position - slab.center) * size);
            vertex.normal = pack_normal(axes * glm::vec3(vertex.normal) / 127.0f, vertex.normal.w);
            vertex.color.a = lamps;
            mesh.vertices.push_back(vertex);
        }
        for (const std::uint32_t index : slab.mesh.indices) mesh.indices.push_back(first + index);
    }
    return mesh;
}

}  // namespace scorchcore
