#include "editor/import/elevation/edge_distance.hpp"

#include <algorithm>

#include <glm/geometric.hpp>

namespace scorchcore {
namespace {

struct Edge {
    glm::dvec2 from;
    glm::dvec2 along;
    double length;
};

struct Nearest {
    const Edge* edge = nullptr;
    float distance = HUGE_VALF;
    float left = 0;  ///< of the edge's endless line
};

/// Each sample learns its nearest edge from its neighbours, in two sweeps, whatever the number of edges.
class Sweep {
public:
    Sweep(glm::dvec2 corner, glm::dvec2 step, glm::ivec2 size)
        : corner_(corner), step_(step), size_(size), nearest_(static_cast<std::size_t>(size.x) * size.y) {}

    Nearest& at(glm::ivec2 sample) { return nearest_[static_cast<std::size_t>(sample.y) * size_.x + sample.x]; }

    /// An edge beyond the grid is offered to the rim.
    void seed(const Edge& edge) {
        const int steps = 1 + static_cast<int>(std::min(edge.length / std::min(step_.x, -step_.y) * 1.5, 50'000.0));
        for (int i = 0; i <= steps; ++i) {
            const glm::dvec2 place = (edge.from + edge.along * (edge.length * i / steps) - corner_) / step_;
            for (const glm::dvec2 around : {glm::dvec2(0, 0), glm::dvec2(1, 0), glm::dvec2(0, 1), glm::dvec2(1, 1)})
                offer(glm::clamp(place + around, glm::dvec2(0), glm::dvec2(size_ - 1)), &edge);
        }
    }

    void spread(int way) {
        for (int row = 0; row < size_.y; ++row) {
            const int y = way > 0 ? row : size_.y - 1 - row;
            for (int x = 0; x < size_.x; ++x) {
                if (x > 0) offer({x, y}, at({x - 1, y}).edge);
                for (int from = std::max(x - 1, 0); row > 0 && from <= std::min(x + 1, size_.x - 1); ++from)
                    offer({x, y}, at({from, y - way}).edge);
            }
            for (int x = size_.x - 2; x >= 0; --x) offer({x, y}, at({x + 1, y}).edge);
        }
    }

private:
    void offer(glm::ivec2 sample, const Edge* edge) {
        Nearest& best = at(sample);
        if (!edge || edge == best.edge) return;
        const glm::dvec2 offset = corner_ + step_ * glm::dvec2(sample) - edge->from;
        const double along = glm::dot(offset, edge->along);
        const auto left = static_cast<float>(edge->along.x * offset.y - edge->along.y * offset.x);
        const auto distance =
            static_cast<float>(glm::length(offset - edge->along * std::clamp(along, 0.0, edge->length)));
        // Two edges are equally near at their corner, and the one that faces the sample tells its side.
        const bool tie = std::abs(distance - best.distance) < 1e-3f;
        if (tie ? std::abs(left) > std::abs(best.left) : distance < best.distance) best = {edge, distance, left};
    }

    glm::dvec2 corner_;
    glm::dvec2 step_;
    glm::ivec2 size_;
    std::vector<Nearest> nearest_;
};

}  // namespace

void visit_edge_distances(const HeightField& grid, const Extent& bounds, const std::vector<Ring>& lines, double reach,
                          const std::function<void(std::size_t, float)>& visit) {
    std::vector<Edge> edges;
    Ring ends;
    for (const Ring& line : lines) {
        for (std::size_t i = 1; i < line.size(); ++i) {
            const double length = glm::distance(line[i - 1], line[i]);
            if (length < 1e-3) continue;
            edges.push_back({line[i - 1], (line[i] - line[i - 1]) / length, length});
            ends.insert(ends.end(), {line[i - 1], line[i]});
        }
    }
    if (edges.empty()) return;
    const Extent extent = extent_of(ends);
    const glm::dvec2 corner = grid.position(bounds, 0, 0);
    const glm::dvec2 step = grid.position(bounds, 1, 1) - corner;
    const auto sample_at = [&](double x, double y) {
        return glm::ivec2(glm::clamp((glm::dvec2(x, y) - corner) / step + 1.0, glm::dvec2(0), glm::dvec2(grid.size)));
    };
    const glm::ivec2 first = sample_at(extent.min.x - reach, extent.max.y + reach);
    const glm::ivec2 size = sample_at(extent.max.x + reach, extent.min.y - reach) - first;
    if (size.x <= 0 || size.y <= 0) return;

    Sweep sweep(grid.position(bounds, first.x, first.y), step, size);
    for (const Edge& edge : edges) sweep.seed(edge);
    sweep.spread(1);
    sweep.spread(-1);
    for (int row = 0; row < size.y; ++row) {
        for (int column = 0; column < size.x; ++column) {
            const Nearest& nearest = sweep.at({column, row});
            visit(grid.index(first.x + column, first.y + row), std::copysign(nearest.distance, nearest.left));
        }
    }
}

std::vector<Ring> edges_of(const Polygon& polygon) {
    Polygon turned = oriented(polygon.outline, polygon.holes);
    std::vector<Ring> rings = std::move(turned.holes);
    rings.push_back(std::move(turned.outline));
    for (Ring& ring : rings) {
        if (!ring.empty()) ring.push_back(ring.front());
    }
    return rings;
}

}  // namespace scorchcore
