// Seeded storms of clicks, drags and keys in the real windows. SCORCHCORE_STORM_EVENTS makes them longer, and
// SCORCHCORE_STORM_SEED makes others.

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <sstream>

#include <gtest/gtest.h>

#include "formats/asset_paths.hpp"
#include "game/sim/random.hpp"
#include "tests/support/desktop.hpp"

namespace scorchcore::test {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

// No slash, dot or tilde: a typed name must stay in the storm's own folder.
constexpr const char* any_keys =
    "a b c d e f g h l n p q r s t u v w y 0 1 2 3 9 minus equal comma space space Return Return Return Escape Escape "
    "Tab Delete BackSpace Home End Up Down Left Right shift+Left shift+w";
constexpr const char* editor_keys =
    " ctrl+a ctrl+c ctrl+v ctrl+x ctrl+d ctrl+g ctrl+z ctrl+z ctrl+y ctrl+r ctrl+m ctrl+l ctrl+p ctrl+s ctrl+Tab F5 F7";

int from_environment(const char* name, int otherwise) {
    const char* const value = std::getenv(name);
    return value ? std::stoi(value) : otherwise;
}

class Storm : public testing::Test {
protected:
    /// A file dialog can climb only a folder a click, so this keeps whatever is saved inside the home.
    Storm() {
        for (int depth = 0; depth < 40; ++depth) deep /= "in";
        fs::create_directories(deep);
        fs::current_path(deep);
    }
    ~Storm() override { fs::current_path(before); }

    void rage(const char* program, const Words& arguments, const std::string& key_names) {
        std::istringstream names(key_names);
        for (std::string name; names >> name;) keys.push_back(name);
        const Words home{"HOME=" + deep.string(), "XDG_DATA_HOME=" + (deep / "data").string()};
        desktop.launch(program, arguments, home);
        const bool is_game = program == std::string("scorchcore");
        constexpr int burst = 10;
        for (int sent = 0; sent < from_environment("SCORCHCORE_STORM_EVENTS", 300); sent += burst) {
            Words events;
            for (int event = 0; event < burst; ++event) add_event(events);
            desktop.xdotool(events);
            // An editor that the game's menu has opened would cover it, and take the rest of the storm.
            if (is_game) desktop.xdotool({"search", "--name", "Scorchcore editor", "windowkill"});
            const auto ended = desktop.result();
            if (!ended) continue;
            // The storm may have chosen Quit.
            ASSERT_EQ(ended->exit_code, 0) << "signal " << ended->signal << " after " << sent << " events\n"
                                           << ended->err;
            desktop.launch(program, arguments, home);
        }
        // It must still answer.
        if (is_game) desktop.ask_to_close();
        ASSERT_TRUE(eventually(
            [&] {
                if (!is_game) desktop.keys("Escape Escape ctrl+q alt+d");
                return desktop.result().has_value();
            },
            240));
        // A game that was closing already is ended by the request itself.
        const os::ProcessResult ended = *desktop.result();
        EXPECT_TRUE(ended.exit_code == 0 || ended.signal == SIGTERM) << "signal " << ended.signal << "\n" << ended.err;
    }

    void add_move(Words& events) {
        // The menus and the toolbar are thin, so they get more than their share.
        const bool on_top = random.chance(0.2f);
        events.insert(events.end(), {"mousemove", std::to_string(random.below(on_top ? 760 : 1280)),
                                     std::to_string(random.below(on_top ? 60 : 720))});
    }

    void add_event(Words& events) {
        const int kind = random.below(10);
        const std::string& key = keys[random.below(static_cast<int>(keys.size()))];
        const std::string button = std::to_string(random.chance(0.8f) ? 1 : 2 + random.below(kind < 8 ? 4 : 2));
        if (kind < 4) {
            events.insert(events.end(), {"key", key});
        } else if (kind < 8) {
            add_move(events);
            events.insert(events.end(), {"click", "--delay", "0", button});
        } else {
            add_move(events);
            events.insert(events.end(), {"mousedown", button});
            add_move(events);
            if (kind == 9) events.insert(events.end(), {"key", key});
            events.insert(events.end(), {"mouseup", button});
        }
        events.insert(events.end(), {"sleep", "0.04"});
    }

    fs::path copy_of(const std::string& shipped) const {
        fs::path copy = deep / fs::path(shipped).filename();
        fs::copy_file(shipped_assets() / shipped, copy);
        return copy;
    }

    Desktop desktop;
    fs::path before = fs::current_path();
    fs::path deep = desktop.home().path();
    Words keys;
    Random random{static_cast<std::uint64_t>(from_environment("SCORCHCORE_STORM_SEED", 1))};
};

TEST_F(Storm, InTheLevelEditor) {
    rage("scorchcore-editor", {copy_of("levels/1-first-light.level.json").string()},
         std::string(any_keys) + editor_keys);
}

TEST_F(Storm, InTheBuilder) {
    copy_of("models/tank.smf");
    rage("scorchcore-editor", {copy_of("models/tank.model.json").string()}, std::string(any_keys) + editor_keys);
}

TEST_F(Storm, InTheGamesMenus) {
    rage("scorchcore", {"--quality", "low"}, any_keys);
}

TEST_F(Storm, InAMechFight) {
    rage("scorchcore", {"--mode", "mech", "--quality", "low"}, std::string(any_keys) + " grave");
}

TEST_F(Storm, InAnArtilleryMatch) {
    rage("scorchcore",
         {"--mode", "artillery", "--players", "3", "--computers", "1", "--rounds", "2", "--quality", "low"},
         std::string(any_keys) + " grave");
}

}  // namespace
}  // namespace scorchcore::test
