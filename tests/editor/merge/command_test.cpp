// `scorchcore-editor merge`, by itself and after real git merges.

#include <gtest/gtest.h>

#include "formats/file.hpp"
#include "formats/level.hpp"
#include "tests/support/files.hpp"

namespace scorchcore::test {
namespace {

class MergeCommand : public testing::Test {
protected:
    void SetUp() override {
        base.terrain.emplace();
        base.heights = Heightmap(33, 33, 1000);
        base.spawns = {{{"start"}}};
        ours = theirs = base;
        ours.spawns.push_back({{"ours"}, "turret"});
        ours.heights.at(1, 1) = 5;
        theirs.spawns.push_back({{"theirs"}, "hover"});
        theirs.heights.at(30, 30) = 6;
    }

    int git(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(),
                         {"git", "-C", folder.path().string(), "-c", "user.name=a", "-c", "user.email=a@example.org"});
        return os::run_process(arguments, {"GIT_CONFIG_GLOBAL=/dev/null"}).exit_code;
    }

    void stop_git(const std::string& command, const std::function<void(Level&)>& save) {
        const auto commit = [&](Level& level) {
            save(level);
            ASSERT_EQ(git({"add", "-A"}) + git({"commit", "-m", "work"}), 0);
        };
        ASSERT_EQ(git({"init", "-b", "main"}), 0);
        commit(base);
        git({"checkout", "-b", "other"});
        commit(theirs);
        git({"checkout", "main"});
        commit(ours);
        ASSERT_EQ(git({command, "other"}), 1);
    }

    void stop_git(const std::string& command) {
        stop_git(command, [&](Level& level) { write_level(file, level); });
    }

    void expect_both_sides() const {
        const Level merged = read_level(file);
        EXPECT_EQ(merged.spawns.size(), 3);
        EXPECT_EQ(merged.heights.at(1, 1), 5);
        EXPECT_EQ(merged.heights.at(30, 30), 6);
    }

    os::ProcessResult merge() const { return run_program("scorchcore-editor", {"merge", file.string()}); }

    TempFolder folder;
    std::filesystem::path file = folder / "Straße 1/town.level.json";
    Level base;
    Level ours;
    Level theirs;
};

TEST_F(MergeCommand, JoinsThreeFilesOrNamesTheConflictAndWritesNothing) {
    const auto merge_into = [&](const std::filesystem::path& output) {
        write_level(folder / "b/t.level.json", base);
        write_level(folder / "o/t.level.json", ours);
        write_level(folder / "t/t.level.json", theirs);
        return run_program("scorchcore-editor",
                           {"merge", (folder / "b/t.level.json").string(), (folder / "o/t.level.json").string(),
                            (folder / "t/t.level.json").string(), "-o", output.string(), "--json"});
    };
    EXPECT_EQ(merge_into(file).exit_code, 0);
    expect_both_sides();
    EXPECT_CONTAINS(merge_into(folder / "t/t.level.json").err, "would replace an input");

    const std::string before = file_bytes(file);
    ours.name = "North";
    theirs.name = "South";
    const os::ProcessResult result = merge_into(file);
    EXPECT_EQ(result.exit_code, 1);
    EXPECT_CONTAINS(result.out, R"("field": "name", "base": null, "ours": "North", "theirs": "South")");
    EXPECT_EQ(file_bytes(file), before);
}

TEST_F(MergeCommand, FinishesAGitMergeAndLeavesOneHeightmap) {
    SKIP_UNDER_WINE("git");
    stop_git("merge");
    EXPECT_CONTAINS(run_program("scorchcore-editor", {"check", file.string()}).err, "conflict markers");
    EXPECT_EQ(merge().exit_code, 0);
    expect_both_sides();
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(file.parent_path()), {}), 2);
    EXPECT_EQ(git({"add", "-A"}) + git({"commit", "-m", "merged"}), 0);
    EXPECT_CONTAINS(merge().err, "nothing to merge");
}

TEST_F(MergeCommand, FinishesARebase) {
    SKIP_UNDER_WINE("git");
    stop_git("rebase");
    EXPECT_EQ(merge().exit_code, 0);
    expect_both_sides();
}

TEST_F(MergeCommand, FinishesAMergeThatStoppedOnAPaintedHeightmapAlone) {
    SKIP_UNDER_WINE("git");
    stop_git("merge", [&](Level& level) {
        level.terrain->heightmap = "painted.png";
        level.spawns = {{{"start"}}, {{"ours"}}, {{"theirs"}}};
        write_heightmap(file.parent_path() / "painted.png", level.heights);
        write_file(file, level_text(level));
    });
    EXPECT_EQ(merge().exit_code, 0);
    expect_both_sides();
}

TEST_F(MergeCommand, LeavesARealConflictAsGitLeftIt) {
    SKIP_UNDER_WINE("git");
    ours.spawns[0].heading = 10;
    theirs.spawns[0].heading = 20;
    stop_git("merge");
    const std::string before = file_bytes(file);
    const os::ProcessResult result = merge();
    EXPECT_EQ(result.exit_code, 1);
    EXPECT_CONTAINS(result.out, "conflict: spawns \"start\": heading\n  ours:   10\n  theirs: 20");
    EXPECT_EQ(file_bytes(file), before);
}

TEST_F(MergeCommand, ReadsTheMarkersWhereThereIsNoGit) {
    SKIP_UNDER_WINE("git, to make the markers");
    ours.heights = theirs.heights = base.heights;
    stop_git("merge");
    std::filesystem::remove_all(folder / ".git");
    std::string windows_text;
    for (const char letter : file_bytes(file)) windows_text += letter == '\n' ? "\r\n" : std::string(1, letter);
    write_file(file, windows_text);
    EXPECT_EQ(merge().exit_code, 0);
    EXPECT_EQ(read_level(file).spawns.size(), 3);
}

}  // namespace
}  // namespace scorchcore::test
