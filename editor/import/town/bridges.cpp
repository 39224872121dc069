#include "editor/import/town/bridges.hpp"

#include <algorithm>
#include <map>

#include <glm/geometric.hpp>

#include "editor/import/town/deck_heights.hpp"
#include "game/world/bridge.hpp"

namespace scorchcore {
namespace {

constexpr double least_kink = 0.15;  ///< metres

DeckKind deck_kind(const Tags& tags) {
    if (tags["bridge"] == "viaduct") return DeckKind::viaduct;
    const bool is_low = tags.is_any("bridge", {"boardwalk", "low_water_crossing"});
    return parse_signed(tags["layer"]) > 0.0 && !is_low ? DeckKind::layered : DeckKind::plain;
}

/// Keeps the points at which the deck turns or changes its slope.
Street deck_through(Street bridge, std::span<const glm::dvec3> points, const Terrain& terrain) {
    std::vector<std::size_t> kept{0};
    for (std::size_t next = 2; next < points.size(); ++next) {
        const glm::dvec3 way = points[next] - points[kept.back()];
        for (std::size_t between = kept.back() + 1; between < next; ++between) {
            if (glm::length(glm::cross(way, points[between] - points[kept.back()])) < least_kink * glm::length(way))
                continue;
            kept.push_back(next - 1);
            break;
        }
    }
    kept.push_back(points.size() - 1);
    bridge.bridge = true;
    bridge.path.clear();
    for (const std::size_t index : kept) bridge.path.emplace_back(points[index]);
    const std::vector<float> straight = deck_heights(bridge, terrain);
    for (std::size_t i = 0; i < kept.size(); ++i)
        bridge.rises.push_back(to_centimetres(points[kept[i]].z - straight[i]));
    if (std::ranges::all_of(bridge.rises, [](double rise) { return rise == 0; })) bridge.rises.clear();
    return bridge;
}

/// A bridge stays whole. Any other street is divided into its ramps and its stretches on the ground.
std::vector<Street> pieces_of(const Street& street, const std::vector<std::size_t>& route, const DeckNetwork& network,
                              const std::vector<float>& heights, const Terrain& terrain) {
    std::vector<glm::dvec3> points;
    points.reserve(route.size());
    for (const std::size_t node : route) points.emplace_back(network.nodes()[node].place, heights[node]);
    const auto is_raised = [&](std::size_t at) {
        return points[at].z > terrain.height_at(glm::vec2(points[at])) + 0.1;
    };
    const auto is_deck_after = [&](std::size_t at) { return street.bridge || is_raised(at) || is_raised(at + 1); };
    std::vector<Street> pieces;
    for (std::size_t first = 0, last = 1; last < points.size(); ++last) {
        if (last + 1 < points.size() && is_deck_after(last) == is_deck_after(first)) continue;
        if (is_deck_after(first)) {
            pieces.push_back(deck_through(street, std::span(points).subspan(first, last - first + 1), terrain));
        } else {
            Ring& path = pieces.emplace_back(street).path;
            path.clear();
            for (std::size_t at = first; at <= last; ++at) {
                if (at == first || at == last || network.nodes()[route[at]].is_corner) path.emplace_back(points[at]);
            }
        }
        first = last;
    }
    return pieces;
}

}  // namespace

void raise_bridges(Level& level, const std::vector<MapFeature>& features, Progress& progress) {
    if (std::ranges::none_of(level.streets, &Street::bridge)) return;
    std::map<std::string, const Tags*> bridge_tags;
    for (const MapFeature& feature : features) {
        if (feature.kind == FeatureKind::street && feature.tags.says("bridge")) bridge_tags[feature.id] = &feature.tags;
    }
    std::vector<int> layers(level.streets.size());
    std::vector<DeckKind> kinds(level.streets.size(), DeckKind::plain);
    for (std::size_t i = 0; i < level.streets.size(); ++i) {
        const auto found = bridge_tags.find(source_of(level.streets[i].info));
        if (!level.streets[i].bridge || found == bridge_tags.end()) continue;
        layers[i] = static_cast<int>(std::clamp(parse_signed((*found->second)["layer"]).value_or(1), 1.0, 4.0));
        kinds[i] = deck_kind(*found->second);
    }
    const Terrain terrain(level);
    const DeckNetwork network(level.streets, layers, {level.bounds.min, level.bounds.max},
                              deck_over_street / usual_ramp_slope);
    const std::vector<float> heights = solve_deck_heights(network, kinds, level, terrain, progress);
    for (const auto& [index, route] : network.routes()) {
        std::vector<Street> pieces = pieces_of(level.streets[index], route, network, heights, terrain);
        level.streets[index] = std::move(pieces.front());
        std::move(pieces.begin() + 1, pieces.end(), std::back_inserter(level.streets));
    }
}

}  // namespace scorchcore
