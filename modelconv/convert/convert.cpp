#include "modelconv/convert/convert.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "formats/error.hpp"
#include "formats/model_motion.hpp"
#include "modelconv/convert/borrowed_clips.hpp"
#include "modelconv/convert/flatten.hpp"
#include "modelconv/convert/hierarchy.hpp"
#include "modelconv/convert/texture_wrap.hpp"
#include "modelconv/convert/textures.hpp"
#include "modelconv/mesh/names.hpp"
#include "modelconv/read/model_archive.hpp"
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

/// What it returns stands `home` away from where the file has it.
TexturedModel convert_source(const fs::path& file, const ConvertOptions& options, Warnings& warnings,
                             glm::dvec3& home) {
    SourceScene scene = read_scene(file, options.up);
    double triangles = 0;
    for (const SourceNode& node : scene.nodes) {
        for (const SourceMeshUse& use : node.meshes) {
            const SourceMesh& mesh = scene.meshes[use.mesh];
            triangles +=
                static_cast<double>(mesh.shape.indices.size() * std::max<std::size_t>(node.instances.size(), 1)) / 3;
        }
    }
    check_triangle_count(triangles, file);
    if (triangles == 0) {
        throw Error(file, scene.warnings.contains(points_and_lines_warning)
                              ? "it holds only points or lines, and SMF holds triangles"
                          : scene.clips.empty() ? "it holds no triangles"
                                                : "it holds no triangles, only clips; add those to a model with "
                                                  "--clips, or from the builder's Animation menu");
    }
    TexturedModel result;
    apply_textures(scene, result);
    for (SourceMesh& mesh : scene.meshes) {
        check_numbers(mesh, file);
        simplify_and_warn(mesh.shape, mesh.material >= 0 && scene.materials[mesh.material].has_texture(),
                          options.simplify, scene.warnings);
    }
    bake_texture_wraps(scene, result);
    lift_zero_scales(scene);
    if (scene.clips.size() == 1 && scene.clips[0].name == "mixamo.com") scene.clips[0].name = clip_name_of_file(file);
    std::vector<glm::dmat4> placements = node_placements(scene);
    home = bring_near_origin(scene, placements);
    const std::vector<FlatObject> objects = flatten_scene(scene, placements, options.crease, result);
    build_hierarchy(scene, placements, objects, result);
    const std::vector<std::string> kept = model_textures(result.smf, result.model);
    std::erase_if(result.textures, [&](const auto& texture) {
        return std::find(kept.begin(), kept.end(), texture.first) == kept.end();
    });
    warnings.merge(scene.warnings);
    return result;
}

/// Shapes would no longer match the geometry, and a welded part that nothing refers to has no other use.
void drop_builder_source(Model& model, const Smf& smf, Warnings& warnings) {
    std::set<std::string> needed;
    for (const SmfObject& object : smf.objects) {
        for (const SkinBone& bone : object.skin.bones) needed.insert(bone.part);
    }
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
    drop_builder_source(result.model, result.smf, warnings);
    std::vector<SourceImage> images;
    std::map<std::string, std::size_t> numbers;
    for (const std::string& name : model_textures(result.smf, result.model)) {
        numbers[name] = images.size();
        images.push_back({name, file.parent_path()});
    }
    const std::vector<PreparedTexture> textures =
        prepare_textures(images, std::vector(images.size(), true), result, warnings);
    for (ModelObject& object : result.model.objects) {
        std::string& glow = object.surface.glow_texture;
        if (!glow.empty()) glow = textures[numbers[glow]].path;
    }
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

/// Runs `read` on a model of an archive, and names that archive in any error.
template <typename Read>
auto read_within(const fs::path& file, const ModelArchive& archive, Read read) {
    try {
        return read();
    } catch (const Error& error) {
        if (!error.file().string().starts_with(archive.folder().string())) throw;
        const std::string inner = error.file().lexically_relative(archive.folder()).generic_string();
        throw Error(file, error.place().empty() ? inner : inner + ": " + error.place(), error.cause());
    }
}

void add_clips_of(const fs::path& file, bool to_own_model, const ConvertOptions& options, Model& model,
                  Warnings& warnings) {
    if (is_archive(file)) {
        const ModelArchive archive(file);
        for (const fs::path& inner : archive.models())
            read_within(file, archive, [&] { add_clips_of(inner, to_own_model, options, model, warnings); });
    } else if (is_own_model(file)) {
        borrow_clips(model, read_model(model_paths(file).model), file, true, warnings);
    } else {
        SourceScene scene = read_scene(file, to_own_model ? std::nullopt : options.up);
        borrow_clips(model, skeleton_and_clips(scene), file, to_own_model, warnings);
    }
}

TexturedModel convert_archive(const fs::path& file, const ConvertOptions& options, Warnings& warnings) {
    const ModelArchive archive(file);
    const std::vector<fs::path>& models = archive.models();
    if (models.size() > 1) {
        throw Error(file,
                    fmt::format("it holds {} models, such as {} and {}; convert it into a folder, as with -o models/",
                                models.size(), models[0].filename().string(), models[1].filename().string()));
    }
    return read_within(file, archive, [&] { return convert_model(models.front(), options, warnings); });
}

}  // namespace

TexturedModel convert_model(const fs::path& file, const ConvertOptions& options, Warnings& warnings) {
    if (is_archive(file)) return convert_archive(file, options, warnings);
    const bool own = is_own_model(file);
    glm::dvec3 home{0};
    TexturedModel result = own ? load_own(file, options, warnings) : convert_source(file, options, warnings, home);
    for (const fs::path& lender : options.clips) add_clips_of(lender, own, options, result.model, warnings);
    if (options.pose) freeze_pose(result, *options.pose, file, warnings);
    const glm::dmat3 yaw(frame_matrix({}, {0, 0, options.yaw}));
    place(result, yaw * to_z_up(own ? options.up.value_or(UpAxis::z) : UpAxis::z), options.scale, {});
    home = yaw * home * options.scale;
    if (options.fit > 0) {
        const SmfBounds bounds = smf_bounds(result.smf);
        const glm::dvec3 size = glm::dvec3(bounds.max) - glm::dvec3(bounds.min);
        const double longest = std::max({size.x, size.y, size.z});
        if (!(longest > 0)) throw Error(file, "it has no size, so it cannot be fitted");
        place(result, glm::dmat3{1}, options.fit / longest, {});
        home *= options.fit / longest;
    }
    glm::dvec3 move = home;
    if (options.center || options.ground) {
        const SmfBounds bounds = smf_bounds(result.smf);
        if (options.center) move = -(bounds.min + bounds.max) / 2.0F;
        if (options.ground) move.z = -bounds.min.z;
    }
    if (home != glm::dvec3{0} && !options.center && origin_near(move) != glm::dvec3{0}) {
        warnings.insert(fmt::format(
            "it lies {:.0f} km from the origin, where SMF's numbers are too coarse for it; --centre keeps its shape",
            glm::length(move) / 1000));
    }
    place(result, glm::dmat3{1}, 1, move);
    return result;
}

}  // namespace scorchcore
