#include <algorithm>

#include <gtest/gtest.h>

#include "formats/json.hpp"
#include "tests/support/desktop.hpp"

namespace scorchcore::test {
namespace {

/// A turret stands ahead of the player, with its back turned.
constexpr const char* range = R"({"format": "scorchcore-level", "version": 1, "name": "Range",
    "bounds": {"min": [-300, -300, 0], "max": [300, 300, 99]},
    "spawns": [{"kind": "player", "position": [0, 0, 0]}, {"kind": "turret", "position": [40, 0, 0]}]})";

class GameWindow : public testing::Test {
protected:
    void launch(std::vector<std::string> arguments, const std::string& audio = "dummy") {
        arguments.insert(arguments.end(), {"--quality", "low"});
        desktop.launch("scorchcore", arguments, {"SDL_AUDIODRIVER=" + audio});
    }

    void play_range(const std::string& audio = "dummy") {
        launch({level_file.string()}, audio);
        ASSERT_TRUE(eventually([&] { return desktop.title() == "Range - Scorchcore"; }));
    }

    /// Asks through the console, whose key is the one left of the 1.
    Json state() {
        const std::size_t before = desktop.output().out.size();
        desktop.keys("49");
        desktop.type("state");
        desktop.keys("Return 49");
        EXPECT_TRUE(
            eventually([&] { return desktop.output().out.size() > before && desktop.output().out.back() == '\n'; }));
        return parse_json(desktop.output().out.substr(before), "state");
    }

    double player(const char* vector, int axis) {
        return *state()["player"][vector].get_if<Json::Array>()->at(axis).get_if<double>();
    }

    long active_cores() {
        Json now = state();
        const Json::Array& cores = *now["player"]["cores"].get_if<Json::Array>();
        return std::count_if(cores.begin(), cores.end(),
                             [](const Json& core) { return *core.find("active") == Json(true); });
    }

    /// Whether the pointer can leave a window that is smaller than the screen.
    bool mouse_is_free() const {
        desktop.xdotool({"mousemove", "1270", "710"});
        return desktop.xdotool({"getmouselocation"}).starts_with("x:1270 y:710");
    }

    Desktop desktop;
    std::filesystem::path level_file = desktop.home().write("data/scorchcore/levels/range.level.json", range);
};

TEST_F(GameWindow, PhotoModeStopsPlayFliesTheCameraAndSavesAPicture) {
    play_range();
    desktop.keys("F2");
    const Json before = state();
    desktop.xdotool({"keydown", "w", "sleep", "0.3", "keyup", "w"});
    desktop.keys("Return");
    const std::filesystem::path photos = desktop.home() / "data/scorchcore/photos";
    ASSERT_TRUE(eventually([&] {
        return std::filesystem::exists(photos) &&
               std::ranges::any_of(std::filesystem::directory_iterator(photos), [](const auto& file) {
                   return file.path().extension() == ".png" && read_image(file.path()).width == 1280;
               });
    }));
    EXPECT_EQ(state(), before);
    desktop.keys("Escape");
    EXPECT_TRUE(eventually([&] { return state()["tick"] != *before.find("tick"); }));
}

TEST_F(GameWindow, TheFirstStartMeasuresAQualityAndKeepsIt) {
    desktop.launch("scorchcore", {}, {"SDL_AUDIODRIVER=dummy"});
    desktop.ask_to_close();
    ASSERT_TRUE(eventually([&] { return desktop.result().has_value(); }));
    EXPECT_NE(read_json(desktop.home() / "config/scorchcore/settings.json").find("quality"), nullptr);
}

TEST_F(GameWindow, FromTheMenuToAWinInAUsersLevelWithRealKeysAndMouse) {
    launch({});
    desktop.keys("Return");
    desktop.click("Range");
    ASSERT_TRUE(eventually([&] { return desktop.title() == "Range - Scorchcore"; }));

    desktop.keys("1 2 equal");
    EXPECT_TRUE(eventually([&] { return active_cores() == 9; }));
    desktop.xdotool({"mousedown", "1"});
    const std::filesystem::path records = desktop.home() / "data/scorchcore/records.json";
    ASSERT_TRUE(eventually([&] { return std::filesystem::exists(records); }));
    desktop.xdotool({"mouseup", "1"});
    EXPECT_CONTAINS(file_bytes(records), "range.level.json");
    EXPECT_EQ(state()["outcome"], Json("won"));
}

TEST_F(GameWindow, KeysGoByPositionOnAzerty) {
    play_range();
    desktop.xdotool({"exec", "--sync", "setxkbmap", "fr"});
    // X11's codes for the top row, and for the key that is W on a US keyboard.
    desktop.keys("10 11 12 13 14 15 16 17 18 19 20 21");
    EXPECT_TRUE(eventually([&] { return active_cores() == 0; }));
    desktop.keys("10");
    EXPECT_TRUE(eventually([&] {
        desktop.keys("25");
        return player("position", 0) > 0;
    }));
}

TEST_F(GameWindow, TheMouseTurnsTheViewUntilAPauseOrALossOfFocusFreesIt) {
    play_range();
    desktop.xdotool({"getwindowfocus", "windowsize", "640", "360"});
    ASSERT_TRUE(eventually([&] { return !mouse_is_free(); }));
    desktop.xdotool({"mousemove_relative", "--", "-40", "0"});
    EXPECT_TRUE(eventually([&] { return player("aim", 0) > 0; }));
    EXPECT_TRUE(eventually([&] { return !mouse_is_free(); }));
    desktop.keys("Escape");
    EXPECT_TRUE(eventually([&] { return mouse_is_free(); }));
    desktop.move({20, 20});
    desktop.keys("Escape");
    EXPECT_TRUE(eventually([&] { return !mouse_is_free(); }));

    desktop.focus(false);
    EXPECT_TRUE(eventually([&] { return mouse_is_free(); }));
    desktop.focus(true);
    const Json paused_at = state()["tick"];
    EXPECT_EQ(state()["tick"], paused_at);
}

TEST_F(GameWindow, AResizedWindowDrawsAndClicksInTheRightPlaceAndIsRemembered) {
    launch({});
    const ScreenArea usual = desktop.find("Quit");
    desktop.xdotool({"getwindowfocus", "windowsize", "750", "540"});
    ASSERT_TRUE(eventually([&] { return desktop.find("Quit").max.y < usual.max.y; }));
    const glm::ivec2 edge = desktop.find("Mech").at(0.1f, 0.5f);
    const Image picture = desktop.screenshot();
    EXPECT_GT(picture.at(edge.x, edge.y)[0], picture.at(edge.x, edge.y)[2] + 90) << "the first button is orange";
    desktop.click("Quit");

    ASSERT_TRUE(eventually([&] { return desktop.result().has_value(); }));
    EXPECT_EQ(desktop.result()->exit_code, 0);
    EXPECT_CONTAINS(file_bytes(desktop.home() / "config/scorchcore/settings.json"), "[750, 540]");
}

TEST_F(GameWindow, PlaysOnWithNoSoundDeviceAndDamagedSettings) {
    const auto settings = desktop.home().write("config/scorchcore/settings.json", "{\"size\": ");
    play_range("none-such");
    EXPECT_TRUE(eventually([&] { return *state()["tick"].get_if<double>() > 0; }));
    EXPECT_CONTAINS(desktop.output().err, "playing without sound");
    EXPECT_CONTAINS(desktop.output().err, "settings.json");
    EXPECT_EQ(file_bytes(settings), "{\"size\": ");
}

}  // namespace
}  // namespace scorchcore::test
