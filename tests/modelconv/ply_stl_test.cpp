#include <algorithm>

#include "formats/image.hpp"
#include "tests/modelconv/converted.hpp"

namespace scorchcore::test {
namespace {

using Ply = Conversion;
using Stl = Conversion;

std::string ply_header(const std::string& format, const std::string& more, const std::string& faces,
                       const char* end = "\n") {
    const std::string lines = "ply\nformat " + format + " 1.0\ncomment a test\nelement vertex 3\n" +
                              "property float x\nproperty float y\nproperty float z\n" + more + faces + "end_header\n";
    std::string text;
    for (const char letter : lines) text += letter == '\n' ? end : std::string(1, letter);
    return text;
}

const std::string one_face = "element face 1\nproperty list uchar int vertex_indices\n";
const std::string corners = raw<float>({0, 0, 0, 2, 0, 0, 0, 1, 0});

std::string big_endian(std::string words) {
    for (auto word = words.begin(); word != words.end(); word += 4) std::reverse(word, word + 4);
    return words;
}

TEST_F(Ply, EveryEncodingGivesTheSameZUpModel) {
    const Converted text = convert_text("a.ply", ply_header("ascii", "", one_face) + "0 0 0\n2 0 0\n0 1 0\n3 0 1 2\n");
    EXPECT_AT(text.bounds.max, 2, 1, 0);
    const std::string face = raw<int>({0, 1, 2});
    const std::string spellings[] = {
        ply_header("binary_little_endian", "", one_face, "\r\n") + corners + "\3" + face,
        ply_header("binary_big_endian", "", one_face) + big_endian(corners) + "\3" + big_endian(face),
        ply_header("ascii", "property int flags\n", "element tristrips 1\nproperty list int int vertex_indices\n",
                   "\r") +
            "0 0 0 7\r2 0 0 7\r0 1 0 7\r4 0 1 2 -1"};
    for (const std::string& bytes : spellings) {
        EXPECT_TRUE(convert_text("a.ply", bytes).smf == text.smf) << bytes;
    }
}

TEST_F(Ply, DataMayStartWithALineEnd) {
    for (const char* end : {"\n", "\r\n"}) {
        const std::string bytes = ply_header("binary_little_endian", "", one_face, end) + "\n" + corners.substr(1) +
                                  "\3" + raw<int>({0, 1, 2});
        EXPECT_NEAR(convert_text("a.ply", bytes).area, 1, 1e-6);
    }
}

TEST_F(Ply, CountsAndIndicesAreNotTrusted) {
    EXPECT_CONTAINS(
        error_for("a.ply", ply_header("ascii", "", "element face 19000000\nproperty list uchar int vertex_indices\n") +
                               "0 0 0\n2 0 0\n0 1 0\n"),
        "too short");
    EXPECT_CONTAINS(error_for("a.ply", ply_header("ascii", "", one_face) + "0 0 0\n2 0 0\n0 1 0\n3 0 1 3\n"),
                    "index 3");
    EXPECT_CONTAINS(
        error_for("a.ply", ply_header("binary_little_endian", "", one_face) + corners + "\3" + raw<int>({0})),
        "cut short");
}

TEST_F(Ply, OneColorBecomesTheMaterialAndAGradientATexture) {
    const std::string header =
        ply_header("ascii", "property uchar red\nproperty uchar green\nproperty uchar blue\n", one_face);
    const Converted flat = convert_text("a.ply", header + "0 0 0 255 0 51\n2 0 0 255 0 51\n0 1 0 255 0 51\n3 0 1 2\n");
    EXPECT_AT(flat.first().material.diffuse, 1, 0, 0.2);
    EXPECT_TRUE(flat.textures.empty());

    const Converted shaded = convert_text("a.ply", header + "0 0 0 255 0 0\n2 0 0 0 255 0\n0 1 0 0 0 255\n3 0 1 2\n");
    const Image image = decode_image(shaded.textures.at(shaded.first().material.texture), {});
    for (int corner = 0; corner < 3; ++corner) {
        const glm::vec2 uv = shaded.first().vertices[corner].uv;
        const glm::ivec2 pixel(glm::vec2(uv.x, 1 - uv.y) * static_cast<float>(image.width));
        for (int channel = 0; channel < 3; ++channel)
            EXPECT_EQ(image.at(pixel.x, pixel.y)[channel], channel == corner ? 255 : 0);
    }
}

TEST_F(Ply, FacesMayCarryTextureCoordinates) {
    folder.write("scan.png", small_png(1));
    const Converted model = convert_text("a.ply", ply_header("ascii", "comment TextureFile scan.png\n",
                                                             one_face + "property list uchar float texcoord\n") +
                                                      "0 0 0\n2 0 0\n0 1 0\n3 0 1 2 6 0 0 0.5 0 0 0.25\n");
    EXPECT_EQ(model.first().vertices[2].uv, glm::vec2(0, 0.25));
    EXPECT_EQ(model.textures.size(), 1U);
}

std::string binary_stl(std::string title, std::uint32_t count, std::uint16_t spare = 0) {
    title.resize(80, ' ');
    return title + raw({count}) + raw<float>({0, 0, 0}) + corners + raw({spare});
}

TEST_F(Stl, TextAndBinaryAreToldApartWhateverTheTitle) {
    for (const std::string& bytes :
         {binary_stl("part", 1), binary_stl("solid part", 1) + "\n\n\n", binary_stl("solid", 0),
          std::string(
              "\xEF\xBB\xBF SOLID my part\r\nFACET NORMAL nan 0 0\r\nOUTER LOOP\r\nVERTEX 0 0 0\r\nVERTEX 2e0 0 0\r\n"
              "VERTEX 0 1 0\r\nENDLOOP\r\nENDFACET\r\n")}) {
        const Converted model = convert_text("a.STL", bytes);
        EXPECT_AT(model.bounds.max, 2, 1, 0);
        EXPECT_AT(model.first().vertices[0].normal, 0, 0, 1);
    }
    EXPECT_AT(convert_text("a.stl", binary_stl("", 1, 0xFC00)).first().material.diffuse, 1, 0, 0);
}

TEST_F(Stl, AFileCutShortIsRefused) {
    EXPECT_CONTAINS(error_for("a.stl", binary_stl("solid", 2)), "states 2 triangles and holds 1");
    EXPECT_CONTAINS(error_for("a.stl", binary_stl("", 30'000'000)), "20 million");
    EXPECT_CONTAINS(error_for("a.stl", "solid a\nfacet\nouter loop\nvertex 0 0 0\n"), "ends inside a facet");
}

}  // namespace
}  // namespace scorchcore::test
