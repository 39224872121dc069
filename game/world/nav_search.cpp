#include "game/world/nav_search.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <queue>
#include <unordered_map>
#include <utility>

#include "platform/assert.hpp"

namespace scorchcore {
namespace {

/// Above 1 the search heads for the goal sooner, for a route that is slightly longer at worst.
constexpr float heuristic_weight = 1.4f;

/// Nodes after which a search gives up, in a grid where its goal may be cut off.
constexpr int most_effort_when_cut = 40'000;

float distance_in_steps(glm::ivec2 a, glm::ivec2 b) {
    const glm::vec2 gap(glm::abs(a - b));
    return std::max(gap.x, gap.y) + 0.41421f * std::min(gap.x, gap.y);
}

/// In cells. It is up to 4 times as much at the edge of a deck, and so much over a ledge that nothing climbs a railing
/// to cut a corner.
float step_cost(const NavGrid& grid, NavGrid::Node from, const std::array<NavGrid::Node, 8>& neighbours,
                std::size_t step) {
    constexpr float ledge_penalty = 10;
    const NavGrid::Node node = neighbours[step];
    const float length = step < 4 ? 1 : 1.41421f;
    const bool meets_ledge = grid.is_ledge(node) || (step >= 4 && grid.is_ledge(neighbours[step - 4]) &&
                                                     grid.is_ledge(neighbours[(step + 1) % 4]));
    // Going along a ledge is free, or a walker too wide for the lane between two railings would keep to one side.
    const bool climbs = meets_ledge && !grid.is_ledge(from);
    const float overhang = std::max(grid.safe_edge_distance() - grid.edge_distance(node), 0.0f);
    return length * ((climbs ? ledge_penalty : 1) + (overhang > 0 ? 2.5f * overhang / grid.radius() : 0));
}

/// What an A* search knows of each node, in tiles that are made as it reaches them.
class SearchRecords {
public:
    struct Record {
        float cost = std::numeric_limits<float>::infinity();
        std::uint8_t step = 0;  ///< The index in `NavGrid::steps` of the step that led here.
        bool closed = false;
    };

    Record& at(NavGrid::Node node, glm::ivec2 cell) {
        if (NavGrid::is_floor(node)) return floors_[node];
        const int key = (cell.y / side) * (1 << 16) + cell.x / side;
        if (key != last_key_) {
            last_key_ = key;
            last_tile_ = &tiles_[key];
        }
        const int index = cell.y % side * side + cell.x % side;
        return (*last_tile_)[static_cast<std::size_t>(index)];
    }

private:
    static constexpr int side = 16;
    using Tile = std::array<Record, std::size_t{side} * side>;

    std::unordered_map<int, Tile> tiles_;               // Looked up, and never walked.
    std::unordered_map<NavGrid::Node, Record> floors_;  // Looked up, and never walked.
    int last_key_ = -1;
    Tile* last_tile_ = nullptr;
};

struct OpenNode {
    float estimate;  ///< The cost so far, plus a guess at the rest.
    NavGrid::Node node;

    /// Ties go by node, because libraries' heaps differ in which of two equals they give first.
    bool operator<(const OpenNode& other) const {
        return estimate != other.estimate ? estimate > other.estimate : node > other.node;
    }
};

}  // namespace

std::vector<NavGrid::Node> find_path(const NavGrid& grid, NavGrid::Node start, NavGrid::Node goal, int& effort) {
    SCORCHCORE_ASSERT(grid.is_open(start) && grid.region_of(start) == grid.region_of(goal));
    const glm::ivec2 goal_cell = grid.cell_of(goal);
    SearchRecords records;
    std::priority_queue<OpenNode> open;
    records.at(start, grid.cell_of(start)).cost = 0;
    NavGrid::Node nearest = start;
    float least_distance = std::numeric_limits<float>::max();
    const int most_effort = grid.is_cut() ? effort + most_effort_when_cut : std::numeric_limits<int>::max();
    for (open.push({0, start}); !open.empty() && effort < most_effort;) {
        const NavGrid::Node node = open.top().node;
        const glm::ivec2 cell = grid.cell_of(node);
        if (const float distance = distance_in_steps(cell, goal_cell); distance < least_distance || node == goal) {
            nearest = node;
            least_distance = distance;
        }
        if (node == goal) break;
        open.pop();
        SearchRecords::Record& here = records.at(node, cell);
        if (std::exchange(here.closed, true)) continue;
        ++effort;
        const auto neighbours = grid.neighbours(node);
        for (std::size_t step = 0; step < neighbours.size(); ++step) {
            const NavGrid::Node next = neighbours[step];
            if (next == NavGrid::no_node) continue;
            const glm::ivec2 next_cell = cell + NavGrid::steps[step];
            const float cost = here.cost + step_cost(grid, node, neighbours, step);
            if (SearchRecords::Record& there = records.at(next, next_cell); !there.closed && cost < there.cost) {
                there = {cost, static_cast<std::uint8_t>(step), false};
                open.push({cost + heuristic_weight * distance_in_steps(next_cell, goal_cell), next});
            }
        }
    }
    std::vector<NavGrid::Node> path{nearest};
    while (path.back() != start) {
        const std::size_t step = records.at(path.back(), grid.cell_of(path.back())).step;
        path.push_back(grid.neighbours(path.back())[NavGrid::opposite(step)]);
    }
    return path;
}

}  // namespace scorchcore
