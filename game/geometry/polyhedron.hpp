#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "game/geometry/box.hpp"
#include "game/geometry/shapes.hpp"

namespace scorchcore {

/// Corners that go anticlockwise, seen from outside.
using Face = std::array<glm::vec3, 3>;

/// A solid bounded by triangles, which an upright line enters and leaves once: a roof, or a piece of a bridge.
class Polyhedron {
public:
    /// There must be a face. One that `rests` on something has no underside, and is solid down to its lowest corner.
    Polyhedron(std::vector<Face> faces, bool rests);

    const std::vector<Face>& faces() const { return faces_; }
    bool rests() const { return rests_; }
    const Box& bounds() const { return tree_[1]; }
    /// Whether one of its faces may matter to an upright cylinder. An upright face never does: its highest and lowest
    /// points are other faces' too.
    bool may_reach(const Face& face, glm::vec2 center, float radius) const {
        const glm::vec4& plan = plans_[static_cast<std::size_t>(&face - faces_.data())];
        return std::max(std::max(plan.x - center.x, plan.y - center.y),
                        std::max(center.x - plan.z, center.y - plan.w)) <= radius;
    }

    /// Calls `visit(face)` in the faces' order, but may leave out those in a box for which `matters` is false.
    template <typename Matters, typename Visit>
    void for_faces_that_matter(const Matters& matters, const Visit& visit, std::size_t node = 1) const {
        if (tree_[node].empty() || !matters(tree_[node])) return;
        if (node < tree_.size() / 2) {
            for_faces_that_matter(matters, visit, 2 * node);
            return for_faces_that_matter(matters, visit, 2 * node + 1);
        }
        const std::size_t first = (node - tree_.size() / 2) * faces_per_leaf;
        for (std::size_t index = first; index < std::min(first + faces_per_leaf, faces_.size()); ++index)
            visit(faces_[index]);
    }

private:
    static constexpr std::size_t faces_per_leaf = 8;

    std::vector<Face> faces_;
    std::vector<glm::vec4> plans_;  ///< The low and the high corner of each face, seen from above.
    std::vector<Box> tree_;         ///< Boxes round runs of faces, as a binary tree in an array.
    bool rests_;
};

inline Box bounds_of(const Polyhedron& solid) {
    return solid.bounds();
}
std::optional<Contact> cast(const Segment& segment, const Polyhedron& solid);
/// The heights that the solid takes up within an endless upright cylinder.
std::optional<Span> column_span(const Polyhedron& solid, glm::vec2 center, float radius);
/// Seen from above, the nearest point of the part of its surface that lies between two heights; `point` if none does.
glm::vec2 closest_point_between(const Polyhedron& solid, glm::vec2 point, Span heights);

}  // namespace scorchcore
