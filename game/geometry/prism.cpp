#include "game/geometry/prism.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace scorchcore {
namespace {

float perp_dot(glm::vec2 a, glm::vec2 b) {
    return a.x * b.y - a.y * b.x;
}

constexpr std::size_t walls_per_leaf = 8;
/// Metres round each box of the tree, so that rounding never hides a wall.
constexpr float tree_margin = 0.05f;

std::span<const Prism::Wall> walls_of_leaf(const Prism& prism, std::size_t node) {
    const std::size_t first = std::min((node - prism.tree.size() / 2) * walls_per_leaf, prism.walls.size());
    return std::span(prism.walls).subspan(first, std::min(walls_per_leaf, prism.walls.size() - first));
}

template <typename Matters, typename Visit>
void visit_tree(const Prism& prism, std::size_t node, Matters& matters, Visit& visit) {
    if (prism.tree[node].empty() || !matters(prism.tree[node])) return;
    if (node >= prism.tree.size() / 2) return visit(walls_of_leaf(prism, node));
    visit_tree(prism, 2 * node, matters, visit);
    visit_tree(prism, 2 * node + 1, matters, visit);
}

/// Calls `visit(wall)` in the walls' order, but may leave out those in a box for which `matters` is false.
template <typename Matters, typename Visit>
void for_walls_that_matter(const Prism& prism, Matters matters, Visit visit) {
    auto visit_all = [&](std::span<const Prism::Wall> walls) {
        for (const Prism::Wall& wall : walls) visit(wall);
    };
    if (prism.tree.empty()) return visit_all(prism.walls);
    visit_tree(prism, 1, matters, visit_all);
}

float squared_gap(glm::vec2 a, glm::vec2 b) {
    return glm::dot(a - b, a - b);
}

float squared_gap(const Box& box, glm::vec2 point) {
    return squared_gap(glm::clamp(point, glm::vec2(box.min), glm::vec2(box.max)), point);
}

/// No less than the squared distance to the nearest wall, and seldom much more.
float nearest_wall_guess(const Prism& prism, glm::vec2 point) {
    std::size_t node = 1;
    while (node < prism.tree.size() / 2) {
        const Box& second = prism.tree[2 * node + 1];
        node = 2 * node +
               (!second.empty() && squared_gap(second, point) < squared_gap(prism.tree[2 * node], point) ? 1 : 0);
    }
    return squared_gap(closest_point(walls_of_leaf(prism, node).front(), point), point);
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

void index_walls(Prism& prism) {
    if (prism.walls.size() <= 4 * walls_per_leaf) return;
    const std::size_t leaves = std::bit_ceil((prism.walls.size() + walls_per_leaf - 1) / walls_per_leaf);
    prism.tree.assign(2 * leaves, Box());
    for (std::size_t node = 2 * leaves - 1; node > 0; --node) {
        Box& box = prism.tree[node];
        if (node >= leaves) {
            for (const Prism::Wall& wall : walls_of_leaf(prism, node))
                box.add(Box{{glm::min(wall.from, wall.to) - tree_margin, 0},
                            {glm::max(wall.from, wall.to) + tree_margin, 0}});
        }
        if (!box.empty()) prism.tree[node / 2].add(box);
    }
}

Box bounds_of(const Prism& prism) {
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
    const auto spans_row = [&](const Box& box) { return box.min.y <= point.y && point.y <= box.max.y; };
    for_walls_that_matter(prism, spans_row, [&](const Prism::Wall& wall) {
        const bool rises = wall.to.y > point.y;
        const bool spans = rises != (wall.from.y > point.y);
        const bool is_beyond = rises == (perp_dot(wall.to - wall.from, point - wall.from) > 0);
        inside ^= spans && is_beyond;
    });
    return inside;
}

glm::vec2 closest_wall_point(const Prism& prism, glm::vec2 point) {
    glm::vec2 best = prism.walls.front().from;
    float best_squared = std::numeric_limits<float>::infinity();
    const float guess = prism.tree.empty() ? best_squared : nearest_wall_guess(prism, point);
    const auto may_be_nearer = [&](const Box& box) { return squared_gap(box, point) <= std::min(guess, best_squared); };
    for_walls_that_matter(prism, may_be_nearer, [&](const Prism::Wall& wall) {
        const glm::vec2 candidate = closest_point(wall, point);
        if (const float squared = squared_gap(candidate, point); squared < best_squared) {
            best = candidate;
            best_squared = squared;
        }
    });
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
    const auto may_meet = [&](const Box& box) {
        const glm::vec2 half(box.size() / 2.0f);
        const glm::vec2 offset = glm::vec2(box.center()) - origin;
        const glm::vec2 apart = glm::abs(offset - heading / 2.0f) - glm::abs(heading / 2.0f);
        return apart.x <= half.x && apart.y <= half.y &&
               std::abs(perp_dot(heading, offset)) <= std::abs(heading.x) * half.y + std::abs(heading.y) * half.x;
    };
    for_walls_that_matter(prism, may_meet, [&](const Prism::Wall& wall) {
        // Two walls judge the corner that they share alike, so nothing slips between them.
        const float from_side = perp_dot(heading, wall.from - origin);
        const float to_side = perp_dot(heading, wall.to - origin);
        if ((from_side > 0) == (to_side > 0)) return;
        const glm::vec2 along = wall.to - wall.from;
        const float t = perp_dot(wall.from - origin, along) / (to_side - from_side);
        const float z = segment.from.z + direction.z * t;
        if (t >= 0 && t <= (first ? first->t : 1) && z >= prism.heights.low && z <= prism.heights.high) {
            const glm::vec2 normal = unit_or(glm::vec2(along.y, -along.x), {1, 0});
            first = Contact{t, {to_side > from_side ? -normal : normal, 0}};
        }
    });
    return first;
}

std::optional<Span> column_span(const Prism& prism, glm::vec2 center, float radius) {
    bool touches = false;
    const auto may_touch = [&](const Box& box) { return !touches && squared_gap(box, center) < radius * radius; };
    for_walls_that_matter(prism, may_touch, [&](const Prism::Wall& wall) {
        touches |= squared_gap(closest_point(wall, center), center) < radius * radius;
    });
    return touches || covers(prism, center) ? std::optional(prism.heights) : std::nullopt;
}

}  // namespace scorchcore
