#include "editor/import/maps/cut_areas.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "editor/import/features/extents.hpp"
#include "editor/import/maps/map_area.hpp"

namespace scorchcore {
namespace {

/// Metres. A level reaches up to 150 m past its buildings.
constexpr double most_beyond_edge = 300;
/// Gaps are sought between all pairs of ends.
constexpr std::size_t most_gap_chains = 100;
/// A line whose ends are this share of its length apart bounds nothing by itself.
constexpr double straightness = 0.8;

/// The stretches of a line that lie in the box.
void clip_into(std::vector<Chain>& pieces, const Ring& line, const Extent& box) {
    bool continues = false;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const glm::dvec2 from = line[i - 1];
        const glm::dvec2 step = line[i] - from;
        if (step == glm::dvec2(0)) continue;
        double enters = 0;
        double leaves = 1;
        for (const int axis : {0, 1}) {
            if (step[axis] == 0) {
                if (from[axis] < box.min[axis] || from[axis] > box.max[axis]) leaves = -1;
                continue;
            }
            const double low = (box.min[axis] - from[axis]) / step[axis];
            const double high = (box.max[axis] - from[axis]) / step[axis];
            enters = std::max(enters, std::min(low, high));
            leaves = std::min(leaves, std::max(low, high));
        }
        if (enters < leaves) {
            if (!continues) pieces.push_back({{from + step * enters}});
            pieces.back().points.push_back(leaves == 1 ? line[i] : from + step * leaves);
        }
        continues = enters < leaves && leaves == 1;
    }
}

class CutArea {
public:
    CutArea(const std::vector<Chain>& chains, const Surroundings& surroundings, bool is_water, Progress& progress)
        : town_(surroundings), scale_(metres_per_degree(middle_of(town_.edge).y)), progress_(progress) {
        Ring points;
        for (const Chain& chain : chains) {
            if (chain.is_closed()) rings_.push_back(chain);
            if (!chain.is_closed()) clip_into(pieces_, chain.points, town_.edge);
        }
        while (is_water && pieces_.size() <= most_gap_chains && join_facing_stubs()) continue;
        for (const Chain& piece : pieces_) points.insert(points.end(), piece.points.begin(), piece.points.end());
        // A lawn that is cut off ends soon after; a river goes on.
        const Extent extent = points.empty() ? town_.edge : extent_of(points);
        const glm::dvec2 reach = std::clamp(metres(extent.min, extent.max) / 2, 1.0, most_beyond_edge) / scale_;
        rim_ = {town_.edge.min - reach, town_.edge.max + reach};
    }

    struct Reading {
        std::vector<Polygon> polygons;
        double buildings = 0;  ///< that it covers
        double cost = 0;
        double area = 0;
        bool is_partial = false;
    };

    /// Ends that are nearer to each other than `gap_share` of their way to the edge are joined. The rest go to the
    /// edge.
    Reading read(double gap_share) const {
        std::vector<Chain> open = pieces_;
        std::vector<Chain> rings = rings_;
        while (open.size() <= most_gap_chains && bridge_gap(open, rings, gap_share)) continue;
        Reading reading = better_side(open, rings);
        const auto is_flat = [&](const Chain& ring) {
            return is_straight(std::span(ring.points).first(ring.points.size() - 1));
        };
        reading.is_partial =
            std::ranges::any_of(open, [&](const Chain& chain) { return loose_end(chain).has_value(); }) ||
            std::any_of(rings.begin() + std::ssize(rings_), rings.end(), is_flat);
        return reading;
    }

    /// Whether it is under a metre wide, along the stretches of outline that the file holds.
    bool is_sliver(const Reading& reading) const {
        double known = 0;
        for (const Chain& piece : pieces_) known += length_of(piece.points);
        return reading.area * scale_.x * scale_.y < known;
    }

private:
    Reading better_side(const std::vector<Chain>& open, const std::vector<Chain>& rings) const {
        Reading first = judge(closed_along_rim(open, rings, 0));
        // With no shore in sight, only islands that hold the whole town show that all the rest is water.
        if (open.empty() && (!first.polygons.empty() || first.cost == 0)) return first;
        Reading second = judge(closed_along_rim(open, rings, 1));
        if (open.empty() && second.buildings > 0) return first;
        return std::pair(second.cost, second.area) < std::pair(first.cost, first.area) ? second : first;
    }

    double metres(glm::dvec2 from, glm::dvec2 to) const { return glm::length((to - from) * scale_); }

    double length_of(std::span<const glm::dvec2> line) const {
        double length = 0;
        for (std::size_t i = 1; i < line.size(); ++i) length += metres(line[i - 1], line[i]);
        return length;
    }

