#include <fmt/core.h>

#include "formats/image.hpp"
#include "game/rig/pose.hpp"
#include "modelconv/write/writers.hpp"
#include "tests/modelconv/converted.hpp"

namespace scorchcore::test {
namespace {

constexpr int int8 = 5120, uint8 = 5121, int16 = 5122, uint16 = 5123, float32 = 5126;

/// Starts as one triangle of area 1, with normals, on node 0. Accessors are numbered in the order added.
class Gltf : public Conversion {
protected:
    Gltf() {
        add_floats("VEC3", 3, {0, 0, 0, 2, 0, 0, 0, 1, 0});
        add_floats("VEC3", 3, {0, 0, 1, 0, 0, 1, 0, 0, 1});
    }

    int add(const char* type, int count, int component, const std::string& bytes, const std::string& more = "",
            int stride = 0) {
        views_ += fmt::format(R"({}{{"buffer": 0, "byteOffset": {}, "byteLength": {}, "byteStride": {}}})",
                              added_ ? "," : "", buffer_.size(), bytes.size(), stride);
        accessors_ += fmt::format(R"({}{{"bufferView": {}, "type": "{}", "count": {}, "componentType": {}{}}})",
                                  added_ ? "," : "", added_, type, count, component, more);
        buffer_ += bytes;
        return added_++;
    }
    int add_floats(const char* type, int count, std::initializer_list<float> values) {
        return add(type, count, float32, raw(values));
    }

    /// `members` replace those of the plain file.
    Converted load(const std::string& members, const ConvertOptions& options = {}) {
        folder.write("my data.bin", buffer_);
        Json document = parse_json(
            fmt::format(
                R"({{"asset": {{"version": "2.0"}}, "nodes": [{{"mesh": 0}}], "buffers": [{{"uri": "my%20data.bin"}}],
            "meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0, "NORMAL": 1}}}}]}}], "bufferViews": [{}], "accessors": [{}]}})",
                views_, accessors_),
            {});
        document.merge(parse_json("{" + members + "}", {}));
        return convert_text("a.gltf", json_line(document), options);
    }

    static std::string mesh(const std::string& primitive, const std::string& more = "") {
        return R"("meshes": [{"primitives": [{)" + primitive + "}]" + more + "}]";
    }

    std::string textured(const std::string& material, const std::string& sampler = "") {
        folder.write("t.png", small_png(0, 100));
        return mesh(R"("attributes": {"POSITION": 0, "TEXCOORD_1": 2, "TEXCOORD_0": 2}, "material": 0)") +
               R"(, "materials": [{)" + material +
               R"(}], "textures": [{"source": 0, "sampler": 0}], "images": [{"uri": "t.png"}], "samplers": [{)" +
               sampler + "}]";
    }

private:
    std::string buffer_, views_, accessors_;
    int added_ = 0;
};

TEST_F(Gltf, MirrorsKeepFacesOutwardsAtAnyDepth) {
    const Converted model = load(R"("nodes": [{"scale": [-1, 1, 1], "children": [1], "mesh": 0},
        {"matrix": [1,0,0,0, 0,-2,0,0, 0,0,1,0, 5,0,0,1], "mesh": 0}])");
    EXPECT_EQ(model.inside_out, 0U);
    EXPECT_NEAR(model.area, 3, 1e-6);
    EXPECT_AT(model.bounds.min, -7, 0, -2);
    EXPECT_EQ(model.model.parts[1].parent, model.model.parts[0].name);
    EXPECT_AT(model.model.parts[1].pivot, -5, 0, 0);
}

TEST_F(Gltf, OnlyTheDefaultSceneIsTaken) {
    const Converted model = load(
        R"("scene": 1, "scenes": [{"nodes": [0]}, {"nodes": [1]}], "nodes": [{"mesh": 0}, {"mesh": 0, "translation": [0, 0, 4]}])");
    EXPECT_EQ(model.triangles, 1U);
    EXPECT_AT(model.bounds.max, 2, -4, 1);
    EXPECT_CONTAINS(model.warnings, "other than the default");
}

TEST_F(Gltf, QuantizedInterleavedAndSparseAccessorsAreRead) {
    const char* normalized = R"(, "normalized": true)";
    add("VEC3", 3, int16, raw<std::int16_t>({0, 0, 0, 9, -32768, 0, 0, 9, 0, 32767, 0, 9}), normalized, 8);
    add("VEC2", 3, uint8, raw<std::uint8_t>({0, 0, 255, 0, 0, 51}), normalized);
    const Converted quantized = load(mesh(R"("attributes": {"POSITION": 2, "TEXCOORD_0": 3})"));
    EXPECT_AT(quantized.bounds.min, -1, 0, 0);
    EXPECT_FLOAT_EQ(quantized.first().vertices[2].uv.y, 0.8F);

    add("SCALAR", 1, uint16, raw<std::uint16_t>({2}));
    add("VEC3", 1, int8, raw<std::int8_t>({0, -7, 0}));
    add("VEC3", 3, int8, raw<std::int8_t>({0, 0, 0, 2, 0, 0, 0, 1, 0}),
        R"(, "sparse": {"count": 1, "indices": {"bufferView": 4, "componentType": 5123}, "values": {"bufferView": 5}})");
    EXPECT_NEAR(load(mesh(R"("attributes": {"POSITION": 6})")).area, 7, 1e-6);
}

TEST_F(Gltf, DefaultMorphWeightsApplyAndANodeOverridesThem) {
    add_floats("VEC3", 3, {0, 0, 0, 4, 0, 0, 0, 0, 0});
    const Converted model =
        load(mesh(R"("attributes": {"POSITION": 0}, "targets": [{"POSITION": 2}])", R"(, "weights": [0.5])") +
             R"(, "nodes": [{"mesh": 0}, {"mesh": 0, "weights": [1]}])");
    EXPECT_NEAR(model.area, 2 + 3, 1e-6);
}

TEST_F(Gltf, InstancesStandInsideTheirNode) {
    add_floats("VEC3", 2, {0, 0, 0, 10, 0, 0});
    add_floats("VEC3", 2, {1, 1, 1, 1, -1, 1});
    const Converted model = load(
        R"("nodes": [{"mesh": 0, "scale": [2, 2, 2], "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 2, "SCALE": 3}}}}])");
    EXPECT_AT(model.bounds.max, 24, 0, 2);
    EXPECT_EQ(model.inside_out, 0U);
}

