#include <gtest/gtest.h>

#include "editor/document/checks/checker.hpp"
#include "editor/document/level/edits/fragment.hpp"
#include "editor/document/level/mission/mission_edits.hpp"
#include "editor/document/level/mission/mission_templates.hpp"
#include "editor/playtest/playtest.hpp"
#include "editor/playtest/report.hpp"
#include "editor/playtest/survey/survey.hpp"
#include "editor/templates/new_level.hpp"
#include "tests/support/missions.hpp"

namespace scorchcore::test {
namespace {

const std::string a_player = R"("spawns": [{"kind": "player", "position": [0, 0, 0]})";

std::string problems_of(const LevelDocument& document) {
    const Checker checker(document, AssetPaths::for_level());
    std::string all;
    for (const Problem* problem : checker.problems()) all += problem->message + "\n";
    return all;
}

void select_named(LevelDocument& document, const std::vector<std::string>& names) {
    const Checker checker(document, AssetPaths::for_level());
    Selection keys;
    for (const std::string& name : names) std::ranges::copy(checker.named(name), std::back_inserter(keys));
    document.select(keys);
}

Playtest played(const Level& level, int runs) {
    Progress progress;
    return playtest(level, {}, {.runs = runs, .minutes = 10}, progress);
}

std::ptrdiff_t wins(const Playtest& test) {
    return std::ranges::count(test.runs, Outcome::won, &PlaytestRun::outcome);
}

TEST(MissionCheck, FindsEachKindOfBreakAndItsFixMendsIt) {
    const std::string waiting =
        R"(, {"id": "h", "kind": "hover", "position": [200, 0, 20], "squad": "ambush", "waits": true}])";
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"(], "objectives": [{"id": "go", "done": {"enter": "eats"}}])",
         R"(no zone is named "eats", but one is "east")"},
        {R"(], "triggers": [{"id": "t", "when": {"time": 1}, "do": [{"spawn": "ghosts"}]}])",
         R"(no spawn or squad is named "ghosts")"},
        {R"(, {"kind": "turret", "position": [300, 0, 0], "squad": "guns"}, {"kind": "turret", "position": [300, 30, 0], "squad": "Guns "}], "objectives": [{"done": {"dead": "guns"}}])",
         R"(its squad is "Guns ", but the mission names "guns")"},
        {waiting, R"(the squad "ambush" waits, and never spawns)"},
        {R"(], "objectives": [{"id": "go", "waits": true, "done": {"enter": "east"}}])", "is never shown"},
        {R"(], "buildings": [{"id": "b", "footprint": [[30, 30], [40, 30], [40, 40]], "height": 9}], "objectives": [{"id": "raze", "done": {"destroyed": "b"}}])",
         "it can never be done"}};
    for (const auto& [keys, message] : cases) {
        LevelDocument document(mission_level(a_player + keys));
        Checker checker(document, AssetPaths::for_level());
        ASSERT_EQ(checker.problems().size(), 1U) << keys;
        const Problem problem = *checker.problems().front();
        EXPECT_CONTAINS(problem.message, message);
        document.edit("fix", [&] { problem.fix(document); });
        checker.update(document.take_changes());
        EXPECT_TRUE(checker.problems().empty()) << keys;
    }
    EXPECT_CONTAINS(
        problems_of(LevelDocument(mission_level(
            a_player +
            R"(], "triggers": [{"id": "a", "when": {"fired": "b"}, "do": []}, {"id": "b", "when": {"fired": "a"}, "do": []}])"))),
        "wait on each other");
    EXPECT_EQ(problems_of(LevelDocument(read_level(town_hall_file()))), "");
}

TEST(MissionCheck, FollowsEditsToWhatIsNamed) {
    LevelDocument document(read_level(town_hall_file()));
    Checker checker(document, AssetPaths::for_level());
    document.edit("delete", [&] { document.remove(checker.named("hall")); });
    checker.update(document.take_changes());
    EXPECT_EQ(checker.problems().size(), 2U);
    document.history().undo();
    checker.update(document.take_changes());
    EXPECT_TRUE(checker.problems().empty());
}

