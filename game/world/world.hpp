#pragma once

#include <memory>
#include <variant>

#include "game/geometry/grid.hpp"
#include "game/geometry/polyhedron.hpp"
#include "game/geometry/prism.hpp"
#include "game/world/terrain.hpp"
#include "game/world/waters.hpp"

namespace scorchcore {

/// A `building` is its walls and a flat roof; a `roof` is one of any other shape. `rubble` is the heap that a section
/// of a building leaves, and a `wreck` is a prop that has broken or fallen.
enum class Surface : std::uint8_t { building, prop, terrain, barrier, roof, bridge, rubble, wreck };

inline constexpr Grid::Id no_solid = std::numeric_limits<Grid::Id>::max();

class MovingProps;

/// A building, its roof, a piece of a bridge, or one collision box of a prop.
struct Solid {
    std::variant<Prism, OrientedBox, Polyhedron> shape;
    Surface surface = Surface::building;
    std::uint32_t source = 0;    ///< Its index among the level's buildings, streets or props.
    std::uint32_t part = 0;      ///< The section of its building, or the bay of its bridge.
    Grid::Id origin = no_solid;  ///< The solid of the whole level that it was cut from.
};

Box bounds_of(const Solid& solid);
std::optional<Contact> cast(const Segment& segment, const Solid& solid);
std::optional<Span> column_span(const Solid& solid, glm::vec2 center, float radius);

struct Hit {
    float t = 0;
    glm::vec3 point{0};
    glm::vec3 normal{0, 0, 1};
    Surface surface = Surface::terrain;
    Grid::Id solid = no_solid;
};

/// A level as geometry, at absolute heights. Queries may run on several threads at once.
class World {
public:
    World(const Box& bounds, Terrain terrain, std::vector<Solid> solids, Waters water = {},
          std::shared_ptr<const MovingProps> moving_props = {});

    /// The barrier.
    const Box& bounds() const { return bounds_; }
    const Terrain& terrain() const { return terrain_; }
    /// For digging. Solids stay where they are.
    Terrain& terrain() { return terrain_; }
    /// One that has been removed is an empty prism, which `grid()` does not find.
    const std::vector<Solid>& solids() const { return solids_; }
    const Waters& water() const { return water_; }
    /// Null where no clip moves a solid.
    const MovingProps* moving_props() const { return moving_props_.get(); }
    /// Indexes `solids()`.
    const Grid& grid() const { return grid_; }

    /// Returns the id of the first.
    Grid::Id add_empty_solids(Grid::Id count);
    void reserve_solids(std::size_t more);
    void set_solid(Grid::Id id, Solid solid);
    void remove_solid(Grid::Id id);

    /// The first thing on the segment: a solid, the terrain, or the barrier from within.
    std::optional<Hit> cast(const Segment& segment) const;
    /// Whether no solid and no terrain lies between two points.
    bool in_sight(glm::vec3 from, glm::vec3 to) const;

private:
    Box bounds_;
    Terrain terrain_;
    std::vector<Solid> solids_;
    Waters water_;
    std::shared_ptr<const MovingProps> moving_props_;
    Grid grid_;
};

}  // namespace scorchcore
