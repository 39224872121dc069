// The maps for artillery. Their tank spawns lie on a ring, in an order that spreads any first few round it. A change to
// their objects needs a copy of the old map under assets/former, for the matches that were saved on it.

#include "assets/source/maps/battlefields.hpp"

#include "assets/source/maps/layout.hpp"
#include "game/geometry/angles.hpp"
#include "game/sim/random.hpp"

namespace scorchcore::maps {
namespace {

using Places = std::array<glm::vec2, 8>;

Places ring_of_places(float radius, float first) {
    constexpr std::array<float, 8> turns{0, 180, 90, 270, 45, 225, 135, 315};
    Places places{};
    for (std::size_t index = 0; index < places.size(); ++index)
        places.at(index) = glm::round(heading_vector(first + turns.at(index)) * radius);
    return places;
}

void add_tanks(Level& level, const Places& places) {
    for (const glm::vec2 place : places) {
        level.spawns.push_back(
            {{object_id(Random{900 + level.spawns.size()}.next())}, "tank", {place, 0}, std::round(yaw_of(-place))});
    }
}

float distance_to_nearest(const Places& places, glm::vec2 point) {
    float nearest = 1e9f;
    for (const glm::vec2 place : places) nearest = std::min(nearest, glm::distance(place, point));
    return nearest;
}

/// Stands up to `count` copies of a prop on level ground between two heights, clear of tanks and buildings.
void scatter(Level& level, const std::string& model, int count, Span heights, Span scales) {
    const Terrain terrain(level);
    Random random{level.props.size() + 77};
    for (int trial = 0; trial < 20'000 && count > 0; ++trial) {
        const glm::vec2 place = glm::round(random.point({-1, -1}, {1, 1}) * (glm::vec2(level.bounds.max) - 8.0f));
        const float ground = terrain.height_at(place);
        bool suits = ground > heights.low && ground < heights.high && terrain.normal_at(place).z > 0.88f &&
                     ripple(place, 70) > 0;
        for (const Spawn& spawn : level.spawns) suits = suits && glm::distance(glm::vec2(spawn.position), place) > 17;
        for (const Prop& prop : level.props) suits = suits && glm::distance(glm::vec2(prop.position), place) > 5;
        for (const Building& building : level.buildings)
            suits = suits && distance_to(extent_of(building.footprint), place) > 5;
        for (const Street& street : level.streets) {
            for (std::size_t point = 1; point < street.path.size(); ++point)
                suits = suits && glm::distance(nearest_on_segment(street.path[point - 1], street.path[point], place),
                                               glm::dvec2(place)) > street.width;
        }
        if (!suits) continue;
        const double scale = std::round(random.between(scales.low, scales.high) * 10) / 10.0;
        level.props.push_back({{object_id(random.next())},
                               "models/props/" + model + ".smf",
                               {place, 0},
                               {0, 0, random.below(360)},
                               scale});
        --count;
    }
}

Level archipelago() {
    Level level = blank("Archipelago", "Eight islets round a dead volcano. There is nowhere to drive to.", {250, 250},
                        200, {"clear", 15.4, 0.12, 0.5});
    const Places places = ring_of_places(150, 20);
    shape_ground(
        level, {.high = 52, .water = 10, .palette = "islands"},
        [&](glm::vec2 point) {
            const float wobble = 7 * ripple(point, 75) + 2.5f * ripple(point, 29);
            float islets = 0;
            for (const glm::vec2 place : places) {
                const glm::vec2 knoll = place * 1.1f + left_of(place) * 0.15f;
                const float shelf = 0.33f * (1 - glm::smoothstep(12.0f, 70.0f, glm::distance(point, place) + wobble));
                islets = std::max(
                    islets,
                    shelf + 0.17f * (1 - glm::smoothstep(0.0f, 27.0f, glm::distance(point, knoll) + wobble * 0.4f)));
            }
            const float out = glm::length(point) + wobble * glm::smoothstep(10.0f, 50.0f, glm::length(point));
            const float volcano =
                1.25f * std::pow(std::max(1 - out / 108, 0.0f), 1.5f) - 0.5f * (1 - glm::smoothstep(2.0f, 17.0f, out));
            return std::max(islets, volcano);
        },
        193);
    add_tanks(level, places);
    add_structure(level, "Watchtower", {{46, -37}, {53, -30}}, 0, 24, "stone");
    add_structure(level, "Guardhouse", {{35, -47}, {45, -40}}, 0, 9, "stone");
    scatter(level, "tree", 90, {13.5f, 27}, {0.7f, 1.1f});
    scatter(level, "pine", 30, {20, 36}, {0.7f, 1.1f});
    return level;
}

Level canyon() {
    Level level = blank("Canyon", "Two rims, a river far below, and one bridge. Mind the edge.", {230, 230}, 220,
                        {"clear", 16.2, 0.14, 0.35});
    // The ground is smooth at these places.
    const Places flats{
        {{-20, 104}, {20, -104}, {130, 118}, {-130, -118}, {-150, 92}, {150, -92}, {58, 160}, {-58, -160}}};
    shape_ground(
        level, {.high = 80, .water = 5, .palette = "canyon"},
        [&](glm::vec2 point) {
            const float from_river =
                std::abs(point.y - 30 * std::sin(point.x / 58)) + 7 * ripple(point, 95) + 2.5f * ripple(point, 27);
            float height = 0.1f * glm::smoothstep(5.0f, 17.0f, from_river);
            for (const float ledge : {24.0f, 42.0f, 60.0f})
                height += 0.19f * glm::smoothstep(ledge, ledge + 9, from_river);
            for (const glm::vec2 butte : {glm::vec2(-85, 150), {85, -150}, {175, 175}, {-175, -175}}) {
                const float out = glm::distance(point, butte) + 4 * ripple(point, 33);
                height +=
                    0.22f * (1 - glm::smoothstep(13.0f, 20.0f, out)) + 0.08f * (1 - glm::smoothstep(16.0f, 42.0f, out));
            }
            return height +
                   0.018f * (1 + ripple(point, 60)) * glm::smoothstep(8.0f, 30.0f, distance_to_nearest(flats, point));
        },
        225);
    // The middle ones stand further back, so that each is as far from the other seven.
    add_tanks(level,
              {{{-102, 56}, {102, -56}, {86, 176}, {-86, -176}, {-36, 148}, {36, -148}, {134, 118}, {-134, -118}}});
    level.streets.push_back({.info = {"bridge", "Bridge"}, .path = {{0, -80}, {0, 80}}, .width = 10, .bridge = true});
    level.streets.push_back({.info = {"north-road"},
                             .path = {{0, 80}, {0, 150}, {-14, 190}, {-14, 230}},
                             .width = 8,
                             .kind = StreetKind::path});
    level.streets.push_back({.info = {"south-road"},
                             .path = {{0, -80}, {0, -150}, {14, -190}, {14, -230}},
                             .width = 8,
                             .kind = StreetKind::path});
    scatter(level, "pine", 46, {6, 60}, {0.6f, 1});
    scatter(level, "rubble", 22, {40, 60}, {0.8f, 1.6f});
    scatter(level, "wreck", 4, {50, 60}, {1, 1});
    scatter(level, "water-tank", 2, {50, 60}, {1.6f, 1.8f});
    return level;
}

/// Clears a square round each place, so that no tank has more shelter than another.
void add_squares(Level& level, const Places& places) {
    constexpr float radius = 13;
    std::erase_if(level.buildings, [&](const Building& building) {
        return std::ranges::any_of(
            places, [&](glm::vec2 place) { return distance_to(extent_of(building.footprint), place) < radius; });
    });
    std::erase_if(level.props, [&](const Prop& prop) {
        const bool is_on_a_lost_roof =
            prop.position.z > 1 && std::ranges::none_of(level.buildings, [&](const Building& building) {
                return distance_to(extent_of(building.footprint), glm::vec2(prop.position)) == 0;
            });
        return is_on_a_lost_roof || distance_to_nearest(places, glm::vec2(prop.position)) < radius;
    });
}

Level town() {
    Level level = blank("Town", "A market town at sundown. Lob your shells over the roofs.", {215, 215}, 200,
                        {"clear", 16.9, 0.2, 0.45});
    const Extent built{{-150, -150}, {150, 150}};
    shape_ground(level, {.high = 46, .palette = "hills"}, [&](glm::vec2 point) {
        return 0.05f + glm::smoothstep(14.0f, 75.0f, distance_to(built, point)) * (0.34f + 0.2f * ripple(point, 190));
    });
    add_district(level, built, {.seed = 63, .block_size = 62, .density = 0.95f, .low = 7, .high = 17, .decay = 0.05f});
    const Places places = ring_of_places(118, -14);
    add_squares(level, places);
    add_tanks(level, places);
    scatter(level, "pine", 60, {5, 40}, {0.9f, 1.4f});
    return level;
}

}  // namespace

std::vector<Map> shipped_battlefields() {
    std::vector<Map> maps{{"archipelago", archipelago()}, {"canyon", canyon()}, {"town", town()}};
    // The mech roams them from beside the first tank.
    for (Map& map : maps) {
        Spawn player = map.level.spawns.front();
        player.info.id = "start";
        player.kind = "player";
        player.position += glm::dvec3(glm::round(heading_vector(static_cast<float>(player.heading)) * 8.0f), 0);
        map.level.spawns.push_back(player);
    }
    return maps;
}

}  // namespace scorchcore::maps
