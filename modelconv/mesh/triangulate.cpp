#include "modelconv/mesh/triangulate.hpp"

#include <algorithm>
#include <numeric>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace scorchcore {
namespace {

double turn(glm::dvec2 a, glm::dvec2 b, glm::dvec2 c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/// Sees a polygon along the axis that it faces most, so that it winds anticlockwise.
class PolygonView {
public:
    PolygonView(std::span<const SmfVertex> vertices, std::span<const std::uint32_t> corners)
        : vertices_(vertices), origin_(vertices[corners[0]].position) {
        glm::dvec3 area{0};
        for (std::size_t n = 2; n < corners.size(); ++n) area += glm::cross(offset(corners[n - 1]), offset(corners[n]));
        const glm::dvec3 size = glm::abs(area);
        facing_ = size.x > size.y && size.x > size.z ? 0 : size.y > size.z ? 1 : 2;
        sign_ = area[facing_] < 0 ? -1 : 1;
    }

    glm::dvec2 operator()(std::uint32_t vertex) const {
        return {offset(vertex)[(facing_ + 1) % 3], offset(vertex)[(facing_ + 2) % 3] * sign_};
    }

private:
    glm::dvec3 offset(std::uint32_t vertex) const { return glm::dvec3(vertices_[vertex].position) - origin_; }

    std::span<const SmfVertex> vertices_;
    glm::dvec3 origin_;
    int facing_;
    double sign_;
};

std::vector<glm::dvec2> flatten(std::span<const SmfVertex> vertices, std::span<const std::uint32_t> corners) {
    std::vector<glm::dvec2> points(corners.size());
    std::ranges::transform(corners, points.begin(), PolygonView(vertices, corners));
    return points;
}

/// The place in the outline of the nearest corner, not left of `from`, that a straight slit reaches from inside.
std::size_t slit_end(const PolygonView& view, const std::vector<std::uint32_t>& outline, glm::dvec2 from) {
    const std::size_t count = outline.size();
    std::vector<glm::dvec2> points(count);
    std::ranges::transform(outline, points.begin(), view);
    std::vector<std::size_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t n) { return glm::dot(points[n] - from, points[n] - from); });
    const auto is_reached = [&](std::size_t n) {
        const glm::dvec2 to = points[n];
        const glm::dvec2 before = points[(n + count - 1) % count];
        const glm::dvec2 after = points[(n + 1) % count];
        if (to == from) return true;
        const bool left_of_in = turn(before, to, from) > 0;
        const bool left_of_out = turn(to, after, from) > 0;
        if (to.x < from.x || !(turn(before, to, after) > 0 ? left_of_in && left_of_out : left_of_in || left_of_out))
            return false;
        for (std::size_t edge = 0; edge < count; ++edge) {
            const glm::dvec2 a = points[edge];
            const glm::dvec2 b = points[(edge + 1) % count];
            if (a != to && b != to && turn(from, to, a) * turn(from, to, b) <= 0 &&
                turn(a, b, from) * turn(a, b, to) < 0)
                return false;
        }
        return true;
    };
    const auto found = std::ranges::find_if(order, is_reached);
    return found == order.end() ? order.front() : *found;
}

class EarClipper {
public:
    explicit EarClipper(std::vector<glm::dvec2> points) : points_(std::move(points)), links_(points_.size()) {
        const std::size_t count = points_.size();
        for (std::size_t n = 0; n < count; ++n) links_[n] = {(n + count - 1) % count, (n + 1) % count};
        for (std::size_t n = 0; n < count; ++n) {
            if (turn_at(n) <= 0) dents_.push_back(n);
        }
        std::sort(dents_.begin(), dents_.end(),
                  [&](std::size_t a, std::size_t b) { return points_[a].x < points_[b].x; });
    }

    void clip(std::span<const std::uint32_t> corners, std::vector<std::uint32_t>& triangles) {
        // A polygon that crosses itself runs out of ears. Each time, any corner will do; after a few, stop looking.
        int searches_left = 8;
        std::size_t at = 1;
        for (std::size_t left = points_.size(); left >= 3; --left) {
            std::size_t tried = 0;
            while (left > 3 && searches_left > 0 && tried < left && !is_ear(at)) {
                at = links_[at].next;
                ++tried;
            }
            if (tried == left) {
                at = flattest_from(at);
                if (turn_at(at) != 0) --searches_left;
            }
            const Link link = links_[at];
            triangles.insert(triangles.end(), {corners[link.previous], corners[at], corners[link.next]});
            links_[link.previous].next = link.next;
            links_[link.next].previous = link.previous;
            links_[at].clipped = true;
            // Skipping a corner keeps the triangles of a long outline small, and so quick to test.
            at = left > 4 ? links_[link.next].next : link.next;
        }
    }

private:
    struct Link {
        std::size_t previous = 0;
        std::size_t next = 0;
        bool clipped = false;
    };

