#include <algorithm>

#include <gtest/gtest.h>

#include "game/world/level_world.hpp"
#include "game/world/probe.hpp"
#include "tests/editor/import/places.hpp"

namespace scorchcore::test {
namespace {

float top_at(const World& world, glm::vec2 point) {
    return probe(world, point).floors.front();
}

/// A main road from west to east, and a bridge of 30 m over it.
OsmText overpass(const std::string& tags) {
    OsmText map = town();
    map.line({{-280, 0}, {280, 0}}, "highway=primary");
    map.line({{0, -15}, {0, 15}}, tags + "|bridge=yes|layer=1");
    return map;
}

TEST(ImportedBridges, InSeveralWaysMakeOneDeckOverOpenWaterAndClearAStreet) {
    OsmText map = town();
    map.area(box(-60, -500, 60, 500), "natural=water|water=river");
    map.line({{-200, 0}, {-70, 0}}, "highway=primary");
    for (const double x : {-70, 0}) map.line({{x, 0}, {x + 70, 0}}, "highway=primary|bridge=yes|layer=1");
    map.line({{200, -100}, {200, 100}}, "railway=rail|bridge=viaduct|layer=1");
    map.line({{70, 0}, {280, 0}}, "highway=primary");
    const World world = make_world(import_town(map).level, {});
    for (const float x : {-35.0f, 0.5f, 35.0f}) {
        const Probe found = probe(world, {x, 0});
        ASSERT_EQ(found.floors.size(), 2U) << x;
        EXPECT_NEAR(found.floors[0], 1.5, 0.2);
        EXPECT_EQ(found.water, -1.5f);
        EXPECT_LT(found.floors[1], -4);
    }
    EXPECT_NEAR(probe(world, {200, 0}).floors.front(), 6.5, 0.3);
}

TEST(ImportedBridges, ThatAreViaductsOrLongAndLayeredKeepOneHeight) {
    OsmText map = town();
    map.line({{0, -500}, {0, 500}}, "railway=rail|bridge=viaduct|layer=2");
    for (const double y : {-250, 250}) map.line({{-50, y}, {50, y}}, "highway=residential");
    map.line({{100, -200}, {100, 0}, {100, 200}}, "railway=rail|bridge=viaduct");
    map.line({{100, 0}, {110, 0}}, "highway=steps|bridge=yes");
    map.line({{200, 0}, {205, 0}}, "highway=service|bridge=yes");
    for (const double y : {-200, 0}) map.line({{200, y}, {200, y + 200}}, "highway=primary|bridge=yes|layer=1");
    map.line({{-200, -200}, {-200, 200}}, "highway=footway|bridge=boardwalk|layer=1");
    const World world = make_world(import_town(map).level, {});
    for (const float y : {-160.0f, -70.0f, 0.5f, 160.0f}) {
        EXPECT_NEAR(top_at(world, {0, y * 2}), 13, 0.2) << y;
        EXPECT_NEAR(top_at(world, {99, y}), 6.5, 0.2) << y;
        EXPECT_NEAR(top_at(world, {200, y}), 6.5, 0.2) << y;
        EXPECT_NEAR(top_at(world, {-200, y}), 0, 0.2) << y;
    }
    EXPECT_LT(top_at(world, {100, 199}), 0.5);
}

TEST(ImportedBridges, DoNotSagBetweenTheStreetsThatTheyCross) {
    OsmText map = town();
    map.line({{0, -280}, {0, 280}}, "highway=primary|bridge=yes");
    for (const double y : {-150, 150}) map.line({{-50, y}, {50, y}}, "highway=residential");
    EXPECT_NEAR(top_at(make_world(import_town(map).level, {}), {0, 0}), 6.5, 0.3);
}

TEST(ImportedBridges, CrossAValleyStraight) {
    OsmText map = town();
    map.line({{-100, 0}, {100, 0}}, "railway=rail|bridge=viaduct|layer=1");
    const auto valley = [](glm::dvec2 at) { return 100 + std::min(std::abs(at.x), 80.0) / 2; };
    const World world = make_world(import_town(map, valley).level, {});
    for (const float x : {-90.0f, 0.0f, 50.0f}) EXPECT_NEAR(top_at(world, {x, 0}), 140, 0.5) << x;
}

TEST(ImportedBridges, ClearAStreetOnWhichTheyHaveANode) {
    for (const std::vector<Ring>& lower : std::vector<std::vector<Ring>>{
             {{{0, -60}, {0, 60}}}, {{{0, -60}, {0, 0}, {0, 60}}}, {{{0, -60}, {0, 0}}, {{0, 0}, {9, 60}}}}) {
        OsmText map = town();
        map.line({{-45, 0}, {0, 0}, {45, 0}}, "highway=primary|bridge=yes");
        for (const Ring& line : lower) map.line(line, "highway=primary");
        const World world = make_world(import_town(map).level, {});
        EXPECT_NEAR(top_at(world, {0.5f, 0}), 6.5, 0.3);
        EXPECT_EQ(top_at(world, {0, -20}), 0);
    }
}

TEST(ImportedBridges, StayDownWhereTheyEndOnAStreet) {
    OsmText map = town();
    map.line({{-20, 0}, {20, 0}}, "highway=primary|bridge=yes|layer=1");
    map.line({{-20, -60}, {-20, 0}, {-20, 60}}, "highway=primary");
    map.line({{19.8, -60}, {19.8, 60}}, "highway=primary");
    for (const Street& street : import_town(map).level.streets) EXPECT_TRUE(street.rises.empty());
}

TEST(ImportedBridges, ThatAreShortHaveRampsThatEndAtAJunction) {
    OsmText map = overpass("highway=secondary");
    map.line({{0, -15}, {0, -30}}, "highway=secondary");
    map.line({{0, -200}, {0, -30}}, "highway=secondary");
    map.line({{0, 15}, {0, 50}, {0, 200}}, "highway=secondary");
    map.line({{0, 50}, {100, 50}}, "highway=residential");
    const World world = make_world(import_town(map).level, {});
    for (const float y : {-6.0f, 0.0f, 6.0f}) EXPECT_NEAR(top_at(world, {0, y}), 6.5, 0.4) << y;
    for (int y = -120; y < 0; ++y) {
        const auto from = static_cast<float>(y) + 0.3f;
        EXPECT_NEAR(top_at(world, {0, from}), top_at(world, {0, from + 1}), 0.15) << y;
    }
    for (const glm::vec2 ground : {glm::vec2(0, -100), glm::vec2(0, 51), glm::vec2(0, 70), glm::vec2(15, 0)})
        EXPECT_EQ(top_at(world, ground), 0) << ground.y;
}

TEST(ImportedBridges, LiftAJunctionThatIsTooNearForARamp) {
    OsmText map = overpass("highway=secondary");
    for (const double y : {-15, 15}) map.line({{-100, y * 3}, {0, y}, {100, y * 3}}, "highway=residential");
    const World world = make_world(import_town(map).level, {});
    for (const float y : {-6.0f, 0.0f, 6.0f}) EXPECT_GT(top_at(world, {0, y}), 5.3) << y;
    EXPECT_GT(top_at(world, {20, 21}), 1);
    EXPECT_EQ(top_at(world, {90, 42}), 0);
}

TEST(ImportedBridges, ForWalkersHaveSteps) {
    OsmText map = overpass("highway=footway");
    for (const double y : {-15, 15}) map.line({{0, y}, {0, y * 1.7}}, "highway=steps");
    const World world = make_world(import_town(map).level, {});
    EXPECT_NEAR(top_at(world, {0, 0}), 6.5, 0.3);
    EXPECT_LT(top_at(world, {0, 25}), 0.5);
}

}  // namespace
}  // namespace scorchcore::test
