// The bot plays the shipped missions. SCORCHCORE_SOAK_GAMES sets the games on each; with the `sanitize` preset, 40
// makes the full soak.

#include <cstdlib>

#include <gtest/gtest.h>

#include "game/mech/bot/bot.hpp"
#include "game/world/body.hpp"
#include "tests/game/mech_balance/trials.hpp"

namespace scorchcore::mech {
namespace {

bool all_bodies_are_free(const Arena& arena, const State& state) {
    const World& world = world_of(arena, state);
    return is_free(world, hull_of(arena, state.players[0])) &&
           std::ranges::all_of(state.enemies, [&](const Enemy& enemy) {
               return !enemy.alive() || is_free(arena.bodies[enemy.kind].solids_in(world), hull_of(arena, enemy));
           });
}

/// Plays until it has won `enough` games, or lost `most_losses`. Returns how many it won.
int wins_on(const std::string& level, const std::string& difficulty, int enough, int most_losses) {
    const char* const asked = std::getenv("SCORCHCORE_SOAK_GAMES");
    const int least_games = asked ? std::stoi(asked) : 0;
    const Arena arena = test::load_mech_arena(level, difficulty);
    const auto navigation = player_navigation(arena);
    int won = 0;
    for (int played = 0; played < least_games || (won < enough && played - won < most_losses); ++played) {
        std::optional<int> buried_at;
        const test::MissionRun run =
            test::play_mission(arena, navigation, played + 1, std::nullopt, [&](const State& state) {
                if (!buried_at && !all_bodies_are_free(arena, state)) buried_at = state.tick;
            });
        EXPECT_FALSE(buried_at) << level << ": a body is in a wall at tick " << *buried_at << " of seed " << played + 1;
        EXPECT_NE(run.outcome, Outcome::playing) << level << ", seed " << played + 1 << ": " << run.cause;
        won += run.outcome == Outcome::won;
    }
    return won;
}

TEST(ShippedMaps, TheBotWinsTheFirstOnMostSeeds) {
    EXPECT_GE(wins_on("1-first-light", "normal", 9, 2), 9);
}

TEST(ShippedMaps, TheBotCanWinEach) {
    for (const std::string& file : AssetPaths::for_level().list("levels", ".level.json"))
        EXPECT_GT(wins_on((shipped_assets() / file).string(), "normal", 1, 6), 0) << file;
}

TEST(ShippedMaps, TheBotLosesTheLastOnSomeSeeds) {
    const Arena arena = test::load_mech_arena("10-colossus");
    const auto navigation = player_navigation(arena);
    bool has_lost = false;
    for (int seed = 1; seed <= 16 && !has_lost; ++seed)
        has_lost = test::play_mission(arena, navigation, seed, std::nullopt).outcome == Outcome::lost;
    EXPECT_TRUE(has_lost);
}

TEST(ShippedMaps, TheLargestHasAThousandBuildings) {
    EXPECT_GE(read_level(shipped_assets() / "levels/4-night-shift.level.json").buildings.size(), 1000U);
}

}  // namespace
}  // namespace scorchcore::mech