TEST(MissionCheck, FindsZonesOutOfReach) {
    Level level = mission_level(
        a_player +
        R"(, {"id": "van", "kind": "truck", "position": [0, 30, 0], "team": "ally", "orders": {"go": "west"}}],
        "objectives": [{"done": {"enter": "east"}}])");
    EXPECT_TRUE(tactical_faults(level, {}).empty());
    const auto only_fault = [&] {
        const std::vector<TacticalFault> faults = tactical_faults(level, {});
        return faults.size() == 1 ? faults.front().message : std::to_string(faults.size()) + " faults";
    };
    level.buildings = {{.footprint = {{-150, -50}, {-50, -50}, {-50, 50}, {-150, 50}},
                        .holes = {{{-140, -40}, {-60, -40}, {-60, 40}, {-140, 40}}},
                        .height = 20}};
    EXPECT_CONTAINS(only_fault(), R"("west" is out of reach: the truck "van" has no way to walk there)");
    level.buildings = {{.footprint = {{70, -30}, {130, -30}, {130, 30}, {70, 30}}, .height = 40}};
    level.zones[1].height = 20;
    EXPECT_CONTAINS(only_fault(), R"("east" is out of reach)");
    level.buildings.clear();
    for (glm::dvec2& corner : level.zones[1].outline) corner.x += 1000;
    EXPECT_CONTAINS(only_fault(), "beyond the level's sides");
    level.zones[1] = tactical_faults(level, {}).at(0).mended_zone.value();
    EXPECT_EQ(only_fault(), "0 faults");
}

TEST(MissionEdits, RenamingKeepsEveryReferenceAndIsOneStep) {
    const Level before = read_level(town_hall_file());
    LevelDocument document(before);
    document.edit("rename", [&] {
        rename(document, {.objects = {{"hall", "rathaus"}, {"depot", "yard"}},
                          .objectives = {{"hold", "keep"}},
                          .triggers = {{"trap", "spring"}}});
        select_named(document, {"ambush"});
        set_squad(document, document.selection(), "raiders");
    });
    EXPECT_EQ(problems_of(document), "");
    for (const char* old : {"\"hall\"", "\"depot\"", "\"hold\"", "\"trap\"", "\"ambush\""})
        EXPECT_EQ(level_text(document.level()).find(old), std::string::npos) << old;
    EXPECT_CONTAINS(fault_of_id(document, Referent::thing, "raiders"), "taken");
    document.history().undo();
    EXPECT_TRUE(document.level() == before);
}

TEST(MissionEdits, ACopyBringsItsOwnTriggersAndNamesNothingThatIsMissing) {
    const AssetPaths paths = AssetPaths::for_level();
    LevelDocument document(mission_level(a_player + "]"));
    select_named(document, {"east"});
    document.edit("template", [&] { apply_template(document, SpawnKinds(paths, {}), MissionTemplate::ambush); });
    const Mission original = document.settings().mission;
    const Fragment prefab = parse_fragment(fragment_text(copy_selection(document, paths)), {});
    document.edit("paste", [&] { paste_fragment(document, paths, prefab, {0, 150}); });
    EXPECT_EQ(problems_of(document), "");
    const Mission& doubled = document.settings().mission;
    ASSERT_EQ(doubled.triggers.size(), 2 * original.triggers.size());
    EXPECT_EQ(doubled.objectives.at(2).done.value().name, "east-2");
    EXPECT_EQ(doubled.objectives.at(3).done.value().name, "ambush-2");
    EXPECT_EQ(doubled.triggers.back().when.name, "reach-2");

    LevelDocument source(read_level(town_hall_file()));
    select_named(source, {"chief", "van"});
    LevelDocument other(mission_level(a_player + "]"));
    other.edit("paste", [&] { EXPECT_FALSE(paste_fragment(other, paths, copy_selection(source, paths), {}).empty()); });
    EXPECT_EQ(problems_of(other).find("is named"), std::string::npos) << problems_of(other);
}

