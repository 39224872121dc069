#include "game/mech/mission.hpp"

#include <gtest/gtest.h>

#include "game/mech/bot/bot.hpp"
#include "game/mech/saving.hpp"
#include "game/mech/siege.hpp"
#include "tests/game/mech/fight.hpp"
#include "tests/support/missions.hpp"

namespace scorchcore::mech {
namespace {

constexpr int a_second = ticks_per_second;
const std::string with_player = R"("spawns": [{"kind": "player", "position": [0, 0, 0]})";

Fight mission(const std::string& spawns, const std::string& keys, const std::function<void(Rules&)>& adjust = {}) {
    return Fight(test::mission_level(with_player + (spawns.empty() ? "" : ", ") + spawns + "]" +
                                     (keys.empty() ? "" : ", ") + keys),
                 adjust);
}

void make_invulnerable(Rules& rules) {
    rules.player.core_health = 1e6f;
}

void make_blind(Rules& rules) {
    for (EnemyKind& kind : rules.enemies) kind.sight = 0;
}

ObjectiveStatus status_of(const Fight& fight, std::size_t objective) {
    return fight.state.mission.goals.at(objective).status;
}

std::vector<std::string> fired(const Fight& fight) {
    return fired_triggers(*fight.arena.script, fight.state.mission);
}

bool play_by_bot(Fight& fight, int seconds) {
    Bot bot(1);
    while (fight.state.outcome == Outcome::playing && fight.state.tick < seconds * a_second) {
        fight.input = bot.decide(fight.arena, fight.state);
        fight.run(1);
    }
    return fight.state.outcome == Outcome::won;
}

TEST(Mission, GoesFromStageToStageAndIsWonByItsObjectivesAlone) {
    Fight fight(read_level(test::town_hall_file()), make_invulnerable);
    fight.run(a_second);
    EXPECT_EQ(status_of(fight, 0), ObjectiveStatus::active);
    EXPECT_EQ(status_of(fight, 1), ObjectiveStatus::waiting);
    EXPECT_FALSE(fight.state.enemies[1].alive());

    teleport_player(fight.arena, fight.state, first_player, {100, -20, 0});
    fight.run(2 * a_second);
    EXPECT_EQ(status_of(fight, 0), ObjectiveStatus::done);
    EXPECT_TRUE(fired(fight).empty()) << "the delay has one tick to go";
    fight.run(1);
    EXPECT_EQ(fired(fight), std::vector<std::string>{"trap"});
    EXPECT_TRUE(fight.state.enemies[1].alive());

    EXPECT_TRUE(kill_named(fight.arena, fight.state, "ambush", fight.events));
    EXPECT_FALSE(kill_named(fight.arena, fight.state, "nobody", fight.events));
    fight.run(1);
    EXPECT_EQ(fight.state.outcome, Outcome::playing);
    EXPECT_EQ(fired(fight), (std::vector<std::string>{"trap", "last"}));
    kill_named(fight.arena, fight.state, "chief", fight.events);
    fight.run(1);
    EXPECT_EQ(fight.state.outcome, Outcome::won);
    EXPECT_TRUE(fight.state.enemies[0].alive());
}

TEST(Mission, IsLostWhenANeededObjectiveFailsOrATriggerSaysSo) {
    const std::string objectives =
        R"("objectives": [{"id": "a", "text": "Be quick", "done": {"enter": "east"}, "failed": {"time": 2}},
        {"id": "b", "optional": true, "failed": {"time": 1}}])";
    Fight slow = mission("", objectives);
    slow.run(2 * a_second - 1);
    EXPECT_EQ(status_of(slow, 1), ObjectiveStatus::failed);
    EXPECT_EQ(slow.state.outcome, Outcome::playing);
    slow.run(1);
    EXPECT_EQ(slow.state.outcome, Outcome::lost);
    EXPECT_CONTAINS(cause_of_loss(slow.arena, slow.state), "Be quick");

