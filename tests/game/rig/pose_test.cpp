#include "game/rig/pose.hpp"

#include <gtest/gtest.h>

namespace scorchcore {
namespace {

#define EXPECT_AT(found, ...) EXPECT_LT(glm::distance(found, glm::vec3(__VA_ARGS__)), 1e-4F)

Smf one_triangle() {
    return {{SmfObject{"barrel", {}, {{{1, 0, 2}}, {{3, 0, 2}}, {{1, 1, 2}}}, {0, 1, 2}}}};
}

/// The barrel is listed before its parent, and its axes are turned, as an imported model's may be.
Model gun() {
    return parse_model(R"({"format": "scorchcore-model", "version": 1,
        "parts": [{"name": "barrel", "parent": "head", "pivot": [1, 0, 2], "axes": [90, 0, 0],
                   "sockets": [{"name": "muzzle", "position": [3, 0, 2]}]},
                  {"name": "head", "pivot": [0, 0, 1]}],
        "objects": [{"part": "barrel", "opacity": 0.5}],
        "clips": [{"name": "spin", "duration": 4, "tracks": [{"part": "head", "rotation": [[0, 0, 0, 0], [4, 0, 0, 360]]}]},
                  {"name": "fire", "loop": false, "tracks": [{"part": "barrel", "position": [[0, 0, 0, 0], [1, -1, 0, 0]]}]}]
        })",
                       "gun");
}

SocketFrame muzzle(const Rig& rig, const RigPose& pose) {
    return socket_frame(rig, pose_rig(rig, pose), find_socket(rig, "muzzle"));
}

TEST(Pose, AFullTurnReallyTurnsAndLoops) {
    const Rig rig = make_rig(one_triangle(), gun());
    const int spin = find_clip(rig, "spin");
    EXPECT_AT(muzzle(rig, sample_clip(rig, spin, 1)).position, 0, 3, 2);
    EXPECT_AT(muzzle(rig, sample_clip(rig, spin, 2)).position, -3, 0, 2);
    EXPECT_AT(muzzle(rig, sample_clip(rig, spin, 7)).position, 0, -3, 2);
    EXPECT_AT(muzzle(rig, sample_clip(rig, find_clip(rig, "fire"), 9)).position, 2, 0, 2);
}

TEST(Pose, EasingsShapeTheWayBetweenKeys) {
    const auto quarter = [](KeyEasing easing) {
        return sample_keys({{0, {0, 0, 0}, easing}, {4, {8, 0, 0}}}, 1, {}).x;
    };
    EXPECT_EQ(quarter(KeyEasing::step), 0);
    EXPECT_EQ(quarter(KeyEasing::linear), 2);
    EXPECT_EQ(quarter(KeyEasing::smooth), 1.25F);
}

TEST(Pose, ClipsBlendAndLayer) {
    const Rig rig = make_rig(one_triangle(), gun());
    RigPose pose = blend_poses(rest_pose(rig), sample_clip(rig, 0, 1), 0.5F);
    EXPECT_AT(muzzle(rig, pose).direction, std::sqrt(0.5F), std::sqrt(0.5F), 0);
    pose = sample_clip(rig, 0, 1);
    add_pose(pose, sample_clip(rig, 1, 1), 0.5F);
    EXPECT_AT(muzzle(rig, pose).position, 0, 2.5, 2);
}

TEST(Pose, AimingActsOnTopOfClipsWhateverThePartsAxes) {
    const Rig rig = make_rig(one_triangle(), gun());
    RigPose pose = sample_clip(rig, find_clip(rig, "fire"), 1);
    aim_part(rig, pose, find_part(rig, "head"), 90, 0);
    aim_part(rig, pose, find_part(rig, "barrel"), 0, 90);
    aim_part(rig, pose, find_part(rig, "tail"), 10, 10);
    EXPECT_AT(muzzle(rig, pose).position, 0, 1, 3);
    EXPECT_AT(muzzle(rig, pose).direction, 0, 0, 1);
    EXPECT_AT(glm::vec3(object_matrices(rig, pose_rig(rig, pose))[0] * glm::vec4(3, 0, 2, 1)), 0, 1, 3);
}

TEST(Pose, BoxesAreTheModelsOwnOrFittedAndFollowTheirParts) {
    Model model = gun();
    const Rig fitted = make_rig(one_triangle(), model);
    const auto boxes = posed_boxes(fitted, pose_rig(fitted, sample_clip(fitted, 0, 1), glm::mat4(glm::mat3(2))));
    ASSERT_EQ(boxes.size(), 1U);
    EXPECT_AT(boxes[0].center, -1, 4, 4);
    EXPECT_AT(boxes[0].half_size, 2, 1, 0.01);
    EXPECT_AT(boxes[0].axes[0], 0, 1, 0);

    model.parts[1].boxes.push_back({{0, 0, 1}, {}, {2, 2, 2}});
    const Rig boxed = make_rig(one_triangle(), model);
    ASSERT_EQ(boxed.boxes.size(), 1U);
    EXPECT_AT(boxed.boxes[0].half_size, 1, 1, 1);
}

TEST(Pose, ABareSmfIsAStillSolidModel) {
    const Rig rig = make_rig(one_triangle(), {});
    const PosedRig posed = pose_rig(rig, sample_clip(rig, find_clip(rig, "walk"), 1));
    EXPECT_EQ(object_matrices(rig, posed)[0], glm::mat4(1));
    EXPECT_EQ(posed_boxes(rig, posed).size(), 1U);
    EXPECT_AT(socket_frame(rig, posed, rig_none).position, 2, 0.5, 2);
}

}  // namespace
}  // namespace scorchcore
