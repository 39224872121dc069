#include "game/rig/pose.hpp"
#include "modelconv/write/writers.hpp"
#include "tests/modelconv/converted.hpp"

namespace scorchcore::test {
namespace {

using Export = Conversion;

TEST_F(Export, TheMechComesBackFromGltfWithItsPartsSocketsBoxesAndClips) {
    const Converted before = convert(source_folder() / "assets/models/mech.smf");
    const Rig original = make_rig(before.smf, before.model);
    for (const char* name : {"my mech.glb", "my mech.gltf"}) {
        write_gltf(folder / name, before);
        const Converted after = convert(folder / name);
        const Rig copy = make_rig(after.smf, after.model);
        EXPECT_EQ(after.warnings, "");
        EXPECT_NEAR(after.area, before.area, 1e-2);
        ASSERT_EQ(copy.parts.size(), original.parts.size());
        ASSERT_EQ(copy.clips.size(), original.clips.size());
        EXPECT_EQ(copy.sockets.size(), original.sockets.size());
        ASSERT_EQ(copy.boxes.size(), original.boxes.size());
        EXPECT_AT(copy.boxes[0].half_size, original.boxes[0].half_size);
        for (int clip = 0; clip < std::ssize(original.clips); ++clip) {
            EXPECT_EQ(copy.clips[clip].loop, original.clips[clip].loop);
            const PosedRig wanted = pose_rig(original, sample_clip(original, clip, 0.2F));
            const PosedRig found = pose_rig(copy, sample_clip(copy, find_clip(copy, original.clips[clip].name), 0.2F));
            for (std::size_t part = 0; part < original.parts.size(); ++part) {
                const glm::vec4 point = original.parts[part].frame * glm::vec4(1);
                const glm::mat4& matrix = part_matrix(found, find_part(copy, original.parts[part].name));
                EXPECT_LT(glm::distance(matrix * point, wanted.parts[part] * point), 0.01F)
                    << original.parts[part].name;
            }
        }
    }
}

TEST_F(Export, AFullTurnStillTurnsInGltf) {
    write_gltf(folder / "a.glb", convert(source_folder() / "assets/models/hover.smf"));
    const Converted after = convert(folder / "a.glb");
    const Rig rig = make_rig(after.smf, after.model);
    const PosedRig half = pose_rig(rig, sample_clip(rig, 0, rig.clips[0].duration / 2));
    EXPECT_AT(glm::vec3(part_matrix(half, find_part(rig, "ring"))[0]), -1, 0, 0);
}

TEST_F(Export, MaterialsAndTexturesSurviveEachFormat) {
    folder.write("t.png", small_png(3));
    folder.write("a.mtl", "newmtl m\nKd 0.8 0.5 0.1\nKs 0.3 0.2 0.1\nKe 0 0.5 0\nNs 90\nd 0.5\nmap_Kd t.png\n");
    const Converted before = convert_text("a.obj", std::string("mtllib a.mtl\nusemtl m\n") + triangle_obj);
    write_obj(folder / "obj/b c.obj", before);
    write_gltf(folder / "glb/b.glb", before);
    write_gltf(folder / "gltf/b.gltf", before);
    for (const char* name : {"obj/b c.obj", "glb/b.glb", "gltf/b.gltf"}) {
        const Converted after = convert(folder / name);
        EXPECT_TRUE(after.smf == before.smf) << name << smf_text(after.smf);
        EXPECT_EQ(after.textures, before.textures);
        EXPECT_EQ(after.model.objects[0].surface.opacity, 0.5F);
    }
}

}  // namespace
}  // namespace scorchcore::test
