#include "game/world/terrain.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <glm/gtc/matrix_transform.hpp>

#include "game/geometry/angles.hpp"
#include "game/geometry/polygon.hpp"

namespace scorchcore {
namespace {

/// Cells a side. It is a power of two, so that a segment crosses a block's edge at the very `t` of the cell's edge.
constexpr int block_side = 8;

/// Where a coordinate that runs from `from` to `to` passes the whole numbers from `first` to `last`.
class Crossings {
public:
    Crossings(double from, double to, double first, double last)
        : from_(from), length_(to - from), step_(length_ > 0 ? 1 : -1), end_(length_ > 0 ? last : first) {
        go_to(length_ > 0 ? std::max(std::floor(from) + 1, first) : std::min(std::ceil(from) - 1, last));
    }
    /// Above 1 when there are no more.
    double next() const { return next_; }
    void advance() { go_to(line_ + step_); }
    /// Leaves out those before `t`.
    void skip_to(double t) {
        if (next_ >= t) return;
        const double short_of_it = std::floor((from_ + length_ * t) * step_) * step_;
        if ((short_of_it - line_) * step_ > 0) go_to(short_of_it);
        while (next_ < t) advance();
    }

private:
    void go_to(double line) {
        line_ = line;
        next_ = length_ == 0 || (end_ - line_) * step_ < 0 ? 2 : (line_ - from_) / length_;
    }

    double from_;
    double length_;
    double step_;
    double end_;
    double line_ = 0;
    double next_ = 0;
};

/// Follows a segment over the edges of a terrain's triangles.
class EdgeWalk {
public:
    /// `from` and `to` are measured in cells.
    EdgeWalk(const Terrain& terrain, glm::dvec2 from, glm::dvec2 to)
        : families_{{{from.x, to.x, 0, terrain.columns() - 1.0},
                     {from.y, to.y, 0, terrain.rows() - 1.0},
                     {from.x - from.y, to.x - to.y, 1.0 - terrain.rows(), terrain.columns() - 1.0}}} {}

    /// Calls `visit(t)`, in order, at each crossing from `first` to `last`, and at an end of the segment that is among
    /// them. It stops and returns true when `visit` does.
    template <typename Visit>
    bool cover(double first, double last, Visit visit) {
        if (first == 0 && visit(0.0f)) return true;
        for (Crossings& family : families_) family.skip_to(first);
        while (true) {
            Crossings& nearest = *std::ranges::min_element(families_, {}, &Crossings::next);
            if (nearest.next() >= 1 || nearest.next() > last) return last == 1 && visit(1.0f);
            if (visit(static_cast<float>(nearest.next()))) return true;
            nearest.advance();
        }
    }

private:
    std::array<Crossings, 3> families_;
};

glm::dvec2 in_cells(const Terrain& terrain, glm::vec2 point) {
    return glm::dvec2(point - terrain.origin()) / glm::dvec2(terrain.spacing());
}

}  // namespace

Terrain::Terrain(const LevelSettings& level, const Heightmap& heights) : origin_(level.bounds.min) {
    const double low = level.terrain ? level.terrain->low : 0;
    if (level.terrain && !heights.empty()) {
        columns_ = heights.width;
        rows_ = heights.height;
        samples_.reserve(heights.samples.size());
        const double step = (level.terrain->high - low) / 65535;
        for (int row = rows_ - 1; row >= 0; --row) {
            for (int column = 0; column < columns_; ++column) {
                samples_.push_back(static_cast<float>(low + heights.at(column, row) * step));
            }
        }
    } else {
        samples_.assign(4, static_cast<float>(low));
    }
    spacing_ = glm::dvec2(level.bounds.max - level.bounds.min) / glm::dvec2(columns_ - 1, rows_ - 1);
    const auto [lowest, highest] = std::ranges::minmax(samples_);
    lowest_ = lowest;
    highest_ = highest;
    blocks_ = glm::ivec2(columns_ - 1, rows_ - 1) / block_side + 1;
    block_tops_.assign(static_cast<std::size_t>(blocks_.x) * blocks_.y, lowest_);
    for (int row = 0; row < rows_; ++row) {
        for (int column = 0; column < columns_; ++column) raise_block_tops(column, row);
    }
}

std::size_t Terrain::block_at(glm::dvec2 point) const {
    const glm::ivec2 block = glm::clamp(point, glm::dvec2(0), glm::dvec2(blocks_ - 1));
    return static_cast<std::size_t>(block.y) * blocks_.x + block.x;
}

void Terrain::raise_block_tops(int column, int row) {
    // A sample on the edge between blocks belongs to each of them.
    for (int y = std::max(row - 1, 0) / block_side; y <= row / block_side; ++y) {
        for (int x = std::max(column - 1, 0) / block_side; x <= column / block_side; ++x) {
            float& top = block_tops_[static_cast<std::size_t>(y) * blocks_.x + x];
            top = std::max(top, sample(column, row));
        }
    }
}

void Terrain::set_sample(int column, int row, float height) {
    samples_[static_cast<std::size_t>(row) * columns_ + column] = height;
    lowest_ = std::min(lowest_, height);
    highest_ = std::max(highest_, height);
    raise_block_tops(column, row);
}

float Terrain::height_at(glm::vec2 point) const {
    if (is_flat()) return lowest_;
    const glm::vec2 grid = glm::clamp((point - origin_) / spacing_, glm::vec2(0), glm::vec2(columns_ - 1, rows_ - 1));
    const glm::ivec2 cell = glm::clamp(glm::ivec2(grid), glm::ivec2(0), glm::ivec2(columns_ - 2, rows_ - 2));
    const glm::vec2 in = grid - glm::vec2(cell);
    const float south_west = sample(cell.x, cell.y);
    const float north_east = sample(cell.x + 1, cell.y + 1);
    const float third = in.x > in.y ? sample(cell.x + 1, cell.y) : sample(cell.x, cell.y + 1);
    return south_west + (third - south_west) * std::max(in.x, in.y) + (north_east - third) * std::min(in.x, in.y);
}

glm::vec3 Terrain::normal_at(glm::vec2 point) const {
    const glm::vec2 east(spacing_.x, 0);
    const glm::vec2 north(0, spacing_.y);
    return glm::normalize(glm::vec3((height_at(point - east) - height_at(point + east)) / (2 * spacing_.x),
                                    (height_at(point - north) - height_at(point + north)) / (2 * spacing_.y), 1));
}

std::pair<float, float> Terrain::range_under(const Ring& outline) const {
    if (is_flat() || outline.empty()) return {lowest_, lowest_};
    std::pair range(highest_, lowest_);
    const auto include = [&](float height) { range = {std::min(range.first, height), std::max(range.second, height)}; };
    // The surface is flat between its edges, so the extremes lie where the outline crosses one, or on a sample.
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const glm::vec2 from = outline[i];
        const glm::vec2 to = outline[(i + 1) % outline.size()];
        EdgeWalk(*this, in_cells(*this, from), in_cells(*this, to)).cover(0, 1, [&](float t) {
            include(height_at(glm::mix(from, to, t)));
            return false;
        });
    }
    const Extent extent = extent_of(outline);
    const glm::vec2 last(columns_ - 1, rows_ - 1);
    const glm::ivec2 low = glm::clamp(glm::ceil((glm::vec2(extent.min) - origin_) / spacing_), glm::vec2(0), last);
    const glm::ivec2 high = glm::clamp((glm::vec2(extent.max) - origin_) / spacing_, glm::vec2(0), last);
    // Where the outline crosses a row is worked out once, and only for a row that could widen the range.
    std::vector<double> crossings;
    for (int row = low.y; row <= high.y; ++row) {
        bool crossed = false;
        for (int column = low.x; column <= high.x; ++column) {
            const float height = sample(column, row);
            if (height >= range.first && height <= range.second) continue;
            const glm::dvec2 point = position(column, row);
            if (!std::exchange(crossed, true)) crossings = crossings_at(outline, point.y);
            if ((crossings.end() - std::ranges::upper_bound(crossings, point.x)) % 2 == 1) include(height);
        }
    }

