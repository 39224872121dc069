#pragma once

#include <algorithm>
#include <limits>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>

namespace scorchcore {

/// An axis-aligned bounding box, faces included. It starts empty, and grows with what is added.
struct Box {
    glm::vec3 min{std::numeric_limits<float>::max()};
    glm::vec3 max{std::numeric_limits<float>::lowest()};

    bool empty() const { return min.x > max.x; }
    glm::vec3 center() const { return (min + max) / 2.0f; }
    glm::vec3 size() const { return max - min; }

    void add(glm::vec3 point) { add({point, point}); }
    void add(const Box& other) {
        min = glm::min(min, other.min);
        max = glm::max(max, other.max);
    }

    /// 0 for a point inside.
    float distance_to(glm::vec3 point) const { return glm::distance(point, glm::clamp(point, min, max)); }
    /// The box round this one after it has been moved, turned and scaled.
    Box transformed(const glm::mat4& matrix) const {
        const glm::vec3 middle = matrix * glm::vec4(center(), 1);
        const glm::vec3 half = size() / 2.0f;
        const glm::vec3 reach =
            glm::abs(matrix[0]) * half.x + glm::abs(matrix[1]) * half.y + glm::abs(matrix[2]) * half.z;
        return {middle - reach, middle + reach};
    }
};

inline bool overlaps(const Box& a, const Box& b) {
    // One comparison in place of six, whose outcomes a processor could not foresee.
    const glm::vec3 gaps = glm::max(a.min - b.max, b.min - a.max);
    return std::max(std::max(gaps.x, gaps.y), gaps.z) <= 0;
}

inline bool contains(const Box& box, glm::vec3 point) {
    return overlaps(box, {point, point});
}

}  // namespace scorchcore
