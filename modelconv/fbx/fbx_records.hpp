#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>
#include <vector>

// The tree of records that an FBX file is, in binary or as text. Everything points into the file's bytes.
namespace scorchcore {

struct FbxValue {
    /// The binary format's letter for it. Of text, 'D' is any number, 'S' a string and 'a' an array.
    char type = 'D';
    bool is_deflated = false;
    std::uint32_t count = 0;  ///< of an array's elements
    double number = 0;
    std::int64_t whole = 0;
    std::string_view bytes;  ///< of a string or an array
};

struct FbxRecord {
    std::string_view name;
    std::vector<FbxValue> values;
    std::vector<FbxRecord> children;

    /// The first child of that name; an empty record if there is none.
    const FbxRecord& operator[](std::string_view child) const;
    explicit operator bool() const { return !name.empty(); }
    /// Zero and empty past the last.
    const FbxValue& value(std::size_t index = 0) const;
    std::string_view text(std::size_t index = 0) const { return value(index).bytes; }
};

/// Throws Error for a file that is no FBX, is damaged, or is older than version 7.
FbxRecord parse_fbx(std::string_view bytes, const std::filesystem::path& file);

/// The array that a record holds, as double, std::int32_t or std::int64_t. Empty for an empty record.
template <typename T>
std::vector<T> fbx_array(const FbxRecord& record, const std::filesystem::path& file);

}  // namespace scorchcore
