#include <cmath>
#include <numeric>

#include <fmt/core.h>

#include "modelconv/mesh/names.hpp"
#include "modelconv/mesh/triangulate.hpp"
#include "tests/modelconv/converted.hpp"
#include "tests/support/property.hpp"

namespace scorchcore::test {
namespace {

using MeshEdits = Conversion;

/// Whether the triangles all face +Z and add up to the polygon.
bool tiles_exactly(const std::vector<SmfVertex>& outline) {
    std::vector<std::uint32_t> corners(outline.size());
    std::iota(corners.begin(), corners.end(), 0);
    std::vector<std::uint32_t> faces;
    triangulate_polygon(outline, corners, faces);
    double wanted = 0;
    double covered = 0;
    for (std::size_t at = 0; at < outline.size(); ++at)
        wanted += glm::cross(outline[at].position, outline[(at + 1) % outline.size()].position).z;
    for (std::size_t at = 0; at < faces.size(); at += 3) {
        const glm::vec3 first = outline[faces[at]].position;
        covered +=
            glm::length(glm::cross(outline[faces[at + 1]].position - first, outline[faces[at + 2]].position - first));
    }
    return faces.size() == 3 * (outline.size() - 2) && std::abs(covered - std::abs(wanted)) < 1e-3;
}

TEST(Triangulate, AnyStarIsTiledExactly) {
    check_property(300, [](const Choices& pick) {
        std::vector<SmfVertex> outline(pick.integer(3, 30));
        const double step = (pick.flag() ? 6.2831853 : -6.2831853) / static_cast<double>(outline.size());
        double angle = 0;
        for (SmfVertex& vertex : outline) {
            angle += step;
            vertex.position = glm::dvec3(std::cos(angle), std::sin(angle), 0) * static_cast<double>(pick.integer(1, 5));
        }
        return tiles_exactly(outline);
    });
}

TEST(Triangulate, StraightCornersAndASlitToAHoleAreKept) {
    std::vector<SmfVertex> outline;
    for (const glm::vec2 point : std::vector<glm::vec2>{
             {0, 0}, {2, 0}, {4, 0}, {4, 4}, {0, 4}, {0, 0}, {1, 1}, {1, 3}, {3, 3}, {3, 1}, {1, 1}}) {
        outline.push_back({{point, 0}});
    }
    EXPECT_TRUE(tiles_exactly(outline));
}

/// The side of a prism, as quads that share no vertices.
std::string tube_obj(int sides, int rings) {
    std::string text;
    for (int quad = 0; quad < sides * rings; ++quad) {
        for (const glm::ivec2 corner : {glm::ivec2{0, 0}, {0, 1}, {1, 1}, {1, 0}}) {
            const double angle = 6.28318530718 * ((quad + corner.x) % sides) / sides;
            text += fmt::format("v {} {} {}\n", std::cos(angle), 0.1 * (int{quad / sides} + corner.y), std::sin(angle));
        }
        text += "f -4 -3 -2 -1\n";
    }
    return text;
}

TEST(ClipNames, TellWhatPlaysOnce) {
    for (const char* name : {"Die", "Death_A", "DoorOpen", "gate|CLOSE 2", "Falling Back Death"})
        EXPECT_TRUE(plays_once(name)) << name;
    for (const char* name : {"", "soldier", "Diesel", "OpenClose", "open_idle", "Take 001", "\xFF"})
        EXPECT_FALSE(plays_once(name)) << name;
}

TEST_F(MeshEdits, TheCreaseAngleDecidesWhatIsSmoothAndTheRestIsWelded) {
    const Converted round = convert_text("a.obj", tube_obj(16, 1));
    EXPECT_EQ(round.first().vertices.size(), 32U);
    for (const SmfVertex& vertex : round.first().vertices)
        EXPECT_AT(vertex.normal, vertex.position.x, vertex.position.y, 0);
    EXPECT_EQ(convert_text("a.obj", tube_obj(4, 1)).first().vertices.size(), 16U);
    EXPECT_EQ(convert_text("a.obj", tube_obj(4, 1), {.crease = 100}).first().vertices.size(), 8U);
}

TEST_F(MeshEdits, SimplifyingKeepsTheShareAndTheShape) {
    const Converted whole = convert_text("a.obj", tube_obj(48, 24));
    const Converted light = convert_text("a.obj", tube_obj(48, 24), {.simplify = 0.2});
    EXPECT_NEAR(static_cast<double>(light.triangles), 0.2 * static_cast<double>(whole.triangles), 25);
    EXPECT_NEAR(light.area, whole.area, 0.3);
    EXPECT_EQ(light.inside_out, 0U);
}

}  // namespace
}  // namespace scorchcore::test
