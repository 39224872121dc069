// Fights with several players, inputs that make no sense, and saving.

#include <gtest/gtest.h>

#include "game/mech/bot/bot.hpp"
#include "game/mech/saving.hpp"
#include "tests/game/mech/fight.hpp"
#include "tests/support/files.hpp"

namespace scorchcore::mech {
namespace {

/// The second player starts 100 m north of the first.
struct TeamFight : Fight {
    std::array<Input, 2> inputs;

    explicit TeamFight(Level level) : Fight(with_second_start(std::move(level))) { state = start_state(arena, 1, 2); }

    static Level with_second_start(Level level) {
        level.spawns.push_back({.kind = "Player", .position = {0, 100, 0}});
        return level;
    }

    void play(int ticks) {
        for (int count = 0; count < ticks; ++count) tick(arena, state, inputs, events);
    }
};

TEST(Players, EachTakesASpawnAndFurtherOnesStandAbreast) {
    const TeamFight fight(open_level());
    const State state = start_state(fight.arena, 1, most_players);
    EXPECT_EQ(state.players[1].position, glm::vec3(0, 100, 0));
    for (std::size_t seat = 1; seat < most_players; ++seat) {
        for (std::size_t other = 0; other < seat; ++other)
            EXPECT_GT(glm::distance(state.players[seat].position, state.players[other].position),
                      2 * fight.arena.rules.player.radius);
    }
}

TEST(Players, AnEnemyFightsTheNearestAndThenTheOtherAndTheFightIsLostWithTheLast) {
    Level level = open_level();
    add_enemy(level, "turret", {60, 80, 0}, 180);
    TeamFight fight(level);
    fight.play(300);
    EXPECT_EQ(fight.state.enemies[0].target, player_actor(1));
    EXPECT_GT(fight.state.players[1].score.damage_taken, 0);
    EXPECT_EQ(fight.state.players[0].score.damage_taken, 0);

    hit_player(fight.arena, fight.state, player_actor(1), 1e6f, fight.events);
    fight.play(400);
    EXPECT_EQ(fight.state.outcome, Outcome::playing);
    EXPECT_EQ(fight.state.enemies[0].target, first_player);
    EXPECT_GT(fight.state.players[0].score.damage_taken, 0);
    hit_player(fight.arena, fight.state, first_player, 1e6f, fight.events);
    EXPECT_EQ(fight.state.outcome, Outcome::lost);
}

TEST(Players, EachHasItsOwnInputAndScore) {
    Level level = open_level();
    add_enemy(level, "turret", {40, 100, 0});
    TeamFight fight(level);
    fight.inputs[0].move = {1, 0};
    fight.inputs[1].fire = true;
    fight.play(600);
    EXPECT_EQ(fight.state.outcome, Outcome::won);
    EXPECT_GT(fight.state.players[0].position.x, 100);
    EXPECT_EQ(fight.state.players[0].score.shots, 0);
    EXPECT_EQ(fight.state.players[1].position.x, 0);
    EXPECT_EQ(fight.state.players[1].score.kills, 1);
}

TEST(Inputs, WhatNoMechCouldDoIsIgnored) {
    Fight fight(open_level());
    Fight idle = fight;
    const float nan = std::numeric_limits<float>::quiet_NaN();
    for (const WeaponId weapon : {WeaponId{60'000}, find_weapon(fight.arena.rules, "arc").value()}) {
        fight.input = {.move = {nan, nan},
                       .aim = {std::numeric_limits<float>::infinity(), nan},
                       .toggle_cores = 0xf000,
                       .select = weapon};
        fight.run(5);
    }
    idle.run(10);
    EXPECT_EQ(hash_state(fight.arena, fight.state), hash_state(idle.arena, idle.state));
}

class MechSaving : public testing::Test {
protected:
    static Level crowded_level() {
        Level level = open_level();
        add_block(level, {40, -20}, {60, 20}, 25);
        for (int post = 0; post < 4; ++post) {
            for (const char* kind : {"turret", "hover", "mech"})
                add_enemy(
                    level, kind,
                    {90 + 9.0 * static_cast<double>(level.spawns.size()), post * 30 - 45, kind[0] == 'h' ? 20 : 0},
                    180);
        }
        return level;
    }

    void play(State& state, Bot& player, int ticks) {
        for (int count = 0; count < ticks; ++count)
            tick(fight.arena, state, player.decide(fight.arena, state), fight.events);
    }

    Fight fight{crowded_level()};
    Bot bot{1};
    const std::filesystem::path file = "saved.json";
};

TEST_F(MechSaving, AFightGoesOnFromAnyTickExactlyAsItWouldHave) {
    std::size_t missiles_saved = 0;
    for (int stretch = 0; stretch < 25; ++stretch) {
        missiles_saved += fight.state.missiles.size();
        const Json saved = parse_json(json_text(save_state(fight.arena, fight.state)), file);
        State loaded = load_state(fight.arena, JsonReader(saved, file));
        Bot twin = bot;
        play(fight.state, bot, 97);
        play(loaded, twin, 97);
        ASSERT_EQ(hash_state(fight.arena, loaded), hash_state(fight.arena, fight.state)) << "tick " << loaded.tick;
    }
    EXPECT_GT(missiles_saved, 50U);
}

/// Gives the address of every number in a document.
void collect_numbers(Json& value, std::vector<Json*>& numbers) {
    if (value.get_if<double>()) numbers.push_back(&value);
    if (auto* items = value.get_if<Json::Array>()) {
        for (Json& item : *items) collect_numbers(item, numbers);
    }
    if (auto* members = value.get_if<Json::Object>()) {
        for (auto& member : *members) collect_numbers(member.second, numbers);
    }
}

TEST_F(MechSaving, AnyNumberThatIsChangedIsRefusedOrChangesTheHashAndPlaysOn) {
    while (fight.state.missiles.size() < 3 || fight.state.bursts.empty()) play(fight.state, bot, 1);
    const std::uint64_t hash = hash_state(fight.arena, fight.state);
    Json saved = save_state(fight.arena, fight.state);
    std::vector<Json*> numbers;
    collect_numbers(saved, numbers);
    int refused = 0;
    for (Json* number : numbers) {
        const double before = *number->get_if<double>();
        for (const double wrong : {before + 1, before - 20, before + 50}) {
            *number = wrong;
            const std::string fault = test::error_of([&] {
                State loaded = load_state(fight.arena, JsonReader(saved, file));
                EXPECT_NE(hash_state(fight.arena, loaded), hash);
                tick(fight.arena, loaded, {.fire = true, .secondary = true}, fight.events);
            });
            refused += fault == "no error" ? 0 : 1;
        }
        *number = before;
    }
    EXPECT_GT(refused, 100);
}

}  // namespace
}  // namespace scorchcore::mech
