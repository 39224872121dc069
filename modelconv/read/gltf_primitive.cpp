#include "modelconv/read/gltf_primitive.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>

#include <fmt/core.h>

#include "modelconv/mesh/pbr_colors.hpp"
#include "modelconv/read/draco_mesh.hpp"

namespace scorchcore {
namespace {

enum Mode : std::uint8_t { triangles = 4, strip = 5, fan = 6 };

int mode_of(const JsonReader& primitive) {
    int mode = triangles;
    primitive["mode"].read(mode, 0, fan);
    return mode;
}

std::vector<std::uint32_t> as_triangles(std::vector<std::uint32_t> indices, int mode) {
    if (mode == triangles) {
        indices.resize(indices.size() / 3 * 3);
        return indices;
    }
    std::vector<std::uint32_t> list;
    for (std::size_t at = 2; at < indices.size(); ++at) {
        const std::uint32_t a = mode == fan ? indices[0] : indices[at - 2 + at % 2];
        const std::uint32_t b = mode == fan ? indices[at - 1] : indices[at - 1 - at % 2];
        list.insert(list.end(), {a, b, indices[at]});
    }
    return list;
}

class PrimitiveReader {
public:
    PrimitiveReader(GltfFile& file, const JsonReader& primitive)
        : file_(file),
          primitive_(primitive),
          attributes_(primitive.at("attributes")),
          packed_(primitive["extensions"]["KHR_draco_mesh_compression"]) {
        if (packed_) {
            draco_ = decode_draco(file.view_bytes(packed_.at("bufferView")));
            if (!draco_) packed_.fail("the Draco data is damaged");
        }
        count_ = values(attributes_, "POSITION", 3, true).count;
        read_indices();
        mesh_.shape.vertices.resize(used_.size(), {.normal = glm::vec3{0}});
    }

    /// Calls `take` with each of the mesh's vertices and its numbers in an attribute, if `owner` has that one.
    template <typename Take>
    void each(const JsonReader& owner, const std::string& name, int width, Take take) {
        if (!owner[name]) return;
        const GltfFloats numbers = values(owner, name, width, &owner == &attributes_);
        if (numbers.count < count_) owner[name].fail("it has fewer elements than there are positions");
        float element[4] = {};
        for (std::size_t vertex = 0; vertex < used_.size(); ++vertex) {
            const char* first = numbers.bytes + used_[vertex] * numbers.stride;
            for (int at = 0; at < width; ++at) std::memcpy(&element[at], first + at * sizeof(float), sizeof(float));
            take(vertex, element);
        }
    }

    void read_shape(const JsonReader& owner, float weight) {
        std::vector<SmfVertex>& vertices = mesh_.shape.vertices;
        each(owner, "POSITION", 3, [&](std::size_t at, const float* n) {
            vertices[at].position += glm::vec3{n[0], n[1], n[2]} * weight;
        });
        if (!attributes_["NORMAL"]) return;
        each(owner, "NORMAL", 3, [&](std::size_t at, const float* n) {
            vertices[at].normal += glm::vec3{n[0], n[1], n[2]} * weight;
        });
    }

    void read_morphs(const std::vector<float>& weights, Warnings& warnings) {
        read_shape(attributes_, 1);
        const std::vector<JsonReader> targets = primitive_["targets"].items();
        if (!targets.empty()) warnings.insert(morph_targets_warning);
        for (std::size_t target = 0; target < std::min(targets.size(), weights.size()); ++target) {
            if (weights[target] == 0) continue;
            read_shape(targets[target], weights[target]);
            if (!targets[target]["POSITION"] || targets[target]["NORMAL"]) continue;
            normals_are_stale_ = true;
        }
        if (!normals_are_stale_) return;
        for (SmfVertex& vertex : mesh_.shape.vertices) vertex.normal = glm::vec3{0};
    }

    void read_uvs(const GltfUvMapping& mapping) {
        const std::string wanted = fmt::format("TEXCOORD_{}", mapping.set);
        each(attributes_, attributes_[wanted] ? wanted : "TEXCOORD_0", 2, [&](std::size_t at, const float* n) {
            const glm::vec3 uv = mapping.transform * glm::vec3{n[0], n[1], 1};
            mesh_.shape.vertices[at].uv = {uv.x, 1 - uv.y};
        });
    }

    void read_colors(Warnings& warnings) {
        if (!attributes_["COLOR_0"]) return;
        const int width = file_.width(attributes_["COLOR_0"]) == 4 ? 4 : 3;
        bool see_through = false;
        each(attributes_, "COLOR_0", width, [&](std::size_t, const float* n) {
            mesh_.colors.push_back(color_bytes(linear_to_srgb({n[0], n[1], n[2]})));
            see_through = see_through || (width == 4 && n[3] < 1);
        });
        if (see_through) warnings.insert("the alpha of vertex colours is left out");
    }

