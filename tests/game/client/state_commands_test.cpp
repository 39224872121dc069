// The console's save, load, until, probe and teleport, in both modes.

#include <gtest/gtest.h>

#include "game/artillery/setup.hpp"
#include "game/client/console/commands.hpp"
#include "game/client/modes/modes.hpp"
#include "tests/support/files.hpp"

namespace scorchcore::client {
namespace {

/// A house, a deck 10 m above the ground with a tower on it, and water in the north.
Level probing_level() {
    Level level;
    level.terrain = {.low = 0, .high = 20, .water = 6};
    level.heights = Heightmap(2, 3, 32768);
    level.heights.at(0, 0) = level.heights.at(1, 0) = 0;
    const auto square = [](double x) { return Ring{{x, -60}, {x + 20, -60}, {x + 20, -40}, {x, -40}}; };
    level.buildings = {{.footprint = square(0), .height = 12},
                       {.footprint = square(50), .base = 10, .height = 11},
                       {.footprint = square(60), .base = 11, .height = 30}};
    level.spawns = {{.position = {-100, -100, 0}},
                    {.kind = "tank", .position = {-100, -100, 0}},
                    {.kind = "tank", .position = {100, -100, 0}},
                    {.kind = "mech", .position = {60, -120, 0}, .heading = 180},
                    {.kind = "hover", .position = {0, -150, 20}},
                    {.kind = "turret", .position = {150, -20, 0}}};
    return level;
}

struct Scripted {
    Game game{SettingsStore(), WindowMode::headless};

    explicit Scripted(const ModeKind& mode, const Level& level = probing_level(), std::uint64_t seed = 1,
                      const Json& setup = {}) {
        game.start({.mode = &mode, .level = level, .seed = seed, .setup = setup});
    }

    void run(const std::string& script) { run_headless(game, parse_script(script)); }
    std::string refusal(const std::string& script) {
        return test::error_of([&] { run(script); });
    }
    Json ask(const std::string& command) {
        return parse_json(run_command(game, parse_script(command).front()), "output");
    }

    /// Of the mech, or of the first tank.
    glm::vec3 position() {
        const Json state = ask("state");
        const std::filesystem::path no_file;
        return JsonReader(state, no_file)[state.find("tanks") ? "tanks" : "players"]
            .items()
            .front()["position"]
            .as<glm::vec3>();
    }
};

class BothModes : public testing::TestWithParam<const char*> {
protected:
    static const ModeKind& mode() { return mode_named(GetParam()); }
    static bool is_mech() { return &mode() == &default_mode(); }
    /// Bots play it.
    static Json busy_setup() { return is_mech() ? Json() : to_json(artillery::default_setup(3, 3)); }

