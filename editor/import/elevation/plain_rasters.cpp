#include "editor/import/elevation/plain_rasters.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "editor/import/elevation/raw_layout.hpp"
#include "editor/import/maps/byte_stream.hpp"
#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/limits.hpp"
#include "platform/text_cursor.hpp"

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

gis::Dataset open_raw(const std::string& name, const ImportRequest& request, std::vector<std::string>& warnings) {
    std::string bytes = ByteStream(name, request.elevation).rest(most_bytes);
    const RawLayout& given = request.raw;
    const RawLayout layout = find_raw_layout(bytes, given, name, request.elevation);
    const glm::ivec2 size = *layout.size;
    const auto type = static_cast<int>(*layout.sample);
    const int width = bytes_of(*layout.sample);
    const bool odd_type = layout.sample == RawSample::i16 || (width == 4 && !has_suffix(name, ".r32"));
    if ((!given.size && size.x != size.y) || (!given.sample && odd_type) || (!given.big_endian && *layout.big_endian)) {
        constexpr const char* words[] = {"8 bits", "16 bits", "16 bits with a sign", "floating point"};
        warnings.push_back(
            fmt::format("the RAW file is read as {} by {} samples of {}{}, since it is smoothest so "
                        "(--raw-size, --raw-type and --byte-order say otherwise)",
                        size.x, size.y, words[type], *layout.big_endian ? ", big-endian" : ""));
    }
    if (width > 1 && *layout.big_endian == static_cast<bool>(CPL_IS_LSB))
        GDALSwapWords(bytes.data(), width, size.x * size.y, width);
    constexpr GDALDataType types[] = {GDT_Byte, GDT_UInt16, GDT_Int16, GDT_Float32};
    return in_memory(bytes.data(), size.x, size.y, types[type], request.elevation);
}

bool begins_as(std::string_view text, std::string_view magic) {
    return text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0).starts_with(magic);
}

gis::Dataset open_text_pgm(const std::string& name, const fs::path& file) {
    if (!begins_as(ByteStream(name, file).read(8), "P2")) return nullptr;
    const std::string text = ByteStream(name, file).rest(most_bytes);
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

gis::Dataset open_plain_raster(const std::string& name, const ImportRequest& request,
                               std::vector<std::string>& warnings) {
    for (const char* suffix : {".raw", ".r8", ".r16", ".r32"}) {
        if (has_suffix(name, suffix)) return open_raw(name, request, warnings);
    }
    return has_suffix(name, ".pgm") ? open_text_pgm(name, request.elevation) : nullptr;
}

std::optional<double> pgm_maxval(const std::string& name, const fs::path& file) {
    ByteStream stream(name, file);
    const std::string_view text = stream.read(1 << 16);
    if (!begins_as(text, "P2") && !begins_as(text, "P5")) return std::nullopt;
    std::size_t at = text.find('P') + 2;
    double number = 0;
    // The width, the height, and then white.
    for (int field = 0; field < 3; ++field) {
        while ((at = text.find_first_not_of(" \t\r\n", at)) != text.npos && text[at] == '#')
            at = text.find_first_of("\r\n", at);
        for (number = 0; at < text.size() && text[at] >= '0' && text[at] <= '9'; ++at)
            number = number * 10 + (text[at] - '0');
    }
    return number >= 1 && number <= 65535 ? std::optional(number) : std::nullopt;
}

}  // namespace scorchcore
