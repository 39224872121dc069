#include "game/world/bridge.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include <glm/geometric.hpp>

#include "game/geometry/angles.hpp"

namespace scorchcore {
namespace {

// Metres.
constexpr float longest_piece = 12;
constexpr float usual_span = 30;
/// A deck this little above the ground has no railing, so that one can turn on to it.
constexpr float least_railed_drop = 0.6f;
constexpr float least_pier_height = 1.5f;
/// Piers reach this far into the ground, so that a crater does not leave them hanging.
constexpr float footing_depth = 3;
/// Beyond this many, the pieces of a deck and its spans get longer.
constexpr float most_pieces = 200;

/// How far along the path each of its points is.
std::vector<float> distances_along(const std::vector<glm::dvec2>& path) {
    std::vector<float> distances{0};
    for (std::size_t i = 1; i < path.size(); ++i)
        distances.push_back(distances.back() + static_cast<float>(glm::distance(path[i - 1], path[i])));
    return distances;
}

std::vector<DeckStation> stations_of(const Street& bridge, const Terrain& terrain) {
    const std::vector<float> heights = deck_heights(bridge, terrain);
    const float piece = std::max(longest_piece, distances_along(bridge.path).back() / most_pieces);
    std::vector<DeckStation> stations{{{bridge.path.front(), heights.front()}, {}}};
    for (std::size_t i = 1; i < bridge.path.size(); ++i) {
        const glm::vec3 from = stations.back().middle;
        const glm::vec3 to(bridge.path[i], heights[i]);
        const float length = glm::length(glm::vec2(to - from));
        if (length < 0.05f) continue;
        const glm::vec3 left(left_of(glm::vec2(to - from) / length), 0);
        const glm::vec3 sum = stations.back().left + left;
        stations.back().left = stations.size() == 1 ? left : unit_or(sum, left) / std::max(glm::length(sum) / 2, 0.5f);
        const float pieces = std::ceil(length / piece);
        for (int index = 1; index <= static_cast<int>(pieces); ++index)
            stations.push_back({glm::mix(from, to, static_cast<float>(index) / pieces), left});
    }
    return stations;
}

BridgeBlock block_between(BridgeBlock::Part part, const DeckStation& from, const DeckStation& to, Span aside,
                          Span above) {
    const auto corners = [&](float z) {
        return std::array{from.at(aside.low, z), to.at(aside.low, z), to.at(aside.high, z), from.at(aside.high, z)};
    };
    return {part, corners(above.high), corners(above.low)};
}

/// The pair at a share of the way from one station to the next, if both find free ground far enough below.
std::vector<BridgeBlock> piers_at(const DeckStation& from, const DeckStation& to, float share, float half_width,
                                  const Terrain& terrain, StreetCover& streets) {
    const float side = std::clamp(half_width * 0.3f, 0.3f, 1.4f);
    const glm::vec3 way = glm::normalize(to.middle - from.middle) * (side * 0.7f);
    const glm::vec3 middle = glm::mix(from.middle, to.middle, share);
    const glm::vec3 left(left_of(glm::normalize(glm::vec2(way))), 0);
    std::vector<BridgeBlock> piers;
    for (const float aside : {-half_width, half_width - side}) {
        const glm::vec3 place = middle + left * (aside + side / 2);
        if (streets.covers(glm::vec2(place), side + 1)) return {};
        const float ground = terrain.height_at(place);
        if (place.z - deck_thickness - ground < least_pier_height) continue;
        BridgeBlock& pier =
            piers.emplace_back(block_between(BridgeBlock::Part::pier, {middle - way, left}, {middle + way, left},
                                             {aside, aside + side}, {0, -deck_thickness}));
        for (glm::vec3& corner : pier.bottom) corner.z = ground - footing_depth;
    }
    return piers;
}

/// Each block's `bay` is left as the number of its piece of deck. Returns the pieces that have piers.
std::set<std::uint32_t> add_piers(BridgeShape& shape, float half_width, const Terrain& terrain, StreetCover& streets) {
    std::vector<glm::dvec2> middles;
    middles.reserve(shape.stations.size());
    for (const DeckStation& station : shape.stations) middles.emplace_back(station.middle);
    const std::vector<float> distances = distances_along(middles);
    std::set<std::uint32_t> carried;
    // An odd number of spans leaves the middle open.
    const float spans = 1 + 2 * std::min(std::round(distances.back() / usual_span / 2 - 0.3f), most_pieces / 2);
    for (int pier = 1; pier < static_cast<int>(spans); ++pier) {
        for (const float shift : {0.0f, 0.15f, -0.15f, 0.3f, -0.3f}) {
            const float distance = distances.back() * (static_cast<float>(pier) + shift) / spans;
            const auto next =
                static_cast<std::size_t>(std::ranges::upper_bound(distances, distance) - distances.begin());
            const float share = (distance - distances[next - 1]) / (distances[next] - distances[next - 1]);
            std::vector<BridgeBlock> piers =
                piers_at(shape.stations[next - 1], shape.stations[next], share, half_width, terrain, streets);
            if (piers.empty()) continue;
            for (BridgeBlock& block : piers) block.bay = static_cast<std::uint32_t>(next - 1);
            carried.insert(piers.front().bay);
            shape.blocks.insert(shape.blocks.end(), piers.begin(), piers.end());
            break;
        }
    }
    return carried;
}

}  // namespace

std::vector<float> deck_heights(const Street& bridge, const Terrain& terrain) {
    std::vector<float> heights = distances_along(bridge.path);
    const float length = std::max(heights.back(), 1e-6f);
    const float first = terrain.height_at(bridge.path.front());
    const float last = terrain.height_at(bridge.path.back());
    for (std::size_t i = 0; i < heights.size(); ++i)
        heights[i] = first + (last - first) * (heights[i] / length) +
                     (i < bridge.rises.size() ? static_cast<float>(bridge.rises[i]) : 0);
    return heights;
}

StreetCover::StreetCover(std::span<const Street* const> streets) {
    for (const Street* street : streets) {
        const Extent line = extent_of(street->path);
        streets_.emplace_back(street, Extent{line.min - street->width / 2, line.max + street->width / 2});
    }
}

void StreetCover::look_in(const Extent& area, const Street* own) {
    near_.clear();
    budget_ -= std::ssize(streets_);
    if (budget_ < 0) return;
    for (const auto& [street, extent] : streets_) {
        if (street == own || !overlaps(extent, area)) continue;
        budget_ -= std::ssize(street->path);
        if (budget_ < 0) return;
        // Bridges side by side, or end to end, each have their own piers.
        if (own && street->bridge) continue;
        for (std::size_t i = 1; i < street->path.size(); ++i)
            near_.push_back({street->path[i - 1], street->path[i], street->width / 2});
    }
}

bool StreetCover::covers(glm::dvec2 point, double margin) {
    return (budget_ -= std::ssize(near_)) >= 0 && std::ranges::any_of(near_, [&](const Stretch& stretch) {
               return glm::distance(point, nearest_on_segment(stretch.from, stretch.to, point)) <
                      stretch.half_width + margin;
           });
}

std::vector<Face> BridgeBlock::faces() const {
    std::vector<Face> faces{{top[0], top[1], top[2]},
                            {top[0], top[2], top[3]},
                            {bottom[0], bottom[2], bottom[1]},
                            {bottom[0], bottom[3], bottom[2]}};
    for (std::size_t from = 0; from < 4; ++from) {
        const std::size_t to = (from + 1) % 4;
        faces.insert(faces.end(), {{bottom[from], bottom[to], top[to]}, {bottom[from], top[to], top[from]}});
    }
    return faces;
}

BridgeShape bridge_shape(const Street& bridge, const Terrain& terrain, StreetCover& streets) {
    BridgeShape shape{stations_of(bridge, terrain)};
    if (shape.stations.size() < 2) return {};
    const auto half = static_cast<float>(bridge.width / 2);
    for (std::size_t i = 1; i < shape.stations.size(); ++i) {
        const DeckStation& from = shape.stations[i - 1];
        const DeckStation& to = shape.stations[i];
        const std::size_t first = shape.blocks.size();
        shape.blocks.push_back(block_between(BridgeBlock::Part::deck, from, to, {-half, half}, {-deck_thickness, 0}));
        for (const float aside : {-half, half - railing_width}) {
            const glm::vec3 middle = (from.at(aside) + to.at(aside)) / 2.0f;
            if (half > 2 * railing_width && middle.z - terrain.height_at(middle) >= least_railed_drop)
                shape.blocks.push_back(block_between(BridgeBlock::Part::railing, from, to,
                                                     {aside, aside + railing_width}, {0, railing_height}));
        }
        for (BridgeBlock& block : std::span(shape.blocks).subspan(first)) block.bay = static_cast<std::uint32_t>(i - 1);
    }
    const Extent line = extent_of(bridge.path);
    streets.look_in({line.min - (half + 3.0), line.max + (half + 3.0)}, &bridge);
    const std::set<std::uint32_t> carried = add_piers(shape, half, terrain, streets);
    std::vector<std::uint32_t> bays;
    for (std::uint32_t piece = 0, piers = 0; piece + 1 < shape.stations.size(); ++piece)
        bays.push_back(carried.contains(piece) ? 2 * piers++ + 1 : 2 * piers);
    for (BridgeBlock& block : shape.blocks) block.bay = bays[block.bay];
    return shape;
}

}  // namespace scorchcore
