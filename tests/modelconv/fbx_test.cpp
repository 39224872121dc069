#include <fmt/core.h>

#include "game/rig/pose.hpp"
#include "tests/modelconv/converted.hpp"

namespace scorchcore::test {
namespace {

using Fbx = Conversion;

std::string fbx(int up, int front, int front_sign, double centimetres) {
    return fmt::format(R"(; FBX 7.4.0 project file
FBXHeaderExtension: {{
  FBXVersion: 7400
}}
GlobalSettings: {{
  Properties70: {{
    P: "UpAxis", "int", "Integer", "",{}
    P: "FrontAxis", "int", "Integer", "",{}
    P: "FrontAxisSign", "int", "Integer", "",{}
    P: "UnitScaleFactor", "double", "Number", "",{}
  }}
}}
Objects: {{
  Geometry: 1, "Geometry::", "Mesh" {{
    Vertices: *9 {{
      a: 0,0,0,100,0,0,0,200,300
    }}
    PolygonVertexIndex: *3 {{
      a: 0,1,-3
    }}
  }}
  Model: 2, "Model::sail", "Mesh" {{
    Version: 232
  }}
}}
Connections: {{
  C: "OO",2,0
  C: "OO",1,2
}}
)",
                       up, front, front_sign, centimetres);
}

TEST_F(Fbx, HonoursItsAxesAndUnit) {
    const Converted y_up = convert_text("a.fbx", fbx(1, 2, 1, 1));
    EXPECT_AT(y_up.first().vertices[2].position, 0, -3, 2);
    EXPECT_EQ(y_up.model.objects[0].part, "sail");
    EXPECT_AT(convert_text("a.fbx", fbx(2, 1, -1, 2.54)).bounds.max, 2.54, 5.08, 7.62);
    EXPECT_AT(convert_text("a.fbx", fbx(1, 2, 1, 1), {.up = UpAxis::z}).bounds.max, 1, 2, 3);
}

/// As Maya and Mixamo write them: a bone with a pre-rotation, keys on its rotation alone, and a mesh deep in the tree.
constexpr const char* rigged_fbx = R"(; FBX 7.4.0 project file
FBXHeaderExtension: {
  FBXVersion: 7400
}
GlobalSettings: {
  Properties70: {
    P: "UnitScaleFactor", "double", "Number", "",100
    P: "TimeMode", "enum", "", "",6
  }
}
Objects: {
  Geometry: 1, "Geometry::", "Mesh" {
    Vertices: *9 {
      a: 0,0,0,2,0,0,0,1,0
    }
    PolygonVertexIndex: *3 {
      a: 0,1,-3
    }
  }
  Model: 2, "Model::skin", "Mesh" {
    Version: 232
  }
  Model: 3, "Model::inner", "Null" {
    Version: 232
  }
  Model: 4, "Model::outer", "Null" {
    Properties70: {
      P: "Lcl Translation", "Lcl Translation", "", "A",5,0,0
    }
  }
  Model: 5, "Model::bone", "LimbNode" {
    Properties70: {
      P: "PreRotation", "Vector3D", "Vector", "",0,0,90
      P: "RotationActive", "bool", "", "",1
      P: "Lcl Translation", "Lcl Translation", "", "A",5,0,0
    }
  }
  Deformer: 6, "Deformer::", "Skin" {
    Version: 101
  }
  Deformer: 7, "SubDeformer::", "Cluster" {
    Indexes: *3 {
      a: 0,1,2
    }
    Weights: *3 {
      a: 1,1,1
    }
    Transform: *16 {
      a: 0,-1,0,0,1,0,0,0,0,0,1,0,0,0,0,1
    }
    TransformLink: *16 {
      a: 0,1,0,0,-1,0,0,0,0,0,1,0,5,0,0,1
    }
  }
  AnimationStack: 8, "AnimStack::Armature|wave", "" {
  }
  AnimationLayer: 9, "AnimLayer::", "" {
  }
  AnimationCurveNode: 10, "AnimCurveNode::R", "" {
  }
  AnimationCurve: 11, "AnimCurve::", "" {
    KeyTime: *2 {
      a: 0,46186158000
    }
    KeyValueFloat: *2 {
      a: 0,90
    }
  }
}
Connections: {
  C: "OO",4,0
  C: "OO",3,4
  C: "OO",2,3
  C: "OO",1,2
  C: "OO",5,0
  C: "OO",6,1
  C: "OO",7,6
  C: "OO",5,7
  C: "OO",9,8
  C: "OO",10,9
  C: "OP",10,5, "Lcl Rotation"
  C: "OP",11,10, "d|Z"
}
)";

