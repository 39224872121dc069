#include <gtest/gtest.h>

#include "formats/pack.hpp"
#include "tests/support/desktop.hpp"
#include "tests/support/missions.hpp"

namespace scorchcore::test {
namespace {

TEST(MissionInAWindow, IsBriefedGoesBackToItsCheckpointAndIsContinued) {
    Desktop desktop;
    desktop.launch("scorchcore", {town_hall_file().string(), "--quality", "low"});
    desktop.find("Begin");
    desktop.keys("Return");
    desktop.find("objective reach");
    desktop.keys("grave");
    desktop.type("teleport 100 -20 0\n");
    desktop.keys("grave");
    desktop.find("objective hold");
    desktop.keys("l");
    desktop.find("log");

    // The log is closed again only in a game that has been loaded.
    desktop.keys("grave");
    desktop.type("hit 9999\n");
    desktop.keys("grave");
    ASSERT_TRUE(eventually([&] { return !desktop.shows("log") && desktop.shows("objective hold"); }));
    EXPECT_FALSE(desktop.shows("Try again"));

    desktop.keys("Escape");
    desktop.click("Title menu");
    desktop.click("Continue the mission");
    desktop.find("objective hold");
}

TEST(MissionInAWindow, AWeaponThatIsWonStaysOnTheCampaignsLaterLevels) {
    const auto level = [](const std::string& name, const std::string& rest) {
        return R"({"format": "scorchcore-level", "version": 2, "name": ")" + name +
               R"(", "bounds": {"min": [-99, -99, 0], "max": [99, 99, 99]},
            "rules": {"mech": {"player": {"secondaries": ["salvo"]}}},
            "spawns": [{"kind": "player", "position": [0, 0, 0]}, )" +
               rest + "}";
    };
    const TempFolder pack;
    pack.write("1.level.json", level("Opening", R"({"id": "prize", "kind": "hydra-crate", "position": [1, 0, 0]}],
        "objectives": [{"id": "take", "done": {"dead": "prize"}}])"));
    pack.write("2.level.json", level("Finale", R"({"kind": "turret", "position": [80, 0, 0]}])"));
    pack.write(pack_manifest_name, pack_manifest_text({"Tour", "", {"1.level.json", "2.level.json"}}));

    Desktop desktop;
    const auto secondaries = [&] {
        EXPECT_TRUE(eventually([&] { return desktop.title() == "Finale - Scorchcore"; }));
        desktop.keys("grave");
        desktop.type("state\n");
        EXPECT_TRUE(eventually([&] { return desktop.output().out.ends_with("}\n"); }));
        return json_line(parse_json(desktop.output().out, "state")["player"]["secondaries"]);
    };
    desktop.launch("scorchcore", {pack.path().string(), "--quality", "low"});
    desktop.click("Opening");
    desktop.find("Weapon won");
    desktop.click("Next map");
    EXPECT_EQ(secondaries(), R"(["salvo", "hydra"])");

    desktop.launch("scorchcore", {pack.path().string(), "--quality", "low"});
    desktop.click("Finale");
    EXPECT_EQ(secondaries(), R"(["salvo", "hydra"])");
}

}  // namespace
}  // namespace scorchcore::test
