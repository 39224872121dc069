#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "formats/hash.hpp"
#include "game/world/terrain_layers.hpp"
#include "tests/game/artillery/test_match.hpp"

namespace scorchcore::artillery {
namespace {

TEST(Flight, WithoutWindTheImpactIsOnTheParabolaAtAnyGravity) {
    for (const float gravity : {1.6f, 3.7f, 9.81f, 24.8f}) {
        MatchSetup setup = calm();
        setup.gravity = gravity;
        TestMatch match(setup, 1, field());
        match.shoot({3, 62}, std::sqrt(gravity * 500));
        const Shot shot = match.state.last_shot.value();
        const double time =
            (shot.velocity.z + std::sqrt(shot.velocity.z * shot.velocity.z + 2 * gravity * shot.origin.z)) / gravity;
        EXPECT_LT(glm::distance(glm::dvec2(shot.impact), glm::dvec2(shot.origin + shot.velocity * time)), 0.05)
            << gravity;
    }
}

TEST(Flight, WithWindItAgreesWithAFineIntegration) {
    TestMatch match(default_setup(2, 0), 1, field());
    match.config.rules.drag = 0.004;
    match.state.wind = {-9, 5};
    match.shoot({0, 35}, 120);
    const Shot shot = match.state.last_shot.value();
    glm::dvec3 position = shot.origin;
    for (glm::dvec3 velocity = shot.velocity; position.z > 0; position += velocity * 1e-5) {
        const glm::dvec3 through_air = velocity - glm::dvec3(-9, 5, 0);
        velocity += (glm::dvec3(0, 0, -9.81) - 0.004 * glm::length(through_air) * through_air) * 1e-5;
    }
    EXPECT_LT(glm::distance(glm::dvec3(shot.impact), position), 0.005 * glm::distance(shot.origin, position));
}

TEST(Flight, BuildingsAndTheWorldsEdgeEndAShell) {
    Level level = field();
    level.buildings.push_back({.footprint = {{-200, -9}, {-199.99, -9}, {-199.99, 9}, {-200, 9}}, .height = 29});
    TestMatch match(calm(), 1, level);
    match.shoot({0, 5}, 100);
    EXPECT_NEAR(match.state.last_shot->impact.x, -200, 0.01);
    match.shoot({0, 45}, 100);
    EXPECT_NEAR(match.state.last_shot->impact.x, 300, 0.01);
    EXPECT_EQ(match.count(EventType::exploded), 0);
}

TEST(Flight, FullPowerCrossesAnyMapIntoTheStrongestWind) {
    for (const double side : {150.0, 400.0, 1500.0, 8000.0}) {
        for (const float gravity : {3.7f, 9.81f, 30.0f}) {
            Level level = field({{10, 10}, {10, 100}});
            level.bounds = {{0, 0, 0}, {side, side, 50}};
            MatchSetup setup = default_setup(2, 0);
            setup.gravity = gravity;
            TestMatch match(setup, 1, level);
            match.state.wind = heading_vector(225) * match.config.rules.strongest_wind;
            match.shoot({45, 28}, 1e9);
            EXPECT_GT(match.state.last_shot->impact.x, side * 0.99) << side << " m at " << gravity;
        }
    }
}

TEST(Flight, PropsAndTanksStopAShell) {
    Level level = field({{-250, 0}, {-200, 50}});
    level.props.push_back({.model = "models/props/bus.smf", .position = {-220, 0, 0}});
    TestMatch match(calm(), 1, level);
    match.shoot({0, 0}, 120, "tracer");
    EXPECT_NEAR(match.state.last_shot->impact.x, -225, 2);
    match.shoot({225, 0}, 150);
    EXPECT_EQ(match.tank(0).health, 50);
}

TEST(Flight, CanHitFindsAHighArcOverAWallAndNoneIntoAClosedRoom) {
    Level level = field();
    level.buildings.push_back({.footprint = {{0, -100}, {5, -100}, {5, 100}, {0, 100}}, .height = 120});
    level.buildings.push_back({.footprint = {{190, -20}, {230, -20}, {230, 20}, {190, 20}}, .base = 5, .height = 6});
    const auto place = make_battlefield(level, {});
    EXPECT_FALSE(arc_is_clear(place->world, {-100, 0, 0}, {100, 0, 0}, 45, 9.81f));
    EXPECT_TRUE(can_hit(place->world, {-100, 0, 0}, {100, 0, 0}));
    EXPECT_FALSE(can_hit(place->world, {-100, 0, 0}, {210, 0, 0}));
    EXPECT_TRUE(can_hit(place->world, {100, 0, 0}, {210, 0, 0})) << "a flat shot goes under the roof";
}

TEST(Blast, TheGroundUnderABuildingHoldsAndNothingOutsideTheCraterMoves) {
    Level level = field();
    level.buildings.push_back({.footprint = {{5, -9}, {20, -9}, {20, 9}, {5, 9}}, .height = 20});
    TestMatch match(calm(), 1, level);
    dig(match.state, {{0, 0, 0}, 15});
    const Terrain& terrain = match.state.world.terrain();
    EXPECT_LT(terrain.height_at({-4, 0}), -4);
    EXPECT_EQ(terrain.height_at({5, 0}), 0);
    EXPECT_EQ(terrain.height_at({-18, 0}), 0);
    EXPECT_TRUE(match.state.field->world.terrain().is_flat());
}

TEST(Blast, DamagesEveryTankInReachAndNoOtherAtACornerToo) {
    // It reaches 11 m. The first two are 10.9 and 11.1 m from it, corner on.
    const auto corner_at = [](double distance) { return glm::dvec2(2.85, 1.9) + distance / std::sqrt(2.0); };
    TestMatch match(calm(4), 1, field({corner_at(10.9), -corner_at(11.1), {-8.35, 0}, {100, 0}}));
    Step step = match.step();
    blast(step, {0, 0, 1}, 0, 0);
    EXPECT_NEAR(match.tank(0).health, 100 - 50 * 0.1 / 11, 0.01) << "the shooter too";
    EXPECT_EQ(match.tank(1).health, 100);
    EXPECT_NEAR(match.tank(2).health, 75, 0.01);
    EXPECT_EQ(match.tank(3).health, 100);
    EXPECT_LT(match.state.world.terrain().height_at({0, 0}), -2);
}

TEST(Tanks, FallsHurtUnlessAParachuteOpensAndNothingDrivesInTheAir) {
    for (const int parachutes : {0, 1}) {
        TestMatch match(calm(), 1, field());
        match.state.players[0].stock[match.product("parachute")] = parachutes;
        dig(match.state, {match.tank(0).position, 15, false});
        match.run(1);
        match.run(30, {.drive = 1, .steer = 1});
        EXPECT_EQ(glm::vec2(match.tank(0).position), glm::vec2(-250, 0));
        EXPECT_EQ(match.tank(0).heading, 0);
        match.run(300);
        EXPECT_EQ(match.tank(0).health < 100, parachutes == 0);
    }
}

TEST(Tanks, DriveOnFuelAndStopAtBuildingsEachOtherAndTheEdge) {
    Level level = field({{0, 0}, {20, 0}, {0, 50}, {290, -50}, {0, -80}});
    level.buildings.push_back({.footprint = {{20, 40}, {21, 40}, {21, 60}, {20, 60}}, .height = 5});
    TestMatch match(calm(5), 1, level);
    for (const auto& [player, end] : {std::pair{0, 13.1}, {2, 17.15}, {3, 297.15}, {4, 40.0}}) {
        match.state.turn = player;
        match.run(600, {.drive = 1});
        EXPECT_NEAR(match.tank(player).position.x, end, 0.15) << player;
    }
    EXPECT_EQ(match.tank(4).fuel, 0);
}

TEST(Tanks, OneBridgesADipAndItsTurretKeepsItsAimAsTheHullTurns) {
    TestMatch match(calm(), 1, field());
    Terrain& terrain = match.state.world.terrain();
    const glm::ivec2 sample = glm::round((glm::vec2(match.tank(0).position) - terrain.origin()) / terrain.spacing());
    match.tank(0).position = {terrain.position(sample.x, sample.y), 0};
    terrain.set_sample(sample.x, sample.y, -5);
    match.run(60);
    EXPECT_EQ(match.tank(0).position.z, 0);
    match.run(60, {.steer = 1});
    EXPECT_NEAR(match.tank(0).heading, match.config.rules.turn, 0.01);
    EXPECT_EQ(match.tank(0).aim.yaw, 0);
    EXPECT_LT(match.tank(0).fuel, match.config.rules.fuel);
}

TEST(Tanks, RandomDrivingNeverTurnsOneOverOrSinksIt) {
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        MatchSetup setup = calm();
        setup.terrain = seed <= 6 ? TerrainKind::mountains : TerrainKind::islands;
        TestMatch match(setup, seed);
        Tank& tank = match.tank(0);
        tank.fuel = tank.health = 1e6;
        Random random{seed};
        for (int leg = 0; leg < 80; ++leg) {
            const Input input{.drive = random.between(-0.6f, 2), .steer = random.between(-1, 1)};
            for (int count = 0; count < 90; ++count) {
                match.run(1, input);
                const float ground = match.state.world.terrain().height_at(tank.position);
                ASSERT_GT(tank.axes[2].z, 0.1f);
                ASSERT_GE(tank.position.z, ground);
                ASSERT_GE(ground, match.state.world.water().at({0, 0}).value_or(-9) - 1.21f);
            }
        }
        EXPECT_GT(std::abs(tank.driven), 30);
    }
}

TEST(Terrain, EverySeedIsNewAndStartsEightTanksDryAboveGroundAndApart) {
    constexpr std::size_t seeds = 1000;
    for (const TerrainKind kind :
         {TerrainKind::flat, TerrainKind::hills, TerrainKind::islands, TerrainKind::mountains}) {
        MatchConfig config{load_rules(AssetPaths::for_level()), calm(8)};
        config.setup.terrain = kind;
        std::set<std::uint64_t> grounds;
        for (config.seed = 1; config.seed <= seeds; ++config.seed) {
            const State state = start_match(config);
            const Terrain& terrain = state.world.terrain();
            const auto& samples = state.field->level.heights.samples;
            grounds.insert(content_hash({reinterpret_cast<const char*>(samples.data()), samples.size() * 2}));
            ASSERT_TRUE(terrain.lowest() >= 0 && terrain.highest() <= state.field->level.terrain->high + 1e-3);
            const int layers = 1 + static_cast<int>(config.seed % 6);
            for (std::size_t index = 0; index < samples.size(); index += 997) {
                float sum = 0;
                for (int layer = 0; layer < layers; ++layer)
                    sum += layer_weight(layer, layers, static_cast<float>(samples[index]) / 65535);
                ASSERT_NEAR(sum, 1, 1e-5);
            }
            for (const Player& player : state.players) {
                const float ground = terrain.height_at(player.tank.position);
                ASSERT_TRUE(player.tank.position.z > ground && ground > state.world.water().at({0, 0}).value_or(-1))
                    << config.seed;
                for (const Player& other : state.players)
                    ASSERT_TRUE(&other == &player || glm::distance(other.tank.position, player.tank.position) >= 8);
            }
        }
        EXPECT_EQ(grounds.size(), kind == TerrainKind::flat ? 1 : seeds);
    }
}

TEST(Weapons, EachDoesWhatItsMechanismSays) {
    const auto fired = [](const char* weapon) {
        TestMatch match(calm(), 1, field());
        match.shoot({0, 45}, 45, weapon);
        return match;
    };
    for (const auto& [weapon, blasts] : {std::pair{"shell", 1},
                                         {"missile", 1},
                                         {"nuke", 1},
                                         {"mirv", 5},
                                         {"deaths-head", 9},
                                         {"funky-bomb", 8},
                                         {"leapfrog", 4},
                                         {"roller", 1}}) {
        EXPECT_EQ(fired(weapon).count(EventType::exploded), blasts) << weapon;
    }
    for (const auto& [weapon, change] : {std::pair{"tracer", 0}, {"dirt-ball", 1}, {"riot-bomb", -1}}) {
        const State state = fired(weapon).state;
        EXPECT_EQ(glm::sign(state.world.terrain().height_at(state.last_shot->impact)), change) << weapon;
    }
}

TEST(Weapons, RollersAndNapalmRunDownhillToATank) {
    Level level = field({{-250, 0}, {0, 0}});
    level.terrain = TerrainSettings{.high = 120};
    level.heights = Heightmap(3, 2, 65535);
    level.heights.at(1, 0) = level.heights.at(1, 1) = 0;
    for (const std::string weapon : {"shell", "roller", "napalm"}) {
        TestMatch match(calm(), 1, level);
        match.shoot({0, 0}, 51, weapon);
        EXPECT_LT(match.state.last_shot->impact.x, -15);
        EXPECT_EQ(match.tank(1).health < 100, weapon != "shell")
            << weapon << " landed at " << match.state.last_shot->impact.x;
    }
}

TEST(Weapons, ARollerRunsOffAPitchedRoof) {
    Level level = field();
    level.buildings = {{.footprint = {{-230, -10}, {-100, -10}, {-100, 30}, {-230, 30}},
                        .height = 14,
                        .roof = {RoofShape::gabled, 10}}};
    TestMatch match(calm(), 1, level);
    match.shoot({0, 60}, 30, "roller");
    EXPECT_NEAR(match.state.last_shot.value().impact.z, 9, 0.01);
    const auto blast = std::ranges::find(match.events, EventType::exploded, &Event::type);
    ASSERT_NE(blast, match.events.end());
    EXPECT_LT(blast->position.y, -10);
    EXPECT_LT(blast->position.z, 1);
}

}  // namespace
}  // namespace scorchcore::artillery
