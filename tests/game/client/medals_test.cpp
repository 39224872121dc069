#include <gtest/gtest.h>

#include "game/client/console/commands.hpp"
#include "game/client/modes/modes.hpp"
#include "tests/support/files.hpp"

namespace scorchcore::client {
namespace {

/// Won by waiting two seconds. `optional` is the condition of its optional objective.
Summary summary_after(const std::string& script, int par, const std::string& optional) {
    const std::string text = R"({"format": "scorchcore-level", "version": 2,
        "bounds": {"min": [-99, -99, 0], "max": [99, 99, 99]}, "spawns": [{"kind": "player", "position": [0, 0, 0]}],
        "rules": {"mech": {"campaign": {"debriefing": "Well done.", "ending": "Fin.", "par": )" +
                             std::to_string(par) + R"(}}},
        "objectives": [{"id": "wait", "done": {"time": 2}}, {"id": "extra", "optional": true, )" +
                             optional + "}]}";
    Game game{SettingsStore(), WindowMode::headless};
    game.start({.mode = &default_mode(), .level = parse_level(text, "medals.level.json")});
    run_headless(game, parse_script(script));
    return game.session()->mode().summary();
}

TEST(Medals, FollowFromTheParTheOptionalObjectivesAndTheCores) {
    const std::string done = R"("done": {"time": 1})";
    const std::string missed = R"("done": {"time": 50})";
    const std::string battered = "set player.critical_health 100; wait 180";
    EXPECT_EQ(medal_for(summary_after("wait 180", 3, done).feats), Medal::gold);
    EXPECT_EQ(medal_for(summary_after("wait 180", 0, done).feats), Medal::gold);
    EXPECT_EQ(medal_for(summary_after("wait 180", 3, R"("failed": {"time": 50})").feats), Medal::gold);
    EXPECT_EQ(medal_for(summary_after("wait 180", 1, done).feats), Medal::silver);
    EXPECT_EQ(medal_for(summary_after("wait 180", 3, missed).feats), Medal::silver);
    EXPECT_EQ(medal_for(summary_after(battered, 3, done).feats), Medal::silver);
    EXPECT_EQ(medal_for(summary_after("wait 180", 1, missed).feats), Medal::bronze);
    EXPECT_EQ(medal_for(feats_of(0, false, {.has_sound_cores = false})), Medal::bronze);
}

TEST(Medals, AreAnnouncedBeforeAMissionAndItsStoryToldOnlyAfterAWin) {
    const std::string done = R"("done": {"time": 1})";
    const Summary before = summary_after("wait 1", 275, done);
    ASSERT_EQ(before.feats.size(), 3U);
    EXPECT_EQ(before.feats[0].text, "Win within 4:35");
    EXPECT_EQ(before.story + before.last_words, "");
    const Summary after = summary_after("wait 180", 275, done);
    EXPECT_EQ(after.story + after.last_words, "Well done.Fin.");
}

TEST(Medals, AWinFromBeforeThemIsABronzeAndOnlyABetterOneIsKept) {
    const test::TempFolder folder;
    const auto file =
        folder.write("records.json", test::file_bytes(test::source_folder() / "tests/samples/records-v1.json"));
    const std::filesystem::path level = shipped_assets() / "levels/1-first-light.level.json";
    EXPECT_EQ(read_medal(file, level, "normal"), Medal::bronze);
    offer_medal(file, record_key(level, "normal"), Medal::gold);
    offer_medal(file, record_key(level, "normal"), Medal::silver);
    EXPECT_EQ(read_medal(file, level, "normal"), Medal::gold);
    EXPECT_EQ(read_record(file, record_key(level, "normal")).value().seconds, 67.5);
}

TEST(Medals, TheFrozenSampleOpensAndCountsOnEasierDifficulties) {
    const std::filesystem::path file = test::source_folder() / "tests/samples/records-v1-medals.json";
    const std::filesystem::path level = shipped_assets() / "levels/1-first-light.level.json";
    EXPECT_EQ(read_medal(file, level, "easy"), Medal::silver);
    EXPECT_EQ(read_medal(file, level, "normal"), Medal::silver);
    EXPECT_EQ(read_medal(file, level, "hard"), Medal::none);
    EXPECT_EQ(read_medal(file, shipped_assets() / "levels/2-three-harbours.level.json", "normal"), Medal::gold);
}

}  // namespace
}  // namespace scorchcore::client
