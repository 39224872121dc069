#include <set>

#include <gtest/gtest.h>

#include "game/artillery/computer.hpp"
#include "game/artillery/saving.hpp"
#include "tests/game/artillery/test_match.hpp"
#include "tests/game/balance/balance.hpp"

namespace scorchcore::artillery {
namespace {

MatchSetup all_at_once(int players, int computers) {
    MatchSetup setup = calm(players, computers);
    setup.turns = TurnOrder::simultaneous;
    return setup;
}

TEST(SimultaneousTurns, EachSeatHasItsOwnInputAndAllFireWhenTheLastIsReady) {
    TestMatch match(all_at_once(2, 0), 1, field({{-85, 0}, {85, 0}}));
    SeatInputs inputs{Input{.drive = 1}, Input{.aim = Aim{180, 45}, .fire = true}};
    tick_seats(match.config, match.state, inputs, match.events);
    inputs = {Input{.drive = 1}, Input{.drive = 1, .aim = Aim{0, 10}}};
    tick_seats(match.config, match.state, inputs, match.events);
    EXPECT_GT(match.tank(0).driven, 0);
    EXPECT_EQ(match.tank(1).driven, 0) << "one that is ready keeps still";
    EXPECT_TRUE(match.state.shells.empty());

    match.tank(0).health = match.tank(1).health = 10;
    tick_seats(match.config, match.state, {Input{.fire = true}}, match.events);
    EXPECT_EQ(match.state.shells.size(), 2U);
    match.run_until(Phase::acting);
    EXPECT_EQ(match.state.outcome, Outcome::draw);
    EXPECT_EQ(match.state.players[0].kills + match.state.players[1].kills, 2);
}

TEST(SimultaneousTurns, PeopleWhoShareTheControlsEachGetTheWholeClock) {
    MatchSetup setup = all_at_once(3, 1);
    setup.clock = 10;
    TestMatch match(setup, 1, field());
    match.run(10 * ticks_per_second - 1);
    EXPECT_EQ(match.state.turn, 0);
    match.run(10 * ticks_per_second);
    EXPECT_EQ(match.state.turn, 1);
    EXPECT_TRUE(match.state.shells.empty());
    match.run(1);
    EXPECT_EQ(match.state.shells.size(), 3U);
}

TEST(SimultaneousTurns, EveryProductIsSavedAndLoadedInMidPlay) {
    MatchSetup setup = all_at_once(8, 0);
    setup.terrain = TerrainKind::islands;
    setup.walls = Walls::bounce;
    TestMatch match(setup, 2);
    const Rules& rules = match.config.rules;
    const std::filesystem::path file = "saved";
    for (std::size_t first = 0; first < rules.weapons.size(); first += 8) {
        SeatInputs inputs;
        for (int seat = 0; seat < 8; ++seat) {
            std::ranges::fill(match.state.players[seat].stock, 2);
            match.tank(seat).health = 1e4;
            match.use(seat, rules.items[(first + seat) % rules.items.size()].name);
            const auto laying = lay_gun(match.tank(seat).pivot(), match.tank((seat + 1) % 8).position, 50, {9.81}, 150);
            inputs.at(seat) = {.aim = laying.value().aim,
                               .power = laying.value().power,
                               .weapon = (first + seat) % rules.weapons.size(),
                               .fire = true};
        }
        const int turns = match.state.turns;
        while (match.state.turns == turns) {
            const Json saved = save_state(match.config, match.state);
            State loaded = load_state(match.config, JsonReader(saved, file));
            for (State* state : {&match.state, &loaded}) {
                for (int tick = 0; tick < 130 && state->turns == turns; ++tick)
                    tick_seats(match.config, *state, inputs, match.events);
            }
            ASSERT_EQ(hash_state(match.config, loaded), hash_state(match.config, match.state)) << match.state.tick;
        }
    }
}

// SCORCHCORE_ARTILLERY_GAMES plays more of them.
TEST(RandomPlay, NoProductLeavesATankInsideASolidOrATurnUnfinished) {
    const char* const wanted = std::getenv("SCORCHCORE_ARTILLERY_GAMES");
    const std::array grounds{"battlefields/town", "mountains", "battlefields/canyon", "islands", "levels/3-the-spires"};
    for (std::uint64_t seed = 1; seed <= (wanted ? std::strtoull(wanted, nullptr, 10) : 3); ++seed) {
        MatchConfig config = test::match_on(grounds.at(seed % grounds.size()), 4, seed % 3 == 0);
        config.seed = seed;
        config.setup.players[0].skill = config.setup.players[1].skill = std::nullopt;
        config.setup.turns = static_cast<TurnOrder>(seed % 2);
        config.setup.walls = static_cast<Walls>(seed / 2 % 3);
        config.rules.health = 600;
        State state = start_match(config);
        for (Player& player : state.players) std::ranges::fill(player.stock, 3);
        Random random{seed};
        std::vector<Event> events;
        while (state.outcome == Outcome::playing && state.turns < 24) {
            SeatInputs inputs;
            for (int seat = 0; seat < 2; ++seat) {
                Input& input = inputs.at(seat).emplace(Input{.drive = 1});
                if (!may_act(config, state, seat) || !random.chance(0.03f)) continue;
                const glm::vec3 mark =
                    state.players[random.below(4)].tank.position + glm::vec3(random.point({-12, -12}, {12, 12}), 0);
                const Laying laying = lay_gun(state.players[seat].tank.pivot(), mark, random.between(35, 75),
                                              air_of(config.rules, state), 150)
                                          .value_or(Laying{{0, 80}, 20});
                input = {.aim = laying.aim,
                         .power = laying.power,
                         .weapon = random.below(static_cast<int>(config.rules.weapons.size()))};
                input.use = random.below(static_cast<int>(config.rules.items.size()));
                input.fire = random.chance(0.5f);
            }
            events.clear();
            tick_seats(config, state, inputs, events);
            ASSERT_LT(state.phase_ticks, 90 * ticks_per_second) << seed;
            for (const Player& player : state.players) {
                const Tank& tank = player.tank;
                const glm::vec3 turret(
                    glm::vec2(tank.position),
                    std::max(tank.position.z + 1.6f, state.world.terrain().height_at(tank.position) + 0.1f));
                ASSERT_TRUE(tank.cover > 0 || state.world.in_sight(turret, turret + world_up * 0.1f))
                    << "seed " << seed << ", tick " << state.tick;
                ASSERT_GT(tank.position.z + tank.cover, state.world.terrain().height_at(tank.position) - 1)
                    << "seed " << seed << ", tick " << state.tick;
            }
        }
    }
}

TEST(TurnClock, WhenItRunsOutTheTankFiresAsItIsAimed) {
    MatchSetup setup = calm();
    setup.clock = 5;
    TestMatch match(setup, 1, field());
    match.run(5 * ticks_per_second - 1);
    EXPECT_EQ(match.state.phase, Phase::acting);
    match.run(1);
    EXPECT_EQ(match.state.phase, Phase::flying);
}

TEST(Scoreboard, ItWaitsForEveryPersonAndOnlyForPeople) {
    for (const int computers : {0, 2}) {
        MatchSetup setup = calm(2, computers);
        setup.rounds = 2;
        TestMatch match(setup, 1, field());
        hit_tank(match.config, match.state, 100, match.events);
        match.run(60 * ticks_per_second);
        EXPECT_EQ(match.state.round, computers == 0 ? 0 : 1);
        if (computers > 0) continue;
        tick_seats(match.config, match.state, {Input{.fire = true}}, match.events);
        EXPECT_EQ(match.state.phase, Phase::round_over);
        tick_seats(match.config, match.state, {std::nullopt, Input{.fire = true}}, match.events);
        EXPECT_EQ(match.state.phase, Phase::shopping);
    }
}

TEST(Shop, WhatWasJustBoughtSellsForItsPriceAndTheRestForLess) {
    MatchSetup setup = calm();
    setup.opening_shop = true;
    const MatchConfig config{load_rules(AssetPaths::for_level()), setup};
    State state = start_match(config);
    std::vector<Event> events;
    const std::size_t missile = find_entry(config.rules.weapons, "missile").value();
    state.players[0].stock[missile] = 1;
    tick(config, state, {.buy = missile}, events);
    tick(config, state, {.sell = missile}, events);
    EXPECT_EQ(state.players[0].cash, 6000);
    for (int sale = 0; sale < 3; ++sale) tick(config, state, {.sell = missile}, events);
    EXPECT_EQ(state.players[0].cash, 6000 + config.rules.weapons[missile].price / 3 * 6 / 10);
    EXPECT_EQ(state.players[0].stock[missile], 0);
}

TEST(Seats, TheyRotateBetweenRoundsAndAreShuffledOnlyIfAsked) {
    MatchSetup setup = calm(3);
    setup.rounds = 3;
    setup.shop = false;
    const Level level = field({{-200, 0}, {0, 0}, {200, 0}});
    TestMatch match(setup, 1, level);
    for (const float x : {-200.0f, 0.0f, 200.0f}) {
        EXPECT_EQ(match.tank(0).position.x, x);
        for (int loser = 0; loser < 2; ++loser) hit_tank(match.config, match.state, 100, match.events);
        match.run(1, {.fire = true});
        match.run_until(Phase::acting);
    }
    setup.shuffled = true;
    std::set<std::pair<float, float>> orders;
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        TestMatch shuffled(setup, seed, level);
        orders.emplace(shuffled.tank(0).position.x, shuffled.tank(1).position.x);
    }
    EXPECT_EQ(orders.size(), 6U);
}

TEST(TankKinds, EachTradesSomethingAway) {
    MatchSetup setup = calm(4);
    for (const auto& [seat, name] : {std::pair(1, "scout"), {2, "Heavy"}, {3, "howitzer"}})
        setup.players[seat].tank = name;
    TestMatch match(setup, 1, field({{0, 0}, {50, 0}, {100, 0}, {150, 0}}));
    EXPECT_TRUE(match.tank(1).fuel > match.tank(0).fuel && match.tank(1).health < match.tank(0).health);
    EXPECT_TRUE(match.tank(2).health > match.tank(0).health && match.tank(2).fuel < match.tank(0).fuel);
    EXPECT_LT(match.tank(3).health, match.tank(0).health);
    Step step = match.step();
    blast(step, match.tank(0).pivot(), 0, 3);
    EXPECT_LT(match.tank(0).health, 50);
}

TEST(Computers, TheyWeighRevengeTheLeaderAndAnEasyKillAboveTheNearest) {
    const std::pair<const char*, std::function<void(State&)>> reasons[] = {
        {"grudge", [](State& state) { state.players[0].grudges[2] = 50; }},
        {"usurper", [](State& state) { state.players[2].wins = 1; }},
        {"jackal", [](State& state) { state.players[2].tank.health = 30; }},
    };
    for (const auto& [character, give_reason] : reasons) {
        MatchSetup setup = calm(3, 3);
        setup.players[0].character = character;
        TestMatch match(setup, 1, field({{-100, 0}, {-20, 50}, {150, 0}}));
        Step step = match.step();
        Gunner gunner(step, 0);
        const auto picks_of_the_far_one = [&] {
            int picks = 0;
            for (int trial = 0; trial < 40; ++trial) picks += choose_target(gunner) == 2;
            return picks;
        };
        EXPECT_LT(picks_of_the_far_one(), 20) << character;
        give_reason(match.state);
        EXPECT_GT(picks_of_the_far_one(), 36) << character;
    }
}

TEST(Computers, EvenAnAceMissesMostFirstShotsAndDrivingOffSpoilsItsAim) {
    MatchSetup setup = calm(2, 1);
    setup.players[1].skill = 2;
    setup.players[1].character = "anvil";
    setup.opener = 1;
    int first_hits = 0;
    std::array<float, 2> later_misses{};
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        TestMatch ranged(setup, seed, field({{-110, 0}, {110, 0}}));
        ranged.config.rules.weapons[0].crater = 0;
        ranged.tank(0).health = 1000;
        ranged.run_until(Phase::settling);
        first_hits += ranged.tank(0).health < 1000;
        ranged.run_until(Phase::acting);
        for (const int drives : {0, 1}) {
            TestMatch match = ranged;
            match.run(240, {.drive = static_cast<float>(drives)});
            match.shoot({90, 45}, 20, "tracer");
            match.run_until(Phase::settling);
            later_misses.at(drives) += glm::distance(match.state.last_shot->impact, match.tank(0).position) / 20;
        }
    }
    EXPECT_LE(first_hits, 8);
    EXPECT_LT(later_misses[0], 6);
    EXPECT_GT(later_misses[1], 2 * later_misses[0]);
}

