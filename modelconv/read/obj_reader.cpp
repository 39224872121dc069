#include <algorithm>
#include <array>
#include <fstream>
#include <map>

#include <fmt/core.h>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/limits.hpp"
#include "modelconv/mesh/triangulate.hpp"
#include "modelconv/read/mtl_reader.hpp"
#include "modelconv/read/readers.hpp"
#include "platform/text_cursor.hpp"

namespace scorchcore {
namespace {

namespace fs = std::filesystem;

/// Indices of a position, a texture coordinate and a normal, from 1; 0 where there is none.
using Corner = std::array<std::uint32_t, 3>;
constexpr std::array<const char*, 3> list_names{"vertices", "texture coordinates", "normals"};

constexpr std::size_t piece_bytes = 1 << 20;

/// The faces that share an object's name and a material.
struct Group {
    std::string name;
    std::string material;
    std::vector<Corner> corners;            ///< each becomes a vertex
    std::vector<std::uint32_t> indices;     ///< into those, face after face
    std::vector<std::uint32_t> face_sizes;  ///< none while all are triangles
};

class ObjReader {
public:
    explicit ObjReader(const fs::path& file) : cursor_("", file), name_(file.stem().string()) {}

    /// Whole lines, which must last until the next call, or until finish().
    void read(std::string_view text) {
        cursor_ = TextCursor(text, cursor_.file());
        cursor_.use_wavefront_lines();
        while (cursor_.find_word()) {
            read_statement(cursor_.word());
            cursor_.rest_of_line();
        }
    }

    /// `from_pieces` says that the text of an earlier line may be gone.
    SourceScene finish(bool from_pieces) {
        for (int list = 0; list < 3; ++list) {
            if (highest_[list].index <= list_size(list)) continue;
            // Exporters write v/vt/vn and then leave a whole list out.
            if (list > 0 && list_size(list) == 0) continue;
            cursor_.fail_at(from_pieces ? cursor_.remaining() : highest_[list].place,
                            fmt::format("a face has the index {}, but there are {} {}", highest_[list].index,
                                        list_size(list), list_names[list]));
        }
        if (groups_.empty() && !positions_.empty()) scene_.warnings.insert(points_and_lines_warning);
        scene_.axes = to_z_up(UpAxis::y);
        add_materials();
        add_meshes();
        return std::move(scene_);
    }

private:
    std::size_t list_size(int list) const {
        return list == 0 ? positions_.size() : list == 1 ? uvs_.size() : normals_.size();
    }

    void read_statement(std::string_view keyword) {
        if (keyword == "v") {
            read_position();
        } else if (keyword == "f") {
            read_face();
        } else if (keyword == "vt") {
            const float u = cursor_.number_or_zero("a texture coordinate");
            uvs_.emplace_back(u, cursor_.at_line_end() ? 0 : cursor_.number_or_zero("a texture coordinate"));
        } else if (keyword == "vn") {
            const auto next = [&] { return cursor_.number_or_zero("a normal"); };
            normals_.push_back({next(), next(), next()});
        } else if (keyword == "o" || keyword == "g") {
            const std::string_view name = cursor_.rest_of_line();
            if (!name.empty() && name != "default") name_ = name;
            group_ = nullptr;
        } else if (keyword == "usemtl") {
            material_ = cursor_.rest_of_line();
            group_ = nullptr;
        } else if (keyword == "mtllib") {
            const std::string_view names = cursor_.rest_of_line();
            if (libraries_.emplace(names).second) read_material_libraries(names, cursor_.file(), materials_, scene_);
        } else if (keyword == "p" || keyword == "l") {
            scene_.warnings.insert(points_and_lines_warning);
        } else if (keyword == "curv" || keyword == "surf") {
            scene_.warnings.insert("free-form curves and surfaces are left out: export them as polygons");
        } else if (const std::string lower = lower_case(keyword); lower != keyword) {
            read_statement(lower);
        } else if (std::any_of(keyword.begin(), keyword.end(), [](unsigned char byte) { return byte > '~'; })) {
            // It may be a vertex, and skipping one would shift every index after it.
            cursor_.fail("the line starts with characters that OBJ does not use, such as a no-break space");
        }
    }