    const test::TempFolder folder;
    const std::string file = (folder / "état 1.json").string();
    const std::string save = "save '" + file + "'";
    const std::string load = "load '" + file + "'";
};

INSTANTIATE_TEST_SUITE_P(Console, BothModes, testing::Values("mech", "artillery"),
                         [](const auto& info) { return std::string(info.param); });

TEST_P(BothModes, ALoadedGamePlaysOnToTheSameStateWithItsRulesAndItsBot) {
    Scripted first(mode(), probing_level(), 5, busy_setup());
    first.run(is_mech() ? "bot on; set player.speed 12" : "set gravity 14; set tank.speed 3");
    for (const int tick : {0, 333, 777, 9000}) {
        first.run("until " + std::to_string(tick) + ";" + save);
        Scripted second(mode(), probing_level(), 99);
        second.run("wait 50;" + load);
        ASSERT_EQ(second.ask("state"), first.ask("state")) << tick;
        for (Scripted* each : {&first, &second}) each->run("until " + std::to_string(tick + 300));
        ASSERT_EQ(second.ask("state"), first.ask("state")) << tick;
    }
}

TEST_P(BothModes, ALoadThatIsRefusedNamesTheCauseAndChangesNothing) {
    Scripted play(mode());
    play.run("wait 100;" + save + "; wait 20");
    const Json before = play.ask("state");
    const std::string text = test::file_bytes(file);
    const auto refusal_of = [&](const std::string& from, const std::string& to) {
        folder.write(file, std::string(text).replace(text.find(from), from.size(), to));
        return play.refusal(load);
    };
    EXPECT_CONTAINS(refusal_of("\"tick\": 100", "\"tick\": 101"), "damaged");
    EXPECT_CONTAINS(refusal_of("\"version\": 1", "\"version\": 2"), "newer");
    EXPECT_CONTAINS(refusal_of("\"checksum\"", ""), "line");
    EXPECT_EQ(play.ask("state"), before);
    EXPECT_EQ(refusal_of("{\n", "\xEF\xBB\xBF\r\n{\r\n"), "no error");

    EXPECT_CONTAINS(Scripted(mode_named(is_mech() ? "artillery" : "mech")).refusal(load), "mode");
    Level changed = probing_level();
    changed.name = "Only renamed";
    EXPECT_EQ(Scripted(mode(), changed).refusal(load), "no error");
    changed.buildings.pop_back();
    EXPECT_CONTAINS(Scripted(mode(), changed).refusal(load), "another level");
}

TEST_P(BothModes, UntilReachesItsTickExactlyEvenPastTheOutcome) {
    Scripted play(mode(), probing_level(), 1, busy_setup());
    play.run(is_mech() ? "hit 1000000; until 403" : "hold hurry; until 403");
    EXPECT_EQ(play.ask("state")["tick"], Json(403));
    EXPECT_EQ(play.refusal("until 403"), "no error");
    EXPECT_CONTAINS(play.refusal("until 402"), "already at tick 403");
}

TEST_P(BothModes, ProbeListsEachFloorFromTheTopAndTheWater) {
    Scripted play(mode());
    const auto floors = [&](const char* place) {
        std::vector<long> heights;
        Json answer = play.ask(std::string("probe ") + place);
        for (const Json& height : *answer["surfaces"].get_if<Json::Array>())
            heights.push_back(std::lround(*height.get_if<double>()));
        return heights;
    };
    EXPECT_EQ(floors("-50 -50"), std::vector<long>{10});
    EXPECT_EQ(floors("10 -50"), std::vector<long>{22});
    EXPECT_EQ(floors("55 -50"), (std::vector<long>{21, 10}));
    EXPECT_EQ(floors("65 -50"), (std::vector<long>{40, 10}));
    EXPECT_EQ(play.ask("probe 0 0")["water"], Json());
    EXPECT_EQ(json_line(play.ask("probe 0 200")), R"({"surfaces": [0], "water": 6})");
    EXPECT_EQ(json_line(play.ask("probe 900 0")), R"({"surfaces": [], "water": null})");
}

TEST_P(BothModes, TeleportEndsOnAFloorUnhurtAndNeverInAWall) {
    Level level = probing_level();
    level.spawns.resize(3);
    Scripted play(mode(), level);
    play.run("wait 100; teleport 10 -50 60");
    EXPECT_EQ(play.position(), glm::vec3(10, -50, 60));
    play.run("wait 400");
    EXPECT_NEAR(play.position().z, 22, 0.05);
    EXPECT_EQ(json_line(play.ask("state")).find("\"health\": 0"), std::string::npos);
    play.run("teleport 1 -50 12");
    EXPECT_TRUE(play.position().x < 0 || play.position().z > 21.9);
    play.run("teleport -50 -50 -500");
    EXPECT_NEAR(play.position().z, 10, 0.05);
    EXPECT_CONTAINS(play.refusal("teleport 900 0 0"), "outside the level");
}

TEST_P(BothModes, TheFrozenStateOfVersion1LoadsAndPlaysOn) {
    const std::filesystem::path samples = test::source_folder() / "tests/samples/state-v1";
    Scripted play(mode(), read_level(samples / "yard.level.json"));
    play.run("load '" + (samples / (mode().about.name + ".json")).string() + "'");
    EXPECT_EQ(play.ask("state")["tick"], Json(200));
    EXPECT_FALSE(play.ask("state")["projectiles"].get_if<Json::Array>()->empty());
    play.run("wait 200000");
    EXPECT_NE(play.ask("state")["outcome"], Json("playing"));
}

TEST(Console, LoadTakesASavedArtilleryMatchOfVersion1) {
    Game game(SettingsStore(), WindowMode::headless);
    game.start({.mode = &mode_named("artillery"), .generated = true});
    game.load(test::source_folder() / "tests/samples/artillery-match-v1.json");
    EXPECT_CONTAINS(json_line(game.session()->mode().state()), "Zoë");
}

TEST(Console, ColorsAreSetInEitherSpelling) {
    Scripted play(default_mode());
    play.run("set Colours.hud 1 0 0; set weapons.missile.colour 0 1 0");
    EXPECT_EQ(play.ask("get colors.hud"), Json(glm::vec3(1, 0, 0)));
    EXPECT_EQ(play.ask("get weapons.missile.colour"), play.ask("get weapons.missile.color"));
    EXPECT_EQ(play.ask("get weapons.missile.color"), Json(glm::vec3(0, 1, 0)));
}

TEST(Blast, BreaksAHouseOnlyWithDestructionAndASaveKeepsBoth) {
    for (const char* name : {"mech", "artillery"}) {
        const ModeKind& mode = mode_named(name);
        const test::TempFolder folder;
        const std::string file = "\"" + (folder / "ruins.json").string() + "\"";
        Level level = probing_level();
        level.buildings[0].info.id = "house";
        Scripted whole(mode, level);
        whole.run("wait 200; blast 10 -50 11 12 5000");
        EXPECT_EQ(*whole.ask("state").find("damaged"), Json(Json::Array()));

        level.destruction = true;
        Scripted ruined(mode, level);
        ruined.run("wait 200; blast 10 -50 11 12 5000; wait 20; save " + file + "; wait 200");
        EXPECT_EQ(json_line(*ruined.ask("state").find("damaged")), R"([{"id": "house", "standing": 0}])");
        whole.run("load " + file + "; wait 200");
        EXPECT_EQ(whole.ask("state"), ruined.ask("state"));
        EXPECT_EQ(whole.ask("probe 10 -50"), ruined.ask("probe 10 -50"));
    }
}

}  // namespace
}  // namespace scorchcore::client
