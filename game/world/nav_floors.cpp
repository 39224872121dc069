#include "game/world/nav_floors.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <queue>
#include <tuple>
#include <unordered_map>
#include <utility>
#include <vector>

#include "game/world/body.hpp"

namespace scorchcore {
namespace {

constexpr Grid::Id bare_ground = std::numeric_limits<Grid::Id>::max();

/// Heights between which the walker fits at some point, and the solid that holds it up there.
struct Opening {
    float floor = 0;
    float ceiling = 0;
    Grid::Id solid = bare_ground;
    bool is_at_ground = false;  ///< It starts no more than a kerb above the ground.
};

/// Finds openings as move_body() would: a solid under any part of the walker holds it up.
class OpeningFinder {
public:
    OpeningFinder(const NavGrid& grid, const World& world) : grid_(grid), world_(world) {}

    /// Roughly how many simple solids it has measured.
    std::size_t work() const { return work_; }

    /// The lowest comes first.
    std::vector<Opening> at(glm::vec2 point) {
        // A deck whose end is flush with the ground still carries the walker past the brink of a cliff.
        constexpr float flush = 0.25f;
        const float ground = ground_height(world_, point);
        const float sky = world_.bounds().max.z;
        measure_solids({{point, ground - flush}, grid_.radius(), sky - ground + flush});
        std::vector<Opening> openings;
        Opening opening{ground};
        const auto end_at = [&](float ceiling) {
            if (ceiling - opening.floor < grid_.walker().height + NavGrid::head_clearance) return;
            openings.push_back({opening.floor, ceiling, opening.solid, opening.floor - ground <= grid_.kerb_height()});
        };
        for (const auto& [low, high, solid] : spans_) {
            end_at(std::min(low, sky));
            if (high > opening.floor - (opening.solid == bare_ground ? flush : 0)) opening.solid = solid;
            opening.floor = std::max(opening.floor, high);
        }
        end_at(sky);
        return openings;
    }

    /// Whether the walker can go either way between two openings that are close together. A slope and a ledge may rise
    /// by as much, so where one solid gives way to another it halves the distance until it can tell.
    bool are_joined(glm::vec2 from, const Opening& start, glm::vec2 to, const Opening& end, float step_height) {
        constexpr float shortest_run = 0.13f;
        const Walker& walker = grid_.walker();
        const float run = glm::distance(from, to);
        const float rise = std::abs(end.floor - start.floor);
        const float slope_rise = NavGrid::steepest_slope * run;
        const float higher = std::max(start.floor, end.floor);
        if (higher + walker.height > std::min(start.ceiling, end.ceiling)) return false;
        if (start.solid == end.solid) return rise <= std::max(step_height, slope_rise);
        if (run <= shortest_run || std::abs(rise - step_height) > slope_rise) return rise <= step_height;
        const glm::vec2 middle = (from + to) / 2.0f;
        for (const Opening& between : at(middle)) {
            if (between.ceiling >= higher + walker.height)
                return are_joined(from, start, middle, between, step_height) &&
                       are_joined(middle, between, to, end, step_height);
        }
        return false;
    }

private:
    void measure_solids(const Cylinder& column) {
        constexpr std::size_t walls_for_one = 32;
        spans_.clear();
        ++work_;
        world_.grid().query(bounds_of(column), [&](Grid::Id id) {
            const Solid& solid = world_.solids()[id];
            const auto* prism = std::get_if<Prism>(&solid.shape);
            work_ += 1 + (prism ? prism->walls.size() / walls_for_one : 0);
            if (const auto heights = column_span(solid, column.foot, column.radius))
                spans_.emplace_back(heights->low, heights->high, id);
        });
        std::ranges::sort(spans_);
    }

    const NavGrid& grid_;
    const World& world_;
    std::vector<std::tuple<float, float, Grid::Id>> spans_;
    std::size_t work_ = 0;
};

class FloorFlood {
public:
    using Node = NavGrid::Node;