    void read_position() {
        const auto next = [&] { return cursor_.number("a vertex"); };
        const auto next_precise = [&] { return cursor_.precise_number("a vertex"); };
        if (positions_.empty()) {
            TextCursor ahead = cursor_;
            for (int axis = 0; axis < 3; ++axis) origin_[axis] = ahead.precise_number("a vertex");
            origin_ = origin_near(origin_);
        }
        if (origin_ == glm::dvec3{0}) {
            positions_.push_back({next(), next(), next()});
        } else {
            positions_.emplace_back(glm::dvec3{next_precise(), next_precise(), next_precise()} - origin_);
        }
        std::array<float, 4> more{};
        std::size_t count = 0;
        while (count < more.size() && !cursor_.at_line_end()) more[count++] = next();
        if (count < 3) return;
        colors_.resize(positions_.size(), glm::vec3{-1});
        colors_.back() = {more[0], more[1], more[2]};
        brightest_ = std::max({brightest_, more[0], more[1], more[2]});
    }

    /// What an index of 0 or less stands for.
    std::int64_t counted_back(std::int64_t index, int list) const {
        if (index == 0 && list == 0) cursor_.fail("a face has the index 0, but OBJ counts vertices from 1");
        if (index == 0) return 0;
        index += static_cast<std::int64_t>(list_size(list)) + 1;
        if (index < 1) cursor_.fail(fmt::format("a face counts back past the first of the {}", list_names[list]));
        return index;
    }

    template <int list>
    std::uint32_t read_index() {
        std::int64_t index = cursor_.integer("a face");
        if (index < 1) index = counted_back(index, list);
        // A face may come before its vertices, so the highest index is checked at the end.
        if (static_cast<std::size_t>(index) > highest_[list].index) {
            highest_[list] = {static_cast<std::size_t>(index), cursor_.remaining()};
        }
        return static_cast<std::uint32_t>(index);
    }

    /// Takes a slash, and tells whether an index follows it.
    bool has_further_index() {
        return cursor_.take('/') && !cursor_.at_word_end() && cursor_.remaining().front() != '/';
    }

    /// Remembering one corner for each position catches most repeats at no cost; welding finds the rest.
    std::uint32_t number_corner(const Corner& corner) {
        std::vector<Corner>& corners = group_->corners;
        if (latest_.size() <= positions_.size()) latest_.resize(positions_.size() + 1);
        std::uint32_t& seen = latest_[corner[0] < latest_.size() ? corner[0] : 0];
        if (seen < corners.size() && corners[seen][0] == corner[0] && corners[seen][1] == corner[1] &&
            corners[seen][2] == corner[2])
            return seen;
        corners.push_back(corner);
        return seen = static_cast<std::uint32_t>(corners.size() - 1);
    }

    void read_face() {
        if (!group_) {
            const auto [entry, added] = group_numbers_.try_emplace({name_, material_}, groups_.size());
            if (added) groups_.push_back({name_, material_});
            group_ = &groups_[entry->second];
        }
        std::uint32_t size = 0;
        for (; !cursor_.at_line_end(); ++size) {
            const std::uint32_t position = read_index<0>();
            const std::uint32_t uv = has_further_index() ? read_index<1>() : 0;
            const std::uint32_t normal = has_further_index() ? read_index<2>() : 0;
            group_->indices.push_back(number_corner({position, uv, normal}));
        }
        std::vector<std::uint32_t>& sizes = group_->face_sizes;
        if (size != 3 && sizes.empty()) sizes.assign((group_->indices.size() - size) / 3, 3);
        if (size != 3 || !sizes.empty()) sizes.push_back(size);
        if (size < 3) scene_.warnings.insert(points_and_lines_warning);
        if (size >= 3) triangles_ += size - 2;
        check_triangle_count(triangles_, cursor_.file());
    }

    void add_materials() {
        for (MtlMaterial& entry : materials_) {
            const int number = static_cast<int>(scene_.materials.size());
            material_numbers_[entry.material.name] = number;
            material_numbers_.try_emplace(lower_case(entry.material.name), number);
            scene_.add_material(entry.material, entry.maps);
        }
    }

    int find_material(const std::string& name) {
        for (const std::string& spelling : {name, lower_case(name), name.substr(0, name.find(" #"))}) {
            if (const auto found = material_numbers_.find(spelling); found != material_numbers_.end())
                return found->second;
        }
        if (!name.empty() && name != "(null)" && name != "None") {
            scene_.warnings.insert(fmt::format("the material \"{}\" is in no library, so it is plain grey", name));
        }
        return -1;
    }

