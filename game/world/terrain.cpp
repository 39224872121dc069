#include "game/world/terrain.hpp"

#include <algorithm>
#include <cmath>

#include <glm/gtc/matrix_transform.hpp>

#include "game/world/polygon.hpp"

namespace scorchcore {
namespace {

/// Where a coordinate that runs from `from` to `to` passes the whole numbers from `first` to `last`.
class Crossings {
public:
    Crossings(double from, double to, double first, double last) : from_(from), length_(to - from) {
        step_ = length_ > 0 ? 1 : -1;
        line_ = length_ > 0 ? std::max(std::floor(from) + 1, first) : std::min(std::ceil(from) - 1, last);
        end_ = length_ > 0 ? last : first;
    }
    double next() const { return length_ == 0 || (end_ - line_) * step_ < 0 ? 2 : (line_ - from_) / length_; }
    void advance() { line_ += step_; }

private:
    double from_;
    double length_;
    double step_;
    double line_;
    double end_;
};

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
}

void Terrain::set_sample(int column, int row, float height) {
    samples_[static_cast<std::size_t>(row) * columns_ + column] = height;
    lowest_ = std::min(lowest_, height);
    highest_ = std::max(highest_, height);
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

template <typename Visit>
void Terrain::walk(glm::vec2 from, glm::vec2 to, Visit visit) const {
    const glm::dvec2 a = glm::dvec2(from - origin_) / glm::dvec2(spacing_);
    const glm::dvec2 b = glm::dvec2(to - origin_) / glm::dvec2(spacing_);
    Crossings families[] = {
        {a.x, b.x, 0, columns_ - 1.0}, {a.y, b.y, 0, rows_ - 1.0}, {a.x - a.y, b.x - b.y, 1.0 - rows_, columns_ - 1.0}};
    if (visit(0.0f)) return;
    while (true) {
        Crossings& nearest = *std::ranges::min_element(families, {}, &Crossings::next);
        if (nearest.next() >= 1) break;
        if (visit(static_cast<float>(nearest.next()))) return;
        nearest.advance();
    }
    visit(1.0f);
}

std::pair<float, float> Terrain::range_under(const Ring& outline) const {
    if (is_flat() || outline.empty()) return {lowest_, lowest_};
    std::pair range(highest_, lowest_);
    const auto include = [&](float height) { range = {std::min(range.first, height), std::max(range.second, height)}; };
    // The surface is flat between its edges, so the extremes lie where the outline crosses one, or on a sample.
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const glm::vec2 from = outline[i];
        const glm::vec2 to = outline[(i + 1) % outline.size()];
        walk(from, to, [&](float t) {
            include(height_at(glm::mix(from, to, t)));
            return false;
        });
    }
    const Extent extent = extent_of(outline);
    const glm::vec2 last(columns_ - 1, rows_ - 1);
    const glm::ivec2 low = glm::clamp(glm::ceil((glm::vec2(extent.min) - origin_) / spacing_), glm::vec2(0), last);
    const glm::ivec2 high = glm::clamp((glm::vec2(extent.max) - origin_) / spacing_, glm::vec2(0), last);
    for (int row = low.y; row <= high.y; ++row) {
        for (int column = low.x; column <= high.x; ++column) {
            const float height = sample(column, row);
            if ((height < range.first || height > range.second) && contains(outline, position(column, row))) {
                include(height);
            }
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
    walk(from, to, [&](float t) {
        const glm::vec3 point = glm::mix(from, to, t);
        const float clearance = point.z - height_at(point);
        if (clearance <= 0) {
            hit = last_clearance > 0 ? glm::mix(last_t, t, last_clearance / (last_clearance - clearance)) : t;
        }
        last_t = t;
        last_clearance = clearance;
        return hit || (point.z > highest_ && to.z >= from.z);
    });
    return hit;
}

BuildingSpan building_span(const Building& building, const Terrain& terrain) {
    const float ground = terrain.range_under(building.footprint).first;
    return {ground, ground + static_cast<float>(building.base), ground + static_cast<float>(building.height)};
}

glm::vec3 absolute_position(glm::dvec3 position, const Terrain& terrain) {
    const glm::vec3 point = position;
    return point + glm::vec3(0, 0, terrain.height_at(point));
}

glm::mat4 prop_matrix(const Prop& prop, const Terrain& terrain) {
    const glm::vec3 angles = glm::radians(prop.rotation);
    glm::mat4 matrix = glm::translate(glm::mat4(1), absolute_position(prop.position, terrain));
    matrix = glm::rotate(matrix, angles.z, {0, 0, 1});
    matrix = glm::rotate(matrix, angles.y, {0, 1, 0});
    matrix = glm::rotate(matrix, angles.x, {1, 0, 0});
    return glm::scale(matrix, glm::vec3(static_cast<float>(prop.scale)));
}

}  // namespace scorchcore
