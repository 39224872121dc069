#include "modelconv/fbx/fbx_mesh.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "formats/error.hpp"
#include "modelconv/mesh/mesh_edits.hpp"
#include "modelconv/mesh/triangulate.hpp"

namespace scorchcore {
namespace {

/// One corner of a polygon, by each of the numbers that a layer may go by.
struct FbxCorner {
    std::size_t polygon = 0;
    std::size_t corner = 0;
    std::size_t point = 0;
};

/// Values that a geometry gives for each corner, point or polygon, or once.
class FbxLayer {
public:
    FbxLayer(const FbxDocument& document, const FbxRecord& layer, std::string_view values, std::string_view indices,
             std::size_t width)
        : values_(document.array<double>(layer[values])), width_(width) {
        const std::string_view mapping = layer["MappingInformationType"].text();
        if (mapping == "ByPolygonVertex") goes_by_ = &FbxCorner::corner;
        if (mapping == "ByPolygon") goes_by_ = &FbxCorner::polygon;
        if (mapping.starts_with("ByVert") || mapping == "ByControlPoint") goes_by_ = &FbxCorner::point;
        if (!goes_by_ && mapping != "AllSame") values_.clear();
        if (layer["ReferenceInformationType"].text() != "Direct")
            indices_ = document.array<std::int32_t>(layer[indices]);
    }

    bool empty() const { return values_.empty(); }

    /// Null where the corner has none, as an index of -1 says.
    const double* at(const FbxCorner& corner) const {
        std::size_t index = goes_by_ ? corner.*goes_by_ : 0;
        if (!indices_.empty()) index = index < indices_.size() ? static_cast<std::size_t>(indices_[index]) : SIZE_MAX;
        return index < values_.size() / width_ ? &values_[index * width_] : nullptr;
    }

private:
    std::vector<double> values_;
    std::vector<std::int32_t> indices_;
    std::size_t width_;
    std::size_t FbxCorner::*goes_by_ = nullptr;
};

class FbxMeshReader {
public:
    FbxMeshReader(const FbxDocument& document, const FbxObject& geometry, const std::vector<FbxMaterial>& materials,
                  Warnings& warnings)
        : document_(document),
          geometry_(geometry),
          materials_(materials),
          warnings_(warnings),
          points_(document.array<double>(geometry["Vertices"])),
          normals_(document, geometry["LayerElementNormal"], "Normals", "NormalsIndex", 3),
          colors_(document, geometry["LayerElementColor"], "Colors", "ColorIndex", 4),
          slots_(document, geometry["LayerElementMaterial"], "Materials", "none", 1),
          latest_(points_.size() / 3) {}

    void read_weights(const std::vector<const FbxObject*>& clusters) {
        if (!clusters.empty()) weights_.resize(latest_.size());
        for (std::size_t joint = 0; joint < clusters.size(); ++joint) {
            const auto points = document_.array<std::int32_t>((*clusters[joint])["Indexes"]);
            const auto weights = document_.array<double>((*clusters[joint])["Weights"]);
            if (points.size() != weights.size()) fail("a bone has not one weight for each of its vertices");
            for (std::size_t at = 0; at < points.size(); ++at) {
                if (points[at] >= 0 && points[at] < std::ssize(weights_))
                    add_joint_weight(weights_[points[at]], joint, static_cast<float>(weights[at]), warnings_);
            }
        }
    }

    std::vector<SourceMesh> read(const glm::dmat4& transform) {
        if (weights_.empty() && !latest_.empty()) origin_ = origin_near(point_at(0));
        const auto indices = document_.array<std::int32_t>(geometry_["PolygonVertexIndex"]);
        // The last index of each polygon is stored with its bits flipped.
        const auto polygons = std::ranges::count_if(indices, [](std::int32_t index) { return index < 0; });
        check_triangle_count(static_cast<double>(std::ssize(indices) - 2 * polygons), document_.path());
        if (!indices.empty() && indices.back() >= 0) fail("its last polygon has no end");
        std::vector<std::uint32_t> face;
        Piece* piece = nullptr;
        for (FbxCorner at; at.corner < indices.size(); ++at.corner) {
            const std::int32_t index = indices[at.corner];
            at.point = static_cast<std::size_t>(index < 0 ? ~index : index);
            if (at.point >= latest_.size()) fail("a face names a vertex that does not exist");
            if (face.empty()) piece = &piece_at(at);
            face.push_back(add_vertex(*piece, at));
            if (index >= 0) continue;
            if (face.size() < 3) warnings_.insert(points_and_lines_warning);
            triangulate_polygon(piece->mesh.shape.vertices, face, piece->mesh.shape.indices);
            face.clear();
            ++at.polygon;
        }
        std::vector<SourceMesh> meshes;
        for (auto& [slot, done] : pieces_) {
            // A far mesh keeps small numbers, and its origin takes the move.
            const bool is_far = origin_ != glm::dvec3{0};
            if (is_far) done.mesh.origin = transform * glm::dvec4(origin_, 1);
            transform_object(done.mesh.shape, is_far ? glm::dmat4(glm::dmat3(transform)) : transform);
            meshes.push_back(std::move(done.mesh));
        }
        return meshes;
    }

private:
    /// The faces of one material.
    struct Piece {
        SourceMesh mesh;
        const FbxLayer* uvs = nullptr;
        glm::mat3 uv_transform{1};
    };
    /// Remembering one vertex for each point catches most repeats; welding finds the rest.
    struct Latest {
        const Piece* piece = nullptr;
        std::uint32_t vertex = 0;
    };

