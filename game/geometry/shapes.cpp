#include "game/geometry/shapes.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace scorchcore {
namespace {

constexpr float endless = std::numeric_limits<float>::infinity();

struct Passage {
    Span span;
    int entry_axis = -1;  ///< -1 where the line is already inside at the start of `span`.
};

/// Narrows `limits` to where origin + t * direction lies in the box.
std::optional<Passage> pass_through(const Box& box, glm::vec3 origin, glm::vec3 direction, Span limits) {
    Passage passage{limits};
    for (int axis = 0; axis < 3; ++axis) {
        if (std::abs(direction[axis]) < 1e-12f) {
            if (origin[axis] < box.min[axis] || origin[axis] > box.max[axis]) return std::nullopt;
            continue;
        }
        const float at_min = (box.min[axis] - origin[axis]) / direction[axis];
        const float at_max = (box.max[axis] - origin[axis]) / direction[axis];
        if (const float entry = std::min(at_min, at_max); entry > passage.span.low) {
            passage.span.low = entry;
            passage.entry_axis = axis;
        }
        passage.span.high = std::min(passage.span.high, std::max(at_min, at_max));
    }
    if (passage.span.low > passage.span.high) return std::nullopt;
    return passage;
}

std::optional<Passage> pass_through(const OrientedBox& box, glm::vec3 origin, glm::vec3 direction, Span limits) {
    return pass_through(Box{-box.half_size, box.half_size}, (origin - box.center) * box.axes, direction * box.axes,
                        limits);
}

void widen(Span& span, float height) {
    span = {std::min(span.low, height), std::max(span.high, height)};
}

/// Widens `heights` by the part of an edge that lies within the column.
void widen_by_edge(Span& heights, const Segment& edge, glm::vec2 center, float radius) {
    const glm::vec2 along(edge.to - edge.from);
    const glm::vec2 offset = glm::vec2(edge.from) - center;
    const float length_squared = glm::dot(along, along);
    Span inside{0, 1};
    if (length_squared < 1e-10f) {
        if (glm::dot(offset, offset) > radius * radius) return;
    } else {
        const float nearest = -glm::dot(offset, along) / length_squared;
        const glm::vec2 miss = offset + along * nearest;
        const float half_chord_squared = (radius * radius - glm::dot(miss, miss)) / length_squared;
        if (half_chord_squared < 0) return;
        const float half_chord = std::sqrt(half_chord_squared);
        inside = {std::max(0.0f, nearest - half_chord), std::min(1.0f, nearest + half_chord)};
    }
    if (inside.low <= inside.high) {
        widen(heights, edge.at(inside.low).z);
        widen(heights, edge.at(inside.high).z);
    }
}

}  // namespace

Box bounds_of(const OrientedBox& box) {
    const glm::vec3 reach = glm::abs(box.axes[0]) * box.half_size.x + glm::abs(box.axes[1]) * box.half_size.y +
                            glm::abs(box.axes[2]) * box.half_size.z;
    return {box.center - reach, box.center + reach};
}

std::optional<Span> clip(const Segment& segment, const Box& box) {
    const auto passage = pass_through(box, segment.from, segment.to - segment.from, {0, 1});
    return passage ? std::optional(passage->span) : std::nullopt;
}

std::optional<Contact> cast(const Segment& segment, const OrientedBox& box) {
    const glm::vec3 direction = segment.to - segment.from;
    const auto passage = pass_through(box, segment.from, direction, {0, 1});
    if (!passage) return std::nullopt;
    if (passage->entry_axis < 0) {
        return Contact{0, unit_or(-direction, {0, 0, 1})};
    }
    const glm::vec3 axis = box.axes[passage->entry_axis];
    return Contact{passage->span.low, glm::dot(axis, direction) > 0 ? -axis : axis};
}

glm::vec3 closest_point(const OrientedBox& box, glm::vec3 point) {
    const glm::vec3 local = (point - box.center) * box.axes;
    return box.center + box.axes * glm::clamp(local, -box.half_size, box.half_size);
}

// The extremes lie on an edge of the box, or where a face meets the cylinder on its line of
// steepest slope.
std::optional<Span> column_span(const OrientedBox& box, glm::vec2 center, float radius) {
    // Most props stand upright, and need none of that.
    if (box.axes[0].z == 0 && box.axes[1].z == 0) {
        const glm::vec2 local(glm::vec3(center - glm::vec2(box.center), 0) * box.axes);
        const glm::vec2 gap = glm::max(glm::abs(local) - glm::vec2(box.half_size), 0.0f);
        if (glm::dot(gap, gap) > radius * radius) return std::nullopt;
        return Span{box.center.z - box.half_size.z, box.center.z + box.half_size.z};
    }
    Span heights{endless, -endless};
    for (int axis = 0; axis < 3; ++axis) {
        const glm::vec3 along = box.axes[axis] * box.half_size[axis];
        const glm::vec3 across = box.axes[(axis + 1) % 3] * box.half_size[(axis + 1) % 3];
        const glm::vec3 over = box.axes[(axis + 2) % 3] * box.half_size[(axis + 2) % 3];
        for (const glm::vec3 offset : {across + over, across - over, over - across, -across - over}) {
            const glm::vec3 middle = box.center + offset;
            widen_by_edge(heights, {middle - along, middle + along}, center, radius);
        }
        const glm::vec2 slope = unit_or(glm::vec2(box.axes[axis]), {0, 0}) * radius;
        for (const glm::vec2 point : {center + slope, center - slope}) {
            if (const auto line = pass_through(box, {point, 0}, {0, 0, 1}, {-endless, endless})) {
                widen(heights, line->span.low);
                widen(heights, line->span.high);
            }
        }
    }
    return heights.low <= heights.high ? std::optional(heights) : std::nullopt;
}

}  // namespace scorchcore