TEST_F(Fbx, ARiggedFbxStandsInPlaceAndKeepsItsClip) {
    const Converted model = convert_text("a.fbx", rigged_fbx);
    EXPECT_AT(model.bounds.min, 5, 0, 0);
    EXPECT_AT(model.bounds.max, 7, 0, 1);
    const Rig rig = make_rig(model.smf, model.model);
    ASSERT_EQ(find_clip(rig, "wave"), 0);
    const auto tip_at = [&](float time) {
        return glm::vec3(object_matrices(rig, pose_rig(rig, sample_clip(rig, 0, time)))[0] *
                         glm::vec4(model.first().vertices[1].position, 1));
    };
    EXPECT_AT(tip_at(0), 7, 0, 0) << model_text(model.model);
    EXPECT_AT(tip_at(0.5F), 6.4142, 0, 1.4142);
}

TEST_F(Fbx, AnFbxNodeTurnsAboutItsOwnPivot) {
    std::string text = rigged_fbx;
    const std::string_view turned = R"("PreRotation", "Vector3D", "Vector", "",0,0,90)";
    text.replace(text.find(turned), turned.size(), R"("RotationPivot", "Vector3D", "Vector", "",1,0,0)");
    text.replace(text.find(R"("OO",2,3)"), 8, R"("OO",2,5)");
    text.replace(text.find(R"("OO",6,1)"), 8, R"("OO",6,4)");
    const Converted model = convert_text("a.fbx", text);
    const Rig rig = make_rig(model.smf, model.model);
    const glm::mat4 matrix = object_matrices(rig, pose_rig(rig, sample_clip(rig, 0, 0.5F)))[0];
    EXPECT_AT(glm::vec3(matrix * glm::vec4(model.first().vertices[1].position, 1)), 6.7071, 0, 0.7071);
}

/// A file in metres with one triangle as geometry 1, and whatever else is given.
std::string fbx_with(const std::string& objects, const std::string& connections, const std::string& creator = "") {
    return fmt::format(R"(FBXHeaderExtension: {{ FBXVersion: 7400
  Creator: "{}" }}
GlobalSettings: {{ Properties70: {{ P: "UnitScaleFactor", "double", "Number", "",100 }} }}
Objects: {{
  Geometry: 1, "Geometry::", "Mesh" {{
    Vertices: *9 {{ a: 0,0,0,2,0,0,0,1,0 }}
    PolygonVertexIndex: *3 {{ a: 0,1,-3 }}
  }}
  {}
}}
Connections: {{ {} }})",
                       creator, objects, connections);
}

std::string fbx_object(const char* type, int id, const char* name, const char* kind,
                       std::initializer_list<std::pair<const char*, const char*>> properties = {}) {
    std::string text = fmt::format(R"({0}: {1}, "{0}::{2}", "{3}" {{ Properties70: {{ )", type, id, name, kind);
    for (const auto& [key, value] : properties) text += fmt::format("P: \"{}\", \"\", \"\", \"\",{}\n", key, value);
    return text + "} }\n";
}

std::string fbx_links(std::initializer_list<std::pair<int, int>> pairs) {
    std::string text;
    for (const auto& [child, parent] : pairs) text += fmt::format("C: \"OO\",{},{}\n", child, parent);
    return text;
}

