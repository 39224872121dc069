#include <sstream>

#include <gtest/gtest.h>

#include "formats/asset_paths.hpp"
#include "formats/image.hpp"
#include "formats/json.hpp"
#include "tests/support/files.hpp"

namespace scorchcore::test {
namespace {

class Program : public testing::Test {
protected:
    /// A level with the player at the origin, and these members and spawns besides.
    std::string level(const std::string& spawns = "", const std::string& members = "") const {
        return folder
            .write(
                "my level é.level.json",
                R"({"format": "scorchcore-level", "version": 1, "bounds": {"min": [-200, -200, 0], "max": [200, 200, 99]},)" +
                    members + R"("spawns": [)" + spawns + R"({"kind": "player", "position": [0, 0, 0]}]})")
            .string();
    }

    os::ProcessResult run(std::vector<std::string> arguments, std::vector<std::string> environment = {}) const {
        environment.insert(environment.end(),
                           {"DISPLAY=", "WAYLAND_DISPLAY=", "XDG_CONFIG_HOME=" + folder.path().string()});
        return run_program("scorchcore", std::move(arguments), environment);
    }

    /// Each line that the commands print.
    std::vector<Json> exec(const std::string& file, const std::string& commands) const {
        const os::ProcessResult result = run({file, "--headless", "--exec", commands});
        EXPECT_EQ(result.exit_code, 0) << result.err;
        std::vector<Json> values;
        std::istringstream lines(result.out);
        for (std::string line; std::getline(lines, line);) values.push_back(parse_json(line, "output"));
        return values;
    }

    void expect_failure(const os::ProcessResult& result, int status, const std::string& message) const {
        EXPECT_EQ(result.exit_code, status);
        EXPECT_CONTAINS(result.err, message);
    }

