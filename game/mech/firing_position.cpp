#include "game/mech/firing_position.hpp"

#include "game/world/angles.hpp"
#include "game/world/body.hpp"

namespace scorchcore::mech {

std::optional<glm::vec2> find_firing_position(const World& world, const Navigation& navigation,
                                              const FiringQuery& query) {
    const Navigation::Region region = navigation.region_at(query.from);
    const auto has_view = [&](glm::vec2 place) {
        const glm::vec3 eye(place, ground_height(world, place) + query.eye_height);
        return glm::distance(eye, query.target) <= query.range && world.in_sight(eye, query.target);
    };
    const glm::vec2 center(query.target);
    const auto beside = navigation.footing_near(center, 2 * navigation.walker().radius, region);
    if (beside && has_view(*beside)) return beside;
    constexpr int spokes = 24;
    const float towards_walker = yaw_of(query.from - center);
    for (const float share : {0.06f, 0.1f, 0.16f, 0.24f, 0.34f, 0.46f, 0.6f, 0.75f, 0.9f}) {
        for (int spoke = 0; spoke < spokes; ++spoke) {
            // Fans out to either side of the line to the walker.
            const int turns = spoke % 2 == 0 ? spoke / 2 : -(spoke + 1) / 2;
            const float yaw = towards_walker + 360.0f * static_cast<float>(turns) / spokes;
            const glm::vec2 place = center + heading_vector(yaw) * (query.range * share);
            if (navigation.region_at(place) == region && has_view(place)) return place;
        }
    }
    return std::nullopt;
}

}  // namespace scorchcore::mech
