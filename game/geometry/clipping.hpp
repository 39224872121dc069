#pragma once

#include <vector>

namespace scorchcore {

/// The part of a convex polygon in which `measure(corner)`, which must be linear, is not negative.
template <typename Point, typename Measure>
std::vector<Point> clipped(const std::vector<Point>& polygon, const Measure& measure) {
    std::vector<Point> kept;
    if (polygon.empty()) return kept;
    kept.reserve(polygon.size() + 1);
    Point from = polygon.back();
    auto at_from = measure(from);
    for (const Point& to : polygon) {
        const auto at_to = measure(to);
        if ((at_from < 0 && at_to > 0) || (at_from > 0 && at_to < 0))
            kept.push_back(from + (to - from) * (at_from / (at_from - at_to)));
        if (at_to >= 0) kept.push_back(to);
        from = to;
        at_from = at_to;
    }
    return kept;
}

}  // namespace scorchcore
