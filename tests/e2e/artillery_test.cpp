#include <gtest/gtest.h>

#include "formats/json.hpp"
#include "tests/support/desktop.hpp"

namespace scorchcore::test {
namespace {

/// The first tank's opening shot, at 45 degrees and 40 m/s, falls on the second, which one missile destroys.
constexpr const char* range = R"({"format": "scorchcore-level", "version": 1, "name": "Range",
    "bounds": {"min": [-120, -60, 0], "max": [120, 60, 99]},
    "spawns": [{"kind": "tank", "position": [-85, 0, 0]}, {"kind": "tank", "position": [85, 0, 0]}]})";
constexpr const char* frail_tanks = R"({"tank": {"health": 52}})";

class ArtilleryWindow : public testing::Test {
protected:
    ArtilleryWindow() { desktop.home().write("data/scorchcore/levels/rules/artillery.json", frail_tanks); }

    void launch(std::vector<std::string> arguments) {
        arguments.insert(arguments.end(), {"--quality", "low"});
        desktop.launch("scorchcore", arguments, {"SDL_AUDIODRIVER=dummy"});
    }

    /// Whether the orange of a menu's first button comes to show there.
    bool shows_button_at(int x, int y) const {
        return eventually([&] {
            const Image picture = desktop.screenshot();
            const std::uint8_t* pixel = picture.at(x, y);
            return pixel[0] > 160 && pixel[1] > 70 && pixel[1] < 140 && pixel[2] < 60;
        });
    }

    bool comes_to_save(const std::string& text) const {
        return eventually(
            [&] { return std::filesystem::exists(saved) && file_bytes(saved).find(text) != std::string::npos; });
    }

    Desktop desktop;
    std::filesystem::path level = desktop.home().write("data/scorchcore/levels/range.level.json", range);
    std::filesystem::path saved = desktop.home() / "data/scorchcore/artillery-match.json";
};

TEST_F(ArtilleryWindow, FromTheMenuThroughTheShopToVictoryAndARematch) {
    launch({});
    desktop.click({200, 405});
    ASSERT_TRUE(shows_button_at(275, 626));
    // The last map in the list, no wind, one round, two players, and a name.
    desktop.click({920, 128});
    for (const glm::ivec2 place : {glm::ivec2(920, 328), {520, 163}, {433, 262}, {470, 295}, {360, 334}})
        desktop.click(place);
    desktop.keys("ctrl+a");
    desktop.type("%s Ann");
    desktop.click({340, 626});

    ASSERT_TRUE(shows_button_at(250, 630));
    EXPECT_EQ(desktop.title(), "Range - Scorchcore");
    desktop.click({970, 120});
    ASSERT_TRUE(comes_to_save("\"missile\": 3"));
    desktop.keys("Return");
    ASSERT_TRUE(comes_to_save("\"acting\""));
    desktop.keys("a d Tab space");

    ASSERT_TRUE(shows_button_at(780, 600));
    EXPECT_FALSE(std::filesystem::exists(saved));
    EXPECT_CONTAINS(file_bytes(desktop.home() / "config/scorchcore/artillery.json"), "%s Ann");
    desktop.keys("49");
    desktop.type("state");
    desktop.keys("Return 49");
    EXPECT_TRUE(eventually([&] { return desktop.output().out.find("\"winners\": [0]") != std::string::npos; }));

    ASSERT_TRUE(shows_button_at(780, 600));
    desktop.click({900, 600});
    EXPECT_TRUE(shows_button_at(250, 630)) << "a rematch opens with the shop";
}

TEST_F(ArtilleryWindow, AKilledMatchContinuesFromItsTurnAndLeavingAsksFirst) {
    launch({level.string(), "--mode", "artillery", "--exec", "power 20; press fire"});
    ASSERT_TRUE(comes_to_save("\"turn\": 1"));
    desktop.kill();

    launch({});
    desktop.click({200, 455});
    ASSERT_TRUE(eventually([&] { return desktop.title() == "Range - Scorchcore"; }));
    desktop.keys("space");
    EXPECT_TRUE(comes_to_save("\"turns\": 2"));

    desktop.keys("Escape");
    ASSERT_TRUE(shows_button_at(520, 268));
    desktop.click({640, 517});
    ASSERT_TRUE(shows_button_at(490, 385));
    EXPECT_FALSE(desktop.result());
    desktop.click({640, 435});
    ASSERT_TRUE(eventually([&] { return desktop.result().has_value(); }));
    EXPECT_TRUE(std::filesystem::exists(saved));
    EXPECT_EQ(file_bytes(level), range);
}

TEST_F(ArtilleryWindow, F5InTheEditorPlaysALevelOfTankSpawnsAsArtillery) {
    desktop.launch("scorchcore-editor", {level.string()}, {"SDL_AUDIODRIVER=dummy"});
    const auto shows_red_power_meter = [&] {
        const Image picture = desktop.screenshot();
        return picture.at(95, 638)[0] > 240 && picture.at(95, 638)[1] < 100;
    };
    desktop.keys("F5");
    ASSERT_TRUE(eventually(shows_red_power_meter));
    desktop.keys("Escape");
    EXPECT_TRUE(eventually([&] { return !shows_red_power_meter(); }));
    EXPECT_FALSE(std::filesystem::exists(saved));
}

}  // namespace
}  // namespace scorchcore::test
