#include <gtest/gtest.h>

#include "editor/document/model/clip_edits.hpp"
#include "editor/document/model/model_file.hpp"
#include "editor/document/model/part_edits.hpp"
#include "formats/image.hpp"
#include "game/rig/pose.hpp"
#include "tests/support/files.hpp"
#include "tests/support/property.hpp"

namespace scorchcore {
namespace {

/// A body with a wedge for a left arm, which carries a hand and swings.
ModelSource robot() {
    return {parse_model(R"({"format": "scorchcore-model", "version": 1, "parts": [
        {"name": "body", "shape": {"kind": "box"}},
        {"name": "left arm", "parent": "body", "pivot": [0, 1, 0], "shape": {"kind": "wedge", "position": [1, 2, 0], "rotation": [10, 20, 30], "lean": [0, 0.5]}},
        {"name": "left hand", "parent": "left arm", "shape": {"kind": "box", "position": [2, 2, 0]}, "sockets": [{"name": "grip", "position": [3, 2, 0]}]}],
        "clips": [{"name": "swing", "tracks": [{"part": "left arm", "rotation": [[0, 0, 0, 0], [1, 40, 0, 90]]}]}]})",
                        "robot")};
}

SmfBounds bounds_of(const ModelDocument& document, const char* part) {
    return smf_bounds(part_mesh(*part_named(document.model(), part), document.meshes()));
}

glm::mat4 moved(glm::vec3 by) {
    return frame_matrix(by, {});
}

TEST(ModelDocument, PivotsAndParentsChangeWithoutMovingGeometry) {
    ModelDocument document(robot());
    const Smf before = bake_model(document.model(), {}).smf;
    document.edit("", [](Model& model) {
        part_named(model, "left arm")->pivot = {5, 5, 5};
        reparent_part(model, "left hand", "");
    });
    EXPECT_TRUE(bake_model(document.model(), {}).smf == before);
    EXPECT_CONTAINS(
        test::error_of([&] { document.edit("", [](Model& model) { reparent_part(model, "body", "left arm"); }); }),
        "itself");
    EXPECT_FALSE(document.history().is_open());
}

TEST(ModelDocument, AMirrorStaysLiveFromEitherSideUntilUnlinked) {
    ModelDocument document(robot());
    document.edit("", [](Model& model) { EXPECT_EQ(mirror_parts(model, {"left arm"}, 1), PartNames{"right arm"}); });
    EXPECT_EQ(part_named(document.model(), "right hand")->parent, "right arm");
    document.edit("", [](Model& model) {
        transform_parts(model, {"right arm"}, frame_matrix({0, -1, 2}, {0, 0, 15}));
    });
    document.edit("", [](Model& model) { part_named(model, "left arm")->shape->size.x = 3; });
    const SmfBounds left = bounds_of(document, "left arm");
    const SmfBounds right = bounds_of(document, "right arm");
    EXPECT_GT(left.min.z, 0.5F);
    EXPECT_EQ(right.min, glm::vec3(left.min.x, -left.max.y, left.min.z));
    EXPECT_EQ(right.max, glm::vec3(left.max.x, -left.min.y, left.max.z));

    const Rig rig = make_rig({}, document.model());
    const PosedRig posed = pose_rig(rig, sample_clip(rig, 0, 0.5F));
    EXPECT_LT(
        glm::distance(socket_frame(rig, posed, 0).position * glm::vec3(1, -1, 1), socket_frame(rig, posed, 1).position),
        1e-3F);

    document.edit("", [](Model& model) { unlink_twins(model, {"left arm"}); });
    document.edit("", [](Model& model) { transform_parts(model, {"left arm"}, moved({0, 0, 9})); });
    EXPECT_EQ(bounds_of(document, "right arm").max, right.max);
}

TEST(ModelDocument, AFittedBoxHoldsTheShapeAndWhatIsWeldedToIt) {
    Model model = robot().model;
    fit_collision_box(model, {}, "left hand");
    EXPECT_EQ(model.parts[2].boxes, (std::vector<ModelBox>{{{2, 2, 0}, {}, {1, 1, 1}}}));
    model.parts[2].parent = "body";
    model.parts[2].welded = true;
    fit_collision_box(model, {}, "body");
    EXPECT_EQ(model.parts[0].boxes, (std::vector<ModelBox>{{{1, 1, 0}, {}, {3, 3, 1}}}));
}