TEST(Computers, TheyDriveOutFromUnderARoofAndOutOfTheWater) {
    Level roofed = field({{-60, 0}, {100, 0}});
    roofed.buildings.push_back({.footprint = {{-72, -12}, {-48, -12}, {-48, 12}, {-72, 12}}, .base = 4, .height = 30});
    roofed.buildings.push_back({.footprint = {{-50, -12}, {-48, -12}, {-48, 12}, {-50, 12}}, .height = 5});
    TestMatch match(calm(2, 2), 1, roofed);
    match.run_until(Phase::settling);
    EXPECT_GT(match.state.last_shot->impact.x, 40);
    EXPECT_EQ(match.tank(0).health, 100);

    Level shore = field({{-60, 0}, {100, 0}});
    shore.terrain = TerrainSettings{.water = -1};
    TestMatch sunk(calm(2, 1), 1, shore);
    sunk.shoot_at(sunk.tank(1).position, "riot-bomb");
    ASSERT_TRUE(is_drowning(sunk.state, sunk.tank(1)));
    sunk.run_until(Phase::settling);
    EXPECT_FALSE(is_drowning(sunk.state, sunk.tank(1)));
}

TEST(Computers, WithCashTheyFireMostOfWhatTheShopSells) {
    std::set<std::size_t> fired;
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        MatchConfig config = test::match_on("battlefields/town", 8);
        config.seed = seed;
        config.setup.opening_shop = true;
        config.setup.rounds = 2;
        config.setup.turns = TurnOrder::simultaneous;
        config.rules.start_cash = 12'000;
        State state = start_match(config);
        std::vector<Event> events;
        while (state.outcome == Outcome::playing) tick(config, state, {}, events);
        for (const Event& event : events) {
            if (event.type == EventType::fired) fired.insert(event.weapon);
        }
    }
    EXPECT_GE(fired.size(), 16U);
}

TEST(Computers, ThreeFinishARoundInATallCityWithinFiveMinutes) {
    const std::vector<float> minutes = test::play_tournament(test::match_on("levels/3-the-spires", 3), 5).minutes;
    EXPECT_LT(minutes[2], 5);
}

}  // namespace
}  // namespace scorchcore::artillery
