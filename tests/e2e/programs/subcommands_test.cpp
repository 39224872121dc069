#include <gtest/gtest.h>

#include "formats/image.hpp"
#include "formats/level.hpp"
#include "formats/smf.hpp"
#include "game/geometry/box.hpp"
#include "tests/support/files.hpp"

namespace scorchcore::test {
namespace {

os::ProcessResult editor(std::vector<std::string> arguments, std::vector<std::string> environment = {}) {
    environment.emplace_back("DISPLAY=");
    return run_program("scorchcore-editor", std::move(arguments), environment);
}

constexpr const char* untidy_level = R"({"version": 1, "format": "scorchcore-level", "note": 0.5,
  "spawns": [{"position": [1.25, 2, 0], "kind": "turret"}], "bounds": {"max": [90, 90, 50], "min": [-90, -90, 0]},
  "buildings": [{"id": "home", "height": 12.5, "footprint": [[0, 0], [9, 0], [9, 9], [0, 9], [0, 0]]}]})";

TEST(Subcommands, ConvertPlaceAndPlay) {
    const TempFolder folder;
    const std::string level = (folder / "out/town.level.json").string();
    const std::string kiosk = (source_folder() / "assets/source/tour/kiosk.obj").string();
    ASSERT_EQ(editor({"new", "--city", "--seed", "1", "-o", level}).exit_code, 0);
    const auto screenshot = [&](const std::string& name) {
        const auto played = run_program("scorchcore", {level, "--headless", "--size", "320x180", "--exec",
                                                       "aim 0 -8; wait 5; screenshot " + (folder / name).string()});
        EXPECT_EQ(played.exit_code, 0) << played.err;
        return read_image(folder / name);
    };
    const Image before = screenshot("before.png");
    for (const char* at : {"-58,0", "0,-4.5"})
        ASSERT_EQ(editor({"place", level, kiosk, "--at", at}).exit_code, 0) << at;

    const Prop prop = read_level(level).props.back();
    EXPECT_EQ(prop.model, "models/kiosk.smf");
    EXPECT_EQ(prop.position, glm::dvec3(0, -4.5, 0));
    EXPECT_FLOAT_EQ(smf_bounds(read_smf(folder / "out" / prop.model)).max.z, 4.4f);
    EXPECT_EQ(editor({"check", level, "--json"}).out, "{\"problems\": []}\n");
    // Its lit hatch is straight ahead, round the crosshair.
    const auto amber_pixels = [](const Image& picture) {
        int count = 0;
        for (int y = 85; y < 115; ++y) {
            for (int x = 145; x < 175; ++x) count += picture.at(x, y)[0] > 240 && picture.at(x, y)[2] < 160;
        }
        return count;
    };
    EXPECT_GT(amber_pixels(screenshot("after.png")), amber_pixels(before) + 100);
}

TEST(Subcommands, FormatIsCanonicalInAnyLocale) {
    const TempFolder folder;
    const std::string level = folder.write("a.level.json", untidy_level).string();
    ASSERT_EQ(os::run_process({"localedef", "-i", "de_DE", "-f", "UTF-8", (folder / "de_DE.UTF-8").string()}).exit_code,
              0);
    ASSERT_EQ(editor({"format", level}, {"LOCPATH=" + folder.path().string(), "LC_ALL=de_DE.UTF-8"}).exit_code, 0);
    const std::string once = file_bytes(level);
    EXPECT_CONTAINS(once,
                    R"(    {"id": "home", "footprint": [[0, 0], [9, 0], [9, 9], [0, 9]], "base": 0, "height": 12.5, )");
    EXPECT_CONTAINS(once, "\"note\": 0.5");
    EXPECT_EQ(read_level(level).spawns.at(0).info.id.size(), 8);
    editor({"format", level});
    EXPECT_EQ(file_bytes(level), once);
}

TEST(Subcommands, CheckListsProblemsAndFailsOnAnError) {
    const TempFolder folder;
    const auto result = editor({"check", folder.write("a.level.json", untidy_level).string(), "--json"});
    EXPECT_EQ(result.exit_code, 1);
    EXPECT_CONTAINS(
        result.out,
        R"({"severity": "error", "id": "", "message": "the turret spawn is inside the building \"home\"", "place": "spawns[0]"})");
    EXPECT_CONTAINS(result.out, R"("severity": "warning")");
}

