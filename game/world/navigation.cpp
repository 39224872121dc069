#include "game/world/navigation.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "game/world/body.hpp"
#include "game/world/nav_floors.hpp"
#include "game/world/nav_ground.hpp"
#include "game/world/nav_openings.hpp"
#include "game/world/nav_search.hpp"

namespace scorchcore {
namespace {

constexpr float unfit = std::numeric_limits<float>::infinity();

/// Height counts double, so that a place on the same level wins over one straight below.
float footing_distance(glm::vec3 a, glm::vec3 b) {
    return glm::length((a - b) * glm::vec3(1, 1, 2));
}

/// The node one cell away, straight or round either side of a corner.
NavGrid::Node node_towards(const NavGrid& grid, NavGrid::Node node, glm::ivec2 offset, bool may_climb) {
    const std::size_t across = offset.x > 0 ? 0 : 2;
    const std::size_t along = offset.y > 0 ? 1 : 3;
    if (offset.x == 0 || offset.y == 0) return grid.neighbour(node, offset.x == 0 ? along : across);
    const auto by = [&](std::size_t first, std::size_t second) {
        const NavGrid::Node between = grid.neighbour(node, first);
        const bool is_barred = between == NavGrid::no_node || (!may_climb && grid.is_ledge(between));
        return is_barred ? NavGrid::no_node : grid.neighbour(between, second);
    };
    const NavGrid::Node next = by(across, along);
    return next != NavGrid::no_node ? next : by(along, across);
}

}  // namespace

Navigation::Navigation(const World& world, const Walker& walker) : world_(&world), grid_(world.bounds(), walker) {
    add_floors(grid_, world, open_walkable_ground(grid_, world));
    grid_.label_regions();
}

std::shared_ptr<const Navigation> Navigation::shared(std::shared_ptr<const World> world, const Walker& walker) {
    Navigation navigation(*world, walker);
    const auto both =
        std::make_shared<std::pair<std::shared_ptr<const World>, Navigation>>(std::move(world), std::move(navigation));
    return {both, &both->second};
}

std::size_t Navigation::most_in(const World& world) {
    constexpr float most_cells = 40e6f;
    const glm::vec2 cells = glm::vec2(world.bounds().size()) / NavGrid::cell_size_for(world.bounds(), Walker()) + 3.0f;
    return static_cast<std::size_t>(std::clamp(most_cells / (cells.x * cells.y), 4.0f, 16.0f));
}

void Navigation::follow(const World& now, std::span<const Solid> removed) {
    for (; followed_ < removed.size(); ++followed_) open_up(grid_, *world_, now, removed[followed_]);
}

float Navigation::height_of(Node node, glm::vec2 point) const {
    return NavGrid::is_floor(node) ? grid_.floor(node).height : ground_height(*world_, point);
}

template <typename Visit>
void Navigation::each_node(glm::ivec2 cell, Region region, Visit visit) const {
    const auto offer = [&](Node node) {
        if (region == no_region ? grid_.is_open(node) : grid_.region_of(node) == region) visit(node);
    };
    const Node ground = grid_.ground_of(cell);
    offer(ground);
    for (Node node = grid_.first_floor(ground); node != NavGrid::no_node; node = grid_.floor(node).next) offer(node);
}

Navigation::Node Navigation::node_at(glm::vec3 foot) const {
    Node nearest = NavGrid::no_node;
    float least_gap = walker().step_height + grid_.cell_size();
    each_node(grid_.cell_at(foot), no_region, [&](Node node) {
        const float gap = std::abs(height_of(node, foot) - foot.z);
        if (gap >= least_gap) return;
        nearest = node;
        least_gap = gap;
    });
    return nearest;
}

Navigation::Region Navigation::region_at(glm::vec3 foot) const {
    const Node node = node_at(foot);
    return node == NavGrid::no_node ? no_region : grid_.region_of(node);
}

std::vector<glm::vec3> Navigation::footings_at(glm::vec3 point, Region region) const {
    std::vector<glm::vec3> footings;
    each_node(grid_.cell_at(point), region,
              [&](Node node) { footings.emplace_back(glm::vec2(point), height_of(node, point)); });
    std::ranges::sort(footings, {}, [&](glm::vec3 at) { return std::pair(std::abs(at.z - point.z), at.z); });
    return footings;
}

template <typename Cost>
std::optional<glm::vec3> Navigation::cheapest_footing(glm::vec2 point, float reach, Region region, Cost cost) const {
    std::optional<glm::vec3> cheapest;
    float least_cost = unfit;
    const auto try_cell = [&](glm::ivec2 cell, glm::vec2 place) {
        each_node(cell, region, [&](Node node) {
            const glm::vec3 footing(place, height_of(node, place));
            const float price = cost(node, footing);
            if (price >= least_cost) return;
            cheapest = footing;
            least_cost = price;
        });
    };
    try_cell(grid_.cell_at(point), point);
    // Standing on a kerb or between the middles of two cells of a ramp is no reason to look further.
    if (least_cost <= 2 * walker().step_height + grid_.cell_size()) return cheapest;
    const float furthest = reach + grid_.cell_size();
    const glm::ivec2 first = grid_.cell_at(point - furthest);
    const glm::ivec2 last = grid_.cell_at(point + furthest);
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            const glm::vec2 center = grid_.center_of({x, y});
            if (glm::distance(center, point) < std::min(furthest, least_cost)) try_cell({x, y}, center);
        }
    }
    return cheapest;
}

