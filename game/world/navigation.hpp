#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "game/world/nav_grid.hpp"
#include "game/world/world.hpp"

namespace scorchcore {

struct Route {
    /// From the goal back to the first turn; empty for no route. A walker that heads for each in turn, as seen from
    /// above, arrives at its height.
    std::vector<glm::vec3> corners;
    float length = 0;          ///< Metres, as seen from above.
    int effort = 0;            ///< Nodes that the search looked at.
    bool falls_short = false;  ///< It ends as near to the goal as it could get, as at a fallen bridge.
};

/// Where a walker can go, worked out from a world's geometry: on the ground, and on the decks, slabs and props that it
/// can get to from there. Solids in its way, cliffs, edges and deep water stop it. A footing is a position of its foot
/// at which it can stand.
class Navigation {
public:
    /// Places that are joined on foot share a region.
    using Region = NavGrid::Region;
    static constexpr Region no_region = NavGrid::no_region;

    /// The world must outlive it.
    Navigation(const World& world, const Walker& walker);
    Navigation(World&& world, const Walker& walker) = delete;
    /// One that keeps its world alive.
    static std::shared_ptr<const Navigation> shared(std::shared_ptr<const World> world, const Walker& walker);

    /// How many of these one world can afford, each for another size of walker.
    static std::size_t most_in(const World& world);

    const Walker& walker() const { return grid_.walker(); }
    /// Catches up with a copy of its world that has lost solids. `removed` lists all of those, and only ever grows.
    void follow(const World& now, std::span<const Solid> removed);

    /// `no_region` where the walker cannot stand at about that height.
    Region region_at(glm::vec3 foot) const;
    Region ground_region_at(glm::vec2 point) const { return grid_.region_of(grid_.ground_of(grid_.cell_at(point))); }

    // Where these take a region, `no_region` stands for any.

    /// The footings above and below a point, with the nearest to its height first.
    std::vector<glm::vec3> footings_at(glm::vec3 point, Region region = no_region) const;
    /// The nearest footing of those within `reach` metres as seen from above.
    std::optional<glm::vec3> footing_near(glm::vec3 point, float reach, Region region = no_region) const;
    /// The same, but only on the ground.
    std::optional<glm::vec3> ground_near(glm::vec2 point, float reach, Region region = no_region) const;
    /// Where a walker whose foot is there starts its routes; nothing on a roof that it cannot walk off.
    std::optional<glm::vec3> footing_of(glm::vec3 foot) const;

    /// Whether the walker can go straight from one footing to the other.
    bool is_clear(glm::vec3 from, glm::vec3 to) const;
    /// A short route between two footings of one region.
    Route route(glm::vec3 from, glm::vec3 to) const;

private:
    using Node = NavGrid::Node;

    float height_of(Node node, glm::vec2 point) const;
    /// Calls `visit(node)` for each open node of a cell that is in the region.
    template <typename Visit>
    void each_node(glm::ivec2 cell, Region region, Visit visit) const;
    /// `no_node` where nothing is open at about that height.
    Node node_at(glm::vec3 foot) const;
    /// `cost(node, footing)` is infinite for one that will not do.
    template <typename Cost>
    std::optional<glm::vec3> cheapest_footing(glm::vec2 point, float reach, Region region, Cost cost) const;
    /// Whether a straight walk leads from one node to the other, stays `edge_distance` metres from any drop, and
    /// crosses no ledge unless it `may_climb`.
    bool leads_to(Node start, glm::vec2 from, Node goal, glm::vec2 to, float edge_distance, bool may_climb) const;
    /// Adds the turns of a path that runs from the route's goal back to its start.
    void add_corners(Route& route, const std::vector<Node>& path) const;

    const World* world_;
    NavGrid grid_;
    std::size_t followed_ = 0;  ///< How many removed solids it has seen.
};

}  // namespace scorchcore