TEST(Subcommands, RenderDrawsEachViewFromItsOwnPlace) {
    const TempFolder folder;
    folder.write("styles/red.json",
                 R"({"wall_colour": [2, 0, 0], "trim_colour": [2, 0, 0], "window_size": [0, 0], "variety": 0})");
    Level level;
    level.sky = {.time = 12, .fog = 0, .clouds = 0};
    level.spawns = {{.position = {40, 120, 0}}};
    write_level(folder / "empty.level.json", level);
    level.buildings = {{.footprint = {{100, 130}, {190, 130}, {190, 190}, {100, 190}}, .height = 40, .style = "red"}};
    write_level(folder / "a.level.json", level);

    // The part of the picture that the building changes, as shares of its size.
    const auto building_in = [&](const char* view) {
        const auto render = [&](const char* name) {
            const auto result = editor({"render", (folder / name).string(), "-o", (folder / "a.png").string(), "--size",
                                        "100x100", "--view", view});
            EXPECT_EQ(result.exit_code, 0) << result.err;
            return read_image(folder / "a.png");
        };
        const Image without = render("empty.level.json");
        const Image with = render("a.level.json");
        Box area;
        for (int y = 0; y < with.height; ++y) {
            for (int x = 0; x < with.width; ++x) {
                if (std::abs(with.at(x, y)[2] - without.at(x, y)[2]) > 25) area.add(glm::vec3(x, y, 0) / 100.0f);
            }
        }
        return area;
    };
    const Box top = building_in("top");
    EXPECT_GT(top.min.x, 0.65) << "north is up, so it is at the top right";
    EXPECT_LT(top.max.y, 0.25);
    EXPECT_GT(top.size().x, 0.15);
    const Box player = building_in("player");
    EXPECT_LT(player.max.x, 0.5) << "the player faces east, and it stands ahead to the left";
    EXPECT_LT(player.min.y, 0.15) << "it towers over the horizon";
    EXPECT_NEAR(player.max.y, 0.57, 0.07);
    const Box orbit = building_in("orbit");
    EXPECT_GT(orbit.center().x, 0.5) << "from the south-west it is far away, right of the middle";
    EXPECT_LT(orbit.max.y, 0.5);
    EXPECT_NEAR(orbit.size().x, 0.15, 0.1);
}

TEST(Subcommands, BadInputIsExit1AndWrongUsageExit2AndNeitherTouchesTheLevel) {
    const TempFolder folder;
    const std::string level = folder.write("a.level.json", untidy_level).string();
    const std::string newer =
        folder.write("new.level.json", R"({"format": "scorchcore-level", "version": 9})").string();
    const std::string broken = folder.write("broken.glb", "glTF").string();
    const std::pair<std::vector<std::string>, const char*> bad[] = {
        {{"format", newer}, "version 9 is newer"},
        {{"check", (folder / "none.level.json").string()}, "none.level.json: cannot be read"},
        {{"place", level, broken, "--at", "0,0"}, "broken.glb"},
        {{"place", level, "none.smf", "--at", "0,0"}, "none.smf"},
        {{"render", broken, "-o", (folder / "a.png").string()}, "not valid JSON"},
    };
    for (const auto& [arguments, words] : bad) {
        const auto result = editor(arguments);
        EXPECT_EQ(result.exit_code, 1) << words;
        EXPECT_CONTAINS(result.err, words);
    }
    EXPECT_EQ(editor({"place", level, broken, "--at", "1,5,2,5"}).exit_code, 2);
    EXPECT_EQ(editor({"new", "-o", level, "--decay", "nan"}).exit_code, 2);
    EXPECT_EQ(editor({"new"}).exit_code, 2);
    EXPECT_EQ(file_bytes(level), untidy_level);
    EXPECT_EQ(folder.files().size(), 3);
}

}  // namespace
}  // namespace scorchcore::test
