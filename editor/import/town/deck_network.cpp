#include "editor/import/town/deck_network.hpp"

#include <algorithm>

#include <glm/geometric.hpp>

#include "editor/import/features/map_feature.hpp"
#include "game/geometry/grid.hpp"

namespace scorchcore {
namespace {

// Metres.
constexpr double node_spacing = 8;
/// Points are rounded, so lines that pass this near to each other's ends still cross.
constexpr double crossing_slack = 0.02;
/// A bridge that ends this near to a street's center line leads on to that street.
constexpr double end_slack = 1;
/// The sine of the angle below which a road runs along a deck, and to neither side of it.
constexpr double least_departure = 0.2;

Box flat_box(const Extent& area, double margin) {
    return {{area.min - margin, 0}, {area.max + margin, 0}};
}

}  // namespace

DeckNetwork::DeckNetwork(const std::vector<Street>& streets, const std::vector<int>& layers, const Extent& bounds,
                         double reach)
    : streets_(streets), bounds_(bounds) {
    Grid near_bridges(flat_box(bounds, 0), 100);
    for (Grid::Id id = 0; id < streets.size(); ++id) {
        if (!streets[id].bridge) continue;
        add(id, layers[id]);
        near_bridges.insert(id, flat_box(extent_of(streets[id].path), reach * layers[id] + end_slack));
    }
    std::vector<std::size_t> roads;
    std::vector<std::size_t> paths;
    for (std::size_t index = 0; index < streets.size(); ++index) {
        if (streets[index].bridge) continue;
        bool is_near = false;
        near_bridges.query(flat_box(extent_of(streets[index].path), 0), [&](Grid::Id) { is_near = true; });
        if (is_near) (streets[index].kind == StreetKind::path ? paths : roads).push_back(index);
    }
    find_underpasses(roads);
    for (const std::size_t road : roads) add(road, 0);
    for (const std::size_t path : paths) add(path, 0);
}

float DeckNetwork::gap(std::size_t a, std::size_t b) const {
    return static_cast<float>(glm::distance(nodes_[a].place, nodes_[b].place));
}

std::vector<DeckCrossing> DeckNetwork::crossings(Progress& progress) const {
    std::vector<DeckCrossing> found;
    Grid grid(flat_box(bounds_, 0), 20);
    for (Grid::Id id = 0; id < edges_.size(); ++id) {
        progress.report(1);
        const DeckEdge& edge = edges_[id];
        const Box box =
            flat_box(extent_of(std::array{nodes_[edge.nodes[0]].place, nodes_[edge.nodes[1]].place}), crossing_slack);
        grid.query(box, [&](Grid::Id other) {
            const auto [lower, upper] = std::ranges::minmax(edge, edges_[other], {}, &DeckEdge::layer);
            if (upper.layer == lower.layer && (upper.street->bridge || lower.street->bridge)) return;
            if (const auto place = crossing_of(upper, lower)) found.push_back({upper, lower, *place});
        });
        grid.insert(id, box);
    }
    return found;
}

void DeckNetwork::add(std::size_t index, int layer) {
    const Street& street = streets_[index];
    std::vector<std::size_t> route{corner_node(street, 0)};
    for (std::size_t i = 1; i < street.path.size(); ++i) {
        const int steps = 1 + static_cast<int>(glm::distance(street.path[i - 1], street.path[i]) / node_spacing);
        for (int step = 1; step < steps; ++step) {
            const glm::dvec2 place = glm::mix(street.path[i - 1], street.path[i], static_cast<double>(step) / steps);
            route.push_back(add_node(to_centimetres(place), false));
        }
        route.push_back(corner_node(street, i));
    }
    const auto along = street.bridge ? &DeckNode::along_deck : &DeckNode::along_ground;
    for (std::size_t i = 0; i < route.size(); ++i) {
        DeckNode& node = nodes_[route[i]];
        node.layer = std::max(node.layer, layer);
        node.is_road = node.is_road || street.kind != StreetKind::path;
        if (i == 0) continue;
        (node.*along).push_back(route[i - 1]);
        (nodes_[route[i - 1]].*along).push_back(route[i]);
        edges_.push_back({{route[i - 1], route[i]}, &street, layer});
    }
    routes_.push_back({index, std::move(route)});
}

std::size_t DeckNetwork::add_node(glm::dvec2 place, bool is_corner) {
    nodes_.push_back({place, is_corner});
    return nodes_.size() - 1;
}

std::size_t DeckNetwork::corner_node(const Street& street, std::size_t point) {
    const glm::dvec2 place = street.path[point];
    const auto [known, is_new] = corners_.try_emplace({place.x, place.y}, nodes_.size());
    if (is_new) return add_node(place, true);
    if (street.bridge) return known->second;
    const DeckNode& node = nodes_[known->second];
    const bool goes_on = point > 0 && point + 1 < street.path.size();
    // Stairs and paths neither pull a road down nor rise with it.
    const bool stays_apart = (street.kind == StreetKind::path && node.is_road) ||
                             (goes_on && node.along_deck.size() > 1) || underpasses_.contains(known->first);
    return stays_apart ? add_node(place, true) : known->second;
}

void DeckNetwork::find_underpasses(const std::vector<std::size_t>& roads) {
    std::array<std::set<Place>, 2> leaves_to_side;
    const auto note = [&](glm::dvec2 from, glm::dvec2 to) {
        const auto known = corners_.find({from.x, from.y});
        if (known == corners_.end() || nodes_[known->second].along_deck.size() < 2) return;
        const std::vector<std::size_t>& deck = nodes_[known->second].along_deck;
        const glm::dvec2 way = nodes_[deck[1]].place - nodes_[deck[0]].place;
        const double side = cross(way, to - from);
        if (std::abs(side) > least_departure * glm::length(way) * glm::distance(from, to))
            leaves_to_side[side > 0 ? 1 : 0].insert(known->first);
    };
    for (const std::size_t road : roads) {
        const std::vector<glm::dvec2>& path = streets_[road].path;
        for (std::size_t i = 1; i < path.size(); ++i) {
            note(path[i - 1], path[i]);
            note(path[i], path[i - 1]);
        }
    }
    std::ranges::set_intersection(leaves_to_side[0], leaves_to_side[1],
                                  std::inserter(underpasses_, underpasses_.end()));
}

std::optional<glm::dvec2> DeckNetwork::crossing_of(const DeckEdge& upper, const DeckEdge& lower) const {
    const glm::dvec2 from = nodes_[upper.nodes[0]].place;
    const glm::dvec2 way = nodes_[upper.nodes[1]].place - from;
    const glm::dvec2 offset = nodes_[lower.nodes[0]].place - from;
    const glm::dvec2 lower_way = nodes_[lower.nodes[1]].place - nodes_[lower.nodes[0]].place;
    const double turn = cross(way, lower_way);
    // Rounding turns lines that lie on each other by a little.
    if (std::abs(turn) <= 0.02 * glm::length(way) * glm::length(lower_way)) return std::nullopt;
    const auto is_within = [](double share, glm::dvec2 edge) {
        return (std::abs(share - 0.5) - 0.5) * glm::length(edge) <= crossing_slack;
    };
    const double share = cross(offset, lower_way) / turn;
    if (!is_within(share, way) || !is_within(cross(offset, way) / turn, lower_way)) return std::nullopt;

    const glm::dvec2 place = from + way * share;
    for (const std::size_t index : upper.nodes) {
        const DeckNode& node = nodes_[index];
        if (node.along_deck.size() == 1 && glm::distance(node.place, place) < end_slack) return std::nullopt;
        const auto is_junction = [&](std::size_t other) {
            return node.is_corner && nodes_[other].is_corner && nodes_[other].place == node.place &&
                   (other == index || !underpasses_.contains({node.place.x, node.place.y}));
        };
        if (std::ranges::any_of(lower.nodes, is_junction)) return std::nullopt;
    }
    return place;
}

}  // namespace scorchcore