TEST_F(Gltf, MaterialsBecomeSrgbWithTheirUvTransform) {
    add_floats("VEC2", 3, {0, 0, 1, 0, 0, 1});
    const Converted model = load(textured(R"("doubleSided": true, "alphaMode": "BLEND", "normalTexture": {"index": 0},
        "pbrMetallicRoughness": {"baseColorFactor": [1, 0.2140, 0, 0.5], "baseColorTexture": {"index": 0, "texCoord": 1,
        "extensions": {"KHR_texture_transform": {"offset": [0.5, 0], "scale": [2, 1], "rotation": 1.5707963}}}})"));
    EXPECT_AT(model.first().material.diffuse, 1, 0.5, 0);
    EXPECT_EQ(model.model.objects[0].surface,
              (ModelSurface{.opacity = 0.5F, .two_sided = true, .texture_alpha = true}));
    EXPECT_AT(glm::vec3(model.first().vertices[1].uv, 0), 0.5, 3, 0);
    EXPECT_CONTAINS(model.warnings, "extra maps");
}

TEST_F(Gltf, MasksAndMirroredWrapsArePaintedIn) {
    add_floats("VEC2", 3, {0, 0, 4, 0, 0, 1});
    const Converted model = load(textured(
        R"("alphaMode": "MASK", "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}})", R"("wrapS": 33648)"));
    ASSERT_EQ(model.textures.size(), 1U);
    const Image image = decode_image(model.textures.at(model.first().material.texture), {});
    ASSERT_EQ(image.width, 4);
    EXPECT_EQ(image.at(3, 0)[3], 0);
    EXPECT_EQ(image.at(2, 0)[3], 255);
    EXPECT_EQ(model.first().vertices[1].uv.x, 2);
}

TEST_F(Gltf, NodeAnimationPlaysAsInTheFileUnderATurnedMirroredScaledParent) {
    add_floats("SCALAR", 2, {0, 2});
    add_floats("VEC4", 2, {0, 0, 0, 1, 0, 0, 1, 0});
    add_floats("VEC3", 2, {1, 0, 0, 1, 0, 6});
    add_floats("VEC3", 2, {1, 1, 1, 5, 1, 1});
    const std::string members =
        R"("nodes": [{"scale": [-2, 2, 2], "rotation": [0, 0.7071068, 0, 0.7071068], "children": [1]},
        {"mesh": 0, "translation": [1, 0, 0], "children": [2]}, {"name": "muzzle", "translation": [2, 0, 0]}],
        "animations": [{"name": "swing", "samplers": [{"input": 2, "output": 3}, {"input": 2, "output": 4}, {"input": 2, "output": 5}],
        "channels": [{"sampler": 0, "target": {"node": 1, "path": "rotation"}}, {"sampler": 1, "target": {"node": 1, "path": "translation"}},
                     {"sampler": 2, "target": {"node": 1, "path": "scale"}}]}])";
    // Half way, (2, 0, 0) is stretched to 6, turned to +Y and moved to (1, 6, 3); the parent makes that (6, 12, 2).
    const Converted model = load(members);
    EXPECT_AT(posed_vertex(model, 1, 0, 2), 6, -2, 12);
    EXPECT_AT(model.model.parts[1].sockets.at(0).position, 0, -6, 0);
    EXPECT_AT(posed_vertex(load(members, {.yaw = 90, .scale = 0.5}), 1, 0, 2), 1, 3, 6);
}

