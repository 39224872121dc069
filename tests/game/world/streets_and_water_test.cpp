#include <algorithm>

#include <gtest/gtest.h>

#include "game/world/body.hpp"
#include "game/world/level_world.hpp"
#include "game/world/navigation.hpp"
#include "game/world/probe.hpp"

namespace scorchcore {
namespace {

/// A valley along the y axis, 40 m wide and 8 deep, in land that rises by 1 in 20 to the north.
Level valley() {
    Level level;
    level.terrain = TerrainSettings{.high = 65.535};
    level.heights = Heightmap(101, 101);
    for (int row = 0; row <= 100; ++row) {
        for (int column = 0; column <= 100; ++column)
            level.heights.at(column, row) =
                static_cast<std::uint16_t>(30'000 - row * 200 - std::clamp(5 - std::abs(column - 50), 0, 1) * 8000);
    }
    return level;
}

TEST(Decks, RunStraightFromEndToEndPlusTheirRisesAndAreOpenUnderneath) {
    Level level = valley();
    level.streets = {{.path = {{-60, 0}, {0, 0}, {60, 0}}, .bridge = true, .rises = {0, 3, 0}}};
    const World world = make_world(level, {});
    const Probe middle = probe(world, {0, 0});
    ASSERT_EQ(middle.floors.size(), 2U);
    EXPECT_NEAR(middle.floors[0], 23, 0.01);
    EXPECT_NEAR(middle.floors[1], 12, 0.01);
    EXPECT_NEAR(probe(world, {30, 4}).floors[0], 21.5, 0.01);
    EXPECT_NEAR(probe(world, {0, 5.9f}).floors[0], 24.1, 0.01) << "the railing";
    EXPECT_EQ(probe(world, {0, 6.1f}).floors.size(), 1U);
    EXPECT_TRUE(world.in_sight({0, -30, 16}, {0, 30, 16}));
}

TEST(Decks, HavePiersThatKeepOffTheStreetsBelow) {
    Level level;
    level.streets = {{.path = {{-150, 0}, {-75, 0}, {75, 0}, {150, 0}}, .bridge = true, .rises = {0, 9, 9, 0}}};
    const auto piers_between = [&](float west, float east) {
        const World world = make_world(level, {});
        return std::ranges::count_if(world.solids(), [&](const Solid& solid) {
            const Box box = bounds_of(solid);
            return box.min.z < -2 && box.max.x > west && box.min.x < east;
        });
    };
    ASSERT_GT(piers_between(5, 25), 0);
    level.streets.push_back({.path = {{15, -50}, {15, 50}}, .width = 20});
    EXPECT_EQ(piers_between(5, 25), 0);
    EXPECT_GT(piers_between(-75, 75), 4);
}

TEST(Decks, JoinTheBanksOfARiverForAMech) {
    Level level = valley();
    level.areas = {{.kind = AreaKind::water, .outline = {{-20, -200}, {20, -200}, {20, 200}, {-20, 200}}}};
    for (const bool bridged : {false, true}) {
        if (bridged) level.streets = {{.path = {{-40, -10}, {0, 0}, {40, 20}}, .bridge = true, .rises = {0, 2, 0}}};
        const World world = make_world(level, {});
        const Navigation navigation(world, {4, 10, 1});
        EXPECT_EQ(navigation.ground_region_at({-100, 0}) == navigation.ground_region_at({100, 0}), bridged);
    }
}

TEST(Waters, EachHasItsOwnLevelAndARiverFollowsItsValley) {
    Level level = valley();
    level.terrain->water = 11;
    level.areas = {{.kind = AreaKind::water, .outline = {{-20, -150}, {20, -150}, {20, 150}, {-20, 150}}},
                   {.kind = AreaKind::water,
                    .outline = {{100, 0}, {180, 0}, {180, 80}, {100, 80}},
                    .holes = {{{130, 30}, {150, 30}, {140, 50}}},
                    .level = 40},
                   {.kind = AreaKind::sand, .outline = {{-180, 0}, {-100, 0}, {-100, 80}}}};
    const World world = make_world(level, {});
    for (const float north : {-120.0f, 0.0f, 120.0f}) {
        for (const float east : {-10.0f, 0.0f})
            EXPECT_NEAR(probe(world, {east, north}).water.value_or(0), 20.1 + north / 20, 0.1);
    }
    EXPECT_EQ(probe(world, {110, 10}).water, 40);
    EXPECT_EQ(probe(world, {140, 40}).water, std::nullopt) << "an island";
    EXPECT_EQ(probe(world, {-110, 10}).water, std::nullopt);
    EXPECT_EQ(probe(world, {100, -195}).water, 11);
    EXPECT_NEAR(ground_height(world, {110, 10}), 40 - wading_depth, 1e-3);
}

}  // namespace
}  // namespace scorchcore
