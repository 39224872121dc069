#include "modelconv/convert/convert.hpp"

#include <algorithm>

#include "formats/error.hpp"
#include "formats/model_motion.hpp"
#include "modelconv/convert/flatten.hpp"
#include "modelconv/convert/hierarchy.hpp"
#include "modelconv/convert/texture_wrap.hpp"
#include "modelconv/convert/textures.hpp"
#include "modelconv/mesh/names.hpp"
#include "modelconv/read/readers.hpp"

namespace scorchcore {
namespace {

namespace fs = std::filesystem;

void simplify_and_warn(SmfObject& object, bool textured, double ratio, Warnings& warnings) {
    if (ratio < 1 && !simplify(object, ratio) && textured) {
        warnings.insert("simplifying this far merges across the texture's seams; a higher ratio keeps it true");
    }
}

void check_numbers(SourceMesh& mesh, const fs::path& file) {
    const auto finite = [](float sum) { return sum - sum == 0; };
    for (SmfVertex& vertex : mesh.shape.vertices) {
        if (!finite(vertex.position.x + vertex.position.y + vertex.position.z))
            throw Error(file, "a vertex's position is not finite");
        if (!finite(vertex.normal.x + vertex.normal.y + vertex.normal.z)) vertex.normal = glm::vec3{0};
        if (!finite(vertex.uv.x + vertex.uv.y)) vertex.uv = glm::vec2{0};
    }
}

TexturedModel convert_source(const fs::path& file, const ConvertOptions& options, Warnings& warnings) {
    SourceScene scene = read_scene(file, options.up);
    double triangles = 0;
    std::vector<bool> used(scene.images.size());
    for (const SourceNode& node : scene.nodes) {
        for (const SourceMeshUse& use : node.meshes) {
            const SourceMesh& mesh = scene.meshes[use.mesh];
            triangles +=
                static_cast<double>(mesh.shape.indices.size() * std::max<std::size_t>(node.instances.size(), 1)) / 3;
            if (mesh.material >= 0 && scene.materials[mesh.material].image >= 0)
                used[scene.materials[mesh.material].image] = true;
        }
    }
    check_triangle_count(triangles, file);
    if (triangles == 0) {
        throw Error(file, scene.warnings.contains(points_and_lines_warning)
                              ? "it holds only points or lines, and SMF holds triangles"
                              : "it holds no triangles");
    }
    TexturedModel result;
    const std::vector<PreparedTexture> textures = prepare_textures(scene.images, used, result, scene.warnings);
    for (SourceMaterial& material : scene.materials) {
        if (material.image >= 0) material.smf.texture = textures[material.image].path;
        material.surface.texture_alpha =
            material.surface.texture_alpha && material.image >= 0 && textures[material.image].has_alpha;
    }
    for (SourceMesh& mesh : scene.meshes) {
        check_numbers(mesh, file);
        simplify_and_warn(mesh.shape, mesh.material >= 0 && scene.materials[mesh.material].image >= 0, options.simplify,
                          scene.warnings);
    }
    bake_texture_wraps(scene, result);
    const std::vector<glm::dmat4> placements = node_placements(scene);
    const std::vector<FlatObject> objects = flatten_scene(scene, placements, options.crease, result);
    build_hierarchy(scene, placements, objects, result);
    const std::vector<std::string> kept = smf_textures(result.smf);
    std::erase_if(result.textures, [&](const auto& texture) {
        return std::find(kept.begin(), kept.end(), texture.first) == kept.end();
    });
    warnings.merge(scene.warnings);
    return result;
}

/// Shapes would no longer match the geometry, and a welded part that nothing refers to has no other use.
void drop_builder_source(Model& model, Warnings& warnings) {
    std::set<std::string> needed;
    for (const ModelObject& object : model.objects) needed.insert(object.part);
    for (const ModelPart& part : model.parts) needed.insert(part.parent);
    for (const ModelClip& clip : model.clips) {
        for (const ModelTrack& track : clip.tracks) needed.insert(track.part);
    }
    std::vector<ModelPart> kept;
    for (const ModelPart& part : model.parts) {
        if (part.shape) warnings.insert("the builder's shapes become plain meshes");
        if (part.welded && part.sockets.empty() && part.boxes.empty() && !needed.contains(part.name)) continue;
        kept.push_back({.name = part.name,
                        .parent = part.parent,
                        .pivot = part.pivot,
                        .axes = part.axes,
                        .sockets = part.sockets,
                        .boxes = part.boxes,
                        .unknown = part.unknown});
    }
    model.parts = std::move(kept);
    for (ModelObject& object : model.objects) object.baked = false;
}

TexturedModel load_own(const fs::path& file, const ConvertOptions& options, Warnings& warnings) {
    ModelFiles files = read_model_files(file);
    if (!files.warning.empty()) warnings.insert(files.warning);
    TexturedModel result{std::move(files.smf), std::move(files.model)};
    if (result.model.objects.size() != result.smf.objects.size())
        result.model.objects.assign(result.smf.objects.size(), {});
    drop_builder_source(result.model, warnings);
    std::vector<SourceImage> images;
    std::map<std::string, std::size_t> numbers;
    for (const std::string& name : smf_textures(result.smf)) {
        numbers[name] = images.size();
        images.push_back({name, file.parent_path()});
    }
    const std::vector<PreparedTexture> textures =
        prepare_textures(images, std::vector(images.size(), true), result, warnings);
    for (SmfObject& object : result.smf.objects) {
        std::string& texture = object.material.texture;
        if (!texture.empty()) texture = textures[numbers[texture]].path;
        object.name = clean_name(object.name);
        if (options.simplify >= 1) continue;
        simplify_and_warn(object, !texture.empty(), options.simplify, warnings);
        make_normals(object, options.crease);
        weld(object);
    }
    return result;
}

/// Turns, then scales, then moves the geometry and everything that the model file places in it.
void place(TexturedModel& result, const glm::dmat3& turn, double scale, glm::dvec3 move) {
    glm::dmat4 matrix(turn * scale);
    matrix[3] = glm::dvec4(move, 1);
    if (matrix == glm::dmat4{1}) return;
    for (SmfObject& object : result.smf.objects) transform_object(object, matrix);
    const auto place_frame = [&](glm::vec3& position, glm::vec3& angles) {
        position = matrix * glm::dvec4(position, 1);
        angles = quat_to_angles(glm::quat(glm::quat_cast(turn)) * angles_to_quat(angles));
    };
    for (ModelPart& part : result.model.parts) {
        place_frame(part.pivot, part.axes);
        for (ModelSocket& socket : part.sockets) place_frame(socket.position, socket.rotation);
        for (ModelBox& box : part.boxes) {
            place_frame(box.position, box.rotation);
            box.size *= scale;
        }
    }
    for (ModelClip& clip : result.model.clips) {
        for (ModelTrack& track : clip.tracks) {
            for (ModelKey& key : track.position) key.value *= scale;
        }
    }
}

}  // namespace

TexturedModel convert_model(const fs::path& file, const ConvertOptions& options, Warnings& warnings) {
    const bool own = is_own_model(file);
    TexturedModel result = own ? load_own(file, options, warnings) : convert_source(file, options, warnings);
    const glm::dmat3 yaw(frame_matrix({}, {0, 0, options.yaw}));
    place(result, yaw * to_z_up(own ? options.up.value_or(UpAxis::z) : UpAxis::z), options.scale, {});
    if (options.fit > 0) {
        const SmfBounds bounds = smf_bounds(result.smf);
        const glm::dvec3 size = glm::dvec3(bounds.max) - glm::dvec3(bounds.min);
        const double longest = std::max({size.x, size.y, size.z});
        if (!(longest > 0)) throw Error(file, "it has no size, so it cannot be fitted");
        place(result, glm::dmat3{1}, options.fit / longest, {});
    }
    if (options.centre || options.ground) {
        const SmfBounds bounds = smf_bounds(result.smf);
        glm::dvec3 move = options.centre ? -(bounds.min + bounds.max) / 2.0F : glm::vec3{0};
        if (options.ground) move.z = -bounds.min.z;
        place(result, glm::dmat3{1}, 1, move);
    }
    return result;
}

}  // namespace scorchcore