TEST_F(Gltf, CubicSplinesAreSampled) {
    add_floats("SCALAR", 2, {0, 1});
    add_floats("VEC3", 6, {0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0});
    const Converted model =
        load(R"("animations": [{"samplers": [{"input": 2, "output": 3, "interpolation": "CUBICSPLINE"}],
        "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]}])");
    EXPECT_AT(posed_vertex(model, 0.5F, 0, 0), 1, 0, 0);
}

TEST_F(Gltf, ASkinStandsInItsJointsPoseAndKeepsItsWeights) {
    add("VEC4", 3, uint8, raw<std::uint8_t>({0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0}));
    add_floats("VEC4", 3, {1, 0, 0, 0, 0, 1, 0, 0, 0.25, 0.75, 0, 0});
    const Converted model = load(mesh(R"("attributes": {"POSITION": 0, "JOINTS_0": 2, "WEIGHTS_0": 3})") +
                                 R"(, "skins": [{"joints": [1, 2]}],
        "nodes": [{"mesh": 0, "skin": 0, "scale": [9, 9, 9]}, {"name": "hip", "children": [2]}, {"name": "knee", "translation": [0, 4, 0]}])");
    EXPECT_AT(model.bounds.max, 2, 0, 4);
    EXPECT_EQ(model.first().skin.bones.at(1).part, "knee");
    EXPECT_EQ(model.first().skin.vertices.at(2), (VertexWeights{{1, 0}, {0.75F, 0.25F}}));
    EXPECT_EQ(model.warnings, "");
}

TEST_F(Gltf, ASkinThatRestsOutOfItsBindPoseStillFollowsTheFormulaAndSurvivesExport) {
    add("VEC4", 3, uint8, raw<std::uint8_t>({0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0}));
    add_floats("VEC4", 3, {1, 0, 0, 0, 0.5, 0.5, 0, 0, 0, 1, 0, 0});
    add_floats("SCALAR", 2, {0, 1});
    add_floats("VEC4", 2, {0, 0, 0, 1, 0, 0, -0.7071068F, 0.7071068F});
    const std::string members =
        mesh(R"("attributes": {"POSITION": 0, "JOINTS_0": 2, "WEIGHTS_0": 3})") + R"(, "skins": [{"joints": [1, 2]}],
        "nodes": [{"mesh": 0, "skin": 0}, {"name": "hip", "children": [2]}, {"name": "knee", "rotation": [0, 0, 0.7071068, 0.7071068]}],
        "animations": [{"name": "kick", "samplers": [{"input": 4, "output": 5}], "channels": [{"sampler": 0, "target": {"node": 2, "path": "rotation"}}]}])";
    const Converted model = load(members, {.yaw = 180, .scale = 2});
    write_gltf(folder / "back.glb", model);
    write_own_files(folder / "own.smf", model);
    for (const Converted& copy : {model, convert(folder / "back.glb"), convert(folder / "own.smf")}) {
        EXPECT_AT(copy.first().vertices[1].position, -2, 0, 2);
        EXPECT_AT(posed_vertex(copy, 0, 0, 1), -4, 0, 0);
        EXPECT_AT(posed_vertex(copy, 1, 0, 1), -2, 0, -2);
        EXPECT_EQ(copy.model.parts.size(), model.model.parts.size());
    }
    const Converted frozen = convert(folder / "own.smf", {.pose = ClipMoment{"kick", 1}});
    EXPECT_AT(frozen.first().vertices[1].position, -2, 0, -2);
    EXPECT_TRUE(frozen.first().skin.empty() && frozen.model.clips.empty());
    EXPECT_CONTAINS(error_of([&] { load(members, {.pose = ClipMoment{"run"}}); }), "no clip \"run\"; it has \"kick\"");
}

TEST_F(Gltf, ALongSplineGetsTheKeysThatItNeeds) {
    add_floats("SCALAR", 2, {0, 600});
    add_floats("VEC3", 6, {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 40, 0, 0, 0, 0, 0});
    const Converted model =
        load(R"("animations": [{"samplers": [{"input": 2, "output": 3, "interpolation": "CUBICSPLINE"}],
        "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]}])");
    for (const float t : {0.013F, 0.3F, 0.985F})
        EXPECT_NEAR(posed_vertex(model, 600 * t, 0, 0).x, 40 * t * t * (3 - 2 * t), 0.004);
}