/// A take in which one property runs from 0 to `last`, between keys at 1 s and 3 s.
std::string fbx_take(const char* property, const char* component, int last, int flags, const char* data,
                     const char* start, const char* stop) {
    return fbx_with(fbx_object("Model", 2, "door", "Mesh") +
                        fbx_object("AnimationStack", 3, "open", "", {{"LocalStart", start}, {"LocalStop", stop}}) +
                        fbx_object("AnimationLayer", 4, "", "") + fbx_object("AnimationCurveNode", 5, "", "") +
                        fmt::format(R"(AnimationCurve: 6, "", "" {{ KeyTime: *2 {{ a: 46186158000,138558474000 }}
                            KeyValueFloat: *2 {{ a: 0,{} }} KeyAttrFlags: *1 {{ a: {} }}
                            KeyAttrDataFloat: *4 {{ a: {} }} KeyAttrRefCount: *1 {{ a: 2 }} }})",
                                    last, flags, data),
                    fbx_links({{2, 0}, {1, 2}, {4, 3}, {5, 4}}) +
                        fmt::format(R"(C: "OP",5,2,"{}" C: "OP",6,5,"d|{}")", property, component));
}

TEST_F(Fbx, KeysStepAndCurveAndATakeKeepsItsOwnStartAndEnd) {
    const char* four_seconds = "184744632000";
    const auto rise = [&](int flags, const char* data, float time) {
        return posed_vertex(convert_text("a.fbx", fbx_take("Lcl Translation", "Y", 4, flags, data, "0", four_seconds)),
                            time, 0, 0)
            .z;
    };
    EXPECT_NEAR(rise(0x4, "0,0,0,0", 1.5F), 1, 1e-3);
    EXPECT_NEAR(rise(0x2, "0,0,0,0", 2.99F), 0, 1e-3);
    EXPECT_NEAR(rise(0x2, "0,0,0,0", 3), 4, 1e-3);
    EXPECT_NEAR(rise(0x102, "0,0,0,0", 1.01F), 4, 1e-3);
    EXPECT_NEAR(rise(0x408, "0,0,218434821,0", 1.5F), 0.625, 2e-3);
    // It leaves at a slope of 4, which is spelled as a float's bits.
    EXPECT_NEAR(rise(0x408, "1082130432,0,218434821,0", 2), 3, 2e-3);
    const Converted late =
        convert_text("a.fbx", fbx_take("Lcl Translation", "Y", 4, 0x4, "0,0,0,0", "92372316000", four_seconds));
    EXPECT_EQ(late.model.clips.at(0).duration, 2);
    EXPECT_AT(posed_vertex(late, 0, 0, 0), 0, 0, 2);
}

TEST_F(Fbx, WholeTurnsTurnAndVisibilityBecomesScale) {
    const Converted spin = convert_text("a.fbx", fbx_take("Lcl Rotation", "Z", 1440, 0x4, "0,0,0,0", "0", "0"));
    EXPECT_AT(posed_vertex(spin, 1.625F, 0, 1), 0, 0, 2);
    const Converted blink =
        convert_text("a.fbx", fbx_take("Visibility", "Visibility", 1, 0x2, "0,0,0,0", "0", "184744632000"));
    EXPECT_AT(posed_vertex(blink, 2, 0, 1), 0, 0, 0);
    EXPECT_AT(posed_vertex(blink, 3.5F, 0, 1), 2, 0, 0);
}

TEST_F(Fbx, OnlyWhatIsShownOfTheFinestLevelIsKept) {
    const std::string models = fbx_object("Model", 2, "levels", "LodGroup") + fbx_object("Model", 3, "fine", "Mesh") +
                               fbx_object("Model", 4, "coarse", "Mesh") +
                               fbx_object("Model", 5, "colliders", "Null", {{"Visibility", "0"}}) +
                               fbx_object("Model", 6, "box", "Mesh") + fbx_object("Model", 7, "rock_LOD1", "Mesh") +
                               fbx_object("Model", 8, "rock_LOD0", "Mesh");
    const Converted model = convert_text(
        "a.fbx",
        fbx_with(
            models,
            fbx_links(
                {{2, 0}, {3, 2}, {4, 2}, {5, 0}, {6, 5}, {7, 0}, {8, 0}, {1, 3}, {1, 4}, {1, 6}, {1, 7}, {1, 8}})));
    ASSERT_EQ(model.smf.objects.size(), 2U);
    EXPECT_EQ(model.smf.objects[0].name + " " + model.smf.objects[1].name, "fine rock_LOD0");
    EXPECT_CONTAINS(model.warnings, "hidden meshes");
    EXPECT_CONTAINS(model.warnings, "levels of detail");
}