    Fight told = mission("", R"("triggers": [{"when": {"time": 1}, "do": [{"lose": "Too late."}]}])");
    told.run(a_second);
    EXPECT_EQ(cause_of_loss(told.arena, told.state), "Too late.");
}

TEST(Mission, WithoutObjectivesEvenThoseThatWaitMustBeDestroyed) {
    Fight fight = mission(
        R"({"id": "now", "kind": "turret", "position": [300, 0, 0]}, {"id": "later", "kind": "turret", "position": [300, 50, 0], "waits": true},
        {"kind": "mech", "position": [-50, 0, 0], "team": "ally"})",
        R"("triggers": [{"when": {"dead": "now"}, "delay": 1, "do": [{"spawn": "later"}]}])");
    kill_named(fight.arena, fight.state, "now", fight.events);
    fight.run(2 * a_second);
    EXPECT_EQ(fight.state.outcome, Outcome::playing);
    kill_named(fight.arena, fight.state, "later", fight.events);
    EXPECT_EQ(fight.state.outcome, Outcome::won);
}

TEST(Mission, ATriggerRepeatsOnlyWhenItsConditionBecomesTrueAgain) {
    Fight fight =
        mission("", R"("triggers": [{"when": {"enter": "east"}, "repeat": true, "do": [{"add": 1, "to": "visits"}]},
        {"when": {"enter": "east"}, "do": [{"add": 10, "to": "visits"}]}])");
    for (const float x : {100.0f, 0.0f, 100.0f}) {
        teleport_player(fight.arena, fight.state, first_player, {x, 0, 0});
        fight.run(10);
    }
    EXPECT_EQ(fight.state.mission.counters.at(0), 12);
}

TEST(Mission, TriggersThatFeedEachOtherDoBoundedWorkInATick) {
    Level level = test::mission_level(with_player + "]");
    const Condition even{.kind = ConditionKind::counter, .name = "n", .number = 1};
    for (int index = 0; index < 2000; ++index) {
        Trigger trigger{.when = index % 2 == 0 ? Condition{.kind = ConditionKind::negation, .parts = {even}} : even,
                        .repeat = true};
        trigger.deeds.assign(199, {.kind = DeedKind::add, .name = "work", .number = 1});
        trigger.deeds.push_back({.kind = DeedKind::add, .name = "n", .number = index % 2 == 0 ? 1.0 : -1.0});
        level.mission.triggers.push_back(trigger);
    }
    Fight fight(level);
    fight.run(1);
    const double work = std::ranges::max(fight.state.mission.counters);
    EXPECT_GT(work, 0);
    EXPECT_LT(work, 3000);
}

TEST(Mission, SetChangesOnlyThisFightAndNoBodyOrFile) {
    Fight fight = mission("", R"("triggers": [{"when": {"time": 0}, "do": [{"set": "gravity", "to": 5}]}])");
    fight.run(2);
    EXPECT_EQ(arena_of(fight.arena, fight.state).rules.gravity, 5);
    EXPECT_EQ(fight.arena.rules.gravity, 24);
    EXPECT_CONTAINS(test::error_of([&] { with_rule_set(fight.arena.rules, "enemies.mech.model", "x.smf"); }),
                    "cannot set");
    EXPECT_CONTAINS(test::error_of([&] { with_rule_set(fight.arena.rules, "volume", 0); }), "no rule");
}

TEST(Mission, ANameThatNothingHasIsRefused) {
    EXPECT_CONTAINS(test::error_of([] { mission("", R"("triggers": [{"when": {"dead": "ghost"}, "do": []}])"); }),
                    "ghost");
}

