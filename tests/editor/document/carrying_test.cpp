// Files and rules on their way to another folder: Save As, a paste, a prefab, and placing a model.

#include <gtest/gtest.h>

#include "editor/document/level/edits/fragment.hpp"
#include "editor/document/level/files/level_file.hpp"
#include "editor/document/model/model_import.hpp"
#include "editor/document/model/part_edits.hpp"
#include "editor/shapes/bake.hpp"
#include "formats/file.hpp"
#include "formats/image.hpp"
#include "formats/model.hpp"
#include "formats/smf.hpp"
#include "game/artillery/rules.hpp"
#include "game/mech/rules.hpp"
#include "game/rig/rig.hpp"
#include "tests/support/figure.hpp"
#include "tests/support/files.hpp"

namespace scorchcore::test {
namespace {

namespace fs = std::filesystem;

void write_model_with(const fs::path& file, const std::vector<std::string>& textures) {
    Smf smf;
    for (const std::string& texture : textures)
        smf.objects.push_back({"a", {.texture = texture}, {{{0, 0, 0}}, {{1, 0, 5}}, {{0, 5, 0}}}, {0, 1, 2}});
    write_smf(file, smf);
}

std::vector<std::string> files_below(const TempFolder& folder, const std::string& top) {
    std::vector<std::string> files = folder.files();
    std::erase_if(files, [&](const std::string& name) { return !name.starts_with(top); });
    return files;
}

TEST(Carrying, AStrangersModelBringsOnlyImagesAndOnlyBelowModels) {
    const TempFolder folder;
    for (const char* text : {"pack/.bash_profile", "pack/rules/mech.json", "pack/models/script.png"})
        folder.write(text, "{}");
    for (const char* image :
         {"pack/top.png", "pack/textures/streets/asphalt.png", "pack/.config/a.png", "pack/models/b.desktop"})
        write_png(folder / image, Image(2, 2));
    write_model_with(folder / "pack/models/tank.smf",
                     {"../.bash_profile", "../rules/mech.json", "script.png", "..\\top.png",
                      "../textures/streets/asphalt.png", "../.config/a.png", "b.desktop"});
    const ModelImport::Result result = ModelImport(folder / "pack/models/tank.smf", folder / "mine").wait();
    EXPECT_EQ(result.model, "models/tank-2/model/tank.smf");
    EXPECT_CONTAINS(result.messages, "\"../.bash_profile\" was not copied");
    EXPECT_EQ(files_below(folder, "mine"), (std::vector<std::string>{"mine/models/tank-2/model/tank.smf",
                                                                     "mine/models/tank-2/textures/streets/asphalt.png",
                                                                     "mine/models/tank-2/top.png"}));
}

TEST(Carrying, SaveAsPutsAStrangersLooksAndModelsOnlyWhereAssetsGo) {
    const TempFolder folder;
    folder.write("pack/settings.json", R"({"wall": "notes.png", "roof": "art/roof.png"})");
    folder.write("pack/notes.png", "no image");
    folder.write("pack/styles/keep", "");
    write_png(folder / "pack/art/roof.png", Image(2, 2));
    write_model_with(folder / "pack/bin/m.smf", {""});
    Level level;
    level.buildings.push_back({.footprint = {{0, 0}, {9, 0}, {0, 9}}, .style = "../settings"});
    level.props.push_back({.model = "bin/m.smf"});
    LevelDocument document(level);
    LevelFile(folder / "pack/a.level.json").save(document, folder / "mine/a.level.json");

    level = read_level(folder / "mine/a.level.json");
    const AssetPaths paths = AssetPaths::for_level(folder / "mine/a.level.json");
    EXPECT_EQ(level.props[0].model, "models/bin/m.smf");
    const std::string roof = load_style(paths, level.buildings[0].style).roof;
    EXPECT_EQ(files_below(folder, "mine"), (std::vector<std::string>{"mine/a.level.json", "mine/models/bin/m.smf",
                                                                     "mine/styles/settings-2.json", "mine/" + roof}));
    EXPECT_TRUE(roof.starts_with("textures/"));
}

TEST(Carrying, SaveAsKeepsHowALevelPlaysAndLooksAndChangesNoNeighbour) {
    const TempFolder folder;
    folder.write("a/rules/mech.json",
                 R"({"gravity": 3, "enemies": {"crab": {"behaviour": "mech", "model": "models/crab.smf"}}})");
    folder.write("a/styles/brick.json", R"({"storey": 8})");
    write_model_with(folder / "a/models/crab.smf", {""});
    folder.write("b/rules/mech.json", R"({"radar_range": 50})");
    folder.write("b/rules/artillery.json", R"({"drag": 0})");
    Level level;
    write_level(folder / "b/other.level.json", level);
    level.extra = {{"rules", "the user's own"}};
    level.buildings.push_back({.footprint = {{0, 0}, {9, 0}, {0, 9}}, .style = "brick"});
    LevelDocument document(level);
    LevelFile file(folder / "a/t.level.json");
    const AssetPaths from = file.assets();
    const AssetPaths to = AssetPaths::for_level(folder / "b/t.level.json");
    const auto neighbour = [&] { return std::pair(mech::load_rules(to).complete, load_style(to, "brick")); };
    const auto before = neighbour();

    const std::vector<std::string> notices = file.save(document, folder / "b/t.level.json");
    const Level copy = read_level(file.path());
    EXPECT_TRUE(neighbour() == before);
    EXPECT_EQ(mech::load_rules(to, {copy.rules}).complete, mech::load_rules(from).complete);
    EXPECT_EQ(artillery::load_rules(to, {copy.rules}).complete, artillery::load_rules(from).complete);
    EXPECT_EQ(load_style(to, copy.buildings[0].style), load_style(from, "brick"));
    EXPECT_TRUE(to.find("models/crab.smf"));
    EXPECT_EQ(copy.extra, (Json::Object{{"user_rules", "the user's own"}}));
    ASSERT_EQ(notices.size(), 1);
    EXPECT_CONTAINS(notices[0], "user_rules");
}

TEST(Carrying, SoundsAndReplacedModelsGoAlongUnlessTheyWouldChangeOtherLevels) {
    const TempFolder folder;
    folder.write("a/audio/launch.wav", file_bytes(shipped_assets() / "audio/alert.wav"));
    write_model_with(folder / "a/models/tank.smf", {"skin.png"});
    write_png(folder / "a/models/skin.png", Image(2, 2));
    Level level;
    write_level(folder / "b/other.level.json", level);
    LevelDocument document(level);
    LevelFile file(folder / "a/t.level.json");
    EXPECT_EQ(file.left_behind(folder / "b/t.level.json").size(), 2);
    EXPECT_TRUE(file.left_behind(folder / "b/t/t.level.json").empty());
    EXPECT_TRUE(file.save(document, folder / "b/t/t.level.json").empty());
    EXPECT_EQ(files_below(folder, "b/t/"), (std::vector<std::string>{"b/t/audio/launch.wav", "b/t/models/skin.png",
                                                                     "b/t/models/tank.smf", "b/t/t.level.json"}));
    EXPECT_EQ(file.save(document, folder / "b/t.level.json").size(), 2);
    EXPECT_FALSE(fs::exists(folder / "b/audio"));
}

TEST(Carrying, APrefabBringsItsEnemyKindsAndRenamesThoseThatClash) {
    const TempFolder folder;
    folder.write("a/rules/mech.json", R"({"weapons": {"spit": {"damage": 3}},
        "enemies": {"crab": {"behaviour": "turret", "weapon": "spit", "model": "models/crab.smf"}, "unused": {"behaviour": "hover"}}})");
    write_model_with(folder / "a/models/crab.smf", {""});
    LevelDocument source(Level{.spawns = {{.kind = "Crab"}, {.kind = "turret"}}});
    source.select({0, 1});
    Fragment prefab = copy_selection(source, AssetPaths::for_level(folder / "a/t.level.json"));
    move_to_folder(prefab, folder / "prefabs");
    prefab.folder.clear();
    const std::string text = fragment_text(prefab);
    fs::remove_all(folder / "a");