    bool is_straight(std::span<const glm::dvec2> line) const {
        return metres(line.front(), line.back()) > straightness * length_of(line);
    }

    /// South, east, north and west are 0 to 3.
    std::pair<int, double> nearest_side(glm::dvec2 point) const {
        const glm::dvec2 low = (point - town_.edge.min) * scale_;
        const glm::dvec2 high = (town_.edge.max - point) * scale_;
        const double distances[] = {low.y, high.x, high.y, low.x};
        const double* nearest = std::ranges::min_element(distances);
        return {static_cast<int>(nearest - distances), *nearest};
    }

    /// A stub comes in from a side and stops, so that closing it along that side would fold it back on itself. Returns
    /// which of its ends is the inner one: 0 or 1.
    std::optional<std::size_t> loose_end(const Chain& chain) const {
        const auto [front_side, front_depth] = nearest_side(chain.points.front());
        const auto [back_side, back_depth] = nearest_side(chain.points.back());
        const bool runs_inwards =
            std::abs(front_depth - back_depth) > metres(chain.points.front(), chain.points.back()) / 2;
        if (front_side != back_side || !runs_inwards || !is_straight(chain.points)) return std::nullopt;
        return front_depth > back_depth ? 0 : 1;
    }

    /// Two stubs that point at each other are one bank, of which the file lacks the middle.
    bool join_facing_stubs() {
        std::vector<std::size_t> loose;
        for (std::size_t i = 0; i < pieces_.size(); ++i) {
            if (const auto end = loose_end(pieces_[i])) loose.push_back(i * 2 + *end);
        }
        const auto faces = [&](std::size_t end, std::size_t other) {
            const glm::dvec2 way = (end_of(pieces_, end) - end_of(pieces_, end ^ 1)) * scale_;
            const glm::dvec2 gap = (end_of(pieces_, other) - end_of(pieces_, end)) * scale_;
            return glm::dot(way, gap) > std::abs(cross(way, gap));
        };
        double shortest = HUGE_VAL;
        std::pair<std::size_t, std::size_t> ends;
        for (const std::size_t a : loose) {
            for (const std::size_t b : loose) {
                const double gap = metres(end_of(pieces_, a), end_of(pieces_, b));
                if (b >= a || gap >= shortest || !faces(a, b) || !faces(b, a)) continue;
                shortest = gap;
                ends = {a, b};
            }
        }
        if (shortest < HUGE_VAL) join(pieces_, rings_, ends);
        return shortest < HUGE_VAL;
    }

    static glm::dvec2 end_of(const std::vector<Chain>& chains, std::size_t end) {
        return end % 2 == 0 ? chains[end / 2].points.front() : chains[end / 2].points.back();
    }

    bool bridge_gap(std::vector<Chain>& open, std::vector<Chain>& rings, double gap_share) const {
        double shortest = HUGE_VAL;
        std::pair<std::size_t, std::size_t> ends;
        for (std::size_t a = 0; a < open.size() * 2; ++a) {
            for (std::size_t b = 0; b < a; ++b) {
                const double gap = metres(end_of(open, a), end_of(open, b));
                const double to_edge =
                    std::min(nearest_side(end_of(open, a)).second, nearest_side(end_of(open, b)).second);
                const bool has_no_area = a / 2 == b / 2 && open[a / 2].points.size() < 3;
                if (has_no_area || gap >= std::min(shortest, to_edge * gap_share)) continue;
                shortest = gap;
                ends = {a, b};
            }
        }
        if (shortest < HUGE_VAL) join(open, rings, ends);
        return shortest < HUGE_VAL;
    }

    /// The first end is the higher.
    static void join(std::vector<Chain>& open, std::vector<Chain>& rings, std::pair<std::size_t, std::size_t> ends) {
        Ring from = std::move(open[ends.first / 2].points);
        open.erase(open.begin() + static_cast<std::ptrdiff_t>(ends.first / 2));
        if (ends.first / 2 == ends.second / 2) {
            from.push_back(from.front());
            rings.push_back({std::move(from)});
            return;
        }
        Ring& to = open[ends.second / 2].points;
        if (ends.second % 2 == 0) std::ranges::reverse(to);
        if (ends.first % 2 == 1) std::ranges::reverse(from);
        to.insert(to.end(), from.begin(), from.end());
    }

    /// How far round the rim, anticlockwise, an end comes out: a side counts 1.
    double place_on_rim(glm::dvec2 end) const {
        const int side = nearest_side(end).first;
        const double share = ((end - rim_.min) / (rim_.max - rim_.min))[side % 2];
        return side + (side < 2 ? share : 1 - share);
    }

