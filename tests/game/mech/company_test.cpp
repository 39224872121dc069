// Joining a fight, bringing a friend back, versus, and foreseeing one's own mech.

#include "game/mech/company.hpp"

#include <gtest/gtest.h>

#include "game/mech/bot/bot.hpp"
#include "game/mech/saving.hpp"
#include "game/mech/versus.hpp"
#include "tests/game/mech/fight.hpp"

namespace scorchcore::mech {
namespace {

/// The second player starts 40 m in front of the first, facing them.
struct SharedFight : Fight {
    std::vector<Input> inputs;

    SharedFight(bool is_versus, const std::vector<int>& teams) : Fight(two_starts()), inputs(teams.size()) {
        arena.is_versus = is_versus;
        for (std::size_t seat = 0; seat < teams.size(); ++seat) seat_player(arena, state, seat, teams[seat]);
    }

    static Level two_starts() {
        Level level = open_level();
        level.spawns.push_back({.kind = "player", .position = {40, 0, 0}, .heading = 180});
        add_block(level, {-80, 20}, {-20, 90}, 30);
        return level;
    }

    void play(float seconds) {
        for (int left = to_ticks(seconds); left > 0; --left) tick(arena, state, inputs, events);
    }

    /// Bots play every seat but those that are left to `inputs`.
    void let_bots_play(float seconds, std::size_t first_bot = 0) {
        std::vector<Bot> bots;
        for (std::size_t seat = 0; seat < inputs.size(); ++seat) bots.emplace_back(1, nullptr, seat);
        for (int left = to_ticks(seconds); left > 0 && state.outcome == Outcome::playing; --left) {
            for (std::size_t seat = first_bot; seat < inputs.size(); ++seat)
                inputs[seat] = bots[seat].decide(arena, state);
            tick(arena, state, inputs, events);
        }
    }

    void fell(std::size_t seat) { hit_player(arena, state, player_actor(seat), 1e6f, events); }
};

TEST(Company, AFriendWhoStaysByTheWreckBringsItBack) {
    SharedFight fight(false, {0, 0});
    fight.fell(0);
    fight.play(5);
    EXPECT_TRUE(fight.state.players[0].destroyed);
    teleport_player(fight.arena, fight.state, player_actor(1), {8, 0, 0});
    fight.play(2.9f);
    EXPECT_TRUE(fight.state.players[0].destroyed);
    fight.play(0.2f);
    EXPECT_FALSE(fight.state.players[0].destroyed);
    EXPECT_EQ(fight.state.players[0].cores[0].health, 50);
    EXPECT_EQ(fight.state.players[0].falls, 1);
}

TEST(Company, ABotGoesToAFallenFriendAndWithNoHelpTheyComeBackInAMinute) {
    SharedFight helped(false, {0, 0});
    helped.fell(0);
    helped.let_bots_play(10, 1);
    EXPECT_FALSE(helped.state.players[0].destroyed);

    SharedFight left(false, {0, 0});
    left.fell(0);
    left.play(60.1f);
    EXPECT_FALSE(left.state.players[0].destroyed);
    EXPECT_LT(glm::distance(left.state.players[0].position, left.state.players[1].position), 10);
}

TEST(Company, OneWhoJoinsLateStandsBesideAFriendWithTheSameWeapons) {
    SharedFight fight(false, {0});
    fight.play(1);
    teleport_player(fight.arena, fight.state, first_player, {200, 200, 0});
    fight.state.players[0].granted = {1};
    seat_player(fight.arena, fight.state, 1, 0);
    seat_player(fight.arena, fight.state, 5, 0);
    ASSERT_EQ(fight.state.players.size(), 2U);
    EXPECT_LT(glm::distance(fight.state.players[1].position, glm::vec3(200, 200, 0)), 10);
    EXPECT_EQ(fight.state.players[1].granted, fight.state.players[0].granted);
}

TEST(Versus, ShotsHurtAndLockOnToRivalsAlone) {
    for (const auto& [is_versus, team, is_hurt] : {std::tuple(true, 0, true), {true, 1, false}, {false, 0, false}}) {
        SharedFight fight(is_versus, {team, team});
        fight.inputs[0] = {.aim = {0, -2}, .fire = true};
        fight.play(2);
        EXPECT_EQ(fight.state.players[1].score.damage_taken > 0, is_hurt);
        EXPECT_EQ(fight.state.players[0].locked, is_hurt ? player_actor(1) : nobody);
        EXPECT_EQ(fight.state.players[0].score.damage_taken, 0);
    }
}

TEST(Versus, AKillScoresAndTheFallenComeBackElsewhere) {
    SharedFight fight(true, {0, 0});
    fight.inputs[0] = {.aim = {0, -2}, .fire = true};
    fight.play(6);
    ASSERT_EQ(fight.state.players[0].score.kills, 1);
    EXPECT_EQ(fight.state.outcome, Outcome::playing);
    fight.inputs[0] = {};
    fight.play(4);
    EXPECT_FALSE(fight.state.players[1].destroyed);
    EXPECT_GT(glm::distance(fight.state.players[1].position, fight.state.players[0].position), 60);
}

TEST(Versus, TheClockGivesItToTheLeaderOrDrawsIt) {
    for (const int kills : {0, 1}) {
        SharedFight fight(true, {0, 0});
        fight.arena.rules.versus.minutes = 0.1f;
        fight.state.players[1].score.kills = kills;
        fight.play(6.1f);
        EXPECT_EQ(fight.state.outcome, kills == 0 ? Outcome::draw : Outcome::won);
        EXPECT_EQ(leading_seats(fight.arena, fight.state), std::vector<std::size_t>(kills, 1));
    }
}

TEST(Versus, BotsInTeamsPlayItToItsEndAndEveryStateOnTheWayLoads) {
    SharedFight fight(true, {1, 2, 1, 2});
    fight.arena.rules.versus.kills = 3;
    for (int bout = 0; bout < 40 && fight.state.outcome == Outcome::playing; ++bout) {
        fight.let_bots_play(5);
        const Json saved = save_state(fight.arena, fight.state);
        const std::filesystem::path no_file;
        ASSERT_EQ(hash_state(fight.arena, load_state(fight.arena, JsonReader(saved, no_file))),
                  hash_state(fight.arena, fight.state));
    }
    ASSERT_EQ(fight.state.outcome, Outcome::won);
    const std::vector<std::size_t> winners = leading_seats(fight.arena, fight.state);
    ASSERT_EQ(winners.size(), 2U);
    EXPECT_GE(side_kills(fight.arena, fight.state, player_actor(winners[0])), 6);
}

TEST(Prediction, ItIsWhereTheInputsLeadAndLeavesTheStateAsItWas) {
    SharedFight fight(false, {0, 0});
    std::vector<Input> ahead(90, {.move = {1, 0.5f}, .aim = {150, 5}, .thrust = true});
    ahead[3].dash = true;
    ahead[20].toggle_cores = 3;
    ahead.back().fire = true;
    const std::uint64_t before = hash_state(fight.arena, fight.state);
    std::vector<Event> events;
    const Player foreseen = predict_player(fight.arena, fight.state, player_actor(1), ahead, events);
    EXPECT_EQ(hash_state(fight.arena, fight.state), before);
    EXPECT_EQ(std::ranges::count(events, EventType::launched, &Event::type), 1);
    for (const Input& input : ahead) {
        fight.inputs[1] = input;
        fight.play(tick_seconds);
    }
    EXPECT_EQ(foreseen.position, fight.state.players[1].position);
    EXPECT_EQ(active_cores(foreseen.cores), 10);
}

}  // namespace
}  // namespace scorchcore::mech
