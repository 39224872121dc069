// A line sweeps from south to north. The gaps between the edges that it crosses are monotone polygons, and each is cut
// into triangles as it grows. Edges that cross are split where they meet, so no input needs repairing first.

#include <algorithm>
#include <iterator>
#include <map>

#include "game/geometry/polygon.hpp"

namespace scorchcore {
namespace {

struct SweepOrder {
    bool operator()(glm::dvec2 a, glm::dvec2 b) const { return a.y < b.y || (a.y == b.y && a.x < b.x); }
};
constexpr SweepOrder comes_before;

/// Positive if `point` is on the left of the way from `from` to `to`.
double turn(glm::dvec2 from, glm::dvec2 to, glm::dvec2 point) {
    return cross(to - from, point - from);
}

enum class Side : std::uint8_t { left, right };

/// The part of a monotone polygon behind the sweep that has no triangles yet: a chain that bends away from the inside.
struct MonotoneChain {
    std::vector<glm::dvec2> points;
    Side side = Side::left;  ///< The side of the polygon that the newest point is on.
};

/// How often the outline (x) and the holes (y) wind round a place.
using Winding = glm::ivec2;

/// The space between two neighbouring edges. Where two gaps have run together, each keeps its chain until the next
/// corner joins them.
struct Gap {
    Winding winding{0};
    MonotoneChain chain;
    MonotoneChain merged;  ///< The right one of two; else empty.

    bool is_solid() const { return winding.x != 0 && winding.y == 0; }
};

struct SweptEdge {
    glm::dvec2 from;
    glm::dvec2 to;
    Winding change;  ///< What crossing it from left to right adds.
    Gap right;
};

class TriangleSweep {
public:
    void add_ring(const Ring& ring, Winding change) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const glm::dvec2 a = ring[i];
            const glm::dvec2 b = ring[(i + 1) % ring.size()];
            if (comes_before(a, b)) add_edge({a, b, change});
            if (comes_before(b, a)) add_edge({b, a, -change});
        }
        crossings_left_ += crossings_per_corner * ring.size();
    }

    std::vector<glm::dvec2> run() {
        while (!events_.empty()) {
            auto event = events_.extract(events_.begin());
            visit(event.key(), event.mapped());
        }
        return std::move(corners_);
    }

private:
    /// A scribble can cross itself a square number of times. Past this many, its edges are bent round each other.
    static constexpr std::size_t crossings_per_corner = 16;

    struct Event {
        std::vector<SweptEdge> starting;
        std::size_t ending = 0;
    };

    void add_edge(SweptEdge edge) {
        ++events_[edge.to].ending;
        events_[edge.from].starting.push_back(std::move(edge));
    }

    void emit(glm::dvec2 a, glm::dvec2 b, glm::dvec2 c) {
        const double area = turn(a, b, c);
        if (area != 0) corners_.insert(corners_.end(), {a, area > 0 ? b : c, area > 0 ? c : b});
    }

    /// Joins a point to the whole chain.
    void fan(const MonotoneChain& chain, glm::dvec2 point) {
        for (std::size_t i = 1; i < chain.points.size(); ++i) emit(chain.points[i - 1], chain.points[i], point);
    }

    void extend(MonotoneChain& chain, glm::dvec2 point, Side side) {
        std::vector<glm::dvec2>& points = chain.points;
        if (side != chain.side && !points.empty()) {
            fan(chain, point);
            points.erase(points.begin(), points.end() - 1);
        }
        for (; points.size() > 1; points.pop_back()) {
            const double bend = turn(points[points.size() - 2], points.back(), point);
            if (side == Side::left ? bend >= 0 : bend <= 0) break;
            emit(points[points.size() - 2], points.back(), point);
        }
        points.push_back(point);
        chain.side = side;
    }

    /// For a corner on one of the gap's two edges.
    void extend(Gap& gap, glm::dvec2 point, Side side) {
        if (!gap.is_solid()) return;
        if (!gap.merged.points.empty()) {
            if (side == Side::left) std::swap(gap.chain, gap.merged);
            fan(gap.merged, point);
            gap.merged = {};
        }
        extend(gap.chain, point, side);
    }

    /// For a corner in the middle of a gap, which keeps what is on its left. Returns what is on its right.
    Gap split(Gap& gap, glm::dvec2 point) {
        Gap right{gap.winding, std::move(gap.merged)};
        gap.merged = {};
        if (right.chain.points.empty() && !gap.chain.points.empty()) {
            right.chain.points = {gap.chain.points.back()};
            if (gap.chain.side == Side::left) std::swap(gap.chain, right.chain);
        }
        extend(gap, point, Side::right);
        extend(right, point, Side::left);
        return right;
    }

