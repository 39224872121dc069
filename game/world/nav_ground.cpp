#include "game/world/nav_ground.hpp"

#include <algorithm>
#include <cstdint>

#include "game/world/body.hpp"
#include "game/world/prism_cells.hpp"

namespace scorchcore {
namespace {

/// `rise` is how much higher the cell is than those to its west and its south.
bool is_gentle(const NavGrid& grid, const World& world, glm::vec3 center, glm::vec2 rise) {
    const float deepest = std::max(wading_depth, grid.walker().height / 3);
    const float highest_rise = NavGrid::steepest_slope * grid.cell_size();
    return glm::dot(rise, rise) <= highest_rise * highest_rise && !world.water().reaches(center, -deepest);
}

void open_gentle_ground(NavGrid& grid, const World& world) {
    const Terrain& terrain = world.terrain();
    const glm::ivec2 first = grid.first_inside();
    const glm::ivec2 last = grid.last_inside();
    std::vector<float> row_before(static_cast<std::size_t>(grid.size().x));
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            const auto column = static_cast<std::size_t>(x);
            const glm::vec2 center = grid.center_of({x, y});
            const float height = terrain.height_at(center);
            const glm::vec2 rise(x > first.x ? height - row_before[column - 1] : 0,
                                 y > first.y ? height - row_before[column] : 0);
            row_before[column] = height;
            if (is_gentle(grid, world, {center, height}, rise)) grid.open_ground(grid.ground_of({x, y}));
        }
    }
}

/// Closes the ground that solids stand on or hang low over.
class SolidRasterizer {
public:
    SolidRasterizer(NavGrid& grid, const World& world)
        : grid_(grid),
          world_(world),
          headroom_(grid.walker().height + NavGrid::head_clearance),
          has_low_top_(grid.ground_of(grid.size() - 1) + 1),
          has_low_ceiling_(has_low_top_.size()) {}

    void add(const Solid& solid) {
        const float radius = grid_.radius();
        const Box box = bounds_of(solid);
        const glm::ivec2 first = grid_.cell_at(glm::vec2(box.min) - radius);
        const glm::ivec2 last = grid_.cell_at(glm::vec2(box.max) + radius);
        const auto* prism = std::get_if<Prism>(&solid.shape);
        const std::vector<std::uint8_t> touched =
            prism ? cells_touched(*prism, {grid_.origin(), grid_.cell_size(), first, last}, radius)
                  : std::vector<std::uint8_t>();
        std::size_t cell = 0;
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x, ++cell) {
                const NavGrid::Node node = grid_.ground_of({x, y});
                if ((prism && touched[cell] == 0) || !grid_.is_open(node)) continue;
                const glm::vec2 center = grid_.center_of({x, y});
                const float ground = ground_height(world_, center);
                if (box.min.z >= ground + grid_.kerb_height() + headroom_) continue;
                if (const auto heights = prism ? prism->heights : column_span(solid, center, radius))
                    add_span(node, {heights->low - ground, heights->high - ground});
            }
        }
    }

    std::vector<NavGrid::Node> finish() {
        // A kerb lifts the walker, and may leave no room under what the bare ground has room under.
        for (const NavGrid::Node node : low_tops_) {
            if (!has_low_ceiling_[node] || !grid_.is_open(node)) continue;
            const glm::vec2 center = grid_.center_of(grid_.cell_of(node));
            const glm::vec3 on_kerb(center, ground_height(world_, center) + grid_.kerb_height());
            const Span room = headroom(world_, {on_kerb, grid_.radius(), NavGrid::head_clearance});
            if (room.high - room.low < headroom_) grid_.close(node);
        }
        return std::move(low_tops_);
    }

private:
    /// `heights` are above the ground.
    void add_span(NavGrid::Node node, Span heights) {
        const float step = grid_.walker().step_height;
        if (heights.high >= -step && heights.high <= step + NavGrid::steepest_slope * grid_.cell_size() &&
            !has_low_top_[node]) {
            has_low_top_[node] = true;
            low_tops_.push_back(node);
        }
        if (heights.high <= grid_.kerb_height()) return;
        if (heights.low < headroom_) {
            grid_.close(node);
        } else if (heights.low < headroom_ + grid_.kerb_height()) {
            has_low_ceiling_[node] = true;
        }
    }

    NavGrid& grid_;
    const World& world_;
    float headroom_;
    std::vector<bool> has_low_top_;
    std::vector<bool> has_low_ceiling_;
    std::vector<NavGrid::Node> low_tops_;
};

}  // namespace

std::vector<NavGrid::Node> open_walkable_ground(NavGrid& grid, const World& world) {
    open_gentle_ground(grid, world);
    SolidRasterizer rasterizer(grid, world);
    for (const Solid& solid : world.solids()) rasterizer.add(solid);
    return rasterizer.finish();
}

}  // namespace scorchcore
