#include "editor/shapes/primitives.hpp"

#include <algorithm>
#include <numbers>

#include <glm/geometric.hpp>
#include <gtest/gtest.h>

#include "editor/shapes/bake.hpp"
#include "tests/support/property.hpp"

namespace scorchcore {
namespace {

constexpr double pi = std::numbers::pi;

struct Measures {
    double volume = 0;
    glm::dvec3 open_area{0};  ///< zero for a closed surface
    bool normals_agree = true;
};

Measures measure(const ModelShape& shape) {
    const SmfObject mesh = part_mesh({.shape = shape}, {});
    Measures found;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto corner = [&](int n) { return glm::dvec3(mesh.vertices[mesh.indices[first + n]].position); };
        const glm::dvec3 area = glm::cross(corner(1) - corner(0), corner(2) - corner(0)) / 2.0;
        found.volume += glm::dot(area, corner(0)) / 3;
        found.open_area += area;
        found.normals_agree =
            found.normals_agree && glm::dot(area, glm::dvec3(mesh.vertices[mesh.indices[first]].normal)) > -1e-4;
    }
    return found;
}

TEST(Primitives, EachHasItsTrueVolume) {
    const auto volume = [](ShapeKind kind) {
        ModelShape shape = default_shape(kind);
        shape.segments = 128;
        shape.size *= glm::vec3{1, 2, 3};
        return measure(shape).volume / 6;
    };
    EXPECT_NEAR(volume(ShapeKind::box), 1, 1e-6);
    EXPECT_NEAR(volume(ShapeKind::wedge), 0.5, 1e-6);
    EXPECT_NEAR(volume(ShapeKind::extrude), 0.75, 1e-6);
    EXPECT_NEAR(volume(ShapeKind::cylinder), pi / 4, 2e-3);
    EXPECT_NEAR(volume(ShapeKind::cone), pi / 12, 2e-3);
    EXPECT_NEAR(volume(ShapeKind::sphere), pi / 6, 2e-3);
    EXPECT_NEAR(volume(ShapeKind::torus), 2 * pi * pi * 0.375 * 0.125 * 0.125, 2e-3);
    EXPECT_NEAR(measure({.kind = ShapeKind::lathe, .segments = 128, .points = {{0, 0.5}, {0.5, -0.5}}}).volume, pi / 12,
                2e-3);
    EXPECT_NEAR(measure({.taper = {0, 0}, .lean = {2, 0}}).volume, 1.0 / 3, 1e-6);
    EXPECT_NEAR(measure({.bevel = 0.5}).volume, 1.0 / 6, 1e-6);
}

TEST(Primitives, AllAreClosedAndFaceOutwardsWhateverTheirSettings) {
    test::check_property(200, [](const test::Choices& pick) {
        ModelShape shape = default_shape(static_cast<ShapeKind>(pick.integer(0, shape_kind_count - 2)));
        shape.size = {pick.number(0.5, 3), pick.number(0.5, 3), pick.number(0.5, 3)};
        shape.rotation = {pick.number(0, 360), pick.number(0, 360), 0};
        shape.flip = {pick.flag(), pick.flag(), pick.flag()};
        shape.bevel = static_cast<float>(pick.number(0, 0.1));
        shape.taper = glm::dvec2(pick.number(0.2, 2));
        shape.segments = pick.integer(3, 20);
        shape.smooth = pick.flag();
        if (pick.flag()) std::reverse(shape.points.begin(), shape.points.end());
        const Measures found = measure(shape);
        return found.volume > 0 && glm::length(found.open_area) < 1e-3 && found.normals_agree;
    });
}

TEST(Primitives, ShapesWithoutExtentBakeToValidText) {
    for (int kind = 0; kind < shape_kind_count - 1; ++kind) {
        for (const glm::vec3 size : {glm::vec3{0}, {1, 0, 1}, {1, 1, 0}}) {
            for (const auto& points : {std::vector<glm::vec2>{}, {{0, 0}, {1, 1}, {1, 0}, {0, 1}, {0, 1}}}) {
                const Smf smf{{part_mesh(
                    {.shape =
                         ModelShape{.kind = static_cast<ShapeKind>(kind), .size = size, .bevel = 1, .points = points}},
                    {})}};
                EXPECT_TRUE(parse_smf(smf_text(smf), "s") == smf);
            }
        }
    }
}

TEST(Primitives, TexturesRepeatByTheMetre) {
    const ModelPart part{.shape = ModelShape{.size = {4, 4, 4}},
                         .material = {.uv_scale = {0.5, 2}, .uv_offset = {0.25, 0}}};
    for (const SmfVertex& vertex : part_mesh(part, {}).vertices) {
        EXPECT_TRUE((vertex.uv.x == 0.25F || vertex.uv.x == 2.25F) && (vertex.uv.y == 0 || vertex.uv.y == 8));
    }
}

}  // namespace
}  // namespace scorchcore
