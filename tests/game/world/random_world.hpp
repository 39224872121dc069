#pragma once

#include "game/geometry/angles.hpp"
#include "game/sim/random.hpp"
#include "game/world/world.hpp"

namespace scorchcore::test {

inline const Box yard{{-100, -100, 0}, {100, 100, 80}};

inline glm::vec3 point_in(Random& random, const Box& box) {
    return box.min + (box.max - box.min) * glm::vec3{random.unit(), random.unit(), random.unit()};
}

inline Prism block(glm::vec2 min, glm::vec2 max, Span heights) {
    Prism prism{{}, heights};
    add_ring(prism, std::vector<glm::vec2>{min, {max.x, min.y}, max, {min.x, max.y}});
    return prism;
}

inline OrientedBox random_box(Random& random, glm::vec3 center) {
    const glm::vec3 x = direction_of({random.between(0, 360), random.between(-80, 80)});
    const glm::vec3 y = glm::normalize(glm::cross(x, direction_of({random.between(0, 360), random.between(-90, 90)})));
    return {center, point_in(random, {glm::vec3(0.05f), glm::vec3(6)}), {x, y, glm::cross(x, y)}};
}

/// Concave, with a courtyard at times, off the ground at times, and at times crossing itself.
inline Prism random_prism(Random& random, glm::vec2 center) {
    Prism prism{{}, {random.chance(0.2f) ? 6.0f : -1.0f, random.between(7, 50)}};
    const int corners = 3 + random.below(8);
    const bool tangled = random.chance(0.15f);
    std::vector<glm::vec2> ring;
    ring.reserve(corners);
    for (int corner = 0; corner < corners; ++corner) {
        const float yaw =
            tangled ? random.between(0, 360) : 360.0f * static_cast<float>(corner) / static_cast<float>(corners);
        ring.push_back(center + heading_vector(yaw) * random.between(6, 18));
    }
    add_ring(prism, ring);
    if (random.chance(0.3f)) {
        add_ring(prism, std::vector{center + glm::vec2(-3, -3), center + glm::vec2(3, -3), center + glm::vec2(0, 3)});
    }
    return prism;
}

/// Overlapping buildings and tilted boxes, on rough ground for odd seeds.
inline World random_world(std::uint64_t seed) {
    Random random{seed};
    Level level;
    level.bounds = {yard.min, yard.max};
    if (seed % 2 == 1) {
        level.terrain = TerrainSettings{.high = 6};
        level.heights = Heightmap(17, 17);
        for (auto& sample : level.heights.samples) sample = static_cast<std::uint16_t>(random.next());
    }
    std::vector<Solid> solids;
    for (int index = 0; index < 30; ++index) {
        solids.push_back({random_prism(random, point_in(random, yard))});
        solids.push_back({random_box(random, point_in(random, yard) * glm::vec3(1, 1, 0.2f)), Surface::prop});
    }
    return {yard, Terrain(level), std::move(solids)};
}

inline World flat_world(const std::vector<Prism>& prisms) {
    std::vector<Solid> solids;
    solids.reserve(prisms.size());
    for (const Prism& prism : prisms) solids.push_back({prism});
    return {yard, Terrain(), std::move(solids)};
}

/// Whether a point is in a solid, worked out without the code under test.
inline bool holds(const Solid& solid, glm::dvec3 point) {
    if (const auto* box = std::get_if<OrientedBox>(&solid.shape)) {
        const glm::vec3 local = glm::abs((glm::vec3(point) - box->center) * box->axes);
        return local.x < box->half_size.x && local.y < box->half_size.y && local.z < box->half_size.z;
    }
    const auto& prism = std::get<Prism>(solid.shape);
    int crossings = 0;
    for (const auto& wall : prism.walls) {
        const glm::dvec2 a = wall.from;
        const glm::dvec2 b = wall.to;
        crossings += (a.x < point.x) != (b.x < point.x) && a.y + (b.y - a.y) * (point.x - a.x) / (b.x - a.x) > point.y;
    }
    return crossings % 2 == 1 && point.z > prism.heights.low && point.z < prism.heights.high;
}

inline bool any_holds(const World& world, glm::vec3 point) {
    return std::any_of(world.solids().begin(), world.solids().end(),
                       [&](const Solid& solid) { return holds(solid, point); });
}

}  // namespace scorchcore::test
