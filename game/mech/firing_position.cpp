#include "game/mech/firing_position.hpp"

#include "game/geometry/angles.hpp"
#include "game/world/body.hpp"

namespace scorchcore::mech {

std::optional<glm::vec3> find_firing_position(const World& world, const Navigation& navigation,
                                              const FiringQuery& query) {
    const Navigation::Region region = navigation.region_at(query.from);
    const auto has_view = [&](glm::vec3 footing) {
        const glm::vec3 eye = footing + glm::vec3(0, 0, query.eye_height);
        return glm::distance(eye, query.target) <= query.range && world.in_sight(eye, query.target);
    };
    // What the target stands on or flies over, which tells a deck from the street under it.
    const glm::vec3 center(glm::vec2(query.target), headroom(world, {query.target, 0.5f, 0}).low);
    const auto beside = navigation.footing_near(center, 2 * navigation.walker().radius, region);
    if (beside && has_view(*beside)) return beside;
    constexpr int spokes = 24;
    const float towards_walker = yaw_of(glm::vec2(query.from - center));
    for (const float share : {0.06f, 0.1f, 0.16f, 0.24f, 0.34f, 0.46f, 0.6f, 0.75f, 0.9f}) {
        for (int spoke = 0; spoke < spokes; ++spoke) {
            // Fans out to either side of the line to the walker.
            const int turns = spoke % 2 == 0 ? spoke / 2 : -(spoke + 1) / 2;
            const float yaw = towards_walker + 360.0f * static_cast<float>(turns) / spokes;
            const glm::vec3 place = center + glm::vec3(heading_vector(yaw) * (query.range * share), 0);
            for (const glm::vec3 footing : navigation.footings_at(place, region)) {
                if (has_view(footing)) return footing;
            }
        }
    }
    return std::nullopt;
}

}  // namespace scorchcore::mech
