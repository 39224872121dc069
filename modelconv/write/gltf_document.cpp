#include "modelconv/write/gltf_document.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "formats/error.hpp"
#include "formats/file.hpp"

namespace scorchcore {
namespace {

template <typename T>
std::string_view bytes_of(std::span<const T> values) {
    return {reinterpret_cast<const char*>(values.data()), values.size_bytes()};
}

std::string escaped(std::string_view name) {
    std::string uri;
    for (const unsigned char letter : name) {
        const bool plain = letter < 0x80 && (std::isalnum(letter) || letter == '.' || letter == '-' || letter == '_');
        uri += plain ? std::string(1, static_cast<char>(letter)) : fmt::format("%{:02X}", letter);
    }
    return uri;
}

void pad(std::string& bytes, char filler) {
    bytes.resize((bytes.size() + 3) / 4 * 4, filler);
}

}  // namespace

int GltfDocument::add(const std::string& list, Json item) {
    lists_[list].push_back(std::move(item));
    return static_cast<int>(lists_[list].size()) - 1;
}

int GltfDocument::add_view(std::string_view bytes, Use use) {
    constexpr int array_buffer = 34962;
    constexpr int element_array_buffer = 34963;
    Json view = Json::Object{{"buffer", 0}, {"byteOffset", buffer_.size()}, {"byteLength", bytes.size()}};
    if (use != Use::other) view["target"] = use == Use::vertices ? array_buffer : element_array_buffer;
    pad(buffer_ += bytes, '\0');
    return add("bufferViews", std::move(view));
}

int GltfDocument::add_floats(std::span<const float> numbers, int width, Use use) {
    constexpr int float_type = 5126;
    std::vector<double> low(numbers.begin(), numbers.begin() + width);
    std::vector<double> high = low;
    for (std::size_t at = 0; at < numbers.size(); ++at) {
        low[at % width] = std::min<double>(low[at % width], numbers[at]);
        high[at % width] = std::max<double>(high[at % width], numbers[at]);
    }
    return add("accessors", Json::Object{{"bufferView", add_view(bytes_of(numbers), use)},
                                         {"componentType", float_type},
                                         {"count", numbers.size() / width},
                                         {"type", width == 1    ? "SCALAR"
                                                  : width == 16 ? "MAT4"
                                                                : fmt::format("VEC{}", width)},
                                         {"min", low},
                                         {"max", high}});
}

int GltfDocument::add_joints(std::span<const std::uint16_t> joints) {
    constexpr int unsigned_short_type = 5123;
    return add("accessors", Json::Object{{"bufferView", add_view(bytes_of(joints), Use::vertices)},
                                         {"componentType", unsigned_short_type},
                                         {"count", joints.size() / 4},
                                         {"type", "VEC4"}});
}

int GltfDocument::add_indices(std::span<const std::uint32_t> indices) {
    constexpr int unsigned_int_type = 5125;
    return add("accessors", Json::Object{{"bufferView", add_view(bytes_of(indices), Use::indices)},
                                         {"componentType", unsigned_int_type},
                                         {"count", indices.size()},
                                         {"type", "SCALAR"}});
}

void GltfDocument::save(const std::filesystem::path& file, const std::string& copyright) {
    const bool binary = has_suffix(file, ".glb");
    const std::filesystem::path beside = std::filesystem::path(file).replace_extension(".bin");
    if (!buffer_.empty()) {
        add("buffers", Json::Object{{"byteLength", buffer_.size()}});
        if (!binary) item("buffers", 0)["uri"] = escaped(beside.filename().string());
    }
    Json root =
        Json::Object{{"asset", Json::Object{{"version", "2.0"}, {"generator", "Scorchcore modelconv"}}}, {"scene", 0}};
    if (!copyright.empty()) root["asset"]["copyright"] = copyright;
    for (auto& [name, list] : lists_) root[name] = std::move(list);
    FileWriter writer(file);
    if (binary) {
        std::string text = json_line(root);
        pad(text, ' ');
        if (text.size() + buffer_.size() > UINT32_MAX - 28)
            throw Error(file, "it would pass the 4 GiB that a GLB can hold");
        const auto append_words = [&](std::initializer_list<std::size_t> words) {
            for (const std::size_t word : words) {
                const auto narrow = static_cast<std::uint32_t>(word);
                writer.append(bytes_of(std::span(&narrow, 1)));
            }
        };
        writer.append("glTF");
        append_words({2, 20 + text.size() + (buffer_.empty() ? 0 : 8 + buffer_.size()), text.size()});
        writer.append("JSON" + text);
        if (!buffer_.empty()) {
            append_words({buffer_.size()});
            writer.append({"BIN\0", 4});
            writer.append(buffer_);
        }
    } else {
        writer.append(json_text(root));
        if (!buffer_.empty()) write_file(beside, buffer_);
    }
    writer.commit();
}

}  // namespace scorchcore
