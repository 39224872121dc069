#pragma once

// Bridges and the streets round them as one graph, and where its edges cross.

#include <map>
#include <set>
#include <vector>

#include "game/geometry/polygon.hpp"
#include "platform/progress.hpp"

namespace scorchcore {

struct DeckNode {
    glm::dvec2 place;
    bool is_corner = false;  ///< A point of the map's, not one that divides a long stretch.
    bool is_road = false;    ///< On anything but a footpath.
    int layer = 0;           ///< 0 for a pier, and on the ground.
    std::vector<std::size_t> along_deck;
    std::vector<std::size_t> along_ground;

    bool is_deck() const { return !along_deck.empty(); }
    std::size_t degree() const { return along_deck.size() + along_ground.size(); }
};

struct DeckEdge {
    std::array<std::size_t, 2> nodes;
    const Street* street;
    int layer;
};

/// Two edges that cross without a junction. `upper` has the higher layer, unless both are on the ground.
struct DeckCrossing {
    DeckEdge upper;
    DeckEdge lower;
    glm::dvec2 place;
};

class DeckNetwork {
public:
    /// The nodes along a street.
    struct Route {
        std::size_t street;
        std::vector<std::size_t> nodes;
    };

    /// `layers` has one for each street. Of those on the ground, it takes the ones within `reach` metres a layer of a
    /// bridge. The streets must outlive it.
    DeckNetwork(const std::vector<Street>& streets, const std::vector<int>& layers, const Extent& bounds, double reach);

    const std::vector<DeckNode>& nodes() const { return nodes_; }
    const std::vector<Route>& routes() const { return routes_; }
    float gap(std::size_t a, std::size_t b) const;
    std::vector<DeckCrossing> crossings(Progress& progress) const;

private:
    using Place = std::pair<double, double>;

    void add(std::size_t index, int layer);
    std::size_t add_node(glm::dvec2 place, bool is_corner);
    std::size_t corner_node(const Street& street, std::size_t point);
    void find_underpasses(const std::vector<std::size_t>& roads);
    std::optional<glm::dvec2> crossing_of(const DeckEdge& upper, const DeckEdge& lower) const;

    const std::vector<Street>& streets_;
    Extent bounds_;
    std::vector<DeckNode> nodes_;
    std::vector<DeckEdge> edges_;
    std::vector<Route> routes_;
    std::map<Place, std::size_t> corners_;
    /// Corners of a deck that a road on the ground has too, on its way from one side of the deck to the other.
    std::set<Place> underpasses_;
};

}  // namespace scorchcore
