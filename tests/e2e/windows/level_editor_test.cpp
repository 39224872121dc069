// Levels made in the real window. Each test starts on an empty level seen from straight above, north up. Places
// in it are given in metres, and controls by their names.

#include <algorithm>
#include <chrono>
#include <thread>

#include <gtest/gtest.h>

#include "formats/file.hpp"
#include "game/geometry/polygon.hpp"
#include "game/world/terrain.hpp"
#include "tests/support/desktop.hpp"

namespace scorchcore::test {
namespace {

namespace fs = std::filesystem;

class LevelEditor : public testing::Test {
protected:
    /// The question waits for a second without a key, and asking what the window shows presses one.
    void answer_after_a_pause(const std::string& choice) {
        ASSERT_TRUE(eventually([&] {
            std::this_thread::sleep_for(std::chrono::seconds(2));
            return desktop.shows(choice);
        }));
        desktop.click(choice);
    }

    void SetUp() override {
        Level level;
        level.extra = {{"note", "kept"}};
        write_level(file, level);
        open();
    }

    void open() {
        desktop.launch("scorchcore-editor", {file.string()});
        desktop.keys("Tab Home");
        level_area = desktop.find("level");
    }

    glm::ivec2 at(float east, float north) const {
        const glm::vec2 size(LevelBounds().max - LevelBounds().min);
        return level_area.at(0.5f + east / size.x, 0.5f - north / size.y);
    }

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

    /// Whether the top of the window is light blue, where the editor has its dark toolbar.
    bool shows_sky() const {
        const Image screen = desktop.screenshot();
        return screen.at(screen.width * 2 / 3, screen.height / 16)[2] > 120;
    }

    bool title_becomes(const std::string& title) const {
        return eventually([&] { return desktop.title() == title + " - Scorchcore editor"; });
    }

