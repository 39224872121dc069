#include "game/client/session/soundtrack.hpp"

#include <gtest/gtest.h>

#include "game/client/console/commands.hpp"
#include "game/client/modes/modes.hpp"
#include "tests/support/files.hpp"

namespace scorchcore::client {
namespace {

/// The piece that plays after the cue has lasted so long.
std::string piece_after(Soundtrack& soundtrack, const MusicCue& cue, int seconds) {
    for (int tenth = 1; tenth < seconds * 10; ++tenth) soundtrack.follow(cue, 0.1);
    return soundtrack.follow(cue, 0.1).name;
}

TEST(Soundtrack, RisesAtOnceOutlastsALullAndTakesTurns) {
    Soundtrack soundtrack(AssetPaths::for_level());
    EXPECT_EQ(piece_after(soundtrack, {Intensity::calm}, 5), "calm");
    EXPECT_EQ(soundtrack.follow({Intensity::fight}, 0.1).name, "battle");
    EXPECT_EQ(piece_after(soundtrack, {Intensity::calm}, 5), "battle");
    EXPECT_EQ(piece_after(soundtrack, {Intensity::fight}, 1), "battle");
    EXPECT_EQ(piece_after(soundtrack, {Intensity::calm}, 9), "calm-2");
    EXPECT_EQ(piece_after(soundtrack, {Intensity::fight}, 2), "battle-2");
    EXPECT_EQ(piece_after(soundtrack, {Intensity::fight}, 140), "battle");
    EXPECT_EQ(piece_after(soundtrack, {Intensity::boss}, 2), "boss");
    EXPECT_EQ(piece_after(soundtrack, {.intensity = Intensity::calm, .is_over = true}, 1), "calm");
}

TEST(Soundtrack, AMissionsChoiceAndALevelsOwnBattlePlayWhateverTheFight) {
    const test::TempFolder folder;
    folder.write("audio/battle.mp3", "own");
    folder.write("audio/boss.mp3", "own");
    Soundtrack soundtrack(AssetPaths::for_level(folder / "a.level.json"));
    EXPECT_EQ(piece_after(soundtrack, {Intensity::calm}, 200), "battle");
    EXPECT_EQ(piece_after(soundtrack, {Intensity::fight}, 200), "battle");
    EXPECT_EQ(piece_after(soundtrack, {Intensity::boss}, 2), "boss");
    EXPECT_EQ(piece_after(soundtrack, {Intensity::boss, "tune.wav"}, 2), "tune.wav");
    EXPECT_EQ(piece_after(soundtrack, {Intensity::calm, "tune.wav"}, 200), "tune.wav");
}

TEST(Soundtrack, TheMechModeCuesItByWhoHasNoticedThePlayer) {
    const auto intensity_with = [](const char* kind, double heading) {
        SessionConfig config{&default_mode()};
        config.level.spawns = {{}, {.kind = kind, .position = {40, 0, 0}, .heading = heading}};
        Game game{SettingsStore(), WindowMode::headless};
        game.start(config);
        run_headless(game, parse_script("wait 30"));
        return game.session()->mode().music().intensity;
    };
    EXPECT_EQ(intensity_with("turret", 0), Intensity::calm);
    EXPECT_EQ(intensity_with("turret", 180), Intensity::fight);
    EXPECT_EQ(intensity_with("commander", 180), Intensity::boss);
}

TEST(Soundtrack, EachSkyHasAnAmbienceThatShips) {
    const AssetPaths paths = AssetPaths::for_level();
    const auto ambience = [&](const char* sky, double time, std::optional<double> sea = {}) {
        LevelSettings level{.sky = {.time = time}};
        if (sea) level.terrain = TerrainSettings{.water = sea};
        std::string name = ambience_for(level, load_sky(paths, sky).weather);
        EXPECT_TRUE(paths.find(music_file(name))) << name;
        return name;
    };
    EXPECT_EQ(ambience("clear", 12), "ambience/day");
    EXPECT_EQ(ambience("clear", 23), "ambience/night");
    EXPECT_EQ(ambience("clear", 12, 5), "ambience/shore");
    EXPECT_EQ(ambience("rain", 23, 5), "ambience/rain");
    EXPECT_EQ(ambience("winter", 12), "ambience/wind");
    EXPECT_EQ(ambience("ash", 12), "ambience/embers");
}

}  // namespace
}  // namespace scorchcore::client