    return range;
}

std::optional<float> Terrain::intersect(glm::vec3 from, glm::vec3 to) const {
    if (from.z > highest_ && to.z > highest_) return std::nullopt;
    if (is_flat()) return from.z <= lowest_ ? 0 : (from.z - lowest_) / (from.z - to.z);
    std::optional<float> hit;
    float last_t = 0;
    float last_clearance = 0;
    const auto is_last = [&](float t) {
        const glm::vec3 point = glm::mix(from, to, t);
        const float clearance = point.z - height_at(point);
        if (clearance <= 0) {
            hit = last_clearance > 0 ? glm::mix(last_t, t, last_clearance / (last_clearance - clearance)) : t;
        }
        last_t = t;
        last_clearance = clearance;
        return hit || (point.z > highest_ && to.z >= from.z);
    };

    // Metres, so that rounding never hides the ground.
    constexpr double margin = 0.05;
    const glm::dvec2 start = in_cells(*this, from);
    const glm::dvec2 end = in_cells(*this, to);
    const glm::dvec2 a = start / double{block_side};
    const glm::dvec2 b = end / double{block_side};
    const double rise = to.z - from.z;
    Crossings across(a.x, b.x, 0, blocks_.x - 1.0);
    Crossings along(a.y, b.y, 0, blocks_.y - 1.0);
    std::optional<EdgeWalk> edges;
    for (double entry = 0; entry < 1;) {
        Crossings& nearest = across.next() < along.next() ? across : along;
        const double exit = std::min(nearest.next(), 1.0);
        const double lowest = from.z + rise * (rise > 0 ? entry : exit) - margin;
        if (lowest <= block_tops_[block_at(a + (b - a) * ((entry + exit) / 2))]) {
            if (!edges) edges.emplace(*this, start, end);
            if (edges->cover(entry, exit, is_last)) break;
        } else if (rise >= 0 && lowest > highest_) {
            break;
        }
        entry = exit;
        nearest.advance();
    }
    return hit;
}

BuildingSpan extruded_span(const Ring& outline, double base, double height, const Terrain& terrain) {
    const float ground = terrain.range_under(outline).first;
    const float top = ground + static_cast<float>(height);
    return {ground, ground + static_cast<float>(base), top, top};
}

glm::vec3 absolute_position(glm::dvec3 position, const Terrain& terrain) {
    const glm::vec3 point = position;
    return point + glm::vec3(0, 0, terrain.height_at(point));
}

glm::mat4 prop_matrix(const Prop& prop, const Terrain& terrain) {
    glm::mat4 matrix = glm::translate(glm::mat4(1), absolute_position(prop.position, terrain));
    matrix = rotated(matrix, prop.rotation.z, {0, 0, 1});
    matrix = rotated(matrix, prop.rotation.y, {0, 1, 0});
    matrix = rotated(matrix, prop.rotation.x, {1, 0, 0});
    return glm::scale(matrix, glm::vec3(static_cast<float>(prop.scale)));
}

}  // namespace scorchcore
