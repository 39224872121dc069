#include "editor/shapes/bake.hpp"

#include <gtest/gtest.h>

#include "formats/skin.hpp"
#include "game/rig/rig.hpp"
#include "tests/support/figure.hpp"
#include "tests/support/files.hpp"

namespace scorchcore {
namespace {

namespace fs = std::filesystem;

TEST(Bake, EveryShippedSmfEqualsItsBake) {
    const test::TempFolder folder;
    int count = 0;
    for (const auto& entry : fs::recursive_directory_iterator(test::source_folder() / "assets/models")) {
        const fs::path& file = entry.path();
        if (file.extension() != ".smf") continue;
        const std::string text = test::file_bytes(model_paths(file).model);
        bake_model_file(folder.write("a.model.json", text));
        EXPECT_TRUE(test::file_bytes(folder / "a.smf") == test::file_bytes(file)) << file;
        EXPECT_TRUE(test::file_bytes(folder / "a.model.json") == text) << file;
        ++count;
    }
    EXPECT_GE(count, 25);
}

TEST(Bake, WeldedPartsShareAnObjectUnlessAClipMovesThem) {
    Model model{.parts = {{.name = "body", .shape = ModelShape{}},
                          {.name = "bolt", .parent = "body", .shape = ModelShape{}, .welded = true},
                          {.name = "lamp",
                           .parent = "bolt",
                           .shape = ModelShape{},
                           .material = {{.emissive = {1, 0, 0}}},
                           .welded = true}}};
    const BakedModel still = bake_model(model, {});
    ASSERT_EQ(still.smf.objects.size(), 2U);
    EXPECT_EQ(still.smf.objects[0].indices.size(), 2U * 36);
    EXPECT_EQ(still.model.objects[1].part, "body");
    model.clips.push_back({.name = "turn", .tracks = {{.part = "bolt", .position = {{0, {5, 0, 0}}}}}});
    const BakedModel moving = bake_model(model, {});
    EXPECT_EQ(moving.model.objects.at(2).part, "bolt");
    EXPECT_EQ(smf_bounds(moving.smf).max, glm::vec3(0.5));
}

TEST(Bake, AnImportedModelIsKeptAsASourceAndNeverBakedFromItsOwnOutput) {
    const test::TempFolder folder;
    const std::string original = test::file_bytes(test::source_folder() / "tests/samples/hatch-v2.smf");
    ModelSource source = read_model_source(folder.write("a.smf", original));
    EXPECT_EQ(smf_text(bake_model(source.model, source.meshes).smf), original);
    source.model.parts[0].shape->position.z += 2;
    write_model_source(folder / "a.smf", source.model, source.meshes);
    EXPECT_EQ(test::file_bytes(folder / "a.source.smf"), original);
    const std::string moved = test::file_bytes(folder / "a.smf");
    EXPECT_EQ(smf_bounds(read_smf(folder / "a.smf")).max.z, 2);

    folder.write("a.smf", original);
    EXPECT_NE(load_rig(folder / "a.smf").warning, "");
    for (int times = 0; times < 2; ++times) bake_model_file(folder / "a.model.json");
    EXPECT_EQ(test::file_bytes(folder / "a.smf"), moved);
    EXPECT_EQ(load_rig(folder / "a.smf").warning, "");

    fs::remove(folder / "a.source.smf");
    EXPECT_CONTAINS(test::error_of([&] { bake_model_file(folder / "a.model.json"); }), "a.source.smf");
    EXPECT_EQ(test::file_bytes(folder / "a.smf"), moved);
}

TEST(Bake, ObjectsWithOneNameInAnotherEncodingBecomeDistinctParts) {
    const test::TempFolder folder;
    write_smf(folder / "a.smf", {{SmfObject{"T\xFCr"}, SmfObject{"T\xFCr"}}});
    const Model model = read_model_source(folder / "a.smf").model;
    EXPECT_EQ(model.parts.at(0).name + ", " + model.parts.at(1).name, "T_r, T_r 2");
}

TEST(Bake, AConvertedModelLosesNoGeometry) {
    const test::TempFolder folder;
    const Smf smf = read_smf(test::source_folder() / "tests/samples/hatch-v2.smf");
    write_model_files(folder / "a.smf", smf, {.parts = {{"lid"}}, .objects = {{"lid"}}});
    bake_model_file(folder / "a.model.json");
    EXPECT_TRUE(read_smf(folder / "a.smf") == smf);
    Model edited = read_model(folder / "a.model.json");
    edited.parts.push_back({.name = "knob", .shape = ModelShape{}});
    write_model(folder / "a.model.json", edited);
    bake_model_file(folder / "a.model.json");
    EXPECT_EQ(smf_triangle_count(read_smf(folder / "a.smf")), 13U);
}

TEST(Bake, ASkinSurvivesTheBuilderAndBakingTiesItToAnEditedSmf) {
    const test::TempFolder folder;
    ModelFiles figure = test::bending_figure(3, 4, 3);
    write_model_files(folder / "a.smf", figure.smf, figure.model);
    figure.smf.objects[0].material.diffuse.r = 0;
    write_smf(folder / "a.smf", figure.smf);
    EXPECT_FALSE(has_skins(load_rig(folder / "a.smf").mesh));
    bake_model_file(folder / "a.model.json");
    EXPECT_EQ(load_rig(folder / "a.smf").warning, "");
    for (int times = 0; times < 2; ++times) {
        const ModelSource source = read_model_source(folder / "a.smf");
        write_model_source(folder / "a.smf", source.model, source.meshes);
        EXPECT_EQ(load_rig(folder / "a.smf").objects.at(0).bones, (std::vector{0, 1, 2}));
    }
    fs::remove(folder / "a.source.weights");
    EXPECT_CONTAINS(test::error_of([&] { read_model_source(folder / "a.smf"); }), "a.source.weights");
}

}  // namespace
}  // namespace scorchcore
