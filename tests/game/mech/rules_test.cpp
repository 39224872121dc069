#include <gtest/gtest.h>

#include "game/mech/own_kinds.hpp"
#include "tests/game/mech/fight.hpp"
#include "tests/support/files.hpp"

namespace scorchcore::mech {
namespace {

Rules rules_with(const test::TempFolder& folder, std::string_view text) {
    folder.write(rules_file, text);
    return load_rules(AssetPaths::for_level(folder / "a.level.json"));
}

std::string refusal_of(std::string_view text) {
    const test::TempFolder folder;
    std::string message = test::error_of([&] { rules_with(folder, text); });
    EXPECT_CONTAINS(message, folder.path().string());
    return message;
}

TEST(Rules, ALevelsFolderAddsKindsAndOverridesSingleKeys) {
    const test::TempFolder folder;
    const Rules rules = rules_with(folder,
                                   "\xEF\xBB\xBF{\"enemies\": {\r\n"
                                   R"("turret": {"health": 5}, "Wasp": {"behaviour": "Hover", "weapon": "seeker"}}})");
    EXPECT_EQ(rules.enemies[*find_enemy_kind(rules, "turret")].health, 5);
    EXPECT_EQ(rules.enemies[*find_enemy_kind(rules, "turret")].yaw_part, "head");

    Level level = open_level();
    add_enemy(level, "wasp", {60, 0, 15}, 180);
    Fight fight(level, [&](Rules& used) { used = rules; });
    EXPECT_TRUE(fight.run_until(300, [&] { return fight.flying("seeker") > 0; }));
    EXPECT_TRUE(fight.run_until(300, [&] { return fight.count(EventType::player_hit) > 0; }));
}

TEST(Rules, MistakesNameTheFileThePlaceAndTheCause) {
    EXPECT_CONTAINS(refusal_of(R"({"enemies": {"turret": {"helth": 5}}})"), "enemies.turret.helth: unknown key");
    EXPECT_CONTAINS(refusal_of(R"({"enemies": {"wasp": {}}})"), "enemies.wasp: needs a \"behaviour\"");
    EXPECT_CONTAINS(refusal_of(R"({"enemies": {"turret": {"weapon": "laser"}}})"), "\"laser\" is not one of");
    EXPECT_CONTAINS(refusal_of(R"({"weapons": {"seeker": {"splits": "hydra"}}})"), "splits for ever");
    EXPECT_CONTAINS(refusal_of(R"({"gravity": -1})"), "gravity");
}

TEST(Rules, SettingAKindKeepsTheRestOfTheLevelsRulesAndRefusesNonsense) {
    Json own = parse_json(R"({"mech": {"gravity": 3, "comment": "mine"}})", {});
    const auto rules = [&] { return load_rules(AssetPaths::for_level(), {own}); };
    Json kind = Json::Object{{"behaviour", "mech"}, {"health", 7}};
    set_enemy_kind(own, rules(), "crab", kind);
    EXPECT_EQ(rules().gravity, 3);
    EXPECT_EQ(rules().enemies.at(find_enemy_kind(rules(), "crab").value()).health, 7);

    const Json before = own;
    EXPECT_CONTAINS(json_line(before), "mine");
    EXPECT_CONTAINS(test::error_of([&] { set_enemy_kind(own, rules(), "player", kind); }), "needs a name");
    kind["weapon"] = "laser";
    EXPECT_CONTAINS(test::error_of([&] { set_enemy_kind(own, rules(), "crab", kind); }), "laser");
    EXPECT_EQ(own, before);
}

TEST(Rules, ALevelsOwnAreLaidOverItsFoldersAndAFaultIsPlacedInTheLevel) {
    const test::TempFolder folder;
    folder.write(rules_file, R"({"gravity": 3, "radar_range": 50})");
    const auto load = [&](const char* own) {
        return load_rules(AssetPaths::for_level(folder / "a.level.json"), {parse_json(own, {}), "a.level.json"});
    };
    EXPECT_EQ(load(R"({"mech": {"gravity": 5}})").gravity, 5);
    EXPECT_EQ(load(R"({"mech": {"gravity": 5}})").radar_range, 50);
    EXPECT_CONTAINS(test::error_of([&] { load(R"({"mech": {"player": {"sped": 5}}})"); }),
                    "a.level.json: rules.mech.player.sped: unknown key");
}

TEST(Rules, TheCompleteFormReadsBackTheSame) {
    const Rules rules = load_rules(AssetPaths::for_level());
    EXPECT_EQ(read_rules(rules.complete, "rules").complete, rules.complete);
}

TEST(Rules, ASpawnOfAnUnknownKindIsRefused) {
    Level level = open_level();
    add_enemy(level, "dragon", {});
    EXPECT_CONTAINS(test::error_of([&] { Fight{level}.run(1); }), "spawns[1].kind: no enemy kind is named \"dragon\"");
}

}  // namespace
}  // namespace scorchcore::mech
