#include "modelconv/convert/flatten.hpp"

#include <algorithm>

#include "formats/parallel.hpp"
#include "modelconv/convert/vertex_colours.hpp"
#include "modelconv/mesh/mesh_edits.hpp"

namespace scorchcore {
namespace {

/// Up to here each instance is an object, and so gets a collision box of its own. More would cost too many draw calls.
constexpr std::size_t most_separate_instances = 256;

float share(float value, float high = 1) {
    return value > 0 ? std::min(value, high) : 0;
}

SmfMaterial within_range(SmfMaterial material) {
    for (glm::vec3* colour : {&material.ambient, &material.diffuse, &material.emissive, &material.specular}) {
        *colour = {share(colour->r), share(colour->g), share(colour->b)};
    }
    material.glossiness = share(material.glossiness, 100);
    return material;
}

class Flattener {
public:
    Flattener(SourceScene& scene, const std::vector<glm::dmat4>& placements, float crease, TexturedModel& result)
        : scene_(scene), placements_(placements), crease_(crease), result_(result) {}

    std::vector<FlatObject> run() {
        std::vector<std::size_t> uses(scene_.meshes.size());
        for (const SourceNode& node : scene_.nodes) {
            for (const SourceMeshUse& use : node.meshes) ++uses[use.mesh];
        }
        // Normals come first, so that no edge appears where colours or joints divide a surface.
        run_in_parallel(uses.size(), [&](std::size_t mesh) {
            if (uses[mesh] > 0) complete_normals(scene_.meshes[mesh]);
        });
        std::vector<std::vector<SourceMesh>> baked(uses.size());
        for (std::size_t mesh = 0; mesh < uses.size(); ++mesh) {
            if (uses[mesh] > 0) baked[mesh] = bake_vertex_colours(std::move(scene_.meshes[mesh]), scene_, result_);
        }
        for (int node = 0; node < std::ssize(scene_.nodes); ++node) {
            for (const SourceMeshUse& use : scene_.nodes[node].meshes) {
                const bool last_use = --uses[use.mesh] == 0;
                for (SourceMesh& mesh : baked[use.mesh]) {
                    if (!mesh.shape.indices.empty()) add_mesh(last_use ? std::move(mesh) : mesh, node, use.skin);
                }
            }
        }
        run_in_parallel(objects_.size(), [&](std::size_t object) {
            make_normals(result_.smf.objects[object], crease_);  // a scale of zero may have left some without
            weld(result_.smf.objects[object]);
        });
        return std::move(objects_);
    }

private:
    void complete_normals(SourceMesh& mesh) const {
        const bool has_more = !mesh.colours.empty() || !mesh.weights.empty();
        const std::vector<std::uint32_t> before = has_more ? mesh.shape.indices : std::vector<std::uint32_t>{};
        make_normals(mesh.shape, crease_);
        const auto follow_splits = [&](auto& values) {
            if (values.empty()) return;
            values.resize(mesh.shape.vertices.size());
            for (std::size_t corner = 0; corner < before.size(); ++corner)
                values[mesh.shape.indices[corner]] = values[before[corner]];
        };
        follow_splits(mesh.colours);
        follow_splits(mesh.weights);
    }

    void add_object(SmfObject object, int material_index, int node) {
        const SourceMaterial material = material_index >= 0 ? scene_.materials[material_index] : SourceMaterial{};
        const auto outside = [](const SmfVertex& vertex) {
            return glm::any(glm::greaterThan(glm::abs(vertex.uv - 0.5F), glm::vec2{0.51F}));
        };
        if (!material.repeats && std::any_of(object.vertices.begin(), object.vertices.end(), outside)) {
            scene_.warnings.insert("a texture that is clamped or mirrored at its edges repeats instead");
        }
        object.material = within_range(material.smf);
        result_.smf.objects.push_back(std::move(object));
        objects_.push_back({node, material.surface, scene_.nodes[node].meshes.size() == 1 ? "" : material.name});
        objects_.back().surface.opacity = share(material.surface.opacity);
    }

