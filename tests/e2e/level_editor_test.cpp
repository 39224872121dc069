// Levels made in the real window. Each test starts on an empty level seen from straight above, north up, with the
// origin at `middle` and about 0.88 m to a pixel.

#include <algorithm>

#include <gtest/gtest.h>

#include "formats/file.hpp"
#include "game/world/polygon.hpp"
#include "game/world/terrain.hpp"
#include "tests/support/desktop.hpp"

namespace scorchcore::test {
namespace {

namespace fs = std::filesystem;

constexpr glm::ivec2 middle(605, 302);

class LevelEditor : public testing::Test {
protected:
    void SetUp() override {
        Level level;
        level.extra = {{"note", "kept"}};
        write_level(file, level);
        open();
    }

    void open() {
        desktop.launch("scorchcore-editor", {file.string()});
        desktop.keys("Tab Home");
    }

    static glm::ivec2 at(int east, int north) { return middle + glm::ivec2(east, -north); }

    void command(const std::string& name) const {
        desktop.keys("ctrl+p");
        desktop.type(name + "\n");
    }

    /// Presses Enter for the height, which leaves it as the tool has it.
    void draw_box(glm::ivec2 from, glm::ivec2 to) const {
        desktop.keys("b");
        desktop.drag(from, to);
        desktop.keys("Return");
    }

    /// Saves, and waits until the file has changed.
    Level save() {
        const std::string before = file_bytes(file);
        desktop.keys("ctrl+s");
        EXPECT_TRUE(eventually([&] { return file_bytes(file) != before; })) << desktop.output().err;
        return read_level(file);
    }

    bool title_becomes(const std::string& title) const {
        return eventually([&] { return desktop.title() == title + " - Scorchcore editor"; });
    }

