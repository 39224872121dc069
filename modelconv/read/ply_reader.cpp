#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <map>

#include <fmt/core.h>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/limits.hpp"
#include "modelconv/mesh/triangulate.hpp"
#include "modelconv/read/ply_header.hpp"
#include "modelconv/read/readers.hpp"

namespace scorchcore {
namespace {

/// What a property means. The first ones are slots in a row of numbers.
enum Meaning : std::uint8_t {
    x,
    y,
    z,
    nx,
    ny,
    nz,
    u,
    v,
    red,
    green,
    blue,
    texture_number,
    ignored,
    corners,
    corner_uvs
};

Meaning meaning_of(const PlyProperty& property) {
    static const std::map<std::string_view, Meaning> scalars{{"x", x},
                                                             {"y", y},
                                                             {"z", z},
                                                             {"nx", nx},
                                                             {"ny", ny},
                                                             {"nz", nz},
                                                             {"normal_x", nx},
                                                             {"normal_y", ny},
                                                             {"normal_z", nz},
                                                             {"s", u},
                                                             {"t", v},
                                                             {"u", u},
                                                             {"v", v},
                                                             {"texture_u", u},
                                                             {"texture_v", v},
                                                             {"texture_s", u},
                                                             {"texture_t", v},
                                                             {"red", red},
                                                             {"green", green},
                                                             {"blue", blue},
                                                             {"r", red},
                                                             {"g", green},
                                                             {"b", blue},
                                                             {"diffuse_red", red},
                                                             {"diffuse_green", green},
                                                             {"diffuse_blue", blue},
                                                             {"texnumber", texture_number}};
    if (property.is_list) {
        if (property.name == "vertex_indices" || property.name == "vertex_index") return corners;
        return property.name == "texcoord" ? corner_uvs : ignored;
    }
    const auto found = scalars.find(property.name);
    return found == scalars.end() ? ignored : found->second;
}

class PlyReader {
public:
    PlyReader(std::string_view bytes, const std::filesystem::path& file)
        : cursor_(bytes, file), header_(read_ply_header(cursor_)), data_(cursor_.remaining()) {}

    SourceScene read() {
        for (const PlyElement& element : header_.elements) {
            if (!element.properties.empty()) read_element(element);
        }
        if (header_.encoding == PlyEncoding::text && cursor_.find_word()) {
            scene_.warnings.insert("the text after the last element stated is ignored");
        }
        for (const std::string& texture : header_.textures) {
            scene_.materials.push_back(
                {texture, {.diffuse = glm::vec3{1}}, {}, static_cast<int>(scene_.images.size())});
            scene_.images.push_back({texture, cursor_.file().parent_path()});
        }
        build_meshes();
        return std::move(scene_);
    }

private:
    [[noreturn]] void fail(const std::string& cause) const {
        if (header_.encoding == PlyEncoding::text) cursor_.fail(cause);
        throw Error(cursor_.file(), cause);
    }

    template <typename T>
    double next_binary() {
        std::array<char, sizeof(T)> bytes;
        if (data_.size() < sizeof(T)) fail("the file is cut short");
        std::memcpy(bytes.data(), data_.data(), sizeof(T));
        data_.remove_prefix(sizeof(T));
        if (header_.encoding == PlyEncoding::big_endian) std::reverse(bytes.begin(), bytes.end());
        return static_cast<double>(std::bit_cast<T>(bytes));
    }

    double next(PlyType type, Meaning meaning) {
        if (header_.encoding == PlyEncoding::text) {
            cursor_.find_word();
            const bool may_be_bad = meaning > z && meaning <= ignored;
            return may_be_bad ? cursor_.number_or_zero("a property") : cursor_.precise_number("a property");
        }
        switch (type) {
            case PlyType::int8:
                return next_binary<std::int8_t>();
            case PlyType::uint8:
                return next_binary<std::uint8_t>();
            case PlyType::int16:
                return next_binary<std::int16_t>();
            case PlyType::uint16:
                return next_binary<std::uint16_t>();
            case PlyType::int32:
                return next_binary<std::int32_t>();
            case PlyType::uint32:
                return next_binary<std::uint32_t>();
            case PlyType::float32:
                return next_binary<float>();
            default:
                return next_binary<double>();
        }
    }

    void read_list(const PlyProperty& property, Meaning meaning) {
        const double count = next(property.count_type, corners);
        if (!(count >= 0 && count <= static_cast<double>(data_.size()))) fail("a list is longer than the file");
        for (auto left = static_cast<std::size_t>(count); left > 0; --left) {
            const double value = next(property.type, meaning);
            if (meaning == corner_uvs) corner_uvs_.push_back(static_cast<float>(value));
            if (meaning != corners) continue;
            if (!(value >= -1 && value < strip_break)) fail(fmt::format("a face has the index {}", value));
            corners_.push_back(value < 0 ? strip_break : static_cast<std::uint32_t>(value));
        }
    }

