#include <fmt/core.h>

#include "tests/modelconv/converted.hpp"

namespace scorchcore::test {
namespace {

using ThroughAssimp = Conversion;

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

TEST_F(ThroughAssimp, ThreeDsIsZUpAndMultipliedByItsMasterScale) {
    const auto chunk = [](std::uint16_t id, const std::string& body) {
        return raw({id}) + raw({static_cast<std::uint32_t>(body.size() + 6)}) + body;
    };
    const std::string mesh = chunk(0x4110, raw<std::uint16_t>({3}) + raw<float>({0, 0, 0, 1, 0, 0, 0, 2, 3})) +
                             chunk(0x4120, raw<std::uint16_t>({1, 0, 1, 2, 0}));
    const std::string object = chunk(0x4000, std::string("sail\0", 5) + chunk(0x4100, mesh));
    EXPECT_AT(convert_text("a.3ds", chunk(0x4D4D, chunk(0x3D3D, object))).bounds.max, 1, 2, 3);
    const std::string scaled = chunk(0x4D4D, chunk(0x3D3D, chunk(0x0100, raw({4.0F})) + object));
    EXPECT_AT(convert_text("a.3ds", scaled).bounds.max, 4, 8, 12);
}

std::string collada_source(const std::string& id, const std::string& numbers, int count, int stride) {
    return fmt::format(R"(<source id="{0}"><float_array id="{0}a" count="{2}">{1}</float_array><technique_common>
        <accessor source="#{0}a" count="{3}" stride="{4}"><param name="X" type="float"/><param name="Y" type="float"/>
        <param name="Z" type="float"/></accessor></technique_common></source>)",
                       id, numbers, count * stride, count, stride);
}

/// Z-up, with the node "ID1", which is called "arm" and has the geometry.
std::string collada_with(const std::string& positions, int count, const std::string& faces,
                         const std::string& libraries = "") {
    return fmt::format(R"(<COLLADA version="1.4.1"><asset><up_axis>Z_UP</up_axis></asset>{}
        <library_geometries><geometry id="g" name="shape"><mesh>{}<vertices id="v"><input semantic="POSITION" source="#p"/></vertices>{}</mesh>
        </geometry></library_geometries><library_visual_scenes><visual_scene id="s"><node id="ID1" name="arm">
        <translate sid="move">0 0 0</translate><rotate sid="turn">0 0 1 0</rotate><instance_geometry url="#g"/>
        <node id="ID2" name="muzzle"/></node></visual_scene></library_visual_scenes><scene><instance_visual_scene url="#s"/></scene></COLLADA>)",
                       libraries, collada_source("p", positions, count, 3), faces);
}

constexpr const char* collada_triangle =
    R"(<triangles count="1"><input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2</p></triangles>)";

/// From 0 to `last`, between keys at 0 s and 4 s.
std::string collada_curve(const std::string& id, const char* target, const std::string& last, const char* way) {
    return fmt::format(
        R"(<animation id="{0}">{1}{2}{3}{4}<source id="{0}w"><Name_array>{5} {5}</Name_array></source><sampler id="{0}s">
        <input semantic="INPUT" source="#{0}t"/><input semantic="OUTPUT" source="#{0}v"/><input semantic="INTERPOLATION" source="#{0}w"/>
        <input semantic="IN_TANGENT" source="#{0}i"/><input semantic="OUT_TANGENT" source="#{0}o"/></sampler>
        <channel source="#{0}s" target="ID1/{6}"/></animation>)",
        id, collada_source(id + "t", "0 4", 2, 1), collada_source(id + "v", "0 " + last, 2, 1),
        collada_source(id + "i", "0 0 2.66667 " + last, 2, 2), collada_source(id + "o", "1.33333 0 4 0", 2, 2), way,
        target);
}

