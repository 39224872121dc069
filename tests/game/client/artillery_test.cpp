#include <SDL.h>
#include <gtest/gtest.h>

#include "game/artillery/saving.hpp"
#include "game/client/artillery/artillery_kind.hpp"
#include "game/client/artillery/camera.hpp"
#include "game/client/artillery/saved_match.hpp"
#include "game/client/artillery/view.hpp"
#include "game/client/console/commands.hpp"
#include "game/content/spawn_role.hpp"
#include "tests/game/artillery/test_match.hpp"
#include "tests/support/files.hpp"

namespace scorchcore::client {
namespace {

using artillery::Phase;

SessionConfig continued(const std::filesystem::path& file) {
    return resumed_match(read_saved_match(file));
}

struct Duel {
    Game game{SettingsStore(), WindowMode::headless};

    explicit Duel(const SessionConfig& config = {
                      .mode = &artillery_kind(), .level = artillery::field(), .setup = to_json(artillery::calm())}) {
        game.start(config);
    }

    Mode& mode() { return game.session()->mode(); }
    void run(const std::string& script) { run_headless(game, parse_script(script)); }
    Json tank(int index) { return mode().state()["tanks"].get_if<Json::Array>()->at(index); }
    double aim(int axis) { return *tank(0)["aim"].get_if<Json::Array>()->at(axis).get_if<double>(); }