    Level level;
    level.rules = parse_json(
        R"({"mech": {"weapons": {"spit": {"damage": 99}}, "enemies": {"crab": {"behaviour": "hover"}}}})", {});
    LevelDocument target(level);
    const AssetPaths paths = AssetPaths::for_level(folder / "b/t.level.json");
    for (int paste = 0; paste < 2; ++paste)
        target.edit("paste",
                    [&] { paste_fragment(target, paths, parse_fragment(text, folder / "prefabs/p.prefab.json"), {}); });

    const mech::Rules rules = mech::load_rules(paths, {target.settings().rules});
    EXPECT_EQ(rules.enemies.size(), mech::load_rules(paths).enemies.size() + 2);
    EXPECT_EQ(target.find<Spawn>(2)->kind, "crab-2");
    EXPECT_EQ(target.find<Spawn>(3)->kind, "turret");
    const mech::EnemyKind& crab = rules.enemies.at(mech::find_enemy_kind(rules, "crab-2").value());
    EXPECT_EQ(rules.weapons[crab.weapon].damage, 3);
    EXPECT_TRUE(paths.find(crab.model));
    target.history().undo();
    target.history().undo();
    EXPECT_EQ(target.settings().rules, level.rules);
}

TEST(Carrying, AModelBringsItsWreckAndThatItsTextures) {
    const TempFolder folder;
    write_model_with(folder / "kit/ruins/shell.smf", {"soot.png"});
    write_png(folder / "kit/ruins/soot.png", Image(2, 2));
    write_model_with(folder / "kit/truck.smf", {""});
    write_model(folder / "kit/truck.model.json", {.breakage = {.wreck = "ruins/shell.smf"}});
    const std::string name = ModelImport(folder / "kit/truck.smf", folder / "mine").wait().model;
    EXPECT_EQ(files_below(folder, "mine"),
              (std::vector<std::string>{"mine/models/ruins/shell.smf", "mine/models/ruins/soot.png",
                                        "mine/models/truck.model.json", "mine/models/truck.smf"}));
    EXPECT_EQ(wreck_path(name, load_rig(folder / "mine" / name)), "models/ruins/shell.smf");
}

TEST(Carrying, AModelBringsItsWeightsAndGlowMapAndItsBonesFollowEdits) {
    const TempFolder folder;
    ModelFiles figure = bending_figure(3, 4, 3);
    figure.model.objects[0].surface.glow_texture = "glow.png";
    write_png(folder / "kit/glow.png", Image(2, 2));
    write_model_files(folder / "kit/a.smf", figure.smf, figure.model);
    ModelSource source = read_model_source(folder / "kit/a.smf");
    rename_part(source.model, "bone 2", "knee");
    remove_parts(source.model, {"bone 3"});
    write_model_source(folder / "kit/a.smf", source.model, source.meshes);
    const std::string name = ModelImport(folder / "kit/a.smf", folder / "mine").wait().model;
    EXPECT_EQ(
        files_below(folder, "mine"),
        (std::vector<std::string>{"mine/models/a.model.json", "mine/models/a.smf", "mine/models/a.source.smf",
                                  "mine/models/a.source.weights", "mine/models/a.weights", "mine/models/glow.png"}));
    EXPECT_EQ(load_rig(folder / "mine" / name).objects.at(0).bones, (std::vector{0, 1, 1}));
}

}  // namespace
}  // namespace scorchcore::test
