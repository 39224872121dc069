#include <gtest/gtest.h>

#include "formats/json.hpp"
#include "tests/support/desktop.hpp"

namespace scorchcore::test {
namespace {

/// Either tank's opening shot, at 45 degrees and 40 m/s, falls on the other, which one missile destroys.
constexpr const char* tank_range = R"({"format": "scorchcore-level", "version": 1, "name": "Range",
    "bounds": {"min": [-120, -60, 0], "max": [120, 60, 99]},
    "spawns": [{"kind": "tank", "position": [-85, 0, 0]}, {"kind": "tank", "position": [85, 0, 0], "heading": 180}]})";
constexpr const char* frail_tanks = R"({"tank": {"health": 52}, "items": {"armor": {"price": 99999}}})";

class ArtilleryWindow : public testing::Test {
protected:
    ArtilleryWindow() { desktop.home().write("data/scorchcore/levels/rules/artillery.json", frail_tanks); }

    void launch(std::vector<std::string> arguments) {
        arguments.insert(arguments.end(), {"--quality", "low"});
        desktop.launch("scorchcore", arguments, {"SDL_AUDIODRIVER=dummy"});
    }

    bool comes_to_save(const std::string& text) const {
        return eventually(
            [&] { return std::filesystem::exists(saved) && file_bytes(saved).find(text) != std::string::npos; });
    }

    Desktop desktop;
    std::filesystem::path level = desktop.home().write("data/scorchcore/levels/range.level.json", tank_range);
    std::filesystem::path saved = desktop.home() / "data/scorchcore/artillery-match.json";
};

TEST_F(ArtilleryWindow, FromTheMenuThroughTheShopToVictoryAndARematch) {
    launch({});
    for (const char* control : {"Artillery", "Range", "wind None", "players 2", "Tank"}) desktop.click(control);
    desktop.find("Howitzer");
    desktop.keys("Escape");
    EXPECT_TRUE(eventually([&] { return !desktop.shows("Howitzer"); }));
    ASSERT_TRUE(desktop.shows("Start")) << "Esc closes only the list";
    desktop.click(desktop.find("Rounds").at(0.02f, 0.5f));
    desktop.click("Player name");

    desktop.keys("ctrl+a");
    desktop.type("%s Ann");
    desktop.click("Start");
    desktop.click("Buy missile");
    EXPECT_EQ(desktop.title(), "Range - Scorchcore");
    ASSERT_TRUE(comes_to_save("\"stock\": [0, 3,"));
    desktop.keys("Return");
    ASSERT_TRUE(comes_to_save("\"phase\": 2"));
    desktop.keys("a d Tab space");
    desktop.find("Rematch");
    EXPECT_FALSE(std::filesystem::exists(saved));
    EXPECT_CONTAINS(file_bytes(desktop.home() / "config/scorchcore/artillery.json"), "%s Ann");
    desktop.keys("49");
    desktop.type("state");
    desktop.keys("Return 49");
    EXPECT_TRUE(eventually([&] { return desktop.output().out.find("\"winners\": [0]") != std::string::npos; }));

    desktop.click("Rematch");
    EXPECT_TRUE(eventually([&] { return desktop.shows("Buy missile"); })) << "a rematch opens with the shop";
}

TEST_F(ArtilleryWindow, ARoundAndTheShopArePlayedByMouseAlone) {
    launch({level.string(), "--mode", "artillery", "--wind", "none", "--rounds", "2", "--exec",
            "aim 60 45; give missile"});
    for (const char* control : {"View Top", "Tag 1", "Arsenal", "Missile", "Fire"}) desktop.click(control);
    desktop.click("Go on");
    desktop.click("Buy mirv");
    ASSERT_TRUE(comes_to_save("\"stock\": [0, 0, 0, 0, 2,"));
    desktop.click("Sell");
    EXPECT_TRUE(comes_to_save("\"cash\": 14300")) << "what has just been bought goes back for its price";
}

TEST_F(ArtilleryWindow, AKilledMatchContinuesFromItsTurnAndLeavingAsksFirst) {
    launch({level.string(), "--mode", "artillery", "--exec", "power 20; press fire"});
    ASSERT_TRUE(comes_to_save("\"turn\": 1"));
    desktop.kill();

    launch({});
    desktop.click("Continue the match");
    ASSERT_TRUE(eventually([&] { return desktop.title() == "Range - Scorchcore"; }));
    desktop.keys("space");
    EXPECT_TRUE(comes_to_save("\"turns\": 2"));

    desktop.keys("Escape");
    desktop.click("Quit");
    desktop.find("Stay");
    EXPECT_FALSE(desktop.result());
    desktop.click("Leave");
    ASSERT_TRUE(eventually([&] { return desktop.result().has_value(); }));
    EXPECT_TRUE(std::filesystem::exists(saved));
    EXPECT_EQ(file_bytes(level), tank_range);
}

TEST_F(ArtilleryWindow, F5InTheEditorPlaysALevelOfTankSpawnsAsArtillery) {
    desktop.launch("scorchcore-editor", {level.string()}, {"SDL_AUDIODRIVER=dummy"});
    desktop.keys("F5");
    const glm::ivec2 meter = desktop.find("POWER").at(0.05f, 0.5f);
    EXPECT_TRUE(eventually([&] {
        const Image picture = desktop.screenshot();
        return picture.at(meter.x, meter.y)[0] > 240 && picture.at(meter.x, meter.y)[1] < 100;
    })) << "the power meter is in the first player's red";
    desktop.keys("Escape");
    EXPECT_TRUE(eventually([&] { return desktop.shows("viewport"); }));

    EXPECT_FALSE(std::filesystem::exists(saved));
}

}  // namespace
}  // namespace scorchcore::test
