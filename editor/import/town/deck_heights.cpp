#include "editor/import/town/deck_heights.hpp"

#include <algorithm>
#include <cmath>
#include <queue>
#include <utility>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "game/world/waters.hpp"

namespace scorchcore {
namespace {

// Metres.
constexpr float over_water = 3;
constexpr float pier_over_water = 1.2f;
/// For this much over a street's kerbs, junctions and dead ends leave the ground too.
constexpr float least_over_street = 5.5f;
/// A layered bridge that runs this far over land is a viaduct.
constexpr double viaduct_length = 100;
/// A street that would rise by less stays on the ground.
constexpr float least_lift = 0.15f;

constexpr float steepest_slope = 0.25f;
/// Footpaths may have steps.
constexpr float path_steepness = 2;

/// Decks first lie as low as they can. Each node then gets a lift above that, which ebbs away along decks and streets.
class DeckSolver {
public:
    DeckSolver(const DeckNetwork& network, const Level& level, const Terrain& terrain, Progress& progress)
        : network_(network),
          nodes_(network.nodes()),
          level_(level),
          terrain_(terrain),
          water_(level, level.areas, terrain),
          progress_(progress),
          wanted_(nodes_.size()),
          needed_(nodes_.size()),
          allowed_(nodes_.size(), HUGE_VALF),
          is_anchor_(nodes_.size()) {}

    std::vector<float> solve(const std::vector<DeckKind>& kinds) && {
        for (const DeckNode& node : nodes_)
            heights_.push_back(is_grounded(node) ? terrain_.height_at(node.place) : lowest_at(node));
        even_out();
        find_anchors();
        lift_viaducts(kinds);
        for (const DeckCrossing& crossing : network_.crossings(progress_)) make_room(crossing);

        spread_limits();
        spread_lifts(needed_, steepest_slope);
        for (std::size_t node = 0; node < nodes_.size(); ++node) {
            if (is_anchor_[node]) allowed_[node] = needed_[node];
        }
        spread_limits();
        spread_lifts(wanted_, usual_ramp_slope);
        for (std::size_t node = 0; node < nodes_.size(); ++node)
            heights_[node] += wanted_[node] < least_lift ? 0 : wanted_[node];
        // So that no deck sags between the things that it clears.
        even_out();
        return std::move(heights_);
    }

private:
    bool is_wet(const DeckNode& node) const { return water_.reaches({node.place, terrain_.height_at(node.place)}); }

    float surface_at(glm::vec2 place) const {
        return std::max(terrain_.height_at(place), water_.at(place).value_or(-HUGE_VALF));
    }

    float lowest_at(const DeckNode& node) const {
        return surface_at(node.place) + (!is_wet(node) ? 0 : node.layer > 0 ? over_water : pier_over_water);
    }

    /// On dry land, and not where the level cuts it off.
    bool is_free_end(const DeckNode& node) const {
        const glm::dvec2 to_edge =
            glm::min(node.place - glm::dvec2(level_.bounds.min), glm::dvec2(level_.bounds.max) - node.place);
        return std::min(to_edge.x, to_edge.y) >= 0.1 && !is_wet(node);
    }

    /// Streets, and the abutments of decks.
    bool is_grounded(const DeckNode& node) const {
        return !node.is_deck() || (node.is_road && !node.along_ground.empty()) ||
               (node.along_deck.size() == 1 && is_free_end(node));
    }

    /// Each node of a deck goes to the height between its neighbours', as on a taut rope, and never down.
    void even_out() {
        const std::vector<float> lowest = heights_;
        std::vector<std::size_t> spans;
        for (std::size_t node = 0; node < nodes_.size(); ++node) {
            if (!is_grounded(nodes_[node])) spans.push_back(node);
        }
        for (int sweep = 0; sweep < 1000; ++sweep) {
            progress_.report(1);
            float moved = 0;
            for (const std::size_t node : spans) {
                glm::vec2 sum(0);
                for (const std::size_t other : nodes_[node].along_deck)
                    sum += glm::vec2(heights_[other], 1) / network_.gap(node, other);
                // Overshooting settles a long bridge in far fewer sweeps.
                const float height = std::max(glm::mix(heights_[node], sum.x / sum.y, 1.85f), lowest[node]);
                moved = std::max(moved, std::abs(height - std::exchange(heights_[node], height)));
            }
            if (moved < 0.002f) break;
        }
    }

    /// Junctions and dead ends stay on the ground if they can, and no footpath lifts a road.
    void find_anchors() {
        for (std::size_t index = 0; index < nodes_.size(); ++index) {
            const DeckNode& node = nodes_[index];
            // A stub on the side of a deck is a landing, whose stairs or lift the level lacks.
            const bool is_landing = node.is_deck() && nodes_[node.along_deck[0]].along_deck.size() > 2;
            is_anchor_[index] = node.degree() == 1 ? is_free_end(node) && !is_landing
                                                   : node.degree() > 2 && node.along_ground.size() > 1;
            const auto is_road = [&](std::size_t other) { return nodes_[other].is_road; };
            if (node.is_road && node.is_deck() && std::ranges::none_of(node.along_deck, is_road)) allowed_[index] = 0;
        }
    }

    /// The nodes of the decks that are joined to `start`, piers aside.
    std::vector<std::size_t> deck_from(std::size_t start, std::vector<bool>& seen) const {
        std::vector<std::size_t> deck{start};
        seen[start] = true;
        for (std::size_t next = 0; next < deck.size(); ++next) {
            for (const std::size_t other : nodes_[deck[next]].along_deck) {
                if (seen[other] || nodes_[other].layer == 0) continue;
                seen[other] = true;
                deck.push_back(other);
            }
        }
        return deck;
    }