    double turn_at(std::size_t n) const {
        return turn(points_[links_[n].previous], points_[n], points_[links_[n].next]);
    }

    std::size_t flattest_from(std::size_t start) const {
        std::size_t best = start;
        for (std::size_t n = links_[start].next; n != start && turn_at(best) != 0; n = links_[n].next) {
            if (std::abs(turn_at(n)) < std::abs(turn_at(best))) best = n;
        }
        return best;
    }

    bool is_ear(std::size_t n) const {
        if (turn_at(n) <= 0) return false;
        const glm::dvec2 a = points_[links_[n].previous];
        const glm::dvec2 b = points_[n];
        const glm::dvec2 c = points_[links_[n].next];
        const double right = std::max({a.x, b.x, c.x});
        auto dent = std::lower_bound(dents_.begin(), dents_.end(), std::min({a.x, b.x, c.x}),
                                     [&](std::size_t index, double x) { return points_[index].x < x; });
        for (; dent != dents_.end() && points_[*dent].x <= right; ++dent) {
            const glm::dvec2 point = points_[*dent];
            if (links_[*dent].clipped || point == a || point == b || point == c) continue;
            if (turn(a, b, point) >= 0 && turn(b, c, point) >= 0 && turn(c, a, point) >= 0) return false;
        }
        return true;
    }

    std::vector<glm::dvec2> points_;
    std::vector<Link> links_;
    std::vector<std::size_t> dents_;  ///< only these can lie inside an ear; sorted by x
};

/// Whether the cut from the first corner to the third leaves two triangles that face the same way.
bool splits_plainly(std::span<const SmfVertex> vertices, std::span<const std::uint32_t> quad) {
    const auto from_first = [&](int n) { return glm::dvec3(vertices[quad[n]].position - vertices[quad[0]].position); };
    return glm::dot(glm::cross(from_first(1), from_first(2)), glm::cross(from_first(2), from_first(3))) > 0;
}

}  // namespace

void triangulate_polygon(std::span<const SmfVertex> vertices, std::span<const std::uint32_t> corners,
                         std::vector<std::uint32_t>& triangles) {
    if (corners.size() <= 3 || (corners.size() == 4 && splits_plainly(vertices, corners))) {
        for (std::size_t n = 2; n < corners.size(); ++n) {
            for (const std::uint32_t corner : {corners[0], corners[n - 1], corners[n]}) triangles.push_back(corner);
        }
        return;
    }
    EarClipper(flatten(vertices, corners)).clip(corners, triangles);
}

void triangulate_with_holes(std::span<const SmfVertex> vertices, std::vector<std::uint32_t> outline,
                            std::vector<std::vector<std::uint32_t>> holes, std::vector<std::uint32_t>& triangles) {
    if (outline.size() < 3) return;
    const PolygonView view(vertices, outline);
    const auto rightness = [&](std::uint32_t vertex) { return std::pair(view(vertex).x, view(vertex).y); };
    std::erase_if(holes, [](const auto& hole) { return hole.size() < 3; });
    for (std::vector<std::uint32_t>& hole : holes) {
        double area = 0;
        for (std::size_t n = 2; n < hole.size(); ++n) area += turn(view(hole[0]), view(hole[n - 1]), view(hole[n]));
        if (area > 0) std::ranges::reverse(hole);
        std::ranges::rotate(hole, std::ranges::max_element(hole, {}, rightness));
    }
    // Each hole joins the outline by a slit to its right. Taken from the right, none that waits is in the way.
    std::ranges::stable_sort(holes, std::greater(), [&](const auto& hole) { return rightness(hole.front()); });
    for (std::vector<std::uint32_t>& hole : holes) {
        const std::size_t end = slit_end(view, outline, view(hole.front()));
        hole.insert(hole.end(), {hole.front(), outline[end]});
        outline.insert(outline.begin() + static_cast<std::ptrdiff_t>(end) + 1, hole.begin(), hole.end());
    }
    triangulate_polygon(vertices, outline, triangles);
}

}  // namespace scorchcore
