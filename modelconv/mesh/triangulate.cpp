#include "modelconv/mesh/triangulate.hpp"

#include <algorithm>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace scorchcore {
namespace {

double turn(glm::dvec2 a, glm::dvec2 b, glm::dvec2 c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/// The polygon seen along the axis that it faces most, so that it winds anticlockwise.
std::vector<glm::dvec2> flatten(std::span<const SmfVertex> vertices, std::span<const std::uint32_t> corners) {
    const auto point = [&](std::size_t n) {
        return glm::dvec3(vertices[corners[n]].position) - glm::dvec3(vertices[corners[0]].position);
    };
    glm::dvec3 area{0};
    for (std::size_t n = 2; n < corners.size(); ++n) area += glm::cross(point(n - 1), point(n));
    const glm::dvec3 size = glm::abs(area);
    const int facing = size.x > size.y && size.x > size.z ? 0 : size.y > size.z ? 1 : 2;
    std::vector<glm::dvec2> points(corners.size());
    for (std::size_t n = 0; n < corners.size(); ++n) {
        points[n] = {point(n)[(facing + 1) % 3], point(n)[(facing + 2) % 3] * (area[facing] < 0 ? -1 : 1)};
    }
    return points;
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

}  // namespace scorchcore
