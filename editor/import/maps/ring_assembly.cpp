#include "editor/import/maps/ring_assembly.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "editor/import/features/extents.hpp"

namespace scorchcore {
namespace {

/// Rings may share corners and edges, so none of their own points tells whether one is in another.
glm::dvec2 point_within(const Ring& ring, const Extent& extent) {
    const double y = extent.min.y + (extent.max.y - extent.min.y) * 0.4871;
    const std::vector<double> crossings = crossings_at(ring, y);
    return crossings.size() < 2 ? ring.front() : glm::dvec2((crossings[0] + crossings[1]) / 2, y);
}

}  // namespace

std::vector<Chain> join_chains(std::vector<Chain> chains) {
    std::erase_if(chains, [](const Chain& chain) { return chain.points.size() < 2; });
    std::multimap<std::pair<double, double>, std::size_t> ends;
    for (std::size_t i = 0; i < chains.size(); ++i) {
        if (chains[i].is_closed()) continue;
        for (const glm::dvec2 end : {chains[i].points.front(), chains[i].points.back()})
            ends.insert({{end.x, end.y}, i});
    }
    std::vector<Chain> joined;
    for (Chain& first : chains) {
        if (first.points.empty()) continue;
        Ring& points = joined.emplace_back(std::exchange(first, {})).points;
        for (int end = 0; end < 2 && !joined.back().is_closed(); ++end) {
            while (!joined.back().is_closed()) {
                const auto found = ends.find({points.back().x, points.back().y});
                if (found == ends.end()) break;
                Ring next = std::exchange(chains[found->second].points, {});
                ends.erase(found);
                if (next.empty()) continue;
                if (next.front() != points.back()) std::ranges::reverse(next);
                points.insert(points.end(), next.begin() + 1, next.end());
            }
            if (!joined.back().is_closed()) std::ranges::reverse(points);
        }
    }
    return joined;
}

NestedRings nest_rings(std::vector<Chain> chains, Progress& progress) {
    struct Nested {
        Chain* chain;
        Extent extent;
        double area;
        int polygon = -1;  ///< of which it is the outline
        int hole_of = -1;
    };
    std::vector<Nested> rings;
    for (Chain& chain : chains) {
        if (chain.is_closed()) rings.push_back({&chain, extent_of(chain.points), std::abs(signed_area(chain.points))});
    }
    std::ranges::stable_sort(rings, [](const Nested& a, const Nested& b) { return a.area > b.area; });
    int count = 0;
    for (auto ring = rings.begin(); ring != rings.end(); ++ring) {
        progress.report(1);
        const glm::dvec2 within = point_within(ring->chain->points, ring->extent);
        const auto parent = std::find_if(std::make_reverse_iterator(ring), rings.rend(), [&](const Nested& other) {
            // A courtyard may stick out of its building, but an outline that overlaps another is no hole.
            const bool fits =
                ring->chain->inner || (holds(other.extent, ring->extent.min) && holds(other.extent, ring->extent.max));
            return fits && holds(other.extent, within) && contains(other.chain->points, within);
        });
        if (parent != rings.rend() && parent->polygon >= 0) {
            ring->hole_of = parent->polygon;
        } else if (parent != rings.rend() || !ring->chain->inner) {
            ring->polygon = count++;
        }
    }
    NestedRings nested{std::vector<Polygon>(count), {}};
    for (const Nested& ring : rings) {
        (ring.polygon >= 0   ? nested.polygons[ring.polygon].outline
         : ring.hole_of >= 0 ? nested.polygons[ring.hole_of].holes.emplace_back()
                             : nested.strays.emplace_back()) = std::move(ring.chain->points);
    }
    return nested;
}

}  // namespace scorchcore
