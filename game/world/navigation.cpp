#include "game/world/navigation.hpp"

#include <array>
#include <queue>
#include <unordered_map>
#include <utility>

#include "game/world/body.hpp"

namespace scorchcore {
namespace {

constexpr Navigation::Region unlabelled = 1;
constexpr float most_cells_a_side = 3000;
/// Metres over the head, for the kerbs and bumps under a bridge.
constexpr float head_clearance = 0.5f;
constexpr float steepest_slope = 1.1f;  ///< Rise over run.
/// Above 1 the search heads for the goal sooner, for a route that is slightly longer at worst.
constexpr float greed = 1.4f;

/// The straight steps come first.
constexpr std::array<glm::ivec2, 8> steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

float cell_size_for(const World& world, const Walker& walker) {
    const glm::vec3 size = world.bounds().max - world.bounds().min;
    return std::max(std::clamp(walker.radius * 0.6f, 1.0f, 2.0f), std::max(size.x, size.y) / most_cells_a_side);
}

float distance_in_steps(glm::ivec2 a, glm::ivec2 b) {
    const glm::vec2 gap(glm::abs(a - b));
    return std::max(gap.x, gap.y) + 0.41421f * std::min(gap.x, gap.y);
}

/// What a search knows of each cell, in tiles that are made as it reaches them.
class SearchNotes {
public:
    struct Note {
        float cost = std::numeric_limits<float>::infinity();
        std::uint8_t step = 0;  ///< The one that led here.
        bool settled = false;
    };

    Note& at(glm::ivec2 cell) {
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
    using Tile = std::array<Note, std::size_t{side} * side>;

    std::unordered_map<int, Tile> tiles_;
    int last_key_ = -1;
    Tile* last_tile_ = nullptr;
};

}  // namespace

Navigation::Navigation(const World& world, const Walker& walker)
    : walker_(walker),
      cell_size_(cell_size_for(world, walker)),
      origin_(glm::vec2(world.bounds().min) - cell_size_),
      size_(glm::ivec2(glm::vec2(world.bounds().max - world.bounds().min) / cell_size_) + 3),
      regions_(index_of(size_ - 1) + 1, no_region) {
    open_walkable_ground(world);
    close_solids(world);
    label_regions();
}

void Navigation::open_walkable_ground(const World& world) {
    const Terrain& terrain = world.terrain();
    const float deepest = world.water().value_or(-1e9f) - std::max(wading_depth, walker_.height / 3);
    const glm::vec2 margin(walker_.radius + cell_size_ / 2);
    const glm::ivec2 first = glm::max(cell_at(glm::vec2(world.bounds().min) + margin), 1);
    const glm::ivec2 last = glm::min(cell_at(glm::vec2(world.bounds().max) - margin), size_ - 2);
    std::vector<float> row_before(static_cast<std::size_t>(size_.x));
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            const auto column = static_cast<std::size_t>(x);
            const float height = terrain.height_at(center_of({x, y}));
            const glm::vec2 rise(x > first.x ? height - row_before[column - 1] : 0,
                                 y > first.y ? height - row_before[column] : 0);
            row_before[column] = height;
            if (height >= deepest && glm::length(rise) <= steepest_slope * cell_size_)
                regions_[index_of({x, y})] = unlabelled;
        }
    }
}

void Navigation::close_solids(const World& world) {
    // At least this wide, or a thin wall could run between two open cells.
    const float radius = std::max(walker_.radius, cell_size_ * 0.75f);
    for (const Solid& solid : world.solids()) {
        const Aabb box = bounds_of(solid);
        const glm::ivec2 first = cell_at(glm::vec2(box.min) - radius);
        const glm::ivec2 last = cell_at(glm::vec2(box.max) + radius);
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                Region& region = regions_[index_of({x, y})];
                const glm::vec2 center = center_of({x, y});
                const auto heights = region == no_region ? std::nullopt : column_span(solid, center, radius);
                if (!heights) continue;
                const float ground = ground_height(world, center);
                if (heights->high > ground + walker_.step_height &&
                    heights->low < ground + walker_.height + head_clearance) {
                    region = no_region;
                }
            }
        }
    }
}

