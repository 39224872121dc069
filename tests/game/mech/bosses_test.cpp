#include <set>

#include <gtest/gtest.h>

#include "game/mech/bot/bot.hpp"
#include "game/mech/own_kinds.hpp"
#include "game/mech/parts.hpp"
#include "game/mech/saving.hpp"
#include "tests/game/mech/fight.hpp"
#include "tests/support/files.hpp"

namespace scorchcore::mech {
namespace {

Level boss_level(const std::string& kind, double distance) {
    Level level = open_level();
    add_enemy(level, kind, {distance, 0, kind == "carrier" ? 30 : 0}, 180);
    return level;
}

void make_unkillable(Rules& rules) {
    rules.player.core_health = 1e6;
}

/// A row of houses across the way to a zone, beyond them.
Level row_of_houses(bool destruction, double height) {
    Level level = boss_level("colossus", 200);
    level.destruction = destruction;
    level.spawns[0].position.y = -390;
    level.spawns[1].orders = {.kind = OrdersKind::go, .name = "goal"};
    level.zones.push_back({{"goal"}, {{40, -20}, {80, -20}, {80, 20}, {40, 20}}});
    for (const double y : {-70, -10, 50}) add_block(level, {130, y}, {150, y + 20}, height);
    return level;
}

TEST(Parts, OneIsShotOffByItselfAndThenNeitherStopsMissilesNorFires) {
    Fight fight(boss_level("colossus", 45), [](Rules& rules) {
        make_unkillable(rules);
        rules.enemies[*find_enemy_kind(rules, "colossus")].speed = 0;
    });
    const Enemy& boss = fight.state.enemies[0];
    const EnemyKind& kind = fight.arena.rules.enemies[boss.kind];
    fight.input.aim = aim_along(part_center(fight.arena, boss, 0) - eye_of(fight.arena, fight.state.players[0]));
    fight.input.fire = true;
    ASSERT_TRUE(fight.run_until(1500, [&] { return fight.count(EventType::part_lost) == 1; }));
    EXPECT_FALSE(boss.parts[0].alive());
    EXPECT_EQ(boss.parts[1].health, kind.parts[1].health);
    EXPECT_NEAR(fight.damage_to(0), kind.parts[0].health * (1 - kind.armor), 40);

    fight.input.fire = false;
    std::set<int> firing;
    fight.run_until(900, [&] {
        for (const Burst& burst : fight.state.bursts) firing.insert(burst.part);
        return false;
    });
    EXPECT_TRUE(firing.contains(1));
    EXPECT_FALSE(firing.contains(0));
    EXPECT_EQ(fight.count(EventType::part_lost), 1);
}

TEST(Parts, MistakesAreRefusedByName) {
    const auto refusal = [](const std::string& carrier) {
        const Json own = parse_json(R"({"mech": {"enemies": {"carrier": )" + carrier + "}}}", {});
        return test::error_of([&] {
            Fight(boss_level("carrier", 90), [&](Rules& rules) {
                rules = load_rules(AssetPaths::for_level(), {own});
            }).run(1);
        });
    };
    EXPECT_CONTAINS(refusal(R"({"parts": {"tail": {}}})"), "no part \"tail\"");
    EXPECT_CONTAINS(refusal(R"({"parts": {"radar": {}}})"), "no collision box");
    EXPECT_CONTAINS(refusal(R"({"parts": {"bay left": {"releases": "colossus"}}})"), "has parts itself");
    EXPECT_CONTAINS(refusal(R"({"parts": {"bay left": {"weapon": "salvo"}}})"), "not both");
}

TEST(Parts, AnOwnKindLosesThemAndTakesWhatTheyNeedToAnotherLevel) {
    Json own = parse_json(R"({"mech": {"weapons": {"spit": {}}, "enemies": {"wasp": {"behaviour": "hover"},
        "hive": {"behaviour": "hover", "parts": {"a": {"weapon": "spit"}, "b": {"releases": "wasp"}, "c": {}}}}}})",
                          {});
    const auto rules_of = [](const Json& level) { return load_rules(AssetPaths::for_level(), {level}); };
    Json hive = rules_of(own).complete["enemies"]["hive"];
    hive["parts"].get_if<Json::Object>()->pop_back();
    set_enemy_kind(own, rules_of(own), "hive", hive);

    Json other = parse_json(R"({"mech": {"enemies": {"wasp": {"behaviour": "turret"}}}})", {});
    adopt_kinds(other, rules_of(other), custom_kinds(rules_of(own), {"hive"}));
    const Rules rules = rules_of(other);
    const std::vector<PartKind>& parts = rules.enemies[find_enemy_kind(rules, "hive").value()].parts;
    ASSERT_EQ(parts.size(), 2U);
    EXPECT_EQ(parts[0].weapon, find_weapon(rules, "spit").value());
    EXPECT_EQ(rules.enemies[parts[1].releases.value()].behaviour, Behaviour::hover);
}

