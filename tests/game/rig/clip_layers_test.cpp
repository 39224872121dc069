#include "game/rig/clip_layers.hpp"

#include <gtest/gtest.h>

#include "tests/support/figure.hpp"

namespace scorchcore::test {
namespace {

float tilt_of(const RigPose& pose, int part) {
    return quat_to_angles(pose[part].rotation).x;
}

TEST(SkinnedRig, AsAPropItPrefersAnIdleClipHoweverThatIsSpelled) {
    ModelFiles figure = bending_figure(4, 8, 8);
    EXPECT_EQ(prop_clip(make_rig(figure.smf, figure.model)), 0);
    figure.model.clips.push_back({"Breathing Idle", 1});
    EXPECT_EQ(prop_clip(make_rig(figure.smf, figure.model)), 2);
}

TEST(SkinnedRig, EachBoneHasABoxThatFollowsIt) {
    const ModelFiles figure = bending_figure(4, 8, 8);
    const Rig rig = make_rig(figure.smf, figure.model);
    ASSERT_EQ(rig.boxes.size(), 4U);
    const PosedRig posed = pose_rig(rig, sample_clip_once(rig, find_clip(rig, "death"), 5));
    EXPECT_LT(glm::distance(posed_boxes(rig, posed)[3].center, {0, -3.5F, 0}), 0.01F);
    EXPECT_LT(glm::distance(posed_vertices(rig, posed, 0).back().position, {0.354F, -4, -0.354F}), 0.01F);
}

TEST(SkinnedRig, AClipFadesInAndOutAndLeavesWalkingLegsAlone) {
    const ModelFiles figure = bending_figure(4, 8, 8);
    const Rig rig = make_rig(figure.smf, figure.model);
    const auto faded = [&](float seconds, float legs_busy) {
        RigPose pose(4, {.rotation = angles_to_quat({-40, 0, 0})});
        cross_fade(rig, pose, 0, seconds, legs_busy);
        return pose;
    };
    for (const float end : {0.001F, 1.999F, 7.0F}) EXPECT_NEAR(tilt_of(faded(end, 0), 3), -40, 0.1);
    EXPECT_NEAR(tilt_of(faded(0.075F, 0), 3), -19.2, 0.5);
    EXPECT_NEAR(tilt_of(faded(1, 0), 0), 22.5, 0.01);
    EXPECT_NEAR(tilt_of(faded(1, 1), 0), -40, 0.01);
    EXPECT_NEAR(tilt_of(faded(1, 1), 3), 22.5, 0.01);
}

TEST(SkinnedRig, AWalkThatTravelsStaysOnTheSpotButStillBobs) {
    ModelFiles figure = bending_figure(2, 2, 4);
    figure.model.clips[0].tracks[0].position = {{0}, {1, {0, -2, 0.3F}}, {2, {0, -4, 0}}};
    const Rig rig = make_rig(figure.smf, figure.model);
    EXPECT_EQ(sample_in_place(rig, 0, 1)[0].position, glm::vec3(0, 0, 0.3F));
}

}  // namespace
}  // namespace scorchcore::test
