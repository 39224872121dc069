#include <gtest/gtest.h>

#include "game/geometry/angles.hpp"
#include "game/sim/random.hpp"
#include "game/world/body.hpp"
#include "tests/game/destruction/yard.hpp"

namespace scorchcore::test {
namespace {

constexpr float highest_heap = 2.01f;

/// How many salvos at the foot of the first building bring that part of it down.
int salvos_to_fell(const Level& level) {
    Yard yard(level);
    int salvos = 0;
    for (; yard.top_at({3, 3}) > highest_heap && salvos < 100; ++salvos) {
        for (int missile = 0; missile < 6; ++missile) yard.blast({-0.05f, 3, 2.8f}, 5, 20);
    }
    return salvos;
}

Building random_building(Random& random) {
    Building building{.height = random.between(6, 50)};
    const int corners = 3 + random.below(14);
    const float size = random.between(8, 70);
    for (int corner = 0; corner < corners; ++corner) {
        const glm::vec2 way = heading_vector(360.0f * static_cast<float>(corner) / static_cast<float>(corners));
        building.footprint.emplace_back(way * (size * random.between(0.5f, 1)));
    }
    if (corners > 5 && random.chance(0.5f)) building.holes = {{{-2, -2}, {2, -2}, {2, 2}, {-2, 2}}};
    if (random.chance(0.5f)) std::ranges::reverse(building.footprint);
    building.roof.shape = static_cast<RoofShape>(random.below(roof_shape_names.size()));
    return building;
}

TEST(Sections, TogetherTheyAreTheBuilding) {
    Random random{1};
    for (int trial = 0; trial < 60; ++trial) {
        Level level = yard_level();
        level.buildings.push_back(random_building(random));
        Yard yard(level);
        const World& whole = *yard.destruction.breakables->whole;
        yard.blast({0, 0, 3}, 100, 1e-3f);
        ASSERT_EQ(yard.destruction.buildings.size(), 1U);
        double area = 0;
        for (const Section& section : *yard.destruction.buildings[0].shapes) {
            area += section.area;
            Box extent;
            for (const Prism::Wall& wall : section.walls.walls) extent.add({section.place_of(wall.from), 0});
            EXPECT_LE(std::max(extent.size().x, extent.size().y), 22.01f) << trial;
        }
        EXPECT_NEAR(area, footprint_area(std::get<Prism>(whole.solids()[0].shape)), 0.1) << trial;
        int differ = 0;
        for (int ray = 0; ray < 200; ++ray) {
            const glm::vec2 from = heading_vector(random.between(0, 360)) * 90.0f;
            const float height = random.between(1, 90);
            const glm::vec2 to = random.point({-30, -30}, {30, 30});
            const Segment segment{{from, height}, {to, -1}};
            differ += glm::distance(whole.cast(segment).value().point, yard.world.cast(segment).value().point) > 0.05f;
        }
        EXPECT_EQ(differ, 0) << trial;
    }
}

TEST(Sections, AHugeBuildingHasFewAndAScribbleHasSome) {
    Level level = yard_level();
    level.bounds = {{-5000, -5000, 0}, {5000, 5000, 100}};
    add_box(level, "huge", {100, 100}, {4000, 4000}, 20);
    add_box(level, "scribble", {-60, -60}, {0, 0}, 20).footprint = {{-60, -60}, {0, 0}, {0, -60}, {-60, 0}};
    Yard yard(level);
    yard.blast({0, 0, 1}, 200, 1e6f);
    EXPECT_LT(yard.destruction.find_building(0)->sections.size(), 400U);
    EXPECT_EQ(yard.standing("scribble"), 0);
}

TEST(Buildings, ALongBlockFallsInPart) {
    Level level = yard_level();
    add_box(level, "block", {-50, 0}, {50, 14}, 20).roof.shape = RoofShape::gabled;
    Yard yard(level);
    yard.blast({8, -0.1f, 1}, 5, 2000);
    EXPECT_LT(yard.top_at({8, 7}), highest_heap);
    EXPECT_GT(yard.top_at({8, 7}), 0.4f);
    for (const float x : {-40.0f, -10.0f, 25.0f}) EXPECT_NEAR(yard.top_at({x, 7}), 20, 0.01) << x;
    EXPECT_NEAR(yard.standing("block"), 5.0 / 6, 0.02);
    EXPECT_TRUE(yard.world.in_sight({8, -20, 5}, {8, 30, 5}));
    // The attic is closed where the roof tore.
    EXPECT_NEAR(yard.world.cast({{8, 7, 19}, {60, 7, 19}}).value().point.x, 50.0 / 3, 0.1);
}

TEST(Buildings, HitHighOneLosesItsUpperStoreys) {
    Level level = yard_level();
    add_box(level, "tower", {0, 0}, {15, 15}, 68);
    Yard yard(level);
    yard.blast({-0.1f, 7, 45}, 5, 1500);
    EXPECT_GT(yard.top_at({7, 7}), 35);
    EXPECT_LT(yard.top_at({7, 7}), 45);
    EXPECT_NEAR(yard.standing("tower"), yard.top_at({7, 7}) / 68, 0.02);
    yard.blast({-0.1f, 7, 1}, 5, 1500);
    EXPECT_EQ(yard.standing("tower"), 0);
    EXPECT_EQ(town_standing(yard.destruction), 0);
}

TEST(Buildings, AFewSalvosFellAHouseAndATowerTakesWork) {
    Level level = yard_level();
    add_box(level, "it", {0, 0}, {10, 10}, 7);
    const int house = salvos_to_fell(level);
    EXPECT_GE(house, 2);
    EXPECT_LE(house, 4);
    level.buildings[0].strength = 3;
    EXPECT_GE(salvos_to_fell(level), 2 * house);
    level.buildings[0].strength = 1;
    level.buildings[0].style = "shed";
    EXPECT_LT(salvos_to_fell(level), house);
    level.buildings.clear();
    add_box(level, "it", {0, 0}, {18, 18}, 90).style = "tower";
    EXPECT_GE(salvos_to_fell(level), 4 * house);
    level.buildings[0].indestructible = true;
    EXPECT_EQ(salvos_to_fell(level), 100);
}

TEST(Buildings, OnASlopeTheUphillFootIsAFootToo) {
    Level level = yard_level();
    level.terrain = TerrainSettings{.low = 0, .high = 120};
    level.heights = Heightmap(2, 2);
    level.heights.at(1, 0) = level.heights.at(1, 1) = 65535;
    add_box(level, "terrace", {0, 0}, {60, 10}, 40);
    Yard yard(level);
    const float ground = yard.world.terrain().height_at({55, 5});
    yard.blast({55, -0.1f, ground + 2}, 5, 2000);
    EXPECT_LT(yard.top_at({55, 5}), ground + highest_heap);
    // A tank's ledge is enough to cross the heap.
    Cylinder body{{55, -6, ground}, 1.9f, 2};
    for (int stride = 0; stride < 120; ++stride) body.foot = move_body(yard.world, body, {0, 0.2f, -0.3f}, 0.6f).foot;
    EXPECT_NEAR(body.foot.y, 18, 0.5);
}

TEST(Support, WhatStoodOnAFallenSectionFollowsIt) {
    Level level = yard_level();
    add_box(level, "base", {0, 0}, {60, 15}, 12);
    add_box(level, "tower", {2, 2}, {12, 12}, 30, 12);
    add_box(level, "spire", {5, 5}, {9, 9}, 45, 30);
    add_box(level, "other", {48, 2}, {58, 12}, 30, 12);
    add_prop(level, "aerial", "antenna", {7, 7, 45});
    add_prop(level, "safe", "container", {3.5, 7, 30}).indestructible = true;
    add_prop(level, "stays", "air-unit", {53, 7, 30});
    Yard yard(level);
    yard.blast({-0.1f, 7, 1}, 4, 2000);
    for (const char* id : {"tower", "spire", "aerial"}) EXPECT_EQ(yard.standing(id), 0) << id;
    for (const char* id : {"other", "stays", "safe"}) EXPECT_EQ(yard.standing(id), 1) << id;
    EXPECT_GT(yard.destruction.props.at(0).drop, 43);
    EXPECT_GT(yard.top_at({3.5f, 7}), 2.5f);
    EXPECT_LT(yard.top_at({3.5f, 7}), 5);
    EXPECT_EQ(yard.crushes.size(), 3U);
}

TEST(Support, ASkybridgeHangsOnWhileOneEndIsHeld) {
    Level level = yard_level();
    add_box(level, "west", {-15, 0}, {0, 15}, 30);
    add_box(level, "east", {36, 0}, {51, 15}, 30);
    add_box(level, "link", {0, 5}, {36, 10}, 20, 16);
    Yard yard(level);
    yard.blast({-15.1f, 7, 1}, 4, 2000);
    EXPECT_EQ(yard.standing("link"), 1);
    yard.blast({51.1f, 7, 1}, 4, 2000);
    EXPECT_EQ(yard.standing("link"), 0);
}

TEST(Bridges, ASpanFallsAloneAndAPierTakesTwo) {
    Level level = yard_level();
    add_viaduct(level);
    add_prop(level, "car", "car", {0, 5, 12});
    const auto metres_down = [](const Yard& yard) {
        int metres = 0;
        for (int x = -59; x < 60; ++x) metres += yard.top_at({x, 0}) < 1;
        return metres;
    };
    Yard span(level);
    span.blast({0, -4, 12.1f}, 3, 600);
    EXPECT_GT(metres_down(span), 8);
    EXPECT_LT(metres_down(span), 30);
    EXPECT_NEAR(span.destruction.props.at(0).drop, 12, 0.1);

    Yard pier(level);
    const auto is_tall = [](const Solid& solid) { return bounds_of(solid).size().z > 13; };
    const Box box = bounds_of(*std::ranges::find_if(pier.world.solids(), is_tall));
    pier.blast({box.center().x, box.min.y - 0.1f, 2}, 3, 600);
    EXPECT_GT(metres_down(pier), metres_down(span) + 8);
}

TEST(Props, ACarBurnsAndLeavesASolidWreck) {
    Level level = yard_level();
    add_prop(level, "car", "car", {0, 0, 0});
    add_prop(level, "lamp", "lamp", {0, 3, 0});
    add_prop(level, "hidden", "car", {0, -4, 0});
    add_box(level, "wall", {-10, -2.5}, {10, -2}, 6).indestructible = true;
    Yard yard(level);
    yard.blast({0, 1.2f, 1}, 5, 20);
    EXPECT_GT(yard.standing("car"), 0);
    EXPECT_LT(yard.standing("car"), 0.5);
    set_off(yard.destruction, yard.world, {{0, 1.2f, 1}, 5, 20}, Shielding::by_walls);
    yard.step();
    EXPECT_EQ(yard.destruction.props.at(0).stage, PropStage::burning);
    yard.blast({}, 0, 0);
    EXPECT_EQ(yard.destruction.props.at(0).stage, PropStage::wrecked);
    EXPECT_EQ(yard.destruction.breakables->props[0].wreck_model, "models/props/wreck.smf");
    EXPECT_EQ(yard.world.cast({{0, 0, 5}, {0, 0, -1}}).value().surface, Surface::wreck);
    EXPECT_EQ(yard.top_at({0, 3}), 0);
    EXPECT_EQ(yard.standing("hidden"), 1);
}

TEST(Props, FuelTanksExplodeInAChain) {
    Level level = yard_level();
    for (int index = 0; index < 6; ++index) add_prop(level, std::to_string(index), "fuel-tank", {0, index * 12, 0});
    add_prop(level, "far", "fuel-tank", {0, 90, 0});
    add_box(level, "shed", {6, 55}, {12, 65}, 4);
    Yard yard(level);
    yard.blast({0, -1.5f, 1}, 3, 100);
    EXPECT_EQ(yard.explosions, 6);
    EXPECT_EQ(yard.standing("far"), 1);
    EXPECT_EQ(yard.standing("shed"), 0);
}

TEST(Work, AGreatBlastSpreadsOverTicksFromItsMiddle) {
    Level level = yard_level();
    for (int index = 0; index < 100; ++index) {
        const glm::dvec2 corner = glm::dvec2(glm::ivec2(index % 10, index / 10)) * 15.0;
        add_box(level, std::to_string(index), corner, corner + 10.0, 9);
    }
    Yard yard(level);
    set_off(yard.destruction, yard.world, {{0, 0, 1}, 400, 1000}, Shielding::none);
    yard.step();
    EXPECT_EQ(yard.standing("0"), 0);
    EXPECT_LT(yard.destruction.buildings.size(), 10U);
    for (int tick = 0; tick < 30; ++tick) yard.step();
    EXPECT_EQ(town_standing(yard.destruction), 0);
}

}  // namespace
}  // namespace scorchcore::test
