#include <gtest/gtest.h>

#include "formats/level.hpp"
#include "formats/limits.hpp"
#include "tests/support/files.hpp"

namespace scorchcore::test {
namespace {

Level level_of_version(int version, const std::string& keys) {
    return parse_level(R"({"format": "scorchcore-level", "bounds": {"min": [0, 0, 0], "max": [9, 9, 9]}, "version": )" +
                           std::to_string(version) + ", " + keys + "}",
                       "t.level.json");
}

TEST(LevelVersions, InVersionOneTheNewNamesAreTheUsersOwnUntilTheLevelNeedsVersionTwo) {
    Level level = level_of_version(
        1,
        R"("rules": 1, "Zones": 2, "user_rules": 3, "spawns": [{"kind": "mech", "position": [0, 0, 0], "team": "red"}])");
    EXPECT_TRUE(level.rules.is_null());
    EXPECT_CONTAINS(level_text(level), "\"version\": 1");
    EXPECT_TRUE(parse_level(level_text(level), {}) == level);

    level.rules["mech"]["gravity"] = 3;
    const Level upgraded = parse_level(level_text(level), {});
    EXPECT_EQ(upgraded.extra, (Json::Object{{"user_user_rules", 1}, {"user_Zones", 2}, {"user_rules", 3}}));
    EXPECT_EQ(upgraded.spawns[0].info.extra, (Json::Object{{"user_team", "red"}}));
    EXPECT_EQ(upgrade_own_keys(level).size(), 3);
    EXPECT_TRUE(upgraded == level);
}

TEST(LevelVersions, VersionTwoIsWrittenOnlyIfItIsUsed) {
    EXPECT_CONTAINS(level_text(level_of_version(2, R"("rules": {}, "note": 1)")), "\"version\": 1");
    const std::string text = level_text(level_of_version(2, R"("briefing": "Go.")"));
    EXPECT_CONTAINS(text, "\"version\": 2");
    EXPECT_CONTAINS(text, "\"briefing\": \"Go.\"");
    EXPECT_CONTAINS(error_of([] { level_of_version(2, R"("rules": {"mech": 4})"); }), "rules.mech: expected an object");
}

TEST(LevelVersions, TheFrozenSampleOfVersionTwoOpensWhole) {
    const std::filesystem::path file = source_folder() / "tests/samples/level-2/own-rules.level.json";
    const Level level = read_level(file);
    EXPECT_EQ(*level.rules.find("mech")->find("gravity"), Json(12));
    EXPECT_EQ(level.extra, (Json::Object{{"user_rules", "No running."}}));
    EXPECT_EQ(level_text(level), file_bytes(file));
}

TEST(LevelVersions, AListOrATextOfTooManyValuesIsRefused) {
    const auto zeros = [](std::size_t count) {
        std::string text(2 * count + 1, '0');
        for (std::size_t at = 2; at < text.size(); at += 2) text[at] = ',';
        text.front() = '[';
        text.back() = ']';
        return text;
    };
    EXPECT_CONTAINS(error_of([&] { parse_json(zeros(limits::json_values + 1), {}); }), "more values than the limit");
    EXPECT_CONTAINS(error_of([&] { parse_json(zeros(limits::json_list + 2), {}); }), "more entries than the limit");
}

TEST(LevelVersions, RoofsBridgesAndAreasAreWrittenAsTheyWereRead) {
    const std::string text = test::file_bytes(test::source_folder() / "tests/samples/level-2-town/town.level.json");
    const Level level = parse_level(text, "town");
    EXPECT_EQ(level_text(level), text);
    EXPECT_EQ(level.buildings.at(0).roof.shape, RoofShape::half_hipped);
    EXPECT_EQ(level.streets.at(0).rises, (std::vector<double>{0, 3, 0}));
    EXPECT_EQ(level.areas.at(0).level, 1);
    const auto changed = [&](const std::string& from, const std::string& to) {
        return parse_level(std::string(text).replace(text.find(from), from.size(), to), "town");
    };
    EXPECT_EQ(changed("half-hipped", "Half-Hipped"), level);
    EXPECT_EQ(changed(R"("color": [0.9, 0.8, 0.5])", R"("colour": "#FF0033")").buildings[0].color,
              glm::dvec3(1, 0, 0.2));
    EXPECT_CONTAINS(test::error_of([&] { changed("half-hipped", "pointy"); }),
                    "buildings[0].roof.shape: \"pointy\" is not one of flat, gabled");
    EXPECT_CONTAINS(test::error_of([&] { changed("[0, 3, 0]", "[0, 3]"); }),
                    "streets[0].rises: there must be one for each of the 3 points");
    EXPECT_CONTAINS(test::error_of([&] { changed("[0.9, 0.8, 0.5]", "[230, 200, 120]"); }), "buildings[0].color[0]");
    const Level old = changed("\"version\": 2", "\"version\": 1");
    EXPECT_TRUE(old.areas.empty() && !old.streets[0].bridge && old.buildings[0].roof == Roof());
    EXPECT_EQ(version_needed(old), 1);
}

TEST(LevelVersions, DestructionAndStrengthAreWrittenAsTheyWereRead) {
    const std::string text = file_bytes(source_folder() / "tests/samples/level-2-destruction/yard.level.json");
    const Level level = parse_level(text, "yard");
    EXPECT_EQ(level_text(level), text);
    EXPECT_TRUE(level.destruction && level.props.at(0).indestructible);
    EXPECT_EQ(level.buildings.at(0).strength, 2.5);
    EXPECT_FALSE(level_of_version(1, R"("destruction": "a lot")").destruction);
    EXPECT_CONTAINS(
        error_of([] { level_of_version(2, R"("props": [{"model": "a", "position": [0, 0, 0], "strength": 0}])"); }),
        "props[0].strength");
}

}  // namespace
}  // namespace scorchcore::test
