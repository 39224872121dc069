// Recording games, and playing them again.

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "game/artillery/setup.hpp"
#include "game/client/console/commands.hpp"
#include "game/client/modes/modes.hpp"
#include "game/client/replay/replay_player.hpp"
#include "game/content/packs/packed_level.hpp"
#include "game/net/snapshot.hpp"
#include "tests/support/missions.hpp"

namespace scorchcore::client {
namespace {

struct Screening {
    Game game{SettingsStore(), WindowMode::headless};

    explicit Screening(net::Replay replay) {
        auto player = std::make_unique<ReplayPlayer>(game, std::move(replay), "a.replay");
        const SessionConfig config = player->config();
        game.driver = std::move(player);
        game.start(config);
    }

    std::uint64_t hash_after(const std::string& script) {
        run_headless(game, parse_script(script));
        return game.session()->mode().hash();
    }
};

/// Runs each script in turn, and notes the hash at the tick that it ends on.
struct Recorded {
    test::TempFolder folder;
    std::map<int, std::uint64_t> hashes;
    net::Replay replay;

    Recorded(const SessionConfig& config, const std::vector<std::string>& scripts) {
        Game game(SettingsStore(), WindowMode::headless);
        game.replay_file = folder / "a.replay";
        game.start(config);
        for (const std::string& script : scripts) {
            run_headless(game, parse_script(script));
            hashes[game.session()->mode().rules_tick()] = game.session()->mode().hash();
        }
        game.finish_recording();
        replay = net::read_replay(game.replay_file);
    }
};

SessionConfig town_hall() {
    return {.mode = &default_mode(), .level = read_level(test::town_hall_file()), .file = test::town_hall_file()};
}

void expect_same_in_any_order(const Recorded& recorded) {
    Screening screening(recorded.replay);
    for (const auto& [tick, hash] : recorded.hashes)
        EXPECT_EQ(screening.hash_after(fmt::format("wait {}", tick - screening.game.session()->mode().rules_tick())),
                  hash)
            << tick;
    EXPECT_EQ(screening.game.session()->edition(), 0) << "the inputs and the orders alone must give the same game";
    for (auto noted = recorded.hashes.rbegin(); noted != recorded.hashes.rend(); ++noted)
        EXPECT_EQ(screening.hash_after(fmt::format("until {}", noted->first)), noted->second) << noted->first;
}

TEST(Replays, AFightWithTheConsolesHelpPlaysAndSeeksTheSame) {
    expect_same_in_any_order(Recorded(
        town_hall(),
        {"aim 12.345 -3; hold forward; hold fire; until 100", "blast 100 30 5 30 400; weapon hydra; bot on; until 240",
         "set player.speed 20; set difficulty easy; teleport 0 50 40; hit 5; bot off; until 555", "until 700"}));
}

TEST(Replays, AHurriedArtilleryMatchPlaysAndSeeksTheSame) {
    expect_same_in_any_order(Recorded(
        {.mode = &mode_named("artillery"), .setup = to_json(artillery::default_setup(3, 2)), .generated = true},
        {"until 100", "aim 20 50; power 60; weapon nuke; hold turret_left; press fire; until 333",
         "hold hurry; until 1500"}));
}

TEST(Replays, AfterALoadATickComesTwiceAndTheEndIsTheEnd) {
    const test::TempFolder folder;
    const Recorded recorded(town_hall(),
                            {fmt::format("bot on; until 50; save {0}; until 300; load {0}; bot off; until 200",
                                         (folder / "a.json").string())});
    Screening screening(recorded.replay);
    const std::uint64_t first = screening.hash_after("until 200");
    EXPECT_NE(first, recorded.hashes.at(200));
    EXPECT_EQ(screening.hash_after("until 300; until 200"), recorded.hashes.at(200));
    EXPECT_CONTAINS(test::error_of([&] { screening.hash_after("until 301"); }), "the replay runs from tick 0");
    EXPECT_CONTAINS(test::error_of([&] { screening.hash_after("hit 1"); }), "a replay cannot be changed");
}

TEST(Replays, WhereTheRulesNoLongerGiveWhatWasRecordedItGoesOnFromTheRecord) {
    Recorded recorded(town_hall(), {"bot on; until 480", "until 600"});
    // Inputs that do nothing stand for rules that do something else with them.
    for (net::Stretch& stretch : recorded.replay.stretches) {
        net::ByteWriter idle;
        for (int tick = 0; tick < stretch.ticks; ++tick) idle.text(net::encode_record({}, {}));
        stretch.records = net::compress(idle.take());
    }
    Screening screening(recorded.replay);
    EXPECT_EQ(screening.hash_after("wait 480"), recorded.hashes.at(480));
    EXPECT_EQ(screening.hash_after("wait 9999"), recorded.hashes.at(600));
}

TEST(Replays, TheFrozenSamplesPlayToTheirEnds) {
    for (const char* name : {"mech.replay", "artillery.replay"}) {
        const net::Replay replay = net::read_replay(test::source_folder() / "tests/samples/replay-v1" / name);
        ASSERT_TRUE(replay.heading.last_kill) << name;
        Screening screening(replay);
        screening.hash_after("until " + std::to_string(replay.heading.ticks / 2));
        while (screening.game.driver->ending().empty()) screening.game.session()->step();
        EXPECT_EQ(screening.game.session()->mode().outcome(), Outcome::won) << name;
    }
}

TEST(PackedLevels, OneThatWasNeverSavedKeepsItsHeightsAndItsStyles) {
    Level level;
    level.terrain = {.low = 0, .high = 20};
    level.heights = Heightmap(3, 2, 1234);
    level.buildings = {{.footprint = {{0, 0}, {10, 0}, {10, 10}}, .height = 9, .style = "mine"}};
    const std::filesystem::path file = unpack_level(pack_level(level, {}, false, {{"mine", {.strength = 3}}}), "it");
    EXPECT_EQ(read_level(file).heights, level.heights);
    EXPECT_EQ(load_style(AssetPaths::for_level(file), "mine").strength, 3);
    EXPECT_CONTAINS(test::error_of([] { unpack_level("PK", "the host's level"); }),
                    "the host's level: it cannot be opened as a zip");
}

}  // namespace
}  // namespace scorchcore::client
