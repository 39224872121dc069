#include <gtest/gtest.h>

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

}  // namespace
}  // namespace scorchcore::test
