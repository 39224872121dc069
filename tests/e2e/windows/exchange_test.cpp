#include <gtest/gtest.h>

#include "formats/level.hpp"
#include "formats/pack.hpp"
#include "tests/support/desktop.hpp"

namespace scorchcore::test {
namespace {

namespace fs = std::filesystem;

/// Two houses, 300 m apart from west to east and as far from south to north.
constexpr const char* village = R"({"type": "FeatureCollection", "attribution": "© the surveyors", "features": [
    {"type": "Feature", "properties": {"name": "west"}, "geometry": {"type": "Polygon", "coordinates": [[[0, 0], [0.0002, 0], [0.0002, 0.0002], [0, 0]]]}},
    {"type": "Feature", "properties": {"name": "east"}, "geometry": {"type": "Polygon", "coordinates": [[[0.0028, 0.0028], [0.003, 0.0028], [0.003, 0.003], [0.0028, 0.0028]]]}}]})";

TEST(EditorWindow, ImportsACropOfAMapAndThenExportsAndPacksIt) {
    Desktop desktop;
    const TempFolder& home = desktop.home();
    desktop.launch("scorchcore-editor", {home.write("village.geojson", village).string()});
    // The north-east of the map.
    const ScreenArea map = desktop.find("map");
    desktop.drag(map.at(0.55f, 0.45f), map.at(0.97f, 0.03f));
    desktop.keys("Return");
    ASSERT_TRUE(eventually([&] { return desktop.title().starts_with("untitled"); }));
    const auto save_as = [&](const char* name) {
        desktop.type((home / name).string());
        desktop.keys("Return");
        return eventually([&] { return fs::exists(home / name); });
    };
    desktop.keys("Return ctrl+s");
    ASSERT_TRUE(save_as("a.level.json"));
    // Killed before the save has ended, it would offer its backup at the next start.
    ASSERT_TRUE(eventually([&] { return desktop.title().starts_with("a.level.json"); }));
    const Level level = read_level(home / "a.level.json");
    ASSERT_EQ(level.buildings.size(), 1U);
    EXPECT_EQ(level.buildings[0].info.name, "east");
    EXPECT_EQ(level.credit, "© the surveyors");

    for (const auto& [command, file] : {std::pair("export as", "a.glb"), {"pack levels", "a.zip"}}) {
        desktop.launch("scorchcore-editor", {(home / "a.level.json").string()});
        desktop.keys("ctrl+p");
        desktop.type(command);
        desktop.keys("Return Return");
        EXPECT_TRUE(save_as(file));
    }
}

TEST(GameCampaign, IsPlayedInOrderAndTakenUpWhereItWasLeft) {
    Desktop desktop;
    const auto level = [](const std::string& name) {
        return R"({"format": "scorchcore-level", "version": 1, "name": ")" + name +
               R"(", "bounds": {"min": [-99, -99, 0], "max": [99, 99, 99]},
            "spawns": [{"kind": "player", "position": [0, 0, 0]}, {"kind": "turret", "position": [40, 0, 0]}]})";
    };
    const TempFolder pack;
    pack.write("z.level.json", level("Opening"));
    pack.write("a.level.json", level("Finale"));
    pack.write(pack_manifest_name, pack_manifest_text({"Tour", "", {"z.level.json", "a.level.json"}}));
    const auto launch = [&](std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), {pack.path().string(), "--quality", "low"});
        desktop.launch("scorchcore", arguments, {"SDL_AUDIODRIVER=dummy"});
    };
    const auto enter_until = [&](const std::string& name) {
        return eventually([&] {
            if (desktop.title() == name + " - Scorchcore") return true;
            desktop.keys("Return");
            return false;
        });
    };
    launch({});
    ASSERT_TRUE(enter_until("Opening"));
    desktop.xdotool({"mousedown", "1"});
    ASSERT_TRUE(eventually([&] { return fs::exists(desktop.home() / "data/scorchcore/records.json"); }));
    EXPECT_CONTAINS(file_bytes(desktop.home() / "data/scorchcore/records.json"), "z.level.json");
    desktop.xdotool({"mouseup", "1"});
    EXPECT_TRUE(enter_until("Finale"));
    launch({});
    EXPECT_TRUE(enter_until("Finale"));
}

}  // namespace
}  // namespace scorchcore::test