TEST(Orders, PatrolGoGuardAndHuntMoveAsTheySay) {
    Fight fight =
        mission(R"({"kind": "mech", "position": [-200, 200, 0], "orders": {"patrol": [[-200, 200], [-100, 200]]}},
        {"kind": "hover", "position": [-250, -200, 15], "orders": {"go": "west"}},
        {"kind": "mech", "position": [200, 200, 0], "orders": {"guard": 20}},
        {"kind": "crawler", "position": [300, -300, 0], "orders": {"hunt": true}})",
                "", make_blind);
    const auto is_near = [&](std::size_t enemy, glm::vec2 place, float reach) {
        return glm::distance(glm::vec2(fight.state.enemies[enemy].position), place) < reach;
    };
    EXPECT_TRUE(fight.run_until(30 * a_second, [&] { return is_near(0, {-100, 200}, 8); }));
    EXPECT_TRUE(fight.run_until(30 * a_second, [&] { return is_near(0, {-200, 200}, 8); }));
    EXPECT_TRUE(is_near(1, {-100, 0}, 28));
    EXPECT_TRUE(is_near(2, {200, 200}, 20));
    EXPECT_TRUE(fight.run_until(30 * a_second, [&] { return is_near(3, {0, 0}, 80); }));
}

TEST(Orders, AGuardStaysWithinItsCircleWhileItFights) {
    Fight fight = mission(R"({"kind": "mech", "position": [120, 0, 0], "heading": 180, "orders": {"guard": 30}})", "",
                          make_invulnerable);
    EXPECT_FALSE(fight.run_until(40 * a_second, [&] {
        return glm::distance(fight.state.enemies[0].position, {120, 0, 0}) > 30;
    }));
    EXPECT_GT(fight.count(EventType::player_hit), 0);
}

TEST(Orders, AttackersBringDownABuilding) {
    Fight fight = mission(
        R"({"kind": "mech", "position": [300, 100, 0], "orders": {"attack": "shed"}})",
        R"("destruction": true, "buildings": [{"id": "shed", "footprint": [[300, 290], [310, 290], [310, 300], [300, 300]], "height": 6}],
        "objectives": [{"done": {"enter": "west"}, "failed": {"destroyed": "shed"}}])");
    EXPECT_TRUE(fight.run_until(120 * a_second, [&] { return fight.state.outcome == Outcome::lost; }));
}

TEST(Allies, FightEnemiesAndAreNotHurtByThePlayer) {
    Fight fight = mission(
        R"({"kind": "mech", "position": [40, 0, 0], "team": "ally"}, {"kind": "turret", "position": [110, 40, 0], "heading": 180})",
        "", make_invulnerable);
    fight.aim_at(0);
    fight.input.fire = true;
    fight.run(a_second / 2);
    EXPECT_EQ(fight.damage_to(0), 0);
    fight.input.fire = false;
    EXPECT_TRUE(fight.run_until(40 * a_second, [&] { return fight.state.outcome == Outcome::won; }));
}

TEST(Kinds, AMeleeKindStrikesFromCloseByAndAnUnarmedOneNeverDoes) {
    Fight fight = mission(
        R"({"kind": "crawler", "position": [60, 0, 0], "heading": 180}, {"kind": "truck", "position": [0, 30, 0], "orders": {"hunt": true}})",
        "");
    EXPECT_TRUE(fight.run_until(20 * a_second, [&] { return fight.count(EventType::player_hit) > 0; }));
    EXPECT_LT(glm::length(fight.state.enemies[0].position), 10);
    EXPECT_EQ(fight.count(EventType::launched), 0);
}

TEST(Pickups, RepairOnlyWhoNeedsItGiveWeaponsAndAreDropped) {
    Fight fight = mission(R"({"kind": "repair", "position": [0, 0, 0]}, {"kind": "hydra-crate", "position": [50, 0, 0]},
        {"id": "big", "kind": "warlord", "position": [350, 350, 0]}, {"kind": "turret", "position": [-350, 350, 0]})",
                          "", [](Rules& rules) { rules.player.secondaries.resize(1); });
    fight.run(5);
    EXPECT_EQ(fight.count(EventType::pickup_taken), 0);
    fight.state.players[0].cores[3].health = 30;
    fight.run(1);
    EXPECT_EQ(fight.state.players[0].cores[3].health, 100);
    teleport_player(fight.arena, fight.state, first_player, {50, 0, 0});
    fight.run(1);
    EXPECT_EQ(fight.arena.rules.weapons[fight.state.players[0].secondary].name, "hydra");
    kill_named(fight.arena, fight.state, "big", fight.events);
    EXPECT_EQ(fight.arena.rules.pickups[fight.state.pickups.at(2).kind].name, "repair-kit");
}

