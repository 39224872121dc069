#include "game/meshing/plant_mesh.hpp"

#include <cmath>

#include "game/geometry/angles.hpp"
#include "game/meshing/building_mesh.hpp"

namespace scorchcore {
namespace {

constexpr glm::vec3 bark{0.36f, 0.26f, 0.18f};

struct Painter {
    MeshData& mesh;
    std::uint8_t layer;

    void face(glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 color) const {
        // Leaves let light through, so no face is quite turned from the sky.
        const glm::vec3 normal = glm::normalize(glm::normalize(glm::cross(b - a, c - a)) + world_up * 0.35f);
        const auto vertex = [&](glm::vec3 at) {
            Vertex made = city_vertex(at, {0.5f, 0.5f}, normal, color, layer);
            made.color.a = 0;
            return made;
        };
        mesh.add_triangle(vertex(a), vertex(b), vertex(c));
    }

    /// A ring joined to a tip above it and, unless that is 0, to one below.
    void spindle(glm::vec3 middle, float radius, float above, float below, int sides, float turn,
                 glm::vec3 color) const {
        const auto rim = [&](int index) {
            return middle +
                   glm::vec3(
                       heading_vector(turn + 360.0f * static_cast<float>(index) / static_cast<float>(sides)) * radius,
                       0);
        };
        for (int side = 0; side < sides; ++side) {
            face(rim(side), rim(side + 1), middle + world_up * above, color);
            if (below > 0) face(rim(side + 1), rim(side), middle - world_up * below, color * 0.85f);
        }
    }

    /// Boughs that fan out from a trunk, each with a twig if they are `near`.
    void boughs(const Plant& plant, bool near) const {
        const auto limb = [&](glm::vec3 from, glm::vec3 to, glm::vec2 way, float radius) {
            const glm::vec3 side = glm::vec3(left_of(way), 0) * radius;
            const glm::vec3 under = from - world_up * (radius * 3);
            face(from - side, to, from + side, bark);
            face(under, to, from - side, bark);
            face(from + side, to, under, bark);
        };
        const int count = near ? 7 : 4;
        for (int bough = 0; bough < count; ++bough) {
            const float share = static_cast<float>(bough) / static_cast<float>(count);
            const glm::vec2 way = heading_vector(plant.turn + 137.0f * static_cast<float>(bough));
            const glm::vec3 root = plant.foot + world_up * (plant.height * (0.28f + 0.3f * share));
            const glm::vec3 tip = root + glm::vec3(way * (0.34f - 0.16f * share), 0.34f) * plant.height;
            limb(root, tip, way, plant.height * 0.02f);
            if (near)
                limb(glm::mix(root, tip, 0.45f),
                     tip + glm::vec3(left_of(way) * 0.12f - way * 0.12f, 0.08f) * plant.height, way,
                     plant.height * 0.01f);
        }
    }

    /// A crown of two rings, which is rounder.
    void crown(glm::vec3 middle, float radius, float turn, glm::vec3 color) const {
        constexpr int sides = 5;
        const auto rim = [&](int half_step) {
            const bool upper = half_step % 2 != 0;
            const glm::vec2 way = heading_vector(turn + 180.0f * static_cast<float>(half_step) / sides);
            return middle + glm::vec3(way * (upper ? 0.8f : 1.0f), upper ? 0.55f : -0.35f) * radius;
        };
        for (int step = 0; step < 2 * sides; step += 2) {
            face(rim(step + 1), rim(step + 3), middle + world_up * radius, color);
            face(rim(step), rim(step + 2), rim(step + 1), color);
            face(rim(step + 1), rim(step + 2), rim(step + 3), color);
            face(rim(step + 2), rim(step), middle - world_up * (0.75f * radius), color * 0.85f);
        }
    }
};

}  // namespace

Plant random_plant(glm::vec3 foot, Span heights, bool is_pine, Random& random) {
    const glm::vec3 leaves =
        is_pine ? glm::mix(glm::vec3(0.13f, 0.33f, 0.2f), glm::vec3(0.22f, 0.43f, 0.22f), random.unit())
                : glm::mix(glm::vec3(0.27f, 0.5f, 0.18f), glm::vec3(0.72f, 0.6f, 0.17f), std::pow(random.unit(), 4.0f));
    return {foot, random.between(heights.low, heights.high), leaves, random.between(0, 360), is_pine};
}

void add_plant(MeshData& mesh, const Plant& plant, std::uint8_t layer, bool near, bool bare) {
    const Painter painter{mesh, layer};
    const float height = plant.height;
    const auto at = [&](float share) { return plant.foot + world_up * (height * share); };
    painter.spindle(at(-0.15f), height * 0.075f, height * 0.95f, 0, 3, plant.turn, bark);
    if (bare && !plant.is_pine) return painter.boughs(plant, near);
    if (!near && plant.is_pine)
        return painter.spindle(at(0.2f), height * 0.32f, height * 0.88f, 0, 4, plant.turn, plant.color);
    if (!near)
        return painter.spindle(at(0.53f), height * 0.4f, height * 0.36f, height * 0.24f, 4, plant.turn, plant.color);
    if (!plant.is_pine) return painter.crown(at(0.55f), height * 0.33f, plant.turn, plant.color);
    painter.spindle(at(0.18f), height * 0.3f, height * 0.65f, height * 0.04f, 5, plant.turn, plant.color);
    painter.spindle(at(0.55f), height * 0.2f, height * 0.55f, 0, 5, plant.turn + 36, plant.color * 1.12f);
}

}  // namespace scorchcore