    void read_weights(Warnings& warnings) {
        std::vector<VertexWeights>& weights = mesh_.shape.skin.vertices;
        for (int set = 0; attributes_[fmt::format("JOINTS_{}", set)]; ++set) {
            weights.resize(used_.size());
            std::vector<glm::ivec4> joints(used_.size());
            each(attributes_, fmt::format("JOINTS_{}", set), 4, [&](std::size_t at, const float* n) {
                for (int slot = 0; slot < 4; ++slot)
                    joints[at][slot] = n[slot] >= 0 && n[slot] < 1e6F ? static_cast<int>(n[slot]) : -1;
            });
            each(attributes_, fmt::format("WEIGHTS_{}", set), 4, [&](std::size_t at, const float* n) {
                for (int slot = 0; slot < 4; ++slot) add_joint_weight(weights[at], joints[at][slot], n[slot], warnings);
            });
        }
    }

    SourceMesh& mesh() { return mesh_; }

private:
    GltfFloats values(const JsonReader& owner, const std::string& name, int width, bool may_be_packed) {
        const JsonReader id = packed_["attributes"][name];
        if (!may_be_packed || !id) return file_.elements(owner.at(name), width);
        const auto found = draco_->attributes.find(id.as<int>());
        if (found == draco_->attributes.end() || found->second.width != width)
            id.fail("the Draco data lacks this attribute");
        DracoAttribute& attribute = found->second;
        if (!std::exchange(attribute.normalized, true)) {
            const float full = accessor_full_scale(file_.item("accessors", owner.at(name)));
            for (float& value : attribute.values) value /= full;
        }
        return {attribute.values, static_cast<std::size_t>(width)};
    }

    void read_indices() {
        std::vector<std::uint32_t>& indices = mesh_.shape.indices;
        if (draco_) {
            indices = std::move(draco_->indices);
        } else if (primitive_["indices"]) {
            indices = as_triangles(file_.integers(primitive_["indices"]), mode_of(primitive_));
        } else {
            indices.resize(count_);
            std::iota(indices.begin(), indices.end(), 0);
            indices = as_triangles(std::move(indices), mode_of(primitive_));
        }
        if (!indices.empty() && *std::max_element(indices.begin(), indices.end()) >= count_) {
            primitive_.fail(fmt::format("an index is past the last of the {} vertices", count_));
        }
        if (indices.size() >= count_) {
            used_.resize(count_);
            std::iota(used_.begin(), used_.end(), 0);
            return;
        }
        // Many small primitives may share one long list of vertices: each copies only its own.
        used_ = indices;
        std::sort(used_.begin(), used_.end());
        used_.erase(std::unique(used_.begin(), used_.end()), used_.end());
        for (std::uint32_t& index : indices) {
            index = static_cast<std::uint32_t>(std::lower_bound(used_.begin(), used_.end(), index) - used_.begin());
        }
    }

    GltfFile& file_;
    JsonReader primitive_;
    JsonReader attributes_;
    JsonReader packed_;
    std::optional<DracoMesh> draco_;
    std::size_t count_ = 0;
    std::vector<std::uint32_t> used_;  ///< for each of the mesh's vertices, its number in the file
    bool normals_are_stale_ = false;
    SourceMesh mesh_;
};

}  // namespace

double stated_triangles(GltfFile& file, const JsonReader& primitive) {
    const JsonReader counted = primitive["indices"] ? primitive["indices"] : primitive["attributes"]["POSITION"];
    if (!counted || mode_of(primitive) < triangles) return 0;
    const auto count = file.item("accessors", counted).at("count").as<double>();
    return std::max(0.0, mode_of(primitive) == triangles ? count / 3 : count - 2);
}

SourceMesh read_gltf_primitive(GltfFile& file, const JsonReader& primitive, const std::vector<float>& morph_weights,
                               const std::vector<GltfUvMapping>& mappings, SourceScene& scene) {
    if (mode_of(primitive) < triangles) scene.warnings.insert(points_and_lines_warning);
    if (mode_of(primitive) < triangles || !primitive["attributes"]["POSITION"]) return {};
    PrimitiveReader reader(file, primitive);
    const int material = primitive["material"] ? file.index("materials", primitive["material"]) : -1;
    reader.mesh().material = material;
    reader.read_morphs(morph_weights, scene.warnings);
    reader.read_uvs(material < 0 ? GltfUvMapping{} : mappings[material]);
    reader.read_colors(scene.warnings);
    reader.read_weights(scene.warnings);
    return std::move(reader.mesh());
}

}  // namespace scorchcore
