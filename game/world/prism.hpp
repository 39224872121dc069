#pragma once

#include <span>
#include <vector>

#include "game/world/shapes.hpp"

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
};

/// Closes the ring and adds its walls. One of fewer than three points adds none.
void add_ring(Prism& prism, std::span<const glm::vec2> ring);

/// The prism must have walls.
Aabb bounds_of(const Prism& prism);

bool covers(const Prism& prism, glm::vec2 point);

/// The prism must have walls.
glm::vec2 closest_wall_point(const Prism& prism, glm::vec2 point);

std::optional<Contact> cast(const Segment& segment, const Prism& prism);

/// The heights that the prism takes up within an endless upright cylinder.
std::optional<Span> column_span(const Prism& prism, glm::vec2 center, float radius);

}  // namespace scorchcore
