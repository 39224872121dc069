#include "game/world/nav_openings.hpp"

#include <algorithm>
#include <vector>

#include "game/world/body.hpp"
#include "game/world/moving_props.hpp"

namespace scorchcore {
namespace {

/// A solid that may be in a walker's way, with the whole one that it was cut from, if any.
struct Obstacle {
    Box box;
    const Solid* solid;
    const Solid* origin;
};

/// The heights that an obstacle takes up round a point. Rounding must not make the sections of a building, while they
/// all stand, differ from the building.
std::optional<Span> heights_round(const Obstacle& obstacle, glm::vec2 point, float radius) {
    constexpr float rounding = 0.05f;
    if (!obstacle.origin) return column_span(*obstacle.solid, point, radius);
    const auto own = column_span(*obstacle.solid, point, radius + rounding);
    const auto whole = own ? column_span(*obstacle.origin, point, radius) : std::nullopt;
    if (!own || !whole) return std::nullopt;
    return Span{whole->low, std::min(own->high + rounding, whole->high)};
}

bool is_blocked(const NavGrid& grid, const World& whole, const std::vector<Obstacle>& obstacles, glm::vec2 center) {
    const float reach = grid.radius() + 0.1f;
    // Most cells of a fallen building have nothing near them, and finding the ground's height takes longest.
    const auto is_near = [&](const Obstacle& obstacle) {
        return obstacle.box.min.x <= center.x + reach && obstacle.box.max.x >= center.x - reach &&
               obstacle.box.min.y <= center.y + reach && obstacle.box.max.y >= center.y - reach;
    };
    const auto first = std::ranges::find_if(obstacles, is_near);
    if (first == obstacles.end()) return false;
    const glm::vec3 foot(center, ground_height(whole, center));
    const Box column{{center - reach, foot.z + grid.kerb_height() - 0.1f},
                     {center + reach, foot.z + grid.walker().height + NavGrid::head_clearance}};
    return std::any_of(first, obstacles.end(), [&](const Obstacle& obstacle) {
        const auto heights =
            overlaps(obstacle.box, column) ? heights_round(obstacle, foot, grid.radius()) : std::nullopt;
        return heights && heights->high > foot.z + grid.kerb_height() && heights->low < column.max.z;
    });
}

/// Closes the floors of a cell that lay on what is gone. True if one is left that is stepped on to from the ground.
bool close_floors(NavGrid& grid, NavGrid::Node ground, const Solid& gone) {
    bool leads_off_ground = false;
    for (NavGrid::Node node = grid.first_floor(ground); node != NavGrid::no_node; node = grid.floor(node).next) {
        if (!grid.is_open(node)) continue;
        const NavGrid::Floor& floor = grid.floor(node);
        const auto heights = column_span(gone, grid.center_of(grid.cell_of(node)), grid.radius());
        if (heights && floor.height > heights->low && floor.height <= heights->high + 0.05f) grid.cut(node);
        leads_off_ground |=
            std::ranges::any_of(floor.links, [](NavGrid::Node link) { return !NavGrid::is_floor(link); });
    }
    return leads_off_ground;
}

}  // namespace

void open_up(NavGrid& grid, const World& whole, const World& now, const Solid& gone) {
    // Routes go by the props' rest poses, so that they do not depend on when something broke.
    const auto at_rest = [&](const Solid& solid) -> const Solid& {
        return is_posed(solid) ? whole.solids()[solid.origin] : solid;
    };
    const Box box = bounds_of(at_rest(gone));
    const glm::ivec2 first = glm::max(grid.cell_at(glm::vec2(box.min) - grid.radius() - 0.1f), grid.first_inside());
    const glm::ivec2 last = glm::min(grid.cell_at(glm::vec2(box.max) + grid.radius() + 0.1f), grid.last_inside());
    const float reach = 2 * grid.radius() + grid.cell_size();
    std::vector<Obstacle> obstacles;
    const Box near{{glm::vec2(box.min) - reach, now.bounds().min.z}, {glm::vec2(box.max) + reach, now.bounds().max.z}};
    now.grid().query(near, [&](Grid::Id id) {
        const Solid& solid = at_rest(now.solids()[id]);
        if (solid.surface == Surface::rubble || solid.surface == Surface::wreck) return;
        obstacles.push_back(
            {bounds_of(solid), &solid, solid.origin == no_solid ? nullptr : &whole.solids()[solid.origin]});
    });
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            const NavGrid::Node ground = grid.ground_of({x, y});
            // A step from the ground leads to one node of a cell, so a ramp's foot keeps the ground under it closed.
            if (close_floors(grid, ground, at_rest(gone)) || grid.is_open(ground)) continue;
            if (grid.is_gentle(ground) && !is_blocked(grid, whole, obstacles, grid.center_of({x, y})))
                grid.join_ground(ground);
        }
    }
}

}  // namespace scorchcore
