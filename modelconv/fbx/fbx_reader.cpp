#include "modelconv/fbx/fbx_reader.hpp"

#include <algorithm>

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "modelconv/fbx/fbx_clips.hpp"
#include "modelconv/fbx/fbx_mesh.hpp"

namespace scorchcore {
namespace {

/// A file names its right, front and up axes. Its front faces the viewer, which is our -Y.
glm::dmat3 fbx_axes(const FbxObject& settings) {
    const auto axis = [&](const std::string& name, double usual) {
        const double stated = settings.number(name, usual);
        const int index = stated == 1 ? 1 : stated == 2 ? 2 : 0;
        return glm::dmat3(1)[index] * (settings.number(name + "Sign", 1) < 0 ? -1.0 : 1.0);
    };
    const glm::dmat3 axes = glm::transpose(glm::dmat3{axis("CoordAxis", 0), -axis("FrontAxis", 2), axis("UpAxis", 1)});
    return glm::determinant(axes) == 0 ? to_z_up(UpAxis::y) : axes;
}

/// Kits for Unity call their levels of detail "Rock_LOD0", "Rock_LOD1" and so on. This gives the first's name for any
/// later one, and otherwise nothing.
std::string finest_level_name(std::string_view name) {
    const bool is_later = name.size() > 4 && name.back() > '0' && name.back() <= '9' &&
                          lower_case(name.substr(name.size() - 5, 4)) == "_lod";
    return is_later ? std::string(name.substr(0, name.size() - 1)) + '0' : "";
}

class FbxReader {
public:
    explicit FbxReader(const FbxDocument& document)
        : document_(document), materials_(read_fbx_materials(document, scene_)) {}

    SourceScene read() {
        constexpr double centimetre = 0.01;
        scene_.axes = fbx_axes(document_.root());
        scene_.unit = document_.root().number("UnitScaleFactor", 1) * centimetre;
        read_nodes();
        add_meshes();
        read_fbx_clips(document_, nodes_, scene_);
        return std::move(scene_);
    }

private:
    enum class Sight : std::uint8_t { shown, hidden, coarser_level };
    struct Waiting {
        const FbxObject* model;
        int parent;
        Sight sight;
    };

    void queue_children(const FbxObject& model, int index, std::vector<Waiting>& waiting) const {
        std::vector<const FbxObject*> children;
        std::set<std::string_view> names;
        for (const auto& [child, property] : model.children) {
            if (child->type() != "Model" || !property.empty()) continue;
            children.push_back(child);
            names.insert(child->name);
        }
        for (std::size_t at = children.size(); at-- > 0;) {
            Sight sight = index < 0 ? Sight::shown : sights_[index];
            // In Blender, hiding an object leaves its children as they are.
            if (sight == Sight::hidden &&
                (document_.is_from_blender() || children[at]->number("Visibility Inheritance", 1) == 0))
                sight = Sight::shown;
            const std::string finest = finest_level_name(children[at]->name);
            if (model.subtype() == "LodGroup" ? at > 0 : !finest.empty() && names.contains(finest))
                sight = Sight::coarser_level;
            waiting.push_back({children[at], index, sight});
        }
    }

    void read_nodes() {
        std::vector<Waiting> waiting;
        queue_children(document_.root(), -1, waiting);
        while (!waiting.empty()) {
            const Waiting next = waiting.back();
            waiting.pop_back();
            if (!numbers_.try_emplace(next.model, static_cast<int>(nodes_.size())).second) continue;
            add_node(next);
            queue_children(*next.model, numbers_[next.model], waiting);
        }
    }

    void add_node(const Waiting& next) {
        const FbxObject& model = *next.model;
        const bool blinks = model.subtype() != "LimbNode" && is_shown_and_hidden(document_, model);
        const FbxTransform transform(model);
        FbxPose pose = transform.rest();
        // A group of levels hides all but the one that the artist last saw.
        const bool is_level = next.parent >= 0 && nodes_[next.parent].model->subtype() == "LodGroup";
        const bool is_hidden = !blinks && !is_level && (pose.visibility.x <= 0 || model.number("Show", 1) == 0);
        if (!blinks) pose.visibility = glm::dvec3{1};
        const FbxTransform* above = next.parent < 0 ? nullptr : &nodes_[next.parent].transform;
        SourceNode node =
            above ? transform.node(pose, above->pivot(), above->rest().scale) : transform.node(pose, {}, glm::dvec3{1});
        node.name = model.name;
        node.parent = next.parent;
        if (model.subtype() == "Camera" || model.subtype() == "Light") {
            scene_.warnings.insert(cameras_and_lights_warning);
            node.role = NodeRole::helper;
        } else if (model.children_of("Model").empty() && model.children_of("Geometry").empty()) {
            node.role = NodeRole::socket;
        }
        scene_.nodes.push_back(std::move(node));
        nodes_.push_back({&model, transform, blinks});
        sights_.push_back(is_hidden && next.sight == Sight::shown ? Sight::hidden : next.sight);
    }

