// The programs, where a careless one would lose a user's work or pass on a stranger's text.

#include <algorithm>

#include <gtest/gtest.h>

#include "formats/file.hpp"
#include "formats/image.hpp"
#include "formats/level.hpp"
#include "platform/terminal.hpp"
#include "tests/support/files.hpp"

namespace scorchcore::test {
namespace {

namespace fs = std::filesystem;

class NothingLost : public testing::Test {
protected:
    /// In the folder, with $ED, $GAME and $CONV for the programs.
    os::ProcessResult shell(const std::string& script) const {
        return os::run_process(
            {"sh", "-ec", "cd \"$0\"; " + script, folder.path().string()},
            {"ED=" + program_path("scorchcore-editor").string(), "GAME=" + program_path("scorchcore").string(),
             "CONV=" + program_path("modelconv").string(), "XDG_DATA_HOME=" + (folder / "data").string()});
    }

    bool is_somewhere(const std::string& bytes) const {
        return std::ranges::any_of(folder.files(),
                                   [&](const std::string& name) { return file_bytes(folder / name) == bytes; });
    }

    static Level sculpted(std::uint16_t height) {
        Level level{{.terrain = TerrainSettings()}};
        level.heights = Heightmap(5, 5, height);
        return level;
    }

    TempFolder folder;
};

TEST_F(NothingLost, NewOverALevelKeepsItAndItsHeightmapInABackup) {
    Level level = sculpted(7);
    write_level(folder / "t.level.json", level);
    const std::string text = file_bytes(folder / "t.level.json");
    const os::ProcessResult result = shell("$ED new -o t.level.json");
    const std::size_t start = result.err.find('/');
    EXPECT_TRUE(read_level(result.err.substr(start, result.err.size() - start - 1)) == level);

    folder.write("t.level.json", "{ not even JSON");
    EXPECT_EQ(shell("$ED new -o t.level.json").exit_code, 0);
    EXPECT_TRUE(is_somewhere(text) && is_somewhere("{ not even JSON"));
}

TEST_F(NothingLost, ASaveLeavesAHeightmapThatAnotherFoldersLevelUses) {
    for (const char* other :
         {"maps/night/n.level.json", "n.level.json", "mods/a/b/n.level.json", "maps/day/a/b/c/n.level.json"}) {
        const TempFolder project;
        Level level = sculpted(7);
        write_level(project / "maps/day/t.level.json", level);
        level.terrain->heightmap = (project / "maps/day" / level.terrain->heightmap)
                                       .lexically_relative((project / other).parent_path())
                                       .string();
        project.write(other, level_text(level));
        Level changed = sculpted(8);
        write_level(project / "maps/day/t.level.json", changed);
        EXPECT_TRUE(read_level(project / other).heights == level.heights) << other;
    }
}

TEST_F(NothingLost, ALevelThatNoSearchFindsIsToldWhereItsHeightmapWent) {
    Level level = sculpted(7);
    write_level(folder / "day/t.level.json", level);
    const std::string png = file_bytes(folder / "day" / level.terrain->heightmap);
    level.terrain->heightmap.insert(0, "../day/");
    folder.write(".hidden/n.level.json", level_text(level));
    EXPECT_CONTAINS(
        shell("mv day/t.level.json day/u.level.json; $ED format day/u.level.json; $ED check .hidden/n.level.json").out,
        "kept a copy as");
    EXPECT_TRUE(is_somewhere(png));
}

TEST_F(NothingLost, ALinkedLevelKeepsItsFilesBesideItself) {
    Level level = sculpted(7);
    write_level(folder / "real/t.level.json", level);
    fs::create_directory(folder / "links");
    fs::create_symlink("../real/t.level.json", folder / "links/current.level.json");
    level.heights.at(1, 1) = 9;
    write_level(folder / "links/current.level.json", level);
    EXPECT_TRUE(fs::is_symlink(folder / "links/current.level.json"));
    EXPECT_EQ(folder.files().size(), 3);
    EXPECT_TRUE(read_level(folder / "real/t.level.json") == level);
    EXPECT_EQ(shell("$ED pack links/current.level.json -o p.zip; $GAME p.zip --headless").exit_code, 0);
}

TEST_F(NothingLost, NoOutputReplacesAnInput) {
    folder.write("rules/artillery.json", "{}");
    folder.write("m.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    ASSERT_EQ(shell("$ED new --terrain hills -o t.level.json; ln -s t.level.json link.glb; ln t.level.json hard.zip; "
                    "$CONV m.obj -o a.gltf; mv a.gltf b.gltf")
                  .exit_code,
              0);
    const auto contents = [&] {
        std::vector<std::string> all;
        for (const std::string& name : folder.files()) all.push_back(name + file_bytes(folder / name));
        return all;
    };
    const std::vector<std::string> before = contents();
    for (const char* script :
         {"$ED render t.level.json --size 64x64 -o t.*.png", "$ED export t.level.json -o link.glb",
          "$ED pack t.level.json -o hard.zip",
          "$ED playtest t.level.json --mode artillery --runs 1 --minutes 0.1 --report rules/artillery.json",
          "$ED import --elevation t.*.png -o t.*.png", "$CONV b.gltf -o a.gltf",
          "$GAME t.level.json --headless --exec 'save t.level.json'"}) {
        const os::ProcessResult result = shell(script);
        EXPECT_EQ(result.exit_code, 1) << script;
        EXPECT_CONTAINS(result.err, "would replace");
        EXPECT_TRUE(contents() == before) << script;
    }
    EXPECT_EQ(shell("$GAME t.level.json --headless --exec 'save s.json; load s.json; save s.json'").exit_code, 0);
}

TEST_F(NothingLost, AFailedWriteToStandardOutputIsAFailure) {
    if (!fs::exists("/dev/full")) GTEST_SKIP() << "this system has no device that is always full";
    folder.write("m.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    ASSERT_EQ(shell("$ED new -o t.level.json").exit_code, 0);
    for (const std::string script : {"$ED check t.level.json --json", "$ED --help", "$CONV info m.obj",
                                     "$GAME t.level.json --headless --exec state"}) {
        const os::ProcessResult result = shell(script + " >/dev/full");
        EXPECT_EQ(result.exit_code, 1) << script;
        EXPECT_CONTAINS(result.err, "standard output cannot be written");
    }
}

TEST_F(NothingLost, ConvertingLeavesABuildersFileThatDoesNotParseAndPackingAReadOnlyZip) {
    folder.write("van.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    folder.write("van.model.json", "<<<<<<< HEAD\n");
    EXPECT_CONTAINS(shell("$CONV van.obj -o van.smf").err, "conflict markers");
    EXPECT_EQ(file_bytes(folder / "van.model.json"), "<<<<<<< HEAD\n");
    fs::permissions(folder.write("old.zip", "old"), fs::perms::owner_read);
    EXPECT_CONTAINS(shell("$ED new -o t.level.json; $ED pack t.level.json -o old.zip").err, "read-only");
}

TEST_F(NothingLost, AFilesTextNeverSteersTheTerminal) {
    EXPECT_EQ(printable("é\t\x1b[2J\r\xc2\x9b\x9b\x7f\n"), "é\t\\u001b[2J\\u000d\\u009b\\u009b\\u007f\n");
    const std::string kind = "\x1b]0;title\x07\xc2\x9b";
    folder.write("t.level.json", level_text({.spawns = {{{kind}, kind}}}));
    for (const char* script : {"$ED check t.level.json", "$ED check t.level.json --json", "$ED playtest t.level.json",
                               "$GAME t.level.json --headless"}) {
        const os::ProcessResult result = shell(script);
        EXPECT_EQ((result.out + result.err).find_first_of("\x1b\x07\x9b"), std::string::npos) << script;
        EXPECT_CONTAINS(result.out + result.err, "\\u001b]0;title");
    }
    const Json report = parse_json(shell("$ED check t.level.json --json").out, {});
    EXPECT_EQ(*report.find("problems")->get_if<Json::Array>()->front().find("id"), Json(kind));
}

TEST_F(NothingLost, ARelativeDataFolderIsIgnored) {
    EXPECT_EQ(shell("$ED new -o t.level.json; $ED pack t.level.json -o p.zip; HOME=$PWD/home XDG_DATA_HOME=rel $GAME "
                    "p.zip --headless")
                  .exit_code,
              0);
    EXPECT_TRUE(fs::exists(folder / "home/.local/share/scorchcore/campaigns"));
}

TEST_F(NothingLost, PlaceStandsAModelOnTheGround) {
    folder.write("m.obj", "v 0 -2 0\nv 1 3 0\nv 0 1 1\nf 1 2 3\n");
    EXPECT_EQ(shell("$ED new -o t.level.json; $ED place t.level.json m.obj --at 5,5 --scale 2").exit_code, 0);
    EXPECT_EQ(read_level(folder / "t.level.json").props.at(0).position, glm::dvec3(5, 5, 4));
}

TEST_F(NothingLost, TooManyPixelsInAllAreRefusedFromTheHeadersAlone) {
    for (const char* name : {"a", "b"}) folder.write(std::string("textures/") + name + ".pgm", "P5 16384 16384 255\n");
    folder.write("styles/big.json", R"({"wall": "textures/a.pgm", "roof": "textures/b.pgm"})");
    folder.write("t.level.json",
                 level_text({.buildings = {{.footprint = {{9, 9}, {19, 9}, {9, 19}}, .style = "big"}}}));
    for (const char* script :
         {"$ED check t.level.json", "$ED pack t.level.json -o p.zip", "$GAME t.level.json --headless"}) {
        const os::ProcessResult result = shell(script);
        EXPECT_EQ(result.exit_code, 1) << script;
        EXPECT_CONTAINS(result.out + result.err, "536 million pixels in all, above the limit of 400");
    }
}

TEST_F(NothingLost, ModelsThatWouldExpandTooFarAreRefusedBeforeTheyDo) {
    std::string nodes;
    for (int depth = 0; depth < 40; ++depth) {
        const std::string next = "<instance_node url='#n" + std::to_string(depth + 1) + "'/>";
        nodes.append("<!-- </node> --><node id = \"n" + std::to_string(depth) + "\">")
            .append(next)
            .append(next)
            .append("</node>");
    }
    folder.write("a.dae", "<COLLADA><library_nodes>" + nodes +
                              "</library_nodes><library_visual_scenes><visual_scene id='s'><node>"
                              "<instance_node url='#n0'/></node></visual_scene></library_visual_scenes></COLLADA>");
    EXPECT_CONTAINS(shell("$CONV a.dae -o a.smf").err, "more nodes than the limit");

    Json::Array parts;
    for (int part = 0; part < 5000; ++part)
        parts.emplace_back(Json::Object{{"name", std::to_string(part)},
                                        {"shape", Json::Object{{"kind", "sphere"}, {"segments", 256}}}});
    folder.write("b.model.json",
                 json_line(Json::Object{{"format", "scorchcore-model"}, {"version", 1}, {"parts", parts}}));
    EXPECT_CONTAINS(shell("$ED bake b.model.json").err, "would make 325 million triangles");
}

}  // namespace
}  // namespace scorchcore::test
