#include <SDL.h>
#include <gtest/gtest.h>

#include "game/client/console/commands.hpp"
#include "game/client/menus/settings_menu.hpp"
#include "game/client/modes/modes.hpp"
#include "game/sim/random.hpp"

namespace scorchcore::client {
namespace {

using Timeline = std::vector<std::pair<double, SDL_Event>>;

SDL_Event key(SDL_Scancode position, bool down, SDL_Keycode typed = SDLK_UNKNOWN) {
    SDL_Event event{};
    event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
    event.key.keysym = {position, typed};
    return event;
}

SDL_Event motion(int x, int y) {
    SDL_Event event{};
    event.motion = {.type = SDL_MOUSEMOTION, .xrel = x, .yrel = y};
    return event;
}

SDL_Event stick(SDL_GameControllerAxis axis, Sint16 value) {
    SDL_Event event{};
    event.caxis = {.type = SDL_CONTROLLERAXISMOTION, .axis = static_cast<Uint8>(axis), .value = value};
    return event;
}

struct Play {
    Game game{SettingsStore(), WindowMode::headless};

    Play() {
        SessionConfig config{&default_mode()};
        config.level.spawns = {{}, {.kind = "hover", .position = {70, 0, 15}, .heading = 180}};
        game.start(config);
    }