    void add_vertex(const Corner& corner, SourceMesh& mesh) const {
        SmfVertex vertex{positions_[corner[0] - 1], glm::vec3{0}};
        if (corner[1] != 0 && !uvs_.empty()) vertex.uv = uvs_[corner[1] - 1];
        if (corner[2] != 0 && !normals_.empty()) vertex.normal = normals_[corner[2] - 1];
        if (mesh.material >= 0)
            vertex.uv = vertex.uv * materials_[mesh.material].uv_scale + materials_[mesh.material].uv_offset;
        mesh.shape.vertices.push_back(vertex);
        if (colors_.empty()) return;
        const glm::vec3 color = corner[0] <= colors_.size() ? colors_[corner[0] - 1] : glm::vec3{-1};
        const float full = brightest_ > 2 ? 255.0F : 1.0F;
        mesh.colors.push_back(color.r < 0 ? glm::u8vec3{255} : color_bytes(color / full));
    }

    void add_meshes() {
        latest_ = std::vector<std::uint32_t>();
        std::map<std::string, std::size_t> nodes;
        for (Group& group : groups_) {
            SourceMesh mesh{.material = find_material(group.material), .origin = origin_};
            mesh.shape.vertices.reserve(group.corners.size());
            for (const Corner& corner : std::exchange(group.corners, {})) add_vertex(corner, mesh);
            std::vector<std::uint32_t> indices = std::move(group.indices);
            const std::uint32_t* face = indices.data();
            for (const std::uint32_t size : group.face_sizes)
                triangulate_polygon(mesh.shape.vertices, {std::exchange(face, face + size), size}, mesh.shape.indices);
            if (group.face_sizes.empty()) mesh.shape.indices = std::move(indices);
            const auto [node, added] = nodes.try_emplace(group.name, scene_.nodes.size());
            if (added) scene_.nodes.push_back({group.name});
            scene_.nodes[node->second].meshes.push_back({static_cast<int>(scene_.meshes.size())});
            scene_.meshes.push_back(std::move(mesh));
        }
    }

    struct Highest {
        std::size_t index = 0;
        std::string_view place;
    };

    TextCursor cursor_;
    SourceScene scene_;
    glm::dvec3 origin_{0};
    std::vector<glm::vec3> positions_;
    std::vector<std::uint32_t> latest_;  ///< for each position, the last corner made of it in some group
    std::vector<glm::vec3> colors_;      ///< negative where a vertex has none
    float brightest_ = 0;
    std::vector<glm::vec2> uvs_;
    std::vector<glm::vec3> normals_;
    std::array<Highest, 3> highest_;
    double triangles_ = 0;
    std::string name_;
    std::string material_;
    std::vector<Group> groups_;
    Group* group_ = nullptr;
    std::map<std::pair<std::string, std::string>, std::size_t> group_numbers_;
    std::set<std::string> libraries_;
    std::vector<MtlMaterial> materials_;
    std::map<std::string, int> material_numbers_;
};

/// The length of the text up to the end of its last line that no backslash joins to the next.
std::size_t whole_lines(std::string_view text) {
    for (std::size_t end = text.find_last_of("\r\n"); end != text.npos;) {
        const std::size_t last = text.find_last_not_of("\r\n \t", end);
        if (last == text.npos || text[last] != '\\') return end + 1;
        end = text.find_last_of("\r\n", last);
    }
    return 0;
}

/// The text is over half of the memory that a conversion needs, so only a piece of it is held at a time.
SourceScene read_in_pieces(const fs::path& file) {
    std::ifstream stream(file, std::ios::binary);
    ObjReader reader(file);
    std::string text;
    for (std::size_t used = 0; stream;) {
        text.erase(0, used);
        const std::size_t kept = text.size();
        text.resize(kept + std::max(piece_bytes, kept));
        stream.read(&text[kept], static_cast<std::streamsize>(text.size() - kept));
        text.resize(kept + static_cast<std::size_t>(stream.gcount()));
        used = stream ? whole_lines(text) : text.size();
        reader.read(std::string_view(text).substr(0, used));
    }
    if (!stream.eof()) throw Error(file, "cannot be read");
    return reader.finish(true);
}

}  // namespace

SourceScene read_obj(const fs::path& file) {
    std::error_code unreadable;
    if (const auto size = fs::file_size(file, unreadable); size > piece_bytes && size <= limits::model_bytes) {
        try {
            return read_in_pieces(file);
        } catch (const Error& error) {
            // Only the whole text can tell which line is at fault.
            if (error.place().empty()) throw;
        }
    }
    const std::string text = read_file(file, limits::model_bytes);
    ObjReader reader(file);
    reader.read(text);
    return reader.finish(false);
}

}  // namespace scorchcore
