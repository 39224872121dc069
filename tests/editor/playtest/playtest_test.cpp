#include "editor/playtest/playtest.hpp"

#include <cmath>

#include <gtest/gtest.h>

#include "editor/markup/markup.hpp"
#include "editor/playtest/playtest_job.hpp"
#include "editor/playtest/report.hpp"
#include "formats/json_reader.hpp"
#include "tests/editor/playtest/yard.hpp"
#include "tests/support/files.hpp"

namespace scorchcore::test {
namespace {

Playtest tested(const Level& level, const PlaytestOptions& options) {
    Progress progress;
    return playtest(level, {}, options, progress);
}

Level skirmish() {
    Level level = yard();
    level.spawns.push_back({{"near"}, "turret", {0, 0, 0}, 180});
    level.spawns.push_back({{"walker"}, "mech", {60, 60, 0}, 200});
    return level;
}

/// What the game prints for `state` once it has played a run again.
Json replayed(Level level, const PlaytestRun& run) {
    const TempFolder folder;
    write_level(folder / "a.level.json", level);
    std::vector<std::string> arguments{(folder / "a.level.json").string(), "--headless", "--seed",
                                       std::to_string(run.seed)};
    arguments.insert(arguments.end(), run.flags.begin(), run.flags.end());
    arguments.insert(arguments.end(), {"--exec", "wait 500000; state"});
    return parse_json(run_program("scorchcore", arguments).out, "state");
}

TEST(Playtest, TheResultDependsOnTheSeedsAndNotOnTheThreads) {
    const Playtest alone = tested(skirmish(), {.runs = 6, .threads = 1});
    EXPECT_EQ(json_line(alone.json), json_line(tested(skirmish(), {.runs = 6, .threads = 4}).json));
    EXPECT_EQ(*alone.json.find("won"), Json(6));
    EXPECT_NE(alone.runs[0].seconds, alone.runs[1].seconds);
    EXPECT_EQ(tested(skirmish(), {.runs = 1, .first_seed = 4}).runs[0].seconds, alone.runs[3].seconds);
}

TEST(Playtest, TheGamePlaysARunAgainToTheTick) {
    for (const char* mode : {"mech", "artillery"}) {
        const PlaytestRun run =
            tested(skirmish(), {.mode = mode, .runs = 1, .first_seed = 7, .difficulty = "hard"}).runs[0];
        const Json state = replayed(skirmish(), run);
        EXPECT_EQ(*state.find("tick"), Json(std::lround(run.seconds * 60))) << mode;
        EXPECT_EQ(*state.find("outcome"), Json(outcome_name(run.outcome))) << mode;
    }
}

TEST(Playtest, NamesTheEnemyThatItNeverReached) {
    Level level = skirmish();
    add_court(level, {120, -100}, true);
    level.spawns.push_back({{"buried"}, "turret", {120, -100, 0}});
    const Playtest test = tested(level, {.runs = 3, .minutes = 3});
    EXPECT_EQ(*test.json.find("timed_out"), Json(3));
    EXPECT_EQ(json_line(*test.json.find("never_reached")), R"(["buried"])");
    EXPECT_EQ(test.findings.back().text, "Never reached: turret buried");
    EXPECT_EQ(test.runs[0].result, "Timed out, 1 of 3 left");
}

TEST(Playtest, APlayerWhoCannotLeaveIsStuckThere) {
    Level level = skirmish();
    level.buildings.push_back({.footprint = square({-150, 0}, 8), .holes = {square({-150, 0}, 4)}, .height = 6});
    level.buildings.push_back({.footprint = square({-150, 0}, 8), .base = 6, .height = 8});
    const Playtest test = tested(level, {.runs = 2, .minutes = 0.5});
    EXPECT_CONTAINS(test.findings.front().text, "got stuck 2 times near -1");
    const HeatMap& stuck = test.layers[2].map;
    EXPECT_GT(stuck.at(stuck.cell_at({-150, 0})), 0);
    EXPECT_EQ(stuck.at(stuck.cell_at({0, 0})), 0);
}

TEST(Playtest, MapsWhereThePlayerDied) {
    Level level = yard();
    for (int x = -120; x < 0; x += 20) {
        for (int y = -100; y < 100; y += 20) level.spawns.push_back({{}, "mech", {x, y, 0}, 180});
    }
    const Playtest test = tested(level, {.runs = 2, .difficulty = "hard"});
    ASSERT_EQ(*test.json.find("lost"), Json(2));
    const std::filesystem::path source = "result";
    const auto death = JsonReader(test.json, source)["deaths"].items().front().as<glm::dvec3>();
    for (const int layer : {0, 1}) EXPECT_GT(test.layers[layer].map.at(test.layers[layer].map.cell_at(death)), 0);
}

TEST(Playtest, TellsWhichTankSpawnsCannotHitWhich) {
    Level level;
    add_court(level, {120, 0}, true, 8);
    for (const double x : {-120, -40, 120}) level.spawns.push_back({{}, "tank", {x, 0, 0}});
    const Playtest test = tested(level, {.mode = "artillery", .runs = 6});
    const auto& spawns = *test.json.find("spawns")->get_if<Json::Array>();
    ASSERT_EQ(spawns.size(), 3);
    EXPECT_EQ(json_line(*spawns[0].find("cannot_hit")), "[2]");
    EXPECT_EQ(json_line(*spawns[2].find("cannot_hit")), "[0, 1]");
    double wins = 0;
    for (const Json& spawn : spawns) wins += *spawn.find("wins")->get_if<double>();
    EXPECT_EQ(Json(wins), *test.json.find("won"));
}

TEST(Playtest, StopsWhenCancelled) {
    Progress progress;
    progress.cancel();
    EXPECT_THROW(playtest(skirmish(), {}, {.runs = most_playtest_runs}, progress), Cancelled);
}

TEST(Playtest, ALevelWithNoEnemyIsRefused) {
    EXPECT_CONTAINS(error_of([] { tested(yard(), {}); }), "no enemy");
}

TEST(PlaytestReport, KeepsNamesAsTextAndNeedsNoOtherFile) {
    const std::string odd = R"(</title><script>"it's" {0} & %s</script>)";
    Level level = skirmish();
    add_court(level, {120, -100}, true);
    level.spawns.push_back({{"x", odd}, "turret", {120, -100, 0}});
    level.name = level.credit = odd;
    const std::string page = playtest_report(tested(level, {.runs = 2, .minutes = 1}), level, "it's <b>.level.json");
    for (const char* markup : {"<script", "<b>", "http:", "https:", " src="})
        EXPECT_EQ(page.find(markup), std::string::npos) << markup;
    const std::string heading =
        "<h1>&#60;/title&#62;&#60;script&#62;&#34;it&#39;s&#34; {0} &#38; %s&#60;/script&#62;</h1>";
    const std::string command = R"(scorchcore 'it'\''s <b>.level.json' --difficulty normal --exec 'bot on' --seed 2)";
    EXPECT_CONTAINS(page, heading);
    EXPECT_CONTAINS(page, escaped(command));
    EXPECT_CONTAINS(page, "data:image/png;base64,iVBORw0KGgo");
}

TEST(PlaytestCommand, PrintsTheCountsAndWritesTheReport) {
    const TempFolder folder;
    Level level = skirmish();
    const std::string file = (folder / "a.level.json").string();
    write_level(file, level);
    const auto result = run_program(
        "scorchcore-editor", {"playtest", file, "--runs", "3", "--json", "--report", (folder / "new/a.html").string()});
    EXPECT_CONTAINS(result.out, R"("runs": 3, "won": 3, "lost": 0, "drawn": 0, "timed_out": 0)");
    EXPECT_CONTAINS(file_bytes(folder / "new/a.html"), "Seed 3");
    EXPECT_EQ(run_program("scorchcore-editor", {"playtest", file, "--report", file}).exit_code, 1);
    EXPECT_EQ(run_program("scorchcore-editor", {"playtest", file, "--runs", "0"}).exit_code, 2);
}

TEST(Playtest, StoppingItKeepsTheRunsThatAreFinished) {
    const Level level = yard();
    const std::filesystem::path file;
    const PlaytestOptions options{.runs = 600, .threads = 1};
    Progress progress;
    struct {
        std::vector<std::uint64_t> seeds;
        void add(std::uint64_t seed) { seeds.push_back(seed); }
    } tally;
    const auto play = [&](std::uint64_t seed) {
        if (seed == 3) progress.cancel();
        return seed;
    };
    PlaytestJob{level, file, options, progress}.play_all(play, tally);
    EXPECT_EQ(tally.seeds, (std::vector<std::uint64_t>{1, 2, 3}));
}

TEST(Playtest, MapsWhatFellWhereThingsBreak) {
    Level level = yard();
    level.spawns = {{{"a"}, "tank", {-40, 0, 0}}, {{"b"}, "tank", {40, 0, 0}}};
    level.buildings = {{.footprint = square({48, 0}, 3), .height = 6, .strength = 0.2},
                       {.footprint = square({0, 180}, 3), .height = 6}};
    const PlaytestOptions options{.mode = "artillery", .runs = 4};
    EXPECT_EQ(tested(level, options).json.find("town_standing"), nullptr);
    level.destruction = true;
    const Playtest test = tested(level, options);
    const HeatLayer& fell = test.layers.back();
    EXPECT_EQ(fell.name, "Fell");
    EXPECT_GT(fell.map.at(fell.map.cell_at({48, 0})), 1);
    EXPECT_EQ(fell.map.at(fell.map.cell_at({0, 180})), 0);
    EXPECT_LT(*test.json.find("town_standing")->get_if<double>(), 0.9);
}

}  // namespace
}  // namespace scorchcore::test
