#include "game/world/prism.hpp"

#include <algorithm>
#include <limits>

namespace scorchcore {
namespace {

float perp_dot(glm::vec2 a, glm::vec2 b) {
    return a.x * b.y - a.y * b.x;
}

/// Where the segment enters through the roof or the underside.
std::optional<Contact> cast_at_caps(const Segment& segment, const Prism& prism) {
    const bool from_above = segment.from.z >= prism.heights.high;
    const float cap = from_above ? prism.heights.high : prism.heights.low;
    const bool crosses = from_above ? segment.to.z < cap : segment.from.z <= cap && segment.to.z > cap;
    if (!crosses) return std::nullopt;
    const float t = (cap - segment.from.z) / (segment.to.z - segment.from.z);
    if (!covers(prism, segment.at(t))) return std::nullopt;
    return Contact{t, {0, 0, from_above ? 1 : -1}};
}

}  // namespace

void add_ring(Prism& prism, std::span<const glm::vec2> ring) {
    if (ring.size() < 3) return;
    glm::vec2 previous = ring.back();
    for (const glm::vec2 point : ring) {
        if (point != previous) prism.walls.push_back({previous, point});
        previous = point;
    }
}

Aabb bounds_of(const Prism& prism) {
    glm::vec2 min = prism.walls.front().from;
    glm::vec2 max = min;
    for (const Prism::Wall& wall : prism.walls) {
        min = glm::min(min, wall.from);
        max = glm::max(max, wall.from);
    }
    return {{min, prism.heights.low}, {max, prism.heights.high}};
}

bool covers(const Prism& prism, glm::vec2 point) {
    bool inside = false;
    for (const Prism::Wall& wall : prism.walls) {
        const bool rises = wall.to.y > point.y;
        if (rises != (wall.from.y > point.y) && rises == (perp_dot(wall.to - wall.from, point - wall.from) > 0)) {
            inside = !inside;
        }
    }
    return inside;
}

glm::vec2 closest_wall_point(const Prism& prism, glm::vec2 point) {
    glm::vec2 best = prism.walls.front().from;
    float best_squared = std::numeric_limits<float>::infinity();
    for (const Prism::Wall& wall : prism.walls) {
        const glm::vec2 along = wall.to - wall.from;
        const float t = glm::dot(point - wall.from, along) / glm::dot(along, along);
        const glm::vec2 candidate = wall.from + along * std::clamp(t, 0.0f, 1.0f);
        const float squared = glm::dot(candidate - point, candidate - point);
        if (squared < best_squared) {
            best = candidate;
            best_squared = squared;
        }
    }
    return best;
}

std::optional<Contact> cast(const Segment& segment, const Prism& prism) {
    const glm::vec3 direction = segment.to - segment.from;
    if (segment.from.z > prism.heights.low && segment.from.z < prism.heights.high && covers(prism, segment.from)) {
        return Contact{0, unit_or(-direction, {0, 0, 1})};
    }
    std::optional<Contact> first = cast_at_caps(segment, prism);
    const glm::vec2 origin(segment.from);
    const glm::vec2 heading(direction);
    for (const Prism::Wall& wall : prism.walls) {
        // Two walls judge the corner that they share alike, so nothing slips between them.
        const float from_side = perp_dot(heading, wall.from - origin);
        const float to_side = perp_dot(heading, wall.to - origin);
        if ((from_side > 0) == (to_side > 0)) continue;
        const glm::vec2 along = wall.to - wall.from;
        const float t = perp_dot(wall.from - origin, along) / (to_side - from_side);
        const float z = segment.from.z + direction.z * t;
        if (t >= 0 && t <= (first ? first->t : 1) && z >= prism.heights.low && z <= prism.heights.high) {
            const glm::vec2 normal = unit_or(glm::vec2(along.y, -along.x), {1, 0});
            first = Contact{t, {to_side > from_side ? -normal : normal, 0}};
        }
    }
    return first;
}

std::optional<Span> column_span(const Prism& prism, glm::vec2 center, float radius) {
    const glm::vec2 gap = closest_wall_point(prism, center) - center;
    if (glm::dot(gap, gap) < radius * radius || covers(prism, center)) return prism.heights;
    return std::nullopt;
}

}  // namespace scorchcore
