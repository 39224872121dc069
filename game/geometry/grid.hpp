#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "game/geometry/shapes.hpp"

namespace scorchcore {

/// A uniform grid of upright bins that indexes boxes by id. Insert, move and remove touch only the
/// bins under the box. What lies wholly outside the grid's bounds is never found.
class Grid {
public:
    using Id = std::uint32_t;

    Grid() : Grid({glm::vec3(0), glm::vec3(0)}, 1) {}
    /// `bin_size` is in metres, and grows where the bounds would need over 1024 bins a side.
    Grid(const Box& bounds, float bin_size);

    /// Ids index an array, so keep them small. The id must not be in the grid.
    void insert(Id id, const Box& box);
    void move(Id id, const Box& box);
    void remove(Id id);
    /// Makes room for the ids below `count`.
    void reserve(std::size_t count) { items_.reserve(count); }

    /// Calls `visit(id)` once for each box that overlaps `area`. The order follows from the boxes as they are now, not
    /// from how they got there, so a grid that is built anew from a saved state answers the same.
    template <typename Visit>
    void query(const Box& area, Visit visit) const;

    /// The same, but of a bin that holds more than `most`, it looks only at the `most` whose ids are nearest to `near`.
    template <typename Visit>
    void query_some(const Box& area, Id near, std::size_t most, Visit visit) const;

    /// Calls `visit(id)` once for each box that the segment may touch, bin by bin from its start.
    /// `visit` returns the t (0 to 1) beyond which the caller has no more interest.
    template <typename Visit>
    void query(const Segment& segment, Visit visit) const;

private:
    /// An inclusive rectangle of bins.
    struct BinRange {
        glm::ivec2 min{0};
        glm::ivec2 max{-1};

        bool operator==(const BinRange&) const = default;
        bool holds(glm::ivec2 bin) const {
            // One comparison in place of four, whose outcomes a processor could not foresee.
            return ((bin.x - min.x) | (max.x - bin.x) | (bin.y - min.y) | (max.y - bin.y)) >= 0;
        }
    };

    struct Item {
        Box box;
        BinRange bins;
    };

    static constexpr Id no_id = std::numeric_limits<Id>::max();

    /// A query's time goes to waiting for memory, so a bin holds its few ids itself, beside its top.
    struct alignas(16) Bin {
        /// Nothing in it has ever reached above this. A query that passes over reads no more.
        float top = std::numeric_limits<float>::lowest();
        /// Sorted, with `no_id` for none. Once it has outgrown them, the first is `no_id` and the last an index into
        /// `long_lists_`.
        std::array<Id, 3> ids{no_id, no_id, no_id};

        bool has_long_list() const { return ids[0] > ids[2]; }
    };

    std::span<const Id> ids_in(const Bin& bin) const {
        if (bin.has_long_list()) return long_lists_[bin.ids[2]];
        return {bin.ids.data(), std::size_t{bin.ids[0] != no_id} + (bin.ids[1] != no_id) + (bin.ids[2] != no_id)};
    }
    void add_id(Bin& bin, Id id);
    void remove_id(Bin& bin, Id id);

    glm::ivec2 bin_at(glm::vec2 point) const {
        return glm::clamp((point - glm::vec2(bounds_.min)) * bins_per_metre_, glm::vec2(0), glm::vec2(size_ - 1));
    }
    std::size_t index_of(glm::ivec2 bin) const {
        return static_cast<std::size_t>(bin.y) * static_cast<std::size_t>(size_.x) + static_cast<std::size_t>(bin.x);
    }
    BinRange bins_under(const Box& box) const;
    void raise_tops(const Item& item);

    /// Whether the line origin + t / `inverse` meets the box for some t in 0..limit.
    static bool may_touch(const Box& box, glm::vec3 origin, glm::vec3 inverse, float limit) {
        const glm::vec3 at_min = (box.min - origin - margin) * inverse;
        const glm::vec3 at_max = (box.max - origin + margin) * inverse;
        const glm::vec3 entry = glm::min(at_min, at_max);
        const glm::vec3 exit = glm::max(at_min, at_max);
        return std::max({entry.x, entry.y, entry.z, 0.0f}) <= std::min({exit.x, exit.y, exit.z, limit});
    }

