#include "editor/generate/convex.hpp"

#include <glm/geometric.hpp>

#include "platform/portable_math.hpp"

namespace scorchcore {

Ring left_part(const Ring& ring, glm::dvec2 from, glm::dvec2 to, double margin) {
    const glm::dvec2 left = glm::normalize(glm::dvec2(from.y - to.y, to.x - from.x));
    Ring part;
    // Corners closer than this would be lost when the coordinates are rounded.
    const auto add = [&](glm::dvec2 point) {
        if (part.empty() || std::min(glm::distance(point, part.back()), glm::distance(point, part.front())) > 0.6)
            part.push_back(point);
    };
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const glm::dvec2 a = ring[i];
        const glm::dvec2 b = ring[(i + 1) % ring.size()];
        const double depth_a = glm::dot(a - from, left) - margin;
        const double depth_b = glm::dot(b - from, left) - margin;
        if (depth_a >= 0) add(a);
        if ((depth_a < 0) != (depth_b < 0)) add(glm::mix(a, b, depth_a / (depth_a - depth_b)));
    }
    return part.size() < 3 ? Ring() : part;
}

Ring inset(const Ring& ring, double margin) {
    Ring inner = ring;
    for (std::size_t i = 0; i < ring.size(); ++i)
        inner = left_part(inner, ring[i], ring[(i + 1) % ring.size()], margin);
    return inner;
}

Ring chamfered(const Ring& ring, double size) {
    Ring cut;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const glm::dvec2 a = ring[i];
        const glm::dvec2 b = ring[(i + 1) % ring.size()];
        const double share = std::min(size / glm::distance(a, b), 0.3);
        cut.insert(cut.end(), {glm::mix(a, b, share), glm::mix(b, a, share)});
    }
    return cut;
}

glm::dvec2 center_of(const Ring& ring) {
    glm::dvec2 sum(0);
    for (const glm::dvec2 corner : ring) sum += corner;
    return sum / static_cast<double>(ring.size());
}

double room_in(const Ring& ring) {
    if (ring.empty()) return 0;
    const glm::dvec2 center = center_of(ring);
    return glm::distance(center, nearest_on_ring(ring, center));
}

std::pair<Ring, Ring> split(const Ring& ring, double share, double gap) {
    glm::dvec2 start(0);
    glm::dvec2 longest(0);
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const glm::dvec2 edge = ring[(i + 1) % ring.size()] - ring[i];
        if (glm::length(edge) <= glm::length(longest)) continue;
        start = ring[i];
        longest = edge;
    }
    const glm::dvec2 from = start + longest * share;
    const glm::dvec2 to = from + glm::dvec2(-longest.y, longest.x);
    return {left_part(ring, from, to, gap / 2), left_part(ring, to, from, gap / 2)};
}

Ring regular_ring(glm::dvec2 center, double radius, int corners, double turn) {
    Ring ring;
    for (int corner = 0; corner < corners; ++corner) {
        const portable::SineCosine way = portable::sin_cos(turn + 360.0 * corner / corners);
        ring.push_back(center + glm::dvec2(way.cosine, way.sine) * radius);
    }
    return ring;
}

}  // namespace scorchcore
