#include <algorithm>
#include <set>

#include "game/destruction/site.hpp"

namespace scorchcore {
namespace {

// Metres. Mapped parts of a building often miss each other by a little.
constexpr float widest_gap_below = 1;
constexpr float widest_gap_beside = 0.6f;

/// Points spread over a plan.
std::vector<glm::vec2> samples_of(const Prism& walls) {
    constexpr int side = 5;
    const Box box = bounds_of(walls);
    std::vector<glm::vec2> samples;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const glm::vec2 point =
                glm::vec2(box.min) + glm::vec2(box.size()) * (glm::vec2(column, row) + 0.5f) / float{side};
            if (covers(walls, point)) samples.push_back(point);
        }
    }
    // A thin shape may slip between them.
    if (samples.size() >= side) return samples;
    for (std::size_t wall = 0; wall < walls.walls.size(); wall += walls.walls.size() / 8 + 1)
        samples.push_back((walls.walls[wall].from + walls.walls[wall].to) / 2.0f);
    return samples;
}

bool bears_weight(const Solid& solid) {
    return solid.surface == Surface::building || solid.surface == Surface::roof || solid.surface == Surface::bridge;
}

/// How many of the samples have the ground or a solid just under the prism.
std::ptrdiff_t supported_samples(const World& world, const Prism& walls) {
    constexpr float reach = 0.2f;
    const float underside = walls.heights.low;
    return std::ranges::count_if(samples_of(walls), [&](glm::vec2 point) {
        bool is_held = world.terrain().height_at(point) >= underside - widest_gap_below;
        world.grid().query(
            Box{{point - reach, underside - widest_gap_below}, {point + reach, underside}}, [&](Grid::Id id) {
                if (is_held || !bears_weight(world.solids()[id])) return;
                const auto heights = column_span(world.solids()[id], point, reach);
                is_held = heights && heights->low < underside - 0.01f && heights->high >= underside - widest_gap_below;
            });
        return is_held;
    });
}

bool has_wall_near(const Prism& walls, const Prism& other) {
    constexpr std::size_t most_tried = 64;
    for (std::size_t index = 0; index < walls.walls.size(); index += walls.walls.size() / most_tried + 1) {
        const Prism::Wall& wall = walls.walls[index];
        if (column_span(other, wall.from, widest_gap_beside) ||
            column_span(other, (wall.from + wall.to) / 2.0f, widest_gap_beside))
            return true;
    }
    return false;
}

/// Whether a chain of walls that touch leads to some that stand on something, as a skybridge leads to its towers.
bool hangs_on(const Site& site, Grid::Id start) {
    constexpr std::size_t longest_chain = 200;
    const World& world = site.world;
    std::vector<Grid::Id> chain{start};
    for (std::size_t next = 0; next < chain.size(); ++next) {
        const Solid& solid = world.solids()[chain[next]];
        const auto& walls = std::get<Prism>(solid.shape);
        if (next == longest_chain || !site.breakables.buildings[solid.source].is_raised ||
            supported_samples(world, walls) > 0)
            return true;
        world.grid().query(grown(bounds_of(walls), widest_gap_beside), [&](Grid::Id id) {
            if (world.solids()[id].surface != Surface::building || std::ranges::count(chain, id) > 0) return;
            const auto& other = std::get<Prism>(world.solids()[id].shape);
            if (has_wall_near(walls, other) || has_wall_near(other, walls)) chain.push_back(id);
        });
    }
    return false;
}

/// What stood on something needs half of that. What never did only needs a hold at its side.
bool is_held(const Site& site, Grid::Id id) {
    const auto& walls = std::get<Prism>(site.world.solids()[id].shape);
    const std::ptrdiff_t at_first = supported_samples(*site.breakables.whole, walls);
    return at_first > 0 ? 2 * supported_samples(site.world, walls) > at_first : hangs_on(site, id);
}

/// The walls in an area that belong to raised buildings which can break, by rising id.
std::set<Grid::Id> raised_walls(const Site& site, const Box& area) {
    std::set<Grid::Id> found;
    site.world.grid().query(grown(area, widest_gap_below), [&](Grid::Id id) {
        const Solid& solid = site.world.solids()[id];
        if (solid.surface != Surface::building) return;
        const BreakableBuilding& building = site.breakables.buildings[solid.source];
        if (building.is_raised && building.strength > 0) found.insert(id);
    });
    return found;
}

}  // namespace

void drop_unsupported(Site& site, const Box& area, glm::vec2 lean, Culprit culprit) {
    for (const Grid::Id id : raised_walls(site, area)) split_building(site, site.world.solids()[id].source);
    for (const Grid::Id id : raised_walls(site, area)) {
        site.work += 4;
        if (is_held(site, id)) continue;
        const std::uint32_t section = site.world.solids()[id].part;
        bring_down(site, split_building(site, site.world.solids()[id].source), section, 0, lean, culprit);
    }
}

}  // namespace scorchcore
