#include <set>

#include <SDL.h>
#include <gtest/gtest.h>

#include "game/artillery/saving.hpp"
#include "game/client/artillery/artillery_kind.hpp"
#include "game/client/artillery/hud/match_hud.hpp"
#include "game/client/artillery/hud/product_demo.hpp"
#include "game/client/artillery/saved_match.hpp"
#include "game/client/artillery/view/sighting.hpp"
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

    Camera camera() { return mode().camera(game.session()->frame()); }

    void mouse_button(Uint8 button, bool down, glm::ivec2 at) {
        SDL_Event event{down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP};
        event.button.button = button;
        event.button.x = at.x;
        event.button.y = at.y;
        game.session()->feed(event);
    }

    /// All within one tick, as in a slow frame. With no way to go it is a click.
    void drag(Uint8 button, glm::ivec2 from, glm::ivec2 way) {
        mouse_button(button, true, from);
        SDL_Event event{SDL_MOUSEMOTION};
        event.motion = {.type = SDL_MOUSEMOTION,
                        .state = static_cast<Uint32>(SDL_BUTTON(button)),
                        .x = from.x + way.x,
                        .y = from.y + way.y,
                        .xrel = way.x,
                        .yrel = way.y};
        game.session()->feed(event);
        mouse_button(button, false, from + way);
        run("wait 60");
    }

    void turn_wheel(int notches, int ticks_apart) {
        for (int notch = 0; notch < std::abs(notches); ++notch) {
            SDL_Event event{SDL_MOUSEWHEEL};
            event.wheel.y = notches > 0 ? 1 : -1;
            game.session()->feed(event);
            run("wait " + std::to_string(ticks_apart));
        }
    }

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

/// Where a point shows in a view of 1280 by 720.
glm::vec2 shown_at(const Camera& camera, glm::vec3 point) {
    const glm::vec4 clip = camera.view_projection(16.0f / 9) * glm::vec4(point, 1);
    return clip.w > 0 ? (glm::vec2(clip.x, -clip.y) / clip.w + 1.0f) * glm::vec2(640, 360) : glm::vec2(-1);
}

TEST(TankMouse, TheLeftButtonAimsAndTheRightOrbits) {
    Duel duel;
    duel.run("wait 120");
    duel.drag(SDL_BUTTON_LEFT, {600, 300}, {-100, -50});
    EXPECT_NEAR(duel.aim(0), 10, 0.01);
    EXPECT_NEAR(duel.aim(1), 50, 0.01);
    const float yaw = duel.camera().yaw;
    duel.drag(SDL_BUTTON_RIGHT, {600, 300}, {200, 0});
    EXPECT_NEAR(duel.aim(0), 10, 0.01);
    EXPECT_NEAR(duel.camera().yaw, yaw - 50, 1);
}

TEST(TankMouse, AClickPointsTheTurretAtThatSpotFromEveryView) {
    Duel duel;
    duel.run("wait 120");
    for (const char* vantage : {"tank", "side", "top", "map"}) {
        if (vantage == std::string("map")) duel.run("press view");
        duel.run("aim 0 45; wait 200");
        duel.drag(SDL_BUTTON_LEFT, glm::round(shown_at(duel.camera(), {-150, 30, 0})), {0, 0});
        EXPECT_NEAR(duel.aim(0), yaw_of({100, 30}), 1) << vantage;
        EXPECT_EQ(duel.aim(1), 45);
        duel.run("press view; wait 1");
    }
}

TEST(TankMouse, TheWheelSetsPowerFinelyOrFastAndWithShiftZooms) {
    Duel duel;
    duel.run("wait 120");
    const auto power = [&] { return *duel.tank(0)["power"].get_if<double>(); };
    duel.turn_wheel(5, 30);
    EXPECT_NEAR(power(), 41, 0.01);
    duel.turn_wheel(-10, 2);
    EXPECT_LT(power(), 30);
    const double kept = power();
    const float distance = glm::distance(duel.camera().position, {-250, 0, 0});
    duel.run("hold camera");
    duel.turn_wheel(-6, 15);
    EXPECT_EQ(power(), kept);
    EXPECT_GT(glm::distance(duel.camera().position, {-250, 0, 0}), 1.5f * distance);
}

