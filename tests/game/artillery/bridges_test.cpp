#include <gtest/gtest.h>

#include "game/artillery/computer.hpp"
#include "tests/game/artillery/test_match.hpp"
#include "tests/game/world/decks.hpp"

namespace scorchcore::artillery {
namespace {

/// The first tank, with all the fuel that it needs, in a world that is made by hand.
struct Drive : TestMatch {
    Drive(World world, glm::vec3 start, float heading) : TestMatch(calm(), 1, field({{0, 0}, {-140, 90}})) {
        state.world = std::move(world);
        state.turn = 0;
        tank(0).heading = heading;
        tank(0).fuel = 1e4;
        teleport_tank(state, 0, start);
    }

    /// Drives straight on, and never leaves its floor.
    void cover(float metres) {
        const auto ticks = static_cast<int>(metres / config.rules.speed * ticks_per_second);
        Step now = step();
        for (int count = 0; count < ticks; ++count) {
            drive_tank(now, 0, {.drive = 1});
            ASSERT_FALSE(settle_tanks(now)) << tank(0).position.x;
        }
    }
};

TEST(TanksOnBridges, CrossARiverAndARavine) {
    for (const bool has_river : {false, true}) {
        for (const float yaw : {0.0f, 30.0f}) {
            const test::DeckShape deck{yaw};
            Drive drive(test::bridge_world(deck, has_river), deck.at(-50, 0), yaw);
            drive.cover(100);
            EXPECT_LT(glm::distance(drive.tank(0).position, deck.at(50, 0)), 0.5f) << has_river << " " << yaw;
        }
    }
}

TEST(TanksOnBridges, LieFlatOnARampGoingUpAndDown) {
    for (const float slope : {0.1f, 0.5f}) {
        const test::DeckShape deck{20};
        Drive drive(test::overpass_world(deck, 10, slope), deck.at(-10 / slope - 10, 0), deck.yaw);
        const Tank& tank = drive.tank(0);
        for (const float sign : {1.0f, -1.0f}) {
            drive.cover(10 + 5 / slope);
            EXPECT_NEAR(tank.position.z, 5, 0.2);
            EXPECT_NEAR(tank.axes[0].z / glm::length(glm::vec2(tank.axes[0])), sign * slope, 0.01);
            drive.cover(10 + 5 / slope);
            EXPECT_NEAR(tank.position.z, 5 + 5 * sign, 0.01);
            drive.tank(0).heading = deck.yaw - 180;
        }
    }
}

TEST(TanksOnBridges, TurnRoundOnARampAndStopAtItsRailing) {
    for (const float heading : {90.0f, 40.0f, 150.0f}) {
        const test::DeckShape deck;
        Drive drive(test::overpass_world(deck, 12, 0.25f), deck.at(-24, 6), 0);
        drive.run(static_cast<int>(heading / drive.config.rules.turn * ticks_per_second), {.steer = 1});
        EXPECT_NEAR(drive.tank(0).heading, heading, 1);
        drive.cover(20);
        EXPECT_GT(drive.tank(0).position.y, 2) << heading;
        EXPECT_LT(drive.tank(0).position.y, 4) << heading;
    }
}

TEST(TanksOnBridges, PassUnderAnOverpass) {
    Drive drive(test::overpass_world({}, 5, 0.2f), {50, -20, 0}, 90);
    drive.cover(40);
    EXPECT_LT(glm::distance(drive.tank(0).position, {50, 20, 0}), 0.5f);
}

TEST(TanksOnBridges, DoNotDriveOffIntoDeepWater) {
    Drive drive(test::bridge_world({.has_railings = false}, true), {0, 0, 2}, 90);
    drive.cover(30);
    EXPECT_NEAR(drive.tank(0).position.z, 2, 0.01);
}

TEST(TanksOnBridges, AComputerStopsAtTheEdge) {
    Drive drive(test::bridge_world({.has_railings = false}, false), {0, 0, 0}, 90);
    Step step = drive.step();
    Gunner gunner(step, 0);
    gunner.plan.goal = {0, 30};
    while (const auto input = drive_to_goal(gunner)) drive_tank(step, 0, *input);
    EXPECT_NEAR(drive.tank(0).position.y, 3.3, 0.3);
}

}  // namespace
}  // namespace scorchcore::artillery
