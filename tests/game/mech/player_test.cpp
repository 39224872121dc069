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

TEST(Cores, TheFatalHitOfTenComesLaterWithFewerActive) {
    constexpr std::array fatal{98, 50, 34, 26, 26, 18, 18, 18, 18, 18, 18, 10};
    for (int cores = 1; cores <= 12; ++cores) EXPECT_EQ(hits_to_destroy(cores, 10), fatal.at(cores - 1)) << cores;
}

TEST(Cores, ACriticalCoreWithNoSpareShutsDownOnlyWhileASoundOneStaysActive) {
    Cores cores;
    cores.fill({true, 25});
    cores[0].health = 5;
    cores[1].health = 45;
    const CoreDamage first = damage_cores(cores, 10, 20);
    EXPECT_EQ(first.shutdowns, 11);
    EXPECT_FALSE(first.destroyed);
    EXPECT_TRUE(cores[1].active);
    EXPECT_EQ(damage_cores(cores, 20, 20).shutdowns, 0);
    EXPECT_EQ(active_cores(cores), 1);
    EXPECT_TRUE(damage_cores(cores, 15, 20).destroyed);
}

TEST(Cores, APowerSettingRunsTheHealthiestAndLeavesTheCriticalOff) {
    Cores cores;
    cores.fill({false, 50});
    cores[0] = {true, 30};
    cores[1].health = 20;
    cores[5].health = cores[9].health = 80;
    EXPECT_EQ(toggles_to_run(cores, 2, 20), 1 | 1 << 5 | 1 << 9);
    EXPECT_EQ(toggles_to_run(cores, 12, 20), 0xffc);
    cores.fill({false, 10});
    EXPECT_EQ(toggles_to_run(cores, 12, 20), 0xfff) << "with none sound, they must do";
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
    const std::array<Core, 6> expected{{{false, 20}, {false, 1}, {false, 18}, {true, 21}, {true, 90}, {false, 20}}};
    for (std::size_t index = 0; index < expected.size(); ++index) {
        EXPECT_EQ(cores[index].active, expected[index].active) << index;
        EXPECT_EQ(cores[index].health, expected[index].health) << index;
    }
}

TEST(Cores, SwappingComesBeforeDestruction) {
    EXPECT_EQ(hits_to_destroy(6, 500), 2);
    EXPECT_EQ(hits_to_destroy(7, 500), 2);
    EXPECT_EQ(hits_to_destroy(12, 500), 1);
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

TEST(Player, MoreCoresFireFasterEvenIfTheyComeOnAfterTheShot) {
    int last = 0;
    for (const int cores : {1, 4, 8, 12}) {
        Fight fight(open_level());
        fight.keep_cores(cores);
        fight.input.fire = true;
        fight.run(600);
        EXPECT_GT(fight.count(EventType::launched), last) << cores;
        last = fight.count(EventType::launched);
    }
    Fight fight(open_level());
    fight.keep_cores(1);
    fight.fire("hydra");
    fight.input.toggle_cores = 0xffe;
    fight.run(1);
    const WeaponId hydra = *find_weapon(fight.arena.rules, "hydra");
    EXPECT_NEAR(fight.state.players[0].ready_at[hydra], to_ticks(fight.arena.rules.weapons[hydra].cooldown), 2);
}

TEST(Player, ADashNeedsManyCoresAndGoesTheWayThatItMoves) {
    for (const int cores : {7, 8}) {
        Fight fight(open_level());
        fight.keep_cores(cores);
        fight.input = {.move = {0, 1}, .dash = true};
        fight.run(20);
        EXPECT_EQ(fight.count(EventType::dashed), cores == 8);
        EXPECT_EQ(fight.state.players[0].position.y > 15, cores == 8);
        EXPECT_EQ(fight.state.players[0].heat > 0, cores == 8);
    }
}

TEST(Player, ThrustersThatAreHeldOverheatAndWorkAgainOnceCool) {
    Fight fight(open_level());
    const Player& player = fight.state.players[0];
    fight.keep_cores(4);
    fight.input.thrust = true;
    ASSERT_TRUE(fight.run_until(400, [&] { return player.overheated; }));
    EXPECT_TRUE(fight.run_until(300, [&] { return player.on_floor; }));
    EXPECT_FALSE(player.thrusting);
    EXPECT_TRUE(fight.run_until(300, [&] { return player.position.z > 3; }));
    EXPECT_EQ(fight.count(EventType::overheated), 1);
}

TEST(Player, DeepWaterSlowsItAndStopsADashButNotAFlightOverIt) {
    Level level = open_level();
    level.areas.push_back(
        {.kind = AreaKind::water, .outline = {{-50, -50}, {300, -50}, {300, 50}, {-50, 50}}, .level = 5});
    Fight fight(level);
    const Player& player = fight.state.players[0];
    fight.input = {.move = {1, 0}, .dash = true};
    fight.run(120);
    EXPECT_LT(player.velocity.x, top_speed(fight.arena.rules, 12) / 2);
    EXPECT_EQ(fight.count(EventType::dashed), 0);
    fight.input = {.move = {1, 0}, .thrust = true};
    fight.run(120);
    EXPECT_GT(player.velocity.x, top_speed(fight.arena.rules, 12) * 0.9f);
}

TEST(Player, WithNoSecondaryItsButtonDoesNothing) {
    Fight fight(open_level(), [](Rules& rules) { rules.player.secondaries.clear(); });
    fight.fire("salvo");
    fight.run(30);
    EXPECT_EQ(fight.count(EventType::launched), 0);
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
    Fight fight(open_level(), [](Rules& rules) { rules.player.heating = 0; });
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
