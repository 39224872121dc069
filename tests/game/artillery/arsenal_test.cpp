#include <gtest/gtest.h>

#include "tests/game/artillery/test_match.hpp"
#include "tests/game/balance/balance.hpp"
#include "tests/support/files.hpp"

namespace scorchcore::artillery {
namespace {

const glm::vec3 mark{60, 0, 0};

Level range() {
    return field({{-100, 0}, glm::dvec2(mark)});
}

Level walled_range(double west, double east, double height) {
    Level level = range();
    level.buildings.push_back({.footprint = {{west, -30}, {east, -30}, {east, 30}, {west, 30}}, .height = height});
    return level;
}

/// The health that a shot takes from the second tank, when it is aimed to miss by that much.
float harm_of(const std::string& weapon, glm::vec2 miss, const Level& level = range(), const std::string& guard = "") {
    TestMatch match(calm(), 1, level);
    if (!guard.empty()) match.use(1, guard);
    match.shoot_at(mark + glm::vec3(miss, 1), weapon);
    return 100 - match.tank(1).health;
}

TEST(Arsenal, NoWeaponGivesOverTwiceTheMedianDamageForItsPrice) {
    const Rules rules = load_rules(AssetPaths::for_level());
    EXPECT_GE(rules.product_count() - 1, 30U);
    std::array<std::vector<float>, 2> values;
    for (std::size_t index = 1; index < rules.weapons.size(); ++index) {
        const test::WeaponTrial trial = test::try_weapon(index, 1);
        const float price =
            static_cast<float>(rules.weapons[index].price) / static_cast<float>(rules.weapons[index].bundle);
        values[0].push_back(trial.dead_on / price);
        values[1].push_back(trial.mean / price);
    }
    for (std::vector<float>& each : values) {
        std::ranges::sort(each);
        EXPECT_LE(each.back(), 2 * each[(each.size() - 1) / 2]);
    }
}

TEST(Arsenal, EachOfTheseForgivesAMissThatAShellDoesNot) {
    for (const auto& [weapon, miss] : {std::pair("guided", glm::vec2(-15, 15)),
                                       {"sandhog", {12, 12}},
                                       {"digger", {-30, 0}},
                                       {"carpet", {22, 0}},
                                       {"airburst", {18, 0}},
                                       {"leapfrog", {-18, 0}},
                                       {"vortex", {0, 20}}}) {
        EXPECT_EQ(harm_of("shell", miss), 0);
        EXPECT_GT(harm_of(weapon, miss), 20) << weapon;
        EXPECT_LT(harm_of(weapon, miss), 100) << weapon;
    }
}

TEST(Arsenal, ABunkerBusterPassesThroughATowerAndADiggerUnderIt) {
    const Level level = walled_range(20, 40, 90);
    EXPECT_EQ(harm_of("missile", {0, 0}, level), 0);
    EXPECT_GT(harm_of("bunker-buster", {0, 0}, level), 55);
    EXPECT_GT(harm_of("digger", {-44, 0}, level), 35);
}

TEST(Arsenal, ABunkerBusterFellsWhatAMissileOnlyScars) {
    Level level = walled_range(20, 40, 60);
    level.destruction = true;
    const auto standing_after = [&](const char* weapon) {
        TestMatch match(calm(), 1, level);
        match.shoot_at(mark, weapon);
        return town_standing(match.state.destruction.value());
    };
    EXPECT_GT(standing_after("missile"), 0.95);
    EXPECT_LT(standing_after("bunker-buster"), 0.8);
}

TEST(Arsenal, ALaserGoesStraightThroughAShieldButNotAWall) {
    for (const bool is_walled : {false, true}) {
        TestMatch match(default_setup(2, 0), 1, is_walled ? walled_range(0, 2, 5) : range());
        match.use(1, "shield");
        match.shoot({0.5f, 0}, least_power, "laser");
        EXPECT_NEAR(match.tank(1).health, is_walled ? 100 : 62, 0.01);
        EXPECT_EQ(match.tank(1).shield, 60);
    }
}

TEST(Arsenal, TheWindDoesNotMoveASabot) {
    TestMatch match(default_setup(2, 0), 1, range());
    match.state.wind = {0, 14};
    match.shoot({0, 45}, 30, "sabot");
    EXPECT_EQ(match.state.last_shot->impact.y, 0);
}

TEST(Arsenal, AGrenadeComesBackOffAWall) {
    TestMatch match(calm(), 1, walled_range(0, 2, 80));
    match.shoot_at(mark, "grenade");
    EXPECT_EQ(match.count(EventType::rebounded), 2);
    EXPECT_LT(std::ranges::find(match.events, EventType::exploded, &Event::type)->position.x, -15);
}

TEST(Arsenal, ConcussionPushesAVortexPullsAndABeaconMovesTheShooter) {
    const auto after = [](const char* weapon, float miss) {
        TestMatch match(calm(), 1, range());
        match.shoot_at(mark + glm::vec3(miss, 0, 0), weapon);
        return match;
    };
    EXPECT_GT(after("concussion", -6).tank(1).position.x, mark.x + 15);
    EXPECT_NEAR(after("vortex", -20).tank(1).position.x, mark.x - 20, 6);
    EXPECT_NEAR(after("beacon", -40).tank(0).position.x, mark.x - 40, 1);
    TestMatch on_top = after("beacon", 0);
    EXPECT_GT(glm::distance(glm::vec2(on_top.tank(0).position), glm::vec2(mark)), 6) << "it lands beside the other";
}

TEST(Arsenal, AJammerTakesTheShieldAndOneTurnsFuelAndALeechMends) {
    TestMatch match(calm(), 1, range());
    match.use(1, "shield");
    match.shoot_at(mark + glm::vec3(0, 20, 0), "jammer");
    EXPECT_EQ(match.tank(1).shield + match.tank(1).fuel, 0);
    match.shoot({0, 45}, 20);
    match.tank(0).health = 20;
    match.shoot_at(mark, "leech");
    EXPECT_NEAR(match.tank(0).health, 68, 1);
    EXPECT_EQ(match.tank(1).fuel, 40);
}

TEST(Shields, ADeflectorTurnsAShellBackAndARepulsorPushesItWide) {
    EXPECT_EQ(harm_of("sabot", {0, 0}, range(), "shield"), 30);
    EXPECT_EQ(harm_of("sabot", {0, 0}, range(), "deflector"), 0);
    EXPECT_EQ(harm_of("sabot", {0, 1}, range(), "repulsor"), 0);
    EXPECT_GT(harm_of("sandhog", {-12, 0}, range(), "deflector"), 40);
}

TEST(Shields, ARepulsorWearsOutAfterAFewShells) {
    TestMatch match(calm(), 1, range());
    match.use(1, "repulsor");
    int shells = 0;
    for (; match.tank(1).shield > 0 && shells < 20; ++shells) {
        match.shoot_at(mark, "tracer");
        match.shoot({0, 45}, 20, "tracer");
    }
    EXPECT_GE(shells, 3);
    EXPECT_LE(shells, 5);
}

TEST(Items, AJumpJetClearsAWallUnharmedAndLeavesTheShot) {
    TestMatch match(calm(), 1, walled_range(-80, -76, 12));
    match.run(1, {.aim = Aim{0, 60}, .power = 100});
    match.use(0, "jump-jet");
    match.run(400);
    EXPECT_GT(match.tank(0).position.x, -45);
    EXPECT_EQ(match.tank(0).position.z, 0);
    EXPECT_EQ(match.tank(0).health, 100);
    EXPECT_TRUE(may_act(match.config, match.state, 0));
}

TEST(Items, JumpsInATownNeverEndInsideAnything) {
    TestMatch match(calm(8), 1, read_level(shipped_assets() / "battlefields/town.level.json"));
    Random random{4};
    for (int jump = 0; jump < 60; ++jump) {
        const float yaw = random.between(0, 360);
        match.run(1, {.aim = Aim{yaw, random.between(0, 90)}, .power = 27});
        match.use(0, "jump-jet");
        for (int tick = 0; tick < 900 && match.tank(0).airborne; ++tick) match.run(1);
        const Tank& tank = match.tank(0);
        ASSERT_FALSE(tank.airborne);
        ASSERT_TRUE(contains(match.state.world.bounds(), tank.position));
        ASSERT_TRUE(match.state.world.in_sight(tank.pivot(), tank.pivot() + world_up * 0.1f)) << jump;
    }
}

TEST(Earth, DirtBuriesATankWhoseShotThenDigsItOut) {
    TestMatch match(calm(), 1, range());
    match.shoot_at(mark + glm::vec3(-5, 0, 0), "dirt-ball");
    ASSERT_TRUE(match.tank(1).buried());
    match.run(60, {.drive = 1});
    EXPECT_EQ(match.tank(1).position, mark);
    match.shoot({180, 45}, 40, "missile");
    EXPECT_FALSE(match.tank(1).buried());
    EXPECT_EQ(match.count(EventType::fired), 0);
    EXPECT_EQ(match.state.players[1].stock[match.product("missile")], 1);
    EXPECT_EQ(match.tank(1).health, 100);
    EXPECT_NEAR(match.tank(1).position.z, 0, 0.3);
}

TEST(Earth, APloughDigsOutAndLeavesTheShot) {
    TestMatch match(calm(), 1, range());
    match.shoot_at(mark, "dirt-ball");
    match.use(1, "plow");
    match.shoot({180, 45}, 40);
    EXPECT_EQ(match.count(EventType::fired), 1);
    EXPECT_LT(match.state.last_shot->impact.x, -80);
}

TEST(Earth, LiquidDirtRunsIntoACraterAndBuriesWhatIsInIt) {
    TestMatch match(calm(), 1, range());
    dig(match.state, {mark, 19});
    match.run(200);
    const float floor = match.tank(1).position.z;
    match.shoot_at(mark + glm::vec3(-13, 0, -5), "liquid-dirt", 60);
    EXPECT_TRUE(match.tank(1).buried());
    EXPECT_EQ(match.tank(1).position.z, floor);
    EXPECT_LT(match.state.world.terrain().height_at(mark), 1);
}

TEST(Earth, APitBelowTheSeaOrBesideALakeFloodsAndDrownsATank) {
    Level by_sea = range();
    by_sea.terrain = TerrainSettings{.water = -2};
    Level by_lake = range();
    by_lake.areas.push_back(
        {.kind = AreaKind::water, .outline = {{70, -60}, {120, -60}, {120, 60}, {70, 60}}, .level = -0.5});
    for (const Level& level : {by_sea, by_lake, range()}) {
        TestMatch match(calm(), 1, level);
        dig(match.state, {{84, 0, 0}, 14});
        match.shoot_at(mark, "riot-bomb");
        const bool has_water = level.terrain || !level.areas.empty();
        EXPECT_EQ(is_drowning(match.state, match.tank(1)), has_water);
        const float health = match.tank(1).health;
        match.shoot({180, 80}, 60, "tracer");
        EXPECT_FLOAT_EQ(match.tank(1).health, health - (has_water ? match.config.rules.drowning : 0));
    }
}

TEST(Earth, ANukeInAStreetLeavesNoTankInTheCratersWall) {
    TestMatch match(calm(), 1, read_level(shipped_assets() / "former/0.1.0/town.level.json"));
    match.shoot({180, 45}, 43, "nuke");
    const Tank& tank = match.tank(1);
    ASSERT_LT(tank.position.z, 1) << "it has fallen in";
    EXPECT_GT(tank.axes[2].z, 0.9f);
    for (const glm::vec2 corner : {glm::vec2(1, 1), {1, -1}, {-1, 1}, {-1, -1}}) {
        const glm::vec3 point = tank.position + tank.axes * (glm::vec3(corner, 0) * tank_half_size);
        EXPECT_GT(point.z, match.state.world.terrain().height_at(point) - 0.6f);
    }
}

TEST(Walls, AShellBouncesOffTheEdgeOrComesInAtTheOther) {
    const auto impact = [](Walls walls, Aim aim) {
        MatchSetup setup = calm();
        setup.walls = walls;
        TestMatch match(setup, 1, field());
        match.shoot(aim, 40);
        return match.state.last_shot->impact.x;
    };
    const float flight = impact(Walls::open, {0, 45}) + 250;
    EXPECT_NEAR(impact(Walls::open, {180, 45}), -300, 0.01);
    EXPECT_NEAR(impact(Walls::bounce, {180, 45}), -300 + (flight - 50), 1);
    EXPECT_NEAR(impact(Walls::wrap, {180, 45}), 300 - (flight - 50), 1);
}

TEST(Rules, ALevelsOwnWeaponReplacesAStockProductOfItsName) {
    const test::TempFolder folder;
    const AssetPaths paths = AssetPaths::for_level(folder / "a.level.json");
    folder.write(
        "rules/artillery.json",
        R"({"weapons": {"laser": {"title": "Mine", "damage": 5}, "Plow": {"crater": 9}, "guided": {"price": 1}}})");
    const Rules rules = load_rules(paths);
    EXPECT_EQ(rules.weapons.at(find_entry(rules.weapons, "laser").value()).beam, 0);
    EXPECT_GT(rules.weapons.at(find_entry(rules.weapons, "guided").value()).homing, 0);
    EXPECT_FALSE(find_entry(rules.items, "plow"));
    EXPECT_EQ(read_rules(rules.complete, {}).complete, rules.complete);

    folder.write("rules/artillery.json", R"({"items": {"tonic": {"amount": 3}}})");
    EXPECT_CONTAINS(test::error_of([&] { load_rules(paths); }),
                    "items.tonic: an item of a new name must say what it does");
    folder.write("rules/artillery.json", R"({"tanks": {"scout": {"health": 0}}})");
    EXPECT_CONTAINS(test::error_of([&] { load_rules(paths); }), "tanks.scout.health");
}

}  // namespace
}  // namespace scorchcore::artillery