    /// The range of the active edges that end at a point or pass through it.
    std::pair<std::size_t, std::size_t> edges_at(glm::dvec2 point, std::size_t ending) const {
        const auto side_of = [&](std::size_t index) {
            // A crossing is rounded, and must still lie on a third edge through the same place.
            constexpr double tolerance = 1e-7;
            const SweptEdge& edge = active_[index];
            const double side = turn(edge.from, edge.to, point);
            return std::abs(side) <= tolerance * (std::abs(edge.to.x - edge.from.x) + edge.to.y - edge.from.y) ? 0
                                                                                                               : side;
        };
        const auto ends = [&](std::size_t index) { return index < active_.size() && active_[index].to == point; };
        std::size_t first = 0;
        for (std::size_t beyond = active_.size(); first < beyond;) {
            const std::size_t middle = (first + beyond) / 2;
            if (side_of(middle) < 0) {
                first = middle + 1;
            } else {
                beyond = middle;
            }
        }
        std::size_t last = first;
        for (; last < active_.size() && side_of(last) == 0; ++last) ending -= ends(last) ? 1 : 0;
        // Rounding can leave other edges between those that end here. They are bent through the point.
        for (std::size_t low = first, high = last; ending > 0 && (low > 0 || high < active_.size());) {
            if (low > 0 && ends(--low)) {
                first = low;
                --ending;
            }
            if (ends(high++)) {
                last = high;
                --ending;
            }
        }
        return {first, last};
    }

    /// Makes an event of the place where the active edges `index` - 1 and `index` cross, if they do.
    void split_if_crossing(std::size_t index, glm::dvec2 swept) {
        if (index == 0 || index >= active_.size() || crossings_left_ == 0) return;
        SweptEdge& left = active_[index - 1];
        SweptEdge& right = active_[index];
        const double before = turn(right.from, right.to, left.from);
        const double after = turn(right.from, right.to, left.to);
        if (before <= 0 || after >= 0 || turn(left.from, left.to, right.to) <= 0) return;
        const glm::dvec2 point = left.from + (left.to - left.from) * (before / (before - after));
        // Rounding can put it behind the sweep where one edge is level; that edge's own line is ahead.
        const glm::dvec2 place = comes_before(swept, point) ? point : glm::dvec2(point.x, swept.y);
        const glm::dvec2 end = std::min(left.to, right.to, comes_before);
        const glm::dvec2 crossing(place.x, std::min(place.y, end.y));
        if (!comes_before(swept, crossing) || !comes_before(crossing, end)) return;
        --crossings_left_;
        for (SweptEdge* edge : {&left, &right}) {
            Event& event = events_[crossing];
            event.starting.push_back({crossing, edge->to, edge->change});
            ++event.ending;
            edge->to = crossing;
        }
    }

    void visit(glm::dvec2 point, Event& event) {
        const auto [first, last] = edges_at(point, event.ending);
        std::vector<SweptEdge>& starting = event.starting;
        Gap outside;
        Gap& left = first == 0 ? outside : active_[first - 1].right;
        Gap right = first == last ? split(left, point) : std::move(active_[last - 1].right);
        for (std::size_t index = first; index < last; ++index) {
            const SweptEdge& edge = active_[index];
            if (edge.to != point) starting.push_back({point, edge.to, edge.change});
            if (index + 1 == last) continue;
            fan(edge.right.chain, point);
            fan(edge.right.merged, point);
        }
        if (first != last) {
            extend(left, point, Side::right);
            extend(right, point, Side::left);
        }

        // The key falls as an edge turns from east, through north, to west.
        const auto key = [&](const SweptEdge& edge) {
            const glm::dvec2 way = edge.to - point;
            return way.x / (std::abs(way.x) + way.y);
        };
        std::stable_sort(starting.begin(), starting.end(),
                         [&](const SweptEdge& a, const SweptEdge& b) { return key(a) < key(b); });
        Winding winding = left.winding;
        for (SweptEdge& edge : starting) {
            edge.right.winding = winding += edge.change;
            if (edge.right.is_solid()) edge.right.chain.points = {point};
        }
        if (starting.empty()) {
            left.merged = std::move(right.chain);
        } else {
            starting.back().right = std::move(right);
        }

        const auto at = [&](std::size_t index) { return active_.begin() + static_cast<std::ptrdiff_t>(index); };
        const std::size_t reused = std::min(starting.size(), last - first);
        const auto rest = starting.begin() + static_cast<std::ptrdiff_t>(reused);
        std::move(starting.begin(), rest, at(first));
        active_.erase(at(first + reused), at(last));
        active_.insert(at(first + reused), std::make_move_iterator(rest), std::make_move_iterator(starting.end()));
        split_if_crossing(first, point);
        if (!starting.empty()) split_if_crossing(first + starting.size(), point);
    }

    std::map<glm::dvec2, Event, SweepOrder> events_;
    std::vector<SweptEdge> active_;  ///< The edges that the sweep crosses, from left to right.
    std::size_t crossings_left_ = 0;
    std::vector<glm::dvec2> corners_;
};

}  // namespace

std::vector<glm::dvec2> triangulate(const Ring& outline, const std::vector<Ring>& holes) {
    if (holes.empty() && is_convex(outline)) {
        std::vector<glm::dvec2> corners;
        const std::size_t flip = signed_area(outline) < 0 ? 1 : 0;
        for (std::size_t i = 2; i < outline.size(); ++i) {
            corners.insert(corners.end(), {outline[0], outline[i - 1 + flip], outline[i - flip]});
        }
        return corners;
    }
    TriangleSweep sweep;
    sweep.add_ring(outline, {1, 0});
    // Holes that overlap must not cancel each other.
    for (const Ring& hole : holes) sweep.add_ring(hole, {0, signed_area(hole) < 0 ? -1 : 1});
    return sweep.run();
}

}  // namespace scorchcore