    /// Metres around each box, so that rounding never hides one that ends on a bin's edge.
    static constexpr float margin = 0.02f;

    Box bounds_;
    float bin_size_;
    float bins_per_metre_;
    glm::ivec2 size_;
    std::vector<Bin> bins_;
    std::vector<std::vector<Id>> long_lists_;  ///< Each is sorted.
    /// The highest of the bins' tops.
    float top_ = std::numeric_limits<float>::lowest();
    std::vector<Item> items_;
};

template <typename Visit>
void Grid::query(const Box& area, Visit visit) const {
    query_some(area, 0, std::numeric_limits<std::size_t>::max(), visit);
}

template <typename Visit>
void Grid::query_some(const Box& area, Id near, std::size_t most, Visit visit) const {
    if (!overlaps(area, bounds_)) return;
    const glm::ivec2 first = bin_at(area.min);
    const glm::ivec2 last = bin_at(area.max);
    for (glm::ivec2 bin = first; bin.y <= last.y; ++bin.y) {
        for (bin.x = first.x; bin.x <= last.x; ++bin.x) {
            if (area.min.z > bins_[index_of(bin)].top) continue;
            std::span<const Id> ids = ids_in(bins_[index_of(bin)]);
            if (ids.size() > most) {
                const auto own = static_cast<std::size_t>(std::ranges::lower_bound(ids, near) - ids.begin());
                ids = ids.subspan(std::min(own - std::min(own, most / 2), ids.size() - most), most);
            }
            for (const Id id : ids) {
                const Item& item = items_[id];
                // A box in several bins is reported from the first that the area shares with it.
                if (overlaps(item.box, area) && bin == glm::max(item.bins.min, first)) visit(id);
            }
        }
    }
}

template <typename Visit>
void Grid::query(const Segment& segment, Visit visit) const {
    Span inside{0, 1};
    if (!contains(bounds_, segment.from) || !contains(bounds_, segment.to)) {
        const auto clipped = clip(segment, bounds_);
        if (!clipped) return;
        inside = *clipped;
    }
    const glm::vec3 direction = segment.to - segment.from;
    const auto invert = [](float value) { return std::abs(value) > 1e-20f ? 1 / value : 1e20f; };
    const glm::vec3 inverse(invert(direction.x), invert(direction.y), invert(direction.z));
    const glm::ivec2 step(inverse.x > 0 ? 1 : -1, inverse.y > 0 ? 1 : -1);
    const glm::vec2 first_exit = glm::vec2(bounds_.min - segment.from) + glm::vec2(glm::max(step, 0)) * bin_size_;

    // Once it has risen above everything, it can meet no more.
    float limit = direction.z > 0 ? std::min(inside.high, (top_ - segment.from.z) * inverse.z) : inside.high;
    const auto exit_at = [&](int axis, int bin) {
        return (first_exit[axis] + static_cast<float>(bin) * bin_size_) * inverse[axis];
    };
    glm::ivec2 previous(-1);
    glm::ivec2 bin = bin_at(segment.at(inside.low));
    glm::vec2 exit(exit_at(0, bin.x), exit_at(1, bin.y));
    for (float entry = inside.low;;) {
        const float leave = std::min(exit.x, exit.y);
        const float lowest = segment.from.z + direction.z * (direction.z > 0 ? entry : std::min(leave, limit));
        if (lowest <= bins_[index_of(bin)].top) {
            for (const Id id : ids_in(bins_[index_of(bin)])) {
                const Item& item = items_[id];
                // A straight line never comes back to a rectangle of bins that it has left.
                if (!item.bins.holds(previous) && may_touch(item.box, segment.from, inverse, limit)) {
                    limit = std::min(limit, visit(id));
                }
            }
            previous = bin;
        }
        if (leave >= limit) return;
        entry = leave;
        if (exit.x < exit.y) {
            exit.x = exit_at(0, bin.x += step.x);
        } else {
            exit.y = exit_at(1, bin.y += step.y);
        }
        if (!BinRange{{0, 0}, size_ - 1}.holds(bin)) return;
    }
}

}  // namespace scorchcore