    Desktop desktop;
    const fs::path file = desktop.home() / "Straße 1/town.level.json";
};

TEST_F(LevelEditor, AuthorsSavesAndPlaysALevel) {
    desktop.keys("b");
    desktop.drag(at(20, 20), at(70, 60));
    desktop.click(at(70, 90));
    command("import models");
    desktop.type((source_folder() / "assets/source/tour/kiosk.obj").string() + "\n");
    ASSERT_TRUE(eventually([&] { return fs::exists(file.parent_path() / "models/kiosk.smf"); }));
    desktop.keys("p");
    desktop.click(at(45, 40));
    desktop.keys("n");
    desktop.drag(at(-60, -40), at(-60, 20));
    desktop.keys("2");
    desktop.click(at(-60, 60));
    desktop.click(at(120, -100));
    desktop.keys("Delete ctrl+z ctrl+y g");
    desktop.click(at(28, 52));
    desktop.drag(at(28, 52), at(28, 32));

    const Level level = save();
    ASSERT_EQ(level.buildings.size(), 1);
    const Extent house = extent_of(level.buildings[0].footprint);
    EXPECT_NEAR(house.min.x, 18, 2);
    EXPECT_NEAR(house.min.y, 0, 2);
    EXPECT_NEAR(level.buildings[0].height, 15 + 26, 2);
    ASSERT_EQ(level.props.size(), 1);
    EXPECT_EQ(level.props[0].model, "models/kiosk.smf");
    EXPECT_EQ(level.props[0].position.z, level.buildings[0].height);
    ASSERT_EQ(level.spawns.size(), 2);
    EXPECT_EQ(level.spawns[0].heading, 90);
    EXPECT_EQ(level.spawns[1].kind, "turret");
    EXPECT_EQ(level.extra.at(0).second, Json("kept"));

    const auto played =
        run_program("scorchcore", {file.string(), "--headless", "--exec", "hold fire; wait 900; state"});
    EXPECT_CONTAINS(played.out, "\"outcome\": \"won\"");

    // The panel on the left gives way to the game, and comes back with the selection and the undo steps.
    const auto editing = [&] {
        const Image screen = desktop.screenshot();
        return screen.at(100, 500)[0] == 27 && screen.at(100, 500)[2] == 37 && screen.at(1200, 46)[0] > 150;
    };
    desktop.keys("F5");
    ASSERT_TRUE(eventually([&] { return !editing(); }));
    ASSERT_TRUE(eventually([&] { return desktop.screenshot().at(640, 40)[2] > 120; })) << "the sky";
    desktop.keys("Escape");
    ASSERT_TRUE(eventually(editing));
    desktop.keys("ctrl+z ctrl+d");
    const Level after = save();
    ASSERT_EQ(after.buildings.size(), 2);
    EXPECT_NEAR(extent_of(after.buildings[0].footprint).min.y, 18, 2);
}

TEST_F(LevelEditor, ShapesBuildingsAndDrawsStreets) {
    draw_box(at(-100, 20), at(0, 120));
    desktop.keys("c");
    desktop.drag(at(-70, 50), at(-30, 90));
    desktop.keys("v");
    desktop.drag(at(-3, 40), at(37, 40));
    desktop.drag(at(-100, 70), at(-130, 70));
    desktop.keys("b");
    for (const glm::ivec2 corner : {at(80, 20), at(160, 20), at(180, 80), at(120, 130), at(70, 80)})
        desktop.click(corner);
    desktop.keys("Return Return l");
    for (const glm::ivec2 point : {at(-200, -20), at(200, -20)}) desktop.click(point);
    desktop.keys("Return");
    for (const glm::ivec2 point : {at(50, -150), at(50, -23)}) desktop.click(point);

    const Level level = save();
    ASSERT_EQ(level.buildings.size(), 2);
    EXPECT_EQ(level.buildings[0].holes.size(), 1);
    EXPECT_EQ(level.buildings[0].footprint.size(), 5);
    EXPECT_NEAR(extent_of(level.buildings[0].footprint).max.x, 35, 2);
    EXPECT_EQ(level.buildings[1].footprint.size(), 5);
    ASSERT_EQ(level.streets.size(), 2);
    EXPECT_EQ(level.streets[1].path.back().y, level.streets[0].path[0].y) << "it snaps to the other's centre line";
}

TEST_F(LevelEditor, FillsADistrictAndSculptsInOneStepEach) {
    desktop.keys("u");
    desktop.drag(at(-200, -100), at(100, 200));
    desktop.keys("y");
    desktop.drag(at(120, -160), at(190, -160));
    const Level level = save();
    EXPECT_GT(level.buildings.size(), 15);
    EXPECT_GT(Terrain(level).highest(), 0.05);
    EXPECT_EQ(run_program("scorchcore-editor", {"check", file.string()}).exit_code, 0);

    desktop.keys("ctrl+z");
    EXPECT_EQ(save().buildings.size(), level.buildings.size());
    desktop.keys("ctrl+z");
    EXPECT_EQ(save().object_count(), 0);
}

TEST_F(LevelEditor, BoxSelectsTurnsTypesRepeatsAndPastesIntoAnotherLevel) {
    draw_box(at(-60, -10), at(-20, 10));
    draw_box(at(20, -10), at(60, 10));
    desktop.keys("r Escape Escape r");
    desktop.drag(at(-150, 60), at(150, -60));
    desktop.drag(at(80, 0), at(0, 80));
    // The inspector's height, with a decimal comma, reaches both.
    desktop.click({1170, 175});
    desktop.type("12,5\n");
    desktop.keys("ctrl+d ctrl+r");
    const Level level = save();
    ASSERT_EQ(level.buildings.size(), 6);
    EXPECT_NEAR(extent_of(level.buildings[1].footprint).max.y, 53, 2);
    EXPECT_EQ(level.buildings[0].height, 12.5);
    EXPECT_EQ(level.buildings[5].height, 12.5);

    const fs::path other = desktop.home() / "other/b.level.json";
    desktop.keys("ctrl+c ctrl+n ctrl+shift+v ctrl+s");
    desktop.type(other.string() + "\n");
    ASSERT_TRUE(title_becomes("b.level.json"));
    const Building pasted = read_level(other).buildings.at(1);
    EXPECT_EQ(pasted.footprint, level.buildings[5].footprint);
    EXPECT_NE(pasted.info.id, level.buildings[5].info.id);
}

TEST_F(LevelEditor, ADragStraightAfterTypingIsAStepOfItsOwn) {
    draw_box(at(0, 0), at(100, 100));
    desktop.keys("g");
    desktop.click({1170, 175});
    desktop.type("33");
    desktop.drag(at(50, 50), at(10, 50));
    EXPECT_NEAR(extent_of(save().buildings.at(0).footprint).min.x, -35, 2);
    desktop.keys("ctrl+z");
    const Building building = save().buildings.at(0);
    EXPECT_NEAR(extent_of(building.footprint).min.x, 0, 1);
    EXPECT_EQ(building.height, 33);
}

TEST_F(LevelEditor, PlaytestsSavesTheReportAndWatchesARun) {
    desktop.keys("n");
    desktop.click(at(-100, 0));
    desktop.keys("2");
    desktop.click(at(100, 0));
    desktop.keys("g F7");
    const fs::path report = file.parent_path() / "town-playtest.html";
    // A run that was won has a green arrow.
    std::optional<glm::ivec2> first_run;
    ASSERT_TRUE(eventually([&] {
        const Image screen = desktop.screenshot();
        for (int y = 680; y > 400; --y) {
            if (screen.at(1001, y)[1] > 200 && screen.at(1001, y)[0] < 110) first_run = {1100, y + 3};
        }
        return first_run.has_value();
    }));
    command("save the playtest");
    desktop.keys("Return");
    ASSERT_TRUE(eventually([&] { return fs::exists(report); }));
    EXPECT_CONTAINS(file_bytes(report), "100% (20 of 20)");
    // The sky takes the place of the toolbar.
    EXPECT_TRUE(eventually([&] {
        desktop.click(*first_run);
        return desktop.screenshot().at(850, 46)[2] > 120;
    }));
}

TEST_F(LevelEditor, LosingFocusInMidDragEndsTheDrag) {
    draw_box(at(0, 0), at(100, 100));
    desktop.keys("g");
    desktop.move(at(10, 90));
    desktop.xdotool({"mousedown", "1"});
    desktop.move(at(-30, 90));
    desktop.focus(false);
    // A backup is made only between steps, so one that holds the move shows that the drag is over.
    ASSERT_TRUE(eventually([&] {
        return std::ranges::any_of(desktop.home().files(), [&](const std::string& name) {
            return name.starts_with("data/") && name.ends_with(".level.json") &&
                   extent_of(read_level(desktop.home() / name).buildings.at(0).footprint).min.x < -30;
        });
    }));
    desktop.move(at(-150, 0));
    desktop.xdotool({"mouseup", "1"});
    desktop.focus(true);
    EXPECT_NEAR(extent_of(save().buildings.at(0).footprint).min.x, -35, 2);
    desktop.keys("ctrl+z");
    EXPECT_NEAR(extent_of(save().buildings.at(0).footprint).min.x, 0, 1);
}

TEST_F(LevelEditor, ClosingAsksAndSomeoneElsesChangeIsNotOverwrittenUnasked) {
    draw_box(at(0, 0), at(50, 50));
    const std::string theirs = file_bytes(file) + "\n";
    write_file(file, theirs);
    // Both questions are cancelled; the new tab shows that the editor has got that far.
    desktop.keys("ctrl+q Escape ctrl+s Escape ctrl+n");
    ASSERT_TRUE(title_becomes("untitled.level.json"));
    EXPECT_EQ(file_bytes(file), theirs);

    desktop.keys("ctrl+q alt+s alt+o");
    ASSERT_TRUE(eventually([&] { return desktop.result().has_value(); }));
    EXPECT_EQ(read_level(file).buildings.size(), 1);
}

TEST_F(LevelEditor, AfterAKillTheNextStartOffersTheWorkBack) {
    draw_box(at(0, 0), at(50, 50));
    const auto is_marker = [](const std::string& name) { return name.ends_with(".unsaved.json"); };
    ASSERT_TRUE(eventually([&] { return std::ranges::any_of(desktop.home().files(), is_marker); }));
    desktop.launch("scorchcore-editor", {});
    EXPECT_TRUE(read_level(file).buildings.empty());
    desktop.keys("Return");
    ASSERT_TRUE(title_becomes("town.level.json *"));
    EXPECT_EQ(save().buildings.size(), 1);
    EXPECT_TRUE(eventually([&] { return std::ranges::none_of(desktop.home().files(), is_marker); }));
}

}  // namespace
}  // namespace scorchcore::test
