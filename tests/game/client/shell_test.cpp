#include <gtest/gtest.h>

#include "game/client/mech/hud/radar.hpp"
#include "game/client/session/script.hpp"
#include "game/client/settings/records.hpp"
#include "game/client/settings/settings.hpp"
#include "tests/support/files.hpp"

namespace scorchcore::client {
namespace {

std::string sample(const char* name) {
    return test::file_bytes(test::source_folder() / "tests/samples" / name);
}

TEST(Settings, Version1ReadsAndASaveKeepsWhatItDoesNotKnow) {
    const test::TempFolder folder;
    const auto file = folder.write("settings.json", sample("settings-v1.json"));
    SettingsStore store(file);
    EXPECT_EQ(store.problem(), "");
    EXPECT_EQ(store.get().size, glm::ivec2(1600, 900));
    EXPECT_EQ(store.get().bindings.at("mech")[static_cast<std::size_t>(MechAction::thrust)].size(), 3U);
    store.set("colors.enemy", glm::vec3(0, 1, 0));
    store.set_for_this_run("quality", "low");
    store.save();

    const SettingsStore again(file);
    EXPECT_EQ(again.get().colors.enemy, glm::vec3(0, 1, 0));
    EXPECT_EQ(again.get().colors.hud, glm::vec3(1, 0.5, 0));
    EXPECT_EQ(again.get().quality, Quality::high) << "the command line is not saved";
    EXPECT_CONTAINS(test::file_bytes(file), "from_a_later_release");
}

TEST(Settings, ADamagedFileIsReportedAndKeptAndTheDefaultsAreUsed) {
    for (const char* damaged :
         {"", "{\"size\": [16",
          R"({"format": "scorchcore-settings", "version": 1, "vsync": false, "volume": "loud"})"}) {
        const test::TempFolder folder;
        const auto file = folder.write("settings.json", damaged);
        SettingsStore store(file);
        EXPECT_CONTAINS(store.problem(), file.string());
        EXPECT_EQ(store.get().complete, SettingsStore().get().complete);
        store.save();
        EXPECT_EQ(test::file_bytes(file), damaged);

        store.set("volume", 0.5);
        store.save();
        EXPECT_EQ(test::file_bytes(folder / "settings.damaged-1.json"), damaged);
        EXPECT_EQ(SettingsStore(file).get().volume, 0.5f);
    }
}

TEST(Records, OnlyAQuickerWinReplacesTheBest) {
    const test::TempFolder folder;
    const auto file = folder.write("records.json", sample("records-v1.json"));
    const std::string key = record_key(shipped_assets() / "levels/1-first-light.level.json", "normal");
    offer_record(file, key, {70, 1});
    EXPECT_EQ(time_text(read_record(file, key).value().seconds), "1:07.5");
    offer_record(file, key, {60, 0.25});
    EXPECT_EQ(read_record(file, key).value().accuracy, 0.25);
    EXPECT_FALSE(read_record(file, record_key(folder / "1-first-light.level.json", "normal")));

    folder.write("records.json", "{");
    EXPECT_CONTAINS(test::error_of([&] { offer_record(file, key, {1, 1}); }), "records.json");
    EXPECT_EQ(test::file_bytes(file), "{");
}

TEST(Script, ReadsFilesAsPeopleSaveThem) {
    const test::TempFolder folder;
    const auto commands = read_script(
        folder.write("a.txt", "\xEF\xBB\xBF# note\r\n\r\n wait\t5 ;; state\rscreenshot \"a b;#é.png\" # why"));
    ASSERT_EQ(commands.size(), 3U);
    EXPECT_EQ(commands[0].text(), "wait 5");
    EXPECT_EQ(commands[2].words[1], "a b;#é.png");
    EXPECT_EQ(commands[2].line, 4);
    EXPECT_CONTAINS(test::error_of([] { parse_script("aim 1,5 0")[0].number(1, 0, 9); }), "with a point");
}

TEST(Radar, PutsTheHeadingUpAndShadesByHeight) {
    Level level;
    level.bounds = {{-500, -500, 0}, {500, 500, 200}};
    level.buildings = {{.footprint = {{20, 0}, {40, 0}, {40, 20}}, .height = 5},
                       {.footprint = {{-20, 0}, {-400, 0}, {-40, 20}}, .height = 90}};
    level.spawns = {{.kind = "turret", .position = {0, 80, 0}}, {.kind = "hover", .position = {400, 0, 60}}};
    const RigSource rigs = rigs_from(AssetPaths::for_level());
    const mech::Arena arena = mech::make_arena(std::make_shared<World>(make_world(level, rigs)), level,
                                               mech::load_rules(AssetPaths::for_level()), rigs);

    const RadarPicture east = Radar(level).scan(arena, mech::start_state(arena, 1), {0, 0, 30}, 0);
    EXPECT_NEAR(glm::distance(east.north, {-1, 0}), 0, 1e-5);
    EXPECT_TRUE(east.enemies.at(0).in_range);
    EXPECT_NEAR(glm::distance(east.enemies[0].position, {-0.5f, 0}), 0, 1e-5);
    EXPECT_FALSE(east.enemies.at(1).in_range);
    EXPECT_NEAR(glm::distance(east.enemies[1].position, {0, -1}), 0, 1e-5);
    EXPECT_LT(east.enemies[0].brightness, east.enemies[1].brightness);
    ASSERT_EQ(east.buildings.size(), 2U);
    EXPECT_LT(east.buildings[0].brightness, 0.5f);
    EXPECT_GT(east.buildings[1].brightness, 0.5f);
    for (const glm::vec2 corner : east.buildings[1].corners) EXPECT_LT(glm::length(corner), 1.01f);
}

}  // namespace
}  // namespace scorchcore::client