    /// A viaduct is lifted as a whole, by what its mean height over the land falls short. One across a valley is high
    /// enough as it is.
    void lift_viaducts(const std::vector<DeckKind>& kinds) {
        std::vector<DeckKind> kind_at(nodes_.size(), DeckKind::plain);
        for (const auto& [street, route] : network_.routes()) {
            for (const std::size_t node : route) kind_at[node] = std::max(kind_at[node], kinds[street]);
        }
        std::vector<bool> seen(nodes_.size());
        for (std::size_t start = 0; start < nodes_.size(); ++start) {
            if (seen[start] || kind_at[start] == DeckKind::plain) continue;
            const std::vector<std::size_t> deck = deck_from(start, seen);
            Ring over_land;
            float height_sum = 0;
            bool is_viaduct = false;
            for (const std::size_t node : deck) {
                is_viaduct = is_viaduct || kind_at[node] == DeckKind::viaduct;
                if (is_wet(nodes_[node])) continue;
                over_land.push_back(nodes_[node].place);
                height_sum += heights_[node] - terrain_.height_at(nodes_[node].place);
            }
            if (over_land.size() * 2 <= deck.size()) continue;
            const Extent extent = extent_of(over_land);
            const double land_share = static_cast<double>(over_land.size()) / static_cast<double>(deck.size());
            if (!is_viaduct && glm::distance(extent.min, extent.max) * land_share < viaduct_length) continue;
            for (const std::size_t node : deck) {
                wanted_[node] = deck_over_street * static_cast<float>(nodes_[node].layer) -
                                height_sum / static_cast<float>(over_land.size());
            }
        }
    }

    void make_room(const DeckCrossing& crossing) {
        const auto& [upper, lower, place] = crossing;
        if (!upper.street->bridge) {
            // A ramp would be a wall across the other street.
            for (const auto& [ramp, crossed] : {std::pair(upper, lower), std::pair(lower, upper)}) {
                for (const std::size_t node : ramp.nodes)
                    is_anchor_[node] = is_anchor_[node] || crossed.street->kind != StreetKind::path;
            }
            return;
        }
        if (lower.street->kind == StreetKind::path) return;
        const float surface = surface_at(place);
        for (const std::size_t node : upper.nodes) {
            const float ground = surface - heights_[node];
            const auto to_kerb = static_cast<float>(lower.street->width / 2 - glm::distance(nodes_[node].place, place));
            wanted_[node] = std::max(wanted_[node], ground + deck_over_street * static_cast<float>(upper.layer));
            needed_[node] = std::max(needed_[node], ground + deck_over_street * static_cast<float>(lower.layer) +
                                                        least_over_street + to_kerb * slope_at(node, steepest_slope));
        }
        if (lower.street->bridge) return;
        for (const std::size_t node : lower.nodes)
            allowed_[node] = std::min(allowed_[node], deck_over_street * static_cast<float>(upper.layer - 1));
    }

    float slope_at(std::size_t node, float road_slope) const {
        return road_slope * (nodes_[node].is_road ? 1 : path_steepness);
    }

    /// Raises each value to any other's, less `slope` times the way between them, but not above `limit(node)`.
    template <typename Limit>
    void spread(std::vector<float>& values, float slope, Limit limit) const {
        std::priority_queue<std::pair<float, std::size_t>> open;
        for (std::size_t node = 0; node < values.size(); ++node)
            open.emplace(values[node] = std::min(values[node], limit(node)), node);
        while (!open.empty()) {
            const auto [value, node] = open.top();
            open.pop();
            if (value < values[node]) continue;
            for (const auto* neighbours : {&nodes_[node].along_deck, &nodes_[node].along_ground}) {
                for (const std::size_t other : *neighbours) {
                    // Stairs that lead to a viaduct do not pull it down.
                    if (nodes_[other].is_road && !nodes_[node].is_road) continue;
                    const float offered =
                        std::min(value - slope_at(other, slope) * network_.gap(node, other), limit(other));
                    if (offered > values[other]) open.emplace(values[other] = offered, other);
                }
            }
        }
    }

    void spread_lifts(std::vector<float>& lifts, float slope) const {
        spread(lifts, slope, [&](std::size_t node) { return allowed_[node]; });
    }

    void spread_limits() {
        // Negated, so that spreading finds the lowest.
        for (float& limit : allowed_) limit = -limit;
        spread(allowed_, steepest_slope, [](std::size_t) { return HUGE_VALF; });
        for (float& limit : allowed_) limit = -limit;
    }

    const DeckNetwork& network_;
    const std::vector<DeckNode>& nodes_;
    const Level& level_;
    const Terrain& terrain_;
    Waters water_;
    Progress& progress_;
    std::vector<float> heights_;
    // Lifts: for gentle ramps and full clearance; for steep ones and the least clearance; and the most that may be.
    std::vector<float> wanted_;
    std::vector<float> needed_;
    std::vector<float> allowed_;
    std::vector<bool> is_anchor_;
};

}  // namespace

std::vector<float> solve_deck_heights(const DeckNetwork& network, const std::vector<DeckKind>& kinds,
                                      const Level& level, const Terrain& terrain, Progress& progress) {
    return DeckSolver(network, level, terrain, progress).solve(kinds);
}

}  // namespace scorchcore
