#include "tests/modelconv/converted.hpp"

namespace scorchcore::test {
namespace {

using Obj = Conversion;
const std::string uses_red = std::string("usemtl red\n") + triangle_obj;

TEST_F(Obj, IsYUpAndGetsNormals) {
    const Converted model = convert_text("a.obj", triangle_obj);
    EXPECT_AT(model.bounds.max, 2, 0, 1);
    EXPECT_AT(model.first().vertices[0].normal, 0, -1, 0);
    EXPECT_EQ(model.warnings, "");
}

TEST_F(Obj, EverySpellingGivesTheSameModel) {
    const Smf clean = convert_text("a.obj", "v 0 0 0\nv 2 0 0\nv 0 1 0\nf 1 2 3\n").smf;
    for (const char* text :
         {"\xEF\xBB\xBFv 0 0 0\r\nv 2 0 0\r\nv 0 1 0\r\nf 1 2 3", "v 0 0 0\rv 2 0 0\rv 0 1 0\rf 1 2 3\r",
          "# c:\\\n  v\t0 0 0 1\n\nv +2. -0 0 # tip\nV .0 1e0 0#top\nf -3 -2 -1\n",
          "v 0 0 \\\r\n0\nv 2 0 0\nv 0 1 0\nf 1 2\\\n 3\n", "f 1 2 3\nv 0 0 0\nv 2 0 0\nv 0 1 0\n",
          "v 0 0 0\nv 2 0 0\nv 0 1 0\nvn nan -1.#IND 0\ns 1\nf 1//1 2//1 3//1\n",
          "v 0 0 0\nv 2 0 0\nv 0 1 0\nf 1/1/ 2/2/ 3//\n"}) {
        EXPECT_TRUE(convert_text("a.obj", text).smf == clean) << text;
    }
}

TEST_F(Obj, AFileThatIsReadInPiecesKeepsItsJoinedLinesAndItsLineNumbers) {
    constexpr int triangles = 60'000;
    for (const std::string end : {"\n", "\r\n", "\r"}) {
        std::string text;
        for (int i = 0; i < triangles; ++i) {
            for (const char* corner : {" 0 0", " 2 0", " 0 1"})
                text.append("v ").append(std::to_string(i)).append(" \\").append(end).append(corner).append(end);
            text.append("f -3 -2 -1").append(end);
        }
        const Converted model = convert_text("a.obj", text);
        EXPECT_EQ(model.triangles, triangles);
        EXPECT_NEAR(model.area, triangles, 1);
        EXPECT_CONTAINS(error_for("a.obj", text + "v 1,5"), "line 420001");
        EXPECT_CONTAINS(error_for("a.obj", "f 1 2 999999\n" + text), "line 1: a face has the index 999999");
    }
}

TEST_F(Obj, ErrorsGiveTheLine) {
    EXPECT_CONTAINS(error_for("a.obj", "v 0 0 0\nf 1 2 9\nv 1 0 0\n"),
                    "line 2: a face has the index 9, but there are 2");
    EXPECT_CONTAINS(error_for("a.obj", "v 0,5 0 0\n"), "line 1: expected a finite number for a vertex, found \"0,5\"");
    EXPECT_CONTAINS(error_for("a.obj", "v 0 0 0\nf 0 1 2\n"), "from 1");
    EXPECT_CONTAINS(error_for("a.obj", "\xC2\xA0v 0 0 0\n"), "no-break space");
    EXPECT_CONTAINS(error_for("a.obj", "v 0 0 0\nv 1 0 0\nl 1 2\n"), "only points or lines");
    EXPECT_CONTAINS(error_for("a.obj", {"\xFF\xFEv\0", 4}), "UTF-16");
}

TEST_F(Obj, LibrariesAreFoundHoweverTheyAreNamed) {
    folder.write("other.mtl", "newmtl blue\nKd 0 0 1\n");
    folder.write("My Lib.mtl", "\xEF\xBB\xBFnewmtl red\r\naniso 0.5\r\n\tkd 1 0 0\r\nTr 0.25\r\nNs 250\r\n");
    for (const char* line : {"My Lib.mtl", "MY LIB.MTL", "other.mtl My Lib.mtl", "\"My Lib.mtl\"",
                             "C:\\art\\My Lib.mtl", "My%20Lib.mtl # colours"}) {
        const Converted model = convert_text("a.obj", "mtllib " + std::string(line) + "\n" + uses_red);
        EXPECT_AT(model.first().material.diffuse, 1, 0, 0) << line;
        EXPECT_EQ(model.first().material.glossiness, 50);
        EXPECT_EQ(model.model.objects[0].surface.opacity, 0.75F);
    }
    EXPECT_CONTAINS(convert_text("a.obj", "mtllib lost.mtl\n" + uses_red).warnings, "\"lost.mtl\" is missing");
}

TEST_F(Obj, TexturesAreFoundWithTheirOptions) {
    folder.write("Textures/2 Rust.png", small_png(9));
    for (const char* name :
         {"Textures/2 Rust.png", "D:\\work\\textures\\2 RUST.PNG", "file:///home/art/2%20Rust.png"}) {
        folder.write("a.mtl", "newmtl red\nKd 0 0 0\nmap_Kd -o 0.5 -blendu off -s 2 3 1 " + std::string(name) + "\n");
        const Converted model = convert_text("a.obj", "mtllib a.mtl\n" + uses_red);
        ASSERT_EQ(model.textures.size(), 1U) << name;
        EXPECT_EQ(model.textures.at(model.first().material.texture), small_png(9));
        EXPECT_EQ(model.first().vertices[2].uv, glm::vec2(0.5, 3));
        EXPECT_AT(model.first().material.diffuse, 1, 1, 1);
    }
    folder.write("Textures/2 Rust.png", "P6 64 64 65535\n" + std::string(24576, 'x'));
    EXPECT_CONTAINS(convert_text("a.obj", "mtllib a.mtl\n" + uses_red).warnings, "16-bit PNM");
    folder.write("Textures/2 Rust.png", "not a picture");
    EXPECT_CONTAINS(convert_text("a.obj", "mtllib a.mtl\n" + uses_red).warnings, "2%20Rust.png\" is left out");
}

TEST_F(Obj, ObjectsBecomePartsWithNamesThatJsonCanHold) {
    const Converted model = convert_text("a.obj", "o t\xFCr\n" + std::string(triangle_obj) +
                                                      "o r\xC3\xA4"
                                                      "der\nf 3 2 1\n");
    ASSERT_EQ(model.model.parts.size(), 2U);
    EXPECT_EQ(model.model.parts[0].name, "t_r");
    EXPECT_EQ(model.smf.objects[1].name,
              "r\xC3\xA4"
              "der");
}

TEST_F(Obj, FlagsTurnScaleFitAndGround) {
    const char* raised = "v 0 1 0\nv 2 1 0\nv 0 2 0\nf 1 2 3\n";
    EXPECT_AT(convert_text("a.obj", raised, {.up = UpAxis::z, .scale = 2}).bounds.max, 4, 4, 0);
    EXPECT_AT(convert_text("a.obj", raised, {.up = UpAxis::x}).bounds.max, 0, 2, 2);
    const Converted model = convert_text("a.obj", raised, {.yaw = 90, .fit = 10, .ground = true});
    EXPECT_EQ(model.bounds.min, glm::vec3(0));
    EXPECT_EQ(model.bounds.max, glm::vec3(0, 10, 5));
    EXPECT_AT(model.model.parts[0].pivot, 0, 0, -5);
}

}  // namespace
}  // namespace scorchcore::test
