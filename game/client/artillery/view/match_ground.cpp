#include "game/client/artillery/view/match_ground.hpp"

#include "game/client/artillery/view/view.hpp"
#include "game/geometry/polygon.hpp"

namespace scorchcore::client {
namespace {

/// Whether a crater has burst the main under a road, or seeps full from a lake or a river nearby. The rules flood one
/// that reaches water.
bool strikes_water(const artillery::State& state, const artillery::Dig& dig) {
    constexpr float seepage = 1.5f;  // In radii.
    const Waters& water = state.world.water();
    if (dig.adds || water_level(state, dig.center) > state.world.terrain().height_at(dig.center)) return false;
    for (const Street& street : state.field->level.streets) {
        for (std::size_t i = 1; i < street.path.size() && street.kind == StreetKind::road && !street.bridge; ++i) {
            const glm::dvec2 center(dig.center);
            if (glm::distance(center, nearest_on_segment(street.path[i - 1], street.path[i], center)) <
                street.width / 4)
                return true;
        }
    }
    return std::ranges::any_of(std::array{0.0f, 60.0f, 120.0f, 180.0f, 240.0f, 300.0f}, [&](float yaw) {
        const glm::vec2 point = glm::vec2(dig.center) + heading_vector(yaw) * (dig.radius * seepage);
        return water.reaches({point, state.world.terrain().height_at(point)});
    });
}

}  // namespace

bool MatchGround::follow(const artillery::State& state, bool is_generated) {
    const bool is_new = !ground_.level || ground_.round != state.round;
    if (is_new) {
        ground_ = {{state.field, &state.field->level}, &state.world.terrain(), state.round, is_generated};
        digs_seen_ = 0;
        trodden_.fill(glm::vec2(1e9f));
    }
    for (; digs_seen_ < state.digs.size(); ++digs_seen_) {
        const artillery::Dig& dig = state.digs[digs_seen_];
        ground_.clearings.push_back({dig.center, dig.radius, true, state.destruction && strikes_water(state, dig)});
    }
    for (std::size_t index = 0; index < state.players.size() && state.phase != artillery::Phase::shopping; ++index) {
        const glm::vec2 place(state.players[index].tank.position);
        const float moved = glm::distance(place, trodden_.at(index));
        if (moved < 1) continue;
        // A tank starts in a clearing.
        ground_.clearings.push_back({place, moved > 10 ? 17.0f : 5.0f, false});
        trodden_.at(index) = place;
    }
    return is_new;
}

}  // namespace scorchcore::client
