#include <gtest/gtest.h>

#include "tests/artillery/battle.hpp"
#include "tests/support/files.hpp"

namespace scorchcore::artillery {
namespace {

TEST(Match, TurnsGoRoundWithFreshFuelAndTheWindChangesOnlyIfAsked) {
    for (const WindMode mode : {WindMode::constant, WindMode::changing}) {
        MatchSetup setup = calm();
        setup.wind = mode;
        Battle battle(setup, 1, field());
        const glm::vec2 wind = battle.state.wind;
        battle.run(60, {.drive = 1});
        battle.shoot({10, 45}, 40);
        EXPECT_EQ(battle.state.turn, 1);
        EXPECT_EQ(battle.state.wind == wind, mode == WindMode::constant);
        battle.shoot({180, 45}, 40);
        EXPECT_EQ(battle.tank(0).fuel, battle.contest.rules.fuel);
        EXPECT_EQ(battle.tank(0).aim, (Aim{10, 45}));
    }
}

TEST(Match, TheLastTanksDyingTogetherIsADraw) {
    Battle battle(calm(), 1, field({{0, 0}, {8, 0}}));
    battle.shoot({0, 90}, 10, "nuke");
    EXPECT_EQ(battle.state.outcome, Outcome::draw);
}

TEST(Match, ATeamWinsTogetherAndEveryoneIsPaidAndShopsBeforeTheOpenerRotates) {
    MatchSetup setup = calm(3);
    setup.rounds = 2;
    setup.players[1].team = setup.players[2].team = 1;
    Battle battle(setup);
    const Rules& rules = battle.contest.rules;
    const auto ground = battle.state.field;
    hit_tank(battle.contest, battle.state, 100, battle.events);
    EXPECT_EQ(battle.state.winners, (std::vector{1, 2}));
    EXPECT_EQ(battle.state.players[0].cash, rules.start_cash + rules.income);
    EXPECT_EQ(battle.state.players[2].cash, rules.start_cash + rules.income + rules.cash_for_win);

    battle.run_until(Phase::shopping);
    battle.run(5, {.buy = battle.ware("nuke")});
    EXPECT_EQ(battle.state.players[0].stock[battle.ware("nuke")], 1) << "there is cash for only one";
    battle.run(3, {.fire = true});
    battle.run_until(Phase::acting);
    EXPECT_EQ(battle.state.turn, 1);
    EXPECT_NE(battle.state.field->level.heights, ground->level.heights);
}

TEST(Match, PlayersTakeTheTankSpawnsInOrderAndTheRestArePlacedApartOutsideBuildings) {
    Level level = field({{-250, 10}, {100, -40}});
    level.spawns.insert(level.spawns.begin(), {.kind = "player"});
    level.buildings.push_back({.footprint = {{-200, -100}, {60, -100}, {60, 60}, {-200, 60}}, .height = 8});
    level.buildings.push_back({.footprint = {{102, -60}, {110, -60}, {110, -20}, {102, -20}}, .height = 9});
    Battle battle(calm(8), 1, level);
    EXPECT_EQ(battle.tank(0).position, glm::vec3(-250, 10, 0));
    EXPECT_EQ(battle.tank(1).position, glm::vec3(100, -40, 0)) << "beside a wall, and not on its roof";
    for (int player = 2; player < 8; ++player) {
        EXPECT_EQ(battle.tank(player).position.z, 0);
        EXPECT_EQ(battle.tank(player).health, 100) << "dropping in is harmless";
        for (int other = 0; other < player; ++other)
            EXPECT_GT(glm::distance(battle.tank(player).position, battle.tank(other).position), 40);
    }
    level = field({});
    level.bounds = {{0, 0, 0}, {12, 12, 10}};
    EXPECT_CONTAINS(test::error_of([&] { Battle(calm(8), 1, level).run(0); }), "no room");
}

TEST(Match, DamageToOpponentsPaysAndBreaksATieOfRounds) {
    MatchSetup setup = calm();
    setup.rounds = 2;
    setup.shop = false;
    Battle battle(setup, 1, field());
    Step step = battle.step();
    damage_tank(step, 0, 20, 0);
    damage_tank(step, 1, 10, 0);
    EXPECT_EQ(battle.state.players[0].cash,
              battle.contest.rules.start_cash + 10 * battle.contest.rules.cash_per_damage);
    hit_tank(battle.contest, battle.state, 100, battle.events);
    battle.run_until(Phase::acting);
    hit_tank(battle.contest, battle.state, 100, battle.events);
    EXPECT_EQ(battle.state.outcome, Outcome::won);
    EXPECT_EQ(battle.state.winners, std::vector{0});
}

TEST(Rules, ALevelAddsAWeaponWithNoCodeAndAMistakeIsNamed) {
    const test::TempFolder folder;
    const AssetPaths paths = AssetPaths::for_level(folder / "a.level.json");
    folder.write("rules/artillery.json",
                 "\xEF\xBB\xBF{\"weapons\":\r\n {\"hail\": {\"splits\": \"Apex\", \"pieces\": 12, \"hops\": 1, "
                 "\"blast\": 4}}}\r\n");
    Battle battle(calm(), 1, field());
    battle.contest.rules = load_rules(paths);
    battle.state = start_match(battle.contest);
    battle.run_until(Phase::acting);
    battle.shoot({0, 45}, 45, "hail");
    EXPECT_EQ(battle.count(EventType::exploded), 24);

    folder.write("rules/artillery.json", R"({"weapons": {"hail": {"peices": 3}}})");
    EXPECT_CONTAINS(test::error_of([&] { load_rules(paths); }), "weapons.hail.peices: unknown key");
    folder.write("rules/artillery.json", R"({"drag": 0.01})");
    EXPECT_CONTAINS(test::error_of([&] { load_rules(paths); }), "drag");
}

TEST(Items, AShieldAbsorbsABatteryHealsAndACanRefuels) {
    Battle battle(calm(), 1, field());
    for (const ItemKind item : {shield, battery, fuel_can})
        battle.state.players[0].stock[battle.contest.rules.ware_of(item)] = 1;
    battle.run(1, {.use = shield});
    hit_tank(battle.contest, battle.state, 110, battle.events);
    EXPECT_EQ(battle.tank(0).health, 50);
    battle.run(2, {.use = battery});
    EXPECT_EQ(battle.tank(0).health, 85);
    battle.run(1, {.use = fuel_can});
    EXPECT_EQ(battle.tank(0).fuel, 100);
}

TEST(Computers, MatchesOfTwoToEightAlwaysEnd) {
    for (int players = 2; players <= 8; ++players) {
        MatchSetup setup = default_setup(players, players);
        setup.terrain = static_cast<TerrainKind>(players % 4);
        setup.wind = WindMode::changing;
        setup.rounds = 2;
        for (int index = 0; index < players; ++index) setup.players[index].skill = index % 3;
        Battle battle(setup, players);
        battle.run_until(Phase::match_over);
        EXPECT_NE(battle.state.outcome, Outcome::playing) << players;
    }
}

TEST(Computers, TheyCorrectTheirAimAndMoveAndShop) {
    MatchSetup setup = default_setup(2, 2);
    setup.opening_shop = true;
    float first_misses = 0;
    float third_misses = 0;
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        Battle battle(setup, seed, field({{-120, 0}, {120, 0}}));
        EXPECT_LT(battle.state.players[0].cash, battle.contest.rules.start_cash);
        battle.tank(0).health = battle.tank(1).health = 1e4;
        for (int turn = 0; turn < 12; ++turn) {
            battle.run_until(Phase::settling);
            const float miss = glm::distance(battle.state.shot.impact, battle.tank(1).position);
            first_misses += turn == 0 ? miss : 0;
            third_misses += turn == 4 ? miss : 0;
            battle.run_until(Phase::acting);
        }
        if (seed == 1) {
            EXPECT_GT(battle.tank(0).driven + battle.tank(1).driven, 0);
        }
    }
    EXPECT_LT(third_misses, first_misses / 2);
}

TEST(Computers, SuddenDeathEndsAStalemate) {
    Battle battle(calm(2, 2), 1, field());
    battle.contest.rules.weapons[0].damage = battle.contest.rules.weapons[0].crater = 0;
    battle.run_until(Phase::match_over);
    EXPECT_EQ(battle.state.outcome, Outcome::draw);
}

TEST(Computers, TheBestSkillBeatsTheWorstInFourDuelsOfFive) {
    constexpr int duels = 40;
    int won = 0;
    for (int duel = 0; duel < duels; ++duel) {
        MatchSetup setup = default_setup(2, 2);
        setup.terrain = static_cast<TerrainKind>(duel / 2 % 4);
        setup.players[duel % 2].skill = 2;
        setup.players[1 - duel % 2].skill = 0;
        Battle battle(setup, duel);
        battle.run_until(Phase::match_over);
        won += battle.state.winners == std::vector{duel % 2};
    }
    EXPECT_GE(won, duels * 4 / 5);
}

TEST(Saving, AMatchGoesOnFromASavedTurnExactlyAsItWouldHave) {
    Battle battle(default_setup(3, 3), 7);
    for (int turn = 0; turn < 4; ++turn) {
        battle.run_until(Phase::settling);
        battle.run_until(Phase::acting);
    }
    const std::filesystem::path file = "saved";
    const Json saved = parse_json(json_text(save_match(battle.contest, battle.state)), file);
    Battle resumed = battle;
    resumed.state = restore_match(battle.contest, JsonReader(saved, file));
    battle.run(3000);
    resumed.run(3000);
    EXPECT_EQ(hash_state(battle.contest, battle.state), hash_state(resumed.contest, resumed.state));
}

}  // namespace
}  // namespace scorchcore::artillery