    TempFolder folder;
    const std::string turret = R"({"id": "gun", "kind": "turret", "position": [60, 0, 0], "heading": 180},)";
};

TEST_F(Program, AScriptWinsAndWaitReturnsOnceThatIsDecided) {
    auto states = exec(level(turret), "state; aim 0 -0.5; hold fire; wait 6000; state; wait 10; state");
    ASSERT_EQ(states.size(), 3U);
    EXPECT_EQ(
        json_line(states[0]["enemies"]),
        R"([{"id": "gun", "kind": "turret", "position": [60, 0, 0], "health": 70, "alert": false, "target": null}])");
    EXPECT_EQ(states[1]["outcome"], Json("won"));
    EXPECT_LT(*states[1]["tick"].get_if<double>(), 300);
    EXPECT_EQ(states[1], states[2]);
}

TEST_F(Program, HitIsExactAtAnyDifficultyAndPressLastsOneTick) {
    auto states =
        exec(level(), "set difficulty easy; press core1; press core1; press core12; hit 99.5; state; hit 100; state");
    EXPECT_EQ(states.at(0)["tick"], Json(3));
    const auto& cores = *states[0]["player"]["cores"].get_if<Json::Array>();
    EXPECT_EQ(json_line(cores.at(5)), R"({"active": false, "health": 0.5})");
    EXPECT_EQ(json_line(cores.at(11)), R"({"active": true, "health": 100})");
    EXPECT_EQ(states.at(1)["outcome"], Json("lost"));
}

TEST_F(Program, SetChangesRulesAndSettingsLive) {
    auto values =
        exec(level(),
             "set gravity 3.7; get gravity; set colors.hud 1 0 0.5; get colors.hud; set frame_cap 30; get frame_cap; "
             "set weapons.salvo.count 9; weapon salvo; press secondary; wait 30; state");
    ASSERT_EQ(values.size(), 4U);
    EXPECT_EQ(json_line(Json::Array(values.begin(), values.begin() + 3)), "[3.7, [1, 0, 0.5], 30]");
    EXPECT_EQ(values[3]["projectiles"].get_if<Json::Array>()->size(), 9U);
}

TEST_F(Program, HeadlessReadsAndWritesNoSettings) {
    folder.write("scorchcore/settings.json", "damaged");
    const os::ProcessResult result = run({level(), "--headless", "--exec", "set volume 0.1; quit; nonsense"});
    EXPECT_EQ(result.exit_code, 0);
    EXPECT_EQ(result.err, "");
    EXPECT_EQ(file_bytes(folder / "scorchcore/settings.json"), "damaged");
}

TEST_F(Program, DrawsScreenshotsAndBenchesWithNoDisplay) {
    const std::filesystem::path shot = folder / "new/shot.png";
    auto values = exec(level(turret), "set size 320x200; screenshot '" + shot.string() + "'; bench 3; state");
    const Image image = read_image(shot);
    EXPECT_EQ(image.width, 320);
    EXPECT_GT(image.at(160, 2)[2], image.at(160, 130)[2]) << "sky above, ground below";
    EXPECT_GT(*values.at(0)["draw_calls"].get_if<double>(), 3);
    EXPECT_EQ(values.at(1)["tick"], Json(3));
}

TEST_F(Program, TheHudScalesWithTheWindow) {
    const std::filesystem::path shot = folder / "shot.png";
    for (const int height : {360, 1440}) {
        const std::string size = std::to_string(height * 16 / 9) + " " + std::to_string(height);
        exec(level(), "set quality low; set colors.hud 1 0 1; bench 1; set size " + size + "; screenshot '" +
                          shot.string() + "'");
        const Image image = read_image(shot);
        const std::uint8_t* first_core = image.at(40 * height / 720, 655 * height / 720);
        EXPECT_TRUE(first_core[0] > 200 && first_core[1] < 60) << height;
    }
}

TEST_F(Program, BadInputEndsWithAClearErrorAndItsStatus) {
    expect_failure(run({"missing.level.json", "--headless"}), 1, "missing.level.json");
    expect_failure(run({level("", R"("props": [{"model": "gone.smf", "position": [0, 0, 0]}],)"), "--headless"}), 1,
                   "gone.smf");
    expect_failure(run({level(), "--headless", "--script", folder.write("s.txt", "state\nwait soon\n").string()}), 1,
                   "s.txt: line 2: wait soon: \"soon\" is not a number");
    for (const char* command : {"dance", "hit -1", "hit nan", "wait 1.5", "weapon arc", "press jump", "set gravity",
                                "set gravity -1", "set player 1", "get nothing", "aim 0", "power 9", "bench 0"}) {
        expect_failure(run({level(), "--headless", "--exec", command}), 1, command);
    }
    for (const char* flag :
         {"--size=big", "--size=0x0", "--quality=best", "--mode=golf", "--seed=-1", "--gravity=3", "--frob"}) {
        expect_failure(run({level(), "--headless", flag}), 2, "--help");
    }
    if (!os::on_windows) expect_failure(run({level()}), 1, "no display");
    expect_failure(run({"--mode", "artillery", "--players", "9", "--headless"}), 2, "--players");
    expect_failure(run({"--mode", "artillery", "--computers", "3", "--headless"}), 2, "is more than --players");
}

TEST_F(Program, WithNoUsableOpenGlItSaysSo) {
    SKIP_UNDER_WINE("Mesa's variables");
    const std::vector<std::string> old_driver{"LIBGL_ALWAYS_SOFTWARE=1", "MESA_GL_VERSION_OVERRIDE=2.1"};
    expect_failure(run({level(), "--headless", "--exec", "bench 1"}, old_driver), 1, "OpenGL 3.3 is needed");
    EXPECT_EQ(run({level(), "--headless", "--exec", "wait 5; state"}, old_driver).exit_code, 0);
}

TEST_F(Program, AConvertedAnimatedModelWalksShootsAndDiesAsAUsersOwnKind) {
    const std::string exchanged = (folder / "walker.glb").string();
    ASSERT_EQ(run_program("modelconv", {(shipped_assets() / "models/mech.smf").string(), "-o", exchanged}).exit_code,
              0);
    ASSERT_EQ(
        run_program("modelconv", {exchanged, "-o", (folder / "models/walker.smf").string(), "--fit", "5"}).exit_code,
        0);
    EXPECT_CONTAINS(file_bytes(folder / "models/walker.model.json"), "\"walk\"");
    folder.write("rules/mech.json",
                 R"({"enemies": {"walker": {"behaviour": "mech", "model": "models/walker.smf", "move_clip": "walk",
                                                               "health": 60, "weapon": "drunken", "damage": 0.05}}})");
    auto states = exec(level(R"({"kind": "walker", "position": [100, 0, 0], "heading": 180},)"),
                       "wait 420; state; bot on; wait 3600; state");
    Json& walker = states.at(0)["enemies"].get_if<Json::Array>()->at(0);
    EXPECT_LT(*walker["position"].get_if<Json::Array>()->at(0).get_if<double>(), 60);
    EXPECT_LT(*states[0]["player"]["cores"].get_if<Json::Array>()->at(0)["health"].get_if<double>(), 100);
    EXPECT_EQ(states.at(1)["outcome"], Json("won"));
}

}  // namespace
}  // namespace scorchcore::test
