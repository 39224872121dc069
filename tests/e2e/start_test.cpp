#include <gtest/gtest.h>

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

}  // namespace
}  // namespace scorchcore::test
