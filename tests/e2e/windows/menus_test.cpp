#include <gtest/gtest.h>

#include "formats/pack.hpp"
#include "tests/support/desktop.hpp"
#include "tests/support/village.hpp"

namespace scorchcore::test {
namespace {

TEST(GameMenus, PlayYourTownReportsABadMapAndStartsAGoodOne) {
    Desktop desktop;
    desktop.home().write("Downloads/broken.osm", "<osm><node");
    desktop.home().write("elsewhere/little ham.osm", village_osm);
    desktop.launch("scorchcore", {"--quality", "low"}, {"HOME=" + desktop.home().path().string()});
    desktop.click("Play your town");
    desktop.click("broken.osm");
    desktop.find("No town was made");
    desktop.click("Path");
    desktop.landmarks();
    desktop.type("'~/elsewhere/little ham.osm'\n");
    ASSERT_TRUE(eventually([&] { return desktop.title() == "Little ham - Scorchcore"; }));
    EXPECT_TRUE(std::filesystem::exists(desktop.home() / "data/scorchcore/levels/little-ham/little-ham.level.json"));
}

TEST(GameMenus, TheTitleOpensTheEditor) {
    Desktop desktop;
    desktop.launch("scorchcore", {"--quality", "low"});
    desktop.click("Editor");
    EXPECT_TRUE(eventually([&] { return !desktop.xdotool({"search", "--name", "Scorchcore editor"}).empty(); }));
}

TEST(GameMenus, RebindingAKeyThatIsTakenSaysSo) {
    Desktop desktop;
    desktop.launch("scorchcore", {"--quality", "low"});
    desktop.click("Settings");
    desktop.click("page Controls");
    desktop.click("bindings.mech.thrust 1");
    desktop.keys("l");
    EXPECT_TRUE(
        eventually([&] { return json_line(desktop.landmarks()).find("L was taken from") != std::string::npos; }));
}

TEST(GameMenus, APackShowsItsDescriptionGivesMedalsAndEnds) {
    const TempFolder pack;
    pack.write("1.level.json", R"({"format": "scorchcore-level", "version": 2, "name": "Vigil",
        "bounds": {"min": [-99, -99, 0], "max": [99, 99, 99]}, "spawns": [{"kind": "player", "position": [0, 0, 0]}],
        "rules": {"mech": {"campaign": {"par": 1, "ending": "Dawn came."}}},
        "objectives": [{"id": "wait", "done": {"time": 1.5}}]})");
    pack.write(pack_manifest_name, pack_manifest_text({"Watch", "One long night.", {"1.level.json"}}));
    Desktop desktop;
    desktop.launch("scorchcore", {pack.path().string(), "--quality", "low"});
    desktop.find("One long night.");
    desktop.find("Win within 0:01");
    desktop.click("Vigil");
    desktop.find("Silver medal");
    desktop.click("The ending");
    desktop.find("The end");
    desktop.find("1 silver");
    desktop.click("Choose a map");
    desktop.find("The campaign");
    EXPECT_CONTAINS(file_bytes(desktop.home() / "data/scorchcore/records.json"), "\"silver\"");
}

}  // namespace
}  // namespace scorchcore::test