TEST(Carrier, KeepsAFewHoversOutWhileItHasBaysAndTheyFallWithIt) {
    Level level = boss_level("carrier", 90);
    level.spawns[1].info.id = "boss";
    Fight fight(level, make_unkillable);
    EXPECT_EQ(enemies_left(fight.state), 1);
    fight.run(40 * ticks_per_second);
    EXPECT_EQ(enemies_left(fight.state), 5);
    kill_named(fight.arena, fight.state, "boss/1", fight.events);
    EXPECT_TRUE(fight.run_until(900, [&] { return fight.count(EventType::released) == 5; }));
    for (Part& part : fight.state.enemies[0].parts) part.health = 0;
    kill_named(fight.arena, fight.state, "boss/1", fight.events);
    EXPECT_FALSE(fight.run_until(900, [&] { return fight.count(EventType::released) > 5; }));
    EXPECT_LT(glm::length(glm::vec2(fight.state.enemies[0].velocity)), 3.5f) << "without its engines";
    kill_named(fight.arena, fight.state, "boss", fight.events);
    EXPECT_EQ(fight.state.outcome, Outcome::won);
}

TEST(Colossus, WalksThroughHousesAndFellsOnlyThose) {
    Fight fight(row_of_houses(true, 22));
    const Enemy& boss = fight.state.enemies[0];
    EXPECT_GT(hull_of(fight.arena, boss).height, 30);
    EXPECT_TRUE(fight.run_until(40 * ticks_per_second, [&] {
        EXPECT_LT(std::abs(boss.position.y), 4);
        return boss.position.x < 80;
    }));
    EXPECT_LT(standing_share(*fight.state.destruction, Surface::building, 1), 0.1f);
    EXPECT_EQ(standing_share(*fight.state.destruction, Surface::building, 0), 1);
    EXPECT_EQ(fight.damage_to(0), 0);
}

TEST(Colossus, GoesRoundATowerThatCannotBreak) {
    Fight fight(row_of_houses(false, 50));
    float widest = 0;
    EXPECT_TRUE(fight.run_until(60 * ticks_per_second, [&] {
        widest = std::max(widest, std::abs(fight.state.enemies[0].position.y));
        return fight.state.enemies[0].position.x < 80;
    }));
    EXPECT_GT(widest, 18);
}

TEST(Colossus, AttacksABuildingByWalkingIntoIt) {
    Level level = row_of_houses(true, 22);
    level.buildings[2].info.id = "hall";
    level.spawns[1].orders = {.kind = OrdersKind::attack, .name = "hall"};
    Fight fight(level);
    EXPECT_TRUE(fight.run_until(60 * ticks_per_second,
                                [&] { return standing_share(*fight.state.destruction, Surface::building, 2) < 0.5f; }));
}

TEST(Bosses, TheBotShootsOffTheirPartsAndWinsAndASavedFightPlaysOnAlike) {
    for (const char* kind : {"carrier", "colossus"}) {
        Fight fight(boss_level(kind, 150));
        Bot bot(1);
        std::optional<State> copy;
        std::vector<Event> unseen;
        while (fight.state.outcome == Outcome::playing && fight.state.tick < 300 * ticks_per_second) {
            if (fight.state.tick == 1200) {
                const Json saved = save_state(fight.arena, fight.state);
                const std::filesystem::path no_file;
                copy = load_state(fight.arena, JsonReader(saved, no_file));
            }
            fight.input = bot.decide(fight.arena, fight.state);
            fight.run(1);
            if (copy) tick(fight.arena, *copy, fight.input, unseen);
        }
        EXPECT_EQ(fight.state.outcome, Outcome::won) << kind;
        EXPECT_GE(fight.count(EventType::part_lost), 3) << kind;
        EXPECT_EQ(hash_state(fight.arena, copy.value()), hash_state(fight.arena, fight.state)) << kind;
    }
}

}  // namespace
}  // namespace scorchcore::mech
