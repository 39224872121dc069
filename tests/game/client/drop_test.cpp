#include <cstdlib>

#include <SDL.h>
#include <gtest/gtest.h>

#include "game/client/app/shell.hpp"
#include "tests/support/files.hpp"

namespace scorchcore::client {
namespace {

TEST(Dropping, APackOnTheWindowInstallsItAndAnythingElseDoesNoHarm) {
    SDL_version linked;
    SDL_GetVersion(&linked);
    if (linked.patch >= 50)
        GTEST_SKIP() << "sdl2-compat, which numbers its releases so, loses a pushed event's file name";
    const test::TempFolder home;
    setenv("XDG_DATA_HOME", home.path().c_str(), 1);
    {
        // The window is hidden, so that no display is needed.
        Game game{SettingsStore(std::filesystem::path()), WindowMode::headless};
        game.display();
        Shell shell(game, false);
        for (const std::filesystem::path& file : {home.write("junk.zip", "junk"), home.write("notes.txt", "words"),
                                                  test::source_folder() / "tests/samples/pack-v1.zip"}) {
            SDL_Event drop{.type = SDL_DROPFILE};
            drop.drop.file = SDL_strdup(file.string().c_str());
            SDL_PushEvent(&drop);
        }
        SDL_Event quit{.type = SDL_QUIT};
        SDL_PushEvent(&quit);
        EXPECT_TRUE(shell.run());
    }
    const std::vector<Campaign> campaigns = installed_campaigns(campaigns_folder());
    unsetenv("XDG_DATA_HOME");
    ASSERT_EQ(campaigns.size(), 1U);
    EXPECT_EQ(campaigns[0].manifest.name, "Sample");
}

}  // namespace
}  // namespace scorchcore::client
