#include "game/meshing/street_network.hpp"

#include <algorithm>
#include <cmath>

#include "game/meshing/street_mesh.hpp"

namespace scorchcore {
namespace {

/// Metres beyond the level's sides that a street is drawn for.
constexpr double street_overrun = 3000;

Box box_of_area(const Extent& area, double margin) {
    return {{area.min - margin, 0}, {area.max + margin, 0}};
}

}  // namespace

StreetNetwork::StreetNetwork(std::span<const Street* const> meshed, std::span<const Street* const> neighbours,
                             const Terrain& terrain)
    : terrain_(terrain),
      visible_{glm::dvec2(terrain.origin()) - street_overrun,
               glm::dvec2(terrain.position(terrain.columns() - 1, terrain.rows() - 1)) + street_overrun},
      step_(std::max(std::min(terrain.spacing().x, terrain.spacing().y), 1.5f)) {
    double length = 0;
    double paved = 0;
    std::vector<glm::dvec2> ends;
    for (const Street* street : meshed) {
        for (std::size_t i = 1; i < street->path.size(); ++i) {
            const auto part = visible_part({street, street->path[i - 1], street->path[i]});
            if (!part) continue;
            length += glm::distance(part->from, part->to);
            paved += glm::distance(part->from, part->to) * (std::min(street->width, 100.0) + 2 * pavement_width);
            ends.insert(ends.end(), {part->from, part->to});
        }
    }
    if (ends.empty()) return;

    // A real town has under 40 km of street to the square kilometre, and keeps all its detail.
    const Extent area = extent_of(ends);
    const glm::dvec2 size = glm::min(area.max - area.min, visible_.max - visible_.min - 2 * street_overrun);
    const double affordable = 30'000 + 0.05 * size.x * size.y;
    constexpr double usual_paved_width = 24;
    markings_ = length <= 4 * affordable;
    step_ *= static_cast<float>(std::max(paved / (affordable * usual_paved_width), 1.0));

    const double bin =
        std::max({40.0, length / 100'000, std::max(area.max.x - area.min.x, area.max.y - area.min.y) / 256});
    grid_ = Grid(box_of_area(area, 100), static_cast<float>(markings_ ? bin : 1000));
    for (const Street* street : neighbours) {
        if (street->bridge || street->kind != StreetKind::road) continue;
        for (std::size_t i = 1; i < street->path.size(); ++i) {
            const auto part = visible_part({street, street->path[i - 1], street->path[i]});
            if (!part) continue;
            const Extent extent{glm::min(part->from, part->to), glm::max(part->from, part->to)};
            grid_.insert(static_cast<Grid::Id>(stretches_.size()), box_of_area(extent, street->width / 2 + 1.5));
            stretches_.push_back(*part);
        }
    }
    lookups_left_ = 500'000 + 20 * std::ssize(ends);
}

std::optional<StreetNetwork::Stretch> StreetNetwork::visible_part(Stretch stretch) const {
    const glm::dvec2 way = stretch.to - stretch.from;
    double enters = 0;
    double leaves = 1;
    for (int axis = 0; axis < 2; ++axis) {
        if (way[axis] == 0) {
            if (stretch.from[axis] < visible_.min[axis] || stretch.from[axis] > visible_.max[axis]) return std::nullopt;
            continue;
        }
        const double at_min = (visible_.min[axis] - stretch.from[axis]) / way[axis];
        const double at_max = (visible_.max[axis] - stretch.from[axis]) / way[axis];
        enters = std::max(enters, std::min(at_min, at_max));
        leaves = std::min(leaves, std::max(at_min, at_max));
    }
    if (enters >= leaves) return std::nullopt;
    if (leaves < 1) stretch.to = stretch.from + way * leaves;
    stretch.from += way * enters;
    return stretch;
}

std::vector<const StreetNetwork::Stretch*> StreetNetwork::near(const Extent& area) {
    std::vector<const Stretch*> found;
    if (lookups_left_ > 0) grid_.query(box_of_area(area, 0), [&](Grid::Id id) { found.push_back(&stretches_[id]); });
    lookups_left_ -= std::ssize(found);
    return found;
}

}  // namespace scorchcore