std::optional<glm::vec3> Navigation::footing_near(glm::vec3 point, float reach, Region region) const {
    return cheapest_footing(point, reach, region,
                            [&](Node, glm::vec3 footing) { return footing_distance(footing, point); });
}

std::optional<glm::vec3> Navigation::ground_near(glm::vec2 point, float reach, Region region) const {
    return cheapest_footing(point, reach, region, [&](Node node, glm::vec3 footing) {
        return NavGrid::is_floor(node) ? unfit : glm::distance(glm::vec2(footing), point);
    });
}

std::optional<glm::vec3> Navigation::footing_of(glm::vec3 foot) const {
    const float step = walker().step_height;
    const bool is_on_ground = foot.z <= ground_height(*world_, foot) + 2 * step;
    return cheapest_footing(foot, 2 * walker().radius, no_region, [&](Node node, glm::vec3 footing) {
        const float run = glm::distance(glm::vec2(footing), glm::vec2(foot)) + grid_.cell_size();
        const bool is_level = footing.z >= foot.z - 2 * step && footing.z <= foot.z + step + run / 2;
        return is_level || (is_on_ground && !NavGrid::is_floor(node)) ? footing_distance(footing, foot) : unfit;
    });
}

bool Navigation::leads_to(Node start, glm::vec2 from, Node goal, glm::vec2 to, float edge_distance,
                          bool may_climb) const {
    // The cells along a slanting deck differ a little in their distance from its edge.
    const float least_distance = std::min(edge_distance, grid_.safe_edge_distance()) - grid_.cell_size() / 2;
    const int samples = static_cast<int>(2 * glm::distance(from, to) / grid_.cell_size()) + 1;
    const glm::vec2 stride = (to - from) / static_cast<float>(samples);
    Node node = start;
    glm::ivec2 cell = grid_.cell_of(start);
    for (int sample = 1; sample <= samples; ++sample) {
        const glm::ivec2 next = grid_.cell_at(sample == samples ? to : from + stride * static_cast<float>(sample));
        if (next == cell) continue;
        node = node_towards(grid_, node, next - cell, may_climb);
        cell = next;
        if (node == NavGrid::no_node || grid_.edge_distance(node) < least_distance) return false;
        if (!may_climb && node != goal && grid_.is_ledge(node)) return false;
    }
    return node == goal;
}

bool Navigation::is_clear(glm::vec3 from, glm::vec3 to) const {
    const Node start = node_at(from);
    return start != NavGrid::no_node && leads_to(start, from, node_at(to), to, 0, true);
}

void Navigation::add_corners(Route& route, const std::vector<Node>& path) const {
    // Short legs bound the cost of checking.
    constexpr std::size_t longest_leg = 32;
    const auto center_of = [&](Node node) { return grid_.center_of(grid_.cell_of(node)); };
    for (std::size_t index = 1, kept = 0; index + 1 < path.size(); ++index) {
        // A short cut may go no nearer to an edge than the path does at its ends and in its middle.
        const Node next = path[index + 1];
        const float edge_distance = std::min({grid_.edge_distance(path[kept]), grid_.edge_distance(next),
                                              grid_.edge_distance(path[(kept + index + 1) / 2])});
        const bool follows_ledge = grid_.is_ledge(path[kept]) && grid_.is_ledge(next);
        if (index - kept < longest_leg &&
            leads_to(path[kept], route.corners.back(), next, center_of(next), edge_distance, follows_ledge)) {
            continue;
        }
        const glm::vec2 corner = center_of(path[index]);
        route.corners.emplace_back(corner, height_of(path[index], corner));
        kept = index;
    }
}

Route Navigation::route(glm::vec3 from, glm::vec3 to) const {
    Route route;
    const Node start = node_at(from);
    const Node goal = node_at(to);
    // Sharing a region is what guarantees that the search reaches its goal, unless a floor has been cut.
    if (start == NavGrid::no_node || goal == NavGrid::no_node || grid_.region_of(start) != grid_.region_of(goal))
        return route;
    route.corners.push_back(to);
    if (!leads_to(start, from, goal, to, std::min(grid_.edge_distance(start), grid_.edge_distance(goal)), false)) {
        const std::vector<Node> path = find_path(grid_, start, goal, route.effort);
        if (path.front() != goal) {
            const glm::vec2 end = grid_.center_of(grid_.cell_of(path.front()));
            route.corners.back() = {end, height_of(path.front(), end)};
            route.falls_short = true;
        }
        add_corners(route, path);
        route.effort += static_cast<int>(path.size());
    }
    route.length = glm::distance(glm::vec2(from), glm::vec2(route.corners.back()));
    for (std::size_t index = 1; index < route.corners.size(); ++index) {
        route.length += glm::length(glm::vec2(route.corners[index - 1] - route.corners[index]));
    }
    return route;
}

}  // namespace scorchcore
