// The bot plays the shipped maps. SCORCHCORE_SOAK_GAMES sets the games on each; with the `sanitize` preset, 40 makes
// the full soak.

#include <cstdlib>

#include <gtest/gtest.h>

#include "game/mech/bot/bot.hpp"
#include "game/mech/tick.hpp"
#include "game/world/body.hpp"

namespace scorchcore::mech {
namespace {

Arena arena_of(const std::string& map) {
    const AssetPaths paths = AssetPaths::for_level();
    const Level level = read_level(paths.require("levels/" + map + ".level.json"));
    const RigSource rigs = rigs_from(paths);
    return make_arena(std::make_shared<World>(make_world(level, rigs)), level, load_rules(paths), rigs);
}

bool all_bodies_are_free(const Arena& arena, const State& state) {
    return is_free(*arena.world, hull_of(arena, state.players[0])) &&
           std::all_of(state.enemies.begin(), state.enemies.end(), [&](const Enemy& enemy) {
               return !enemy.alive() || is_free(*arena.world, hull_of(arena, enemy));
           });
}

Outcome play(const Arena& arena, std::uint64_t seed) {
    constexpr int most_ticks = 15 * 60 * ticks_per_second;
    State state = start_state(arena, seed);
    Bot bot(seed);
    std::vector<Event> events;
    while (state.outcome == Outcome::playing && state.tick < most_ticks) {
        events.clear();
        tick(arena, state, bot.decide(arena, state), events);
        if (!all_bodies_are_free(arena, state)) {
            ADD_FAILURE() << "a body is inside a wall at tick " << state.tick << " of seed " << seed;
            break;
        }
    }
    EXPECT_NE(state.outcome, Outcome::playing) << "seed " << seed << " left " << enemies_left(state) << " enemies";
    return state.outcome;
}

/// The share of the games that the bot wins.
double win_rate(const std::string& map, int least_games) {
    const char* const asked = std::getenv("SCORCHCORE_SOAK_GAMES");
    const int games = std::max(asked ? std::stoi(asked) : 0, least_games);
    const Arena arena = arena_of(map);
    int won = 0;
    for (int seed = 1; seed <= games; ++seed) won += play(arena, seed) == Outcome::won;
    std::printf("%s: won %d of %d\n", map.c_str(), won, games);
    return static_cast<double>(won) / games;
}

TEST(ShippedMaps, TheBotWinsTheFirstOnMostSeeds) {
    EXPECT_GE(win_rate("1-first-light", 10), 0.9);
}

TEST(ShippedMaps, TheBotCanWinThoseBetween) {
    for (const char* map : {"2-three-harbours", "3-the-spires", "4-night-shift"}) EXPECT_GT(win_rate(map, 3), 0) << map;
}

TEST(ShippedMaps, TheBotLosesTheLastOnSomeSeeds) {
    const double rate = win_rate("5-ashfall", 16);
    EXPECT_GT(rate, 0);
    EXPECT_LT(rate, 1);
}

TEST(ShippedMaps, TheLargestHasAThousandBuildings) {
    EXPECT_GE(read_level(shipped_assets() / "levels/4-night-shift.level.json").buildings.size(), 1000U);
}

}  // namespace
}  // namespace scorchcore::mech
