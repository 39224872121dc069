#include <map>
#include <set>

#include <gtest/gtest.h>

#include "tests/game/mech/fight.hpp"
#include "tests/game/mech_balance/trials.hpp"

namespace scorchcore::mech {
namespace {

Level level_with(const std::vector<glm::dvec3>& turrets) {
    Level level = open_level();
    for (const glm::dvec3 position : turrets) add_enemy(level, "turret", position);
    return level;
}

void lock_on(Fight& fight, Actor enemy) {
    fight.aim_at(enemy);
    ASSERT_TRUE(fight.run_until(60, [&] { return fight.state.players[0].locked == enemy; }));
}

TEST(Weapons, AMissileFliesStraightAndHasALimitedLife) {
    Level level = open_level();
    level.bounds.max.x = 5000;
    Fight fight(level);
    fight.fire("missile");
    const glm::vec3 velocity = fight.state.missiles.at(0).velocity;
    fight.run(60);
    EXPECT_EQ(fight.state.missiles.at(0).velocity, velocity);
    fight.run(to_ticks(fight.arena.rules.weapons[fight.state.missiles[0].weapon].life) - 60);
    EXPECT_TRUE(fight.state.missiles.empty());
}

TEST(Weapons, EachStartsReadyAndAllSecondariesThenWaitOutItsCooldown) {
    for (const char* name : {"homing", "drunken", "seeker", "hydra"}) {
        Fight fight(open_level());
        for (const char* fired : {name, name, "salvo"}) fight.fire(fired);
        EXPECT_EQ(fight.flying(name), 1) << name;
        EXPECT_EQ(fight.count(EventType::launched), 1) << name;
        fight.run(to_ticks(fight.arena.rules.weapons[*find_weapon(fight.arena.rules, name)].cooldown));
        fight.fire("salvo");
        EXPECT_EQ(fight.flying("missile"), 1) << name;
    }
    Fight fight(open_level());
    fight.input.fire = true;
    fight.run(10 * to_ticks(fight.arena.rules.weapons[fight.arena.rules.player.primary].cooldown));
    EXPECT_EQ(fight.count(EventType::launched), 10);
}

TEST(Weapons, EachSecondaryWinsADrillAndSpinningTheWheelGainsNothing) {
    const std::vector<std::string> names{"salvo", "homing", "drunken", "seeker", "hydra"};
    std::set<std::string> winners;
    for (const test::Drill& drill : test::weapon_drills()) {
        std::map<float, std::string> times;
        for (const std::string& name : names) times[test::time_to_clear(drill, {name}, false, 2)] = name;
        winners.insert(times.begin()->second);
        // By luck it may end on the heaviest blow, whose cooldown it never pays.
        EXPECT_GE(test::time_to_clear(drill, names, false, 2), 0.85f * times.begin()->first) << drill.title;
    }
    EXPECT_EQ(winners.size(), names.size());
    EXPECT_GT(test::time_to_clear(test::weapon_drills().front(), names, true, 2), 4)
        << "a mech, with both buttons held";
}

TEST(Weapons, AMissileWeakensWithRangeButAHomingOneDoesNot) {
    const auto damage_at = [](double range, const char* weapon) {
        Level level = open_level();
        add_enemy(level, "mech", {range, 0, 0});
        Fight fight(level, make_targets);
        lock_on(fight, 0);
        fight.fire(weapon);
        fight.run(200);
        return fight.damage_to(0);
    };
    EXPECT_EQ(damage_at(45, "missile"), 20);
    EXPECT_NEAR(damage_at(115, "missile"), 5, 0.5);
    EXPECT_EQ(damage_at(150, "homing"), damage_at(40, "homing"));
}

TEST(Weapons, ASalvoIsSixMissilesWithinHalfASecond) {
    Fight fight(open_level());
    fight.fire("salvo");
    fight.run(29);
    EXPECT_EQ(fight.flying("missile"), 6);
    fight.run(60);
    EXPECT_EQ(fight.count(EventType::launched), 6);
}

TEST(Lock, NeedsAVisibleEnemyHeldNearTheCrosshair) {
    Level level = level_with({{80, 0, 0}, {0, 80, 0}});
    add_block(level, {-10, 40}, {10, 41}, 20);
    Fight fight(level, make_targets);
    fight.run(5);
    EXPECT_EQ(fight.state.players[0].locked, nobody);
    lock_on(fight, 0);
    EXPECT_EQ(fight.count(EventType::locked), 1);
    fight.aim_at(1);
    fight.run(120);
    EXPECT_EQ(fight.state.players[0].locked, nobody);
}

TEST(Homing, GoesToTheLockedEnemyAndWithoutALockGoesStraight) {
    for (const bool locked : {true, false}) {
        Fight fight(level_with({{120, 0, 0}}), make_targets);
        if (locked) lock_on(fight, 0);
        fight.input.aim = {12, 8};
        fight.fire("homing");
        fight.run(200);
        EXPECT_EQ(fight.damage_to(0) > 0, locked);
    }
}

TEST(Homing, BendsItsPathRoundABuilding) {
    Level level = level_with({{150, 0, 0}});
    add_block(level, {15, 3}, {60, 60}, 80);
    Fight fight(level, [](Rules& rules) {
        make_targets(rules);
        rules.weapons[*find_weapon(rules, "homing")].turn = 45;
    });
    lock_on(fight, 0);
    fight.input.aim = {10, 1};
    fight.fire("homing");
    fight.run(300);
    EXPECT_GT(fight.damage_to(0), 0);
}

TEST(Homing, StopsSteeringOnceItCannotSeeItsTarget) {
    Level level = level_with({{200, 0, 10}});
    add_block(level, {60, 30}, {300, 31}, 100);
    Fight fight(level, make_targets);
    lock_on(fight, 0);
    fight.fire("homing");
    fight.state.enemies[0].position.y = 50;
    refit_state(fight.arena, fight.state);
    fight.run(8);
    const glm::vec3 velocity = fight.state.missiles.at(0).velocity;
    fight.run(30);
    EXPECT_NEAR(glm::distance(fight.state.missiles.at(0).velocity, velocity), 0, 0.01);
}

TEST(Drunken, WobblesAboutItsCourseDifferentlyForEachSeed) {
    std::vector<glm::vec3> ends;
    for (const std::uint64_t seed : {1, 2}) {
        Fight fight(open_level(), {}, seed);
        fight.input.aim.pitch = 30;
        fight.fire("drunken");
        float widest = 0;
        for (int count = 0; count < 90; ++count) {
            fight.run(1);
            widest = std::max(widest, std::abs(yaw_of(fight.state.missiles.at(0).velocity)));
        }
        EXPECT_GT(widest, 5);
        ends.push_back(fight.state.missiles[0].position);
        EXPECT_LT(std::abs(yaw_of(ends.back())), 10);
    }
    EXPECT_NE(ends[0], ends[1]);
}

TEST(Seeker, PicksTheClosestEnemyInItsConeWithoutALock) {
    Fight fight(level_with({{-15, 0, 0}, {10, 40, 0}, {120, 0, 0}, {70, 25, 0}}), make_targets);
    fight.fire("seeker");
    fight.run(200);
    for (Actor enemy = 0; enemy < 4; ++enemy) EXPECT_EQ(fight.damage_to(enemy) > 0, enemy == 3) << enemy;
}

TEST(Hydra, FliesUnguidedThenBecomesTenSeekersWithin100Metres) {
    Fight fight(level_with({{95, 22, 0}}), make_targets);
    fight.input.aim.pitch = 10;
    fight.fire("hydra");
    const glm::vec3 velocity = fight.state.missiles.at(0).velocity;
    fight.run(15);
    EXPECT_EQ(fight.state.missiles.at(0).velocity, velocity);
    ASSERT_TRUE(fight.run_until(120, [&] { return fight.flying("hydra") == 0; }));
    EXPECT_EQ(fight.flying("seeker"), 10);
    EXPECT_LT(glm::length(fight.state.missiles[0].position), 100);
    fight.run(300);
    EXPECT_EQ(fight.state.outcome, Outcome::won);
}

TEST(Weapons, NeitherAFastMissileNorItsBlastPassesAThinWall) {
    for (const bool wall : {true, false}) {
        Level level = level_with({{53, 0, 0}, {47, 4, 0}});
        if (wall) add_block(level, {50, -30}, {50.01, 30}, 30);
        Fight fight(level, [](Rules& rules) {
            make_targets(rules);
            rules.weapons[rules.player.primary].speed = 50000;
            rules.weapons[rules.player.primary].blast = 12;
        });
        fight.fire("missile");
        EXPECT_EQ(fight.damage_to(0) == 0, wall);
        EXPECT_GT(fight.damage_to(1), 0) << "a blast reaches what is on its own side";
    }
}

TEST(Weapons, MissilesStrikeAModelsBoxesAndPassBetweenThem) {
    const Level level = level_with({{60, 0, 0}});
    for (const float yaw : {0.0f, 2.9f}) {
        Fight fight(level, make_targets);
        Rig rig;
        for (const float side : {-3.0f, 3.0f}) {
            rig.boxes.push_back({.half_size = {0.5f, 0.5f, 3}});
            rig.boxes.back().frame[3] = {0, side, 3, 1};
        }
        fight.arena = make_arena(fight.arena.world, level, fight.arena.rules,
                                 [&](const std::string&) { return std::make_shared<Rig>(rig); });
        refit_state(fight.arena, fight.state);
        fight.input.aim.yaw = yaw;
        fight.fire("missile");
        fight.run(60);
        EXPECT_EQ(fight.damage_to(0) > 0, yaw != 0);
    }
}

}  // namespace
}  // namespace scorchcore::mech
