#include <algorithm>
#include <bit>
#include <cmath>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "editor/import/elevation/heightmap_import.hpp"
#include "editor/import/elevation/raw_layout.hpp"
#include "game/world/terrain.hpp"
#include "tests/editor/import/packing.hpp"
#include "tests/editor/import/places.hpp"

namespace scorchcore::test {
namespace {

/// From about 0.25 to 0.9.
double hill_at(glm::ivec2 size, int index) {
    const glm::dvec2 at = glm::dvec2(glm::ivec2(index % size.x, index / size.x)) / glm::dvec2(size - 1);
    return 0.5 + 0.25 * std::sin(at.x * 6) * std::cos(at.y * 5) + 0.15 * at.x;
}

std::string raw_hill(glm::ivec2 size, RawSample type, bool big_endian, double scale, double offset = 0) {
    std::string bytes;
    for (int i = 0; i < size.x * size.y; ++i) {
        const double value = hill_at(size, i) * scale + offset;
        const auto bits = type == RawSample::f32 ? std::bit_cast<std::uint32_t>(static_cast<float>(value))
                                                 : static_cast<std::uint32_t>(std::lround(value));
        for (int byte = 0; byte < bytes_of(type); ++byte)
            bytes += static_cast<char>(bits >> 8 * (big_endian ? bytes_of(type) - 1 - byte : byte));
    }
    return bytes;
}

void expect_ground(const ImportRequest& request, double lowest, double highest) {
    const Terrain terrain(import(request).level);
    EXPECT_NEAR(terrain.lowest(), lowest, 0.5) << request.elevation;
    EXPECT_NEAR(terrain.highest(), highest, 0.5) << request.elevation;
}

TEST(RawFiles, TellTheirTypeOrderAndShapeBySmoothness) {
    struct Case {
        RawSample type;
        double scale;
        double offset;
    };
    using enum RawSample;
    for (const glm::ivec2 size : {glm::ivec2(65, 65), {128, 128}, {128, 64}, {64, 256}, {301, 200}}) {
        for (const Case& one : {Case{u8, 255, 0},
                                {u16, 65535, 0},
                                {u16, 150, 950},
                                {u16, 200, 1030},
                                {i16, 900, -400},
                                {f32, 1, 0},
                                {f32, 2000, 0}}) {
            for (const bool big_endian : {false, one.type != u8}) {
                SCOPED_TRACE(fmt::format("{} by {}, scale {}, big {}", size.x, size.y, one.scale, big_endian));
                const RawLayout layout =
                    find_raw_layout(raw_hill(size, one.type, big_endian, one.scale, one.offset), {}, "a.raw", {});
                EXPECT_TRUE(layout.size == size && layout.sample == one.type && layout.big_endian == big_endian);
            }
        }
    }
}

TEST(RawFiles, OfNoOneShapeAreRefusedUntilItIsGiven) {
    const TempFolder folder;
    const std::filesystem::path level = folder.write("level.r16", std::string(120 * 50 * 2, '\1'));
    EXPECT_CONTAINS(error_of([&] { import({.elevation = level}); }), "--raw-size");
    EXPECT_EQ(import({.elevation = level, .raw = {.size = {{120, 50}}}}).level.heights.width, 120);
    EXPECT_CONTAINS(error_of([&] { import({.elevation = level, .raw = {.size = {{120, 51}}}}); }), "12000 bytes");
    for (const std::size_t header : {2, 8, 16, 62, 256}) {
        const std::string bytes = std::string(header, '\0') + raw_hill({129, 129}, RawSample::u16, false, 60'000);
        EXPECT_CONTAINS(error_of([&] { find_raw_layout(bytes, {}, "a.raw", {}); }), "--raw-size") << header;
    }
    const std::string out = (folder / "a.level.json").string();
    EXPECT_EQ(run_program("scorchcore-editor", {"import", "--elevation", level.string(), "--raw-size", "60,50",
                                                "--raw-type", "F32", "--byte-order", "big", "-o", out})
                  .exit_code,
              0);
    EXPECT_EQ(read_level(out).heights.width, 60);
}

TEST(RawFiles, OfFloatsAreMetresUnlessTheyRunFromZeroToOne) {
    const TempFolder folder;
    const std::filesystem::path shares = folder.write("a.r32", raw_hill({65, 65}, RawSample::f32, false, 1));
    const Terrain terrain(import({.elevation = shares}).level);
    EXPECT_NEAR(terrain.highest() - terrain.lowest(), 50, 1);
    expect_ground({.elevation = shares, .black_and_white = {{0, 100}}}, 28.7, 86.8);
    expect_ground({.elevation = folder.write("b.r32", raw_hill({65, 65}, RawSample::f32, true, 100))}, 28.7, 86.8);
}

TEST(ElevationFormats, APgmsMaxvalIsWhite) {
    const TempFolder folder;
    for (const std::string& bytes :
         {std::string("P2 2 2 15 0 5 10 15"), std::string("P5\n# 9 9\n2 2\n100\n\0\1\2\x64", 21),
          std::string("P5 2 2 1023\n\0\0\0\1\0\2\3\xFF", 20)})
        expect_ground({.elevation = folder.write("a.pgm", bytes), .black_and_white = {{0, 100}}}, 0, 100);
}

TEST(ElevationFormats, APrjNamesTheUnitOfHeights) {
    const TempFolder folder;
    const std::string grid =
        "ncols 2\nnrows 2\nxllcorner 500000\nyllcorner 4400000\ncellsize 300\n1000 1000\n1000 2000\n";
    for (const std::filesystem::path& file :
         {folder.write("dem.asc", grid), folder.write("dem.asc.gz", gzipped(grid))}) {
        for (const auto& [word, unit] : {std::pair("FEET", 0.3048), {"3.2808", 0.3048}, {"NO", 1}, {"METERS", 1}}) {
            folder.write(
                "dem.PRJ",
                fmt::format("Projection UTM\r\nZone 13\r\nDatum NAD83\r\nZunits {}\r\nUnits METERS\r\n", word));
            expect_ground({.elevation = file}, 1000 * unit, 2000 * unit);
        }
    }
}

TEST(ElevationFormats, AnSrtmTileMayBeGzipped) {
    const TempFolder folder;
    const std::filesystem::path tile = folder.write("N43E007.HGT.GZ", gzipped(std::string(1201 * 1201 * 2, '\1')));
    expect_ground({.elevation = tile, .crop = {{{7.1, 43.1}, {7.11, 43.11}}}}, 257, 257);
    EXPECT_EQ(folder.files().size(), 1U);
}

std::string rgb_picture(const std::function<int(double)>& color_of) {
    Image picture(65, 65);
    for (int i = 0; i < 65 * 65; ++i) {
        const int color = color_of(hill_at({65, 65}, i));
        for (int channel = 0; channel < 3; ++channel)
            picture.pixels[i * 4 + channel] = static_cast<std::uint8_t>(color >> (16 - 8 * channel));
        picture.pixels[i * 4 + 3] = 255;
    }
    return encode_png(picture);
}

TEST(ElevationFormats, TilesOfTheWebAreToldApartByTheirHeights) {
    const TempFolder folder;
    const auto terrarium = [](double hill) { return static_cast<int>((hill * 1000 + 32768) * 256); };
    const auto terrain_rgb = [](double hill) { return static_cast<int>((hill * 1000 + 10'000) * 10); };
    expect_ground({.elevation = folder.write("a.png", rgb_picture(terrarium))}, 288.1, 868.9);
    expect_ground({.elevation = folder.write("b.png", rgb_picture(terrain_rgb))}, 288.1, 868.9);
    const auto tinted = [](double hill) { return static_cast<int>(100 + hill * 60) * 0x010100 + 30; };
    EXPECT_CONTAINS(error_of([&] { import({.elevation = folder.write("c.png", rgb_picture(tinted))}); }),
                    "colour picture");
}

TEST(ElevationFormats, AreAllTakenAsALevelsHeightmap) {
    const TempFolder folder;
    Progress progress;
    const Heightmap raw =
        import_heightmap(folder.write("a.raw", raw_hill({64, 32}, RawSample::u16, true, 65535)), progress).heights;
    ASSERT_EQ(raw.width, 64);
    for (int i = 0; i < 64 * 32; ++i) ASSERT_EQ(raw.samples[i], std::lround(hill_at({64, 32}, i) * 65535));
    EXPECT_TRUE(import_heightmap(folder.write("a.png", encode_heightmap(raw)), progress).heights == raw);
    const ImportedHeightmap real = import_heightmap(
        write_geotiff(folder / "a.tif",
                      {.transform = {7, 0.001, 0, 44, 0, -0.001}, .height = [](int x, int) { return 500 + x; }}),
        progress);
    EXPECT_EQ(real.heights.samples.front(), 0);
    EXPECT_EQ(real.heights.samples.back(), 65535);
    EXPECT_CONTAINS(real.warnings.at(0), "500 to 540 m");
}

}  // namespace
}  // namespace scorchcore::test
