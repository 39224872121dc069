#include "game/meshing/plan.hpp"

#include <algorithm>

namespace scorchcore {

std::vector<Trapezoid> plan_of(const Prism& prism, Span window) {
    constexpr float narrowest = 0.002f;
    std::vector<float> stops;
    std::vector<Prism::Wall> walls;
    for (const Prism::Wall& wall : prism.walls) {
        if (std::max(wall.from.x, wall.to.x) < window.low || std::min(wall.from.x, wall.to.x) > window.high) continue;
        walls.push_back(wall);
        for (const float x : {wall.from.x, wall.to.x}) stops.push_back(std::clamp(x, window.low, window.high));
    }
    std::ranges::sort(stops);

    std::vector<Trapezoid> plan;
    std::vector<glm::vec2> crossings;  // The y of each wall, at the strip's west side and at its east side.
    for (std::size_t stop = 1; stop < stops.size(); ++stop) {
        const glm::vec2 sides(stops[stop - 1], stops[stop]);
        if (sides.y - sides.x < narrowest) continue;
        const float middle = (sides.x + sides.y) / 2;
        crossings.clear();
        for (const auto& [from, to] : walls) {
            if ((from.x < middle) != (to.x < middle))
                crossings.push_back(from.y + (sides - from.x) / (to.x - from.x) * (to.y - from.y));
        }
        std::ranges::sort(crossings, {}, [](glm::vec2 ys) { return ys.x + ys.y; });
        for (std::size_t upper = 1; upper < crossings.size(); upper += 2) {
            const glm::vec2 south = crossings[upper - 1];
            const glm::vec2 north = crossings[upper];
            plan.push_back({{{sides.x, south.x}, {sides.y, south.y}, {sides.y, north.y}, {sides.x, north.x}}});
        }
    }
    return plan;
}

}  // namespace scorchcore
