// Each limit, just past its edge, through the real programs with their memory and processor time capped.

#include "formats/limits.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "formats/heightmap.hpp"
#include "formats/image.hpp"
#include "tests/support/files.hpp"

namespace scorchcore::test {
namespace {

namespace fs = std::filesystem;

#ifndef __has_feature
#define __has_feature(feature) 0
#endif
// A sanitizer reserves terabytes, and is many times slower.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__) || __has_feature(address_sanitizer) || \
    __has_feature(thread_sanitizer)
constexpr bool can_cap = false;
#else
constexpr bool can_cap = true;
#endif

constexpr const char* level_start = R"({"format": "scorchcore-level", "version": 1, )";
constexpr const char* usual_bounds = R"("bounds": {"min": [0, 0, 0], "max": [99, 99, 99]})";
constexpr const char* smf_start =
    "\"Simple Model File v2.0\"\n1\n\"a\"\n\"{}\"\n0 0 0\n1 1 1\n0 0 0\n0 0 0\n25\n"
    "3\n0 0 0 0 0 1 0 0\n1 0 0 0 0 1 0 0\n0 1 0 0 0 1 0 0\n{}\n1 2 3\n";

std::string repeated(std::string_view piece, std::size_t count) {
    std::string text;
    text.reserve(piece.size() * count);
    while (count-- > 0) text += piece;
    return text;
}

class Limits : public testing::Test {
protected:
    /// Running out of either kills the program, or gives another message than the test expects.
    static os::ProcessResult run_capped(const char* program, std::vector<std::string> arguments, int mebibytes = 256) {
        const std::string caps = can_cap ? fmt::format("ulimit -d {} -t 20; ", mebibytes * 1024) : "";
        arguments.insert(arguments.begin(),
                         {"bash", "-c", caps + "exec \"$@\"", "bash", program_path(program).string()});
        return os::run_process(arguments);
    }

    void expect_model_refused(const fs::path& file, const char* cause, int mebibytes = 256) const {
        const fs::path output = folder / (file.extension() == ".smf" ? "out.glb" : "out.smf");
        const os::ProcessResult result = run_capped("modelconv", {file.string(), "-o", output.string()}, mebibytes);
        EXPECT_EQ(result.exit_code, 1) << file;
        EXPECT_CONTAINS(result.err, cause) << file;
        EXPECT_CONTAINS(result.err, file.filename().string());
        EXPECT_FALSE(fs::exists(output));
    }

    static void expect_level_refused(const fs::path& file, const char* cause) {
        for (const os::ProcessResult& result : {run_capped("scorchcore-editor", {"format", file.string()}),
                                                run_capped("scorchcore", {file.string(), "--headless"})}) {
            EXPECT_EQ(result.exit_code, 1);
            EXPECT_CONTAINS(result.err, cause);
            EXPECT_CONTAINS(result.err, file.filename().string());
        }
    }

    static void expect_level_taken(const fs::path& file) {
        const os::ProcessResult result = run_capped("scorchcore-editor", {"format", file.string()});
        EXPECT_EQ(result.exit_code, 0) << result.err;
    }

    fs::path level_with(const std::string& members, const std::string& bounds = usual_bounds) const {
        return folder.write("a.level.json", level_start + bounds + ", " + members + "}");
    }

    /// Takes no room on the disk.
    fs::path padded(const fs::path& name, const std::string& start, std::uintmax_t size) const {
        fs::path file = folder.write(name, start);
        fs::resize_file(file, size);
        return file;
    }

