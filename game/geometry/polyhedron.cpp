#include "game/geometry/polyhedron.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

#include <glm/geometric.hpp>

#include "game/geometry/clipping.hpp"

namespace scorchcore {
namespace {

/// Metres round each box, so that rounding never hides a face.
constexpr float face_margin = 0.02f;

float turn_between(glm::vec2 a, glm::vec2 b) {
    return a.x * b.y - a.y * b.x;
}

float squared_flat_gap(const Box& box, glm::vec2 point) {
    const glm::vec2 gap = point - glm::clamp(point, glm::vec2(box.min), glm::vec2(box.max));
    return glm::dot(gap, gap);
}

/// Calls `include(z)` for the points where a face may be highest or lowest within `radius` of the z axis.
template <typename Include>
void visit_extremes(const Face& face, float radius, const Include& include) {
    for (std::size_t corner = 0; corner < 3; ++corner) {
        const glm::vec3 from = face[corner];
        const glm::vec3 along = face[(corner + 1) % 3] - from;
        if (glm::dot(glm::vec2(from), glm::vec2(from)) <= radius * radius) include(from.z);
        const float squared = glm::dot(glm::vec2(along), glm::vec2(along));
        if (squared < 1e-12f) continue;
        const float miss = turn_between(from, along);
        const float reach = radius * radius - miss * miss / squared;
        if (reach < 0) continue;
        const float nearest = -glm::dot(glm::vec2(from), glm::vec2(along)) / squared;
        const float half_chord = std::sqrt(reach / squared);
        for (const float t : {nearest - half_chord, nearest + half_chord}) {
            if (t >= 0 && t <= 1) include(from.z + along.z * t);
        }
    }
    const glm::vec3 normal = glm::cross(face[1] - face[0], face[2] - face[0]);
    if (normal.z == 0) return;
    const glm::vec2 downhill = unit_or(glm::vec2(normal), {1, 0}) * radius;
    for (const glm::vec2 point : {downhill, -downhill}) {
        const auto share = [&](std::size_t a, std::size_t b) {
            return turn_between(glm::vec2(face[a]) - point, glm::vec2(face[b]) - point) / normal.z;
        };
        const glm::vec3 shares(share(1, 2), share(2, 0), share(0, 1));
        if (shares.x >= 0 && shares.y >= 0 && shares.z >= 0)
            include(face[0].z + (face[1].z - face[0].z) * shares.y + (face[2].z - face[0].z) * shares.z);
    }
}

}  // namespace

Polyhedron::Polyhedron(std::vector<Face> faces, bool rests) : faces_(std::move(faces)), rests_(rests) {
    const std::size_t leaves = std::bit_ceil((faces_.size() + faces_per_leaf - 1) / faces_per_leaf);
    tree_.resize(2 * leaves);
    plans_.reserve(faces_.size());
    for (std::size_t index = 0; index < faces_.size(); ++index) {
        const Face& face = faces_[index];
        Box box;
        for (const glm::vec3 corner : face) box.add(corner);
        tree_[leaves + index / faces_per_leaf].add(box);
        const glm::vec3 normal = glm::cross(face[1] - face[0], face[2] - face[0]);
        const bool upright = std::abs(normal.z) <= 1e-3f * glm::length(normal);
        plans_.push_back(upright ? glm::vec4(std::numeric_limits<float>::max())
                                 : glm::vec4(glm::vec2(box.min) - face_margin, glm::vec2(box.max) + face_margin));
    }
    for (std::size_t node = 2 * leaves - 1; node > 1; --node) tree_[node / 2].add(tree_[node]);
}

std::optional<Contact> cast(const Segment& segment, const Polyhedron& solid) {
    const glm::vec3 direction = segment.to - segment.from;
    if (contains(solid.bounds(), segment.from)) {
        const auto heights = column_span(solid, segment.from, 0);
        if (heights && segment.from.z > heights->low && segment.from.z < heights->high - 1e-3f)
            return Contact{0, unit_or(-direction, world_up)};
    }
    std::optional<Contact> first;
    const auto may_meet = [&](const Box& box) {
        const auto inside = clip(segment, Box{box.min - face_margin, box.max + face_margin});
        return inside && (!first || inside->low <= first->t);
    };
    solid.for_faces_that_matter(may_meet, [&](const Face& face) {
        const glm::vec3 first_side = face[1] - face[0];
        const glm::vec3 second_side = face[2] - face[0];
        const glm::vec3 normal = glm::cross(first_side, second_side);
        const float approach = -glm::dot(direction, normal);
        if (approach <= 0) return;
        const glm::vec3 offset = segment.from - face[0];
        const float t = glm::dot(offset, normal) / approach;
        if (t < 0 || t > (first ? first->t : 1)) return;
        const glm::vec3 swept = glm::cross(offset, direction);
        const float u = glm::dot(second_side, swept) / approach;
        const float v = -glm::dot(first_side, swept) / approach;
        // Faces overlap a little, so that nothing slips between two.
        constexpr float overlap = 1e-4f;
        if (u >= -overlap && v >= -overlap && u + v <= 1 + overlap) first = Contact{t, unit_or(normal, world_up)};
    });
    return first;
}

std::optional<Span> column_span(const Polyhedron& solid, glm::vec2 center, float radius) {
    Span heights{std::numeric_limits<float>::max(), std::numeric_limits<float>::lowest()};
    const glm::vec3 axis(center, 0);
    solid.for_faces_that_matter(
        [&](const Box& box) {
            return squared_flat_gap(box, center) <= (radius + face_margin) * (radius + face_margin);
        },
        [&](const Face& face) {
            if (!solid.may_reach(face, center, radius)) return;
            visit_extremes({face[0] - axis, face[1] - axis, face[2] - axis}, radius, [&](float z) {
                heights = {std::min(heights.low, z), std::max(heights.high, z)};
            });
        });
    if (heights.low > heights.high) return std::nullopt;
    if (solid.rests()) heights.low = solid.bounds().min.z;
    return heights;
}

glm::vec2 closest_point_between(const Polyhedron& solid, glm::vec2 point, Span heights) {
    glm::vec2 nearest = point;
    float gap = std::numeric_limits<float>::max();
    const auto may_be_nearer = [&](const Box& box) {
        return box.max.z >= heights.low && box.min.z <= heights.high && std::sqrt(squared_flat_gap(box, point)) < gap;
    };
    solid.for_faces_that_matter(may_be_nearer, [&](const Face& face) {
        std::vector<glm::vec3> part(face.begin(), face.end());
        part = clipped(part, [&](glm::vec3 corner) { return corner.z - heights.low; });
        part = clipped(part, [&](glm::vec3 corner) { return heights.high - corner.z; });
        for (std::size_t corner = 0; corner < part.size(); ++corner) {
            const glm::vec2 from = part[corner];
            const glm::vec2 along = glm::vec2(part[(corner + 1) % part.size()]) - from;
            const glm::vec2 candidate =
                from + along * std::clamp(glm::dot(point - from, along) / std::max(glm::dot(along, along), 1e-12f),
                                          0.0f, 1.0f);
            if (glm::distance(candidate, point) >= gap) continue;
            gap = glm::distance(candidate, point);
            nearest = candidate;
        }
    });
    return nearest;
}

}  // namespace scorchcore