    void hold(std::initializer_list<SDL_Scancode> keys, int ticks) {
        for (const Uint32 type : {SDL_KEYDOWN, SDL_KEYUP}) {
            for (const SDL_Scancode key : keys) {
                SDL_Event event{type};
                event.key.keysym.scancode = key;
                game.session()->feed(event);
            }
            run("wait " + std::to_string(type == SDL_KEYDOWN ? ticks : 1));
        }
    }
};

TEST(TankKeys, TheyCombineAndAimingStartsFineAndSpeedsUp) {
    Duel duel;
    duel.run("wait 60");
    duel.hold({SDL_SCANCODE_A}, 3);
    EXPECT_NEAR(duel.aim(0), 0.15, 0.05);
    duel.hold({SDL_SCANCODE_A, SDL_SCANCODE_W, SDL_SCANCODE_EQUALS, SDL_SCANCODE_UP}, 60);
    EXPECT_GT(duel.aim(0), 20);
    EXPECT_GT(duel.aim(1), 55);
    EXPECT_GT(*duel.tank(0)["power"].get_if<double>(), 45);
    EXPECT_NEAR(*duel.tank(0)["fuel"].get_if<double>(), 33, 0.01);
    EXPECT_EQ(duel.tank(0)["heading"], Json(0));
}

TEST(TankKeys, WithShiftTheyMoveTheCameraAndNotTheTank) {
    Duel duel;
    duel.run("wait 120");
    const Json tank = duel.tank(0);
    const Camera before = duel.mode().camera(duel.game.session()->frame());
    duel.hold({SDL_SCANCODE_LSHIFT, SDL_SCANCODE_LEFT, SDL_SCANCODE_S, SDL_SCANCODE_SPACE}, 60);
    const Camera after = duel.mode().camera(duel.game.session()->frame());
    EXPECT_EQ(duel.tank(0), tank);
    EXPECT_EQ(duel.mode().state()["phase"], Json("acting"));
    EXPECT_GT(std::abs(after.yaw - before.yaw), 45);
    const glm::vec3 place(-250, 0, 0);
    EXPECT_GT(glm::distance(after.position, place), 2 * glm::distance(before.position, place));
}

TEST(TankKeys, TabPassesOverWhatIsNotHeldAndTheDigitsUseItems) {
    Duel duel;
    duel.run("wait 60; give roller; give shield; give battery; give fuel; hit 50");
    duel.hold({SDL_SCANCODE_TAB}, 1);
    EXPECT_EQ(duel.tank(0)["weapon"], Json("roller"));
    for (const SDL_Scancode key : {SDL_SCANCODE_TAB, SDL_SCANCODE_1, SDL_SCANCODE_2, SDL_SCANCODE_3})
        duel.hold({key}, 1);
    EXPECT_EQ(duel.tank(0)["weapon"], Json("shell"));
    EXPECT_EQ(duel.tank(0)["shield"], Json(60));
    EXPECT_EQ(duel.tank(0)["health"], Json(85));
    EXPECT_EQ(duel.tank(0)["fuel"], Json(100));
}

TEST(TankCommands, AScriptAimsFiresAndReadsTheShot) {
    Duel duel;
    EXPECT_FALSE(duel.mode().state().find("last_shot"));
    duel.run("set gravity 20; set weapons.mirv.damage 1; aim 0 90; power 30; weapon MIRV; press fire; wait 135");
    EXPECT_EQ(duel.mode().state()["projectiles"].get_if<Json::Array>()->size(), 5U);
    duel.run("wait 400; set wind 10 0");
    Json state = duel.mode().state();
    EXPECT_EQ(state["last_shot"]["velocity"].get_if<Json::Array>()->at(2), Json(30));
    EXPECT_EQ(state["turn"], Json(1));
    EXPECT_EQ(state["wind"], Json(glm::vec2(10, 0)));
    EXPECT_EQ(state["drag"], Json(0.002));
    EXPECT_CONTAINS(test::error_of([&] { duel.run("weapon shield"); }), "there are shell, missile");
    EXPECT_CONTAINS(test::error_of([&] { duel.run("set gravity 0"); }), "gravity");
    EXPECT_CONTAINS(test::error_of([&] { duel.run("set wind 1"); }), "wind");
}

TEST(TankCommands, TheClientPlaysTheSameMatchAsTheRulesAloneHurriedOrNot) {
    const artillery::MatchSetup setup = artillery::default_setup(3, 3);
    artillery::TestMatch alone(setup, 9, artillery::field());
    alone.run_until(Phase::match_over);
    for (const char* script : {"wait 999999", "hold hurry; wait 999999"}) {
        Duel duel({.mode = &artillery_kind(), .level = artillery::field(), .seed = 9, .setup = to_json(setup)});
        duel.run(script);
        EXPECT_EQ(read_hex(JsonReader(duel.mode().state()["hash"], duel.game.session()->config().file)),
                  hash_state(alone.config, alone.state));
    }
}

TEST(ArtilleryCamera, ItFacesTheWayTheShellFliesAndStaysOutOfTheGround) {
    for (const float pitch : {-20.0f, 5.0f, 45.0f, 80.0f, 89.0f, 90.0f}) {
        for (std::uint64_t seed = 1; seed <= 6; ++seed) {
            artillery::MatchSetup setup = seed % 2 == 0 ? artillery::calm() : artillery::default_setup(2, 0);
            setup.terrain = TerrainKind::mountains;
            artillery::TestMatch match(setup, seed);
            ArtilleryCamera camera;
            camera.orbit({60 * seed, 0}, 1);
            camera.tick(match.state, {});
            artillery::Input input{.aim = Aim{match.tank(0).heading, pitch}, .power = 10 * seed, .fire = true};
            for (int tick = 0; tick < 1000; ++tick) {
                match.events.clear();
                match.run(1, std::exchange(input, {}));
                camera.tick(match.state, match.events);
                const Camera view = camera.at(1);
                ASSERT_GT(view.position.z, match.state.world.terrain().height_at(view.position) + 1);
                if (match.state.shells.empty()) continue;
                // In metres a second: at the top of a vertical shot the shell all but stands still.
                ASSERT_GT(glm::dot(view.forward(), glm::vec3(match.state.shells[0].velocity)), -0.1f)
                    << pitch << " " << seed << " " << tick;
            }
        }
    }
}

TEST(SweepingRadar, AnOpponentShowsForAWhileAfterTheSweeperHasPassed) {
    EXPECT_EQ(blip_opacity(350, 10), 1);
    EXPECT_GT(blip_opacity(350, 230), 0);
    EXPECT_LT(blip_opacity(350, 230), 1);
    EXPECT_EQ(blip_opacity(350, 340), 0);
}

TEST(SavedMatch, EveryTurnIsSavedAndGoesOnAsItWouldHave) {
    const test::TempFolder folder;
    artillery::MatchSetup setup = artillery::default_setup(3, 3);
    setup.rounds = 2;
    Duel duel(artillery_match(setup, 0xfedcba9876543210));
    int saved = 0;
    while (duel.mode().outcome() == Outcome::playing) {
        duel.run("wait 1");
        if (!duel.mode().take_autosave_cue()) continue;
        ++saved;
        write_saved_game(folder / "match.json", duel.game.session()->save());
        Duel resumed(continued(folder / "match.json"));
        ASSERT_EQ(resumed.mode().state()["hash"], duel.mode().state()["hash"]);
        if (duel.mode().state()["phase"] == Json("shopping")) continue;
        ASSERT_EQ(resumed.mode().state()["tanks"], duel.mode().state()["tanks"]);
    }
    EXPECT_GT(saved, 10);
}

TEST(SavedMatch, Version1OpensHoweverItWasSavedAndAFaultIsNamed) {
    const test::TempFolder folder;
    const std::string sample = test::file_bytes(test::source_folder() / "tests/samples/artillery-match-v1.json");
    const auto edited = [&](const std::string& from, const std::string& to) {
        std::string text = sample;
        for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
            text.replace(at, from.size(), to);
        return text;
    };
    for (const std::string& text :
         {sample, "\xEF\xBB\xBF" + edited("\n", "\r\n"), edited("\"acting\"", "\"Acting\"")}) {
        Duel duel(continued(folder.write("match é.json", text)));
        EXPECT_EQ(duel.mode().state()["turn"], Json(0));
        EXPECT_EQ(duel.tank(0)["name"], Json("Zoë"));
        EXPECT_EQ(duel.tank(0)["health"], Json(47.140835f));
        EXPECT_FALSE(duel.mode().take_autosave_cue());
        EXPECT_EQ(duel.mode().ground()->clearings.front().radius, 7);
    }
    const auto error_in = [&](const std::string& text) {
        return test::error_of([&] { Duel(continued(folder.write("match.json", text))).run(""); });
    };
    EXPECT_CONTAINS(error_in(edited("\"version\": 1", "\"version\": 2")), "version");
    EXPECT_CONTAINS(error_in(edited("\"acting\"", "\"flying\"")), "match.json: state.phase");
    EXPECT_CONTAINS(error_in(edited("\"random\": \"", "\"random\": \"x")), "state.random: must be up to 16");
    EXPECT_CONTAINS(error_in(sample.substr(0, 900)), "match.json: line");
}

TEST(SavedMatch, ItIsRefusedOnceItsLevelsGroundHasChanged) {
    const test::TempFolder folder;
    Level level = artillery::field();
    write_level(folder / "a.level.json", level);
    artillery::MatchSetup setup = artillery::calm();
    setup.level = level_reference(folder / "a.level.json");
    Duel duel(artillery_match(setup, 1));
    duel.run("wait 60");
    const auto file = folder / "match.json";
    write_saved_game(file, duel.game.session()->save());
    EXPECT_EQ(continued(file).level.spawns.size(), 2U);
    level.bounds.max.x += 10;
    write_level(folder / "a.level.json", level);
    EXPECT_CONTAINS(test::error_of([&] { continued(file); }), "ground has changed");
}

TEST(RememberedSetup, Version1ReadsAndIsWrittenBackTheSame) {
    const test::TempFolder folder;
    const std::filesystem::path sample = test::source_folder() / "tests/samples/artillery-setup-v1.json";
    const artillery::MatchSetup setup = read_remembered_setup(sample);
    EXPECT_EQ(setup.players.at(2).skill, 2);
    EXPECT_EQ(setup.wind, artillery::WindMode::changing);
    remember_setup(folder.write("setup.json", "{broken"), setup);
    EXPECT_EQ(test::file_bytes(folder / "artillery.damaged.json"), "{broken");
    EXPECT_EQ(read_json(folder / "setup.json"), read_json(sample));
}

TEST(Battlefields, EachHasEightDrySpawnsThatCanHitEachOtherAndComputersFinishAMatch) {
    for (const std::string name : {"archipelago", "canyon", "town"}) {
        artillery::TestMatch match(artillery::default_setup(8, 8), 1,
                                   read_level(shipped_assets() / "battlefields" / (name + ".level.json")));
        const std::vector<Spawn> spawns = spawns_of(match.state.field->level, SpawnRole::tank);
        ASSERT_EQ(spawns.size(), 8U);
        const World& world = match.state.world;
        for (int player = 0; player < 8; ++player) {
            const glm::vec3 place = match.tank(player).position;
            EXPECT_EQ(glm::dvec2(place), glm::dvec2(spawns[player].position));
            EXPECT_GT(place.z, world.water().at({0, 0}).value_or(0));
            for (int other = 0; other < 8; ++other) {
                EXPECT_TRUE(other == player || artillery::can_hit(world, place, match.tank(other).position))
                    << name << " " << player << " " << other;
            }
        }
        match.run_until(Phase::match_over);
        EXPECT_FALSE(is_sudden_death(match.config.rules, match.state)) << name;
    }
}

}  // namespace
}  // namespace scorchcore::client
