#include "modelconv/read/ply_header.hpp"

#include <array>

#include <fmt/core.h>

#include "formats/file.hpp"
#include "modelconv/scene/source_scene.hpp"

namespace scorchcore {
namespace {

PlyType type_named(const std::string& name, const TextCursor& cursor) {
    constexpr std::array<std::string_view, 16> names{"char",   "int8",    "uchar",  "uint8",  "short", "int16",
                                                     "ushort", "uint16",  "int",    "int32",  "uint",  "uint32",
                                                     "float",  "float32", "double", "float64"};
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (names[index] == name) return static_cast<PlyType>(index / 2);
    }
    cursor.fail(fmt::format("\"{}\" is not one of PLY's types", name));
}

PlyProperty read_property(TextCursor& cursor) {
    PlyProperty property;
    std::string type = lower_case(cursor.word());
    property.is_list = type == "list";
    if (property.is_list) {
        property.count_type = type_named(lower_case(cursor.word()), cursor);
        type = lower_case(cursor.word());
    }
    property.type = type_named(type, cursor);
    property.name = lower_case(cursor.word());
    return property;
}

PlyEncoding read_encoding(TextCursor& cursor) {
    const std::string name = lower_case(cursor.word());
    if (name == "ascii") return PlyEncoding::text;
    if (name == "binary_little_endian") return PlyEncoding::little_endian;
    if (name == "binary_big_endian") return PlyEncoding::big_endian;
    cursor.fail("the format should be ascii, binary_little_endian or binary_big_endian");
}

void check_counts(const PlyHeader& header, const TextCursor& cursor) {
    std::size_t room = cursor.remaining().size();
    for (const PlyElement& element : header.elements) {
        if (element.name == "face") check_triangle_count(static_cast<double>(element.count), cursor.file());
        std::size_t shortest = 0;
        for (const PlyProperty& property : element.properties) {
            const PlyType first = property.is_list ? property.count_type : property.type;
            shortest += header.encoding == PlyEncoding::text ? 1 : ply_type_bytes(first);
        }
        if (shortest > 0 && element.count > room / shortest) {
            cursor.fail(
                fmt::format("the file is too short for the {} of \"{}\" that it states", element.count, element.name));
        }
        room -= element.count * shortest;
    }
}

}  // namespace

std::size_t ply_type_bytes(PlyType type) {
    constexpr std::array<std::size_t, 8> sizes{1, 1, 2, 2, 4, 4, 4, 8};
    return sizes[static_cast<std::size_t>(type)];
}

PlyHeader read_ply_header(TextCursor& cursor) {
    cursor.find_word();
    if (lower_case(cursor.word()) != "ply") cursor.fail("this is not PLY: it should start with \"ply\"");
    cursor.rest_of_line();
    const bool lone_returns = cursor.take('\r') && !cursor.take('\n');
    PlyHeader header;
    while (true) {
        if (!cursor.find_word()) cursor.fail("the file ends before \"end_header\"");
        const std::string keyword = lower_case(cursor.word());
        if (keyword == "end_header") break;
        if (keyword == "format") {
            header.encoding = read_encoding(cursor);
        } else if (keyword == "element") {
            const std::string name = lower_case(cursor.word());
            const std::int64_t count = cursor.integer("an element's count");
            if (count < 0) cursor.fail("an element's count is negative");
            header.elements.push_back({name, static_cast<std::size_t>(count)});
        } else if (keyword == "property") {
            if (header.elements.empty()) cursor.fail("a property comes before any element");
            header.elements.back().properties.push_back(read_property(cursor));
        } else if (keyword == "comment" && lower_case(cursor.word()) == "texturefile") {
            header.textures.emplace_back(cursor.rest_of_line());
        } else if (keyword != "comment" && keyword != "obj_info" && !header.elements.empty()) {
            cursor.fail(fmt::format("expected \"element\", \"property\" or \"end_header\", found \"{}\"",
                                    keyword.substr(0, 40)));
        }
        cursor.rest_of_line();
    }
    // Exactly one line end is taken, since binary data may start with the same bytes.
    cursor.rest_of_line();
    if (!(cursor.take('\r') && lone_returns)) cursor.take('\n');
    check_counts(header, cursor);
    return header;
}

}  // namespace scorchcore
