#pragma once

#include <map>
#include <span>

#include "formats/json.hpp"

namespace scorchcore {

/// A glTF file in the making: its top-level lists and its one buffer.
class GltfDocument {
public:
    /// Adds to a list such as "nodes", and returns the item's index.
    int add(const std::string& list, Json item);
    Json& item(const std::string& list, int index) { return lists_[list][index]; }

    enum class Use : std::uint8_t { other, vertices, indices };
    int add_view(std::string_view bytes, Use use);
    /// An accessor of elements of `width` numbers, with their range. There must be at least one.
    int add_floats(std::span<const float> numbers, int width, Use use);
    /// Four joints a vertex.
    int add_joints(std::span<const std::uint16_t> joints);
    int add_indices(std::span<const std::uint32_t> indices);

    /// A .glb, or a .gltf with its .bin.
    void save(const std::filesystem::path& file, const std::string& copyright = "");

private:
    std::map<std::string, Json::Array> lists_;
    std::string buffer_;
};

}  // namespace scorchcore
