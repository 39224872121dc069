#pragma once

#include <variant>

#include "game/world/grid.hpp"
#include "game/world/prism.hpp"
#include "game/world/terrain.hpp"

namespace scorchcore {

enum class Surface : std::uint8_t { building, prop, terrain, barrier };

/// Something that never moves: a building, or one collision box of a prop.
struct Solid {
    std::variant<Prism, OrientedBox> shape;
    Surface surface = Surface::building;
    std::uint32_t source = 0;  ///< Its index among the level's buildings or props.
};

Aabb bounds_of(const Solid& solid);
std::optional<Contact> cast(const Segment& segment, const Solid& solid);
std::optional<Span> column_span(const Solid& solid, glm::vec2 center, float radius);

struct Hit {
    float t = 0;
    glm::vec3 point{0};
    glm::vec3 normal{0, 0, 1};
    Surface surface = Surface::terrain;
};

/// A level as geometry, at absolute heights. Queries may run on several threads at once.
class World {
public:
    World(const Aabb& bounds, Terrain terrain, std::vector<Solid> solids, std::optional<float> water = {});

    /// The barrier.
    const Aabb& bounds() const { return bounds_; }
    const Terrain& terrain() const { return terrain_; }
    /// For digging. Solids stay where they are.
    Terrain& terrain() { return terrain_; }
    const std::vector<Solid>& solids() const { return solids_; }
    /// The height of its surface.
    std::optional<float> water() const { return water_; }
    /// Indexes `solids()`.
    const Grid& grid() const { return grid_; }

    /// The first thing on the segment: a solid, the terrain, or the barrier from within.
    std::optional<Hit> cast(const Segment& segment) const;
    /// Whether no solid and no terrain lies between two points.
    bool in_sight(glm::vec3 from, glm::vec3 to) const;

private:
    Aabb bounds_;
    Terrain terrain_;
    std::vector<Solid> solids_;
    std::optional<float> water_;
    Grid grid_;
};

}  // namespace scorchcore
