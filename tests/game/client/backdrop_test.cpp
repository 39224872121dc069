#include "game/client/app/backdrop.hpp"

#include <gtest/gtest.h>

#include "game/client/modes/modes.hpp"
#include "game/sim/ticks.hpp"

namespace scorchcore::client {
namespace {

TEST(Backdrop, TheTitlesFightNeverFlagsAndStartsAgain) {
    Game game{SettingsStore(), WindowMode::headless};
    Backdrop backdrop(default_mode(), game);
    ASSERT_NE(backdrop.fight(), nullptr);
    const auto sides = [&] {
        Json state = backdrop.fight()->mode().state();
        std::string healths;
        for (const char* side : {"enemies", "allies"}) {
            for (const Json& actor : *state[side].get_if<Json::Array>()) healths += json_line(*actor.find("health"));
        }
        return healths;
    };
    for (int seconds = 0; seconds < 90; seconds += 10) {
        const std::string before = sides();
        backdrop.advance(10);
        EXPECT_NE(sides(), before) << "nobody was hit after second " << seconds;
        EXPECT_EQ(backdrop.fight()->mode().outcome(), Outcome::playing);
    }
    backdrop.advance(11);
    EXPECT_LT(backdrop.fight()->mode().rules_tick(), 10 * ticks_per_second);
}

}  // namespace
}  // namespace scorchcore::client
