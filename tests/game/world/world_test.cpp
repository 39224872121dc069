#include <gtest/gtest.h>

#include "game/world/level_world.hpp"
#include "tests/game/world/random_world.hpp"

namespace scorchcore::test {
namespace {

TEST(World, CastsAgreeWithTestingEverySolid) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        const World world = random_world(seed);
        Random random{seed + 100};
        for (int round = 0; round < 2000; ++round) {
            Segment segment{point_in(random, yard), point_in(random, yard)};
            if (round % 4 == 0) segment.to[round / 4 % 3] = segment.from[round / 4 % 3];
            float first = world.terrain().intersect(segment.from, segment.to).value_or(2);
            for (const Solid& solid : world.solids())
                first = std::min(first, cast(segment, solid).value_or(Contact{2}).t);
            const auto hit = world.cast(segment);
            ASSERT_NEAR(hit ? hit->t : 2, first, 1e-4) << seed << " " << round;
            ASSERT_EQ(world.in_sight(segment.from, segment.to), !hit);
        }
    }
}

TEST(World, CastsAgreeWithSamplingPointsAlongTheSegment) {
    const World world = random_world(2);
    Random random{7};
    int hits = 0;
    for (int round = 0; round < 400; ++round) {
        const Segment segment{point_in(random, yard), point_in(random, yard)};
        const auto hit = world.cast(segment);
        for (int sample = 0; sample < 200; ++sample) {
            const float t = static_cast<float>(sample) / 200;
            ASSERT_TRUE((hit && t > hit->t - 1e-4f) || !any_holds(world, segment.at(t)));
        }
        if (hit && hit->t > 0) {
            ++hits;
            EXPECT_NE(any_holds(world, hit->point - hit->normal * 2e-3f),
                      any_holds(world, hit->point + hit->normal * 2e-3f));
            EXPECT_LT(glm::dot(hit->normal, segment.to - segment.from), 0);
        }
    }
    EXPECT_GT(hits, 100);
}

TEST(World, NothingSlipsThroughAThinWallOrACorner) {
    const World world = flat_world({block({0, -10}, {0.001f, 10}, {0, 10}), block({20, 20}, {30, 30}, {0, 10})});
    EXPECT_NEAR(world.cast({{-90, 0, 5}, {90, 0, 5}})->point.x, 0, 1e-4);
    EXPECT_NEAR(world.cast({{15, 15, 5}, {35, 35, 5}})->point.x, 20, 1e-4);
}

TEST(World, TheBarrierStopsSegmentsOnEverySide) {
    const World world = flat_world({});
    for (const glm::vec3 way : {glm::vec3(1, 0, 0), {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}}) {
        const auto hit = world.cast({{0, 0, 5}, glm::vec3(0, 0, 5) + way * 500.0f});
        ASSERT_TRUE(hit);
        EXPECT_EQ(hit->surface, Surface::barrier);
        EXPECT_EQ(hit->normal, -way);
        EXPECT_NEAR(glm::dot(hit->point, way), way.z > 0 ? 80 : 100, 1e-3);
    }
}

TEST(Shapes, ATiltedBoxSpansTheHeightsThatSamplingFinds) {
    Random random{3};
    for (int round = 0; round < 100; ++round) {
        const OrientedBox box = random_box(random, {0, 0, 0});
        const glm::vec2 center = point_in(random, {glm::vec3(-6), glm::vec3(6)});
        const float radius = random.between(0.5f, 3);
        const auto span = column_span(box, center, radius);
        Span sampled{99, -99};
        for (int sample = 0; sample < 4000; ++sample) {
            const float reach = sample % 2 == 0 ? radius * 0.999f : radius * std::sqrt(random.unit());
            const glm::vec2 point = center + heading_vector(random.between(0, 360)) * reach;
            if (const auto top = cast({{point, 20}, {point, -20}}, box))
                sampled.high = std::max(sampled.high, 20 - 40 * top->t);
            if (const auto base = cast({{point, -20}, {point, 20}}, box))
                sampled.low = std::min(sampled.low, 40 * base->t - 20);
        }
        if (sampled.low > sampled.high) continue;
        ASSERT_TRUE(span);
        EXPECT_NEAR(span->high - sampled.high, 0.5, 0.501);
        EXPECT_NEAR(sampled.low - span->low, 0.5, 0.501);
    }
}

