#include "formats/level.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "formats/asset_paths.hpp"
#include "formats/file.hpp"
#include "formats/image.hpp"
#include "tests/support/files.hpp"
#include "tests/support/property.hpp"

namespace scorchcore::test {
namespace {

namespace fs = std::filesystem;

std::string level_with(const std::string& members) {
    return R"({"format": "scorchcore-level", "version": 1, "bounds": {"min": [-9, -9, 0], "max": [9, 9, 9]})" +
           members + "}";
}

std::string fault_of(const std::string& text) {
    return error_of([&] { parse_level(text, "a.level.json"); });
}

Level any_level(const Choices& choose) {
    const auto number = [&] { return choose.number(-9000, 9000); };
    const auto info = [&] {
        return ObjectInfo{choose.text(), choose.text(), choose.text(),
                          choose.flag(), choose.flag(), {{"x-" + choose.text(), choose.any_double()}}};
    };
    const auto ring = [&] {
        Ring corners;
        for (int i = choose.integer(3, 6); i > 0; --i) corners.emplace_back(number(), i * 1.1);
        return corners;
    };
    Level level;
    level.name = choose.text();
    level.sky.time = choose.number(0, 24);
    if (choose.flag()) level.terrain = {.low = -choose.number(0, 50), .water = number(), .palette = choose.text()};
    for (int left = choose.integer(0, 4); left > 0; --left) {
        level.buildings.push_back({info(), ring(), std::vector(choose.integer(0, 2), ring()), number(), number(),
                                   choose.text(), choose.number(0, 1)});
        level.streets.push_back({info(), ring(), choose.number(1, 30)});
        level.props.push_back(
            {info(), choose.text(), {number(), number(), number()}, glm::dvec3(number()), choose.number(0.1, 9)});
        level.spawns.push_back({info(), choose.text(), glm::dvec3(number()), number()});
    }
    return level;
}

Level hilly_level(std::uint16_t corner) {
    Level level;
    level.terrain.emplace();
    level.heights = Heightmap(3, 2, 7);
    level.heights.at(0, 0) = corner;
    return level;
}

TEST(Level, AnyLevelSurvivesItsText) {
    check_property(150, [](const Choices& choose) {
        const Level level = any_level(choose);
        return parse_level(level_text(level), "") == level;
    });
}

TEST(Level, TheFrozenSampleOfVersion1OpensWhole) {
    const fs::path file = source_folder() / "tests/samples/level-1/sample.level.json";
    const Level level = read_level(file);
    EXPECT_EQ(level_text(level), file_bytes(file));
    EXPECT_EQ(level.name, "Zwei Türme");
    EXPECT_EQ(level.buildings.at(0).holes.at(0).at(2), glm::dvec2(20, 20));
    EXPECT_EQ(level.props.at(0).rotation.z, 90);
    EXPECT_EQ(level.terrain->water, 4);
    EXPECT_EQ(level.heights.samples, (std::vector<std::uint16_t>{0, 1, 256, 32768, 65534, 65535}));
}

TEST(Level, UnknownKeysAreKeptAtAnyDepth) {
    const std::string text = level_text(parse_level(
        level_with(
            R"(, "mod": {"a": [1, {"b": null}]}, "terrain": {"t": 1}, "sky": {"s": 2}, "spawns": [{"kind": "x", "position": [0, 0, 0], "ai": {"k": true}}])"),
        ""));
    for (const char* kept : {R"("mod": {"a": [1, {"b": null}]})", R"("t": 1)", R"("s": 2)", R"("ai": {"k": true})"})
        EXPECT_CONTAINS(text, kept);
}

TEST(Level, MovingOneBuildingChangesOneLine) {
    Level level;
    level.buildings.assign(3, {.footprint = {{0, 0}, {1, 0}, {0, 1}}});
    const std::string before = level_text(level);
    level.buildings[1].footprint[0].x = 2;
    const std::string after = level_text(level);
    ASSERT_EQ(before.size(), after.size());
    const auto differs = std::ranges::mismatch(before, after).in1;
    EXPECT_TRUE(std::equal(differs + 1, before.end(), after.begin() + (differs - before.begin()) + 1));
    EXPECT_EQ(std::ranges::count(before, '\n'), 13);
}

TEST(Level, ReadsAsPeopleSaveIt) {
    const std::string clean = level_with(R"(,
"buildings": [{"footprint": [[0, 0], [4.5, 0], [4, 4]], "height": 1e1}])");
    const std::string typed =
        "\xEF\xBB\xBF\r\n" +
        level_with(
            ",\r\n\r\n\t\"buildings\": [{\"footprint\": [[0, 0], [4.50, 0], [4, 4], [0, 0]], \"height\": 10.0}]");
    EXPECT_EQ(parse_level(typed, ""), parse_level(clean, ""));
}

TEST(Level, ErrorsGiveFilePlaceAndCause) {
    EXPECT_EQ(fault_of(level_with(R"(, "buildings": [{"footprint": [[0, 0], [1, 0], [1, 1]]}])")),
              "a.level.json: buildings[0]: \"height\" is missing");
    EXPECT_CONTAINS(fault_of(level_with(R"(, "props": [{"model": "a", "position": [1, 2]}])")),
                    "props[0].position: expected a list of 3");
    EXPECT_CONTAINS(fault_of(level_with(R"(, "Buildings": [])")), "spelled \"buildings\"");
    EXPECT_CONTAINS(fault_of(level_with(R"(, "streets": [null])")), "streets[0]: expected an object");
    EXPECT_CONTAINS(fault_of(R"({"format": "scorchcore-level", "version": 3})"), "version 3 is newer");
    EXPECT_CONTAINS(
        fault_of(R"({"format": "scorchcore-level", "version": 1, "bounds": {"min": [0, 0, 0], "max": [20001, 9, 9]}})"),
        "20 km");
}

TEST(Level, MoreObjectsThanTheLimitAreRefused) {
    std::string list = "0";
    for (int i = 0; i < 500'000; ++i) list += ",0";
    EXPECT_CONTAINS(fault_of(level_with(", \"props\": [" + list + "]")), "500001 objects, above the limit");
}

TEST(LevelFile, ASaveReplacesOurHeightmapButNotOneInUseOrTheUsersOwn) {
    const TempFolder folder;
    Level level = hilly_level(1);
    write_level(folder / "a b é.level.json", level);
    const std::string first = level.terrain->heightmap;
    level.heights.at(0, 0) = 2;
    write_level(folder / "a b é.level.json", level);
    EXPECT_EQ(folder.files(), (std::vector<std::string>{level.terrain->heightmap, "a b é.level.json"}));
    EXPECT_NE(level.terrain->heightmap, first);

    fs::copy_file(folder / "a b é.level.json", folder / "copy.level.json");
    level.heights.at(0, 0) = 3;
    write_level(folder / "a b é.level.json", level);
    EXPECT_EQ(read_level(folder / "copy.level.json").heights.at(0, 0), 2);
    EXPECT_EQ(read_level(folder / "a b é.level.json"), level);

    write_heightmap(folder / "Mine.png", level.heights);
    folder.write("own.level.json", level_with(R"(, "terrain": {"heightmap": ".\\mine.PNG"})"));
    Level own = read_level(folder / "own.level.json");
    write_level(folder / "own.level.json", own);
    EXPECT_TRUE(fs::exists(folder / "Mine.png"));
}

TEST(LevelFile, AFailedSaveLeavesTheOldPairAndNothingElse) {
    const TempFolder folder;
    Level level = hilly_level(1);
    write_level(folder / "a.level.json", level);
    const std::vector<std::string> files = folder.files();
    fs::permissions(folder / "a.level.json", fs::perms::owner_read);
    Level changed = hilly_level(2);
    EXPECT_CONTAINS(error_of([&] { write_level(folder / "a.level.json", changed); }), "read-only");
    EXPECT_EQ(folder.files(), files);
    EXPECT_EQ(read_level(folder / "a.level.json"), level);
}

TEST(Heightmap, AnySamplesSurviveToTheBit) {
    check_property(40, [](const Choices& choose) {
        Heightmap heights(choose.integer(2, 9), choose.integer(2, 9));
        for (std::uint16_t& sample : heights.samples) sample = static_cast<std::uint16_t>(choose.integer(0, 65535));
        return decode_heightmap(encode_heightmap(heights), "") == heights;
    });
}

TEST(Heightmap, ARealOneReadsExactly) {
    const fs::path file = shared_folder() / "data/heightmaps/grand-canyon-16bit.png";
    if (!fs::exists(file)) GTEST_SKIP() << file << " is absent";
    const Heightmap heights = read_heightmap(file);
    EXPECT_EQ(heights.at(1200, 0), 50364);
    EXPECT_EQ(heights.at(0, 1200), 11569);
}

TEST(Heightmap, EightBitsStretchAndWhatIsNoHeightmapIsNamed) {
    Image picture(2, 2);
    std::ranges::fill(picture.pixels, 255);
    EXPECT_EQ(decode_heightmap(encode_png(picture), "").at(1, 1), 65535);
    picture.pixels[0] = 0;
    EXPECT_CONTAINS(error_of([&] { decode_heightmap(encode_png(picture), "h.png"); }), "has colours");
    EXPECT_CONTAINS(error_of([&] { decode_heightmap(encode_heightmap({8194, 2}), "h.png"); }), "limit of 8193");
    EXPECT_CONTAINS(error_of([&] {
                        decode_heightmap(encode_heightmap({64, 64}).substr(0, 50), "h.png");
                    }),
                    "cut short");
}

TEST(File, ASaveFollowsLinksAndAnAbandonedOneLeavesNoTrace) {
    SKIP_UNDER_WINE("symbolic links");
    const TempFolder folder;
    fs::create_symlink(folder.write("real", "old"), folder / "link");
    FileWriter(folder / "link").append("half");
    EXPECT_EQ(file_bytes(folder / "real"), "old");
    write_file(folder / "link", "new");
    EXPECT_EQ(file_bytes(folder / "real"), "new");
    EXPECT_EQ(folder.files(), (std::vector<std::string>{"link", "real"}));
}

TEST(AssetPaths, ALevelsOwnFilesComeFirstInAnyCaseAndSlash) {
    const TempFolder folder;
    const fs::path own = folder.write("Styles/Brick.JSON", "{}");
    const AssetPaths paths = AssetPaths::for_level(folder / "a.level.json");
    EXPECT_EQ(paths.find("styles\\brick.json"), own);
    EXPECT_EQ(paths.layers("styles/brick.json"), (std::vector{shipped_assets() / "styles/brick.json", own}));
}

}  // namespace
}  // namespace scorchcore::test
