#include <gtest/gtest.h>

#include "game/sim/random.hpp"
#include "game/world/navigation.hpp"
#include "tests/game/destruction/yard.hpp"

namespace scorchcore::test {
namespace {

constexpr Walker large_mech{3, 9, 2.2f};

TEST(Routes, AGapJoinsACourtyardToTheStreet) {
    Level level = yard_level();
    add_box(level, "ring", {-40, -40}, {40, 40}, 15).holes = {{{-28, -28}, {28, -28}, {28, 28}, {-28, 28}}};
    Yard yard(level);
    Navigation navigation(*yard.destruction.breakables->whole, large_mech);
    EXPECT_TRUE(navigation.route({0, 0, 0}, {80, 0, 0}).corners.empty());
    yard.blast({40.1f, 0, 12}, 5, 1000);
    navigation.follow(yard.world, yard.destruction.removed);
    EXPECT_TRUE(navigation.route({0, 0, 0}, {80, 0, 0}).corners.empty()) << "the stump is still in the way";
    yard.blast({40.1f, 0, 1}, 5, 1000);
    navigation.follow(yard.world, yard.destruction.removed);
    EXPECT_NEAR(navigation.route({0, 0, 0}, {80, 0, 0}).length, 80, 2);
}

TEST(Routes, OneAlongACutBridgeGoesRound) {
    Level level = yard_level();
    add_viaduct(level);
    Yard yard(level);
    Navigation navigation(*yard.destruction.breakables->whole, large_mech);
    EXPECT_NEAR(navigation.route({-50, 0, 12}, {50, 0, 12}).length, 100, 3);
    yard.blast({0, 0, 12.1f}, 3, 600);
    navigation.follow(yard.world, yard.destruction.removed);
    const Route route = navigation.route({-50, 0, 12}, {50, 0, 12});
    EXPECT_FALSE(route.falls_short);
    EXPECT_GT(route.length, 250);
    EXPECT_EQ(navigation.region_at({0, 0, 12}), Navigation::no_region);
}

TEST(Routes, OneOverWaterEndsAtTheBreak) {
    Level level = yard_level();
    level.terrain = TerrainSettings{.low = -10, .high = 0, .water = -2};
    level.heights = Heightmap(41, 2, 65535);
    for (int column = 15; column <= 25; ++column) level.heights.at(column, 0) = level.heights.at(column, 1) = 0;
    level.streets.push_back({.path = {{-62, 0}, {62, 0}}, .width = 14, .bridge = true});
    Yard yard(level);
    Navigation navigation(*yard.destruction.breakables->whole, large_mech);
    yard.blast({0, 0, 0.1f}, 3, 600);
    navigation.follow(yard.world, yard.destruction.removed);
    const Route route = navigation.route({-100, 0, 0}, {100, 0, 0});
    EXPECT_TRUE(route.falls_short);
    ASSERT_FALSE(route.corners.empty());
    EXPECT_GT(route.corners.front().x, -30);
    EXPECT_NEAR(yard.top_at(route.corners.front()), 0, 0.01);
}

TEST(Routes, TheyDoNotDependOnTheOrderInWhichThingsFell) {
    Random random{3};
    Level level = yard_level();
    add_viaduct(level);
    for (int index = 0; index < 90; ++index) {
        const glm::dvec2 corner = random.point({-150, -150}, {130, 130});
        const glm::dvec2 size = random.point({4, 4}, {50, 30});
        Building& building = add_box(level, "", corner, corner + size, index % 9 == 0 ? 1.5 : 14);
        building.footprint[2] += random.point({-2, -2}, {8, 8});
        add_prop(level, "", "car", {random.point({-150, -150}, {150, 150}), 0});
    }
    Yard yard(level);
    const World& whole = *yard.destruction.breakables->whole;
    Navigation step_by_step(whole, large_mech);
    for (int blast = 0; blast < 80; ++blast) {
        const glm::vec2 place = random.point({-150, -150}, {150, 150});
        yard.blast({place, random.between(0, 12)}, 10, 250);
        step_by_step.follow(yard.world, yard.destruction.removed);
    }
    World world = whole;
    Destruction loaded = yard.destruction;
    restore(loaded, yard.destruction.breakables, world);
    Navigation at_once(whole, large_mech);
    at_once.follow(world, loaded.removed);
    int routes = 0;
    for (int trial = 0; trial < 300; ++trial) {
        const glm::vec3 from(random.point({-150, -150}, {150, 150}), 0);
        const glm::vec3 to(random.point({-150, -150}, {150, 150}), 0);
        const Route route = step_by_step.route(from, to);
        EXPECT_EQ(route.corners, at_once.route(from, to).corners);
        EXPECT_EQ(route.effort, at_once.route(from, to).effort);
        routes += !route.corners.empty();
    }
    EXPECT_GT(routes, 30);
}

}  // namespace
}  // namespace scorchcore::test
