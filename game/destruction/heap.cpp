#include <algorithm>
#include <cmath>

#include "game/destruction/site.hpp"

namespace scorchcore {
namespace {

/// Rise over run. A tank climbs it from any side.
constexpr float heap_slope = 0.22f;
// Metres.
constexpr Span heap_heights{0.5f, 2};
constexpr float longest_rim = 6;
constexpr std::size_t most_rim_points = 24;

std::vector<glm::vec2> rim_of(const Section& section) {
    std::vector<glm::vec2> corners;
    corners.reserve(section.walls.walls.size());
    for (const Prism::Wall& wall : section.walls.walls) corners.push_back(wall.from);
    const std::vector<glm::vec2> hull = convex_hull(std::move(corners));
    const std::size_t stride = hull.size() / most_rim_points + 1;
    std::vector<glm::vec2> rim;
    for (std::size_t corner = 0; corner < hull.size(); corner += stride) {
        const glm::vec2 from = hull[corner];
        const glm::vec2 to = hull[corner + stride < hull.size() ? corner + stride : 0];
        // Long sides are divided, so that the rim follows the ground.
        const float pieces = std::clamp(std::ceil(glm::distance(from, to) / longest_rim), 1.0f, 4.0f);
        for (int piece = 0; piece < static_cast<int>(pieces); ++piece)
            rim.push_back(from + (to - from) * (static_cast<float>(piece) / pieces));
    }
    return rim;
}

}  // namespace

std::vector<glm::vec2> convex_hull(std::vector<glm::vec2> points) {
    std::ranges::sort(points, {}, [](glm::vec2 point) { return std::pair(point.x, point.y); });
    std::vector<glm::vec2> hull;
    for (int half = 0; half < 2 && !points.empty(); ++half) {
        const std::size_t kept = hull.size();
        for (const glm::vec2 point : points) {
            while (hull.size() >= kept + 2) {
                const glm::vec2 last = hull.back() - hull[hull.size() - 2];
                const glm::vec2 next = point - hull.back();
                if (last.x * next.y - last.y * next.x > 0) break;
                hull.pop_back();
            }
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

std::vector<Face> heap_of(const Section& section, const Terrain& whole_terrain) {
    const std::vector<glm::vec2> rim = rim_of(section);
    if (rim.size() < 3) return {};
    glm::vec2 middle(0);
    for (const glm::vec2 point : rim) middle += (point - rim.front()) / static_cast<float>(rim.size());
    middle += rim.front();
    float height = std::clamp(section.bounds.size().z / 10, heap_heights.low, heap_heights.high);
    for (std::size_t point = 0; point < rim.size(); ++point) {
        const Prism::Wall side{rim[point], rim[(point + 1) % rim.size()]};
        if (side.from != side.to)
            height = std::min(height, heap_slope * glm::distance(closest_point(side, middle), middle));
    }
    const auto above = [&](glm::vec2 point, float rise) {
        return glm::vec3(point, whole_terrain.height_at(point) + rise);
    };
    const auto shoulder = [&](glm::vec2 point) { return above((point + middle) / 2.0f, height * 0.7f); };
    std::vector<Face> faces;
    faces.reserve(3 * rim.size());
    for (std::size_t point = 0; point < rim.size(); ++point) {
        const glm::vec2 from = rim[point];
        const glm::vec2 to = rim[(point + 1) % rim.size()];
        faces.insert(faces.end(), {{above(from, 0), above(to, 0), shoulder(to)},
                                   {above(from, 0), shoulder(to), shoulder(from)},
                                   {shoulder(from), shoulder(to), above(middle, height)}});
    }
    return faces;
}

}  // namespace scorchcore
