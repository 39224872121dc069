#include "game/artillery/ramps.hpp"

#include <cmath>
#include <optional>

#include "game/artillery/state.hpp"
#include "game/geometry/angles.hpp"

namespace scorchcore::artillery {
namespace {

/// Metres from a tank's middle to where it feels for the surface. They lie inside its hull, and so miss a railing.
constexpr glm::vec2 feelers{tank_half_size.x - 0.15f, tank_half_size.y - 0.4f};
/// Metres above and below its underside.
constexpr float feeler_depth = 2.2f;

std::optional<Hit> feel_surface(const World& world, glm::vec3 point) {
    const auto hit = world.cast({point + world_up * feeler_depth, point - world_up * feeler_depth});
    return hit && hit->t > 0 && hit->surface != Surface::barrier ? hit : std::nullopt;
}

bool is_ramp(const Hit& hit) {
    return hit.surface != Surface::terrain && hit.normal.z < 0.9999f;
}

/// Rise over run along a direction, between the surfaces `reach` metres to either side.
float ramp_slope(const World& world, glm::vec3 position, glm::vec2 direction, float reach) {
    const glm::vec3 offset(direction * reach, 0);
    const auto ahead = feel_surface(world, position + offset);
    const auto behind = feel_surface(world, position - offset);
    if (!ahead || !behind || !(is_ramp(*ahead) || is_ramp(*behind))) return 0;
    const float slope = (ahead->point.z - behind->point.z) / (2 * reach);
    return std::abs(slope) <= steepest_ramp ? slope : 0;
}

}  // namespace

glm::vec2 ramp_gradient(const World& world, glm::vec3 position, glm::vec2 forward) {
    const glm::vec3 reach(feelers.x, feelers.x, feeler_depth);
    bool may_slope = false;
    world.grid().query(Box{position - reach, position + reach},
                       [&](Grid::Id id) { may_slope |= !std::holds_alternative<Prism>(world.solids()[id].shape); });
    if (!may_slope) return {0, 0};
    const glm::vec2 left = left_of(forward);
    return forward * ramp_slope(world, position, forward, feelers.x) +
           left * ramp_slope(world, position, left, feelers.y);
}

}  // namespace scorchcore::artillery
