#include <set>

#include <gtest/gtest.h>

#include "game/artillery/saving.hpp"
#include "tests/game/artillery/test_match.hpp"
#include "tests/support/files.hpp"

namespace scorchcore::artillery {
namespace {

TEST(Match, TurnsGoRoundWithFreshFuelAndTheWindChangesOnlyIfAsked) {
    for (const WindMode mode : {WindMode::constant, WindMode::changing}) {
        MatchSetup setup = calm();
        setup.wind = mode;
        TestMatch match(setup, 1, field());
        const glm::vec2 wind = match.state.wind;
        match.run(60, {.drive = 1});
        match.shoot({10, 45}, 40);
        EXPECT_EQ(match.state.turn, 1);
        EXPECT_EQ(match.state.wind == wind, mode == WindMode::constant);
        match.shoot({180, 45}, 40);
        EXPECT_EQ(match.tank(0).fuel, match.config.rules.fuel);
        EXPECT_EQ(match.tank(0).aim, (Aim{10, 45}));
    }
}

TEST(Match, TheLastTanksDyingTogetherIsADraw) {
    TestMatch match(calm(), 1, field({{0, 0}, {8, 0}}));
    match.shoot({0, 90}, 10, "nuke");
    EXPECT_EQ(match.state.outcome, Outcome::draw);
}

TEST(Match, ATeamWinsTogetherAndEveryoneIsPaidAndShopsBeforeTheOpenerRotates) {
    MatchSetup setup = calm(3);
    setup.rounds = 2;
    setup.players[1].team = setup.players[2].team = 1;
    TestMatch match(setup);
    const Rules& rules = match.config.rules;
    const auto ground = match.state.field;
    hit_tank(match.config, match.state, 100, match.events);
    EXPECT_EQ(match.state.winners, (std::vector{1, 2}));
    EXPECT_EQ(match.state.players[0].cash, rules.start_cash + rules.income);
    EXPECT_EQ(match.state.players[2].cash, rules.start_cash + rules.income + rules.cash_for_win);

    match.run(1, {.fire = true});
    ASSERT_EQ(match.state.phase, Phase::shopping);
    match.run(5, {.buy = match.product("nuke")});
    EXPECT_EQ(match.state.players[0].stock[match.product("nuke")], 1) << "there is cash for only one";
    match.run(3, {.fire = true});
    match.run_until(Phase::acting);
    EXPECT_EQ(match.state.turn, 1);
    EXPECT_NE(match.state.field->level.heights, ground->level.heights);
}

TEST(Match, PlayersTakeTheTankSpawnsInOrderAndTheRestArePlacedApartOutsideBuildings) {
    Level level = field({{-250, 10}, {100, -40}});
    level.spawns.insert(level.spawns.begin(), {.kind = "player"});
    level.buildings.push_back({.footprint = {{-200, -100}, {60, -100}, {60, 60}, {-200, 60}}, .height = 8});
    level.buildings.push_back({.footprint = {{102, -60}, {110, -60}, {110, -20}, {102, -20}}, .height = 9});
    TestMatch match(calm(8), 1, level);
    EXPECT_EQ(match.tank(0).position, glm::vec3(-250, 10, 0));
    EXPECT_EQ(match.tank(1).position, glm::vec3(100, -40, 0)) << "beside a wall, and not on its roof";
    for (int player = 2; player < 8; ++player) {
        EXPECT_EQ(match.tank(player).position.z, 0);
        EXPECT_EQ(match.tank(player).health, 100) << "dropping in is harmless";
        for (int other = 0; other < player; ++other)
            EXPECT_GT(glm::distance(match.tank(player).position, match.tank(other).position), 40);
    }
    level = field({});
    level.bounds = {{0, 0, 0}, {12, 12, 10}};
    EXPECT_CONTAINS(test::error_of([&] { TestMatch(calm(8), 1, level).run(0); }), "no room");
}

TEST(Match, DamageToOpponentsPaysAndBreaksATieOfRounds) {
    MatchSetup setup = calm();
    setup.rounds = 2;
    setup.shop = false;
    TestMatch match(setup, 1, field());
    Step step = match.step();
    damage_tank(step, 0, 20, 0);
    damage_tank(step, 1, 10, 0);
    EXPECT_EQ(match.state.players[0].cash, match.config.rules.start_cash + 10 * match.config.rules.cash_per_damage);
    hit_tank(match.config, match.state, 100, match.events);
    match.run(1, {.fire = true});
    match.run_until(Phase::acting);
    hit_tank(match.config, match.state, 100, match.events);
    EXPECT_EQ(match.state.outcome, Outcome::won);
    EXPECT_EQ(match.state.winners, std::vector{0});
}

TEST(Rules, ALevelAddsAWeaponWithNoCodeAndAMistakeIsNamed) {
    const test::TempFolder folder;
    const AssetPaths paths = AssetPaths::for_level(folder / "a.level.json");
    folder.write("rules/artillery.json",
                 "\xEF\xBB\xBF{\"weapons\":\r\n {\"hail\": {\"splits\": \"Apex\", \"pieces\": 12, \"hops\": 1, "
                 "\"blast\": 4}}}\r\n");
    TestMatch match(calm(), 1, field());
    match.config.rules = load_rules(paths);
    match.state = start_match(match.config);
    match.run_until(Phase::acting);
    match.shoot({0, 45}, 45, "hail");
    EXPECT_EQ(match.count(EventType::exploded), 24);

    folder.write("rules/artillery.json", R"({"weapons": {"hail": {"peices": 3}}})");
    EXPECT_CONTAINS(test::error_of([&] { load_rules(paths); }), "weapons.hail.peices: unknown key");
    folder.write("rules/artillery.json", R"({"drag": 0.01})");
    EXPECT_CONTAINS(test::error_of([&] { load_rules(paths); }), "drag");
}

TEST(Items, AShieldAbsorbsABatteryHealsAndACanRefuels) {
    TestMatch match(calm(), 1, field());
    for (const ItemKind item : {shield, battery, fuel_can})
        match.state.players[0].stock[match.config.rules.product_of(item)] = 1;
    match.run(1, {.use = shield});
    hit_tank(match.config, match.state, 110, match.events);
    EXPECT_EQ(match.tank(0).health, 50);
    match.run(2, {.use = battery});
    EXPECT_EQ(match.tank(0).health, 85);
    match.run(1, {.use = fuel_can});
    EXPECT_EQ(match.tank(0).fuel, 100);
}

TEST(Computers, MatchesOfTwoToEightAlwaysEnd) {
    for (int players = 2; players <= 8; ++players) {
        MatchSetup setup = default_setup(players, players);
        setup.terrain = static_cast<TerrainKind>(players % 4);
        setup.wind = WindMode::changing;
        setup.rounds = 2;
        for (int index = 0; index < players; ++index) setup.players[index].skill = index % 3;
        TestMatch match(setup, players);
        match.run_until(Phase::match_over);
        EXPECT_NE(match.state.outcome, Outcome::playing) << players;
    }
}

TEST(Computers, TheyCorrectTheirAimAndMoveAndShop) {
    MatchSetup setup = default_setup(2, 2);
    setup.opening_shop = true;
    float driven = 0;
    float first_misses = 0;
    float third_misses = 0;
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        TestMatch match(setup, seed, field({{-120, 0}, {120, 0}}));
        EXPECT_LT(match.state.players[0].cash, match.config.rules.start_cash);
        match.tank(0).health = match.tank(1).health = 1e4;
        for (int turn = 0; turn < 12; ++turn) {
            match.run_until(Phase::settling);
            const float miss = glm::distance(match.state.last_shot->impact, match.tank(1).position);
            first_misses += turn == 0 ? miss : 0;
            third_misses += turn == 4 ? miss : 0;
            match.run_until(Phase::acting);
        }
        driven += std::abs(match.tank(0).driven) + std::abs(match.tank(1).driven);
    }
    EXPECT_GT(driven, 50);
    EXPECT_LT(third_misses, first_misses / 2);
}

TEST(Computers, SuddenDeathEndsAStalemate) {
    TestMatch match(calm(2, 2), 1, field());
    match.config.rules.weapons[0].damage = match.config.rules.weapons[0].crater = 0;
    match.run_until(Phase::match_over);
    EXPECT_EQ(match.state.outcome, Outcome::draw);
}

TEST(Computers, TheBestSkillBeatsTheWorstInFourDuelsOfFive) {
    constexpr int duels = 40;
    int won = 0;
    for (int duel = 0; duel < duels; ++duel) {
        MatchSetup setup = default_setup(2, 2);
        setup.terrain = static_cast<TerrainKind>(duel / 2 % 4);
        setup.players[duel % 2].skill = 2;
        setup.players[1 - duel % 2].skill = 0;
        TestMatch match(setup, duel);
        match.run_until(Phase::match_over);
        won += match.state.winners == std::vector{duel % 2};
    }
    EXPECT_GE(won, duels * 4 / 5);
}

TEST(Saving, AMatchGoesOnFromAnyTickExactlyAsItWouldHave) {
    MatchSetup setup = default_setup(3, 3);
    setup.opening_shop = true;
    setup.rounds = 2;
    TestMatch match(setup, 7);
    const std::filesystem::path file = "saved";
    std::set<Phase> phases;
    while (match.state.phase != Phase::match_over) {
        phases.insert(match.state.phase);
        const Json saved = parse_json(json_text(save_state(match.config, match.state)), file);
        TestMatch resumed = match;
        resumed.state = load_state(match.config, JsonReader(saved, file));
        match.run(701);
        resumed.run(701);
        ASSERT_EQ(hash_state(match.config, match.state), hash_state(resumed.config, resumed.state)) << match.state.tick;
    }
    EXPECT_TRUE(phases.contains(Phase::flying) && phases.contains(Phase::acting) && phases.contains(Phase::settling));
}

TEST(Saving, TheHashCoversAShellsFlight) {
    TestMatch match(calm(), 1, field());
    match.run(1, {.fire = true});
    const std::uint64_t hash = hash_state(match.config, match.state);
    const std::function<void(State&)> changes[] = {
        [](State& state) { state.shells[0].is_piece = true; },
        [](State& state) { state.shells[0].velocity.x = std::nextafter(state.shells[0].velocity.x, 0.0); },
        [](State& state) { state.players[0].shot.origin.z += 1; },
        [](State& state) { state.players[0].shot_stage = ShotStage::landed; },
        [](State& state) { state.tank().fell_from += 1; },
    };
    for (const auto& change : changes) {
        State changed = match.state;
        change(changed);
        EXPECT_NE(hash_state(match.config, changed), hash);
    }
}

TEST(Match, WhatNoTankCouldDoIsIgnored) {
    TestMatch match(calm(), 1, field());
    TestMatch idle = match;
    const float nan = std::numeric_limits<float>::quiet_NaN();
    match.run(5, {nan, nan, Aim{nan, 0}, nan, match.config.rules.product_of(shield), 200, 9999, false, 9999});
    match.run(5, {.aim = Aim{std::numeric_limits<float>::infinity(), 0}, .weapon = 9999});
    idle.run(10);
    EXPECT_EQ(hash_state(match.config, match.state), hash_state(idle.config, idle.state));
}

TEST(Match, TwoTanksFindRoomInAnyLevel) {
    Level level = field({});
    level.buildings.push_back({.footprint = {{-300, -100}, {300, -100}, {300, 100}, {-300, 100}}, .height = 8});
    TestMatch roofed(calm(), 1, level);
    EXPECT_NEAR(roofed.tank(0).position.z, 8, 0.1);
    EXPECT_GT(glm::distance(roofed.tank(0).position, roofed.tank(1).position), 200);
}

TEST(Match, HugeCratersAreDugAFewInEachTick) {
    TestMatch match(calm(), 1, field());
    Weapon& shell = match.config.rules.weapons[0];
    shell.splits = Split::impact;
    shell.pieces = 50;
    shell.damage = 0;
    shell.earth = shell.crater = widest_blast;
    match.run(1, {.aim = Aim{0, 80}, .power = 20, .fire = true});
    for (int tick = 0; tick < 3000 && match.state.phase != Phase::acting; ++tick) {
        const std::size_t before = match.state.digs.size();
        match.run(1);
        ASSERT_LE(match.state.digs.size(), before + 6);
    }
    EXPECT_GT(match.state.digs.size(), 20);
}

}  // namespace
}  // namespace scorchcore::artillery
