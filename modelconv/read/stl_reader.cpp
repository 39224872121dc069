#include <algorithm>
#include <cstring>
#include <fstream>

#include <fmt/core.h>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/limits.hpp"
#include "modelconv/mesh/distinct.hpp"
#include "modelconv/mesh/triangulate.hpp"
#include "modelconv/read/readers.hpp"
#include "platform/text_cursor.hpp"

// A facet's stated normal is ignored: many writers leave it zero, and the winding says the same.
namespace scorchcore {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t title_bytes = 80;
constexpr std::size_t header_bytes = 84;
constexpr std::size_t facet_bytes = 50;
constexpr glm::u8vec3 plain_grey{204};

template <typename T>
T load(const char* bytes) {
    T value;
    std::memcpy(&value, bytes, sizeof value);
    return value;
}

/// Two conventions use a facet's spare 16 bits. Magics says so in the title, and clears the top bit of a color.
std::optional<glm::u8vec3> facet_color(std::uint16_t bits, bool magics) {
    if ((bits >> 15 != 0) == magics) return std::nullopt;
    const glm::vec3 channels = glm::vec3(bits & 31, (bits >> 5) & 31, (bits >> 10) & 31) / 31.0F;
    return color_bytes(magics ? channels : glm::vec3{channels.z, channels.y, channels.x});
}

SourceMesh read_facets(std::string_view bytes, std::size_t count) {
    struct Corner {
        glm::vec3 position;
        glm::u8vec4 color;
    };
    const std::size_t stated = bytes.substr(0, title_bytes - 3).find("COLOR=");
    const bool magics = stated != bytes.npos;
    const glm::u8vec3 usual = magics ? load<glm::u8vec3>(&bytes[stated + 6]) : plain_grey;
    bool colored = magics;
    SourceMesh mesh;
    Distinct<Corner> distinct(count / 2);
    mesh.shape.indices.reserve(count * 3);
    for (std::size_t facet = 0; facet < count; ++facet) {
        const char* start = &bytes[header_bytes + facet * facet_bytes];
        const auto color = facet_color(load<std::uint16_t>(start + facet_bytes - 2), magics);
        colored = colored || color.has_value();
        for (std::size_t corner = 1; corner <= 3; ++corner) {
            const auto position = load<glm::vec3>(start + corner * sizeof(glm::vec3));
            mesh.shape.indices.push_back(distinct.number({position, {color.value_or(usual), 0}}));
        }
    }
    mesh.shape.vertices.reserve(distinct.values().size());
    for (const Corner& corner : distinct.values()) {
        mesh.shape.vertices.push_back({corner.position, glm::vec3{0}});
        if (colored) mesh.colors.emplace_back(corner.color);
    }
    return mesh;
}

void read_binary(std::string_view bytes, const fs::path& file, SourceScene& scene) {
    if (bytes.size() < header_bytes)
        throw Error(file, "this is not STL: it is neither text nor long enough to be binary");
    const std::size_t room = (bytes.size() - header_bytes) / facet_bytes;
    std::size_t count = load<std::uint32_t>(&bytes[title_bytes]);
    if (count == 0) count = room;  // a writer that streams may never fill it in
    check_triangle_count(static_cast<double>(count), file);
    if (count > room)
        throw Error(file, fmt::format("the file is cut short: it states {} triangles and holds {}", count, room));
    if (room > count) scene.warnings.insert(fmt::format("the bytes after the {} triangles stated are ignored", count));
    scene.add_lone_mesh(file.stem().string(), read_facets(bytes, count));
}

/// Reads up to "endsolid", which may be missing.
SourceMesh read_solid(TextCursor& cursor) {
    Distinct<glm::vec3> distinct(0);
    SourceMesh mesh;
    std::vector<std::uint32_t> loop;
    while (cursor.find_word()) {
        const std::string keyword = lower_case(cursor.word());
        if (keyword == "vertex") {
            const auto next = [&] { return cursor.precise_number("a vertex"); };
            const glm::dvec3 stated{next(), next(), next()};
            if (mesh.shape.vertices.empty()) mesh.origin = origin_near(stated);
            const glm::vec3 position = stated - mesh.origin;
            loop.push_back(distinct.number(position));
            if (loop.back() == mesh.shape.vertices.size()) mesh.shape.vertices.push_back({position, glm::vec3{0}});
        } else if (keyword == "endloop" || (keyword == "endfacet" && !loop.empty())) {
            if (loop.size() < 3) cursor.fail("a facet needs three vertices");
            triangulate_polygon(mesh.shape.vertices, loop, mesh.shape.indices);
            loop.clear();
        } else if (keyword == "endsolid") {
            cursor.rest_of_line();
            break;
        }
    }
    if (!loop.empty()) cursor.fail("the file ends inside a facet");
    return mesh;
}

void read_text(std::string_view text, const fs::path& file, SourceScene& scene) {
    TextCursor cursor(text, file);
    while (cursor.find_word()) {
        if (lower_case(cursor.word()) != "solid") {
            if (scene.meshes.empty()) cursor.fail("this is not STL: it should start with \"solid\"");
            continue;
        }
        const std::string name(cursor.rest_of_line());
        scene.add_lone_mesh(name.empty() ? file.stem().string() : name, read_solid(cursor));
    }
}

/// A binary file with too many triangles is a gigabyte long, and its header is enough to refuse it.
void check_stated_count(const fs::path& file) {
    std::string header(header_bytes, '\0');
    std::ifstream(file, std::ios::binary).read(header.data(), header_bytes);
    const auto count = load<std::uint32_t>(&header[title_bytes]);
    std::error_code unreadable;
    if (fs::file_size(file, unreadable) == header_bytes + std::uintmax_t{count} * facet_bytes)
        check_triangle_count(count, file);
}

}  // namespace

SourceScene read_stl(const fs::path& file) {
    check_stated_count(file);
    const std::string bytes = read_file(file, limits::model_bytes);
    // A binary file's title may start with "solid" too, but the top byte of its count is never a printing one.
    const bool is_text = bytes.size() < header_bytes || static_cast<unsigned char>(bytes[header_bytes - 1]) >= '\t';
    const bool is_utf16 = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
    SourceScene scene;
    if (is_utf16 || (is_text && bytes.find('\0') >= header_bytes + facet_bytes)) {
        read_text(bytes, file, scene);
    } else {
        read_binary(bytes, file, scene);
    }
    return scene;
}

}  // namespace scorchcore
