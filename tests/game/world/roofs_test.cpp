#include <algorithm>
#include <cmath>

#include <gtest/gtest.h>

#include "editor/outlines/outlines.hpp"
#include "game/geometry/angles.hpp"
#include "game/geometry/roof.hpp"
#include "game/geometry/straight_skeleton.hpp"
#include "game/sim/random.hpp"
#include "game/world/body.hpp"
#include "game/world/level_world.hpp"
#include "game/world/probe.hpp"

namespace scorchcore {
namespace {

Ring oblong() {
    return {{0, 0}, {40, 0}, {40, 20}, {0, 20}};
}
Ring ell() {
    return {{0, 0}, {40, 0}, {40, 10}, {10, 10}, {10, 30}, {0, 30}};
}

/// Its eaves are at 10 m, and its top at 16.
Building roofed(const Polygon& footprint, RoofShape shape, std::optional<double> direction = {}) {
    return {.footprint = footprint.outline, .holes = footprint.holes, .height = 16, .roof = {shape, 6, direction}};
}

World world_of(const Building& building) {
    Level level;
    level.buildings = {building};
    return make_world(level, {});
}

float top_at(const Building& building, glm::vec2 point) {
    return probe(world_of(building), point).floors.front();
}

TEST(Roofs, HaveTheHeightsOfTheirShapes) {
    struct Case {
        RoofShape shape;
        glm::vec2 point;
        float height;
    };
    using enum RoofShape;
    for (const auto& [shape, point, height] : {Case{flat, {3, 3}, 16},
                                               {gabled, {1, 10}, 16},
                                               {gabled, {20, 5}, 13},
                                               {hipped, {20, 10}, 16},
                                               {hipped, {5, 10}, 13},
                                               {hipped, {20, 5}, 13},
                                               {half_hipped, {2.5f, 10}, 14.5f},
                                               {half_hipped, {1, 2.5f}, 11.5f},
                                               {pyramidal, {20, 10}, 16},
                                               {pyramidal, {10, 10}, 13},
                                               {skillion, {20, 5}, 11.5f},
                                               {gambrel, {1, 3.5f}, 14.08f},
                                               {mansard, {2.5f, 10}, 14.5f},
                                               {round, {1, 5}, 15.2f},
                                               {dome, {20, 5}, 15.2f},
                                               {onion, {20, 10}, 16},
                                               {cone, {20, 5}, 13}}) {
        EXPECT_NEAR(top_at(roofed({oblong()}, shape), point), height, 0.05)
            << roof_shape_names.at(static_cast<std::size_t>(shape)) << " " << point.x;
    }
    EXPECT_NEAR(top_at(roofed({oblong()}, gabled, 90), {10, 1}), 13, 0.01);
    EXPECT_NEAR(top_at(roofed({oblong()}, skillion, 0), {10, 1}), 14.5, 0.01);
}

TEST(Roofs, FollowTheWingsOfAnLAndGoRoundACourtyard) {
    EXPECT_NEAR(top_at(roofed({ell()}, RoofShape::hipped), {8, 8}), 12.4, 0.02) << "in the valley";
    EXPECT_NEAR(top_at(roofed({ell()}, RoofShape::hipped), {39, 5}), 11.2, 0.02);
    for (const glm::vec2 end : {glm::vec2(39, 5), glm::vec2(5, 29)})
        EXPECT_NEAR(top_at(roofed({ell()}, RoofShape::gabled), end), 16, 0.02);
    const Building court =
        roofed({{{0, 0}, {40, 0}, {40, 40}, {0, 40}}, {{{10, 10}, {30, 10}, {30, 30}, {10, 30}}}}, RoofShape::hipped);
    EXPECT_NEAR(top_at(court, {20, 5}), 16, 0.02);
    EXPECT_NEAR(top_at(court, {20, 7.5f}), 13, 0.02);
    EXPECT_EQ(top_at(court, {20, 20}), 0);
}

/// A block with notches and courtyards on a grid, where many events of a skeleton coincide.
Polygon random_footprint(Random& random) {
    Polygon footprint{{{0, 0}, {48, 0}, {48, 40}, {0, 40}}};
    for (int cuts = random.below(7); cuts > 0; --cuts) {
        const glm::dvec2 at = glm::round(random.point({-2, -2}, {11, 9})) * 4.0f;
        const glm::dvec2 size = glm::round(random.point({1, 1}, {4, 4})) * 4.0f;
        const Ring cutter = random.chance(0.7f) ? Ring{at, {at.x + size.x, at.y}, at + size, {at.x, at.y + size.y}}
                                                : Ring{at, at + size, {at.x - 3, at.y + 9}};
        const Polygon rest = subtract(footprint, cutter).front();
        const auto touches = [&](const Ring& hole) {
            const auto meets = [&](const Ring& other) {
                return &other != &hole && std::ranges::any_of(hole, [&](glm::dvec2 corner) {
                    return glm::distance(corner, nearest_on_ring(other, corner)) < 0.01;
                });
            };
            const auto is_met = [&](glm::dvec2 corner) {
                return glm::distance(corner, nearest_on_ring(hole, corner)) < 0.01;
            };
            return meets(rest.outline) || std::ranges::any_of(rest.holes, meets) ||
                   std::ranges::any_of(rest.outline, is_met);
        };
        if (std::ranges::none_of(rest.holes, touches)) footprint = rest;
    }
    return footprint;
}

TEST(Roofs, ASkeletonHasOnePitchOnAnyFootprint) {
    Random random;
    for (int trial = 0; trial < 400; ++trial) {
        const std::vector<SkeletonFace> faces = straight_skeleton(random_footprint(random));
        ASSERT_FALSE(faces.empty()) << trial;
        for (const SkeletonFace& face : faces) {
            const glm::dvec2 along = glm::normalize(face[1] - face[0]);
            for (const glm::dvec3 corner : face) ASSERT_NEAR(cross(along, corner - face[0]), corner.z, 0.06) << trial;
        }
    }
}

TEST(Roofs, OfEveryShapeCoverAnyFootprintAndAreSolidAsTheyAreDrawn) {
    Random random;
    for (std::size_t trial = 0; trial < 20 * roof_shape_names.size(); ++trial) {
        const Polygon footprint = random_footprint(random);
        const World world = world_of(roofed(footprint, static_cast<RoofShape>(trial % roof_shape_names.size())));
        EXPECT_NEAR(bounds_of(world.solids().back()).max.z, 16, 0.01) << trial;
        for (int sample = 0; sample < 60; ++sample) {
            const glm::vec2 point = random.point({-2, -2}, {50, 42});
            if (glm::distance(closest_wall_point(std::get<Prism>(world.solids()[0].shape), point), point) < 0.02f)
                continue;
            const float top = probe(world, point).floors.front();
            ASSERT_EQ(top >= 10, contains(footprint.outline, footprint.holes, point)) << trial;
            ASSERT_NEAR(world.cast({{point, 30}, {point, -1}}).value().point.z, top, 0.06) << trial;
            ASSERT_FALSE(top >= 10 &&
                         world.in_sight({point + random.point({-40, -40}, {40, 40}), 17}, {point, top - 0.3f}) &&
                         trial % roof_shape_names.size() != 10)
                << trial;
        }
    }
}

TEST(Roofs, CarryABodyOverARidgeAndStopItAtAGable) {
    const World world = world_of(roofed({oblong()}, RoofShape::gabled));
    Cylinder body{{20, -0.5f, 11}, 1, 3};
    float highest = 0;
    for (int step = 0; step < 100; ++step) {
        body.foot = move_body(world, body, {0, 0.2f, -0.5f}, 0.6f).foot;
        ASSERT_TRUE(is_free(world, body));
        highest = std::max(highest, body.foot.z);
    }
    EXPECT_NEAR(highest, 16, 0.01);
    EXPECT_NEAR(body.foot.y, 19.5, 0.1);
    const Motion flight = move_body(world, {{-5, 10, 11}, 1, 3}, {10, 0, 0}, 0.6f);
    EXPECT_NEAR(flight.foot.x, -1, 0.05);
}

}  // namespace
}  // namespace scorchcore