TEST(LevelWorld, BuildingsHaveCourtyardsAndUndersides) {
    Level level;
    level.terrain = TerrainSettings{.low = 5};
    level.buildings.push_back({.footprint = {{0, 0}, {0, 30}, {30, 30}, {30, 0}},
                               .holes = {{{10, 10}, {20, 10}, {20, 20}, {10, 20}}},
                               .base = 4,
                               .height = 12});
    const World world = make_world(level, {});
    EXPECT_FLOAT_EQ(world.cast({{5, 5, 50}, {5, 5, 0}})->point.z, 17);
    EXPECT_FLOAT_EQ(world.cast({{5, 5, 6}, {5, 5, 50}})->point.z, 9);
    EXPECT_EQ(world.cast({{15, 15, 50}, {15, 15, 0}})->surface, Surface::terrain);
}

TEST(LevelWorld, InvalidFootprintsDoNoHarm) {
    Level level;
    for (const Ring& ring : {Ring{}, Ring{{1, 1}}, Ring{{1, 1}, {1, 1}, {1, 1}}, Ring{{0, 0}, {5, 0}, {9, 0}},
                             Ring{{20, 0}, {30, 10}, {30, 0}, {20, 10}}, Ring{{5e6, 0}, {6e6, 0}, {6e6, 9}}}) {
        level.buildings.push_back({.footprint = ring, .holes = {{}, {{50, 50}}}});
    }
    level.buildings.push_back({.footprint = {{-9, -9}, {-5, -9}, {-5, -5}}, .base = 20, .height = 10});
    const World world = make_world(level, {});
    EXPECT_FLOAT_EQ(world.cast({{21, 5, 50}, {21, 5, 0}})->point.z, 10);
    EXPECT_EQ(world.cast({{-6, -8, 50}, {-6, -8, -1}})->surface, Surface::terrain);
}

TEST(LevelWorld, APropCollidesWithItsBoxesTurnedAndScaled) {
    Rig rig;
    rig.boxes.push_back({.half_size = {2, 0.5f, 1}});
    Level level;
    level.props.push_back({.model = "crate.smf", .position = {10, 0, 2}, .rotation = {0, 0, 90}, .scale = 2});
    const World world = make_world(level, [&](const std::string&) { return std::make_shared<Rig>(rig); });
    EXPECT_NEAR(world.cast({{0, 0, 1}, {20, 0, 1}})->point.x, 9, 1e-4);
    EXPECT_NEAR(world.cast({{10, 20, 1}, {10, 0, 1}})->point.y, 4, 1e-4);
}

TEST(World, SegmentsMeetGroundThatHasBeenRaisedWhereverItIs) {
    Level level;
    level.bounds = {yard.min, yard.max};
    level.terrain = TerrainSettings{.high = 1};
    level.heights = Heightmap(21, 17);
    for (int index = 0; index < 21 * 17; ++index) {
        Terrain terrain(level);
        terrain.set_sample(index % 21, index / 21, 10);
        const glm::vec3 peak(terrain.position(index % 21, index / 21), 9);
        for (const glm::vec3 offset : {glm::vec3(90, 1, 0), {-70, -70, 0}, {0, 120, 0}, {-30, 50, 20}}) {
            const auto t = terrain.intersect(peak + offset, peak - offset);
            ASSERT_LT(t.value_or(1), 0.5f) << index;
            const glm::vec3 point = glm::mix(peak + offset, peak - offset, *t);
            ASSERT_TRUE(*t == 0 || std::abs(point.z - terrain.height_at(point)) < 0.01f) << index;
        }
    }
}

}  // namespace
}  // namespace scorchcore::test
