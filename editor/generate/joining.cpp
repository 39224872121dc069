#include "editor/generate/joining.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include <glm/geometric.hpp>

#include "game/geometry/polygon.hpp"

namespace scorchcore {
namespace {

// Metres.
constexpr double longest_extension = 30;
constexpr double shortest_piece = 22;

/// The shares of the way from one point to another at which old streets cross it, rising. One that it meets at a
/// shallow angle does not count.
std::vector<double> junctions_between(glm::dvec2 from, glm::dvec2 to, std::span<const Street* const> old) {
    std::vector<double> shares;
    for (const Street* other : old) {
        for (std::size_t i = 1; i < other->path.size(); ++i) {
            const glm::dvec2 along = other->path[i] - other->path[i - 1];
            const double turn = cross(to - from, along);
            if (std::abs(turn) <= 0.2 * glm::length(along) * glm::distance(from, to)) continue;
            const double share = cross(other->path[i - 1] - from, along) / turn;
            const double on_other = cross(other->path[i - 1] - from, to - from) / turn;
            if (share > 0 && share <= 1 && on_other >= 0 && on_other <= 1) shares.push_back(share);
        }
    }
    std::ranges::sort(shares);
    return shares;
}

bool runs_along(glm::dvec2 from, glm::dvec2 to, double width, std::span<const Street* const> old) {
    const glm::dvec2 middle = (from + to) / 2.0;
    return std::ranges::any_of(old, [&](const Street* other) {
        const auto beside = [&](glm::dvec2 a, glm::dvec2 b) {
            return std::abs(cross(to - from, b - a)) < 0.5 * glm::distance(a, b) * glm::distance(from, to) &&
                   glm::distance(middle, nearest_on_segment(a, b, middle)) < (width + other->width) / 2 + 4;
        };
        return std::ranges::adjacent_find(other->path, beside) != other->path.end();
    });
}

glm::dvec2 to_centimetres(glm::dvec2 point) {
    return glm::round(point * 100.0) / 100.0;
}

void extend_end(std::vector<glm::dvec2>& path, std::span<const Street* const> old) {
    const glm::dvec2 end = path.back();
    const glm::dvec2 way = glm::normalize(end - path[path.size() - 2]);
    // One that ends on a street already goes no further.
    if (!junctions_between(end - way * 0.5, end + way * 0.5, old).empty()) return;
    const glm::dvec2 beyond = end + way * longest_extension;
    const std::vector<double> shares = junctions_between(end, beyond, old);
    if (!shares.empty()) path.push_back(to_centimetres(glm::mix(end, beyond, shares.front())));
}

}  // namespace

std::vector<Street> joined_to(const Street& street, std::span<const Street* const> old) {
    if (old.empty()) return {street};
    std::vector<Street> pieces;
    std::vector<glm::dvec2> path{street.path.front()};
    const auto finish_at = [&](glm::dvec2 next_start) {
        double length = 0;
        for (std::size_t i = 1; i < path.size(); ++i) length += glm::distance(path[i - 1], path[i]);
        if (length >= shortest_piece) {
            for (int end = 0; end < 2; ++end) {
                extend_end(path, old);
                std::ranges::reverse(path);
            }
            pieces.push_back({pieces.empty() ? street.info : ObjectInfo(), path, street.width});
        }
        path = {next_start};
    };
    const auto go_to = [&](glm::dvec2 point) {
        if (glm::distance(point, path.back()) < 0.05) return;
        runs_along(path.back(), point, street.width, old) ? finish_at(point) : path.push_back(point);
    };
    for (std::size_t i = 1; i < street.path.size(); ++i) {
        for (const double share : junctions_between(street.path[i - 1], street.path[i], old)) {
            const glm::dvec2 junction = to_centimetres(glm::mix(street.path[i - 1], street.path[i], share));
            go_to(junction);
            finish_at(junction);
        }
        go_to(street.path[i]);
    }
    finish_at({});
    return pieces;
}

}  // namespace scorchcore
