#include "editor/document/level/edits/levelling.hpp"

#include "editor/document/level/roof_riders.hpp"

namespace scorchcore {
namespace {

/// Ground that is to be given a shape.
struct LevelledPad {
    Extent extent;
    double bank;  ///< Metres over which it blends into the land.
    /// How far outside it a point is, and the height that it wants there.
    std::function<std::pair<double, float>(glm::dvec2)> at;
};

double bank_for(double rise) {
    return 4 + 1.5 * rise;
}

void add_pads(const Building& building, const Terrain& terrain, std::vector<LevelledPad>& pads) {
    if (building.base > 0) return;
    const auto [lowest, highest] = terrain.range_under(building.footprint);
    pads.push_back({extent_of(building.footprint), bank_for((highest - lowest) / 2),
                    [ring = building.footprint, height = (lowest + highest) / 2](glm::dvec2 point) {
                        return std::pair(contains(ring, point) ? 0 : glm::distance(nearest_on_ring(ring, point), point),
                                         height);
                    }});
}

void add_pads(const Street& street, const Terrain& terrain, std::vector<LevelledPad>& pads) {
    if (street.bridge) return;
    const double half = street.width / 2 + 3;
    for (std::size_t i = 1; i < street.path.size(); ++i) {
        const glm::dvec2 from = street.path[i - 1];
        const glm::dvec2 to = street.path[i];
        if (from == to) continue;
        const glm::vec2 heights(terrain.height_at(from), terrain.height_at(to));
        float deepest_cut = 0;
        for (int step = 1; step < 16; ++step) {
            const float share = static_cast<float>(step) / 16;
            deepest_cut = std::max(deepest_cut, std::abs(terrain.height_at(glm::mix(from, to, share)) -
                                                         glm::mix(heights.x, heights.y, share)));
        }
        pads.push_back(
            {{glm::min(from, to) - half, glm::max(from, to) + half}, bank_for(deepest_cut), [=](glm::dvec2 point) {
                 const glm::dvec2 nearest = nearest_on_segment(from, to, point);
                 const auto share = static_cast<float>(glm::distance(from, nearest) / glm::distance(from, to));
                 return std::pair(std::max(glm::distance(nearest, point) - half, 0.0),
                                  glm::mix(heights.x, heights.y, share));
             }});
    }
}

}  // namespace

void level_ground_under_selection(LevelDocument& document) {
    std::vector<LevelledPad> pads;
    for (const ObjectKey key : document.selection()) {
        if (const auto* building = document.find<Building>(key)) add_pads(*building, document.terrain(), pads);
        if (const auto* street = document.find<Street>(key)) add_pads(*street, document.terrain(), pads);
    }
    const RoofRiders riders(document, document.selection());
    // A cell that the edge crosses is flat only if all its corners are.
    const double rim = glm::length(document.terrain().spacing());
    // The banks come first, or one pad's bank would bury its neighbour.
    for (const bool banks : {true, false}) {
        for (const LevelledPad& pad : pads) {
            const double reach = rim + (banks ? pad.bank : 0);
            document.sculpt({pad.extent.min - reach, pad.extent.max + reach}, [&](glm::vec2 point, float height) {
                const auto [outside, wanted] = pad.at(point);
                if (outside <= rim) return wanted;
                return outside >= reach
                           ? height
                           : glm::mix(wanted, height, static_cast<float>(glm::smoothstep(rim, reach, outside)));
            });
        }
    }
    riders.follow(document);
}

}  // namespace scorchcore
