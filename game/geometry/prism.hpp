#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "game/geometry/box.hpp"
#include "game/geometry/shapes.hpp"

namespace scorchcore {

/// An extruded polygon. Inside is decided by the even-odd rule, so holes need no marking, rings
/// may wind either way, and a ring that crosses itself is still a closed solid.
struct Prism {
    struct Wall {
        glm::vec2 from;
        glm::vec2 to;
    };

    std::vector<Wall> walls;
    Span heights;
    /// Boxes round runs of walls, as a binary tree in an array; empty until index_walls() finds it worth making.
    std::vector<Box> tree;
};

/// Closes the ring and adds its walls. One of fewer than three points adds none.
void add_ring(Prism& prism, std::span<const glm::vec2> ring);

/// Makes the queries below quick for a prism of many walls, without changing their answers. Call it after the last
/// ring.
void index_walls(Prism& prism);

inline glm::vec2 closest_point(const Prism::Wall& wall, glm::vec2 point) {
    const glm::vec2 along = wall.to - wall.from;
    return wall.from + along * std::clamp(glm::dot(point - wall.from, along) / glm::dot(along, along), 0.0f, 1.0f);
}

/// The prism must have walls.
Box bounds_of(const Prism& prism);

bool covers(const Prism& prism, glm::vec2 point);

/// The prism must have walls.
glm::vec2 closest_wall_point(const Prism& prism, glm::vec2 point);

std::optional<Contact> cast(const Segment& segment, const Prism& prism);

/// The heights that the prism takes up within an endless upright cylinder.
std::optional<Span> column_span(const Prism& prism, glm::vec2 center, float radius);

}  // namespace scorchcore