TEST(Vantages, EachShowsWhatItIsForAndKeepsStillWhileAShellFlies) {
    const glm::vec3 tank(-250, 0, 1);
    const glm::vec3 target(250, 60, 1);
    const HudArea screen{{0, 0}, {1280, 720}};
    for (int presses = 1; presses < std::ssize(vantage_names); ++presses) {
        Duel duel;
        for (int press = 0; press < presses; ++press) duel.run("press view; wait 1");
        duel.run("wait 300");
        const Camera before = duel.camera();
        EXPECT_TRUE(screen.holds(shown_at(before, target))) << presses;
        EXPECT_EQ(screen.holds(shown_at(before, tank)), static_cast<Vantage>(presses) != Vantage::target) << presses;
        duel.run("press fire; wait 100");
        EXPECT_LT(glm::distance(duel.camera().position, before.position), 0.5f) << presses;
    }
}

TEST(Vantages, TheUsualOneStandsWellOutOfThePlaneOfTheShot) {
    Duel duel;
    duel.run("wait 200");
    EXPECT_LT(duel.camera().position.y, -10);
}

TEST(Sighting, TheRangeAndTheMissAreToldInMetres) {
    EXPECT_EQ(range_text({0, 0, 10}, {120, 160, 18}), "200 m away, 8 m above");
    const artillery::Tank target{.position = {0, 100, 0}};
    EXPECT_EQ(miss_text({.impact = {-3, 88, 0}}, target), "12 m short, 3 m left");
    EXPECT_EQ(miss_text({.impact = {0, 107, 0}}, target), "7 m long");
    EXPECT_EQ(miss_text({.impact = {1, 101, 2}}, target), "On target");
    Duel duel({.mode = &artillery_kind(),
               .level = artillery::field({{-100, 0}, {0, 80}, {100, 0}}),
               .setup = to_json(artillery::calm(3))});
    duel.run("wait 60");
    EXPECT_EQ(duel.tank(0)["target"], Json(2));
    duel.run("press target; wait 1");
    EXPECT_EQ(duel.tank(0)["target"], Json(1));
    EXPECT_NEAR(duel.aim(0), yaw_of({100, 80}), 0.01);
    duel.run("aim 1 45; press fire; wait 600");
    EXPECT_EQ(duel.tank(0)["miss"], Json("29 m short, 3 m left"));
}

TEST(Labels, TheyFindRoomOnTheScreenClearOfPanelsAndEachOther) {
    const HudArea screen{{20, 10}, {940, 520}};
    Random random{5};
    for (int trial = 0; trial < 200; ++trial) {
        std::vector<HudArea> taken{{{18, 18}, {220, 215}},
                                   {{18, 320}, {420, 522}},
                                   {{500, 350}, {942, 522}},
                                   {{330, 18}, {630, 95}},
                                   {{815, 18}, {942, 140}}};
        const glm::vec2 crowd = random.point({-200, -200}, {1160, 740});
        for (int label = 0; label < 8; ++label) {
            const HudArea area =
                find_room(HudArea::at(crowd + random.point({0, 0}, {40, 40}), {120, 31}), screen, taken);
            ASSERT_TRUE(screen.holds(area.min) && screen.holds(area.max - 0.01f));
            for (const HudArea& other : taken) ASSERT_FALSE(area.overlaps(other)) << trial;
            taken.push_back(area);
        }
    }
}

TEST(Verdict, OnlyPeopleWhoHaveAllWonSeeVictory) {
    const auto verdict = [](int computers, int loser) {
        artillery::TestMatch match(artillery::calm(2, computers), 1, artillery::field());
        match.state.turn = loser;
        hit_tank(match.config, match.state, 100, match.events);
        return verdict_text({match.config, match.state, {}});
    };
    EXPECT_EQ(verdict(1, 1), "VICTORY");
    EXPECT_EQ(verdict(1, 0), "DEFEAT");
    EXPECT_EQ(verdict(0, 0), "Blue wins");
}

TEST(Banter, EveryCharacterHasANameAndALineForEachCueAndSpeaksInPlay) {
    artillery::TestMatch match(artillery::default_setup(8, 8), 3);
    for (const artillery::Character& character : match.config.rules.characters) {
        for (const auto& lines : character.says) EXPECT_FALSE(lines.empty()) << character.name;
        EXPECT_TRUE(find_entry(match.config.rules.tanks, character.tank)) << character.name;
        for (const std::string& liked : character.likes)
            EXPECT_TRUE(find_entry(match.config.rules.weapons, liked) || find_entry(match.config.rules.items, liked))
                << liked;
    }
    MatchFeedback feedback;
    while (match.state.outcome == Outcome::playing) {
        match.events.clear();
        match.run(1);
        cue_banter(match.config, match.state, match.events, feedback);
    }
    std::set<std::string> names;
    for (int seat = 0; seat < 8; ++seat) {
        names.insert(MatchView{match.config, match.state, feedback}.name_of(seat));
        EXPECT_FALSE(feedback.players.at(seat).line.empty());
    }
    EXPECT_EQ(names.size(), 8U);
    EXPECT_FALSE(names.contains("Red"));
}

