// The editor is killed at 200 moments of saving. Its subcommands save through the same code as its window.

#include <chrono>
#include <thread>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "formats/hash.hpp"
#include "formats/level.hpp"
#include "formats/model.hpp"
#include "game/sim/random.hpp"
#include "tests/support/files.hpp"

namespace scorchcore::test {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

constexpr int kills_each = 100;

class Killer {
public:
    explicit Killer(fs::path folder) : folder_(std::move(folder)) {}

    /// Lets it finish, and learns how long a save takes.
    void finish(const std::vector<std::string>& arguments) {
        os::Process editor(command(arguments));
        wait_for_saving(editor);
        const Clock::time_point began = Clock::now();
        Clock::time_point last_seen = began;
        while (!editor.poll()) {
            if (is_saving(editor)) last_seen = Clock::now();
        }
        span_ = std::max(span_, std::min<Clock::duration>(last_seen - began, std::chrono::milliseconds(50)));
        ASSERT_EQ(editor.wait().exit_code, 0) << editor.wait().err;
    }

    /// At a random moment from its first temporary file until a little after its last.
    void kill(const std::vector<std::string>& arguments) {
        os::Process editor(command(arguments));
        wait_for_saving(editor);
        const auto deadline = Clock::now() + span_ * random_.between(0, 1.2f);
        while (Clock::now() < deadline) continue;
        editor.terminate(true);
        killed_ += editor.wait().signal != 0 ? 1 : 0;
    }

    int killed() const { return killed_; }

private:
    static std::vector<std::string> command(std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), program_path("scorchcore-editor").string());
        return arguments;
    }

    bool is_saving(const os::Process& editor) const {
        const std::string start = fmt::format(".scorchcore-{}-", editor.id());
        for (const fs::directory_entry& entry : fs::directory_iterator(folder_)) {
            if (entry.path().filename().string().starts_with(start)) return true;
        }
        return false;
    }

    void wait_for_saving(os::Process& editor) const {
        while (!is_saving(editor) && !editor.poll()) std::this_thread::sleep_for(std::chrono::microseconds(100));
    }

    fs::path folder_;
    Clock::duration span_ = std::chrono::microseconds(300);
    Random random_{1};
    int killed_ = 0;
};

TEST(Killing, NeverPartsALevelFromItsHeightmap) {
    const TempFolder folder;
    const fs::path file = folder / "a.level.json";
    const auto save_number = [&](int number) {
        return std::vector<std::string>{
            "new", "--terrain",  "mountains", "--seed", std::to_string(number), "--name", std::to_string(number),
            "-o",  file.string()};
    };
    Killer killer(folder.path());
    std::vector<Heightmap> heights;
    for (int number = 0; number < 2; ++number) {
        killer.finish(save_number(number));
        heights.push_back(read_level(file).heights);
    }
    ASSERT_FALSE(heights[0] == heights[1]);
    int stored = 1;
    for (int round = 0; round < kills_each; ++round) {
        killer.kill(save_number(1 - stored));
        const Level level = read_level(file);
        stored = std::stoi(level.name);
        ASSERT_TRUE(level.heights == heights.at(stored)) << round;
    }
    EXPECT_GT(killer.killed(), 0);
}

TEST(Killing, NeverPartsAModelFromItsSmf) {
    const TempFolder folder;
    const fs::path file = folder / "a.model.json";
    Model model;
    model.parts.push_back({.name = "ball", .shape = ModelShape{.kind = ShapeKind::sphere}});
    write_model(file, model);
    Killer killer(folder.path());
    for (int round = -1; round < kills_each; ++round) {
        // An edit that is still to be baked.
        model = read_model(file);
        model.parts[0].shape->segments = 20 + round;
        write_model(file, model);
        round < 0 ? killer.finish({"bake", file.string()}) : killer.kill({"bake", file.string()});
        const ModelFiles files = read_model_files(file);
        ASSERT_EQ(files.warning, "") << round;
        ASSERT_EQ(files.model.smf_hash, smf_hash(files.smf)) << round;
    }
    EXPECT_GT(killer.killed(), 0);
}

TEST(Killing, BetweenAModelsTwoFilesIsMadeGoodByTheNextReader) {
    const TempFolder folder;
    const auto named = [](const char* name) { return Model{.parts = {{.name = name}}}; };
    const auto mesh = [](const char* name) { return Smf{{{.name = name}}}; };
    write_model_files(folder / "new.smf", mesh("new"), named("new"));
    write_model_files(folder / "a.smf", mesh("old"), named("old"));
    folder.write(".a.model.json.next", file_bytes(folder / "new.model.json"));
    EXPECT_EQ(read_model_files(folder / "a.smf").model.parts[0].name, "old");
    folder.write("a.smf", file_bytes(folder / "new.smf"));
    EXPECT_EQ(read_model_files(folder / "a.smf").model.parts[0].name, "new");
    EXPECT_EQ(read_model_files(folder / "a.smf").warning, "");
    write_model_files(folder / "a.smf", mesh("third"), named("third"));
    EXPECT_EQ(folder.files(), (std::vector<std::string>{"a.model.json", "a.smf", "new.model.json", "new.smf"}));
}

}  // namespace
}  // namespace scorchcore::test
