#include <gtest/gtest.h>

#include "tests/game/artillery/test_match.hpp"
#include "tests/game/destruction/yard.hpp"

namespace scorchcore::artillery {
namespace {

using test::add_box;
using test::standing_of;

Level town(const std::vector<glm::dvec2>& tanks = {{-250, 0}, {250, 60}}) {
    Level level = field(tanks);
    level.destruction = true;
    return level;
}

void explode(TestMatch& match, glm::vec3 center, const std::string& weapon) {
    Step step = match.step();
    blast(step, center, match.product(weapon), match.state.turn);
    enter(match.state, Phase::settling);
    match.run_until(Phase::acting);
}

TEST(ArtilleryDestruction, ANukeFlattensABlockAndAShellDoesNot) {
    Level level = town();
    add_box(level, "block", {-25, -25}, {25, 25}, 20).holes = {{{-12, -12}, {12, -12}, {12, 12}, {-12, 12}}};
    add_box(level, "beyond", {60, -10}, {80, 10}, 20);
    test::add_prop(level, "bus", "bus", {0, 30, 0});
    TestMatch match(calm(), 1, level);
    explode(match, {0, 12, 1}, "shell");
    EXPECT_GT(standing_of(match.state.destruction.value(), "block"), 0.9);
    explode(match, {0, 0, 0}, "nuke");
    EXPECT_EQ(standing_of(match.state.destruction.value(), "block"), 0);
    EXPECT_EQ(standing_of(match.state.destruction.value(), "bus"), 0);
    EXPECT_EQ(standing_of(match.state.destruction.value(), "beyond"), 1);
}

TEST(ArtilleryDestruction, ATankFallsWithItsRoofAndTheShooterIsCredited) {
    Level level = town({{-250, 0}, {0, 0}, {250, 0}});
    add_box(level, "tower", {-8, -8}, {8, 8}, 45).strength = 0.05;
    level.spawns[1].position.z = 45;
    TestMatch match(calm(3), 1, level);
    ASSERT_NEAR(match.tank(1).position.z, 45, 0.01);
    explode(match, {-8.1f, 0, 1}, "shell");
    EXPECT_LT(match.tank(1).position.z, 2.1f);
    EXPECT_FALSE(match.tank(1).alive());
    EXPECT_EQ(match.state.players[0].kills, 1);
}

TEST(ArtilleryDestruction, ATankDrivesOverAHeap) {
    Level level = town({{-16, 0}, {250, 0}});
    add_box(level, "house", {-8, -8}, {8, 8}, 20);
    TestMatch match(calm(), 1, level);
    set_off_blast(match.config, match.state, {{0, 0, 1}, 1, 1e5f}, match.events);
    match.run(Collapse::duration);
    match.tank(0).fuel = 100;
    float highest = 0;
    for (int count = 0; count < 20 * ticks_per_second && match.tank(0).position.x < 16; ++count) {
        match.run(1, {.drive = 1});
        highest = std::max(highest, match.tank(0).position.z);
    }
    EXPECT_GE(match.tank(0).position.x, 16);
    EXPECT_GT(highest, 1);
}

TEST(ArtilleryDestruction, APropFallsIntoACrater) {
    Level level = town();
    test::add_prop(level, "tree", "tree", {5, 0, 0});
    TestMatch match(calm(), 1, level);
    explode(match, {0, 0, 0}, "riot-bomb");
    EXPECT_NEAR(match.state.destruction.value().props.at(0).drop, -match.state.world.terrain().height_at({5, 0}), 0.5);
    EXPECT_LT(match.state.world.terrain().height_at({5, 0}), -5);
}

TEST(ArtilleryDestruction, AComputerBlastsItsWayThroughAWall) {
    Level level = town({{-60, 0}, {60, 0}});
    level.bounds.max.z = 400;
    add_box(level, "wall", {-35, -100}, {-30, 100}, 300).strength = 0.3;
    TestMatch match(calm(2, 2), 1, level);
    match.run_until(Phase::match_over);
    EXPECT_LT(standing_of(match.state.destruction.value(), "wall"), 0.95);
    EXPECT_EQ(match.state.outcome, Outcome::won);
    EXPECT_FALSE(is_sudden_death(match.config.rules, match.state));
}

TEST(ArtilleryDestruction, EachRoundStartsWhole) {
    Level level = town();
    add_box(level, "house", {-8, -8}, {8, 8}, 8);
    MatchSetup setup = calm();
    setup.rounds = 2;
    setup.shop = false;
    TestMatch match(setup, 1, level);
    explode(match, {0, 0, 8}, "nuke");
    set_off_blast(match.config, match.state, {match.tank(0).position, 5, 1000}, match.events);
    match.run_until(Phase::round_over);
    match.run(1, {.fire = true});
    match.run_until(Phase::acting);
    EXPECT_EQ(match.state.round, 1);
    EXPECT_FALSE(match.state.world.in_sight({-20, 0, 4}, {20, 0, 4}));
    EXPECT_EQ(town_standing(match.state.destruction.value()), 1);
}

}  // namespace
}  // namespace scorchcore::artillery
