#pragma once

#include <bitset>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "formats/level.hpp"
#include "game/geometry/grid.hpp"
#include "game/geometry/prism.hpp"
#include "game/world/terrain.hpp"

namespace scorchcore {

/// The surface of one area of water. Without a level of its own it lies just over the lower of two facing banks.
class WaterSurface {
public:
    WaterSurface(const Area& area, const Terrain& terrain);

    /// Also beyond the outline.
    float height_at(glm::vec2 point) const;
    /// Metres between the points that it is known at; nothing if it is level.
    std::optional<float> spacing() const { return heights_.size() > 1 ? std::optional(spacing_) : std::nullopt; }

private:
    glm::vec2 origin_{0};
    float spacing_ = 1;
    glm::ivec2 size_{1};
    std::vector<float> heights_;
};

/// All of a level's water: the sea, which is everywhere, and its areas. Copies share their data.
class Waters {
public:
    /// Only a sea, or nothing.
    Waters(std::optional<float> sea = {}) : sea_(sea) {}
    /// Areas of other kinds are passed over.
    Waters(const LevelSettings& level, std::span<const Area> areas, const Terrain& terrain);

    /// The highest surface at a point, which may be under the ground.
    std::optional<float> at(glm::vec2 point) const {
        return areas_ && areas_->is_near[areas_->tile_at(point)] ? highest_at(point) : sea_;
    }
    /// Whether a point is under water, or less than `margin` metres above it.
    bool reaches(glm::vec3 point, float margin = 0) const {
        const std::optional<float> surface = at(point);
        return surface && point.z < *surface + margin;
    }

private:
    static constexpr unsigned tiles_a_side = 32;
    struct Areas {
        std::vector<std::pair<Prism, WaterSurface>> bodies;
        Grid grid;
        /// Whether any lies in each of a coarse grid of tiles. Most places are dry, and this says so soonest.
        std::bitset<std::size_t{tiles_a_side} * tiles_a_side> is_near;
        glm::vec2 origin{0};
        glm::vec2 tiles_per_metre{0};

        std::size_t tile_at(glm::vec2 point) const {
            const glm::uvec2 tile = glm::clamp((point - origin) * tiles_per_metre, 0.0f, tiles_a_side - 1.0f);
            return tile.y * tiles_a_side + tile.x;
        }
    };
    std::optional<float> highest_at(glm::vec2 point) const;

    std::optional<float> sea_;
    std::shared_ptr<const Areas> areas_;
};

}  // namespace scorchcore
