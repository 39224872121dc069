#include "modelconv/read/gltf_file.hpp"

#include <algorithm>
#include <cstring>

#include <fmt/core.h>
#include <meshoptimizer.h>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/limits.hpp"
#include "modelconv/read/linked_file.hpp"

namespace scorchcore {
namespace {

std::size_t size_of(const JsonReader& json) {
    return json ? static_cast<std::size_t>(json.within(0, static_cast<double>(limits::model_bytes))) : 0;
}

std::string_view slice(std::string_view bytes, std::size_t offset, std::size_t length, const JsonReader& place) {
    if (offset > bytes.size() || length > bytes.size() - offset) {
        place.fail(fmt::format("it needs {} bytes, but its data has only {}", offset + length, bytes.size()));
    }
    return bytes.substr(offset, length);
}

/// Calls `action` with a value of the type that a "componentType" names.
template <typename Action>
auto with_component_type(const JsonReader& code, Action action) {
    switch (code.as<int>()) {
        case 5120:
            return action(std::int8_t{1});
        case 5121:
            return action(std::uint8_t{1});
        case 5122:
            return action(std::int16_t{1});
        case 5123:
            return action(std::uint16_t{1});
        case 5124:
            return action(std::int32_t{1});
        case 5125:
            return action(std::uint32_t{1});
        case 5126:
            return action(1.0F);
        default:
            code.fail("this is not one of glTF's component types");
    }
}

/// `place` holds the offset, and `type` the component type. A stride of 0 means no gaps.
template <typename T>
std::vector<T> read_elements(std::string_view view, const JsonReader& place, const JsonReader& type, std::size_t count,
                             std::size_t width, std::size_t stride) {
    return with_component_type(type, [&]<typename Stored>(Stored) {
        if (std::is_integral_v<T> && !std::is_integral_v<Stored>) type.fail("indices must be whole numbers");
        const std::size_t element = sizeof(Stored) * width;
        const std::size_t step = std::max(stride, element);
        const char* bytes =
            slice(view, size_of(place["byteOffset"]), count ? (count - 1) * step + element : 0, place).data();
        std::vector<T> values(count * width);
        for (T* value = values.data(); count-- > 0; bytes += step) {
            for (std::size_t component = 0; component < width; ++component) {
                Stored stored;
                std::memcpy(&stored, bytes + component * sizeof stored, sizeof stored);
                *value++ = static_cast<T>(stored);  // NOLINT(bugprone-signed-char-misuse): these bytes are numbers
            }
        }
        return values;
    });
}

}  // namespace

std::optional<std::string> data_uri_bytes(const JsonReader& uri) {
    const std::string* text = uri.value().get_if<std::string>();
    if (!text || lower_case(text->substr(0, 5)) != "data:") return std::nullopt;
    constexpr std::string_view marker = ";base64,";
    const std::size_t start = text->find(marker);
    if (start == text->npos) uri.fail("a data URI must be in base64");
    std::optional<std::string> bytes = decode_base64(std::string_view(*text).substr(start + marker.size()));
    if (!bytes) uri.fail("the data URI is not valid base64");
    return bytes;
}

const Json* own_extra(const JsonReader& json, const std::string& key) {
    const Json& extras = json["extras"].value();
    // Earlier releases nested them.
    const Json* nested = extras.find("scorchcore");
    return nested ? nested->find(key) : extras.find("scorchcore_" + key);
}

float accessor_full_scale(const JsonReader& accessor) {
    if (!accessor["normalized"] || !accessor["normalized"].as<bool>()) return 1;
    return with_component_type(accessor.at("componentType"), []<typename Stored>(Stored) {
        return std::is_integral_v<Stored> ? static_cast<float>(std::numeric_limits<Stored>::max()) : 1.0F;
    });
}

GltfFile::GltfFile(std::filesystem::path path) : path_(std::move(path)), bytes_(read_file(path_, limits::model_bytes)) {
    loaded_bytes_ = bytes_.size();
    std::string_view text = bytes_;
    if (text.starts_with("glTF")) {
        const auto word = [&](std::size_t at) {
            std::uint32_t value = 0;
            if (at + sizeof value > bytes_.size()) throw Error(path_, "the file is cut short");
            std::memcpy(&value, &bytes_[at], sizeof value);
            return std::size_t{value};
        };
        if (word(4) == 1) return;
        if (word(8) > bytes_.size() || word(12) + 20 > bytes_.size()) throw Error(path_, "the file is cut short");
        text = text.substr(20, word(12));
        for (std::size_t at = 20 + text.size(); at + 8 <= word(8) && binary_chunk_.empty(); at += 8 + word(at)) {
            if (bytes_.compare(at + 4, 3, "BIN") == 0)
                binary_chunk_ = std::string_view(bytes_).substr(at + 8, word(at));
        }
        while (text.ends_with('\0')) text.remove_suffix(1);
    }
    document_ = parse_json(text, path_);
}

bool GltfFile::is_version_1() const {
    const Json* meshes = document_.find("meshes");
    return meshes ? meshes->get_if<Json::Object>() != nullptr : document_.is_null();
}

const std::vector<JsonReader>& GltfFile::list(const std::string& name) {
    const auto [entry, added] = lists_.try_emplace(name);
    if (added) entry->second = root()[name].items();
    return entry->second;
}

int GltfFile::index(const std::string& name, const JsonReader& reference) {
    const int number = reference.as<int>();
    if (number < 0 || number >= std::ssize(list(name))) {
        reference.fail(fmt::format("there is no item {} among the {} {}", number, list(name).size(), name));
    }
    return number;
}

std::string_view GltfFile::buffer_bytes(const JsonReader& reference) {
    const auto [entry, added] = buffers_.try_emplace(index("buffers", reference), binary_chunk_);
    const JsonReader uri = item("buffers", reference)["uri"];
    if (!added || !uri) return entry->second;
    std::optional<std::string> bytes = data_uri_bytes(uri);
    if (!bytes) {
        const auto file = find_linked_file(path_.parent_path(), uri.as<std::string>());
        if (!file)
            uri.fail(fmt::format("the buffer \"{}\" is missing; it belongs beside the model", uri.as<std::string>()));
        bytes = read_file(*file, limits::model_bytes);
    }
    loaded_bytes_ += bytes->size();
    return entry->second = owned_.emplace_back(std::move(*bytes));
}

std::string_view GltfFile::unpack_meshopt(const JsonReader& packed) {
    const std::string_view source = slice(buffer_bytes(packed.at("buffer")), size_of(packed["byteOffset"]),
                                          size_of(packed.at("byteLength")), packed);
    const std::size_t count = size_of(packed.at("count"));
    const std::size_t stride = size_of(packed.at("byteStride"));
    const auto mode = packed.at("mode").as<std::string>();
    const std::string filter = packed["filter"] ? packed["filter"].as<std::string>() : "NONE";
    constexpr std::size_t best_ratio = 128;
    const bool vertices = mode == "ATTRIBUTES";
    const bool sound =
        count * stride <= source.size() * best_ratio && (mode != "TRIANGLES" || count % 3 == 0) &&
        (vertices ? stride > 0 && stride <= 256 && stride % 4 == 0 : stride == 2 || stride == 4) &&
        (filter == "NONE" || (vertices && (filter == "EXPONENTIAL" || (filter == "QUATERNION" && stride == 8) ||
                                           (filter == "OCTAHEDRAL" && stride <= 8))));
    std::string& bytes = owned_.emplace_back(sound ? count * stride : 0, '\0');
    int (*decode)(void*, std::size_t, std::size_t, const unsigned char*, std::size_t) = meshopt_decodeIndexSequence;
    if (vertices) decode = meshopt_decodeVertexBuffer;
    if (mode == "TRIANGLES") decode = meshopt_decodeIndexBuffer;
    if (!sound || decode(bytes.data(), count, stride, reinterpret_cast<const unsigned char*>(source.data()),
                         source.size()) != 0) {
        packed.fail("this meshopt compression is damaged or too new to read; export the model without it");
    }
    if (filter == "OCTAHEDRAL") meshopt_decodeFilterOct(bytes.data(), count, stride);
    if (filter == "QUATERNION") meshopt_decodeFilterQuat(bytes.data(), count, stride);
    if (filter == "EXPONENTIAL") meshopt_decodeFilterExp(bytes.data(), count, stride);
    loaded_bytes_ += bytes.size();
    return bytes;
}

std::string_view GltfFile::view_bytes(const JsonReader& reference) {
    const auto [entry, added] = views_.try_emplace(index("bufferViews", reference));
    if (!added) return entry->second;
    const JsonReader view = item("bufferViews", reference);
    for (const char* extension : {"EXT_meshopt_compression", "KHR_meshopt_compression"}) {
        if (const JsonReader packed = view["extensions"][extension]) return entry->second = unpack_meshopt(packed);
    }
    return entry->second = slice(buffer_bytes(view.at("buffer")), size_of(view["byteOffset"]),
                                 size_of(view.at("byteLength")), view);
}

int GltfFile::width(const JsonReader& reference) {
    static const std::map<std::string, int> widths{{"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}};
    const auto found = widths.find(item("accessors", reference).at("type").as<std::string>());
    return found == widths.end() ? 0 : found->second;
}

template <typename T>
std::vector<T> GltfFile::read_accessor(const JsonReader& reference, int wanted_width) {
    const JsonReader accessor = item("accessors", reference);
    if (width(reference) != wanted_width)
        accessor["type"].fail(fmt::format("its use needs {} components", wanted_width));
    const std::size_t count = size_of(accessor.at("count"));
    const JsonReader type = accessor.at("componentType");
    std::vector<T> values;
    if (const JsonReader view = accessor["bufferView"]) {
        values = read_elements<T>(view_bytes(view), accessor, type, count, wanted_width,
                                  size_of(item("bufferViews", view)["byteStride"]));
    } else {
        // Zeros need no data, but some other accessor of the same length does.
        if (count > loaded_bytes_) accessor["count"].fail("the file is too short for this count");
        values.resize(count * wanted_width);
    }
    if (const JsonReader sparse = accessor["sparse"]) {
        const std::size_t changed = size_of(sparse.at("count"));
        const JsonReader where = sparse.at("indices");
        const JsonReader what = sparse.at("values");
        const auto places = read_elements<std::uint32_t>(view_bytes(where.at("bufferView")), where,
                                                         where.at("componentType"), changed, 1, 0);
        const auto changes = read_elements<T>(view_bytes(what.at("bufferView")), what, type, changed, wanted_width, 0);
        for (std::size_t change = 0; change < changed; ++change) {
            if (places[change] >= count) where.fail("an index is past the end of the accessor");
            std::copy_n(&changes[change * wanted_width], wanted_width,
                        &values[std::size_t{places[change]} * wanted_width]);
        }
    }
    return values;
}

const std::vector<float>& GltfFile::floats(const JsonReader& reference, int width) {
    const auto [entry, added] = floats_.try_emplace({index("accessors", reference), width});
    if (!added) return entry->second;
    entry->second = read_accessor<float>(reference, width);
    if (const float full = accessor_full_scale(item("accessors", reference)); full != 1) {
        for (float& value : entry->second) value = std::max(value / full, -1.0F);
    }
    return entry->second;
}

GltfFloats GltfFile::elements(const JsonReader& reference, int wanted_width) {
    constexpr int float_type = 5126;
    const JsonReader accessor = item("accessors", reference);
    const JsonReader view = accessor["bufferView"];
    if (!view || accessor["sparse"] || accessor.at("componentType").as<int>() != float_type ||
        width(reference) != wanted_width)
        return {floats(reference, wanted_width), static_cast<std::size_t>(wanted_width)};
    const std::size_t count = size_of(accessor.at("count"));
    const std::size_t element = sizeof(float) * wanted_width;
    const std::size_t step = std::max(size_of(item("bufferViews", view)["byteStride"]), element);
    const std::size_t length = count > 0 ? (count - 1) * step + element : 0;
    return {slice(view_bytes(view), size_of(accessor["byteOffset"]), length, accessor).data(), step, count};
}

std::vector<std::uint32_t> GltfFile::integers(const JsonReader& reference) {
    return read_accessor<std::uint32_t>(reference, 1);
}

}  // namespace scorchcore
