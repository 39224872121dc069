#include "modelconv/convert/flatten.hpp"

#include <algorithm>

#include <glm/ext/matrix_transform.hpp>

#include "modelconv/convert/skins.hpp"
#include "modelconv/convert/vertex_colors.hpp"
#include "modelconv/mesh/mesh_edits.hpp"
#include "platform/parallel.hpp"

namespace scorchcore {
namespace {

/// Up to here each instance is an object, and so gets a collision box of its own. More would cost too many draw calls.
constexpr std::size_t most_separate_instances = 256;

float share(float value, float high = 1) {
    return value > 0 ? std::min(value, high) : 0;
}

SmfMaterial within_range(SmfMaterial material) {
    for (glm::vec3* color : {&material.ambient, &material.diffuse, &material.emissive, &material.specular}) {
        *color = {share(color->r), share(color->g), share(color->b)};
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
        // Normals come first, so that no edge appears where colors divide a surface.
        run_in_parallel(uses.size(), [&](std::size_t mesh) {
            if (uses[mesh] > 0) complete_normals(scene_.meshes[mesh]);
        });
        std::vector<std::vector<SourceMesh>> baked(uses.size());
        for (std::size_t mesh = 0; mesh < uses.size(); ++mesh) {
            if (uses[mesh] > 0) baked[mesh] = bake_vertex_colors(std::move(scene_.meshes[mesh]), scene_, result_);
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
        const std::vector<std::uint32_t> before =
            mesh.colors.empty() ? std::vector<std::uint32_t>{} : mesh.shape.indices;
        make_normals(mesh.shape, crease_);
        if (mesh.colors.empty()) return;
        mesh.colors.resize(mesh.shape.vertices.size());
        for (std::size_t corner = 0; corner < before.size(); ++corner)
            mesh.colors[mesh.shape.indices[corner]] = mesh.colors[before[corner]];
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
        if (skin >= 0 && !mesh.shape.skin.empty()) return add_skinned(std::move(mesh), node, scene_.skins[skin]);
        mesh.shape.skin = {};
        if (instances.empty()) {
            transform_object(mesh.shape, glm::translate(placements_[node], mesh.origin));
            return add_object(std::move(mesh.shape), mesh.material, node);
        }
        weld(mesh.shape);
        for (const glm::dmat4& instance : instances) {
            SmfObject copy = mesh.shape;
            transform_object(copy, glm::translate(placements_[node] * instance, mesh.origin));
            if (instances.size() > most_separate_instances && &instance != instances.data()) {
                append_object(result_.smf.objects.back(), copy);
            } else {
                add_object(std::move(copy), mesh.material, node);
            }
        }
    }

    void add_skinned(SourceMesh mesh, int node, const std::vector<SourceJoint>& joints) {
        std::vector<int> bones = settle_skin(mesh.shape, joints, node, placements_);
        const bool bends = !mesh.shape.skin.empty();
        add_object(std::move(mesh.shape), mesh.material, bends ? node : bones.front());
        if (bends) objects_.back().bones = std::move(bones);
    }

    SourceScene& scene_;
    const std::vector<glm::dmat4>& placements_;
    float crease_;
    TexturedModel& result_;
    std::vector<FlatObject> objects_;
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

glm::dvec3 bring_near_origin(const SourceScene& scene, std::vector<glm::dmat4>& placements) {
    glm::dvec3 low{std::numeric_limits<double>::max()};
    glm::dvec3 high = -low;
    std::map<int, SmfBounds> bounds;
    for (std::size_t node = 0; node < scene.nodes.size(); ++node) {
        for (const SourceMeshUse& use : scene.nodes[node].meshes) {
            const SourceMesh& mesh = scene.meshes[use.mesh];
            if (mesh.shape.vertices.empty()) continue;
            const auto placed = [&](glm::dvec3 point) {
                return glm::dvec3(placements[node] * glm::dvec4(point + mesh.origin, 1));
            };
            if (origin_near(placed(mesh.shape.vertices[0].position)) == glm::dvec3{0}) return {};
            if (!bounds.contains(use.mesh)) bounds[use.mesh] = smf_bounds(mesh.shape);
            for (const glm::vec3 corner : {bounds[use.mesh].min, bounds[use.mesh].max}) {
                low = glm::min(low, placed(corner));
                high = glm::max(high, placed(corner));
            }
        }
    }
    // What is about as large as it is far loses nothing where it is.
    const glm::dvec3 middle = glm::round((low + high) / 2.0);
    if (bounds.empty() || !(glm::length(middle) > 10 * glm::distance(low, high))) return {};
    for (glm::dmat4& placement : placements) placement[3] -= glm::dvec4(middle, 0);
    return middle;
}

std::vector<FlatObject> flatten_scene(SourceScene& scene, const std::vector<glm::dmat4>& placements, float crease,
                                      TexturedModel& result) {
    return Flattener(scene, placements, crease, result).run();
}

}  // namespace scorchcore
