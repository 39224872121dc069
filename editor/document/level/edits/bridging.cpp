#include "editor/document/level/edits/bridging.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>

#include "editor/document/level/transform.hpp"
#include "game/world/bridge.hpp"

namespace scorchcore {
namespace {

// Metres.
constexpr double sample_spacing = 2;
constexpr float shallowest_valley = 3;
constexpr float clearance_over_water = 2.2f;
/// Samples by which a bridge reaches on to the land at each end.
constexpr std::size_t abutment = 3;
constexpr float steepest_arch = 0.15f;  ///< Rise over run.

struct StreetSample {
    glm::dvec2 point;
    bool is_corner;
    bool wet;
    float dip;  ///< Metres below the straight line between the ends of its stretch.
};

std::vector<StreetSample> samples_of(const Street& street, const Terrain& terrain, const Waters& water) {
    std::vector<StreetSample> samples;
    for (std::size_t i = 1; i < street.path.size(); ++i) {
        const glm::vec2 ends(terrain.height_at(street.path[i - 1]), terrain.height_at(street.path[i]));
        const int steps = static_cast<int>(
            std::clamp(glm::distance(street.path[i - 1], street.path[i]) / sample_spacing, 1.0, 20'000.0));
        for (int step = i == 1 ? 0 : 1; step <= steps; ++step) {
            const double share = static_cast<double>(step) / steps;
            const glm::dvec2 point = to_millimetres(glm::mix(street.path[i - 1], street.path[i], share));
            const float ground = terrain.height_at(point);
            samples.push_back({point, step % steps == 0, water.reaches({point, ground}),
                               glm::mix(ends.x, ends.y, static_cast<float>(share)) - ground});
        }
    }
    return samples;
}

/// Lifts the middle of a deck that would lie close to the water.
void arch(Street& bridge, const Terrain& terrain, const Waters& water) {
    if (bridge.path.size() == 2) {
        const glm::dvec2 first = bridge.path.front();
        const glm::dvec2 last = bridge.path.back();
        bridge.path = {first, to_millimetres(glm::mix(first, last, 1 / 3.0)),
                       to_millimetres(glm::mix(first, last, 2 / 3.0)), last};
    }
    const std::vector<float> heights = deck_heights(bridge, terrain);
    float surface = -HUGE_VALF;
    for (std::size_t i = 1; i < bridge.path.size(); ++i)
        surface = std::max(surface, water.at((bridge.path[i - 1] + bridge.path[i]) / 2.0).value_or(-HUGE_VALF));
    bridge.rises.assign(bridge.path.size(), 0);
    for (std::size_t i = 1; i + 1 < bridge.path.size(); ++i) {
        const auto to_end = static_cast<float>(std::min(glm::distance(bridge.path[i], bridge.path.front()),
                                                        glm::distance(bridge.path[i], bridge.path.back())));
        bridge.rises[i] =
            std::round(std::clamp(surface + clearance_over_water - heights[i], 0.0f, to_end * steepest_arch) * 10.0) /
            10;
    }
    if (std::ranges::max(bridge.rises) == 0) bridge.rises.clear();
}

}  // namespace

std::vector<Street> with_bridges(const Street& street, const Terrain& terrain, const Waters& water) {
    const std::vector<StreetSample> samples = samples_of(street, terrain, water);
    // Whether the way from each sample to the next is raised.
    std::vector<bool> raised(samples.size());
    const auto is_low = [](const StreetSample& sample) { return sample.wet || sample.dip > 0.3f; };
    for (auto first = samples.begin(); (first = std::find_if(first, samples.end(), is_low)) != samples.end();) {
        const auto end = std::find_if_not(first, samples.end(), is_low);
        if (std::any_of(first, end,
                        [](const StreetSample& sample) { return sample.wet || sample.dip > shallowest_valley; })) {
            const auto from = static_cast<std::size_t>(first - samples.begin());
            const auto to = static_cast<std::size_t>(end - samples.begin());
            for (std::size_t i = from - std::min(from, abutment + 1); i < std::min(to + abutment, samples.size()); ++i)
                raised[i] = true;
        }
        first = end;
    }
    if (std::ranges::count(raised, true) == 0) return {};
    std::vector<Street> pieces;
    for (std::size_t i = 0; i + 1 < samples.size(); ++i) {
        if (i == 0 || raised[i] != raised[i - 1]) {
            Street& piece = pieces.emplace_back(street);
            if (i > 0) piece.info.id.clear();
            piece.path = {samples[i].point};
            piece.bridge = raised[i];
            piece.rises.clear();
        }
        if (samples[i + 1].is_corner || raised[i + 1] != raised[i]) pieces.back().path.push_back(samples[i + 1].point);
    }
    for (Street& piece : pieces) {
        if (piece.bridge) arch(piece, terrain, water);
    }
    return pieces;
}

}  // namespace scorchcore
