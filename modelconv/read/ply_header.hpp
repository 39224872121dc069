#pragma once

#include <string>
#include <vector>

#include "platform/text_cursor.hpp"

namespace scorchcore {

enum class PlyType : std::uint8_t { int8, uint8, int16, uint16, int32, uint32, float32, float64 };
enum class PlyEncoding : std::uint8_t { text, little_endian, big_endian };

struct PlyProperty {
    std::string name;  ///< in lower case
    PlyType type = PlyType::float32;
    bool is_list = false;
    PlyType count_type = PlyType::uint8;
};

struct PlyElement {
    std::string name;
    std::size_t count = 0;  ///< no more than the file has bytes for
    std::vector<PlyProperty> properties;
};

struct PlyHeader {
    PlyEncoding encoding = PlyEncoding::text;
    std::vector<PlyElement> elements;
    std::vector<std::string> textures;
};

std::size_t ply_type_bytes(PlyType type);

/// Leaves the cursor at the first byte of the data.
PlyHeader read_ply_header(TextCursor& cursor);

}  // namespace scorchcore
