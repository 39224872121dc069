#include <gtest/gtest.h>

#include "tests/support/desktop.hpp"

namespace scorchcore::test {
namespace {

/// How many of the tiles between two corners are dark all along their diagonal.
int dark_tiles(const Image& picture, glm::ivec2 from, glm::ivec2 to) {
    int count = 0;
    for (int y = from.y; y < to.y; y += 32) {
        for (int x = from.x; x < to.x; x += 32) {
            bool dark = true;
            for (int step = 0; step < 24; ++step) dark = dark && picture.at(x + step, y + step)[1] < 45;
            count += dark ? 1 : 0;
        }
    }
    return count;
}

// Software OpenGL has a shortcut for windows without depth, which can leave tiles of a picture undrawn.
TEST(Pictures, TheEditorsViewportIsWhole) {
    Desktop desktop;
    const auto level = desktop.home().write("meadow.level.json", R"({"format": "scorchcore-level", "version": 1,
        "bounds": {"min": [-200, -200, 0], "max": [200, 200, 99]}, "terrain": {"palette": "flat"}, "sky": {"time": 12}})");
    desktop.launch("scorchcore-editor", {level.string()});
    // Every frame must be whole: after each turn of the wheel the view is drawn anew.
    const ScreenArea view = desktop.find("viewport");
    for (int frame = 0; frame < 6; ++frame) {
        EXPECT_EQ(dark_tiles(desktop.screenshot(), view.at(0.03f, 0.15f), view.at(0.92f, 0.85f)), 0)
            << "frame " << frame;
        desktop.click(view.middle(), 4);
        desktop.landmarks();
    }
}

}  // namespace
}  // namespace scorchcore::test
