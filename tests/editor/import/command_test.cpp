#include <gtest/gtest.h>

#include "formats/json_reader.hpp"
#include "game/world/terrain.hpp"
#include "tests/editor/import/places.hpp"

namespace scorchcore::test {
namespace {

namespace fs = std::filesystem;

double number_in(const Json& object, const char* key) {
    return *object.find(key)->get_if<double>();
}

/// Imports it, expects it to have no problems and to play in both modes, and returns the summary.
Json import_and_play(std::vector<std::string> arguments, const fs::path& level) {
    arguments.insert(arguments.begin(), {"import", "--json", "-o", level.string()});
    const os::ProcessResult imported = run_program("scorchcore-editor", arguments, {"LC_ALL=de_DE.UTF-8"});
    EXPECT_EQ(imported.exit_code, 0) << imported.err;
    EXPECT_EQ(run_program("scorchcore-editor", {"check", level.string(), "--json"}).out, "{\"problems\": []}\n");
    const os::ProcessResult mech =
        run_program("scorchcore", {level.string(), "--headless", "--exec", "wait 120; state"});
    EXPECT_CONTAINS(mech.out, "\"outcome\": \"playing\"");
    EXPECT_CONTAINS(mech.out, "\"kind\": \"turret\"");
    const os::ProcessResult tanks =
        run_program("scorchcore", {level.string(), "--headless", "--mode", "artillery", "--players", "8", "--exec",
                                   "wait 60; power 30; press fire; wait 900; state"});
    EXPECT_CONTAINS(tanks.out, "last_shot");
    return parse_json(imported.out, "output");
}

TEST(ImportCommand, GivesALevelThatPlaysAtOnce) {
    const TempFolder folder;
    OsmText osm;
    for (int x = 0; x < 8; ++x) {
        for (int y = 0; y < 8; ++y) osm.area(box(x * 60, y * 60, x * 60 + 40, y * 60 + 40), "building=yes");
    }
    const Json town = import_and_play({folder.write("town.osm", osm.text()).string()}, folder / "new/town.level.json");
    EXPECT_EQ(number_in(town, "buildings"), 64);
    EXPECT_EQ(number_in(town, "skipped"), 0);
    EXPECT_NEAR(number_in(town, "footprint_m2"), 64 * 1600, 100);
    import_and_play({folder.write("hut.geojson", geojson({{box(0, 0, 4, 4)}})).string()}, folder / "hut.level.json");
    const Raster hill{.transform = {7, 0.001, 0, 44, 0, -0.001},
                      .height = [](int x, int y) { return 900 + x * y / 4.0; }};
    import_and_play({"--elevation", write_geotiff(folder / "hill.tif", hill).string()}, folder / "hill.level.json");
}

TEST(ImportCommand, RefusesWrongUseAndLosesNothing) {
    const TempFolder folder;
    const std::string map = folder.write("a.geojson", geojson({{box(0, 0, 4, 4)}})).string();
    const std::string old = folder.write("old.level.json", "precious").string();
    const auto status = [](std::vector<std::string> arguments) {
        return run_program("scorchcore-editor", std::move(arguments)).exit_code;
    };
    EXPECT_EQ(status({"import", "-o", old}), 2);
    EXPECT_EQ(status({"import", map, "-o", old, "--crop", "1,2,3"}), 2);
    EXPECT_EQ(status({"import", map, "-o", old, "--crop", "25,61,24,60"}), 2);
    EXPECT_EQ(status({"import", map, "-o", old, "--crop", "-74.1,40.6,-74,40.7"}), 1);
    EXPECT_EQ(status({"import", map, "-o", map}), 1);
    EXPECT_EQ(file_bytes(old), "precious");
    EXPECT_EQ(folder.files(), (std::vector<std::string>{"a.geojson", "old.level.json"}));
}

TEST(RealPlaces, MatchTheCountsOfAnotherReader) {
    const fs::path cities = shared_folder() / "data/cities";
    if (!fs::exists(cities)) GTEST_SKIP() << cities << " is absent";
    const TempFolder folder;
    const Json expected = read_json(cities / "expected.json");
    for (const auto& [name, figures] : *expected.get_if<Json::Object>()) {
        SCOPED_TRACE(name);
        const Json summary = import_and_play({(cities / name).string()}, folder / "city.level.json");
        // GDAL closes the outlines that this extract cuts off.
        const double slack = name == "brooklyn.osm" ? 0.01 : 0;
        EXPECT_NEAR(number_in(summary, "buildings") / number_in(figures, "buildings"), 1, 0.02 + slack);
        EXPECT_NEAR(number_in(summary, "footprint_m2") / number_in(figures, "footprint_m2"), 1, 0.04 + slack);
    }
}

TEST(RealPlaces, KeepTheirHeights) {
    const fs::path heightmaps = shared_folder() / "data/heightmaps";
    if (!fs::exists(heightmaps)) GTEST_SKIP() << heightmaps << " is absent";
    const Json expected = read_json(heightmaps / "expected.json");
    for (const auto& [name, figures] : *expected.get_if<Json::Object>()) {
        SCOPED_TRACE(name);
        const ImportedPlace place = import({.elevation = heightmaps / name});
        const Heightmap& heights = place.level.heights;
        ASSERT_EQ(heights.width, number_in(figures, "width"));
        ASSERT_EQ(heights.height, number_in(figures, "height"));
        EXPECT_EQ(place.summary.voids, number_in(figures, "nodata_cells"));
        const Terrain terrain(place.level);
        const bool picture = figures.find("depth")->get_if<std::string>()->starts_with("uint16");
        const glm::ivec2 last(heights.width - 1, heights.height - 1);
        for (const auto& [key, at] : {std::pair("top_left", glm::ivec2(0)),
                                      {"top_right", {last.x, 0}},
                                      {"bottom_left", {0, last.y}},
                                      {"bottom_right", last}}) {
            const double stored =
                picture ? heights.at(at.x, at.y) : terrain.sample(at.x, last.y - at.y) / place.summary.scale;
            EXPECT_NEAR(stored, number_in(figures, key), 0.05) << key;
        }
    }
}

TEST(RealPlaces, PutMonacoOnItsHillsideAboveTheSea) {
    const fs::path data = shared_folder() / "data";
    if (!fs::exists(data)) GTEST_SKIP() << data << " is absent";
    const TempFolder folder;
    import_and_play(
        {(data / "cities/monaco.osm").string(), "--elevation", (data / "heightmaps/N43E007.hgt.zip").string()},
        folder / "monaco.level.json");
    const Level level = read_level(folder / "monaco.level.json");
    const Terrain terrain(level);
    ASSERT_EQ(level.terrain->water, 0);
    EXPECT_LT(terrain.height_at({level.bounds.max.x, level.bounds.min.y}), -2);
    EXPECT_GT(terrain.height_at({level.bounds.min.x, level.bounds.max.y}), 250);
    for (const Building& building : level.buildings)
        ASSERT_GT(building_span(building, terrain).ground, 0) << building.info.id;
}

}  // namespace
}  // namespace scorchcore::test