    Desktop desktop;
    ScreenArea level_area;
    const fs::path file = desktop.home() / "Straße 1/town.level.json";
};

TEST_F(LevelEditor, BuildsAMissionFromZonesTemplatesAndSentences) {
    desktop.keys("F6 Home");
    desktop.find("+ Trigger");
    level_area = desktop.find("level");
    desktop.keys("z");
    desktop.drag(at(40, 40), at(110, 110));
    desktop.click("Ambush");
    desktop.find("tag ambush");
    desktop.keys("g ctrl+shift+a");
    desktop.click(at(75, 40));
    desktop.click("Id zone");
    desktop.type("square\n");

    desktop.keys("n 4");
    desktop.click(at(-100, -100));
    desktop.click("Orders no orders");
    desktop.click("Guard");
    desktop.drag(desktop.find("guard circle").middle(), at(-100, -180));
    desktop.click("+ Trigger");
    desktop.click("trigger + action");
    desktop.click("Spawn");
    desktop.click("trigger choose…");
    desktop.click("Pick in the view");
    desktop.click(at(-100, -100));
    EXPECT_TRUE(eventually([&] { return !desktop.shows("trigger click it in the view…"); }));
    const Level level = save();
    EXPECT_EQ(level.zones.at(0).info.id, "square");
    EXPECT_EQ(level.mission.objectives.at(0).done.value().name, "square");
    EXPECT_NEAR(level.spawns.back().orders.radius, 80, 4);
    EXPECT_EQ(level.mission.triggers.back().when.name, level.spawns.back().info.id);
    EXPECT_EQ(level.mission.triggers.back().deeds.at(0).name, level.spawns.back().info.id);
}

TEST_F(LevelEditor, AuthorsSavesAndPlaysALevel) {
    desktop.keys("b");
    desktop.drag(at(18, 18), at(62, 53));
    desktop.click(at(62, 79));
    command("import models");
    desktop.type((source_folder() / "assets/source/tour/kiosk.obj").string() + "\n");
    ASSERT_TRUE(eventually([&] { return fs::exists(file.parent_path() / "models/kiosk.smf"); }));
    desktop.keys("p");
    desktop.click(at(40, 35));
    desktop.keys("n");
    desktop.drag(at(-53, -35), at(-53, 18));
    desktop.keys("2");
    desktop.click(at(-53, 53));
    desktop.click(at(106, -88));
    desktop.keys("Delete ctrl+z ctrl+y g");
    desktop.click(at(25, 46));
    desktop.drag(at(25, 46), at(25, 28));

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

    // The editor gives way to the game, and comes back with the selection and the undo steps.
    desktop.keys("F5");
    ASSERT_TRUE(eventually([&] { return !desktop.shows("viewport"); }));
    ASSERT_TRUE(eventually([&] { return shows_sky(); }));
    desktop.keys("Escape");
    ASSERT_TRUE(eventually([&] { return desktop.shows("viewport"); }));

    desktop.keys("ctrl+z ctrl+d");
    const Level after = save();
    ASSERT_EQ(after.buildings.size(), 2);
    EXPECT_NEAR(extent_of(after.buildings[0].footprint).min.y, 18, 2);
}

TEST_F(LevelEditor, ShapesBuildingsAndDrawsStreets) {
    draw_box(at(-88, 18), at(0, 106));
    desktop.keys("c");
    desktop.drag(at(-62, 44), at(-26, 79));
    desktop.keys("v");
    desktop.drag(at(-3, 35), at(33, 35));
    desktop.drag(at(-88, 62), at(-114, 62));
    desktop.keys("b");
    for (const glm::ivec2 corner : {at(70, 18), at(141, 18), at(158, 70), at(106, 114), at(62, 70)})
        desktop.click(corner);
    desktop.keys("Return Return l");
    for (const glm::ivec2 point : {at(-176, -18), at(176, -18)}) desktop.click(point);
    desktop.keys("Return");
    for (const glm::ivec2 point : {at(44, -132), at(44, -20)}) desktop.click(point);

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
    desktop.drag(at(-176, -88), at(88, 176));
    desktop.keys("y");
    desktop.drag(at(106, -141), at(167, -141));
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
    draw_box(at(-53, -9), at(-18, 9));
    draw_box(at(18, -9), at(53, 9));
    desktop.keys("r Escape Escape r");
    desktop.drag(at(-132, 53), at(132, -53));
    const ScreenArea ring = desktop.find("gizmo z");
    desktop.drag(ring.at(1, 0.5f), ring.at(0.5f, 0));
    // The inspector's height, with a decimal comma, reaches both.
    desktop.click("Height");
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

TEST_F(LevelEditor, ASpawnIsPickedByItsArrowOverAStreet) {
    desktop.keys("l");
    desktop.click(at(-100, 0));
    desktop.click(at(100, 0));
    desktop.keys("Return n 2");
    desktop.click(at(0, 0));
    desktop.keys("Escape Escape g");
    desktop.click(at(0, 80));
    desktop.click(at(0, 0) + glm::ivec2(19, 0));
    desktop.keys("Delete");
    const Level level = save();
    EXPECT_EQ(level.streets.size(), 1U);
    EXPECT_TRUE(level.spawns.empty());
}

TEST_F(LevelEditor, ADragStraightAfterTypingIsAStepOfItsOwn) {
    draw_box(at(0, 0), at(88, 88));
    desktop.keys("g");
    desktop.click("Height");
    desktop.type("33");
    desktop.drag(at(44, 44), at(9, 44));
    EXPECT_NEAR(extent_of(save().buildings.at(0).footprint).min.x, -35, 2);
    desktop.keys("ctrl+z");
    const Building building = save().buildings.at(0);
    EXPECT_NEAR(extent_of(building.footprint).min.x, 0, 1);
    EXPECT_EQ(building.height, 33);
}

TEST_F(LevelEditor, PlaytestsSavesTheReportAndWatchesARun) {
    desktop.keys("n");
    desktop.click(at(-88, 0));
    desktop.keys("2");
    desktop.click(at(88, 0));
    desktop.keys("z");
    desktop.drag(at(40, 60), at(110, 110));
    desktop.keys("g F7");
    const fs::path report = file.parent_path() / "town-playtest.html";
    std::string first_run;
    ASSERT_TRUE(eventually([&] {
        const Json landmarks = desktop.landmarks();
        for (const auto& [name, area] : *landmarks.get_if<Json::Object>()) {
            if (name.starts_with("1.  Won")) first_run = name;
        }
        return !first_run.empty();
    }));

    desktop.click("Show");
    desktop.click("Went");
    EXPECT_TRUE(eventually([&] {
        const Image screen = desktop.screenshot();
        for (int x = at(-88, 0).x; x < at(88, 0).x; ++x) {
            const auto* pixel = screen.at(x, at(0, 0).y + 1);
            if (pixel[2] > pixel[0] + 60) return true;
        }
        return false;
    })) << "the heat map is blue, and not white";

    EXPECT_FALSE(desktop.shows("tag zone"));
    command("facade styles");
    desktop.find("tag zone");
    command("what turrets can see");

    command("save the playtest");
    desktop.keys("Return");
    ASSERT_TRUE(eventually([&] { return fs::exists(report); }));
    EXPECT_CONTAINS(file_bytes(report), "100% (20 of 20)");
    desktop.click(first_run);
    EXPECT_TRUE(eventually([&] { return !desktop.shows("viewport") && shows_sky(); }));
}

TEST_F(LevelEditor, LosingFocusInMidDragEndsTheDrag) {
    draw_box(at(0, 0), at(88, 88));
    desktop.keys("g");
    desktop.move(at(9, 79));
    desktop.xdotool({"mousedown", "1"});
    desktop.move(at(-26, 79));
    desktop.focus(false);
    // A backup is made only between steps, so one that holds the move shows that the drag is over.
    ASSERT_TRUE(eventually([&] {
        return std::ranges::any_of(desktop.home().files(), [&](const std::string& name) {
            return name.starts_with("data/") && name.ends_with(".level.json") &&
                   extent_of(read_level(desktop.home() / name).buildings.at(0).footprint).min.x < -30;
        });
    }));
    desktop.move(at(-132, 0));
    desktop.xdotool({"mouseup", "1"});
    desktop.focus(true);
    EXPECT_NEAR(extent_of(save().buildings.at(0).footprint).min.x, -35, 2);
    desktop.keys("ctrl+z");
    EXPECT_NEAR(extent_of(save().buildings.at(0).footprint).min.x, 0, 1);
}

TEST_F(LevelEditor, ClosingAsksAndSomeoneElsesChangeIsNotOverwrittenUnasked) {
    draw_box(at(0, 0), at(44, 44));
    ASSERT_TRUE(title_becomes("town.level.json *"));
    const std::string theirs = file_bytes(file) + "\n";
    write_file(file, theirs);
    answer_after_a_pause("Keep mine");
    // Both questions are cancelled; the new tab shows that the editor has got that far.
    desktop.keys("ctrl+q Escape ctrl+s Escape ctrl+n");
    ASSERT_TRUE(title_becomes("untitled.level.json"));
    EXPECT_EQ(file_bytes(file), theirs);

    desktop.keys("ctrl+q alt+s alt+o");
    ASSERT_TRUE(eventually([&] { return desktop.result().has_value(); }));
    EXPECT_EQ(read_level(file).buildings.size(), 1);
}

TEST_F(LevelEditor, AfterAKillTheNextStartOffersTheWorkBack) {
    draw_box(at(0, 0), at(44, 44));
    const auto is_marker = [](const std::string& name) { return name.ends_with(".unsaved.json"); };
    ASSERT_TRUE(eventually([&] { return std::ranges::any_of(desktop.home().files(), is_marker); }));
    desktop.launch("scorchcore-editor", {});
    EXPECT_TRUE(read_level(file).buildings.empty());
    desktop.keys("Return");
    ASSERT_TRUE(title_becomes("town.level.json *"));
    EXPECT_EQ(save().buildings.size(), 1);
    EXPECT_TRUE(eventually([&] { return std::ranges::none_of(desktop.home().files(), is_marker); }));
}

TEST_F(LevelEditor, ReloadsAnUnmodifiedLevelAndMergesAModifiedOneConflictByConflict) {
    Level outside = read_level(file);
    outside.buildings = {{{"hall"}, {{0, 0}, {40, 0}, {40, 40}, {0, 40}}}};
    write_level(file, outside);
    ASSERT_TRUE(eventually([&] { return desktop.shows("10 m concrete hall"); }));
    EXPECT_TRUE(title_becomes("town.level.json"));

    desktop.click(at(10, 30));
    desktop.click("Height");
    desktop.keys("ctrl+a");
    desktop.type("25\n");
    draw_box(at(-100, -100), at(-60, -60));
    ASSERT_TRUE(eventually([&] { return desktop.shows("15 m concrete block"); }));
    outside.buildings[0].height = 50;
    outside.name = "Theirs";
    write_level(file, outside);
    answer_after_a_pause("Merge");
    desktop.click("Theirs 1");
    const Level level = save();
    EXPECT_EQ(level.name, "Theirs");
    ASSERT_EQ(level.buildings.size(), 2);
    EXPECT_EQ(level.buildings[0].height, 50);
}

TEST_F(LevelEditor, AStyleEditIsAStepThatClosingAsksAbout) {
    command("facade styles");
    desktop.click("Wall");
    desktop.find("textures/walls/brick.png");
    EXPECT_FALSE(desktop.shows("textures/sky/moon.png"));
    desktop.click("textures/walls/brick.png");
    EXPECT_TRUE(title_becomes("town.level.json *"));
    desktop.keys("ctrl+z");
    EXPECT_TRUE(title_becomes("town.level.json"));
    desktop.keys("ctrl+y ctrl+w");
    desktop.click("Save");
    EXPECT_TRUE(eventually([&] {
        return file_bytes(file.parent_path() / "styles/concrete.json").find("walls/brick.png") != std::string::npos;
    }));
}

TEST_F(LevelEditor, EscClosesAMenuAndTabEntersNoField) {
    draw_box(at(0, 0), at(40, 40));
    desktop.click("Arrange menu");
    desktop.find("Mirror west to east");
    desktop.keys("Escape");
    EXPECT_FALSE(desktop.shows("Mirror west to east"));
    desktop.keys("Tab Tab ctrl+d");
    EXPECT_EQ(save().buildings.size(), 2) << "the selection has stayed, and the shortcut was not typed into a field";
}

TEST_F(LevelEditor, DrawsALawnARiverAndAStreetThatIsOfferedABridge) {
    desktop.keys("o");
    desktop.drag(at(-150, 50), at(-80, 120));
    desktop.keys("i");
    for (const float north : {-180.0f, 0.0f, 180.0f}) desktop.click(at(north == 0 ? 20 : 0, north));
    desktop.keys("Return l");
    for (const float east : {-100.0f, 100.0f}) desktop.click(at(east, -20));
    desktop.keys("Return");
    desktop.click("Bridge it");
    const Level level = save();
    EXPECT_TRUE(desktop.shows("River"));
    ASSERT_EQ(level.areas.size(), 2U);
    EXPECT_EQ(level.areas[1].kind, AreaKind::water);
    EXPECT_LT(Terrain(level).height_at({20, 0}), -4);
    ASSERT_EQ(level.streets.size(), 3U);
    EXPECT_TRUE(level.streets[1].bridge);
}

TEST_F(LevelEditor, HandlesRaiseARoofTurnItAndLiftAStreet) {
    draw_box(at(0, 0), at(60, 30));
    desktop.keys("Tab v f");
    const glm::ivec2 ridge = desktop.find("ridge").middle();
    desktop.drag(ridge, ridge - glm::ivec2(0, 40));
    const glm::ivec2 direction = desktop.find("direction").middle();
    desktop.drag(direction, {desktop.find("ridge").middle().x, direction.y + 60});
    const Building house = save().buildings.at(0);
    EXPECT_EQ(house.roof.shape, RoofShape::gabled);
    EXPECT_GT(house.roof.height, 1);
    EXPECT_NEAR(house.height - house.roof.height.value_or(0), 15, 1e-6);
    EXPECT_NE(house.roof.direction.value_or(0), 0);

    open();
    desktop.keys("l");
    for (const float east : {-100.0f, 0.0f, 100.0f}) desktop.click(at(east, -100));
    desktop.keys("Return Tab v f");
    const glm::ivec2 rise = desktop.find("rise 1").middle();
    desktop.drag(rise, rise - glm::ivec2(0, 40));
    const Street street = save().streets.at(0);
    EXPECT_TRUE(street.bridge);
    EXPECT_GT(street.rises.at(1), 2);
}

}  // namespace
}  // namespace scorchcore::test
