#include <algorithm>

#include <cpl_vsi.h>
#include <fmt/core.h>
#include <gtest/gtest.h>

#include "editor/import/maps/gdal_access.hpp"
#include "game/world/terrain.hpp"
#include "tests/editor/import/places.hpp"

namespace scorchcore::test {
namespace {

namespace fs = std::filesystem;

/// 100 in the north-west, 140 in the north-east, and 400 in the south-west of a Raster's usual size.
double slope(int column, int row) {
    return 100 + column + row * 10;
}

void expect_slope(const Level& level, glm::dvec2 size, double unit = 1) {
    const Terrain terrain(level);
    const glm::dvec2 half = glm::dvec2(level.bounds.max);
    EXPECT_NEAR(half.x * 2, size.x, size.x * 0.003);
    EXPECT_NEAR(half.y * 2, size.y, size.y * 0.003);
    EXPECT_NEAR(terrain.height_at({-half.x, half.y}), 100 * unit, 0.02);
    EXPECT_NEAR(terrain.height_at(half), 140 * unit, 0.02);
    EXPECT_NEAR(terrain.height_at(-half), 400 * unit, 0.02);
}

Level import_raster(const Raster& raster) {
    const TempFolder folder;
    return import({.elevation = write_geotiff(folder / "Höjd data.TIF", raster)}).level;
}

TEST(Elevation, BecomesTrueMetresWithNorthUp) {
    expect_slope(import_raster({.transform = {10, 0.001, 0, 60.0155, 0, -0.001}, .height = slope}), {2232, 3342});
    expect_slope(import_raster({.transform = {179.98, 0.001, 0, -59.9845, 0, -0.001}, .height = slope}), {2232, 3342});
    expect_slope(import_raster({.transform = {500'000, 30, 0, 6'200'000, 0, -30}, .epsg = 32756, .height = slope}),
                 {1200, 900});
    // Web Mercator's metres are half as long at 60 degrees.
    expect_slope(import_raster({.transform = {0, 30, 0, 8'400'000, 0, -30}, .epsg = 3857, .height = slope}),
                 {601.5, 450.4});
    expect_slope(import_raster({.transform = {500'000, 30, 0, 6'200'000, 0, 30},
                                .epsg = 32633,
                                .height = [](int x, int y) { return slope(x, 30 - y); }}),
                 {1200, 900});
    expect_slope(import_raster({.transform = {500'000, -30, 0, 6'200'000, 0, -30},
                                .epsg = 32633,
                                .height = [](int x, int y) { return slope(40 - x, y); }}),
                 {1200, 900});
}

TEST(Elevation, OnATurnedGridIsTurnedBack) {
    const Level level = import_raster(
        {.size = {31, 41}, .transform = {499'400, 0, 30, 6'200'000, -30, 0}, .epsg = 32633, .height = [](int x, int y) {
             return slope(y, x);
         }});
    const Terrain terrain(level);
    EXPECT_NEAR(level.bounds.max.x * 2, 1200, 2);
    EXPECT_NEAR(terrain.height_at({-300, 300}), slope(10, 5), 0.3);
    EXPECT_NEAR(terrain.height_at({300, -300}), slope(30, 25), 0.3);
}

TEST(Elevation, InFeetBecomesMetres) {
    expect_slope(
        import_raster({.transform = {500'000, 30, 0, 6'200'000, 0, -30}, .epsg = 32633, .unit = "ft", .height = slope}),
        {1200, 900}, 0.3048);
    const Raster state_plane{.transform = {984'000, 100, 0, 200'000, 0, -100}, .epsg = 2263, .height = slope};
    expect_slope(import_raster(state_plane), {1219.2, 914.4}, 0.3048);
    const TempFolder folder;
    expect_slope(import({.elevation = write_geotiff(folder / "a.tif", state_plane), .elevation_unit = 1}).level,
                 {1219.2, 914.4});
}

TEST(Elevation, HasItsVoidsFilledWhetherDeclaredOrNot) {
    for (const double mark : {-500.0, -32768.0, -9999.0, double{NAN}, -3.4e38}) {
        const TempFolder folder;
        const auto holed = [&](int x, int y) { return x >= 18 && x < 23 && y >= 12 && y < 19 ? mark : slope(x, y); };
        const ImportedPlace place = import(
            {.elevation = write_geotiff(
                 folder / "a.tif",
                 {.transform = {500'000, 30, 0, 6'200'000, 0, -30}, .epsg = 32633, .no_data = -500, .height = holed})});
        EXPECT_EQ(place.summary.voids, 35U) << mark;
        expect_slope(place.level, {1200, 900});
        EXPECT_NEAR(Terrain(place.level).height_at({0, 0}), slope(20, 15), 4);
    }
    EXPECT_CONTAINS(
        error_of([] {
            import_raster({.transform = {7, 0.001, 0, 44, 0, -0.001}, .height = [](int, int) { return NAN; }});
        }),
        "only voids");
}

TEST(Elevation, IsReadFromTextGridsAsPeopleSaveThem) {
    const TempFolder folder;
    for (const char* start : {"", "\xEF\xBB\xBF"}) {
        for (const char* end : {"\n", "\r\n"}) {
            for (const char* point : {".", ","}) {
                std::string text = fmt::format(
                    "{2}NCOLS 41{0}nrows\t31{0}xllcenter 10{0}yllcenter 59{1}985{0}cellsize 0{1}001{0}NODATA_value "
                    "-1{0}",
                    end, point, start);
                for (int i = 0; i < 41 * 31; ++i)
                    text += fmt::format("{}{}0{}", slope(i % 41, i / 41), point, i % 41 == 40 ? end : " ");
                expect_slope(import({.elevation = folder.write("grid.ASC", text)}).level, {2232, 3342});
                EXPECT_CONTAINS(error_of([&] {
                                    import({.elevation = folder.write("cut.asc", text.substr(0, text.size() - 300))});
                                }),
                                "cut short");
            }
        }
    }
}

TEST(Elevation, InPicturesKeepsEverySample) {
    Heightmap heights(33, 33);
    std::string little;
    std::string big;
    std::string words = "P2\n# made by a test\n33 33\n65535\n";
    for (int i = 0; i < 33 * 33; ++i) {
        const int value = heights.samples[i] = static_cast<std::uint16_t>(20'000 + i % 33 * 37 + i / 33 * 101);
        little += {static_cast<char>(value), static_cast<char>(value >> 8)};
        big += {static_cast<char>(value >> 8), static_cast<char>(value)};
        words += fmt::format("{}\n", value);
    }
    const TempFolder folder;
    for (const fs::path& file :
         {folder.write("a.PNG", encode_heightmap(heights)), folder.write("a.r16", little), folder.write("a.RAW", big),
          folder.write("a.pgm", "P5\n33 33\n65535\n" + big), folder.write("text.pgm", words)}) {
        EXPECT_TRUE(import({.elevation = file}).level.heights == heights) << file;
    }
    const Level scaled = import({.elevation = folder / "a.r16", .cell = 10, .black_and_white = {{0, 655.35}}}).level;
    EXPECT_DOUBLE_EQ(scaled.bounds.max.x, 160);
    EXPECT_NEAR(Terrain(scaled).height_at({-160, 160}), 200, 0.01);
    EXPECT_CONTAINS(error_of([&] { import({.elevation = folder.write("odd.r16", little + "xx")}); }), "square");
}

TEST(Elevation, InEightBitsIsStretchedAndInColorRefused) {
    const TempFolder folder;
    Image grey(2, 2);
    grey.pixels = {0, 0, 0, 255, 255, 255, 255, 255, 1, 1, 1, 255, 128, 128, 128, 255};
    const std::vector<std::uint16_t> expected{0, 65535, 257, 32896};
    EXPECT_EQ(import({.elevation = folder.write("a.png", encode_png(grey))}).level.heights.samples, expected);
    EXPECT_EQ(import({.elevation = folder.write("a.raw", std::string("\0\xFF\x01\x80", 4))}).level.heights.samples,
              expected);
    grey.pixels[0] = 200;
    EXPECT_CONTAINS(error_of([&] { import({.elevation = folder.write("b.png", encode_png(grey))}); }),
                    "colour picture");
}

/// Rises a metre with each sample to the east, and 2 to the south.
std::string srtm_tile() {
    std::string bytes;
    for (int i = 0; i < 1201 * 1201; ++i) {
        const int value = 5 + i % 1201 + i / 1201 * 2;
        bytes += {static_cast<char>(value >> 8), static_cast<char>(value)};
    }
    return bytes;
}

TEST(Elevation, PastTheLimitIsScaledDownOrCropped) {
    const TempFolder folder;
    const fs::path tile = folder.write("s34w071.HGT", srtm_tile());
    const ImportedPlace whole = import({.elevation = tile});
    EXPECT_DOUBLE_EQ(whole.level.bounds.max.y * 2, 20'000);
    EXPECT_NEAR(whole.level.bounds.max.x * 2, 16'757, 20);
    EXPECT_NEAR(Terrain(whole.level).highest(), 3605 * whole.summary.scale, 0.1);
    EXPECT_CONTAINS(whole.summary.warnings.at(0), "scaled down");
    const ImportedPlace part = import({.elevation = tile, .crop = {{{-70.5, -33.55}, {-70.45, -33.5}}}});
    EXPECT_EQ(part.summary.scale, 1);
    EXPECT_NEAR(Terrain(part.level).lowest(), 1805, 3.1);
    EXPECT_CONTAINS(error_of([&] { import({.elevation = folder.write("my tile.hgt", srtm_tile())}); }), "N43E007.hgt");
}

TEST(Elevation, IsAlignedUnderAMap) {
    const TempFolder folder;
    const fs::path zip = folder / "download.zip";
    {
        const gis::Session gdal;
        VSILFILE* entry = VSIFOpenL(("/vsizip/" + zip.string() + "/tiles/S34W071.hgt").c_str(), "wb");
        const std::string tile = srtm_tile();
        VSIFWriteL(tile.data(), 1, tile.size(), entry);
        VSIFCloseL(entry);
    }
    const std::string houses = geojson({{box(-50, -50, 50, 50), R"({"name": "a", "height": 10})"}}, {-70.5, -33.25});
    const Level level = import({.map = folder.write("town.geojson", houses), .elevation = zip}).level;
    const Terrain terrain(level);
    EXPECT_NEAR(terrain.height_at({0, 0}), 1205, 0.05);
    EXPECT_NEAR(terrain.height_at({77.6, -92.4}), 1208, 0.05);
    const Building& house = named(level, "a");
    EXPECT_NEAR(building_span(house, terrain).top - terrain.range_under(house.footprint).second, 10, 0.02);
    EXPECT_CONTAINS(level.credit, "SRTM");
    EXPECT_CONTAINS(
        error_of([&] { import({.map = folder.write("far.geojson", geojson({{box(0, 0, 9, 9)}})), .elevation = zip}); }),
        "does not cover");
}

TEST(Elevation, IsAlignedAcrossTheAntimeridian) {
    const TempFolder folder;
    const fs::path map =
        folder.write("town.geojson", geojson({{box(-60, 0, -40, 20)}, {box(40, -20, 60, 0)}}, {-180, -16.8}));
    const fs::path tiff =
        write_geotiff(folder / "a.tif", {.transform = {179.9795, 0.001, 0, -16.7845, 0, -0.001}, .height = slope});
    const Terrain terrain(import({.map = map, .elevation = tiff}).level);
    EXPECT_NEAR(terrain.height_at({-106.6, 0}), slope(19, 15), 0.1);
    EXPECT_NEAR(terrain.height_at({106.6, 110.7}), slope(21, 14), 0.1);
}

TEST(Elevation, AFileThatAnotherNamesAsItsOverviewsIsNeverOpened) {
    SKIP_UNDER_WINE("mkfifo");
    const TempFolder folder;
    const auto write = [&](const char* name, int width, double height) {
        return write_geotiff(folder / name, {.size = {width, 40},
                                             .transform = {500'000, 1, 0, 5'200'000, 0, -1},
                                             .epsg = 32632,
                                             .height = [=](int, int) { return height; }});
    };
    const std::filesystem::path file = write("dem.tif", 17'000, 100);
    // Opening a pipe that nobody writes to would never return.
    ASSERT_EQ(os::run_process({"mkfifo", (folder / "pipe.tif").string(), (folder / "dem.tif.ovr").string()}).exit_code,
              0);
    const auto imported = [&] {
        return os::run_process({"timeout", "60", program_path("scorchcore-editor").string(), "import", "--elevation",
                                file.string(), "-o", (folder / "t.level.json").string()});
    };
    EXPECT_EQ(imported().exit_code, 0);
    folder.write("dem.tif.aux.xml", "<PAMDataset><Metadata domain='OVERVIEWS'><MDI key='OVERVIEW_FILE'>" +
                                        (folder / "pipe.tif").string() + "</MDI></Metadata></PAMDataset>");
    EXPECT_EQ(imported().exit_code, 0);
}

TEST(Elevation, GdalHasNoFileSystemThatLeadsOffTheMachine) {
    const gis::Session session;
    for (const char* prefix : {"/vsicurl/", "/vsicurl_streaming/", "/vsis3/", "/vsicurl?url="})
        EXPECT_EQ(VSIGetFileSystemOptions(prefix), nullptr) << prefix;
}

}  // namespace
}  // namespace scorchcore::test