TEST(Mission, ASavedStatePlaysOnTheSameAtEveryStage) {
    Fight fight(read_level(test::town_hall_file()), make_invulnerable);
    Bot bot(1);
    const std::filesystem::path no_file;
    while (fight.state.outcome == Outcome::playing && fight.state.tick < 300 * a_second) {
        const Json saved = save_state(fight.arena, fight.state);
        State loaded = load_state(fight.arena, JsonReader(saved, no_file));
        for (int count = 0; count < 3 * a_second; ++count) {
            fight.input = bot.decide(fight.arena, fight.state);
            fight.run(1);
            tick(fight.arena, loaded, fight.input, fight.events);
        }
        ASSERT_EQ(hash_state(fight.arena, loaded), hash_state(fight.arena, fight.state)) << fight.state.tick;
    }
    EXPECT_EQ(fight.state.outcome, Outcome::won);
}

TEST(Mission, CanStartAtALaterObjective) {
    Fight fight(read_level(test::town_hall_file()));
    skip_to_objective(fight.arena, fight.state, 2);
    EXPECT_EQ(status_of(fight, 1), ObjectiveStatus::done);
    EXPECT_EQ(status_of(fight, 2), ObjectiveStatus::active);
    EXPECT_TRUE(fight.state.enemies[3].alive());
    EXPECT_GT(fight.state.players[0].position.x, 70);
    EXPECT_EQ(explain_trigger(*fight.arena.script, fight.state.mission, FightFacts(fight.arena, fight.state), 4),
              "waits until chief is dead and sentry is dead");
}

TEST(MissionBot, CollectsEscortsAndDemolishes) {
    Fight fight = mission(
        R"({"id": "crate", "kind": "hydra-crate", "position": [-60, 90, 0]}, {"id": "van", "kind": "truck", "position": [-20, -20, 0], "team": "ally"},
        {"kind": "hover", "position": [200, 60, 20], "squad": "raid", "waits": true, "orders": {"attack": "van"}})",
        R"("destruction": true, "buildings": [{"id": "depot", "footprint": [[150, -150], [170, -150], [170, -135], [150, -135]], "height": 14}],
        "objectives": [{"id": "take", "done": {"dead": "crate"}}, {"id": "escort", "waits": true, "done": {"enter": "east", "who": "van"}, "failed": {"dead": "van"}},
                       {"id": "raze", "done": {"destroyed": "depot"}}],
        "triggers": [{"when": {"done": "take"}, "do": [{"show": "escort"}, {"order": "van", "orders": {"go": "east"}}, {"spawn": "raid"}]}])");
    EXPECT_TRUE(play_by_bot(fight, 240));
}

TEST(Siege, SendsRisingWavesUntilThePlayerFalls) {
    Level level = open_level();
    add_enemy(level, "turret", {100, 0, 0});
    Fight fight(siege_level(level));
    fight.arena.is_siege = true;
    std::vector<std::ptrdiff_t> sizes;
    for (int wave = 1; wave <= 5; ++wave) {
        ASSERT_TRUE(fight.run_until(20 * a_second, [&] { return fight.state.siege.wave == wave; }));
        sizes.push_back(std::ranges::count_if(fight.state.enemies, &Enemy::alive));
        for (const EnemySpawn& enemy : fight.arena.enemies)
            kill_named(fight.arena, fight.state, enemy.id, fight.events);
    }
    EXPECT_TRUE(std::ranges::is_sorted(sizes));
    EXPECT_GT(sizes.back(), 2 * sizes.front());
    EXPECT_GT(fight.state.siege.score, 0);
    EXPECT_TRUE(fight.run_until(600 * a_second, [&] { return fight.state.outcome != Outcome::playing; }));
    EXPECT_EQ(fight.state.outcome, Outcome::lost);
}

}  // namespace
}  // namespace scorchcore::mech