TEST_F(Fbx, BlendersColorsAreLinearAndAKitsPsdIsFoundAsPng) {
    const std::string objects = fbx_object("Model", 2, "crate", "Mesh") +
                                fbx_object("Material", 3, "", "", {{"DiffuseColor", "1,0.214,0"}}) +
                                R"(Texture: 4, "", "" { RelativeFilename: "..\Art\Town.psd" })";
    const std::string links = fbx_links({{2, 0}, {1, 2}, {3, 2}});
    EXPECT_AT(convert_text("a.fbx", fbx_with(objects, links, "Blender (stable FBX IO)")).first().material.diffuse, 1,
              0.5, 0);
    EXPECT_AT(convert_text("a.fbx", fbx_with(objects, links, "FBX SDK")).first().material.diffuse, 1, 0.214, 0);
    folder.write("Textures/town.png", small_png(7));
    const Converted kit = convert_text(
        "Models/a.fbx", fbx_with(objects, links + R"(C: "OP",4,3,"DiffuseColor" C: "OP",4,3,"NormalMap")"));
    EXPECT_EQ(kit.textures.at(kit.first().material.texture), small_png(7));
    EXPECT_EQ(kit.warnings, "extra maps are left out: normal\n");
}

TEST_F(Fbx, ASkinBlendsItsBones) {
    const std::string bones = fbx_object("Model", 2, "body", "Mesh") + fbx_object("Model", 3, "hip", "LimbNode") +
                              fbx_object("Model", 4, "knee", "LimbNode", {{"Lcl Translation", "2,4,0"}}) +
                              fbx_object("Deformer", 5, "", "Skin") +
                              R"(Deformer: 6, "", "Cluster" { Indexes: *2 { a: 0,1 } Weights: *2 { a: 1,0.75 }
                                   Transform: *16 { a: 1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1 } }
                                 Deformer: 7, "", "Cluster" { Indexes: *2 { a: 1,2 } Weights: *2 { a: 0.25,1 }
                                   Transform: *16 { a: 1,0,0,0,0,1,0,0,0,0,1,0,-2,0,0,1 } })";
    const Converted model = convert_text(
        "a.fbx", fbx_with(bones, fbx_links({{2, 0}, {1, 2}, {3, 0}, {4, 3}, {5, 1}, {6, 5}, {7, 5}, {3, 6}, {4, 7}})));
    EXPECT_AT(model.first().vertices[1].position, 2, 0, 1);
    EXPECT_EQ(model.first().skin.vertices.at(1), (VertexWeights{{0, 1}, {0.75F, 0.25F}}));
    EXPECT_EQ(model.first().skin.bones.at(1).part, "knee");
}

TEST_F(Fbx, DamageIsRefusedWhereverTheFileIsCut) {
    const std::string text = rigged_fbx;
    EXPECT_CONTAINS(error_for("a.fbx", text.substr(0, text.size() / 2)), "cut short");
    EXPECT_CONTAINS(error_for("a.fbx", "FBXHeaderExtension: { FBXVersion: 6100 }"), "too old");
    const std::filesystem::path real = shared_folder() / "data/models/fbx-z-up/blender_340_z_up_7400_binary.fbx";
    if (!exists(real)) GTEST_SKIP() << "needs " << real;
    const std::string bytes = file_bytes(real);
    for (std::size_t length = 20; length + 400 < bytes.size(); length += 997)
        EXPECT_NE(error_for("a.fbx", bytes.substr(0, length)), "no error") << length;
}

}  // namespace
}  // namespace scorchcore::test