    void read_element(const PlyElement& element) {
        const bool is_vertex = element.name == "vertex";
        const bool is_face = element.name == "face";
        const bool is_strip = element.name == "tristrips";
        if (element.name == "edge" && element.count > 0) scene_.warnings.insert(points_and_lines_warning);
        std::vector<Meaning> meanings;
        float full_color = 0;
        for (const PlyProperty& property : element.properties) {
            meanings.push_back(is_face || is_strip || (is_vertex && !property.is_list) ? meaning_of(property)
                                                                                       : ignored);
            if (meanings.back() != red) continue;
            full_color = property.type >= PlyType::float32  ? 1.0F
                         : property.type == PlyType::uint16 ? 65535.0F
                                                            : 255.0F;
        }
        if (is_vertex) {
            if (std::find(meanings.begin(), meanings.end(), x) == meanings.end())
                fail("the vertices have no property x");
            shared_.shape.vertices.reserve(element.count);
        }
        std::array<float, ignored + 1> row{};
        for (std::size_t item = 0; item < element.count; ++item) {
            const std::size_t first = corners_.size();
            for (std::size_t index = 0; index < meanings.size(); ++index) {
                const PlyProperty& property = element.properties[index];
                if (property.is_list) {
                    read_list(property, meanings[index]);
                } else {
                    const Meaning meaning = meanings[index];
                    double value = next(property.type, meaning);
                    if (is_vertex && meaning <= z) {
                        if (shared_.shape.vertices.empty()) origin_[meaning] = origin_near(glm::dvec3{value}).x;
                        value -= origin_[meaning];
                    }
                    row[meaning] = static_cast<float>(value);
                }
            }
            if (is_vertex)
                shared_.shape.vertices.push_back(
                    {{row[x], row[y], row[z]}, {row[nx], row[ny], row[nz]}, {row[u], row[v]}});
            if (is_strip) unroll_strips(first);
            if (is_face) face_sizes_.push_back(static_cast<std::uint32_t>(corners_.size() - first));
            if (is_face && header_.textures.size() > 1) face_textures_.push_back(row[texture_number]);
            if (is_face && !corner_uvs_.empty()) corner_uvs_.resize(corners_.size() * 2);
            if (full_color > 0 && !is_strip) {
                (is_vertex ? shared_.colors : face_colors_)
                    .push_back(color_bytes(glm::vec3{row[red], row[green], row[blue]} / full_color));
            }
        }
    }

    void unroll_strips(std::size_t first) {
        const std::vector<std::uint32_t> strips(corners_.begin() + static_cast<std::ptrdiff_t>(first), corners_.end());
        corners_.resize(first);
        std::size_t run = 0;
        for (std::size_t at = 0; at < strips.size(); ++at) {
            run = strips[at] == strip_break ? 0 : run + 1;
            if (run < 3) continue;
            corners_.insert(corners_.end(), {strips[at - 1 - run % 2], strips[at - 2 + run % 2], strips[at]});
            face_sizes_.push_back(3);
        }
    }

    void build_meshes() {
        const std::size_t vertex_count = shared_.shape.vertices.size();
        for (const std::uint32_t corner : corners_) {
            if (corner < vertex_count) continue;
            throw Error(cursor_.file(),
                        fmt::format("a face has the index {}, but there are {} vertices, counted from 0",
                                    static_cast<std::int32_t>(corner), vertex_count));
        }
        if (face_sizes_.empty() && vertex_count > 0) scene_.warnings.insert(points_and_lines_warning);
        const bool shares_vertices = corner_uvs_.empty() && face_colors_.empty() && face_textures_.empty();
        std::vector<SourceMesh> meshes(std::max<std::size_t>(header_.textures.size(), 1));
        if (shares_vertices) meshes[0] = std::move(shared_);
        meshes[0].shape.indices.reserve(corners_.size());
        std::size_t first = 0;
        for (std::size_t face = 0; face < face_sizes_.size(); first += face_sizes_[face++]) {
            if (face_sizes_[face] < 3) scene_.warnings.insert(points_and_lines_warning);
            const float texture = face < face_textures_.size() ? face_textures_[face] : 0;
            SourceMesh& mesh =
                meshes[texture >= 0 && texture < static_cast<float>(meshes.size()) ? static_cast<std::size_t>(texture)
                                                                                   : 0];
            if (!shares_vertices) copy_corners(face, first, mesh);
            triangulate_polygon(mesh.shape.vertices, std::span(corners_).subspan(first, face_sizes_[face]),
                                mesh.shape.indices);
        }
        for (std::size_t index = 0; index < meshes.size(); ++index) {
            if (!header_.textures.empty()) meshes[index].material = static_cast<int>(index);
            meshes[index].origin = origin_;
            scene_.add_lone_mesh(cursor_.file().stem().string(), std::move(meshes[index]));
        }
    }

    /// Gives a face vertices of its own, to carry its color or texture coordinates.
    void copy_corners(std::size_t face, std::size_t first, SourceMesh& mesh) {
        for (std::size_t at = first; at < first + face_sizes_[face]; ++at) {
            SmfVertex vertex = shared_.shape.vertices[corners_[at]];
            if (at * 2 + 1 < corner_uvs_.size()) vertex.uv = {corner_uvs_[at * 2], corner_uvs_[at * 2 + 1]};
            if (face < face_colors_.size()) {
                mesh.colors.push_back(face_colors_[face]);
            } else if (corners_[at] < shared_.colors.size()) {
                mesh.colors.push_back(shared_.colors[corners_[at]]);
            }
            corners_[at] = static_cast<std::uint32_t>(mesh.shape.vertices.size());
            mesh.shape.vertices.push_back(vertex);
        }
    }

    static constexpr std::uint32_t strip_break = 0xFFFFFFFF;

    TextCursor cursor_;
    PlyHeader header_;
    std::string_view data_;
    SourceScene scene_;
    SourceMesh shared_;
    glm::dvec3 origin_{0};
    std::vector<std::uint32_t> corners_;
    std::vector<float> corner_uvs_;
    std::vector<std::uint32_t> face_sizes_;
    std::vector<glm::u8vec3> face_colors_;
    std::vector<float> face_textures_;
};

}  // namespace

SourceScene read_ply(const std::filesystem::path& file) {
    const std::string bytes = read_file(file, limits::model_bytes);
    return PlyReader(bytes, file).read();
}

}  // namespace scorchcore
