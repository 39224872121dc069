#include "game/content/validation/bulk.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <glm/geometric.hpp>

#include "game/geometry/polygon.hpp"

namespace scorchcore {
namespace {

constexpr double longest_bridge = 20;    ///< Kilometres.
constexpr double most_bridges = 500;     ///< Kilometres.
constexpr double most_coverings = 50;    ///< Of the level, by the boxes round its areas.
constexpr double longest_outline = 500;  ///< Of one area, in sides of the level.

double length_along(const std::vector<glm::dvec2>& points) {
    double length = 0;
    for (std::size_t index = 1; index < points.size(); ++index)
        length += glm::distance(points[index - 1], points[index]);
    return length;
}

}  // namespace

std::optional<std::string> excess_bulk(const Level& level) {
    double bridges = 0;
    for (const Street& street : level.streets) {
        const double length = street.bridge ? length_along(street.path) / 1000 : 0;
        if (length > longest_bridge)
            return fmt::format(R"(the bridge "{}" is {:.0f} km long, above the limit of {} km)", street.info.id, length,
                               longest_bridge);
        bridges += length;
    }
    if (bridges > most_bridges)
        return fmt::format("its bridges are {:.0f} km long in all, above the limit of {} km", bridges, most_bridges);

    const Extent bounds{level.bounds.min, level.bounds.max};
    const glm::dvec2 sides = bounds.max - bounds.min;
    double coverings = 0;
    for (const Area& area : level.areas) {
        const Extent box = extent_of(area.outline);
        const glm::dvec2 share = glm::max(glm::min(box.max, bounds.max) - glm::max(box.min, bounds.min), 0.0) / sides;
        coverings += share.x * share.y;
        double length = length_along(area.outline);
        for (const Ring& hole : area.holes) length += length_along(hole);
        if (length > longest_outline * std::max(sides.x, sides.y))
            return fmt::format(R"(the outline of the area "{}" is longer than the limit of {} sides of the level)",
                               area.info.id, longest_outline);
    }
    if (coverings > most_coverings)
        return fmt::format("its areas lie {:.0f} deep on each other, above the limit of {}", coverings, most_coverings);
    return std::nullopt;
}

}  // namespace scorchcore
