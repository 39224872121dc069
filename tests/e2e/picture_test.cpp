#include <gtest/gtest.h>

#include "tests/support/desktop.hpp"

namespace scorchcore::test {
namespace {

/// How many of the 64-pixel tiles between two corners are dark all along their diagonal.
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
    EXPECT_TRUE(eventually([&] { return dark_tiles(desktop.screenshot(), {250, 130}, {940, 470}) == 0; }));
}

}  // namespace
}  // namespace scorchcore::test
