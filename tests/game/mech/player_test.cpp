#include <gtest/gtest.h>

#include "tests/game/mech/fight.hpp"

namespace scorchcore::mech {
namespace {

int hits_to_destroy(int cores, float damage) {
    Fight fight(open_level());
    fight.keep_cores(cores);
    int hits = 0;
    for (; fight.state.outcome == Outcome::playing; ++hits)
        hit_player(fight.arena, fight.state, first_player, damage, fight.events);
    EXPECT_EQ(fight.state.outcome, Outcome::lost);
    return hits;
}

TEST(Cores, TwelveDieOnTheTenthHitAndFourOnTheTwentySixth) {
    EXPECT_EQ(hits_to_destroy(12, 10), 10);
    EXPECT_EQ(hits_to_destroy(4, 10), 26);
}

TEST(Cores, AllStartActiveAndEachKeyTogglesItsOwn) {
    Fight fight(open_level());
    for (std::size_t index = 0; index < core_count; ++index) {
        EXPECT_TRUE(fight.state.players[0].cores[index].active);
        EXPECT_EQ(fight.state.players[0].cores[index].health, 100);
        fight.input.toggle_cores = static_cast<std::uint16_t>(1U << index);
        fight.run(1);
        EXPECT_FALSE(fight.state.players[0].cores[index].active);
    }
}

TEST(Cores, AHitDealsItsWholeDamageToEveryActiveCoreAndNoOther) {
    Cores cores;
    cores[3].active = false;
    damage_cores(cores, 7.5f, 20);
    for (std::size_t index = 0; index < core_count; ++index) EXPECT_EQ(cores[index].health, index == 3 ? 100 : 92.5f);
}

TEST(Cores, WithNoneActiveTheHealthiestIsStruckAndCanBeDestroyed) {
    Cores cores;
    cores.fill({false, 50});
    cores[7].health = 60;
    EXPECT_FALSE(damage_cores(cores, 45, 20).destroyed);
    EXPECT_EQ(cores[7].health, 15);
    EXPECT_EQ(active_cores(cores), 0);
    EXPECT_TRUE(damage_cores(cores, 50, 20).destroyed);
}

TEST(Cores, TheWeakestCriticalCoreSwapsFirstWithTheHealthiestSpare) {
    Cores cores;
    cores.fill({false, 20});
    cores[0] = {true, 30};
    cores[1] = {true, 5};
    cores[2] = {true, 28};
    cores[3] = {false, 21};
    cores[4] = {false, 90};
    const CoreDamage result = damage_cores(cores, 10, 20);
    EXPECT_EQ(result.swaps, 2);
    EXPECT_FALSE(result.destroyed);
    const std::array<Core, 6> expected{{{true, 20}, {false, 1}, {false, 18}, {true, 21}, {true, 90}, {false, 20}}};
    for (std::size_t index = 0; index < expected.size(); ++index) {
        EXPECT_EQ(cores[index].active, expected[index].active) << index;
        EXPECT_EQ(cores[index].health, expected[index].health) << index;
    }
}

TEST(Cores, SwappingComesBeforeDestruction) {
    EXPECT_EQ(hits_to_destroy(6, 500), 2);
    EXPECT_EQ(hits_to_destroy(7, 500), 1);
}

TEST(Player, SpeedAndThrustRiseWithEveryCoreAndFlightNeedsFour) {
    glm::vec3 last(0);
    for (int cores = 0; cores <= 12; ++cores) {
        Fight fight(open_level());
        fight.keep_cores(cores);
        fight.input.move = {1, 0};
        fight.run(60);
        fight.input.thrust = true;
        fight.run(120);
        const glm::vec3 position = fight.state.players[0].position;
        EXPECT_TRUE(cores == 0 ? position.x == 0 : position.x > last.x) << cores;
        EXPECT_TRUE(cores < 4 ? position.z == 0 : position.z > last.z + 1) << cores;
        last = position;
    }
}

TEST(Player, WithNoCoreItCannotFire) {
    Fight fight(open_level());
    fight.keep_cores(0);
    fight.input.fire = fight.input.secondary = true;
    fight.run(30);
    EXPECT_EQ(fight.count(EventType::launched), 0);
}

TEST(Player, MovesRelativeToItsViewAndNoFasterOnADiagonal) {
    Fight fight(open_level());
    fight.input.aim.yaw = 90;
    fight.input.move = {1, 1};
    fight.run(120);
    const glm::vec3 velocity = fight.state.players[0].velocity;
    EXPECT_NEAR(yaw_of(velocity), 135, 0.1);
    EXPECT_NEAR(glm::length(velocity), top_speed(fight.arena.rules, 12), 0.01);
}

TEST(Player, LandsAndWalksOnARoof) {
    Level level = open_level();
    add_block(level, {-50, -50}, {50, 50}, 30);
    level.spawns[0].position.z = 60;
    Fight fight(level);
    fight.input.move = {0.3f, 0};
    fight.run(240);
    EXPECT_EQ(fight.state.players[0].position.z, 30);
    EXPECT_TRUE(fight.state.players[0].on_floor);
    EXPECT_EQ(fight.count(EventType::player_landed), 1);
}

TEST(Player, TheBarrierStopsItAndItsMissiles) {
    Fight fight(open_level());
    fight.input = {.move = {1, 0}, .thrust = true, .fire = true};
    fight.run(1500);
    EXPECT_NEAR(fight.state.players[0].position.x, 400 - fight.arena.rules.player.radius, 0.01);
    EXPECT_NEAR(fight.state.players[0].position.z, 200 - fight.arena.rules.player.height, 0.01);
    EXPECT_GT(fight.count(EventType::barrier_hit), 50);
    EXPECT_EQ(fight.state.outcome, Outcome::playing) << "a level without enemies is free roam";
}

TEST(Player, CannotWalkThroughAnEnemy) {
    Level level = open_level();
    add_enemy(level, "mech", {20, 0, 0});
    Fight fight(level, make_targets);
    fight.input.move = {1, 0};
    fight.run(180);
    EXPECT_LT(fight.state.players[0].position.x, 17);
}

}  // namespace
}  // namespace scorchcore::mech
