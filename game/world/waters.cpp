#include "game/world/waters.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include <glm/geometric.hpp>

#include "game/geometry/polygon.hpp"
#include "game/world/building_solids.hpp"

namespace scorchcore {
namespace {

/// Metres over its banks, so that water shows on level ground too.
constexpr float brim = 0.1f;
constexpr double most_bank_points = 300;
constexpr double closest_bank_points = 5;  ///< metres
constexpr double most_surface_cells = 3000;

struct BankPoint {
    glm::dvec2 place;
    glm::dvec2 inwards;
};

double length_of(const Ring& ring) {
    double length = 0;
    for (std::size_t i = 0; i < ring.size(); ++i) length += glm::distance(ring[i], ring[(i + 1) % ring.size()]);
    return length;
}

/// Evenly spaced round an anticlockwise ring.
std::vector<BankPoint> bank_points(const Ring& ring, double length) {
    const double step = length / std::clamp(std::floor(length / closest_bank_points), 8.0, most_bank_points);
    std::vector<BankPoint> points;
    double next = step / 2;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const glm::dvec2 side = ring[(i + 1) % ring.size()] - ring[i];
        const double own = glm::length(side);
        while (next < own) {
            points.push_back({ring[i] + side * (next / own), glm::dvec2(-side.y, side.x) / own});
            next += step;
        }
        next -= own;
    }
    return points;
}

/// The water's height at each bank point that faces another within `reach`. The ends of a river face none: they lie
/// across its bed.
std::vector<glm::vec3> facing_banks(const std::vector<BankPoint>& points, double reach, const Terrain& terrain) {
    std::vector<glm::vec3> banks;
    for (const BankPoint& point : points) {
        std::optional<double> across;
        for (std::size_t i = 0; i < points.size(); ++i) {
            const glm::dvec2 from = points[i].place - point.place;
            const glm::dvec2 to = points[(i + 1) % points.size()].place - point.place;
            const double from_side = cross(point.inwards, from);
            const double to_side = cross(point.inwards, to);
            if (from_side >= 0 || to_side < 0) continue;
            const double distance = glm::dot(point.inwards, glm::mix(from, to, from_side / (from_side - to_side)));
            if (distance > 0.01 && distance <= across.value_or(reach)) across = distance;
        }
        if (across)
            banks.emplace_back(point.place, std::min(terrain.height_at(point.place),
                                                     terrain.height_at(point.place + point.inwards * *across)));
    }
    return banks;
}

/// The nearest banks count most.
float blend_of(const std::vector<glm::vec3>& banks, glm::vec2 point, float softness) {
    double sum = 0;
    double weights = 0;
    for (const glm::vec3 bank : banks) {
        const glm::vec2 offset = glm::vec2(bank) - point;
        const double squared = glm::dot(offset, offset) + softness * softness;
        const double weight = 1 / (squared * squared * squared);
        sum += bank.z * weight;
        weights += weight;
    }
    return static_cast<float>(sum / weights);
}

}  // namespace

WaterSurface::WaterSurface(const Area& area, const Terrain& terrain)
    : heights_{area.level ? static_cast<float>(*area.level) : terrain.height_at(area.outline.front()) + brim} {
    if (area.level || terrain.is_flat()) return;
    const Ring ring = oriented(area.outline, {}).outline;
    const double length = length_of(ring);
    if (length < 0.01) return;
    const double mean_width = 2 * signed_area(ring) / length;
    const std::vector<BankPoint> points = bank_points(ring, length);
    std::vector<glm::vec3> banks = facing_banks(points, 2.5 * mean_width, terrain);
    if (banks.empty()) {
        for (const BankPoint& point : points) banks.emplace_back(point.place, terrain.height_at(point.place));
    }
    const Extent extent = extent_of(ring);
    const glm::dvec2 size = extent.max - extent.min;
    origin_ = extent.min;
    spacing_ = static_cast<float>(std::max(
        {closest_bank_points, std::sqrt(size.x * size.y / most_surface_cells), (size.x + size.y) / most_bank_points}));
    size_ = glm::ivec2(size / double{spacing_}) + 2;
    heights_.clear();
    for (int row = 0; row < size_.y; ++row) {
        for (int column = 0; column < size_.x; ++column)
            heights_.push_back(blend_of(banks, origin_ + glm::vec2(column, row) * spacing_, spacing_) + brim);
    }
}

float WaterSurface::height_at(glm::vec2 point) const {
    if (heights_.size() == 1) return heights_.front();
    const glm::vec2 place = glm::clamp((point - origin_) / spacing_, glm::vec2(0), glm::vec2(size_ - 1));
    const glm::ivec2 cell = glm::min(glm::ivec2(place), size_ - 2);
    const glm::vec2 share = place - glm::vec2(cell);
    const auto along_row = [&](int row) {
        const std::size_t index = static_cast<std::size_t>(row) * size_.x + cell.x;
        return glm::mix(heights_[index], heights_[index + 1], share.x);
    };
    return glm::mix(along_row(cell.y), along_row(cell.y + 1), share.y);
}

Waters::Waters(const LevelSettings& level, std::span<const Area> areas, const Terrain& terrain) {
    if (level.terrain && level.terrain->water) sea_ = static_cast<float>(*level.terrain->water);
    const glm::vec2 size = level.bounds.max - level.bounds.min;
    Areas found{
        {}, Grid({{glm::vec2(level.bounds.min), 0}, {glm::vec2(level.bounds.max), 0}}, std::max(size.x, size.y) / 24)};
    found.origin = level.bounds.min;
    found.tiles_per_metre = float{tiles_a_side} / size;
    for (const Area& area : areas) {
        if (area.kind != AreaKind::water) continue;
        Prism outline = prism_of(area.outline, area.holes, {0, 0});
        if (outline.walls.size() < 3) continue;
        const Box box = bounds_of(outline);
        found.grid.insert(static_cast<Grid::Id>(found.bodies.size()), box);
        const std::size_t first = found.tile_at(box.min);
        const std::size_t last = found.tile_at(box.max);
        for (std::size_t tile = first; tile <= last; ++tile) {
            if (tile % tiles_a_side >= first % tiles_a_side && tile % tiles_a_side <= last % tiles_a_side)
                found.is_near.set(tile);
        }
        found.bodies.emplace_back(std::move(outline), WaterSurface(area, terrain));
    }
    if (!found.bodies.empty()) areas_ = std::make_shared<const Areas>(std::move(found));
}

std::optional<float> Waters::highest_at(glm::vec2 point) const {
    /// No real place has more waters near one point.
    constexpr std::size_t most_looked_at = 2000;
    std::optional<float> highest = sea_;
    areas_->grid.query_some(Box{{point, 0}, {point, 0}}, 0, most_looked_at, [&](Grid::Id id) {
        const auto& [outline, surface] = areas_->bodies[id];
        if (covers(outline, point))
            highest = std::max(highest.value_or(std::numeric_limits<float>::lowest()), surface.height_at(point));
    });
    return highest;
}

}  // namespace scorchcore