TEST_F(ThroughAssimp, ColladaKeepsItsNamesCurvesAndClips) {
    const std::string curves = "<library_animations>" + collada_curve("rise", "move.Z", "4", "BEZIER") +
                               collada_curve("spin", "turn.ANGLE", "360", "LINEAR") +
                               collada_curve("jump", "move.X", "9", "STEP") + "</library_animations>";
    const Converted together = convert_text("a.dae", collada_with("0 0 0 2 0 0 0 1 0", 3, collada_triangle, curves));
    EXPECT_EQ(together.model.parts.at(0).name, "arm");
    EXPECT_EQ(together.model.parts[0].sockets.at(0).name, "muzzle");
    ASSERT_EQ(together.model.clips.size(), 1U);
    EXPECT_AT(posed_vertex(together, 1, 0, 1), 0, 2, 0.625);

    const std::string clips = R"(<library_animation_clips>
        <animation_clip id="a" name="late" start="2" end="3"><instance_animation url="#spin"/></animation_clip>
        <animation_clip id="b" name="open"><instance_animation url="#rise"/></animation_clip></library_animation_clips>)";
    const Converted apart =
        convert_text("a.dae", collada_with("0 0 0 2 0 0 0 1 0", 3, collada_triangle, curves + clips));
    ASSERT_EQ(apart.model.clips.size(), 2U);
    EXPECT_EQ(apart.model.clips[0].name, "late");
    EXPECT_EQ(apart.model.clips[0].duration, 1);
    EXPECT_EQ(apart.model.clips[1].duration, 4);
    EXPECT_TRUE(apart.model.clips[0].loop);
    EXPECT_FALSE(apart.model.clips[1].loop);
    EXPECT_AT(posed_vertex(apart, 0, 0, 1), -2, 0, 0);
}

TEST_F(ThroughAssimp, AColladaWallKeepsItsWindowsOpen) {
    // Three windows of 1 by 1 in a row, one of which winds the other way, and a plain triangle after them.
    const Converted wall = convert_text(
        "a.dae",
        collada_with(
            "0 0 0 9 0 0 9 0 3 0 0 3  1 0 1 2 0 1 2 0 2 1 0 2  4 0 1 5 0 1 5 0 2 4 0 2  7 0 1 8 0 1 8 0 2 7 0 2  0 0 5",
            17,
            R"(<polygons count="2"><input semantic="VERTEX" source="#v" offset="0"/><ph><p>0 1 2 3</p><h>4 5 6 7</h><h>12 13 14 15</h>
           <h>11 10 9 8</h></ph><p>3 2 16</p></polygons>)"));
    EXPECT_NEAR(wall.area, 24 + 9, 1e-4);
    for (const SmfVertex& vertex : wall.first().vertices) EXPECT_AT(vertex.normal, 0, -1, 0);
}

TEST_F(ThroughAssimp, AScanInMapCoordinatesKeepsItsShapeInEveryFormat) {
    const std::array<const char*, 3> points{"512340.3 5411230.2 230", "512340.4 5411230.2 230",
                                            "512340.3 5411230.3 230.1"};
    const auto lines = [&](const char* word) {
        return fmt::format("{0}{1}\n{0}{2}\n{0}{3}\n", word, points[0], points[1], points[2]);
    };
    const std::map<std::string, std::string> files{
        {"a.obj", lines("v ") + "f 1 2 3\n"},
        {"a.stl", "solid\nfacet\nouter loop\n" + lines("vertex ") + "endloop\nendfacet\nendsolid\n"},
        {"a.ply",
         "ply\nformat ascii 1.0\nelement vertex 3\nproperty double x\nproperty double y\nproperty double z\n"
         "element face 1\nproperty list uchar int vertex_indices\nend_header\n" +
             lines("") + "3 0 1 2\n"},
        {"a.dae", collada_with(lines(""), 3, collada_triangle)}};
    for (const auto& [name, text] : files) {
        SCOPED_TRACE(name);
        EXPECT_AT(convert_text(name, text, {.up = UpAxis::z, .center = true}).bounds.max, 0.05, 0.05, 0.05);
        const Converted far = convert_text(name, text, {.up = UpAxis::z});
        EXPECT_NEAR(far.bounds.min.y, 5411230, 1);
        EXPECT_CONTAINS(far.warnings, "--centre");
    }
}

}  // namespace
}  // namespace scorchcore::test