TEST_F(Gltf, ANodeThatRestsAtScaleZeroGrowsInItsClip) {
    add_floats("SCALAR", 2, {0, 1});
    add_floats("VEC3", 2, {0, 0, 0, 1, 1, 1});
    const Converted model = load(R"("nodes": [{"mesh": 0, "scale": [0, 0, 0], "translation": [3, 0, 0]}],
        "animations": [{"samplers": [{"input": 2, "output": 3}], "channels": [{"sampler": 0, "target": {"node": 0, "path": "scale"}}]}])");
    EXPECT_LT(model.area, 1e-5);
    EXPECT_AT(posed_vertex(model, 1, 0, 1), 5, 0, 0);
    const Rig rig = make_rig(model.smf, model.model);
    EXPECT_LT(glm::length(posed_boxes(rig, pose_rig(rig, sample_clip_once(rig, 0, 1))).at(0).half_size), 2);
}

TEST_F(Gltf, CutOutsPixelArtAndGlowMapsGoInAndOut) {
    add_floats("VEC2", 3, {0, 0, 1, 0, 0, 1});
    const Converted model =
        load(textured(R"("alphaMode": "MASK", "emissiveFactor": [1, 0.214, 0], "emissiveTexture": {"index": 0},
        "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}})",
                      R"("magFilter": 9728)"));
    const ModelSurface& surface = model.model.objects[0].surface;
    EXPECT_TRUE(surface.cut_out && surface.pixelated);
    EXPECT_AT(model.first().material.emissive, 0, 0, 0);
    const Image glow = decode_image(model.textures.at(surface.glow_texture), {});
    EXPECT_NEAR(glow.at(1, 0)[1], 127.5, 1);
    EXPECT_EQ(glow.at(1, 0)[2], 0);
    write_gltf(folder / "back.gltf", model);
    EXPECT_CONTAINS(file_bytes(folder / "back.gltf"), "\"MASK\"");
    EXPECT_EQ(convert(folder / "back.gltf").model.objects[0].surface, surface);
}

TEST_F(Gltf, OnlyAnExtensionThatIsRequiredAndMayChangeTheShapeIsRefused) {
    EXPECT_CONTAINS(error_of([&] { load(R"("extensionsRequired": ["ACME_voxels"])"); }),
                    "needs the extension ACME_voxels");
    EXPECT_CONTAINS(load(R"("extensionsUsed": ["ACME_voxels"])").warnings, "ACME_voxels");
    EXPECT_EQ(load(R"("extensionsRequired": ["KHR_materials_unlit"])").triangles, 1U);
}

TEST_F(Gltf, TheNestedExtrasOfEarlierExportsAreStillRead) {
    const Converted model =
        load(R"("nodes": [{"mesh": 0, "children": [1]}, {"name": "b", "extras": {"scorchcore": {"role": "box"}}}])");
    EXPECT_EQ(model.model.parts.at(0).boxes.size(), 1U);
    write_gltf(folder / "back.gltf", model);
    EXPECT_CONTAINS(file_bytes(folder / "back.gltf"), R"("extras": {"scorchcore_role": "box"})");
}

TEST_F(Gltf, DamageIsNamedByItsPath) {
    const auto error_with = [&](const std::string& members) { return error_of([&] { load(members); }); };
    add("VEC3", 2'000'000, float32, raw<float>({0, 0, 0}));
    add("SCALAR", 3, uint8, "\1\2\3");
    add("VEC3", 90'000'000, float32, "");
    EXPECT_CONTAINS(error_with(mesh(R"("attributes": {"POSITION": 2})")), "accessors[2]: it needs 24000000 bytes");
    EXPECT_CONTAINS(error_with(mesh(R"("attributes": {"POSITION": 0}, "indices": 3)")),
                    "past the last of the 3 vertices");
    EXPECT_CONTAINS(error_with(mesh(R"("attributes": {"POSITION": 4})")), "20 million");
    EXPECT_CONTAINS(error_with(R"("nodes": [{"mesh": 0, "children": [0]}])"), "circle");
    EXPECT_CONTAINS(error_with(R"("nodes": [{"mesh": 5}])"), "nodes[0].mesh: there is no item 5");
    EXPECT_CONTAINS(error_with(R"("buffers": [{"uri": "lost.bin"}])"), "\"lost.bin\" is missing");
}

}  // namespace
}  // namespace scorchcore::test