    FloorFlood(NavGrid& grid, const World& world)
        : grid_(grid),
          finder_(grid, world),
          most_floors_(std::max<std::size_t>(250'000, grid.ground_of(grid.size() - 1) / 8)) {}

    void start_from(Node ground) {
        for (std::size_t step = 0; step < 4; ++step) {
            const Node beside = grid_.ground_beside(ground, step);
            if (grid_.is_open(ground) == grid_.is_open(beside)) continue;
            if (grid_.is_open(ground)) {
                step_off_ground(ground, step);
            } else {
                step_off_ground(beside, NavGrid::opposite(step));
            }
        }
    }

    /// Floors at whose edge the walker would fall are given an `edge_distance` of 0.
    void spread() {
        for (; !waiting_.empty(); waiting_.pop()) {
            const auto [node, opening] = waiting_.front();
            bool is_edge = is_spent();
            for (std::size_t step = 0; step < 4 && !is_spent(); ++step) is_edge |= !take_step(node, opening, step);
            if (is_edge || is_spent()) grid_.floor(node).edge_distance = 0;
        }
    }

private:
    bool is_spent() const {
        constexpr std::size_t most_work = 6'000'000;
        return finder_.work() > most_work || grid_.floor_count() > most_floors_;
    }

    /// Good until the next call.
    const std::vector<Opening>& openings_of(Node ground) {
        constexpr std::size_t most_remembered = 50'000;
        if (openings_.size() > most_remembered) openings_.clear();
        const auto [entry, is_new] = openings_.try_emplace(ground);
        if (is_new) entry->second = finder_.at(grid_.center_of(grid_.cell_of(ground)));
        return entry->second;
    }

    void step_off_ground(Node ground, std::size_t step) {
        if (is_spent() || grid_.neighbour(ground, step) != NavGrid::no_node) return;
        const std::vector<Opening>& openings = openings_of(ground);
        if (openings.empty()) return;
        const Opening lowest = openings.front();
        if (lowest.is_at_ground) take_step(ground, lowest, step);
    }

    Node floor_at(Node ground, const Opening& opening) {
        Node node = grid_.first_floor(ground);
        while (node != NavGrid::no_node && grid_.floor(node).height != opening.floor) node = grid_.floor(node).next;
        if (node == NavGrid::no_node) waiting_.emplace(node = grid_.add_floor(ground, opening.floor), opening);
        return node;
    }

    /// Links the node to what the step leads to. False where that is a drop, rather than a floor or a wall.
    bool take_step(Node node, const Opening& start, std::size_t step) {
        const glm::ivec2 cell = grid_.cell_of(node);
        const glm::ivec2 next = cell + NavGrid::steps[step];
        if (grid_.neighbour(node, step) != NavGrid::no_node || !grid_.is_inside(next)) return true;
        const Node ground = grid_.ground_of(next);
        for (const Opening& end : openings_of(ground)) {
            if (end.ceiling < start.floor + grid_.walker().height) continue;
            const bool is_ground = end.is_at_ground && grid_.is_open(ground);
            const auto is_joined = [&](float step_height) {
                return finder_.are_joined(grid_.center_of(cell), start, grid_.center_of(next), end, step_height);
            };
            if ((!is_ground && end.solid == bare_ground) || !is_joined(grid_.walker().step_height))
                return end.floor > start.floor;
            const Node reached = is_ground ? ground : floor_at(ground, end);
            grid_.link(node, step, reached);
            const Node upper = end.floor > start.floor ? reached : node;
            if (NavGrid::is_floor(upper) && std::abs(end.floor - start.floor) > grid_.kerb_height() &&
                !is_joined(grid_.kerb_height()))
                grid_.floor(upper).is_ledge = true;
            break;
        }
        return true;
    }

    NavGrid& grid_;
    OpeningFinder finder_;
    std::size_t most_floors_;
    std::unordered_map<Node, std::vector<Opening>> openings_;  ///< By ground. Looked up, and never walked.
    std::queue<std::pair<Node, Opening>> waiting_;
};

void measure_edge_distances(NavGrid& grid) {
    std::queue<NavGrid::Node> waiting;
    for (std::size_t index = 0; index < grid.floor_count(); ++index) {
        if (grid.edge_distance(NavGrid::floor_node(index)) == 0) waiting.push(NavGrid::floor_node(index));
    }
    for (; !waiting.empty(); waiting.pop()) {
        const auto neighbours = grid.neighbours(waiting.front());
        for (std::size_t step = 0; step < neighbours.size(); ++step) {
            const NavGrid::Node next = neighbours[step];
            const float distance = grid.edge_distance(waiting.front()) + grid.cell_size() * (step < 4 ? 1 : 1.41421f);
            if (next == NavGrid::no_node || !NavGrid::is_floor(next) ||
                distance >= std::min(grid.edge_distance(next), grid.safe_edge_distance())) {
                continue;
            }
            grid.floor(next).edge_distance = distance;
            waiting.push(next);
        }
    }
}

}  // namespace

void add_floors(NavGrid& grid, const World& world, std::span<const NavGrid::Node> starts) {
    FloorFlood flood(grid, world);
    for (const NavGrid::Node ground : starts) flood.start_from(ground);
    flood.spread();
    measure_edge_distances(grid);
    // A body hangs on by its rim, but a route keeps its middle over the solid.
    for (std::size_t index = 0; index < grid.floor_count(); ++index) {
        if (grid.edge_distance(NavGrid::floor_node(index)) < grid.radius()) grid.close(NavGrid::floor_node(index));
    }
}

}  // namespace scorchcore
