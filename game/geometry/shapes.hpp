#pragma once

#include <optional>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "game/geometry/box.hpp"

namespace scorchcore {

inline constexpr glm::vec3 world_up{0, 0, 1};

struct Segment {
    glm::vec3 from{0};
    glm::vec3 to{0};

    glm::vec3 at(float t) const { return from + (to - from) * t; }
};

struct OrientedBox {
    glm::vec3 center{0};
    glm::vec3 half_size{0};
    glm::mat3 axes{1};  ///< Orthonormal columns.
};

/// An upright cylinder that stands on `foot`.
struct Cylinder {
    glm::vec3 foot{0};
    float radius = 0;
    float height = 0;
};

/// An interval: of heights, or of a segment's parameter.
struct Span {
    float low = 0;
    float high = 0;
};

/// Where a segment first touches a shape. A segment that starts inside touches at t = 0.
struct Contact {
    float t = 0;
    glm::vec3 normal{0, 0, 1};  ///< Unit length, against the segment's direction.
};

inline Box bounds_of(const Segment& segment) {
    return {glm::min(segment.from, segment.to), glm::max(segment.from, segment.to)};
}

inline Box bounds_of(const Cylinder& cylinder) {
    return {cylinder.foot - glm::vec3(cylinder.radius, cylinder.radius, 0),
            cylinder.foot + glm::vec3(cylinder.radius, cylinder.radius, cylinder.height)};
}

Box bounds_of(const OrientedBox& box);

/// The part of 0..1 that the segment spends in the box.
std::optional<Span> clip(const Segment& segment, const Box& box);

std::optional<Contact> cast(const Segment& segment, const OrientedBox& box);

/// The point of the box nearest to `point`, which is `point` itself inside.
glm::vec3 closest_point(const OrientedBox& box, glm::vec3 point);

/// The heights that the box takes up within an endless upright cylinder.
std::optional<Span> column_span(const OrientedBox& box, glm::vec2 center, float radius);

/// `vector` at unit length, or `fallback` where it is too short to have a direction.
template <typename Vector>
Vector unit_or(Vector vector, Vector fallback) {
    const float length = glm::length(vector);
    return length > 1e-6f ? vector / length : fallback;
}

}  // namespace scorchcore