TEST(ModelDocument, KeysAreSetMovedAndRemoved) {
    ModelClip clip;
    const KeyRow row{"body", KeyChannel::rotation};
    set_key(clip, row, 1, {0, 0, 360});
    EXPECT_EQ(value_at(clip, row, 0.5F), glm::vec3(0, 0, 180));
    set_key(clip, row, 0, {}, KeyEasing::step);
    move_key(clip, row, 1, 0.25F);
    EXPECT_EQ(keys_of(clip, row), (std::vector<ModelKey>{{0, {}, KeyEasing::step}, {0.25F, {0, 0, 360}}}));
    move_key(clip, row, 0.25F, 0);
    remove_key(clip, row, 0);
    EXPECT_TRUE(clip.tracks.empty());
}

void edit_at_random(Model& model, const test::Choices& pick) {
    const auto any_part = [&] { return model.parts[pick.integer(0, static_cast<int>(model.parts.size()) - 1)].name; };
    const std::string name = model.parts.empty() ? "" : any_part();
    switch (model.parts.empty() ? 0 : pick.integer(0, 8)) {
        case 0:
            add_part(model, static_cast<ShapeKind>(pick.integer(0, 7)), name);
            break;
        case 1:
            remove_parts(model, {name});
            break;
        case 2:
            duplicate_parts(model, {name, any_part()});
            break;
        case 3:
            mirror_parts(model, {name}, pick.integer(0, 2));
            break;
        case 4:
            rename_part(model, name, unused_part_name(model, pick.text()));
            break;
        case 5:
            transform_parts(model, {name},
                            frame_matrix({1, 2, 3}, {pick.number(0, 90), 0, 45}) * glm::mat4(glm::mat3(2)));
            break;
        case 6:
            set_key(model.clips[0], {name}, static_cast<float>(pick.number(0, 1)), {1, 2, 3});
            break;
        case 7:
            fit_collision_box(model, {}, name);
            break;
        default:
            if (const std::string parent = any_part(); can_reparent(model, name, parent))
                reparent_part(model, name, parent);
    }
}

TEST(ModelDocument, AnyEditsLeaveAModelThatReadsBackAndUndoExactly) {
    test::check_property(150, [](const test::Choices& pick) {
        ModelDocument document(robot());
        std::vector<Model> states{document.model()};
        for (int step = pick.integer(1, 10); step > 0; --step) {
            document.edit("", [&](Model& model) { edit_at_random(model, pick); });
            if (document.model() != states.back()) states.push_back(document.model());
            if (parse_model(model_text(document.model()), "m") != document.model()) return false;
        }
        for (auto state = states.rbegin() + 1; state != states.rend(); ++state) {
            document.history().undo();
            if (document.model() != *state) return false;
        }
        while (document.history().can_redo()) document.history().redo();
        return document.model() == states.back();
    });
}

TEST(ModelFile, AnAddedModelIsSavedElsewhereWithItsGeometryAndTexture) {
    const test::TempFolder folder;
    const auto hatch =
        folder.write("kit/hatch.smf", test::file_bytes(test::source_folder() / "tests/samples/hatch-v2.smf"));
    write_png(folder / "kit/steel.png", Image(2, 2));
    ModelFile file(folder / "work/robot.smf");
    ModelDocument document(robot());
    ModelSource added = read_model_source(hatch);
    bring_textures(added.model, AssetPaths::for_level(hatch), folder / "work");
    document.add_model(added, "body");
    document.add_model(added, "");
    EXPECT_EQ(document.selection(), PartNames{"Hatch 2"});

    file.save(document, folder / "done/robot.model.json");
    EXPECT_FALSE(document.history().is_modified());
    const Rig rig = load_rig(folder / "done/robot.smf");
    EXPECT_EQ(rig.warning, "");
    EXPECT_EQ(rig.mesh.objects.size(), 5U);
    EXPECT_TRUE(std::filesystem::exists(folder / "done" / smf_textures(rig.mesh).at(0)));
    EXPECT_EQ(read_model_source(folder / "done/robot.smf").model.parts, document.model().parts);
}

}  // namespace
}  // namespace scorchcore