    TempFolder folder;
};

TEST_F(Limits, AModelHasAtMost20MillionTriangles) {
    constexpr std::size_t too_many = limits::model_triangles + 1;
    constexpr const char* cause = "limit of 20 million triangles";
    expect_model_refused(folder.write("a.smf", fmt::format(fmt::runtime(smf_start), "", too_many)), cause);

    std::string stl(80, ' ');
    for (int byte = 0; byte < 4; ++byte) stl += static_cast<char>(too_many >> (byte * 8));
    expect_model_refused(padded("a.stl", stl, 84 + too_many * 50), cause);

    expect_model_refused(
        folder.write("a.ply",
                     fmt::format("ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\n"
                                 "property float z\nelement face {}\nproperty list uchar int "
                                 "vertex_indices\nend_header\n0 0 0\n1 0 0\n0 1 0\n3 0 1 2\n",
                                 too_many)),
        cause);

    // A small file that shows 2,001 copies of 10,000 triangles.
    padded("a.bin", "", 30'000 * 12);
    std::string roots = "0";
    for (int node = 1; node <= 2000; ++node) roots += fmt::format(",{}", node);
    expect_model_refused(
        folder.write(
            "a.gltf",
            fmt::format(R"({{"asset": {{"version": "2.0"}}, "buffers": [{{"uri": "a.bin", "byteLength": 360000}}],
        "bufferViews": [{{"buffer": 0, "byteLength": 360000}}], "accessors": [{{"bufferView": 0, "componentType": 5126, "count": 30000, "type": "VEC3"}}],
        "meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0}}}}]}}], "scenes": [{{"nodes": [{}]}}], "nodes": [{}{{"mesh": 0}}]}})",
                        roots, repeated(R"({"mesh": 0},)", 2000))),
        cause);

    // An OBJ states no count, so it is refused only where its faces pass the limit.
    const std::string fan = "f 1" + repeated(" 2 3", 500) + " 2\n";
    expect_model_refused(folder.write("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\n" +
                                                   repeated(fan, limits::model_triangles / 1000) + "f 1 2 3\n"),
                         cause, 1024);
}

TEST_F(Limits, AModelsFileIsAtMost2GiB) {
    for (const char* name : {"a.smf", "a.obj", "a.stl", "a.ply", "a.glb", "a.gltf", "a.fbx", "a.dae", "a.3ds"})
        expect_model_refused(padded(name, "x", limits::model_bytes + 1), "limit of 2048 MiB");
}

TEST_F(Limits, ACountThatAFileStatesIsNeverAllocated) {
    expect_model_refused(folder.write("a.smf", fmt::format(fmt::runtime(smf_start), "", limits::model_triangles)),
                         "faces");
    expect_model_refused(
        folder.write("a.stl", std::string(80, ' ') + std::string("\0\0\0\1", 4) + std::string(50, '\0')), "cut short");
    const auto refusal = [&](const char* name, const char* text) {
        const os::ProcessResult result = run_capped(
            "scorchcore-editor",
            {"import", "--elevation", folder.write(name, text).string(), "-o", (folder / "a.level.json").string()});
        EXPECT_EQ(result.exit_code, 1);
        return result.err;
    };
    EXPECT_CONTAINS(refusal("a.pgm", "P2 8193 8193 255 1 2 3"), "a.pgm: line 1");
    EXPECT_CONTAINS(refusal("b.pgm", "P5 8193 8193 255\n123"), "b.pgm: it");
    EXPECT_CONTAINS(refusal("c.pgm", "P5 32769 32768 255\n123"), "c.pgm: ");
    EXPECT_CONTAINS(refusal("a.asc", "ncols 30000\nnrows 30000\nxllcorner 0\nyllcorner 0\ncellsize 1\n1 2 3\n"),
                    "a.asc: it");
}

TEST_F(Limits, ALevelHasAtMost500000Objects) {
    const std::string spawn = R"({"kind": "turret", "position": [1, 1, 0]})";
    expect_level_refused(level_with("\"spawns\": [" + repeated(spawn + ",", limits::level_objects) + spawn + "]"),
                         "limit of 500000");
    expect_level_refused(level_with("\"props\": [" + repeated("{},", 20'000'000) + "{}]"), "limit of 500000");
}

TEST_F(Limits, ALevelIsAtMost20KilometresASide) {
    for (const char* corner : {"20000.01, 9, 9", "9, 20000.01, 9", "9, 9, 20000.01"})
        expect_level_refused(
            level_with("\"props\": []", fmt::format(R"("bounds": {{"min": [0, 0, 0], "max": [{}]}})", corner)),
            "limit of 20 km");
    const fs::path largest =
        level_with("\"props\": []", R"("bounds": {"min": [0, 0, 0], "max": [20000, 20000, 20000]})");
    expect_level_taken(largest);
    EXPECT_EQ(run_capped("scorchcore", {largest.string(), "--headless", "--exec", "wait 60"}).exit_code, 0);
}

TEST_F(Limits, ALevelsFileIsAtMost256MiB) {
    expect_level_refused(padded("a.level.json", level_start, limits::level_bytes + 1), "limit of 256 MiB");
}

TEST_F(Limits, JsonNestsAtMost64Deep) {
    const auto nested = [](std::size_t depth) {
        return "\"deep\": " + repeated("[", depth - 1) + repeated("]", depth - 1);
    };
    expect_level_refused(level_with(nested(limits::json_depth + 1)), "limit of 64");
    expect_level_refused(level_with(nested(1'000'000)), "limit of 64");
    expect_model_refused(folder.write("a.gltf", "{" + nested(limits::json_depth + 1) + "}"), "limit of 64");
    expect_level_taken(level_with(nested(limits::json_depth)));
}

TEST_F(Limits, AHeightmapIsAtMost8193ASide) {
    const auto level_of = [&](int columns, int rows) {
        write_heightmap(folder / "heights.png", Heightmap(columns, rows));
        return level_with(R"("terrain": {"heightmap": "heights.png"})");
    };
    expect_level_refused(level_of(limits::heightmap_side + 1, 2), "limit of 8193");
    expect_level_refused(level_of(2, limits::heightmap_side + 1), "limit of 8193");
    expect_level_taken(level_of(limits::heightmap_side, 2));
}

TEST_F(Limits, ATextureIsAtMost16384ASide) {
    const fs::path model = folder.write("a.smf", fmt::format(fmt::runtime(smf_start), "wide.png", 1));
    const auto warnings_at = [&](int width) {
        write_png(folder / "wide.png", Image(width, 1));
        return run_capped("modelconv", {model.string(), "-o", (folder / "a.glb").string()}).err;
    };
    EXPECT_CONTAINS(warnings_at(limits::texture_side + 1), "limit of 16384");
    EXPECT_EQ(warnings_at(limits::texture_side), "");
}

}  // namespace
}  // namespace scorchcore::test
