#include "editor/import/plain_rasters.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/limits.hpp"
#include "formats/text_cursor.hpp"

namespace scorchcore {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t most_bytes = std::uintmax_t{4} * limits::heightmap_side * limits::heightmap_side;

gis::Dataset in_memory(void* samples, int columns, int rows, GDALDataType type, const fs::path& file) {
    gis::Dataset dataset(GDALCreate(GDALGetDriverByName("MEM"), "", columns, rows, 1, type, nullptr));
    if (!dataset || GDALRasterIO(GDALGetRasterBand(dataset.get(), 1), GF_Write, 0, 0, columns, rows, samples, columns,
                                 rows, type, 0, 0) != CE_None)
        throw Error(file, "it is too large for the memory");
    return dataset;
}

/// The high bytes of real ground change slowly, and the low ones quickly.
bool has_high_byte_first(std::string_view bytes) {
    double steps[2] = {0, 0};
    const auto word = [&](std::size_t at, std::size_t high) {
        return static_cast<unsigned char>(bytes[at + high]) * 256 + static_cast<unsigned char>(bytes[at + 1 - high]);
    };
    for (std::size_t at = 2; at < bytes.size(); at += 2) {
        for (const std::size_t high : {0, 1}) steps[high] += std::abs(word(at, high) - word(at - 2, high));
    }
    // Ground that uses only one of its bytes is smooth either way round, and is taken as most programs write it.
    return steps[0] * 4 < steps[1] && steps[1] > 2000.0 * static_cast<double>(bytes.size());
}

gis::Dataset open_raw(const fs::path& file, std::vector<std::string>& warnings) {
    std::string bytes = read_file(file, most_bytes);
    const auto side_for = [&](std::size_t width) {
        const auto side =
            static_cast<std::size_t>(std::sqrt(static_cast<double>(bytes.size()) / static_cast<double>(width)));
        return side * side * width == bytes.size() ? static_cast<int>(side) : 0;
    };
    // Twice a square is never a square, so the size tells eight bits from sixteen.
    const int width = has_suffix(file, ".r32") ? 4 : has_suffix(file, ".r16") || side_for(2) > 0 ? 2 : 1;
    const int side = side_for(width);
    if (side == 0) {
        throw Error(file, fmt::format("a RAW file must be a square of samples with no header, and its {} bytes are not",
                                      bytes.size()));
    }
    const bool big_endian = width == 2 && has_high_byte_first(bytes);
    if (big_endian) warnings.emplace_back("the RAW file is read as big-endian, since it is noise the other way round");
    if (big_endian == static_cast<bool>(CPL_IS_LSB)) GDALSwapWords(bytes.data(), width, side * side, width);
    return in_memory(bytes.data(), side, side, width == 4 ? GDT_Float32 : width == 2 ? GDT_UInt16 : GDT_Byte, file);
}

gis::Dataset open_text_pgm(const fs::path& file) {
    const std::string text = read_file(file, most_bytes);
    if (!text.starts_with("P2") && !text.starts_with("\xEF\xBB\xBFP2")) return nullptr;
    TextCursor cursor(text, file);
    cursor.use_wavefront_lines();
    cursor.word();
    const auto next = [&](const char* what, std::int64_t least, std::int64_t most) {
        while (cursor.find_word() && cursor.take('#')) cursor.rest_of_line();
        const std::int64_t number = cursor.integer(what);
        if (number < least || number > most) cursor.fail(fmt::format("{} must be from {} to {}", what, least, most));
        return static_cast<int>(number);
    };
    const int columns = next("the width", 1, limits::heightmap_side);
    const int rows = next("the height", 1, limits::heightmap_side);
    const int white = next("the largest value", 1, 65535);
    std::vector<std::uint16_t> samples;
    while (std::ssize(samples) < columns * rows)
        samples.push_back(static_cast<std::uint16_t>(next("a sample", 0, white)));
    return in_memory(samples.data(), columns, rows, GDT_UInt16, file);
}

}  // namespace

gis::Dataset open_plain_raster(const fs::path& file, std::vector<std::string>& warnings) {
    for (const char* suffix : {".raw", ".r8", ".r16", ".r32"}) {
        if (has_suffix(file, suffix)) return open_raw(file, warnings);
    }
    return has_suffix(file, ".pgm") ? open_text_pgm(file) : nullptr;
}

}  // namespace scorchcore
