#include <gtest/gtest.h>

#include "editor/document/core/backups.hpp"
#include "editor/document/level/files/level_file.hpp"
#include "editor/document/model/model_import.hpp"
#include "editor/templates/new_level.hpp"
#include "formats/file.hpp"
#include "formats/smf.hpp"
#include "game/content/looks.hpp"
#include "tests/support/files.hpp"

namespace scorchcore::test {
namespace {

namespace fs = std::filesystem;

void add_house(LevelDocument& document, const std::string& style = "brick") {
    document.edit("add", [&] { document.add(Building{.footprint = {{0, 0}, {9.5, 0}, {0, 9}}, .style = style}); });
}

ModelImport::Result import_triangle(const TempFolder& folder, const fs::path& level_folder, const std::string& side) {
    return ModelImport(folder.write("in/ship é.obj", "v 0 0 0\nv " + side + " 0 0\nv 0 1 0\nf 1 2 3\n"), level_folder)
        .wait();
}

TEST(Saving, AFailureSaysWhyAndLeavesTheDocumentUnsaved) {
    const TempFolder folder;
    LevelDocument document(new_level({.terrain = TerrainKind::hills}));
    LevelFile file;
    file.save(document, folder / "a.level.json");
    const std::string saved = file_bytes(file.path());
    add_house(document);

    fs::permissions(file.path(), fs::perms::owner_read);
    EXPECT_CONTAINS(error_of([&] { file.save(document, file.path()); }), "read-only");
    EXPECT_CONTAINS(error_of([&] { file.save(document, folder / "a.level.json/b.level.json"); }), "cannot be saved");
    EXPECT_TRUE(document.history().is_modified());
    EXPECT_EQ(file.path(), folder / "a.level.json");
    EXPECT_EQ(file_bytes(file.path()), saved);
}

TEST(Saving, AFullDiskKeepsTheOldLevelAndHeightmap) {
    SKIP_UNDER_WINE("ulimit");
    const TempFolder folder;
    const std::string level = (folder / "a.level.json").string();
    ASSERT_EQ(run_program("scorchcore-editor", {"new", "--terrain", "flat", "-o", level}).exit_code, 0);
    const std::vector<std::string> files = folder.files();
    const Level before = read_level(level);
    // A limit on file size fails a write half way, as a full disk does: first the heightmap's, then the level's.
    for (const char* options : {"--terrain=mountains", "--city"}) {
        const auto result = os::run_process({"sh", "-c", "trap '' XFSZ; ulimit -f 16; exec \"$@\"", "sh",
                                             program_path("scorchcore-editor").string(), "new", options, "-o", level});
        EXPECT_EQ(result.exit_code, 1);
        EXPECT_CONTAINS(result.err, "cannot be saved: File too large");
        EXPECT_EQ(folder.files(), files);
        EXPECT_TRUE(read_level(level) == before);
    }
}

TEST(Saving, SomeoneElsesChangeIsNoticed) {
    const TempFolder folder;
    LevelDocument document(new_level({}));
    LevelFile file;
    EXPECT_TRUE(file.needs_name());
    file.save(document, folder / "a.level.json");
    EXPECT_FALSE(file.changed_on_disk());
    write_file(file.path(), file_bytes(file.path()) + "\n");
    EXPECT_TRUE(file.changed_on_disk());
    EXPECT_TRUE(LevelFile(shipped_assets() / "levels/1-first-light.level.json").needs_name());
}

TEST(Saving, SaveAsTakesTheLevelsOwnFilesAlongAndTheFolderCanMove) {
    const TempFolder folder;
    LevelDocument document(new_level({.terrain = TerrainKind::hills}));
    LevelFile file;
    file.save(document, folder / "old/a.level.json");
    save_style(file.folder(), "mine", {.storey = 7});
    add_house(document, "mine");
    document.edit("place", [&] { document.add(Prop{.model = import_triangle(folder, file.folder(), "2").model}); });

    // The new folder has another model and another style under those names.
    import_triangle(folder, folder / "Straße 街", "5");
    save_style(folder / "Straße 街", "mine", {.storey = 2});
    EXPECT_TRUE(file.save(document, folder / "Straße 街/b.level.json").empty());
    fs::remove_all(folder / "old");
    fs::rename(folder / "Straße 街", folder / "moved");

    const AssetPaths paths = AssetPaths::for_level(folder / "moved/b.level.json");
    const Level level = read_level(folder / "moved/b.level.json");
    EXPECT_TRUE(level.heights == document.heights());
    EXPECT_EQ(smf_bounds(read_smf(paths.require(level.props.at(0).model))).max.x, 2);
    EXPECT_EQ(smf_bounds(read_smf(paths.require("models/ship é.smf"))).max.x, 5);
    EXPECT_EQ(load_style(paths, level.buildings.at(0).style).storey, 7);
    EXPECT_EQ(load_style(paths, "mine").storey, 2);
}

TEST(Saving, ALevelWhoseHeightmapIsLostOpensAndStillNamesIt) {
    const TempFolder folder;
    Level level = new_level({.terrain = TerrainKind::hills});
    write_level(folder / "a.level.json", level);
    fs::remove(folder / level.terrain->heightmap);
    std::string warning;
    LevelDocument document(read_level_leniently(folder / "a.level.json", warning));
    EXPECT_CONTAINS(warning, level.terrain->heightmap);
    LevelFile(folder / "a.level.json").save(document, folder / "a.level.json");
    EXPECT_CONTAINS(file_bytes(folder / "a.level.json"), level.terrain->heightmap);
}

TEST(Backups, RotateDespiteStrayFilesAndOfferTheNewest) {
    const TempFolder root;
    Backups backups(root.path(), "/maps/town.level.json");
    const char* strays[] = {"notes.txt", "000002", "999999/keep.txt", "12.unsaved.json", "000003.bak/town.level.json"};
    for (const char* stray : strays) write_file(backups.folder() / stray, "stray");
    for (int version = 1; version <= 25; ++version)
        backups.store([&](const fs::path& file) { write_file(file, std::to_string(version)); });

    for (const char* stray : strays) EXPECT_EQ(file_bytes(backups.folder() / stray), "stray");
    EXPECT_EQ(root.files().size(), std::size(strays) + Backups::kept + 2);
    EXPECT_TRUE(Backups::recoveries(root.path()).empty()) << "its editor is running";
    backups = Backups(root.path(), "/maps/town.level.json");
    const std::vector<Recovery> offered = Backups::recoveries(root.path());
    ASSERT_EQ(offered.size(), 1);
    EXPECT_EQ(offered[0].original, "/maps/town.level.json");
    EXPECT_EQ(file_bytes(offered[0].backup), "25");
    offered[0].dismiss();
    EXPECT_TRUE(Backups::recoveries(root.path()).empty());
}

TEST(Backups, WorkThatWaitsToBeRecoveredOutlastsLaterSavesByTheSameProcessId) {
    const TempFolder root;
    const auto writing = [](const char* text) { return [text](const fs::path& file) { write_file(file, text); }; };
    Backups(root.path(), "/maps/town.level.json").store(writing("crashed"), false, "stamp");
    for (int save = 0; save < 3 * Backups::kept; ++save) {
        Backups later(root.path(), "/maps/town.level.json");
        later.store(writing("later"));
        later.settle();
    }
    const std::vector<Recovery> offered = Backups::recoveries(root.path());
    ASSERT_EQ(offered.size(), 1);
    EXPECT_EQ(file_bytes(offered[0].backup), "crashed");
    EXPECT_EQ(offered[0].based_on, "stamp");
}

TEST(Saving, APaintedHeightmapIsNoticedAndNeverWrittenOver) {
    const TempFolder folder;
    LevelDocument document(new_level({.terrain = TerrainKind::hills}));
    LevelFile file;
    file.save(document, folder / "a.level.json");
    const fs::path png = folder / read_level(file.path()).terrain->heightmap;
    write_heightmap(png, Heightmap(9, 9, 77));
    EXPECT_TRUE(file.changed_on_disk());
    file.save(document, file.path());
    EXPECT_TRUE(read_heightmap(png) == Heightmap(9, 9, 77));
    EXPECT_TRUE(read_level(file.path()).heights == document.heights());
    EXPECT_FALSE(file.changed_on_disk());
}

TEST(Saving, StyleEditsUndoAndReachTheirFileOnlyWithTheLevel) {
    const TempFolder folder;
    LevelDocument document(new_level({}));
    LevelFile file;
    file.save(document, folder / "a.level.json");
    const FacadeStyle stored = load_style(file.assets(), "brick");
    FacadeStyle taller = stored;
    taller.storey = 9;
    document.edit("style", [&] { document.styles().set(document.history(), "brick", stored, taller); });
    EXPECT_TRUE(document.history().is_modified());
    EXPECT_EQ(folder.files().size(), 1);

    folder.write("styles/brick.json", R"({"bay": 11})");
    file.save(document, file.path());
    EXPECT_EQ(load_style(file.assets(), "brick").storey, 9);
    EXPECT_EQ(load_style(file.assets(), "brick").bay, 11) << "another program's change stays";
    document.history().undo();
    EXPECT_EQ(document.styles().unsaved().at("brick"), stored);
    file.save(document, file.path());
    EXPECT_EQ(load_style(file.assets(), "brick").storey, stored.storey);
}

}  // namespace
}  // namespace scorchcore::test
