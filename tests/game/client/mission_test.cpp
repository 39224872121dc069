#include <gtest/gtest.h>

#include "game/client/console/commands.hpp"
#include "game/client/modes/modes.hpp"
#include "game/geometry/angles.hpp"
#include "tests/support/missions.hpp"

namespace scorchcore::client {
namespace {

struct TownHall {
    Game game{SettingsStore(), WindowMode::headless};

    explicit TownHall(const Json& setup = {}, const char* mode = "mech") {
        game.start({.mode = &mode_named(mode),
                    .level = read_level(test::town_hall_file()),
                    .file = test::town_hall_file(),
                    .setup = setup});
    }
    Mode& mode() const { return game.session()->mode(); }
    void run(const std::string& script) { run_headless(game, parse_script(script)); }
    std::string state(const char* key) const { return json_line(*mode().state().find(key)); }
};

TEST(MissionCommands, StateTellsTheObjectivesAndWhatHasFired) {
    TownHall play;
    EXPECT_EQ(play.state("fired"), "[]");
    EXPECT_EQ(play.state("enemies").find("\"h1\""), std::string::npos);
    EXPECT_CONTAINS(play.state("allies"), "\"van\"");
    play.run("teleport 100 -20 0; wait 125");
    EXPECT_EQ(play.state("fired"), R"(["trap"])");
    EXPECT_CONTAINS(
        play.state("objectives"),
        R"({"id": "reach", "status": "done"}, {"id": "hold", "status": "active"}, {"id": "finish", "status": "waiting"})");
    EXPECT_CONTAINS(play.state("enemies"), "\"h1\"");
    EXPECT_CONTAINS(play.mode().triggers(), "trap fired at 0:02\nlast waits until hold is done");
    EXPECT_CONTAINS(test::error_of([&] { play.run("kill ghost"); }), "no spawn or squad is named \"ghost\"");
    play.run("kill ambush; wait 2; weapon hydra; kill chief; wait 2");
    EXPECT_EQ(play.state("outcome"), "\"won\"");
    EXPECT_FALSE(play.mode().summary().record);
}

TEST(MissionCommands, WeaponSuppliesALockedOneAndThatRunSetsNoRecord) {
    Level level;
    level.bounds = {{-99, -99, 0}, {99, 99, 99}};
    level.rules = parse_json(R"({"mech": {"player": {"secondaries": []}, "enemies": {"turret": {"health": 1}}}})", {});
    level.spawns = {{}, {.kind = "turret", .position = {30, 0, 0}}};
    for (const bool supplies : {false, true}) {
        Game game(SettingsStore(), WindowMode::headless);
        game.start({.mode = &default_mode(), .level = level});
        if (supplies) run_headless(game, parse_script("weapon homing"));
        run_headless(game, parse_script("press next_weapon; aim 0 -5; press secondary"));
        const Mode& mode = game.session()->mode();
        EXPECT_EQ(json_line(mode.state()["player"]["secondaries"]), supplies ? R"(["homing"])" : "[]");
        EXPECT_EQ(mode.state()["projectiles"].get_if<Json::Array>()->size(), supplies ? 1U : 0U);
        run_headless(game, parse_script("hold fire; wait 300"));
        EXPECT_EQ(mode.outcome(), Outcome::won);
        EXPECT_EQ(mode.summary().record.has_value(), !supplies);
    }
}

TEST(MissionCommands, ThePowerKeysSwitchManyCoresAndNewKeysGiveWayToAPlayersOwn) {
    TownHall play;
    const auto active = [&] {
        Json cores = play.mode().state()["player"]["cores"];
        return std::ranges::count_if(*cores.get_if<Json::Array>(),
                                     [](Json& core) { return core["active"] == Json(true); });
    };
    play.run("press low_power");
    EXPECT_EQ(active(), 2);
    play.run("hit 30; press full_power; press dash");
    EXPECT_EQ(active(), 12);
    EXPECT_GT(*play.mode().state()["player"]["heat"].get_if<double>(), 0);
    play.run(R"(set bindings.mech.thrust "Left Shift")");
    EXPECT_EQ(binding_label(play.game.settings(), mech_actions(), static_cast<std::size_t>(MechAction::dash), false)
                  .find("Shift"),
              std::string::npos);
}

TEST(MissionCommands, WithoutAWindowADeathIsFinalThoughThereIsACheckpoint) {
    TownHall play;
    play.run("teleport 100 -20 0; wait 125; hit 100000; until 600");
    EXPECT_EQ(play.state("outcome"), "\"lost\"");
    play.game.load(play.game.session()->save(play.mode().checkpoint()));
    EXPECT_EQ(play.state("outcome"), "\"playing\"");
    EXPECT_EQ(play.state("fired"), R"(["trap"])");
    EXPECT_FALSE(play.mode().checkpoint().is_null()) << "a second death goes back to it too";
}

TEST(MissionCommands, TheAutosaveContinuesWhereItWasLeft) {
    TownHall play;
    play.run("teleport 100 -20 0; wait 200");
    const test::TempFolder folder;
    write_saved_game(folder / "left.json", play.game.session()->save(play.mode().autosave()));
    TownHall again;
    again.game.start(default_mode().resume(default_mode().read_saved(folder / "left.json")));
    EXPECT_EQ(again.state("hash"), play.state("hash"));
    EXPECT_FALSE(again.mode().checkpoint().is_null());
}

TEST(MissionCommands, TheSetUpChoosesAnObjectiveWonWeaponsOrASiege) {
    EXPECT_EQ(TownHall(Json::Object{{"objective", "finish"}}).state("fired"), R"(["trap", "last"])");
    EXPECT_CONTAINS(TownHall(Json::Object{{"weapons", Json::Array{"seeker", "unknown"}}}).state("player"),
                    R"(["salvo", "seeker"])");
    TownHall siege(Json::Object{{"rules", "siege"}});
    siege.run("wait 200");
    EXPECT_EQ(siege.state("objectives"), "[]");
    EXPECT_EQ(siege.state("siege"), R"({"wave": 1, "score": 0})");
}

TEST(MissionCommands, PlayingFromAnObjectiveStartsFacingIt) {
    const TownHall play(Json::Object{{"objective", "finish"}});
    const Json state = play.mode().state();
    const std::filesystem::path no_file;
    const JsonReader player = JsonReader(state, no_file).at("player");
    const glm::vec3 to_chief = glm::vec3(220, -100, 0) - player.at("position").as<glm::vec3>();
    EXPECT_GT(glm::dot(heading_vector(player.at("aim").as<glm::vec2>().x), glm::normalize(glm::vec2(to_chief))),
              0.999f);
}

TEST(MissionCommands, ArtilleryIgnoresTheMission) {
    TownHall play({}, "artillery");
    play.run("wait 200");
    EXPECT_EQ(play.state("outcome"), "\"playing\"");
}

TEST(MissionRecords, KeepTheBestScoreAndTheWeaponsWon) {
    const test::TempFolder folder;
    const auto file = folder / "records.json";
    for (const int score : {300, 900, 500}) offer_score(file, "normal:a", score);
    EXPECT_EQ(read_score(file, "normal:a"), 900);
    EXPECT_EQ(read_score(file, "hard:a"), 0);
    keep_weapons(file, folder / "a.level.json", {"hydra"});
    keep_weapons(file, folder / "a.level.json", {"seeker", "hydra"});
    EXPECT_EQ(read_weapons(file, folder / "a.level.json"), (std::vector<std::string>{"hydra", "seeker"}));
}

}  // namespace
}  // namespace scorchcore::client
