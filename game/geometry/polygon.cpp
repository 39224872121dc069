#include "game/geometry/polygon.hpp"

#include <algorithm>
#include <limits>

#include <glm/geometric.hpp>

namespace scorchcore {
namespace {

Ring wound(Ring ring, bool anticlockwise) {
    ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
    if (ring.size() > 1 && ring.front() == ring.back()) ring.pop_back();
    if ((signed_area(ring) > 0) != anticlockwise) std::ranges::reverse(ring);
    return ring;
}

}  // namespace

double signed_area(const Ring& ring) {
    double twice = 0;
    for (std::size_t i = 2; i < ring.size(); ++i) twice += cross(ring[i - 1] - ring[0], ring[i] - ring[0]);
    return twice / 2;
}

Extent extent_of(std::span<const glm::dvec2> points) {
    constexpr double far = std::numeric_limits<double>::max();
    Extent extent{glm::dvec2(far), glm::dvec2(-far)};
    for (const glm::dvec2 point : points) extent = {glm::min(extent.min, point), glm::max(extent.max, point)};
    return extent;
}

bool is_convex(const Ring& ring) {
    const std::size_t count = ring.size();
    const double area = signed_area(ring);
    if (area == 0) return false;
    // A star turns the same way at every corner too, but goes round more than once.
    int times_round = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const glm::dvec2 in = ring[(i + 1) % count] - ring[i];
        const glm::dvec2 out = ring[(i + 2) % count] - ring[(i + 1) % count];
        const double turn = cross(in, out);
        if (turn * area < 0 || (turn == 0 && glm::dot(in, out) <= 0)) return false;
        if (in.y <= 0 && out.y > 0) ++times_round;
    }
    return times_round == 1;
}

bool contains(const Ring& ring, glm::dvec2 point) {
    bool inside = false;
    for (std::size_t i = 0, before = ring.size() - 1; i < ring.size(); before = i++) {
        const glm::dvec2 a = ring[before];
        const glm::dvec2 b = ring[i];
        if ((a.y > point.y) != (b.y > point.y) && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)) {
            inside = !inside;
        }
    }
    return inside;
}

bool contains(const Ring& outline, const std::vector<Ring>& holes, glm::dvec2 point) {
    return contains(outline, point) &&
           std::ranges::none_of(holes, [&](const Ring& hole) { return contains(hole, point); });
}

std::vector<double> crossings_at(const Ring& ring, double y) {
    std::vector<double> crossings;
    for (std::size_t i = 0, before = ring.size() - 1; i < ring.size(); before = i++) {
        const glm::dvec2 a = ring[before];
        const glm::dvec2 b = ring[i];
        if ((a.y > y) != (b.y > y)) crossings.push_back(a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x));
    }
    std::ranges::sort(crossings);
    return crossings;
}

glm::dvec2 nearest_on_segment(glm::dvec2 from, glm::dvec2 to, glm::dvec2 point) {
    const glm::dvec2 along = to - from;
    const double squared = glm::dot(along, along);
    return squared == 0 ? from : from + along * std::clamp(glm::dot(point - from, along) / squared, 0.0, 1.0);
}

glm::dvec2 nearest_on_ring(const Ring& ring, glm::dvec2 point) {
    glm::dvec2 nearest = ring.front();
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const glm::dvec2 candidate = nearest_on_segment(ring[i], ring[(i + 1) % ring.size()], point);
        if (glm::distance(candidate, point) < glm::distance(nearest, point)) nearest = candidate;
    }
    return nearest;
}

Polygon oriented(const Ring& outline, const std::vector<Ring>& holes) {
    Polygon polygon{wound(outline, true), {}};
    for (const Ring& hole : holes) polygon.holes.push_back(wound(hole, false));
    return polygon;
}

}  // namespace scorchcore
