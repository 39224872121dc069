#include <gtest/gtest.h>

#include "formats/model_motion.hpp"
#include "tests/support/files.hpp"
#include "tests/support/property.hpp"

namespace scorchcore {
namespace {

std::string sample(const char* name) {
    return test::file_bytes(test::source_folder() / "tests/samples" / name);
}

std::string error_with(const std::string& members) {
    return test::error_of(
        [&] { parse_model(R"({"format": "scorchcore-model", "version": 1, )" + members + "}", "m"); });
}

glm::vec3 pick_vector(const test::Choices& pick, double low, double high) {
    return {pick.number(low, high), pick.number(low, high), pick.number(low, high)};
}

ModelPart pick_part(const test::Choices& pick) {
    ModelPart part;
    part.pivot = pick_vector(pick, -9, 9);
    part.welded = pick.flag();
    part.twin_axis = pick.integer(0, 2);
    part.material.smf.emissive = pick_vector(pick, 0, 1);
    part.material.surface = {static_cast<float>(pick.number(0, 1)), pick.flag(), pick.flag(), pick.flag()};
    part.material.unknown = {{"wear", pick.text()}};
    if (pick.flag()) part.sockets.push_back({pick.text(), pick_vector(pick, -9, 9), {0, 0, 90}, {{"heat", 3}}});
    if (pick.flag())
        part.boxes.push_back({{}, pick_vector(pick, -180, 180), pick_vector(pick, 0, 9), {{"soft", true}}});
    if (pick.flag()) {
        ModelShape& shape = part.shape.emplace();
        shape.kind = static_cast<ShapeKind>(pick.integer(0, shape_kind_count - 1));
        shape.flip = {pick.flag(), pick.flag(), pick.flag()};
        shape.segments = pick.integer(3, max_shape_segments);
        shape.points.assign(pick.integer(0, 3), pick_vector(pick, -1, 1));
        shape.unknown = {{"twist", Json::Array{1, 2}}};
    }
    return part;
}

TEST(Model, TheFrozenSampleReadsAndWritesBackUnchanged) {
    const std::string text = sample("hatch-v1.model.json");
    const Model model = parse_model(text, "m");
    EXPECT_EQ(part_parents(model), (std::vector{-1, 0}));
    EXPECT_EQ(model.parts[1].shape->kind, ShapeKind::extrude);
    EXPECT_EQ(model.clips[0].tracks[0].rotation[0].easing, KeyEasing::smooth);
    EXPECT_EQ(model_text(model), text);
}

TEST(Model, RandomModelsKeepEverythingIncludingUnknownKeys) {
    test::check_property(100, [](const test::Choices& pick) {
        Model model;
        model.unknown = {{"author", pick.text()}};
        ModelClip clip{"clip" + pick.text(), 2, pick.flag(), {}, {{"speed", 2}}};
        for (int index = 0, count = pick.integer(0, 4); index < count; ++index) {
            ModelPart part = pick_part(pick);
            part.name = std::to_string(index) + pick.text();
            if (index > 0) part.parent = model.parts[pick.integer(0, index - 1)].name;
            const ModelKey key{0.5F, pick_vector(pick, -720, 720), static_cast<KeyEasing>(pick.integer(0, 2))};
            clip.tracks.push_back({part.name, {key}, {{}, key}, {}, pick.flag(), {{"muted", false}}});
            model.objects.push_back({part.name, part.material.surface, pick.flag(), {{"layer", index}}});
            model.parts.push_back(part);
        }
        if (pick.flag()) model.clips.push_back(clip);
        return parse_model(model_text(model), "m") == model;
    });
}

TEST(Model, ErrorsGiveThePathAndCause) {
    EXPECT_EQ(error_with(R"("parts": [{"name": "a", "parent": "b"}])"),
              "m: parts[0].parent: there is no part named \"b\"");
    EXPECT_CONTAINS(error_with(R"("parts": [{"name": "a", "parent": "a"}])"), "circle");
    EXPECT_CONTAINS(error_with(R"("parts": [{"name": "a"}, {"name": "a"}])"),
                    "parts[1].name: the name \"a\" is used twice");
    EXPECT_CONTAINS(error_with(R"("parts": [{"name": "a", "shape": {"kind": "cube"}}])"), "not one of box, wedge");
    EXPECT_CONTAINS(error_with(R"("parts": [{"name": "a", "shape": {"kind": "cone", "segments": 1e9}}])"), "3 to 256");
    EXPECT_CONTAINS(error_with(R"("parts": [{"name": "a"}], "clips": [{"name": "c", "tracks": [
                                  {"part": "a", "scale": [[1, 1, 1, 1], [1, 2, 2, 2]]}]}])"),
                    "clips[0].tracks[0].scale[1]: each key must come later");
    EXPECT_CONTAINS(test::error_of([] { parse_model(R"({"format": "scorchcore-model", "version": 3})", "m"); }),
                    "newer");
}

TEST(Model, AChangedSmfIsNoticedButOtherLineEndsAreNot) {
    const test::TempFolder folder;
    Smf smf = parse_smf(sample("hatch-v2.smf"), "s");
    write_model_files(folder / "a.b.smf", smf, parse_model(sample("hatch-v1.model.json"), "m"));
    EXPECT_EQ(folder.files(), (std::vector<std::string>{"a.b.model.json", "a.b.smf"}));
    folder.write("a.b.smf", smf_text(smf) + "\r\n");
    EXPECT_EQ(read_model_files(folder / "a.b.model.json").warning, "");
    smf.objects[0].vertices[0].position.z = 1;
    write_smf(folder / "a.b.smf", smf);
    EXPECT_CONTAINS(read_model_files(folder / "a.b.smf").warning, "another version of a.b.smf");
}

TEST(ModelMotion, AnglesSurviveAQuaternionEvenPointingStraightUp) {
    test::check_property(300, [](const test::Choices& pick) {
        glm::vec3 angles = pick_vector(pick, -180, 180);
        if (pick.flag()) angles.y = pick.flag() ? 90 : -90;
        const glm::quat rotation = angles_to_quat(angles);
        const glm::vec3 point{1, 2, 3};
        return glm::distance(angles_to_quat(quat_to_angles(rotation)) * point, rotation * point) < 1e-4F;
    });
}

TEST(Model, BreakageNeedsVersionTwoAndKeepsAUsersKeyOfThatName) {
    const std::string text = test::file_bytes(test::source_folder() / "tests/samples/barrel-v2.model.json");
    const Model barrel = parse_model(text, "m");
    EXPECT_EQ(barrel.breakage, (ModelBreakage{Breaks::explodes, 12, "models/props/rubble.smf", 8, 60}));
    EXPECT_EQ(model_text(barrel), text);
    Model own = parse_model(R"({"format": "scorchcore-model", "version": 1, "breakage": "fragile"})", "m");
    EXPECT_CONTAINS(model_text(own), "\"version\": 1");
    own.breakage.strength = 5;
    EXPECT_EQ(parse_model(model_text(own), "m").unknown, (Json::Object{{"user_breakage", "fragile"}}));
}

}  // namespace
}  // namespace scorchcore
