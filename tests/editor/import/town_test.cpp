#include <algorithm>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "editor/import/features/colors.hpp"
#include "tests/editor/import/places.hpp"

namespace scorchcore::test {
namespace {

TEST(ImportedRoofs, TakeTheirShapeHeightDirectionAndColours) {
    OsmText map = town();
    map.area(box(0, 0, 30, 10),
             "building=house|name=a|height=9|roof:shape=Gabled|roof:height=3|roof:direction=E|building:colour=#f80|"
             "roof:material=copper");
    map.area(box(0, 20, 30, 30), "building=yes|name=b|building:levels=2|roof:shape=half_hipped|roof:angle=45");
    map.area(box(0, 40, 30, 50), "building=yes|name=c|height=9|roof:shape=skillion|roof:direction=180");
    map.area(box(0, 60, 30, 70), "building=cathedral|name=d|height=30|roof:shape=gabled|roof:orientation=across");
    const Level level = import_town(map).level;
    EXPECT_EQ(named(level, "a").roof, (Roof{RoofShape::gabled, 3, 90, glm::dvec3(0.384, 0.627, 0.541)}));
    EXPECT_EQ(named(level, "a").height, 9);
    EXPECT_EQ(named(level, "a").color, glm::dvec3(1, 0.533, 0));
    EXPECT_EQ(named(level, "b").roof.shape, RoofShape::half_hipped);
    EXPECT_NEAR(named(level, "b").height, 6.4 + 5, 0.05);
    EXPECT_EQ(named(level, "c").roof.direction, -90);
    EXPECT_NEAR(std::abs(named(level, "d").roof.direction.value_or(0)), 90, 0.1);
    EXPECT_EQ(named(level, "d").style, "church");
    EXPECT_GT(parse_color("light_grey").value_or(glm::dvec3(0)).r, parse_color("grey").value_or(glm::dvec3(1)).r);
    EXPECT_EQ(parse_color("mostly harmless"), std::nullopt);
}

TEST(ImportedRoofs, AreGuessedFromTheKindAndTheNeighbours) {
    OsmText map = town();
    for (int index = 0; index < 12; ++index) {
        const double x = index * 9;
        map.area(box(x - 280, 200, x - 272, 208),
                 index < 5 ? "building=yes|roof:shape=flat" : "building=yes|name=flat|building:material=brick");
        map.area(box(x + 150, -200, x + 158, -192),
                 index < 5 ? "building=yes|roof:shape=hipped" : "building=yes|name=pitched|building:material=brick");
    }
    map.area(box(150, -180, 180, -160), "building=office|name=flat");
    map.area(box(150, -150, 160, -140), "building=house|name=pitched|height=7");
    for (const Building& building : import_town(map).level.buildings) {
        EXPECT_FALSE(building.info.name == "flat" && building.roof.shape != RoofShape::flat);
        EXPECT_FALSE(building.info.name == "pitched" && building.roof.shape == RoofShape::flat);
    }
}

TEST(ImportedBuildings, UnderTheGroundAreNamedAndLeftOutAndSkybridgesAreRaised) {
    for (const char* tags :
         {"building=parking|parking=underground|building:levels=2", "building=yes|tunnel=yes", "building=yes|layer=-2",
          "building=yes|building:levels=0|building:levels:underground=2", "building=yes|level=-3--1",
          "building=yes|building:levels=-2", "building=yes|amenity=parking|parking=underground|building:levels=2",
          "building=yes|parking=underground|layer=-1|building:levels=2",
          "building=yes|building:levels=0|building:min_level=-2"}) {
        OsmText map = town();
        map.area(box(0, 0, 20, 20), tags);
        const ImportedPlace place = import_town(map);
        EXPECT_EQ(place.level.buildings.size(), 2U) << tags;
        EXPECT_CONTAINS(place.summary.warnings.at(0), "way/3");
    }
    OsmText map = town();
    map.area(box(0, 0, 20, 20),
             "building=apartments|name=flats|parking=underground|building:levels=4|min_level=1|layer=-1");
    map.area(box(30, 0, 60, 4), "building=bridge|layer=1|name=skyway|building:levels=1");
    const Level level = import_town(map).level;
    EXPECT_EQ(named(level, "flats").base, 0);
    EXPECT_EQ(named(level, "skyway").base, 5.5);
    EXPECT_NEAR(named(level, "skyway").height, 8.7, 0.01);
}

TEST(ImportedBuildings, WithACellarStay) {
    for (const char* tags :
         {"building=yes|building:levels:underground=2", "building=yes|parking=underground|building:levels=2",
          "building=yes|building:levels=3|building:min_level=-2",
          "building=parking|parking=underground|building:levels=1|building:levels:underground=3"}) {
        OsmText map = town();
        map.area(box(0, 0, 20, 20), std::string("name=kept|") + tags);
        const ImportedPlace place = import_town(map);
        EXPECT_EQ(named(place.level, "kept").base, 0) << tags;
        EXPECT_TRUE(place.summary.warnings.empty()) << tags;
    }
}

TEST(ImportedBuildings, ADomeThatIsABuildingAndAPartStandsOnItsChurch) {
    OsmText map = town();
    map.area(box(0, 0, 50, 50), "building=cathedral|height=13");
    map.area(box(10, 10, 40, 40), "building:part=yes|height=20");
    map.area(box(18, 18, 32, 32), "building=church|building:part=yes|name=dome|height=38|roof:shape=dome");
    map.area(box(10, 10, 14, 14),
             "building=church|building:part=yes|name=cupola|min_height=18|roof:height=5|roof:shape=dome");
    const ImportedPlace place = import_town(map);
    EXPECT_EQ(named(place.level, "dome").height, 38);
    EXPECT_EQ(named(place.level, "cupola").height, 23);
    EXPECT_EQ(place.summary.buildings, 5U);
}

TEST(ImportedGround, HasAreasRailsAndPathsAndCountsItsTunnels) {
    OsmText map = town();
    double y = 0;
    for (const char* tags :
         {"leisure=swimming_pool", "landuse=grass", "highway=pedestrian|area=yes", "natural=beach", "natural=wood"}) {
        map.area(box(0, y, 900, y + 8), tags);
        y += 10;
    }
    for (const char* tags : {"highway=primary", "highway=footway", "railway=rail", "railway=tram",
                             "railway=subway|tunnel=yes|name=Metro", "highway=footway|footway=sidewalk"}) {
        y += 10;
        map.line({{-200, y}, {200, y}}, tags);
    }
    const ImportedPlace place = import_town(map);
    ASSERT_EQ(place.level.areas.size(), 5U);
    ASSERT_EQ(place.level.streets.size(), 4U);
    for (std::size_t i = 0; i < 5; ++i) {
        EXPECT_EQ(place.level.areas[i].kind, static_cast<AreaKind>(i));
        EXPECT_EQ(extent_of(place.level.areas[i].outline).max.x, place.level.bounds.max.x);
        EXPECT_EQ(place.level.streets[i % 4].kind, static_cast<StreetKind>(i % 4));
    }
    EXPECT_EQ(place.summary.tunnels, 1U);
    EXPECT_CONTAINS(place.summary.warnings.at(0), "Metro");
}

}  // namespace
}  // namespace scorchcore::test
