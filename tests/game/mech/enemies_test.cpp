#include <set>

#include <gtest/gtest.h>

#include "game/mech/bot/bot.hpp"
#include "game/mech/saving.hpp"
#include "tests/game/mech/fight.hpp"

namespace scorchcore::mech {
namespace {

Level level_with(const std::string& kind, glm::dvec3 position, double heading) {
    Level level = open_level();
    add_enemy(level, kind, position, heading);
    return level;
}

void make_player_tough(Rules& rules) {
    rules.player.core_health = 1e6;
}

TEST(Turret, AimsWithoutMovingAndFiresMissilesUntilThePlayerIsDestroyed) {
    Fight fight(level_with("turret", {60, 20, 0}, 150));
    EXPECT_TRUE(fight.run_until(180, [&] { return fight.flying("missile") > 0; }));
    EXPECT_TRUE(fight.run_until(3600, [&] { return fight.state.outcome == Outcome::lost; }));
    EXPECT_EQ(fight.state.enemies[0].position, glm::vec3(60, 20, 0));
}

TEST(Awareness, NeedsTheConeAndALineOfSight) {
    Fight facing_away(level_with("turret", {60, 0, 0}, 0));
    facing_away.run(600);
    EXPECT_EQ(facing_away.count(EventType::launched), 0);

    Level level = level_with("turret", {60, 0, 0}, 180);
    add_block(level, {30, -10}, {31, 10}, 20);
    Fight behind_wall(level);
    behind_wall.run(600);
    EXPECT_FALSE(behind_wall.state.enemies[0].alert);
}

TEST(Awareness, BeingHitMakesAnEnemyTurnAndFire) {
    Fight fight(level_with("turret", {60, 0, 0}, 0));
    fight.fire("missile");
    EXPECT_TRUE(fight.run_until(400, [&] { return fight.count(EventType::player_hit) > 0; }));
    const auto hit = std::find_if(fight.events.begin(), fight.events.end(),
                                  [](const Event& event) { return event.type == EventType::player_hit; });
    EXPECT_GT(hit->direction.x, 0.9f) << "the hit says where it came from";
}

TEST(Hover, SearchesTheWholeMapOverItsBuildings) {
    Level level = level_with("hover", {300, 300, 0}, 0);
    for (const double x : {-250, -50, 150}) add_block(level, {x, -300}, {x + 30, 300}, 70);
    Fight fight(level, [](Rules& rules) { rules.enemies[*find_enemy_kind(rules, "hover")].sight = 0; });
    std::set<std::pair<int, int>> visited;
    for (int second = 0; second < 1500; ++second) {
        fight.run(60);
        const glm::ivec2 ninth = (glm::vec2(fight.state.enemies[0].position) + 400.0f) / 267.0f;
        visited.emplace(ninth.x, ninth.y);
    }
    EXPECT_EQ(visited.size(), 9U);
}

TEST(Hover, ChasesWithDrunkenMissilesAndGivesUpWhenContactIsLost) {
    Level level = level_with("hover", {70, 0, 15}, 180);
    add_block(level, {-320, -320}, {-280, -280}, 10, 5);
    Fight fight(level, make_player_tough);
    EXPECT_TRUE(fight.run_until(300, [&] { return fight.flying("drunken") > 0; }));
    fight.run(600);
    EXPECT_LT(glm::length(fight.state.enemies[0].position), 50);
    fight.state.players[0].position = {-300, -300, 0};
    EXPECT_TRUE(fight.run_until(400, [&] { return !fight.state.enemies[0].alert; }));
}

TEST(Hover, OneIsANuisanceAndASwarmKillsFast) {
    const auto survives = [](int hovers) {
        Level level = open_level();
        for (int index = 0; index < hovers; ++index) add_enemy(level, "hover", {50, index * 5 - 25, 15}, 180);
        Fight fight(level);
        fight.run(12 * ticks_per_second);
        return fight.state.outcome == Outcome::playing;
    };
    EXPECT_TRUE(survives(1));
    EXPECT_FALSE(survives(12));
}

TEST(Mech, OutlastsSeveralSalvos) {
    Fight fight(level_with("mech", {40, 0, 0}, 0), make_targets);
    int salvos = 0;
    for (; fight.state.outcome == Outcome::playing && salvos < 20; ++salvos) {
        fight.fire("salvo");
        fight.run(200);
    }
    EXPECT_GE(salvos, 4);
    EXPECT_EQ(fight.state.outcome, Outcome::won);
}

TEST(Mech, PursuesOnFootOutOfADeadEndAndThenFiresMissiles) {
    Level level = level_with("mech", {70, 0, 0}, 180);
    add_block(level, {50, -40}, {55, 40}, 40);
    add_block(level, {50, 35}, {110, 40}, 40);
    add_block(level, {50, -40}, {110, -35}, 40);
    Fight fight(level, make_player_tough);
    fight.state.enemies[0].alert = true;
    fight.state.enemies[0].contact_at = 0;
    EXPECT_TRUE(fight.run_until(3000, [&] {
        EXPECT_EQ(fight.state.enemies[0].position.z, 0);
        EXPECT_EQ(fight.flying("arc"), 0);
        return fight.flying("missile") > 0;
    }));
}

TEST(Mech, WithNoFiringPositionLobsTwoArcsOntoWhereThePlayerWasAtLaunch) {
    Level level = level_with("mech", {70, 0, 0}, 180);
    add_courtyard(level, 30);
    Fight fight(level, make_player_tough);
    fight.state.enemies[0].alert = true;
    fight.state.enemies[0].contact_at = 0;
    ASSERT_TRUE(fight.run_until(600, [&] { return !fight.state.missiles.empty(); }));
    EXPECT_EQ(fight.flying("arc"), 2);
    const Landing foreseen = fight.state.missiles[0].landing.value();
    EXPECT_LT(glm::length(foreseen.point), 0.5f);
    fight.state.players[0].position = {-8, 8, 0};
    ASSERT_TRUE(fight.run_until(900, [&] { return fight.count(EventType::exploded) >= 1; }));
    EXPECT_NEAR(fight.state.tick, foreseen.at, 6);
    ASSERT_TRUE(fight.run_until(900, [&] { return fight.count(EventType::exploded) >= 2; }));
    for (const Event& event : fight.events) {
        EXPECT_TRUE(event.type != EventType::exploded || glm::length(event.position) < 0.5f);
    }
}

TEST(Stragglers, ComeToAPlayerWhoWaitsUnlessTheyHaveOrders) {
    for (const char* kind : {"mech", "hover", "rusher"}) {
        Level level = level_with(kind, {220, 30, 0}, 0);
        add_block(level, {150, -40}, {170, 80}, 25);
        Fight fight(level);
        EXPECT_TRUE(fight.run_until(20 * ticks_per_second, [&] { return fight.state.enemies[0].alert; })) << kind;
        level.spawns[1].orders = {.kind = OrdersKind::guard, .radius = 20};
        Fight guarded(level);
        EXPECT_FALSE(guarded.run_until(40 * ticks_per_second, [&] { return guarded.state.enemies[0].alert; })) << kind;
    }
}

TEST(Warden, IsHurtFromTheSideFromAboveAndBySplashButNotFromTheFront) {
    const auto damage = [](double heading, float height, const char* weapon) {
        Level level = level_with("warden", {25, 0, 0}, heading);
        level.spawns[0].position.z = height;
        Fight fight(level, make_targets);
        fight.aim_at(0);
        fight.fire(weapon);
        fight.run(40);
        EXPECT_TRUE(fight.count(EventType::shield_hit) > 0 || fight.damage_to(0) > 0);
        return fight.damage_to(0);
    };
    EXPECT_EQ(damage(180, 0, "missile"), 0);
    EXPECT_EQ(damage(130, 0, "missile"), 0);
    EXPECT_EQ(damage(100, 0, "missile"), 20);
    EXPECT_EQ(damage(180, 25, "missile"), 20);
    EXPECT_GT(damage(180, 0, "drunken"), 20);
}

TEST(Rusher, BlowsUpOnAPlayerWhoStandsButNotOnOneWhoJumpsAway) {
    for (const bool escapes : {false, true}) {
        Fight fight(level_with("rusher", {60, 0, 0}, 180));
        ASSERT_TRUE(fight.run_until(300, [&] { return fight.count(EventType::charging) > 0; }));
        if (escapes) fight.input = {.move = {-1, 0}, .thrust = true, .dash = true};
        ASSERT_TRUE(fight.run_until(60, [&] { return !fight.state.enemies[0].alive(); }));
        EXPECT_EQ(fight.state.players[0].score.damage_taken > 10, !escapes);
        EXPECT_EQ(fight.state.players[0].score.kills, 0);
    }
}

TEST(Longgun, WarnsAndThenHitsASlowMechButNotAFastOneOrOneInCover) {
    const auto damage = [](int cores, bool has_cover) {
        Level level = level_with("longgun", {150, 0, 0}, 180);
        if (has_cover) add_block(level, {8, 5}, {30, 60}, 20);
        Fight fight(level);
        fight.keep_cores(cores);
        EXPECT_TRUE(fight.run_until(120, [&] { return fight.count(EventType::charging) > 0; }));
        fight.input.move = {0, 1};
        fight.run(100);
        EXPECT_EQ(fight.count(EventType::launched), 0);
        fight.run(60);
        EXPECT_EQ(fight.count(EventType::launched), 1);
        return fight.state.players[0].score.damage_taken;
    };
    EXPECT_GT(damage(3, false), 30);
    EXPECT_EQ(damage(12, false), 0);
    EXPECT_EQ(damage(3, true), 0);
}

TEST(Difficulty, ScalesWhatEnemiesDeal) {
    std::vector<float> taken;
    for (const char* name : {"easy", "normal", "hard"}) {
        Fight fight(level_with("turret", {60, 0, 0}, 180),
                    [&](Rules& rules) { rules = load_rules(AssetPaths::for_level(), {}, name); });
        fight.run(500);
        taken.push_back(fight.state.players[0].score.damage_taken);
    }
    EXPECT_LT(taken[0], taken[1]);
    EXPECT_LT(taken[1], taken[2]);
}

/// Enemies behind a wall, on a tower, under a bridge and in the air.
Level hide_and_seek() {
    Level level = level_with("mech", {200, 150, 0}, 0);
    add_courtyard(level, 25);
    add_block(level, {-220, -220}, {-160, -160}, 90);
    add_enemy(level, "turret", {-190, -190, 90});
    add_block(level, {150, -250}, {260, -140}, 12, 6);
    add_enemy(level, "turret", {205, -195, 0});
    add_enemy(level, "hover", {-300, 300, 20});
    return level;
}

TEST(Bot, FliesManagesItsCoresAndHuntsDownTheLastEnemy) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        Fight fight(hide_and_seek(), {}, seed);
        Bot bot(seed);
        fight.run_until(600 * ticks_per_second, [&] {
            fight.input = bot.decide(fight.arena, fight.state);
            return fight.state.outcome != Outcome::playing;
        });
        EXPECT_EQ(fight.state.outcome, Outcome::won)
            << seed << ": " << enemies_left(fight.state) << " left, at " << json_line(fight.state.players[0].position);
        EXPECT_GT(fight.count(EventType::core_off), 4);
        EXPECT_GT(fight.count(EventType::weapon_selected), 2);
    }
}

TEST(Determinism, TheSameSeedOrACopyOfTheStatePlaysTheSame) {
    const auto play = [](Fight& fight) {
        fight.input = {.move = {0.2f, 1}, .aim = {30, 20}, .thrust = true, .secondary = true};
        fight.run(300);
        return hash_state(fight.arena, fight.state);
    };
    Fight first(hide_and_seek(), {}, 5);
    Fight again(hide_and_seek(), {}, 5);
    Fight other(hide_and_seek(), {}, 6);
    EXPECT_EQ(play(first), play(again));
    EXPECT_NE(hash_state(first.arena, first.state), play(other));
    other.state = first.state;
    EXPECT_EQ(play(first), play(other));
}

}  // namespace
}  // namespace scorchcore::mech
