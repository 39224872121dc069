#include <fmt/core.h>
#include <gtest/gtest.h>

#include "editor/import/maps/gdal_access.hpp"
#include "tests/editor/import/places.hpp"

namespace scorchcore::test {
namespace {

namespace fs = std::filesystem;

/// Where the files that the tests make have been taken right, "far" lies 200 m east and 100 m north of "near".
std::string two_houses(glm::dvec2 origin = helsinki) {
    return geojson({{box(-120, 0, -80, 30), R"({"name": "near", "height": 12.5})"},
                    {box(80, 100, 120, 130), R"({"name": "far", "building:levels": 5})"}},
                   origin);
}

void expect_two_houses(const ImportedPlace& place) {
    EXPECT_EQ(place.summary.buildings, 2U);
    EXPECT_NEAR(place.summary.footprint_m2, 2400, 3);
    const Building& near = named(place.level, "near");
    const Building& far = named(place.level, "far");
    EXPECT_NEAR(middle_of(far).x - middle_of(near).x, 200, 0.1);
    EXPECT_NEAR(middle_of(far).y - middle_of(near).y, 100, 0.1);
    EXPECT_DOUBLE_EQ(near.height, 12.5);
    EXPECT_DOUBLE_EQ(far.height, 16);
}

TEST(Maps, GiveTrueMetresInAnySystemAndHemisphere) {
    struct Case {
        const char* file;
        const char* crs;
        glm::dvec2 origin;
    };
    for (const Case& one : std::vector<Case>{{"finland.shp", "EPSG:3067", helsinki},
                                             {"mercator.gpkg", "EPSG:3857", helsinki},
                                             {"feet.shp", "EPSG:2263", {-74, 40.7}},
                                             {"northing first.gpkg", "EPSG:31468", {13.4, 52.5}},
                                             {"sydney.geojson", "EPSG:32756", {151.2, -33.87}},
                                             {"westing.gpkg", "EPSG:2053", {28.5, -26}},
                                             {"antarctic.gpkg", "EPSG:3031", {166.67, -77.85}},
                                             {"antimeridian.shp", "EPSG:4326", {180, -16.8}},
                                             {"fiji.gpkg", "EPSG:3460", {180, -16.8}},
                                             {"équateur é.gpkg", "EPSG:4326", {0, 0}}}) {
        SCOPED_TRACE(one.file);
        const TempFolder folder;
        const fs::path source = folder.write("source.json", two_houses(one.origin));
        expect_two_houses(import({.map = translate(source, folder / one.file, {"-t_srs", one.crs})}));
    }
}

TEST(Maps, AreReadAsPeopleSaveThem) {
    const TempFolder folder;
    const fs::path source = folder.write("Min Stad å.GEOJSON", "\xEF\xBB\xBF" + two_houses());
    expect_two_houses(import({.map = source}));

    translate(source, folder / "town.shp", {"-t_srs", "EPSG:3067"});
    for (const auto& [lower, upper] : {std::pair("shp", "SHP"), {"shx", "SHX"}, {"dbf", "DBF"}, {"prj", "PRJ"}})
        fs::rename(folder / fmt::format("town.{}", lower), folder / fmt::format("TOWN.{}", upper));
    expect_two_houses(import({.map = folder / "TOWN.SHP"}));

    fs::rename(translate(source, folder / "zipped.shp.zip", {"-f", "ESRI Shapefile"}), folder / "Download (1).ZIP");
    expect_two_houses(import({.map = folder / "Download (1).ZIP"}));
}

TEST(Maps, WithNoStatedSystemAreNeverGuessedInSilence) {
    const TempFolder folder;
    const fs::path source = folder.write("source.json", two_houses());
    const fs::path degrees = translate(source, folder / "degrees.shp", {});
    const fs::path grid = translate(source, folder / "grid.shp", {"-t_srs", "EPSG:3067"});
    fs::remove(folder / "degrees.prj");
    fs::remove(folder / "grid.prj");

    const ImportedPlace guessed = import({.map = degrees});
    expect_two_houses(guessed);
    EXPECT_CONTAINS(guessed.summary.warnings.at(0), "no coordinate system");
    EXPECT_CONTAINS(error_of([&] { import({.map = grid}); }), ".prj");
    expect_two_houses(import({.map = grid, .map_crs = "epsg:3067"}));
    EXPECT_NEAR(import({.map = grid, .map_crs = "metres"}).summary.footprint_m2, 2400, 5);
    EXPECT_CONTAINS(error_of([&] { import({.map = grid, .map_crs = (folder / "grid.prj").string()}); }),
                    "no known coordinate system");
    EXPECT_CONTAINS(error_of([&] { import({.map = grid, .map_crs = "EPSG:4326"}); }), "do not fit");
}

TEST(Maps, FromJosmAndOverpassAreRead) {
    const std::string nodes = R"(<node id="-3" lat="60.1700" lon="24.9400"/><node id="-9" lat="60.1700" lon="24.9404"/>
        <node id="7" lat="60.1702" lon="24.9404"/>)";
    const std::string way =
        R"(<way id="-5"><nd ref="-3"/><nd ref="-9"/><nd ref="7"/><nd ref="-3"/><tag k="building" v="yes"/></way>)";
    const TempFolder folder;
    for (const std::string& body : {nodes + way, way + nodes}) {
        const fs::path file =
            folder.write("map", fmt::format("\xEF\xBB\xBF<?xml version='1.0'?>\r\n<osm version='0.6'>{}</osm>", body));
        EXPECT_NEAR(import({.map = file}).summary.footprint_m2, 247, 2);
    }
}

TEST(Maps, OfMixedThingsGiveOnlyTheirBuildings) {
    const TempFolder folder;
    const std::string text = geojson({{box(0, 0, 10, 10), R"({"BUILDING": "house", "Height": "30"})"},
                                      {box(20, 0, 90, 90), R"({"landuse": "residential"})"}});
    const ImportedPlace place = import({.map = folder.write("export.geojson", text), .height_unit = metres_per_foot});
    ASSERT_EQ(place.level.buildings.size(), 1U);
    EXPECT_DOUBLE_EQ(place.level.buildings[0].height, 9.14);
}

TEST(Maps, AreCroppedByDegreesOrByShare) {
    for (const glm::dvec2 origin : {helsinki, glm::dvec2(180, -16.8)}) {
        const TempFolder folder;
        const fs::path map = folder.write("town.geojson", two_houses(origin));
        for (const ImportRequest& request :
             {ImportRequest{.map = map, .crop = {{degrees_at(origin, {-50, -50}), degrees_at(origin, {150, 200})}}},
              ImportRequest{.map = map, .window = {{0.5, 0}, {1, 1}}}}) {
            const ImportedPlace place = import(request);
            ASSERT_EQ(place.level.buildings.size(), 1U);
            EXPECT_EQ(place.level.buildings[0].info.name, "far");
            EXPECT_EQ(place.summary.outside, 1U);
            EXPECT_EQ(place.summary.skipped, 0U);
            EXPECT_LE(place.level.bounds.max.x - place.level.bounds.min.x, 203);
        }
    }
}

TEST(Maps, ThatGiveNoLevelSayWhy) {
    const TempFolder folder;
    const auto refusal = [&](const char* name, const std::string& text) {
        return error_of([&] { import({.map = folder.write(name, text)}); });
    };
    OsmText osm;
    for (int i = 0; i < 50; ++i) osm.area(box(i * 30, 0, i * 30 + 20, 20), "building=yes");
    EXPECT_CONTAINS(refusal("cut.osm", osm.text().substr(0, osm.text().size() - 500)), "cut short");
    EXPECT_CONTAINS(refusal("cut.geojson", two_houses().substr(0, 400)), "cut.geojson: it ");
    EXPECT_CONTAINS(refusal("empty.osm", ""), "empty");
    EXPECT_CONTAINS(refusal("bare.osm", OsmText().text()), "no buildings or streets");
    EXPECT_CONTAINS(refusal("notes.osm", "some words"), "not OpenStreetMap");
    EXPECT_CONTAINS(refusal("wide.geojson", geojson({{box(0, 0, 9, 9)}, {box(20'100, 0, 20'109, 9)}})), "--crop=25.");
    EXPECT_CONTAINS(error_of([&] {
                        import({.map = folder.write("a.geojson", two_houses()), .crop = {{{0, 0}, {1, 1}}}});
                    }),
                    "inside the crop");
}

TEST(Maps, ComeOnlyFromNamedDriversAndLocalFiles) {
    const TempFolder folder;
    const fs::path real = folder.write("real.geojson", two_houses());
    const fs::path layer =
        folder.write("virtual.geojson",
                     fmt::format("<OGRVRTDataSource><OGRVRTLayer "
                                 "name=\"real\"><SrcDataSource>{}</SrcDataSource></OGRVRTLayer></OGRVRTDataSource>",
                                 real.string()));
    EXPECT_CONTAINS(error_of([&] { import({.map = layer}); }), "not OpenStreetMap");
    const fs::path tiff = write_geotiff(
        folder / "real.tif", {.transform = {7, 0.001, 0, 44, 0, -0.001}, .height = [](int x, int) { return x; }});
    const fs::path raster = folder.write(
        "virtual.tif",
        fmt::format(
            "<VRTDataset rasterXSize=\"41\" rasterYSize=\"31\"><VRTRasterBand dataType=\"Float32\" "
            "band=\"1\"><SimpleSource><SourceFilename>{}</SourceFilename></SimpleSource></VRTRasterBand></VRTDataset>",
            tiff.string()));
    EXPECT_CONTAINS(error_of([&] { import({.elevation = raster}); }), "not GeoTIFF");
    for (const char* prefix : {"/vsicurl/file://", "file://", "GeoJSON:", "/vsisubfile/0,"})
        EXPECT_CONTAINS(error_of([&] { import({.map = prefix + real.string()}); }), "only local files");

    // Had the link been followed, the houses would be measured in that system's metres, and vanish.
    const fs::path link = folder.write("system.proj4", "+proj=utm +zone=35 +datum=WGS84");
    std::string linked = two_houses();
    linked.insert(
        1, fmt::format(R"("crs": {{"type": "link", "properties": {{"href": "file://{}"}}}},)", link.generic_string()));
    expect_two_houses(import({.map = folder.write("linked.geojson", linked)}));
    const gis::Session gdal;
    EXPECT_FALSE(gis::open("/vsicurl/file://" + real.string(), GDAL_OF_VECTOR));
}

TEST(Maps, StopWhenCancelled) {
    const TempFolder folder;
    Progress progress;
    progress.cancel();
    EXPECT_THROW(import_place({.map = folder.write("a.geojson", two_houses())}, progress), Cancelled);
}

}  // namespace
}  // namespace scorchcore::test
