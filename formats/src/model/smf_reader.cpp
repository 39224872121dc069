#include <algorithm>

#include <fmt/core.h>
#include <glm/geometric.hpp>

#include "formats/file.hpp"
#include "formats/limits.hpp"
#include "formats/smf.hpp"
#include "platform/text_cursor.hpp"

namespace scorchcore {
namespace {

// The fewest bytes that each item can take. A count is checked against them
// before anything is allocated.
constexpr std::size_t shortest_object = 32;
constexpr std::size_t shortest_vertex = 16;
constexpr std::size_t shortest_face = 6;

/// Gives each vertex whose normal is zero that of the faces around it.
void mend_normals(SmfObject& object) {
    std::vector<glm::dvec3> sums(object.vertices.size(), glm::dvec3{0});
    for (std::size_t first = 0; first < object.indices.size(); first += 3) {
        const auto corner = [&](int n) { return glm::dvec3(object.vertices[object.indices[first + n]].position); };
        const glm::dvec3 area = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
        for (int n = 0; n < 3; ++n) sums[object.indices[first + n]] += area;
    }
    for (std::size_t index = 0; index < sums.size(); ++index) {
        glm::vec3& normal = object.vertices[index].normal;
        if (normal != glm::vec3{0}) continue;
        normal = glm::length(sums[index]) > 0 ? glm::vec3(glm::normalize(sums[index])) : glm::vec3{0, 0, 1};
    }
}

class SmfReader {
public:
    SmfReader(std::string_view text, const std::filesystem::path& file) : cursor_(text, file) {}

    Smf read() {
        const std::string version = lower_case(read_string("the version"));
        if (version != "simple model file v2.0") {
            cursor_.fail(version.starts_with("simple model file v")
                             ? "only version 2.0 of SMF can be read"
                             : "this is not SMF: it should start with \"Simple Model "
                               "File v2.0\"");
        }
        Smf smf;
        const std::size_t count = read_count("the number of objects");
        check_room(count, shortest_object, "objects");
        while (smf.objects.size() < count) smf.objects.push_back(read_object());
        if (cursor_.find_word()) cursor_.fail(fmt::format("text follows the last of the {} objects stated", count));
        return smf;
    }

private:
    void start_line(std::string_view what) {
        if (!cursor_.find_word()) cursor_.fail(fmt::format("the file ends before {}", what));
    }

    void end_line(std::string_view what) {
        if (!cursor_.at_line_end()) cursor_.fail(fmt::format("the line holds more than {}", what));
    }

    std::string read_string(std::string_view what) {
        start_line(what);
        const std::string_view line = cursor_.rest_of_line();
        if (!line.starts_with('"')) return std::string(line);
        if (line.size() < 2 || !line.ends_with('"')) cursor_.fail(fmt::format("{} lacks its closing quote", what));
        return std::string(line.substr(1, line.size() - 2));
    }

    std::size_t read_count(std::string_view what) {
        start_line(what);
        const std::int64_t count = cursor_.integer(what);
        if (count < 0) cursor_.fail(fmt::format("{} is negative", what));
        end_line(what);
        return static_cast<std::size_t>(count);
    }

    void check_room(std::size_t count, std::size_t shortest, std::string_view items) const {
        if (count > cursor_.remaining().size() / shortest) {
            cursor_.fail(fmt::format("the file is too short for the {} {} that it states", count, items));
        }
    }

    float read_share(std::string_view what, float high) {
        const float value = cursor_.number(what);
        if (value < 0 || value > high) cursor_.fail(fmt::format("{} runs from 0 to {}, not to {}", what, high, value));
        return value;
    }

    glm::vec3 read_color(std::string_view what) {
        start_line(what);
        const glm::vec3 color{read_share(what, 1), read_share(what, 1), read_share(what, 1)};
        end_line(what);
        return color;
    }

    SmfMaterial read_material() {
        SmfMaterial material;
        material.texture = read_string("the texture");
        if (lower_case(material.texture) == "undefined") material.texture.clear();
        std::replace(material.texture.begin(), material.texture.end(), '\\', '/');
        material.ambient = read_color("the ambient colour");
        material.diffuse = read_color("the diffuse colour");
        material.emissive = read_color("the emissive colour");
        material.specular = read_color("the specular colour");
        start_line("the glossiness");
        material.glossiness = read_share("the glossiness", 100);
        end_line("the glossiness");
        return material;
    }

    SmfObject read_object() {
        SmfObject object;
        object.name = read_string("an object's name");
        object.material = read_material();
        const bool lacks_normals = read_vertices(object);
        read_faces(object);
        if (lacks_normals) mend_normals(object);
        return object;
    }

    /// Returns whether any normal is zero.
    bool read_vertices(SmfObject& object) {
        const std::size_t count = read_count("the number of vertices");
        check_room(count, shortest_vertex, "vertices");
        object.vertices.reserve(count);
        bool lacks_normals = false;
        const auto next = [&] { return cursor_.number("a vertex"); };
        while (object.vertices.size() < count) {
            start_line("the last vertex");
            SmfVertex vertex{{next(), next(), next()}, {next(), next(), next()}, {next(), next()}};
            end_line("the 8 numbers of a vertex");
            if (vertex.normal == glm::vec3{0}) {
                lacks_normals = true;
            } else {
                vertex.normal = unit_normal(vertex.normal);
            }
            object.vertices.push_back(vertex);
        }
        return lacks_normals;
    }

    void read_faces(SmfObject& object) {
        const std::size_t count = read_count("the number of faces");
        triangles_ += count;
        if (triangles_ > limits::model_triangles) cursor_.fail("the model is above the limit of 20 million triangles");
        check_room(count, shortest_face, "faces");
        object.indices.reserve(count * 3);
        for (std::size_t face = 0; face < count; ++face) {
            start_line("the last face");
            for (int corner = 0; corner < 3; ++corner) {
                const std::int64_t index = cursor_.integer("a face");
                if (index == 0) cursor_.fail("a face has the index 0, but SMF counts vertices from 1");
                if (index < 0 || index > std::ssize(object.vertices)) {
                    cursor_.fail(fmt::format("a face has the index {}, but the object has {} vertices", index,
                                             object.vertices.size()));
                }
                object.indices.push_back(static_cast<std::uint32_t>(index - 1));
            }
            end_line("the 3 indices of a face");
        }
    }

    TextCursor cursor_;
    std::size_t triangles_ = 0;
};

}  // namespace

Smf parse_smf(std::string_view text, const std::filesystem::path& file) {
    return SmfReader(text, file).read();
}

Smf read_smf(const std::filesystem::path& file) {
    return parse_smf(read_file(file, limits::model_bytes), file);
}

}  // namespace scorchcore