    [[noreturn]] void fail(const char* cause) const {
        throw Error(document_.path(), fmt::format("geometry \"{}\"", geometry_.name), cause);
    }

    glm::dvec3 point_at(std::size_t point) const {
        return {points_[point * 3], points_[point * 3 + 1], points_[point * 3 + 2]};
    }

    const FbxLayer& uv_set(std::string_view name) {
        const FbxRecord* chosen = &geometry_["LayerElementUV"];
        for (const FbxRecord& layer : geometry_.record->children) {
            if (!name.empty() && layer.name == "LayerElementUV" && layer["Name"].text() == name) chosen = &layer;
        }
        return uv_sets_.try_emplace(chosen, document_, *chosen, "UV", "UVIndex", 2).first->second;
    }

    Piece& piece_at(const FbxCorner& corner) {
        const double* stated = slots_.at(corner);
        const std::size_t slot = stated && *stated >= 0 && *stated < static_cast<double>(materials_.size())
                                     ? static_cast<std::size_t>(*stated)
                                     : 0;
        const auto [entry, added] = pieces_.try_emplace(slot);
        if (added) {
            const FbxMaterial material = materials_.empty() ? FbxMaterial{} : materials_[slot];
            entry->second = {{.material = material.index}, &uv_set(material.uv_set), material.uv_transform};
        }
        return entry->second;
    }

    std::uint32_t add_vertex(Piece& piece, const FbxCorner& corner) {
        SmfVertex vertex{point_at(corner.point) - origin_, glm::vec3{0}};
        if (const double* n = normals_.at(corner)) vertex.normal = {n[0], n[1], n[2]};
        if (const double* n = piece.uvs->at(corner)) vertex.uv = piece.uv_transform * glm::vec3{n[0], n[1], 1};
        glm::u8vec3 color{255};
        if (const double* n = colors_.at(corner)) color = color_bytes({n[0], n[1], n[2]});
        SourceMesh& mesh = piece.mesh;
        Latest& seen = latest_[corner.point];
        if (seen.piece == &piece && mesh.shape.vertices[seen.vertex] == vertex &&
            (colors_.empty() || mesh.colors[seen.vertex] == color))
            return seen.vertex;
        seen = {&piece, static_cast<std::uint32_t>(mesh.shape.vertices.size())};
        mesh.shape.vertices.push_back(vertex);
        if (!colors_.empty()) mesh.colors.push_back(color);
        if (!weights_.empty()) mesh.shape.skin.vertices.push_back(weights_[corner.point]);
        return seen.vertex;
    }

    const FbxDocument& document_;
    const FbxObject& geometry_;
    const std::vector<FbxMaterial>& materials_;
    Warnings& warnings_;
    std::vector<double> points_;
    FbxLayer normals_;
    FbxLayer colors_;
    FbxLayer slots_;
    std::vector<Latest> latest_;
    std::map<const FbxRecord*, FbxLayer> uv_sets_;
    std::vector<VertexWeights> weights_;
    glm::dvec3 origin_{0};
    std::map<std::size_t, Piece> pieces_;
};

}  // namespace

std::vector<SourceMesh> read_fbx_mesh(const FbxDocument& document, const FbxObject& geometry,
                                      const std::vector<FbxMaterial>& materials, const glm::dmat4& transform,
                                      const std::vector<const FbxObject*>& clusters, Warnings& warnings) {
    FbxMeshReader reader(document, geometry, materials, warnings);
    reader.read_weights(clusters);
    return reader.read(transform);
}

}  // namespace scorchcore