TEST(MissionEdits, CutAndPasteLeavesTheMissionAsItWas) {
    const AssetPaths paths = AssetPaths::for_level();
    LevelDocument document(read_level(town_hall_file()));
    const Mission before = document.settings().mission;
    select_named(document, {"hall", "square", "ambush", "chief"});
    const Fragment cut = copy_selection(document, paths);
    document.edit("move", [&] {
        document.remove(document.selection());
        paste_fragment(document, paths, cut, {5, 0});
    });
    EXPECT_TRUE(document.settings().mission == before);
    EXPECT_EQ(problems_of(document), "");
}

TEST(MissionTemplates, EachMakesAStageThatPassesTheChecksAndTheBotWins) {
    for (std::size_t index = 0; index < mission_templates.size(); ++index) {
        SCOPED_TRACE(mission_templates.at(index).name);
        const auto which = static_cast<MissionTemplate>(index);
        LevelDocument document(mission_level(
            a_player +
            R"(], "buildings": [{"id": "hall", "footprint": [[40, 40], [80, 40], [80, 70], [40, 70]], "height": 18}])"));
        const SpawnKinds kinds(AssetPaths::for_level(), {});
        EXPECT_CONTAINS(error_of([&] { apply_template(document, kinds, which); }), "Select");
        select_named(document, {which == MissionTemplate::defence ? "hall" : "east"});
        document.edit("template", [&] { apply_template(document, kinds, which); });
        EXPECT_EQ(problems_of(document), "");
        const Playtest test = played(document.level(), 2);
        EXPECT_GE(wins(test), 1);
        EXPECT_TRUE(test.never_fired.empty());
    }
}

TEST(MissionPlaytest, TellsHowFarRunsCameAndWhatNeverFired) {
    const Level level =
        mission_level(a_player + R"(], "objectives": [{"id": "go", "text": "Go <east>", "done": {"enter": "east"}},
        {"id": "wait", "waits": true, "done": {"time": 9000}}, {"id": "never", "waits": true, "done": {"time": 1}}],
        "triggers": [{"id": "on", "when": {"done": "go"}, "do": [{"show": "wait"}]}, {"id": "off", "when": {"done": "wait"}, "do": [{"show": "never"}]}])");
    Progress progress;
    const Playtest test = playtest(level, {}, {.runs = 3, .minutes = 0.5}, progress);
    ASSERT_EQ(test.timeline.size(), 3U);
    EXPECT_EQ(test.timeline[0].count(ObjectiveTimeline::End::done), 3U);
    EXPECT_LT(test.timeline[0].usual_length.value(), 15);
    EXPECT_EQ(test.timeline[1].summary(3), "3 of 3 reached it, 3 stalled");
    EXPECT_EQ(test.timeline[2].reached, 0U);
    EXPECT_EQ(*test.json.find("never_fired"), Json(std::vector<std::string>{"off"}));
    EXPECT_CONTAINS(playtest_report(test, level, {}), "Go &#60;east&#62;");
}

TEST(GeneratedMission, OfACityIsSoundHasEnemiesFromTheStartAndIsWon) {
    for (const auto& [seed, blocks] : {std::pair(1, 6), std::pair(2, 3)}) {
        const Level level = new_level({.seed = static_cast<std::uint64_t>(seed), .city = true, .blocks = blocks});
        EXPECT_GE(level.mission.objectives.size(), 6U);
        EXPECT_TRUE(std::ranges::any_of(level.spawns,
                                        [](const Spawn& spawn) { return spawn.squad == "garrison" && !spawn.waits; }));
        EXPECT_EQ(problems_of(LevelDocument(level)), "");
        EXPECT_TRUE(tactical_faults(level, {}).empty());
        EXPECT_GE(wins(played(level, 2)), 1);
    }
}

}  // namespace
}  // namespace scorchcore::test
