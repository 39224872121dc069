#include "game/world/navigation.hpp"

#include <gtest/gtest.h>

#include "game/world/body.hpp"
#include "tests/game/world/random_world.hpp"

namespace scorchcore::test {
namespace {

constexpr Walker walker{2, 6, 1.5f};

TEST(Navigation, ABodyCanWalkEveryRoute) {
    int routes = 0;
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        const World world = random_world(seed);
        const Navigation navigation(world, walker);
        Random random{seed};
        for (int round = 0; round < 25; ++round) {
            const auto from = navigation.footing_near(point_in(random, yard), 0);
            const auto to = navigation.footing_near(point_in(random, yard), 0);
            if (!from || !to) continue;
            Route route = navigation.route(*from, *to);
            if (route.corners.empty()) continue;
            ++routes;
            Cylinder body{*from, walker.radius, walker.height};
            body.foot = free_place_near(world, body);
            for (int move = 0; move < 4000 && !route.corners.empty(); ++move) {
                const glm::vec2 offset = route.corners.back() - body.foot;
                body.foot = move_body(world, body, {unit_or(offset, {0, 0}) * 0.2f, -0.3f}, walker.step_height).foot;
                if (glm::length(offset) < 1) route.corners.pop_back();
            }
            EXPECT_TRUE(route.corners.empty())
                << seed << " " << round << ": stuck at " << body.foot.x << ", " << body.foot.y << ", " << body.foot.z;
        }
    }
    EXPECT_GT(routes, 50);
}

TEST(Navigation, GoesRoundByTheOnlyGapThatFits) {
    const World world = flat_world(
        {block({0, -100}, {1, -1}, {0, 20}), block({0, 1}, {1, 60}, {0, 20}), block({0, 70}, {1, 100}, {0, 20})});
    const Route route = Navigation(world, walker).route({-20, 0, 0}, {20, 0, 0});
    EXPECT_NEAR(route.length, 2 * std::hypot(20, 63), 8);
}

TEST(Navigation, PassesUnderHighBridgesAndOverKerbsOnly) {
    const auto can_cross = [](Span heights) {
        const World world = flat_world({block({0, -100}, {5, 100}, heights)});
        return !Navigation(world, walker).route({-20, 0, 0}, {20, 0, 0}).corners.empty();
    };
    EXPECT_TRUE(can_cross({7, 9}));
    EXPECT_TRUE(can_cross({0, 1}));
    EXPECT_FALSE(can_cross({5, 9}));
    EXPECT_FALSE(can_cross({0, 2}));
}

TEST(Navigation, DeepWaterAndCliffsDivideTheLand) {
    Level level;
    level.bounds = {yard.min, yard.max};
    level.terrain = TerrainSettings{.high = 20};
    level.heights = Heightmap(3, 2, 65535);
    level.heights.at(1, 0) = level.heights.at(1, 1) = 0;
    const auto can_cross = [&](std::optional<float> water) {
        const World world(yard, Terrain(level), {}, water);
        const Navigation navigation(world, walker);
        return navigation.ground_region_at({-80, 0}) != Navigation::no_region &&
               navigation.ground_region_at({-80, 0}) == navigation.ground_region_at({80, 0});
    };
    EXPECT_TRUE(can_cross(1));
    EXPECT_FALSE(can_cross(8));
    level.heights = Heightmap(41, 2, 65535);
    level.heights.at(20, 0) = level.heights.at(20, 1) = 0;
    EXPECT_FALSE(can_cross({}));
}

}  // namespace
}  // namespace scorchcore::test
