#include "assets/source/maps/garrison.hpp"

#include "formats/error.hpp"
#include "game/geometry/angles.hpp"
#include "game/world/body.hpp"

namespace scorchcore::maps {

Garrison::Garrison(Level& level, const RigSource& rigs, glm::vec2 start, float heading)
    : level_(level),
      world_(make_world(level, rigs)),
      navigation_(world_, {4.5f, 10, 1}),
      ids_{level.buildings.size()},
      start_(glm::round(glm::vec2(navigation_.ground_near(start, 60).value()))) {
    streets_ = navigation_.region_at(navigation_.ground_near(start_, 5).value());
    level.spawns.push_back({{object_id(ids_.next())}, "player", {start_, 0}, heading});
}

void Garrison::add(const char* kind, glm::vec3 absolute) {
    const glm::dvec3 position = absolute - glm::vec3(0, 0, world_.terrain().height_at(absolute));
    level_.spawns.push_back({{object_id(ids_.next())},
                             kind,
                             glm::ceil(position * 100.0) / 100.0,
                             std::round(yaw_of(start_ - glm::vec2(absolute)))});
}

void Garrison::on_ground(const char* kind, glm::vec2 place) {
    auto spot = navigation_.ground_near(place, 50, streets_);
    if (!spot) spot = navigation_.ground_near(place, 90);
    add(kind, {glm::vec2(spot.value()), world_.terrain().height_at(*spot)});
}

void Garrison::on_roof(glm::vec2 place, float low, float high) {
    constexpr float radius = 2.6f;
    std::optional<std::pair<glm::vec3, std::uint32_t>> best;
    for (const Solid& solid : world_.solids()) {
        const auto* prism = std::get_if<Prism>(&solid.shape);
        if (!prism || std::find(manned_roofs_.begin(), manned_roofs_.end(), solid.source) != manned_roofs_.end())
            continue;
        for (const Prism::Wall& wall : prism->walls) {
            for (const float side : {-1.0f, 1.0f}) {
                const glm::vec2 spot =
                    (wall.from + wall.to) / 2.0f + left_of(glm::normalize(wall.to - wall.from)) * (side * radius);
                const float height = prism->heights.high - world_.terrain().height_at(spot);
                const bool nearer = !best || glm::distance(spot, place) < glm::distance(glm::vec2(best->first), place);
                if (nearer && height >= low && height <= high && covers(*prism, spot) &&
                    glm::distance(closest_wall_point(*prism, spot), spot) > radius * 0.9f &&
                    is_free(world_, {{spot, prism->heights.high}, radius, 5})) {
                    best = {{spot, prism->heights.high}, solid.source};
                }
            }
        }
    }
    if (!best) throw Error(level_.name + " has no roof of that height left");
    manned_roofs_.push_back(best->second);
    add("turret", best->first);
}

void Garrison::swarm(glm::vec2 place, int count) {
    for (int index = 0; index < count; ++index) {
        const glm::vec2 spot =
            glm::round(place + heading_vector(360.0f * static_cast<float>(index) / static_cast<float>(count)) * 14.0f);
        const float floor = headroom(world_, {{spot, world_.bounds().max.z - 2}, 4, 1}).low;
        add("hover", {spot, std::round(std::max(floor + 6, world_.terrain().height_at(spot) + 18))});
    }
}

}  // namespace scorchcore::maps
