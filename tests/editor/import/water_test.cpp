#include <algorithm>

#include <gtest/gtest.h>

#include "game/world/level_world.hpp"
#include "game/world/probe.hpp"
#include "tests/editor/import/places.hpp"

namespace scorchcore::test {
namespace {

TEST(ImportedWater, LeavesTheLandAsItIsAndARiverRunsDownhill) {
    OsmText map = town();
    map.area(box(-200, 150, -50, 250), "natural=water");
    map.line({{100, -400}, {100, 400}}, "waterway=river|width=30");
    const auto slope = [](glm::dvec2 at) { return 600 + std::min(at.y, 140.0) / 5; };
    const World world = make_world(import_town(map, slope).level, {});
    EXPECT_NEAR(probe(world, {-120, 200}).water.value_or(0), 628, 0.2);
    for (const float y : {-250.0f, 0.0f, 100.0f}) {
        EXPECT_NEAR(world.terrain().height_at({-120, y}), slope({0, y}), 0.3);
        EXPECT_NEAR(probe(world, {100, y}).water.value_or(0), slope({0, y}), 1);
        EXPECT_LT(world.terrain().height_at({100, y}), slope({0, y}) - 3);
    }
}

TEST(ImportedWater, LeavesASeaCliffStanding) {
    OsmText map = town();
    map.line({{-500, -330}, {500, -330}}, "natural=coastline");
    const Terrain terrain(import_town(map, [](glm::dvec2 at) { return at.y > -325 ? 80 : 0; }).level);
    EXPECT_NEAR(terrain.height_at({0, -305}), 80, 1);
    EXPECT_LT(terrain.height_at({0, -350}), 0);
}

TEST(ImportedWater, FlowsUnderRaisedBuildingsAndRoundBoats) {
    for (const char* tags :
         {"building=bridge|layer=1", "building=yes|min_height=6|height=10", "building=roof",
          "building=yes|building:min_level=2|building:levels=3", "building=yes|location=underground"}) {
        OsmText map = town();
        map.area(box(-500, -20, 500, 20), "natural=water|water=river");
        map.area(box(-4, -22, 4, 22), tags);
        map.area(box(100, -5, 125, 5), "building=houseboat|height=3");
        map.area(box(-110, -50, -90, 50), "building=yes|height=12");
        map.area(box(-110, -24, -90, 24), "building:part=yes|min_height=6|height=12");
        const World world = make_world(import_town(map).level, {});
        for (const float x : {-100.0f, 0.0f, 110.0f}) EXPECT_LT(world.terrain().height_at({x, 0}), -4) << tags << x;
        EXPECT_NEAR(probe(world, {110, 0}).floors.front(), 1.5, 0.1);
    }
}

TEST(ImportedWater, HasNoPathUnderIt) {
    OsmText map = town();
    map.area(box(-200, -250, 200, -100), "natural=water");
    map.line({{0, 0}, {0, -180}}, "highway=footway");
    map.line({{100, 0}, {100, -180}}, "highway=footway");
    map.line({{100, -90}, {100, -180}}, "man_made=pier");
    const Level level = import_town(map).level;
    const World world = make_world(level, {});
    for (const float x : {0.0f, 100.0f}) EXPECT_NEAR(probe(world, {x, -150}).floors.front(), -0.2, 0.25) << x;
    EXPECT_EQ(std::ranges::count_if(level.streets, &Street::bridge), 2);
    for (const Street& street : level.streets) EXPECT_TRUE(street.bridge || extent_of(street.path).min.y > -105);
}

TEST(ImportedWater, OutsideTheLevelIsCountedAndNamed) {
    OsmText map = town();
    map.area(box(500, 0, 700, 200), "natural=water|name=Far");
    map.area({{300, 600}, {600, 300}, {600, 600}}, "natural=water|name=Round the corner");
    map.area(box(500, -100, 510, -90), "natural=water|name=Pond");
    map.area(box(-700, 0, -500, 200), "leisure=park");
    const ImportSummary summary = import_town(map).summary;
    EXPECT_EQ(summary.outside_areas, 4U);
    ASSERT_EQ(summary.warnings.size(), 1U);
    EXPECT_TRUE(summary.warnings[0].ends_with("way/3 (Far), way/4 (Round the corner)")) << summary.warnings[0];
}

}  // namespace
}  // namespace scorchcore::test
