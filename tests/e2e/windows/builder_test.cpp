#include <algorithm>

#include <gtest/gtest.h>

#include "formats/model.hpp"
#include "tests/support/desktop.hpp"

namespace scorchcore::test {
namespace {

constexpr const char* add_box = "Add: Box";

class Builder : public testing::Test {
protected:
    void enter(const std::string& field, const std::string& text) const {
        desktop.click(field);
        desktop.keys("ctrl+a");
        desktop.type(text);
        desktop.keys("Return");
    }

    /// A key that does nothing but make two frames.
    void let_frames_pass() const { desktop.keys("F12"); }

    /// Dragging and dropping needs frames on the way.
    void drag_and_drop(glm::ivec2 from, glm::ivec2 to) const {
        desktop.move(from);
        desktop.xdotool({"mousedown", "1"});
        desktop.move(to);
        let_frames_pass();
        let_frames_pass();
        desktop.xdotool({"mouseup", "1"});
    }

    void start_with_a_box() {
        desktop.launch("scorchcore-editor", {});
        desktop.keys("ctrl+shift+n");
        desktop.click(add_box);
    }

    void save_as(const std::filesystem::path& path) const {
        desktop.keys("ctrl+shift+s");
        desktop.type(path.string());
        desktop.keys("Return");
        ASSERT_TRUE(eventually([&] { return desktop.title() == path.filename().string() + " - Scorchcore editor"; }));
    }

    Desktop desktop;
    TempFolder folder;
};

/// How many columns of the picture show the arm's magenta glow.
int glowing_columns(const Image& image) {
    int count = 0;
    for (int x = 0; x < image.width; ++x) {
        bool glows = false;
        for (int y = 0; y < image.height / 2; ++y) {
            const std::uint8_t* pixel = image.at(x, y);
            glows = glows || (pixel[0] > 235 && pixel[1] < 110 && pixel[2] > 235);
        }
        count += glows ? 1 : 0;
    }
    return count;
}

TEST_F(Builder, ATwoPartModelIsBuiltAnimatedSavedAndMovesAndCollidesInTheGame) {
    start_with_a_box();
    enter("Part name", "tower");
    enter("Size x", "3");
    enter("Size y", "3");
    enter("Size z", "6");
    enter("Position z", "3");
    desktop.click("Collision");
    desktop.click("Fit a box");
    desktop.click(add_box);
    enter("Part name", "arm");
    enter("Size y", "10");
    desktop.click("Material");
    enter("Colour", "000000");
    enter("Glow", "FF00FF");
    desktop.click("Add a clip");
    desktop.keys("End");
    enter("Rotation z", "360");
    save_as(folder / "mill.model.json");

    const ModelFiles saved = read_model_files(folder / "mill.smf");
    EXPECT_EQ(saved.warning, "");
    ASSERT_EQ(saved.model.parts.size(), 2U);
    EXPECT_EQ(saved.model.parts[1].parent, "tower");
    EXPECT_EQ(saved.model.parts[0].boxes, (std::vector<ModelBox>{{{0, 0, 3}, {}, {3, 3, 6}}}));
    EXPECT_EQ(saved.model.clips.at(0).tracks.at(0).rotation, (std::vector<ModelKey>{{0}, {2, {0, 0, 360}}}));

    desktop.click("ruler");
    save_as(folder / "scrubbed.model.json");
    EXPECT_EQ(file_bytes(folder / "scrubbed.smf"), file_bytes(folder / "mill.smf"));
    EXPECT_EQ(file_bytes(folder / "scrubbed.model.json"), file_bytes(folder / "mill.model.json"));
    desktop.kill();

    const auto level = folder.write("yard.level.json", R"({"format": "scorchcore-level", "version": 1,
        "bounds": {"min": [-99, -99, 0], "max": [99, 99, 60]}, "spawns": [{"kind": "player", "position": [-20, 0, 0]}]})");
    ASSERT_EQ(run_program("scorchcore-editor", {"place", level, folder / "mill.smf", "--at", "0,0"}).exit_code, 0);
    const std::string script = "screenshot " + (folder / "across.png").string() + "; wait 30; screenshot " +
                               (folder / "along.png").string() + "; hold forward; wait 180; state";
    const os::ProcessResult played =
        run_program("scorchcore", {level, "--headless", "--size", "640x360", "--exec", script});
    ASSERT_EQ(played.exit_code, 0) << played.err;
    const int along = glowing_columns(read_image(folder / "along.png"));
    EXPECT_GT(along, 5);
    EXPECT_GT(glowing_columns(read_image(folder / "across.png")), 4 * along);
    Json state = parse_json(played.out, "state");
    const double x = *state["player"]["position"].get_if<Json::Array>()->at(0).get_if<double>();
    EXPECT_GT(x, -5);
    EXPECT_LT(x, -1.5);
}

TEST_F(Builder, DraggingReparentsMovesPivotsAndKeysAndUndoTakesBackADrag) {
    start_with_a_box();
    desktop.click("Below the parts");
    desktop.click(add_box);
    drag_and_drop(desktop.find("box 2").middle(), desktop.find("box").middle());
    desktop.click("Shape");
    const auto raise = [&] {
        const ScreenArea handle = desktop.find("gizmo z");
        desktop.drag(handle.middle(), handle.at(0.5f, -0.5f));
    };
    desktop.keys("4");
    raise();
    enter("Pivot x", "0,25");
    desktop.click("box");
    desktop.keys("1");
    raise();
    desktop.keys("ctrl+z");
    desktop.click("Add a clip");
    desktop.keys("End");
    enter("Rotation x", "90");
    const ScreenArea keys = desktop.find("Rotation keys");
    desktop.drag(keys.at(1, 0.5f), keys.middle());
    save_as(folder / "a.model.json");

    const Model model = read_model(folder / "a.model.json");
    ASSERT_EQ(model.parts.size(), 2U);
    EXPECT_EQ(model.parts[1].parent, "box");
    EXPECT_EQ(model.parts[1].pivot.x, 0.25F);
    EXPECT_GT(model.parts[1].pivot.z, 1);
    for (const ModelPart& part : model.parts) EXPECT_EQ(part.shape->position, glm::vec3(0, 0, 0.5));
    EXPECT_EQ(model.clips.at(0).tracks.at(0).rotation.at(1), (ModelKey{1, {90, 0, 0}}));
}

TEST_F(Builder, UnsavedWorkOnAnImportedModelIsRecoveredAfterACrash) {
    const auto smf = folder.write("hatch.smf", file_bytes(source_folder() / "tests/samples/hatch-v2.smf"));
    desktop.launch("scorchcore-editor", {smf});
    desktop.click("Hatch");
    desktop.click(add_box);
    ASSERT_TRUE(eventually([&] {
        const std::vector<std::string> files = desktop.home().files();
        return std::any_of(files.begin(), files.end(),
                           [](const std::string& file) { return file.ends_with(".unsaved.json"); });
    }));
    desktop.kill();
    desktop.launch("scorchcore-editor", {});
    desktop.keys("Return ctrl+s");
    ASSERT_TRUE(eventually([&] { return read_model(folder / "hatch.model.json").parts.size() == 2; }));
    EXPECT_EQ(smf_triangle_count(read_smf(smf)), 13U);
    EXPECT_EQ(smf_triangle_count(read_smf(folder / "hatch.source.smf")), 1U);
}

}  // namespace
}  // namespace scorchcore::test
