#include "game/world/body.hpp"

#include <gtest/gtest.h>

#include "tests/game/world/random_world.hpp"

namespace scorchcore::test {
namespace {

TEST(Body, NeverEndsInsideAnythingOnARandomWalk) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        const World world = random_world(seed);
        Random random{seed};
        Cylinder body{point_in(random, yard), random.between(0.5f, 4), random.between(1, 9)};
        body.foot = free_place_near(world, body);
        glm::vec3 velocity(0);
        float travelled = 0;
        for (int move = 0; move < 3000; ++move) {
            if (move % 30 == 0)
                velocity = point_in(random, {{-2, -2, -1}, {2, 2, 0.5f}}) * (move % 300 == 0 ? 8.0f : 1.0f);
            const glm::vec3 foot = move_body(world, body, velocity, body.height / 4).foot;
            travelled += glm::distance(foot, body.foot);
            body.foot = foot;
            ASSERT_TRUE(is_free(world, body)) << seed << " " << move;
            const glm::vec3 probe(heading_vector(random.between(0, 360)) * (body.radius * 0.99f),
                                  body.height * random.between(0.01f, 0.99f));
            ASSERT_FALSE(any_holds(world, foot + probe)) << seed << " " << move;
        }
        EXPECT_GT(travelled, 500);
    }
}

TEST(Body, SlidesAlongAWallAndCannotJumpItAtAnySpeed) {
    const World world = flat_world({block({10, -90}, {10.01f, 90}, {0, 10})});
    const Motion motion = move_body(world, {{0, 0, 0}, 1, 3}, {60, 30, 0}, 1);
    EXPECT_NEAR(motion.foot.x, 9, 0.02);
    EXPECT_NEAR(motion.foot.y, 30, 0.01);
    EXPECT_NEAR(motion.wall_normal.x, -1, 1e-4);
}

TEST(Body, MountsLowLedgesLandsOnRoofsAndMeetsCeilings) {
    const World world = flat_world({block({5, -5}, {9, 5}, {0, 0.8f}), block({20, -5}, {30, 5}, {8, 8.01f})});
    EXPECT_EQ(move_body(world, {{0, 0, 0}, 1, 3}, {7, 0, 0}, 1).foot.z, 0.8f);
    const Motion landing = move_body(world, {{25, 0, 60}, 1, 3}, {0, 0, -500}, 1);
    EXPECT_TRUE(landing.on_floor);
    EXPECT_EQ(landing.foot.z, 8.01f);
    const Motion rising = move_body(world, {{25, 0, 0}, 1, 3}, {0, 0, 500}, 1);
    EXPECT_TRUE(rising.hit_ceiling && !rising.hit_barrier);
    EXPECT_EQ(rising.foot.z, 5);
}

TEST(Body, StaysWithinTheBarrier) {
    const Motion motion = move_body(flat_world({}), {{90, 90, 70}, 1, 3}, {50, 50, 50}, 1);
    EXPECT_EQ(motion.foot, glm::vec3(99, 99, 77));
    EXPECT_TRUE(motion.hit_barrier);
}

TEST(Body, OnePlacedInAWallGoesBesideItOrOnTop) {
    const World world = flat_world({block({0, -20}, {40, 20}, {-1, 10})});
    EXPECT_EQ(free_place_near(world, {{-0.5f, 0, 0}, 1, 3}).z, 0);
    EXPECT_EQ(free_place_near(world, {{20, 0, 0}, 1, 3}), glm::vec3(20, 0, 10));
}

}  // namespace
}  // namespace scorchcore::test
