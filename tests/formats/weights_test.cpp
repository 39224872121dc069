#include <gtest/gtest.h>

#include "formats/skin.hpp"
#include "tests/support/figure.hpp"
#include "tests/support/files.hpp"

namespace scorchcore::test {
namespace {

TEST(Weights, TheFrozenSampleOpensAndIsWrittenTheSame) {
    const std::filesystem::path sample = source_folder() / "tests/samples/flag-weights-v1";
    const ModelFiles flag = read_model_files(sample / "flag.smf");
    EXPECT_EQ(flag.warning, "");
    const Skin& skin = flag.smf.objects.at(0).skin;
    EXPECT_EQ(skin.bones.at(1).part, "tip");
    EXPECT_EQ(skin.bones[1].bind_to_rest[3].z, 0.5F);
    EXPECT_EQ(skin.vertices.at(1), (VertexWeights{{1, 0}, {0.75F, 0.25F}}));
    EXPECT_EQ(flag.model.objects.at(0).surface,
              (ModelSurface{.cut_out = true, .pixelated = true, .glow_texture = "glow.png"}));
    EXPECT_EQ(flag.model.parts.at(0).shape->bones, (std::vector<std::string>{"pole", "tip"}));
    EXPECT_EQ(weights_text(flag.smf, flag.model.smf_hash), file_bytes(sample / "flag.weights"));
    EXPECT_EQ(model_text(flag.model), file_bytes(sample / "flag.model.json"));
}

TEST(Weights, TheyLeaveTheSmfAndTheModelFileAsOldReadersKnowThem) {
    const TempFolder folder;
    ModelFiles figure = bending_figure(3, 4, 3);
    write_model_files(folder / "a.smf", figure.smf, figure.model);
    EXPECT_TRUE(read_model_files(folder / "a.smf").smf.objects[0].skin == figure.smf.objects[0].skin);
    EXPECT_CONTAINS(file_bytes(folder / "a.model.json"), "\"version\": 1");
    const std::string skinned = file_bytes(folder / "a.smf");
    figure.smf.objects[0].skin = {};
    write_model_files(folder / "a.smf", figure.smf, figure.model);
    EXPECT_EQ(file_bytes(folder / "a.smf"), skinned);
    EXPECT_EQ(folder.files(), (std::vector<std::string>{"a.model.json", "a.smf"}));
}

TEST(Weights, ThoseOfAnotherSmfAreNotUsedButAKilledSavesAre) {
    const TempFolder folder;
    const ModelFiles old = bending_figure(3, 4, 3);
    const ModelFiles next = bending_figure(3, 5, 3);
    write_model_files(folder / "a.smf", next.smf, next.model);
    const std::string waiting = file_bytes(folder / "a.weights");
    folder.write("a.weights", weights_text(old.smf, smf_hash(old.smf)));
    const ModelFiles stale = read_model_files(folder / "a.smf");
    EXPECT_CONTAINS(stale.warning, "a.weights: it was written for another version");
    EXPECT_FALSE(has_skins(stale.smf));
    folder.write(".a.weights.next", waiting);
    EXPECT_TRUE(has_skins(read_model_files(folder / "a.smf").smf));
}

TEST(Weights, AnotherProgramsFileOfThatNameIsLeftAlone) {
    const TempFolder folder;
    folder.write("a.weights", "a neural net");
    const ModelFiles figure = bending_figure(3, 4, 3);
    EXPECT_CONTAINS(error_of([&] { write_model_files(folder / "a.smf", figure.smf, figure.model); }), "not replaced");
    write_model_files(folder / "a.smf", {}, {});
    EXPECT_CONTAINS(read_model_files(folder / "a.smf").warning, "is ignored");
    EXPECT_EQ(file_bytes(folder / "a.weights"), "a neural net");
}

TEST(Weights, DamageIsNamedByItsLine) {
    const std::string head = "scorchcore-weights 1\nab\n1\n1\n\"a\"\n1 0 0 0 1 0 0 0 1 0 0 0\n";
    const auto error_in = [](const std::string& text) { return error_of([&] { parse_weights(text, "w"); }); };
    EXPECT_EQ(error_in(head + "1\r\n1\t1.0\r\n\r\n"), "no error");
    EXPECT_CONTAINS(error_in(head + "1\n2 1\n"), "line 8: there is no bone 2");
    EXPECT_CONTAINS(error_in(head + "1\n1 0.5\n"), "add up to 1");
    EXPECT_CONTAINS(error_in(head + "2\n1 1\n"), "the file ends");
    EXPECT_CONTAINS(error_in(head + "4000000000\n"), "cannot hold");
    EXPECT_CONTAINS(error_in("scorchcore-weights 2\n"), "version 2");
}

TEST(Weights, AUsersOwnKeysKeepTheirMeaningInVersionOne) {
    Model model =
        parse_model(R"({"format": "scorchcore-model", "version": 1, "objects": [{"cut_out": "later"}]})", "m");
    EXPECT_FALSE(model.objects[0].surface.cut_out);
    model.objects[0].surface.pixelated = true;
    EXPECT_EQ(parse_model(model_text(model), "m").objects[0].unknown, (Json::Object{{"user_cut_out", "later"}}));
}

}  // namespace
}  // namespace scorchcore::test
