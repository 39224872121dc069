#include <span>

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <glm/common.hpp>
#include <gtest/gtest.h>

#include "editor/export/level_export.hpp"
#include "game/world/terrain_generators.hpp"
#include "tests/editor/export/own_content.hpp"

namespace scorchcore::test {
namespace {

namespace fs = std::filesystem;

class Export : public testing::Test {
protected:
    const aiScene& exported(const Level& level, unsigned steps = 0, const ExportOptions& options = {}) {
        Progress progress;
        warnings =
            export_level(level, AssetPaths::for_level(folder / "a.level.json"), folder / "a.glb", options, progress);
        const aiScene* scene = importer.ReadFile((folder / "a.glb").string(), steps | aiProcess_ValidateDataStructure);
        if (!scene) throw std::runtime_error(importer.GetErrorString());
        return *scene;
    }

    /// In our axes.
    std::pair<glm::vec3, glm::vec3> bounds(const Level& level, const ExportOptions& options = {}) {
        const aiScene& scene = exported(level, aiProcess_PreTransformVertices, options);
        std::pair<glm::vec3, glm::vec3> box(1e9f, -1e9f);
        for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
            for (const aiVector3D& vertex : std::span(mesh->mVertices, mesh->mNumVertices)) {
                const glm::vec3 point(vertex.x, -vertex.z, vertex.y);
                box = {glm::min(box.first, point), glm::max(box.second, point)};
            }
        }
        return box;
    }

    static Level town() {
        return parse_level(level_with(R"("credit": "© someone", "buildings": [
            {"id": "hall", "name": "Hall \"é\"", "footprint": [[0, 0], [40, 0], [40, 30], [0, 30]], "holes": [[[10, 10], [20, 10], [20, 20]]], "height": 45},
            {"footprint": [[-100, -80], [-80, -80], [-80, -60]], "height": 9, "decay": 1, "style": "brick"}],
            "streets": [{"path": [[-100, -10], [100, -10]]}],
            "spawns": [{"id": "p", "kind": "player", "position": [-50, -10, 2], "heading": 90}])"),
                           "town");
    }

    TempFolder folder;
    Assimp::Importer importer;
    std::vector<std::string> warnings;
};

TEST_F(Export, HasTheLevelsOwnBounds) {
    EXPECT_EQ(bounds(town()), std::pair(glm::vec3(-100, -80, 0), glm::vec3(100, 80, 45)));
    EXPECT_GT(bounds(town(), {.trim = true}).second.z, 45.5);
    EXPECT_TRUE(warnings.empty());

    Level hills = parse_level(level_with(R"("terrain": {"low": 5, "high": 35, "water": 8})"), "hills");
    hills.heights = generate_heights({.side = 33});
    EXPECT_EQ(bounds(hills), std::pair(glm::vec3(-100, -80, 5), glm::vec3(100, 80, 35)));
    EXPECT_NE(importer.ReadFile((folder / "a.glb").string(), 0)->mRootNode->FindNode("Water"), nullptr);
}

TEST_F(Export, NamesItsSpawnsAndBuildingsAndEmbedsTheirTextures) {
    const aiScene& scene = exported(town());
    const aiNode* spawn = scene.mRootNode->FindNode("spawn_player_p");
    ASSERT_NE(spawn, nullptr);
    EXPECT_LT((spawn->mTransformation * aiVector3D(1, 0, 0) - aiVector3D(-50, 2, 9)).Length(), 1e-4);
    const aiNode* hall = scene.mRootNode->FindNode("Hall \"é\"");
    ASSERT_NE(hall, nullptr);
    std::string pictures;
    for (const unsigned mesh : std::span(hall->mMeshes, hall->mNumMeshes))
        pictures += std::string(scene.mMaterials[scene.mMeshes[mesh]->mMaterialIndex]->GetName().C_Str()) + " ";
    EXPECT_CONTAINS(pictures, "concrete-storeys concrete-shopfronts ");
    EXPECT_GE(scene.mNumTextures, 8U);
    EXPECT_CONTAINS(file_bytes(folder / "a.glb"), "\"copyright\": \"© someone\"");
    EXPECT_EQ(folder.files(), std::vector<std::string>{"a.glb"});
}

TEST_F(Export, SharesOneMeshAmongProps) {
    folder.write("models/sign.smf", smf_with("sign.png"));
    folder.write("models/sign.png", small_png());
    Level level = parse_level(level_with(prop_of("models/sign.smf")), "signs");
    level.props.push_back({{"big"}, "models/sign.smf", {99, 0, 1}, {0, 0, 90}, 100});
    const aiScene& scene = exported(level);
    EXPECT_EQ(scene.mNumMeshes, 2U);
    EXPECT_EQ(scene.mNumTextures, 2U);
    const glm::vec3 top = bounds(level).second;
    EXPECT_NEAR(top.y, 100, 1e-3);
    EXPECT_NEAR(top.z, 201, 1e-3);
}

TEST_F(Export, WarnsOfALostTextureAndRefusesALostModel) {
    folder.write("sign.smf", smf_with("gone.png"));
    exported(parse_level(level_with(prop_of("sign.smf")), "a"));
    EXPECT_CONTAINS(warnings.at(0), "gone.png");
    const std::string before = file_bytes(folder / "a.glb");
    EXPECT_CONTAINS(error_of([&] { exported(parse_level(level_with(prop_of("gone.smf")), "a")); }), "gone.smf");
    Progress progress;
    progress.cancel();
    EXPECT_THROW(export_level(town(), AssetPaths::for_level(), folder / "a.glb", {}, progress), Cancelled);
    EXPECT_EQ(file_bytes(folder / "a.glb"), before);
}

TEST_F(Export, IsASubcommand) {
    const fs::path level = folder.write("a.level.json", level_text(town()));
    EXPECT_EQ(
        run_program("scorchcore-editor", {"export", level.string(), "-o", (folder / "new/a.GLB").string()}).exit_code,
        0);
    EXPECT_TRUE(file_bytes(folder / "new/a.GLB").starts_with("glTF"));
    EXPECT_EQ(run_program("scorchcore-editor", {"export", level.string(), "-o", level.string()}).exit_code, 1);
}

TEST_F(Export, HasRoofsBridgesAndAreas) {
    Level level = read_level(source_folder() / "tests/samples/level-2-town/town.level.json");
    const aiScene& scene = exported(level);
    for (const char* name : {"bridge_crossing", "water_pond", "forest_wood"})
        EXPECT_NE(scene.mRootNode->FindNode(name), nullptr) << name;
    EXPECT_TRUE(warnings.empty());
    level.areas.clear();
    EXPECT_NEAR(bounds(level).second.z, 18, 1e-3);
    level.buildings.clear();
    EXPECT_NEAR(bounds(level).second.z, 4.1, 1e-3);
}

}  // namespace
}  // namespace scorchcore::test