TEST(ShopPreview, EveryHarmfulWeaponHurtsItsTargetAndEveryItemIsUsed) {
    const artillery::Rules rules = artillery::load_rules(AssetPaths::for_level());
    for (std::size_t product = 1; product < rules.product_count(); ++product) {
        ProductDemo demo(rules, product);
        bool has_hurt = false;
        bool is_spent = false;
        for (int tick = 0; tick < 800; ++tick) {
            demo.advance(1);
            has_hurt |= demo.state().players[1].tank.health < rules.health;
            is_spent |= demo.state().players[0].stock[product] + demo.state().players[1].stock[product] == 0;
        }
        const bool is_weapon = product < rules.weapons.size();
        EXPECT_TRUE(is_spent || rules.product(product).name == "armor") << rules.product(product).name;
        EXPECT_TRUE(has_hurt || !is_weapon || rules.weapons[product].damage == 0) << rules.product(product).name;
    }
}

TEST(TankModels, AModelOfAnySizeIsFittedAndAShippedOneIsLeftAlone) {
    const glm::mat4 fit = fit_to_tank({{100, 100, 50}, {300, 160, 90}}, 0);
    EXPECT_NEAR(glm::distance(fit * glm::vec4(300, 130, 50, 1), glm::vec4(3.1f, 0, 0, 1)), 0, 1e-4);
    for (const artillery::TankKind& kind : artillery::load_rules(AssetPaths::for_level()).tanks) {
        const Rig rig = load_rig(shipped_assets() / kind.model);
        EXPECT_NE(find_part(rig, kind.yaw_part), rig_none) << kind.name;
        EXPECT_NE(find_part(rig, kind.pitch_part), rig_none) << kind.name;
    }
    EXPECT_EQ(fit_to_tank({{-3.2f, -2, 0}, {4.2f, 2, 3.6f}}, 0), glm::mat4(1));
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

TEST(SavedMatch, OneFromTheLastReleaseGoesOnOnTheMapAsItWasThen) {
    Duel duel(continued(test::source_folder() / "tests/samples/artillery-match-v1-canyon.json"));
    EXPECT_EQ(duel.game.session()->config().level.buildings.at(0).info.name, "Bridge");
    duel.run("wait 60");
    EXPECT_EQ(duel.tank(0)["position"], Json(glm::vec3(-0.008303247f, 51.93741f, 54.108276f)))
        << "it is still on the bridge";
    EXPECT_EQ(duel.tank(0)["stock"]["mirv"], Json(1));

    // The next autosave finds its way back to that map too.
    const test::TempFolder folder;
    write_saved_game(folder / "match.json", duel.game.session()->save());
    Duel again(continued(folder / "match.json"));
    EXPECT_EQ(again.game.session()->config().level, duel.game.session()->config().level);
    EXPECT_EQ(again.mode().state()["hash"], duel.mode().state()["hash"]);
}

TEST(SavedMatch, TheFrozenStateOfTheSecondEditionLoadsAndPlaysOn) {
    Duel duel(continued(test::source_folder() / "tests/samples/artillery-state-2.json"));
    EXPECT_EQ(duel.mode().state()["projectiles"].get_if<Json::Array>()->size(), 3U);
    EXPECT_EQ(duel.tank(0)["kind"], Json("scout"));
    EXPECT_EQ(duel.tank(0)["shield"], Json(40));
    duel.run("hold hurry; wait 200000");
    EXPECT_NE(duel.mode().outcome(), Outcome::playing);
}

TEST(SavedMatch, OneFromTheFirstReleaseGoesOnInTheMapAsItWasThen) {
    for (const std::string map : {"1-first-light", "2-three-harbours", "3-the-spires", "4-night-shift", "5-ashfall"}) {
        const Level then = read_level(shipped_assets() / "former/0.1.0" / (map + ".level.json"));
        artillery::MatchSetup setup = artillery::default_setup(2, 1);
        setup.level = "levels/" + map + ".level.json";
        const SavedGame saved{
            .mode = artillery_kind().about.name, .level = LevelStamp{stamp_of(then).ground}, .setup = to_json(setup)};
        EXPECT_TRUE(resumed_match(saved).level == then) << map;
    }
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
