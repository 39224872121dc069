#include <fmt/core.h>

#include "game/rig/pose.hpp"
#include "tests/modelconv/converted.hpp"

namespace scorchcore::test {
namespace {

using ThroughAssimp = Conversion;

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

TEST_F(ThroughAssimp, FbxHonoursItsAxesAndUnit) {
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

TEST_F(ThroughAssimp, ARiggedFbxStandsInPlaceAndKeepsItsClip) {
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

TEST_F(ThroughAssimp, AnFbxNodeTurnsAboutItsOwnPivot) {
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

std::string collada(const char* up) {
    return fmt::format(
        R"(<?xml version="1.0"?><COLLADA version="1.4.1"><asset><unit meter="0.5"/><up_axis> {}</up_axis></asset>
<library_geometries><geometry id="g"><mesh><source id="p"><float_array id="a" count="9"> 0 0 0 2 0 0 0 4 6 </float_array>
<technique_common><accessor source="#a" count="3" stride="3"><param name="X" type="float"/><param name="Y" type="float"/>
<param name="Z" type="float"/></accessor></technique_common></source><vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
<triangles count="1"><input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2</p></triangles></mesh></geometry></library_geometries>
<library_visual_scenes><visual_scene id="s"><node id="n"><instance_geometry url="#g"/></node></visual_scene></library_visual_scenes>
<scene><instance_visual_scene url="#s"/></scene></COLLADA>)",
        up);
}

TEST_F(ThroughAssimp, ColladaHonoursItsAxisAndUnit) {
    EXPECT_AT(convert_text("a.dae", collada("Z_UP")).first().vertices[2].position, 0, 2, 3);
    EXPECT_AT(convert_text("a.dae", collada("Y_UP")).first().vertices[2].position, 0, -3, 2);
    EXPECT_AT(convert_text("a.dae", collada("Z_UP"), {.up = UpAxis::y}).first().vertices[2].position, 0, -3, 2);
}

TEST_F(ThroughAssimp, ThreeDsIsZUp) {
    const auto chunk = [](std::uint16_t id, const std::string& body) {
        return raw({id}) + raw({static_cast<std::uint32_t>(body.size() + 6)}) + body;
    };
    const std::string mesh = chunk(0x4110, raw<std::uint16_t>({3}) + raw<float>({0, 0, 0, 1, 0, 0, 0, 2, 3})) +
                             chunk(0x4120, raw<std::uint16_t>({1, 0, 1, 2, 0}));
    const std::string bytes =
        chunk(0x4D4D, chunk(0x3D3D, chunk(0x4000, std::string("sail\0", 5) + chunk(0x4100, mesh))));
    EXPECT_AT(convert_text("a.3ds", bytes).bounds.max, 1, 2, 3);
}

}  // namespace
}  // namespace scorchcore::test
