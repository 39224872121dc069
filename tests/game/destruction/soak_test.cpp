// A short soak. The program destruction-soak plays as many games as it is asked for, on any levels.

#include "tests/game/soak/soak.hpp"

#include <gtest/gtest.h>

#include "formats/asset_paths.hpp"

namespace scorchcore::test {
namespace {

TEST(Soak, NoBodyIsInASolidAndNothingFloats) {
    for (const char* name :
         {"former/0.1.0/1-first-light", "levels/2-three-harbours", "levels/3-the-spires", "battlefields/town"}) {
        const std::filesystem::path file = shipped_assets() / (std::string(name) + ".level.json");
        const SoakResult result = soak(read_level(file), file, 1, 2);
        EXPECT_EQ(result.faults, std::vector<std::string>()) << name;
        EXPECT_GT(result.fallen, 20U) << name;
        EXPECT_EQ(result.unfinished, 0) << name;
    }
}

}  // namespace
}  // namespace scorchcore::test