    void add_meshes() {
        bool shows_any = false;
        for (std::size_t node = 0; node < nodes_.size(); ++node)
            shows_any =
                shows_any || (sights_[node] == Sight::shown && !nodes_[node].model->children_of("Geometry").empty());
        for (int node = 0; node < std::ssize(nodes_); ++node) {
            for (const FbxObject* geometry : nodes_[node].model->children_of("Geometry")) {
                if (sights_[node] == Sight::coarser_level) {
                    scene_.warnings.insert("levels of detail other than the finest are left out");
                } else if (sights_[node] == Sight::hidden && shows_any) {
                    scene_.warnings.insert("hidden meshes are left out");
                } else if (geometry->subtype() == "Mesh") {
                    add_geometry(node, *geometry);
                } else {
                    scene_.warnings.insert(geometry->subtype() == "Line"
                                               ? points_and_lines_warning
                                               : "free-form curves and surfaces are left out: export them as polygons");
                }
            }
        }
    }

    /// Those of its skin whose bones are in the scene.
    std::vector<const FbxObject*> clusters_of(const FbxObject& geometry) {
        std::vector<const FbxObject*> clusters;
        for (const FbxObject* deformer : geometry.children_of("Deformer")) {
            if (deformer->subtype() == "BlendShape") scene_.warnings.insert("morph targets are left out");
            if (deformer->subtype() != "Skin" || !clusters.empty()) continue;
            if ((*deformer)["SkinningType"].text() == "DualQuaternion")
                scene_.warnings.insert("dual quaternion skinning becomes linear");
            for (const FbxObject* cluster : deformer->children_of("Deformer")) {
                const std::vector<const FbxObject*> bones = cluster->children_of("Model");
                if (!bones.empty() && numbers_.contains(bones.front())) clusters.push_back(cluster);
            }
        }
        return clusters;
    }

    int add_skin(int node, const std::vector<const FbxObject*>& clusters) {
        if (clusters.empty()) return -1;
        std::vector<SourceJoint>& joints = scene_.skins.emplace_back();
        for (const FbxObject* cluster : clusters) {
            const int bone = numbers_.at(cluster->children_of("Model").front());
            scene_.nodes[bone].role = NodeRole::part;
            // It leads from the mesh's model to the bone's, as they were bound.
            const std::vector<double> bind = document_.array<double>((*cluster)["Transform"]);
            if (bind.size() != 16) throw Error(document_.path(), "a bone of a skin lacks the matrix of its bind pose");
            joints.push_back({bone, glm::translate(glm::dmat4(1), -nodes_[bone].transform.pivot()) *
                                        glm::translate(glm::make_mat4(bind.data()), nodes_[node].transform.pivot())});
        }
        return static_cast<int>(scene_.skins.size()) - 1;
    }

    void add_geometry(int node, const FbxObject& geometry) {
        const std::vector<const FbxObject*> used = nodes_[node].model->children_of("Material");
        const std::vector<const FbxObject*> clusters = clusters_of(geometry);
        const glm::dmat4& transform = nodes_[node].transform.geometry();
        const auto [entry, added] = meshes_.try_emplace(
            {&geometry, used, std::vector(glm::value_ptr(transform), glm::value_ptr(transform) + 16)});
        if (added) {
            std::vector<FbxMaterial> materials;
            materials.reserve(used.size());
            for (const FbxObject* material : used) materials.push_back(materials_.at(material));
            for (SourceMesh& mesh :
                 read_fbx_mesh(document_, geometry, materials, transform, clusters, scene_.warnings)) {
                entry->second.push_back(static_cast<int>(scene_.meshes.size()));
                scene_.meshes.push_back(std::move(mesh));
            }
        }
        const int skin = add_skin(node, clusters);
        for (const int mesh : entry->second) {
            scene_.nodes[node].meshes.push_back({mesh, skin});
            triangles_ += static_cast<double>(scene_.meshes[mesh].shape.indices.size()) / 3;
        }
        check_triangle_count(triangles_, document_.path());
    }

    const FbxDocument& document_;
    SourceScene scene_;
    std::map<const FbxObject*, FbxMaterial> materials_;
    std::vector<FbxNode> nodes_;
    std::vector<Sight> sights_;
    std::map<const FbxObject*, int> numbers_;
    /// Models share a geometry's meshes if their materials and geometric transforms are the same.
    std::map<std::tuple<const FbxObject*, std::vector<const FbxObject*>, std::vector<double>>, std::vector<int>>
        meshes_;
    double triangles_ = 0;
};

}  // namespace

SourceScene read_fbx(const std::filesystem::path& file) {
    const FbxDocument document(file);
    return FbxReader(document).read();
}

}  // namespace scorchcore
