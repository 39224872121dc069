#include "platform/os.hpp"

#include <thread>

#include <gtest/gtest.h>

#include "formats/file.hpp"
#include "platform/typed_path.hpp"
#include "tests/support/files.hpp"

namespace scorchcore::test {
namespace {

namespace fs = std::filesystem;

TEST(Process, PassesEveryArgumentAsItIs) {
    // The game names a mode that it does not know.
    for (const std::string argument :
         {"two words", "\"quoted\"", R"(back\slash\)", R"(both\"\\")", "%PATH% & ^|*", "Åby 東京 🏙"}) {
        const os::ProcessResult result = run_program("scorchcore", {"--mode", argument});
        EXPECT_EQ(result.exit_code, 2);
        EXPECT_CONTAINS(result.err, argument + " not in");
    }
}

TEST(Process, OneThatIsEndedSaysSo) {
    os::Process game(
        {program_path("scorchcore").string(), "--headless", "--serve", "127.0.0.1:27459", "--mode", "artillery"},
        {"SCORCHCORE_LOOPBACK_ONLY=1"});
    EXPECT_FALSE(game.poll());
    game.terminate(true);
    const os::ProcessResult result = game.wait();
    EXPECT_EQ(result.exit_code, -1);
    EXPECT_NE(result.signal, 0);
}

TEST(Process, AMissingProgramIsAnError) {
    EXPECT_THROW(os::run_process({"no-program-has-this-name"}), std::system_error);
}

TEST(FileLock, IsHeldForAsLongAsItLives) {
    const TempFolder folder;
    {
        const os::FileLock lock(folder / "löck");
        EXPECT_TRUE(os::FileLock::is_held(folder / "löck"));
    }
    EXPECT_FALSE(os::FileLock::is_held(folder / "löck"));
    EXPECT_FALSE(os::FileLock::is_held(folder / "missing"));
}

TEST(Files, HaveNamesInAnyScript) {
    const TempFolder folder;
    folder.write("Мой город/東京 🏙.txt", "a\r\nb\n\x1a");
    EXPECT_EQ(folder.files(), std::vector<std::string>{"Мой город/東京 🏙.txt"});
    EXPECT_EQ(file_bytes(folder / "Мой город/東京 🏙.txt"), "a\r\nb\n\x1a");
}

TEST(Files, ASaveOutwaitsAReader) {
    const TempFolder folder;
    std::FILE* const reading = os::open_to_read(folder.write("level", "old"));
    std::thread reader([reading] {
        std::this_thread::sleep_for(std::chrono::milliseconds(30));
        std::fclose(reading);
    });
    EXPECT_NO_THROW(write_file(folder / "level", "new"));
    reader.join();
    EXPECT_EQ(file_bytes(folder / "level"), "new");
    EXPECT_EQ(os::create_file(folder / "level"), nullptr);
}

TEST(Threads, ALocalIsWholeWhenItIsDestroyed) {
    static std::string last_words;
    struct Local {
        std::string words = "short";
        ~Local() { last_words = words; }
    };
    std::thread([] { thread_local const Local local; }).join();
    EXPECT_EQ(last_words, "short");
}

TEST(TypedPath, TakesWhatAFileManagerCopies) {
    const fs::path here = fs::current_path();
    const fs::path whole = here.root_path() / "My maps" / "Åby.osm";
    EXPECT_EQ(typed_path(here, " \"" + whole.string() + "\"\r\n"), whole);
    EXPECT_EQ(typed_path(here, (os::on_windows ? "file:///" : "file://") + whole.generic_string()), whole);
    EXPECT_EQ(typed_path(here, "~/a"), os::home_folder() / "a");
    EXPECT_EQ(typed_path(here, "'s-Hertogenbosch"), here / "'s-Hertogenbosch");
}

}  // namespace
}  // namespace scorchcore::test