    /// Plays three seconds as the window's loop would, and returns the state.
    Json at_rate(int frames_a_second, const Timeline& events) {
        auto next = events.begin();
        for (int frame = 0; frame < 3 * frames_a_second; ++frame) {
            const double start = static_cast<double>(frame) / frames_a_second;
            for (; next != events.end() && next->first <= (frame + 1.0) / frames_a_second; ++next) {
                game.session()->feed(next->second, next->first - start);
            }
            game.session()->advance(1.0 / frames_a_second);
        }
        return game.session()->mode().state();
    }
};

double player_number(Json state, const char* vector, int axis) {
    return *state["player"][vector].get_if<Json::Array>()->at(axis).get_if<double>();
}

int active_cores(Json state) {
    int count = 0;
    for (Json& core : *state["player"]["cores"].get_if<Json::Array>()) count += core["active"] == Json(true);
    return count;
}

TEST(Input, TheSameInputsGiveTheSameStateAt10And30And200FramesASecond) {
    Timeline events;
    Random random{1};
    constexpr std::array keys{SDL_SCANCODE_W, SDL_SCANCODE_A, SDL_SCANCODE_SPACE, SDL_SCANCODE_3, SDL_SCANCODE_TAB};
    for (int milliseconds = 3; milliseconds < 2900; milliseconds += random.below(20)) {
        SDL_Event click{};
        click.button = {.type = random.chance(0.5f) ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                        .button = SDL_BUTTON_RIGHT};
        const std::array choices{key(keys.at(random.below(keys.size())), random.chance(0.6f)),
                                 motion(random.below(41) - 20, 3), click};
        events.emplace_back(milliseconds / 1000.0, choices.at(random.below(choices.size())));
    }
    const Json slow = Play().at_rate(10, events);
    EXPECT_EQ(*slow.find("tick"), Json(180));
    EXPECT_EQ(json_line(slow), json_line(Play().at_rate(30, events)));
    EXPECT_EQ(json_line(slow), json_line(Play().at_rate(200, events)));
    EXPECT_NE(*slow.find("hash"), *Play().at_rate(10, {}).find("hash"));
}

TEST(Input, AShortPressIsNeverMissedAtALowRate) {
    Timeline events{{0.101, key(SDL_SCANCODE_W, true)}, {0.102, key(SDL_SCANCODE_W, false)}};
    for (int tap = 0; tap < 6; ++tap) events.emplace_back(0.205, key(SDL_SCANCODE_1, tap % 2 == 0));
    const Json state = Play().at_rate(5, events);
    EXPECT_GT(player_number(state, "position", 0), 0.1);
    EXPECT_EQ(active_cores(state), 11) << "three taps within one tick are three toggles";
}

TEST(Input, TheSameMouseCountsGiveTheSameAngleAtAnyRate) {
    Timeline many;
    for (int count = 0; count < 300; ++count) many.emplace_back(count * 0.007, motion(-3, -1));
    for (const int rate : {10, 30, 200}) {
        for (const Timeline& events : {many, Timeline{{1.0, motion(-900, -300)}}}) {
            const Json state = Play().at_rate(rate, events);
            EXPECT_NEAR(player_number(state, "aim", 0), 90, 1e-4);
            EXPECT_NEAR(player_number(state, "aim", 1), 30, 1e-4);
        }
    }
    Play inverted;
    inverted.game.change_setting("invert_mouse", true);
    inverted.game.change_setting("mouse_sensitivity", 0.05);
    EXPECT_NEAR(player_number(inverted.at_rate(30, many), "aim", 1), -15, 1e-4);
}

TEST(Input, AllTwelveCoresToggleOnAzerty) {
    const std::u32string typed = U"&é\"'(-è_çà)=";
    Timeline events;
    for (int core = 0; core < 12; ++core) {
        const int position = core < 10 ? SDL_SCANCODE_1 + core : SDL_SCANCODE_MINUS + core - 10;
        events.emplace_back(0.1, key(static_cast<SDL_Scancode>(position), true, static_cast<SDL_Keycode>(typed[core])));
    }
    EXPECT_EQ(active_cores(Play().at_rate(30, events)), 0);
}

TEST(Input, APauseLetsGoOfHeldKeysButLosesNoPress) {
    Play play;
    play.game.session()->feed(key(SDL_SCANCODE_W, true));
    play.game.session()->feed(key(SDL_SCANCODE_5, true));
    play.game.session()->input().release_controls();
    const Json state = play.at_rate(30, {});
    EXPECT_LT(player_number(state, "position", 0), 1);
    EXPECT_EQ(active_cores(state), 11);
}

TEST(Input, AGamepadMovesByDegreesAndTurnsOutsideItsDeadZone) {
    const auto run = [](Sint16 push) {
        return player_number(Play().at_rate(30, {{0, stick(SDL_CONTROLLER_AXIS_LEFTY, push)}}), "position", 0);
    };
    EXPECT_EQ(run(-4000), 0);
    EXPECT_NEAR(run(-19333) / run(-32767), 0.5, 0.02);
    EXPECT_NEAR(player_number(Play().at_rate(30, {{2.5, stick(SDL_CONTROLLER_AXIS_RIGHTX, 32767)}}), "aim", 0), -85,
                0.01);
}

TEST(Input, ARebindTakesEffectAtOnceAndFreesTheKeyFromItsOldAction) {
    Play play;
    const std::string notice = rebind(play.game, mech_actions(), static_cast<std::size_t>(MechAction::thrust),
                                      control_from_name("Space"), control_from_name("w"));
    EXPECT_EQ(notice, "W was taken from \"Forward\", which still has Up.");
    const Json state = play.at_rate(30, {{0, key(SDL_SCANCODE_W, true)}});
    EXPECT_EQ(player_number(state, "position", 0), 0);
    EXPECT_GT(player_number(state, "position", 2), 10);
}

TEST(Console, CompletesCommandsAndTheirOperands) {
    using Words = std::vector<std::string>;
    Play play;
    EXPECT_EQ(completions(play.game, "s"), (Words{"set", "state", "save", "screenshot", "say"}));
    EXPECT_EQ(completions(play.game, "wait 1; weapon h"), (Words{"homing", "hydra"}));
    EXPECT_EQ(completions(play.game, "set gra"), Words{"gravity"});
    EXPECT_EQ(completions(play.game, "hold th"), Words{"thrust"});
    EXPECT_EQ(completions(play.game, "set gravity g"), Words{});
}

}  // namespace
}  // namespace scorchcore::client
