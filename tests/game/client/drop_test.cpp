#include <cstdlib>
#include <thread>

#include <SDL.h>
#include <gtest/gtest.h>

#include "game/client/app/shell.hpp"
#include "tests/support/desktop.hpp"
#include "tests/support/village.hpp"

namespace scorchcore::client {
namespace {

/// Whether SDL is really sdl2-compat, which numbers its releases so.
bool loses_pushed_drops() {
    SDL_version linked;
    SDL_GetVersion(&linked);
    return linked.patch >= 50;
}

void push_drop(const std::filesystem::path& file) {
    SDL_Event drop{.type = SDL_DROPFILE};
    drop.drop.file = SDL_strdup(file.string().c_str());
    SDL_PushEvent(&drop);
}

TEST(Dropping, APackOnTheWindowInstallsItAndAnythingElseDoesNoHarm) {
    if (loses_pushed_drops()) GTEST_SKIP() << "sdl2-compat loses a pushed event's file name";
    const test::TempFolder home;
    test::set_environment("XDG_DATA_HOME", home.path().string());
    {
        // The window is hidden, so that no display is needed.
        Game game{SettingsStore(std::filesystem::path()), WindowMode::headless};
        game.display();
        Shell shell(game, false);
        for (const std::filesystem::path& file : {home.write("junk.zip", "junk"), home.write("notes.txt", "words"),
                                                  test::source_folder() / "tests/samples/pack-v1.zip"}) {
            push_drop(file);
        }
        SDL_Event quit{.type = SDL_QUIT};
        SDL_PushEvent(&quit);
        EXPECT_TRUE(shell.run());
    }
    const std::vector<Campaign> campaigns = installed_campaigns(campaigns_folder());
    test::set_environment("XDG_DATA_HOME", "");
    ASSERT_EQ(campaigns.size(), 1U);
    EXPECT_EQ(campaigns[0].manifest.name, "Sample");
}

TEST(Dropping, AMapOnTheTitleImportsItAndStartsItsMission) {
    if (loses_pushed_drops()) GTEST_SKIP() << "sdl2-compat loses a pushed event's file name";
    const test::TempFolder home;
    test::set_environment("XDG_DATA_HOME", home.path().string());
    {
        SettingsStore settings;
        settings.set("size", glm::ivec2(320, 180));
        Game game{std::move(settings), WindowMode::headless};
        game.display();
        Shell shell(game, false);
        push_drop(home.write("Sainte Hélène.osm", test::village_osm));
        const std::jthread closer([&] {
            test::eventually([&] { return std::filesystem::exists(home / "scorchcore/levels/sainte-hélène"); });
            SDL_Event quit{.type = SDL_QUIT};
            SDL_PushEvent(&quit);
        });
        shell.run();
        EXPECT_EQ(game.session() ? game.session()->config().level.name : "nothing", "Sainte Hélène");
    }
    test::set_environment("XDG_DATA_HOME", "");
}

}  // namespace
}  // namespace scorchcore::client