    void add_mesh(SourceMesh mesh, int node, int skin) {
        const std::vector<glm::dmat4>& instances = scene_.nodes[node].instances;
        if (skin >= 0 && !mesh.weights.empty()) return add_skinned(std::move(mesh), node, scene_.skins[skin]);
        if (instances.empty()) {
            transform_object(mesh.shape, placements_[node]);
            return add_object(std::move(mesh.shape), mesh.material, node);
        }
        weld(mesh.shape);
        for (const glm::dmat4& instance : instances) {
            SmfObject copy = mesh.shape;
            transform_object(copy, placements_[node] * instance);
            if (instances.size() > most_separate_instances && &instance != instances.data()) {
                append_object(result_.smf.objects.back(), copy);
            } else {
                add_object(std::move(copy), mesh.material, node);
            }
        }
    }

    void add_skinned(SourceMesh mesh, int node, const std::vector<SourceJoint>& joints) {
        std::vector<glm::dmat4> matrices;
        matrices.reserve(joints.size());
        for (const SourceJoint& joint : joints) matrices.push_back(placements_[joint.node] * joint.inverse_bind);
        std::vector<bool> mirrored(mesh.shape.vertices.size());
        for (std::size_t at = 0; at < mirrored.size(); ++at) {
            SourceWeights& own = mesh.weights[at];
            glm::dmat4 sum{0};
            double total = 0;
            for (int slot = 0; slot < 4; ++slot) {
                if (own.joints[slot] < 0 || own.joints[slot] >= std::ssize(joints)) own.weights[slot] = 0;
                if (own.weights[slot] <= 0) continue;
                sum += matrices[own.joints[slot]] * static_cast<double>(own.weights[slot]);
                total += own.weights[slot];
            }
            const VertexTransform transform(total > 0 ? sum / total : placements_[node]);
            transform.apply(mesh.shape.vertices[at]);
            mirrored[at] = transform.mirrors();
        }
        std::map<int, SmfObject> pieces;
        for (std::size_t first = 0; first < mesh.shape.indices.size(); first += 3) {
            const std::uint32_t* face = &mesh.shape.indices[first];
            const int joint = strongest_joint(mesh, face);
            SmfObject& piece = pieces[joint < 0 ? node : joints[joint].node];
            for (const int corner : {0, mirrored[face[0]] ? 2 : 1, mirrored[face[0]] ? 1 : 2}) {
                piece.indices.push_back(static_cast<std::uint32_t>(piece.vertices.size()));
                piece.vertices.push_back(mesh.shape.vertices[face[corner]]);
            }
        }
        for (auto& [owner, piece] : pieces) add_object(std::move(piece), mesh.material, owner);
    }

    int strongest_joint(const SourceMesh& mesh, const std::uint32_t* face) {
        std::map<int, float> pulls;
        for (int corner = 0; corner < 3; ++corner) {
            const SourceWeights& own = mesh.weights[face[corner]];
            for (int slot = 0; slot < 4; ++slot) {
                if (own.weights[slot] > 0) pulls[own.joints[slot]] += own.weights[slot];
            }
        }
        if (pulls.size() > 1 && !std::exchange(warned_of_skin_, true)) {
            scene_.warnings.insert("smooth skinning is left out: each triangle follows its strongest bone");
        }
        const auto strongest =
            std::max_element(pulls.begin(), pulls.end(), [](auto& a, auto& b) { return a.second < b.second; });
        return strongest == pulls.end() ? -1 : strongest->first;
    }

    SourceScene& scene_;
    const std::vector<glm::dmat4>& placements_;
    float crease_;
    TexturedModel& result_;
    std::vector<FlatObject> objects_;
    bool warned_of_skin_ = false;
};

}  // namespace

std::vector<glm::dmat4> node_placements(const SourceScene& scene) {
    std::vector<glm::dmat4> placements;
    placements.reserve(scene.nodes.size());
    for (const SourceNode& node : scene.nodes) {
        placements.push_back((node.parent < 0 ? glm::dmat4(scene.axes * scene.unit) : placements[node.parent]) *
                             node.matrix);
    }
    return placements;
}

std::vector<FlatObject> flatten_scene(SourceScene& scene, const std::vector<glm::dmat4>& placements, float crease,
                                      TexturedModel& result) {
    return Flattener(scene, placements, crease, result).run();
}

}  // namespace scorchcore
