#include "assets/source/maps/garrison.hpp"
#include "assets/source/maps/layout.hpp"
#include "game/geometry/angles.hpp"

namespace scorchcore::maps {
namespace {

Json hint(const char* until, const char* text) {
    return Json::Object{{"until", until}, {"text", text}};
}

Level first_light(const RigSource& rigs) {
    Level level =
        blank("First Light", "An untouched downtown with a thin guard. Learn to run, fly and spend your cores.",
              {270, 220}, 190, {"clear", 16.6, 0.25, 0.45});
    add_district(level, {{-245, -195}, {245, 195}}, {.seed = 4, .low = 12, .high = 85});
    level.extra.emplace_back(
        "hints",
        Json::Array{
            hint("move", "Run with {forward} {left} {back} {right}, and look around."),
            hint("kill", "A turret guards the avenue ahead. Hold {fire} to destroy it."),
            hint("fly", "Hold {thrust} to fly. You can land on any roof."),
            hint("read", "Your twelve cores are engine and health: a hit damages every one that is lit."),
            hint(
                "cores",
                "Switch some off with {core1} to {core12}, or {fewer_cores} and {more_cores}, to keep them as spares."),
            hint("read", "Fewer cores last longer, but are slower. You need four to fly."),
            hint("select", "Choose a secondary weapon with {next_weapon}, and fire it with {secondary}."),
            hint("lock", "Hold the crosshair on an enemy to lock it for the homing missile."),
            hint("read", "The radar shows every enemy in red. Destroy them all.")});
    Garrison garrison(level, rigs, {-215, 0}, 0);
    garrison.on_ground("turret", {-25, 0});
    garrison.on_roof({70, 15}, 10, 30);
    garrison.on_ground("turret", {50, -110});
    garrison.on_roof({-40, 120}, 10, 30);
    garrison.swarm({170, 60}, 2);
    garrison.on_ground("mech", {205, -90});
    return level;
}

Level three_harbours(const RigSource& rigs) {
    Level level = blank("Three Harbours", "Island towns at noon. Cross open water while swarms of hovers close in.",
                        {440, 400}, 170, {"clear", 10.5, 0.2, 0.6});
    const std::array<Extent, 3> towns{
        {{{-360, -270}, {-130, -50}}, {{50, -290}, {340, -30}}, {{-170, 110}, {190, 310}}}};
    shape_ground(level, {.high = 30, .water = 7, .palette = "islands"}, [&](glm::vec2 point) {
        float distance = 1e9f;
        for (const Extent& town : towns) distance = std::min(distance, distance_to(town, point));
        const float land = 1 - glm::smoothstep(6.0f, 62 + 24 * ripple(point, 170), distance);
        const float rock = 1 - glm::smoothstep(5.0f, 85.0f, glm::distance(point, {-310, 190}));
        return std::max(0.43f * land, rock * (0.9f + 0.1f * ripple(point, 60)));
    });
    add_district(level, towns[0], {.seed = 21, .block_size = 66, .low = 7, .high = 22});
    add_district(level, towns[1], {.seed = 22, .block_size = 80, .low = 8, .high = 40, .decay = 0.1f});
    add_district(level, towns[2], {.seed = 23, .block_size = 80, .low = 10, .high = 60, .decay = 0.15f});
    add_structure(level, "Causeway", {{-128, -168}, {48, -152}}, 11, 13.2, "concrete");
    for (const double x : {-75.0, -10.0}) add_structure(level, "Pylon", {{x, -163}, {x + 5, -157}}, 0, 11, "concrete");
    add_structure(level, "Lighthouse", {{-315, 185}, {-305, 195}}, 0, 28, "plaster");

    Garrison garrison(level, rigs, {-340, -160}, 0);
    garrison.swarm({-40, -120}, 3);
    garrison.swarm({230, -150}, 5);
    garrison.swarm({0, 200}, 6);
    garrison.on_roof({-310, 190}, 20, 35);
    for (const glm::vec2 place : {glm::vec2(70, -170), {200, -50}, {-100, 130}, {120, 130}})
        garrison.on_roof(place, 7, 35);
    garrison.on_ground("mech", {260, -160});
    return level;
}

Level the_spires(const RigSource& rigs) {
    Level level = blank("The Spires", "Towers in a winter valley, with a gun on every ledge. Take the high ground.",
                        {400, 400}, 330, {"winter", 7.6, 0.4, 0.55});
    const Extent city{{-235, -235}, {235, 235}};
    shape_ground(level, {.high = 130, .palette = "mountains"}, [&](glm::vec2 point) {
        const float rise = glm::smoothstep(12.0f, 170.0f, distance_to(city, point));
        return 0.12f + rise * (0.66f + 0.17f * ripple(point, 260) + 0.05f * ripple(point, 75));
    });
    add_district(level, city, {.seed = 31, .block_size = 76, .density = 0.95f, .low = 34, .high = 150, .decay = 0.25f});
    Garrison garrison(level, rigs, {-225, 0}, 0);
    for (int post = 0; post < 18; ++post) {
        const glm::vec2 place = glm::vec2(50, 0) + heading_vector(137.5f * static_cast<float>(post)) *
                                                       (36 * std::sqrt(static_cast<float>(post) + 1));
        garrison.on_roof(place, post % 3 == 0 ? 70 : 22, post % 3 == 0 ? 190 : 75);
    }
    garrison.swarm({60, 150}, 4);
    garrison.swarm({100, -150}, 4);
    garrison.on_ground("mech", {90, 0});
    garrison.on_ground("mech", {200, 120});
    return level;
}

Level night_shift(const RigSource& rigs) {
    Level level = blank("Night Shift", "A thousand buildings on a wet night, and a pack of mechs on your trail.",
                        {690, 650}, 170, {"rain", 18.35, 0.55, 0.85});
    add_district(level, {{-665, -625}, {665, 625}},
                 {.seed = 41, .block_size = 84, .density = 0.95f, .low = 9, .high = 58, .decay = 0.28f});
    Garrison garrison(level, rigs, {-260, 0}, 0);
    for (const glm::vec2 place :
         {glm::vec2(-30, 0), {10, 90}, {20, -100}, {170, 10}, {210, 170}, {230, -160}, {-120, 240}, {-110, -250}}) {
        garrison.on_ground("mech", place);
    }
    for (int post = 0; post < 12; ++post) {
        garrison.on_roof(
            glm::vec2(70, 0) + heading_vector(30 * static_cast<float>(post)) * (post % 2 == 0 ? 110.0f : 200.0f), 9,
            36);
    }
    garrison.swarm({60, 60}, 5);
    garrison.swarm({200, -90}, 5);
    return level;
}

Level ashfall(const RigSource& rigs) {
    Level level = blank("Ashfall", "What is left of the capital. Everything that still works is waiting in the crater.",
                        {400, 400}, 200, {"ash", 16.3, 0.42, 0.75});
    shape_ground(level, {.high = 42, .palette = "desert"}, [](glm::vec2 point) {
        const float radius = glm::length(point) + 7 * ripple(point, 110);
        const float rim = std::exp(-(radius - 118) * (radius - 118) / 900);
        return 0.05f + 0.5f * glm::smoothstep(30.0f, 115.0f, radius) + 0.2f * rim + 0.03f * ripple(point, 210);
    });
    add_district(level, {{-375, -375}, {375, 375}},
                 {.seed = 51, .density = 0.8f, .low = 14, .high = 100, .decay = 0.95f});
    const auto in_crater = [](glm::dvec2 point) { return glm::length(point) < 135; };
    std::erase_if(level.buildings,
                  [&](const Building& building) { return std::ranges::any_of(building.footprint, in_crater); });
    std::erase_if(level.props, [&](const Prop& prop) {
        return glm::length(glm::dvec2(prop.position)) < (prop.position.z > 0.5 ? 185 : 135);
    });
    // A tower's upper tiers must not outlive the one under them.
    std::erase_if(level.buildings, [](const Building& building) {
        return building.base > 0 && glm::length(building.footprint[0]) < 200;
    });
    Random random{5};
    for (int heap = 0; heap < 46; ++heap) {
        const glm::vec2 way = heading_vector(random.between(0, 360));
        const glm::vec2 place = glm::round(way * random.between(25, 130));
        level.props.push_back({{object_id(random.next())},
                               heap % 4 == 0 ? "models/props/wreck.smf" : "models/props/rubble.smf",
                               {place, 0},
                               {0, 0, random.below(360)},
                               heap % 4 == 0 ? 1 : 1 + random.below(4) * 0.4});
    }
    add_structure(level, "The core", {{-8, -8}, {8, 8}}, 0, 74, "industrial");
    level.buildings.back().decay = 0.8;

    Garrison garrison(level, rigs, {-340, 0}, 0);
    for (int post = 0; post < 10; ++post) {
        const glm::vec2 way = heading_vector(36 * static_cast<float>(post));
        garrison.on_ground("mech", way * (post % 2 == 0 ? 55.0f : 125.0f));
        garrison.on_ground("turret", left_of(way) * 112.0f);
        if (post % 5 != 0) garrison.on_roof(way * 175.0f, 12, 70);
    }
    garrison.on_roof({0, 0}, 60, 90);
    for (const glm::vec2 place : {glm::vec2(0, 60), {0, -60}, {150, 0}, {-70, 0}}) garrison.swarm(place, 7);
    return level;
}

}  // namespace

std::vector<Map> shipped_maps(const RigSource& rigs) {
    return {{"1-first-light", first_light(rigs)},
            {"2-three-harbours", three_harbours(rigs)},
            {"3-the-spires", the_spires(rigs)},
            {"4-night-shift", night_shift(rigs)},
            {"5-ashfall", ashfall(rigs)}};
}

}  // namespace scorchcore::maps
