#include "editor/import/town/buildings.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "editor/outlines/outlines.hpp"
#include "game/world/terrain.hpp"
#include "tests/editor/import/places.hpp"

namespace scorchcore::test {
namespace {

ImportedPlace import_osm(const OsmText& osm) {
    const TempFolder folder;
    return import({.map = folder.write("town.osm", osm.text())});
}

std::string all_warnings(const ImportedPlace& place) {
    std::string text;
    for (const std::string& warning : place.summary.warnings) text += warning + "\n";
    return text;
}

/// How many buildings are solid at a point, which is measured from the middle of the one named `from`.
std::ptrdiff_t solids_at(const Level& level, const std::string& from, glm::dvec3 offset) {
    const glm::dvec2 point = middle_of(named(level, from)) + glm::dvec2(offset);
    return std::ranges::count_if(level.buildings, [&](const Building& building) {
        return contains(building.footprint, building.holes, point) && offset.z > building.base &&
               offset.z < building.height;
    });
}

TEST(Lengths, AreReadInEverySpelling) {
    for (const auto& [text, metres] : std::vector<std::pair<const char*, double>>{{"12.13 m", 12.13},
                                                                                  {"22m", 22},
                                                                                  {"30 cm", 0.3},
                                                                                  {"574'", 174.9552},
                                                                                  {"12,5", 12.5},
                                                                                  {"2.5", 2.5},
                                                                                  {"1;6", 6},
                                                                                  {"0", 0},
                                                                                  {"7'4\"", 2.2352},
                                                                                  {"100 FT", 30.48},
                                                                                  {" 9 Meters ", 9},
                                                                                  {"3-5", 5},
                                                                                  {"8\u00a0m", 8},
                                                                                  {"10 m; 40 ft", 12.192}}) {
        EXPECT_NEAR(parse_length(text).value_or(-1), metres, 1e-9) << text;
    }
    for (const char* text : {"", "tall", "-4", "nan", "inf", "1e9", "12 floors", "1.2.3", "1,250", "m", "5;"})
        EXPECT_FALSE(parse_length(text)) << text;
    EXPECT_NEAR(parse_length("100", metres_per_foot).value_or(-1), 30.48, 1e-9);
    EXPECT_EQ(parse_length("100 m", metres_per_foot), 100);
    EXPECT_FALSE(parse_count("3 m"));
}

TEST(Buildings, TakeTheirHeightFromTheBestTag) {
    OsmText osm;
    double west = 0;
    for (const char* tags : {"name=a|height=22m|building:levels=2", "name=b|building:height=574'",
                             "name=c|building:levels=1;6", "name=d|levels=2.5", "name=e|height=tall|building:levels=4",
                             "name=f|height=0", "name=g|height=30|min_height=12,5", "name=h"}) {
        osm.area(box(west, 0, west + 20, 20), std::string("building=yes|") + tags);
        west += 30;
    }
    const ImportedPlace place = import_osm(osm);
    EXPECT_DOUBLE_EQ(named(place.level, "a").height, 22);
    EXPECT_DOUBLE_EQ(named(place.level, "b").height, 174.96);
    EXPECT_DOUBLE_EQ(named(place.level, "c").height, 19.2);
    EXPECT_DOUBLE_EQ(named(place.level, "d").height, 8);
    EXPECT_DOUBLE_EQ(named(place.level, "e").height, 12.8);
    EXPECT_GT(named(place.level, "f").height, 6);
    EXPECT_DOUBLE_EQ(named(place.level, "g").base, 12.5);
    EXPECT_NE(named(place.level, "h").height, named(place.level, "f").height);
    EXPECT_EQ(place.summary.unreadable_heights, 2U);
    EXPECT_EQ(place.summary.guessed_heights, 2U);
    EXPECT_CONTAINS(all_warnings(place), "way/5: the height \"tall\"");
    EXPECT_GT(place.level.bounds.max.z, 175);
}

TEST(Buildings, KeepCourtyardsAndEveryPieceOfAMultipolygon) {
    OsmText osm;
    osm.multipolygon({osm.area(box(0, 0, 50, 50), ""), osm.area(box(70, 0, 80, 10), "")},
                     {osm.area(box(10, 10, 30, 30), "")}, "building=yes|height=9");
    const ImportedPlace place = import_osm(osm);
    EXPECT_EQ(place.summary.buildings, 1U);
    EXPECT_NEAR(place.summary.footprint_m2, 2500 - 400 + 100, 3);
    ASSERT_EQ(place.level.buildings.size(), 2U);
    EXPECT_EQ(place.level.buildings[0].holes.size() + place.level.buildings[1].holes.size(), 1U);
    EXPECT_NE(place.level.buildings[0].info.id, place.level.buildings[1].info.id);
}

TEST(Buildings, ThatAreAlsoARelationsOuterRingAreTakenOnce) {
    OsmText osm;
    osm.multipolygon({osm.area(box(0, 0, 20, 20), "building=school")}, {}, "amenity=school");
    osm.multipolygon({osm.area(box(50, 0, 80, 30), "building=yes")}, {osm.area(box(60, 10, 70, 20), "")},
                     "building=yes");
    osm.multipolygon({osm.area(box(100, 0, 130, 30), "building=yes")}, {osm.area(box(110, 10, 120, 20), "")}, "");
    const ImportSummary summary = import_osm(osm).summary;
    EXPECT_EQ(summary.buildings, 3U);
    EXPECT_NEAR(summary.footprint_m2, 400 + 800 + 800, 3);
}

TEST(Buildings, AreShapedByTheirPartsAndNotDoubled) {
    OsmText osm;
    osm.area(box(0, 0, 60, 40), "building=yes|height=120");
    osm.area(box(0, 0, 20, 40), "building:part=yes|height=120|name=tower");
    osm.area(box(20, 0, 60, 40), "building:part=yes|height=15");
    osm.area(box(5, 15, 15, 25), "building:part=yes|height=140|min_height=120");
    const ImportedPlace place = import_osm(osm);
    EXPECT_EQ(place.summary.buildings, 1U);
    EXPECT_NEAR(place.summary.footprint_m2, 2400, 3);
    EXPECT_EQ(place.level.buildings.size(), 3U);
    for (const double z : {5, 100, 130}) EXPECT_EQ(solids_at(place.level, "tower", {0, 0, z}), 1) << z;
    EXPECT_EQ(solids_at(place.level, "tower", {30, 0, 10}), 1);
    EXPECT_EQ(solids_at(place.level, "tower", {30, 0, 20}), 0);
}

TEST(Buildings, KeepWhatTheirPartsLeaveUndescribed) {
    OsmText osm;
    osm.area(box(0, 0, 60, 40), "building=church|height=18");
    osm.area(box(0, 10, 20, 30), "building:part=yes|height=60|name=steeple");
    const Level level = import_osm(osm).level;
    for (const double z : {5, 50}) EXPECT_EQ(solids_at(level, "steeple", {0, 0, z}), 1) << z;
    EXPECT_EQ(solids_at(level, "steeple", {30, 0, 17}), 1);
    EXPECT_EQ(solids_at(level, "steeple", {30, 0, 19}), 0);
}

TEST(Buildings, AreRepairedOrSkippedByName) {
    OsmText osm;
    osm.area({{0, 0}, {20, 20}, {20, 0}, {0, 20}}, "building=yes");
    osm.area({{40, 0}, {50, 0}, {60, 0}}, "building=yes");
    osm.line(box(80, 0, 100, 20), "building=yes");
    osm.area(box(120, 0, 140, 20), "building=no");
    osm.area(box(160, 0, 180, 20), "building=house");
    osm.area(box(200, 0, 220, 20), "building=house");
    osm.area(box(900'000, 0, 900'020, 20), "building=house");
    const ImportedPlace place = import_osm(osm);
    EXPECT_EQ(place.summary.buildings, 3U);
    EXPECT_EQ(place.summary.repaired, 1U);
    EXPECT_EQ(place.summary.skipped, 3U);
    EXPECT_NEAR(place.summary.footprint_m2, 200 + 400 + 400, 3);
    for (const char* id : {"skipped way/2:", "skipped way/3:", "skipped way/7:"})
        EXPECT_CONTAINS(all_warnings(place), id);
    for (const Building& building : place.level.buildings)
        EXPECT_FALSE(polygon_fault(building.footprint, building.holes));
}

TEST(Towns, HaveStreetsByClassAndNoTunnels) {
    OsmText osm;
    osm.area(box(0, 0, 20, 20), "building=yes");
    double north = 30;
    for (const char* tags : {"highway=primary", "highway=residential", "highway=service", "highway=footway",
                             "highway=primary|tunnel=yes"}) {
        osm.line({{-5000, north}, {0, north}, {50, north + 5}}, tags);
        north += 20;
    }
    const Level level = import_osm(osm).level;
    ASSERT_EQ(level.streets.size(), 4U);
    EXPECT_EQ(level.streets[3].kind, StreetKind::path);
    EXPECT_GT(level.streets[0].width, level.streets[1].width);
    EXPECT_GT(level.streets[1].width, level.streets[2].width);
    EXPECT_EQ(level.streets[0].path.front().x, level.bounds.min.x);
    EXPECT_CONTAINS(level.credit, "OpenStreetMap contributors");
}

TEST(Towns, HaveTheSeaOnTheRightOfTheirCoast) {
    OsmText osm;
    osm.area(box(0, 0, 20, 20), "building=yes|name=house|height=10");
    osm.node({-30, 10}, "natural=tree");
    osm.node({100, 10}, "natural=tree");
    osm.line({{30, -900}, {30, 0}, {40, 900}}, "natural=coastline");
    const Level level = import_osm(osm).level;
    const Terrain terrain(level);
    ASSERT_TRUE(level.terrain && level.terrain->water);
    EXPECT_LT(terrain.height_at({80, 0}), *level.terrain->water - 2);
    EXPECT_GT(terrain.height_at({-80, 0}), *level.terrain->water + 1);
    EXPECT_DOUBLE_EQ(named(level, "house").height, 10);
    EXPECT_EQ(level.props.size(), 1U);
    for (const Spawn& spawn : level.spawns)
        EXPECT_GT(terrain.height_at(spawn.position), *level.terrain->water) << spawn.kind;
}

TEST(Towns, ComeOutTheSameEachTime) {
    OsmText osm;
    for (int i = 0; i < 9; ++i) osm.area(box(i * 40, 0, i * 40 + 20, 20), "building=yes");
    EXPECT_EQ(level_text(import_osm(osm).level), level_text(import_osm(osm).level));
}

}  // namespace
}  // namespace scorchcore::test
