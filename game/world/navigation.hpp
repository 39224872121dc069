#pragma once

#include "game/world/world.hpp"

namespace scorchcore {

/// The size of what walks, in metres.
struct Walker {
    float radius = 1;
    float height = 2;
    float step_height = 1;

    bool operator==(const Walker&) const = default;
};

struct Route {
    std::vector<glm::vec2> corners;  ///< From the goal back to the first turn; empty for no route.
    float length = 0;                ///< Metres.
    int effort = 0;                  ///< Cells that the search looked at.
};

/// Where a walker can go on the ground, worked out from a world's geometry. Solids in its way,
/// cliffs and deep water stop it.
class Navigation {
public:
    /// Places that are joined on foot share a region.
    using Region = std::uint32_t;
    static constexpr Region no_region = 0;

    Navigation(const World& world, const Walker& walker);

    const Walker& walker() const { return walker_; }

    /// `no_region` where the walker cannot stand.
    Region region_at(glm::vec2 point) const { return region_of(cell_at(point)); }
    /// The nearest place to stand within `reach` metres, in `region` unless that is `no_region`.
    std::optional<glm::vec2> footing_near(glm::vec2 point, float reach, Region region = no_region) const;
    /// Whether the walker can go straight from one point to the other.
    bool is_clear(glm::vec2 from, glm::vec2 to) const;
    /// A short route between two points of one region.
    Route route(glm::vec2 from, glm::vec2 to) const;

private:
    glm::ivec2 cell_at(glm::vec2 point) const {
        return glm::clamp((point - origin_) / cell_size_, glm::vec2(0), glm::vec2(size_ - 1));
    }
    glm::vec2 center_of(glm::ivec2 cell) const { return origin_ + (glm::vec2(cell) + 0.5f) * cell_size_; }
    std::size_t index_of(glm::ivec2 cell) const {
        return static_cast<std::size_t>(cell.y) * static_cast<std::size_t>(size_.x) + static_cast<std::size_t>(cell.x);
    }
    Region region_of(glm::ivec2 cell) const { return regions_[index_of(cell)]; }

    void open_walkable_ground(const World& world);
    void close_solids(const World& world);
    void label_regions();
    /// The cells from `goal` back to `start`.
    std::vector<glm::ivec2> search(glm::ivec2 start, glm::ivec2 goal, int& effort) const;

    Walker walker_;
    float cell_size_;
    glm::vec2 origin_;
    glm::ivec2 size_;
    std::vector<Region> regions_;  ///< The outermost cells are always closed.
};

}  // namespace scorchcore
