#pragma once

#include <deque>
#include <map>

#include "formats/json_reader.hpp"
#include "modelconv/scene/source_scene.hpp"

namespace scorchcore {

/// An accessor's elements as floats, wherever they lie.
struct GltfFloats {
    const char* bytes = nullptr;
    std::size_t stride = 0;
    std::size_t count = 0;

    GltfFloats() = default;
    GltfFloats(const char* first, std::size_t step, std::size_t elements)
        : bytes(first), stride(step), count(elements) {}
    GltfFloats(const std::vector<float>& numbers, std::size_t width)
        : GltfFloats(reinterpret_cast<const char*>(numbers.data()), width * sizeof(float), numbers.size() / width) {}
};

/// A .gltf or .glb file: its JSON, and the numbers that its accessors describe. Every access is checked.
class GltfFile {
public:
    explicit GltfFile(std::filesystem::path path);
    GltfFile(const GltfFile&) = delete;
    GltfFile& operator=(const GltfFile&) = delete;

    JsonReader root() const { return {document_, path_}; }
    const std::filesystem::path& path() const { return path_; }
    /// glTF 1 is another format, of which nothing else here can be asked.
    bool is_version_1() const;
    /// One of the top-level lists, such as "nodes".
    const std::vector<JsonReader>& list(const std::string& name);
    /// The value of `reference`, checked to be an index into that list.
    int index(const std::string& name, const JsonReader& reference);
    JsonReader item(const std::string& name, const JsonReader& reference) { return list(name)[index(name, reference)]; }

    std::string_view view_bytes(const JsonReader& reference);
    /// An accessor's elements, of any component type, dense or sparse. It must have `width` components.
    const std::vector<float>& floats(const JsonReader& reference, int width);
    /// As floats(), without a copy where the file holds plain floats.
    GltfFloats elements(const JsonReader& reference, int width);
    std::vector<std::uint32_t> integers(const JsonReader& reference);
    int width(const JsonReader& reference);

private:
    std::string_view buffer_bytes(const JsonReader& reference);
    std::string_view unpack_meshopt(const JsonReader& packed);
    template <typename T>
    std::vector<T> read_accessor(const JsonReader& reference, int width);

    std::filesystem::path path_;
    std::string bytes_;
    std::string_view binary_chunk_;
    Json document_;
    std::deque<std::string> owned_;
    std::size_t loaded_bytes_ = 0;
    std::map<std::string, std::vector<JsonReader>> lists_;
    std::map<int, std::string_view> buffers_;
    std::map<int, std::string_view> views_;
    std::map<std::pair<int, int>, std::vector<float>> floats_;
};

/// The bytes of a "data:" URI; nothing for any other.
std::optional<std::string> data_uri_bytes(const JsonReader& uri);

/// What our own export notes in "extras"; null where there is none.
const Json* own_extra(const JsonReader& json, const std::string& key);

/// The largest value of an accessor's component type if it is marked as normalized, or else 1.
float accessor_full_scale(const JsonReader& accessor);

}  // namespace scorchcore