    glm::dvec2 point_on_rim(double place) const {
        const glm::dvec2 corners[] = {rim_.min, {rim_.max.x, rim_.min.y}, rim_.max, {rim_.min.x, rim_.max.y}};
        const auto side = static_cast<int>(std::floor(place)) + 4;
        return glm::mix(corners[side % 4], corners[(side + 1) % 4], place - std::floor(place));
    }

    void follow_rim(Ring& ring, double from, double to, bool anticlockwise) const {
        if (anticlockwise ? to < from : to > from) to += anticlockwise ? 4 : -4;
        ring.push_back(point_on_rim(from));
        const int step = anticlockwise ? 1 : -1;
        for (int corner = static_cast<int>(from) + (anticlockwise ? 1 : 0); (to - corner) * step > 0; corner += step)
            ring.push_back(point_on_rim(corner));
        ring.push_back(point_on_rim(to));
    }

    /// Round the rim, land and water take turns at each end of a chain. `parity` says which comes first.
    std::vector<Chain> closed_along_rim(const std::vector<Chain>& open, std::vector<Chain> rings,
                                        std::size_t parity) const {
        if (open.empty() && parity == 1)
            rings.push_back({{point_on_rim(0), point_on_rim(1), point_on_rim(2), point_on_rim(3), point_on_rim(0)}});
        const std::size_t count = open.size() * 2;
        const auto place = [&](std::size_t end) { return place_on_rim(end_of(open, end)); };
        std::vector<std::size_t> order(count);
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, place);
        std::vector<std::size_t> rank(count);
        for (std::size_t i = 0; i < count; ++i) rank[order[i]] = i;
        std::vector<bool> used(open.size());
        for (std::size_t start = 0; start < count; start += 2) {
            Ring ring;
            for (std::size_t end = start; !used[end / 2];) {
                used[end / 2] = true;
                const Ring& points = open[end / 2].points;
                end % 2 == 0 ? ring.insert(ring.end(), points.begin(), points.end())
                             : ring.insert(ring.end(), points.rbegin(), points.rend());
                const std::size_t exit = end ^ 1;
                const bool anticlockwise = rank[exit] % 2 == parity;
                end = order[(rank[exit] + (anticlockwise ? 1 : count - 1)) % count];
                follow_rim(ring, place(exit), place(end), anticlockwise);
            }
            if (ring.empty()) continue;
            ring.push_back(ring.front());
            rings.push_back({std::move(ring)});
        }
        return rings;
    }

    Reading judge(std::vector<Chain> rings) const {
        NestedRings nested = nest_rings(std::move(rings), progress_);
        Reading reading{std::move(nested.polygons)};
        double streets = 0;
        for (const Polygon& polygon : reading.polygons) {
            const Extent extent = extent_of(polygon.outline);
            const auto is_covered = [&](glm::dvec2 point) {
                return holds(extent, point) && contains(polygon.outline, polygon.holes, point);
            };
            reading.buildings += static_cast<double>(std::ranges::count_if(town_.buildings, is_covered));
            streets += static_cast<double>(std::ranges::count_if(town_.streets, is_covered));
            reading.area += std::abs(signed_area(polygon.outline));
        }
        // An island on dry land speaks against a side too. Streets count for little, since some are bridges.
        const auto islands =
            std::ranges::count_if(nested.strays, [&](const Ring& ring) { return holds(town_.edge, ring[0]); });
        reading.cost = reading.buildings + streets / 4 + 2 * static_cast<double>(islands);
        return reading;
    }

    const Surroundings& town_;
    glm::dvec2 scale_;
    Progress& progress_;
    std::vector<Chain> rings_;
    std::vector<Chain> pieces_;
    Extent rim_;
};

}  // namespace

std::optional<ClosedArea> close_cut_area(const std::vector<Chain>& chains, const Surroundings& surroundings,
                                         bool is_water, Progress& progress) {
    const CutArea area(chains, surroundings, is_water, progress);
    // The two banks of a river end close together, and yet it goes on to the edge.
    CutArea::Reading best = area.read(is_water ? 0.2 : 1);
    if (best.buildings > 0) {
        CutArea::Reading shorter = area.read(4);
        if (shorter.buildings < best.buildings) best = std::move(shorter);
    }
    const double tolerated = static_cast<double>(surroundings.buildings.size()) * (is_water ? 0.1 : 0.3);
    if (best.buildings > std::max(tolerated, 2.0)) return std::nullopt;
    if (is_water && best.is_partial && area.is_sliver(best)) return std::nullopt;
    return ClosedArea{std::move(best.polygons), best.is_partial};
}

}  // namespace scorchcore
