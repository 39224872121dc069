#include <gtest/gtest.h>

#include "formats/asset_paths.hpp"
#include "formats/level.hpp"
#include "tests/support/desktop.hpp"

namespace scorchcore::test {
namespace {

TEST(EditorStart, WithoutADisplayItSaysSo) {
    const auto result = run_program("scorchcore-editor", {}, {"DISPLAY=", "WAYLAND_DISPLAY="});
    EXPECT_EQ(result.exit_code, 1);
    EXPECT_CONTAINS(result.err, "no display");
}

TEST(EditorStart, ATemplateOpensAndTheWindowClosesCleanly) {
    Desktop desktop;
    desktop.launch("scorchcore-editor", {});
    EXPECT_EQ(desktop.title(), "Scorchcore editor");
    desktop.keys("ctrl+n");
    ASSERT_TRUE(eventually([&] { return desktop.title() == "untitled.level.json - Scorchcore editor"; }));
    desktop.keys("ctrl+q");
    ASSERT_TRUE(eventually([&] { return desktop.result().has_value(); }));
    EXPECT_EQ(desktop.result()->exit_code, 0);
}

TEST(EditorStart, AShippedLevelIsSavedToTheUsersFolderAndStaysAsItWas) {
    const std::filesystem::path shipped = shipped_assets() / "levels/1-first-light.level.json";
    const std::string before = file_bytes(shipped);
    Desktop desktop;
    desktop.launch("scorchcore-editor", {shipped.string()});
    desktop.keys("ctrl+a Delete ctrl+s");
    desktop.type("mine\n");
    const std::filesystem::path saved = desktop.home() / "data/scorchcore/levels/mine.level.json";
    EXPECT_TRUE(eventually([&] { return read_level(saved).buildings.empty(); }));
    EXPECT_EQ(file_bytes(shipped), before);
}

}  // namespace
}  // namespace scorchcore::test