void Navigation::label_regions() {
    const auto row = static_cast<std::size_t>(size_.x);
    Region label = unlabelled;
    std::queue<std::size_t> frontier;
    const auto claim = [&](std::size_t index) {
        if (regions_[index] == unlabelled) {
            regions_[index] = label;
            frontier.push(index);
        }
    };
    for (std::size_t seed = 0; seed < regions_.size(); ++seed) {
        if (regions_[seed] != unlabelled) continue;
        ++label;
        for (claim(seed); !frontier.empty(); frontier.pop()) {
            const std::size_t index = frontier.front();
            for (const std::size_t neighbour : {index - 1, index + 1, index - row, index + row}) {
                claim(neighbour);
            }
        }
    }
}

std::optional<glm::vec2> Navigation::footing_near(glm::vec2 point, float reach, Region region) const {
    const auto fits = [&](glm::ivec2 cell) {
        return region == no_region ? region_of(cell) != no_region : region_of(cell) == region;
    };
    if (fits(cell_at(point))) return point;
    std::optional<glm::vec2> nearest;
    float nearest_distance = reach + cell_size_;
    const glm::ivec2 first = cell_at(point - nearest_distance);
    const glm::ivec2 last = cell_at(point + nearest_distance);
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            const glm::vec2 center = center_of({x, y});
            if (fits({x, y}) && glm::distance(center, point) < nearest_distance) {
                nearest = center;
                nearest_distance = glm::distance(center, point);
            }
        }
    }
    return nearest;
}

bool Navigation::is_clear(glm::vec2 from, glm::vec2 to) const {
    const int samples = static_cast<int>(2 * glm::distance(from, to) / cell_size_) + 1;
    const glm::vec2 stride = (to - from) / static_cast<float>(samples);
    for (int sample = 0; sample <= samples; ++sample) {
        if (region_at(from + stride * static_cast<float>(sample)) == no_region) return false;
    }
    return true;
}

std::vector<glm::ivec2> Navigation::search(glm::ivec2 start, glm::ivec2 goal, int& effort) const {
    struct Lead {
        float estimate;
        glm::ivec2 cell;
        bool operator<(const Lead& other) const { return estimate > other.estimate; }
    };
    SearchNotes notes;
    std::priority_queue<Lead> leads;
    notes.at(start).cost = 0;
    for (leads.push({0, start}); leads.top().cell != goal;) {
        const glm::ivec2 cell = leads.top().cell;
        leads.pop();
        SearchNotes::Note& here = notes.at(cell);
        if (std::exchange(here.settled, true)) continue;
        ++effort;
        for (std::size_t step = 0; step < steps.size(); ++step) {
            const glm::ivec2 next = cell + steps[step];
            if (region_of(next) == no_region || region_of({next.x, cell.y}) == no_region ||
                region_of({cell.x, next.y}) == no_region) {
                continue;
            }
            const float cost = here.cost + (step < 4 ? 1 : 1.41421f);
            if (SearchNotes::Note& there = notes.at(next); !there.settled && cost < there.cost) {
                there = {cost, static_cast<std::uint8_t>(step), false};
                leads.push({cost + greed * distance_in_steps(next, goal), next});
            }
        }
    }
    std::vector<glm::ivec2> cells{goal};
    while (cells.back() != start) {
        cells.push_back(cells.back() - steps[notes.at(cells.back()).step]);
    }
    return cells;
}

Route Navigation::route(glm::vec2 from, glm::vec2 to) const {
    Route route;
    // Sharing a region is what guarantees that the search reaches its goal.
    if (region_at(from) == no_region || region_at(from) != region_at(to)) return route;
    route.corners.push_back(to);
    if (!is_clear(from, to)) {
        const std::vector<glm::ivec2> cells = search(cell_at(from), cell_at(to), route.effort);
        // Keep only the cells that cannot be cut out. Short legs bound the cost of checking.
        constexpr std::size_t longest_leg = 32;
        for (std::size_t index = 1, kept = 0; index + 1 < cells.size(); ++index) {
            if (index - kept >= longest_leg || !is_clear(route.corners.back(), center_of(cells[index + 1]))) {
                route.corners.push_back(center_of(cells[index]));
                kept = index;
            }
        }
        route.effort += static_cast<int>(cells.size());
    }
    route.length = glm::distance(from, route.corners.back());
    for (std::size_t index = 1; index < route.corners.size(); ++index) {
        route.length += glm::distance(route.corners[index - 1], route.corners[index]);
    }
    return route;
}

}  // namespace scorchcore
