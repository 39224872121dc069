#include "editor/shapes/bake.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "editor/shapes/primitives.hpp"
#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/json.hpp"
#include "formats/limits.hpp"
#include "formats/model_motion.hpp"
#include "formats/skin.hpp"
#include "modelconv/mesh/mesh_edits.hpp"
#include "modelconv/mesh/names.hpp"

namespace scorchcore {
namespace {

namespace fs = std::filesystem;

bool is_mesh(const ModelPart& part) {
    return part.shape && part.shape->kind == ShapeKind::mesh;
}

/// Keeps the text short, and the same wherever the sine's last bit differs.
template <typename Vector>
void round_to(Vector& vector, double steps) {
    for (int axis = 0; axis < Vector::length(); ++axis)
        vector[axis] = static_cast<float>(std::round(vector[axis] * steps) / steps);
}

glm::vec3 middle_of(const SmfBounds& bounds) {
    return (bounds.min + bounds.max) / 2.0F;
}

std::string unused_name(std::set<std::string>& taken, const std::string& wanted) {
    const std::size_t last_letter = wanted.find_last_not_of("0123456789");
    const bool numbered = last_letter != wanted.npos && last_letter + 1 < wanted.size() && wanted[last_letter] == ' ';
    const std::string stem = wanted.empty() ? "part" : wanted.substr(0, numbered ? last_letter : wanted.npos);
    std::string name = wanted.empty() ? stem : wanted;
    for (int number = 2; !taken.insert(name).second; ++number) name = fmt::format("{} {}", stem, number);
    return name;
}

std::set<std::string> part_names(const Model& model) {
    std::set<std::string> names;
    for (const ModelPart& part : model.parts) names.insert(part.name);
    return names;
}

/// A part's first object becomes its shape, and each further one a child.
void adopt_objects(ModelFiles files, ModelSource& source) {
    std::vector<ModelPart>& parts = source.model.parts;
    std::set<std::string> names = part_names(source.model);
    std::map<std::string, std::size_t> owners;
    for (std::size_t index = 0; index < parts.size(); ++index) owners[parts[index].name] = index;
    if (files.model.objects.size() != files.smf.objects.size())
        files.model.objects.assign(files.smf.objects.size(), {});
    for (std::size_t index = 0; index < files.smf.objects.size(); ++index) {
        const ModelObject& description = files.model.objects[index];
        if (description.baked) continue;
        SmfObject& object = files.smf.objects[index];
        const SmfBounds bounds = smf_bounds(object);
        const auto owner = owners.find(description.part);
        const bool is_free = owner != owners.end() && !parts[owner->second].shape;
        ModelPart& part = is_free ? parts[owner->second]
                                  : parts.emplace_back(ModelPart{unused_name(names, clean_name(object.name)),
                                                                 description.part, middle_of(bounds)});
        part.shape = {.kind = ShapeKind::mesh,
                      .position = middle_of(bounds),
                      .size = bounds.max - bounds.min,
                      .object = static_cast<int>(source.meshes.objects.size())};
        for (const SkinBone& bone : object.skin.bones) part.shape->bones.push_back(bone.part);
        part.material = {object.material, description.surface};
        source.meshes.objects.push_back(std::move(object));
    }
}

bool has_shapes(const Model& model) {
    return std::any_of(model.parts.begin(), model.parts.end(),
                       [](const ModelPart& part) { return part.shape.has_value(); });
}

void check_baked_size(const Model& model, const Smf& meshes, const fs::path& file) {
    std::size_t triangles = 0;
    for (const ModelPart& part : model.parts) {
        if (part.shape)
            triangles += is_mesh(part) ? meshes.objects.at(part.shape->object).indices.size() / 3
                                       : primitive_triangles(*part.shape);
    }
    if (triangles > limits::model_triangles)
        throw Error(file, fmt::format("its shapes would make {} million triangles, above the limit of {} million",
                                      triangles / 1'000'000, limits::model_triangles / 1'000'000));
}

Smf read_with_weights(const fs::path& file) {
    Smf smf = read_smf(file);
    adopt_weights(file, smf);
    return smf;
}

/// A save would silently make a mesh rigid whose weights have gone missing.
void check_bones(const ModelSource& source, const ModelPaths& paths) {
    for (std::size_t index = 0; index < source.model.parts.size(); ++index) {
        const ModelPart& part = source.model.parts[index];
        if (!is_mesh(part) || part.shape->bones.empty()) continue;
        const std::size_t stored = source.meshes.objects[part.shape->object].skin.bones.size();
        if (stored == part.shape->bones.size()) continue;
        throw Error(paths.model, fmt::format("parts[{}].shape.bones", index),
                    fmt::format("it names {} bones, but {} has {} for its object", part.shape->bones.size(),
                                paths.source_weights.filename().string(), stored));
    }
}

/// The same for two parts only if they can share an object.
std::string look_key(const ModelMaterial& material) {
    const SmfMaterial& smf = material.smf;
    const ModelSurface& surface = material.surface;
    return json_line(Json::Array{smf.ambient, smf.diffuse, smf.specular, smf.emissive, smf.glossiness, surface.opacity,
                                 surface.two_sided, surface.tinted, surface.texture_alpha, surface.cut_out,
                                 surface.pixelated, surface.glow_texture}) +
           smf.texture;
}

/// Whether the SMF holds geometry that baking did not put there.
bool holds_imports(const Model& model, const fs::path& smf) {
    if (model.objects.empty()) return !has_shapes(model) && model.smf_hash.empty() && fs::exists(smf);
    return std::any_of(model.objects.begin(), model.objects.end(),
                       [](const ModelObject& object) { return !object.baked; });
}

}  // namespace

std::string unused_part_name(const Model& model, const std::string& wanted) {
    std::set<std::string> names = part_names(model);
    return unused_name(names, wanted);
}

SmfObject part_mesh(const ModelPart& part, const Smf& meshes) {
    if (!part.shape) return {};
    const ModelShape& shape = *part.shape;
    SmfObject object = is_mesh(part) ? meshes.objects.at(shape.object) : primitive_mesh(shape);
    // The shape says which parts the bones are, since parts can be renamed. One that names none is rigid.
    if (shape.bones.size() != object.skin.bones.size()) object.skin = {};
    for (std::size_t bone = 0; bone < object.skin.bones.size(); ++bone)
        object.skin.bones[bone].part = shape.bones[bone];
    const SmfBounds bounds = is_mesh(part) ? smf_bounds(object) : SmfBounds{};
    const glm::vec3 extent = bounds.max - bounds.min;
    glm::dmat4 matrix = frame_matrix(shape.position, shape.rotation);
    for (int axis = 0; axis < 3; ++axis) {
        matrix[axis] *= (shape.flip[axis] ? -1.0 : 1.0) * (extent[axis] > 0 ? shape.size[axis] / extent[axis] : 1);
    }
    matrix[3] -= matrix * glm::dvec4(middle_of(bounds), 0);
    transform_object(object, matrix);
    for (SmfVertex& vertex : object.vertices) {
        vertex.uv = vertex.uv * part.material.uv_scale + part.material.uv_offset;
        if (is_mesh(part)) continue;
        round_to(vertex.position, 1e5);
        round_to(vertex.normal, 1e6);
        round_to(vertex.uv, 1e4);
    }
    weld(object);
    object.name = part.name;
    object.material = part.material.smf;
    return object;
}

BakedModel bake_model(Model model, const Smf& meshes) {
    std::set<std::string_view> animated;
    for (const ModelClip& clip : model.clips) {
        for (const ModelTrack& track : clip.tracks) animated.insert(track.part);
    }
    const std::vector<int> parents = part_parents(model);
    std::vector<int> hosts(parents.size());
    for (const int index : parts_top_down(parents)) {
        const ModelPart& part = model.parts[index];
        hosts[index] =
            part.welded && parents[index] >= 0 && !animated.contains(part.name) ? hosts[parents[index]] : index;
    }
    const std::set<std::string> names = part_names(model);
    Smf smf;
    const std::vector<ModelObject> before = std::exchange(model.objects, {});
    std::map<std::pair<int, std::string>, std::size_t> objects;
    for (std::size_t index = 0; index < model.parts.size(); ++index) {
        const ModelPart& part = model.parts[index];
        SmfObject object = part_mesh(part, meshes);
        if (object.indices.empty()) continue;
        const std::size_t number = smf.objects.size();
        for (SkinBone& bone : object.skin.bones) {
            if (!names.contains(bone.part)) bone.part = part.name;
        }
        // Each skin counts its own bones, so it shares its object with nothing.
        const std::string look = object.skin.empty() ? look_key(part.material) : std::to_string(index);
        if (const auto [alike, added] = objects.try_emplace({hosts[index], look}, number); !added) {
            append_object(smf.objects[alike->second], object);
            continue;
        }

        smf.objects.push_back(std::move(object));
        model.objects.push_back(
            {.part = model.parts[hosts[index]].name, .surface = part.material.surface, .baked = true});
        if (number < before.size() && before[number].part == model.objects.back().part)
            model.objects.back().unknown = before[number].unknown;
    }
    return {std::move(smf), std::move(model)};
}

ModelSource read_model_source(const fs::path& file) {
    const ModelPaths paths = model_paths(file);
    ModelSource source;
    const bool described = is_model_file(file) || fs::exists(paths.model);
    if (described) source.model = read_model(paths.model);
    const std::vector<ModelPart>& parts = source.model.parts;
    if (std::any_of(parts.begin(), parts.end(), is_mesh)) source.meshes = read_with_weights(paths.source);
    for (std::size_t index = 0; index < parts.size(); ++index) {
        if (!is_mesh(parts[index]) || parts[index].shape->object < std::ssize(source.meshes.objects)) continue;
        throw Error(
            paths.model, fmt::format("parts[{}].shape.object", index),
            fmt::format("{} has only {} objects", paths.source.filename().string(), source.meshes.objects.size()));
    }
    check_bones(source, paths);
    check_baked_size(source.model, source.meshes, paths.model);
    if (!described || holds_imports(source.model, paths.smf)) {
        ModelFiles files = read_model_files(file);
        // Saving would otherwise drop weights whose SMF has been edited by hand.
        if (!has_skins(files.smf)) adopt_weights(paths.smf, files.smf);
        adopt_objects(std::move(files), source);
    }
    return source;
}

void write_model_source(const fs::path& file, const Model& model, const Smf& meshes) {
    check_baked_size(model, meshes, file);
    BakedModel baked = bake_model(model, meshes);
    if (std::any_of(model.parts.begin(), model.parts.end(), is_mesh))
        write_smf_and_weights(model_paths(file).source, meshes);
    write_model_files(file, baked.smf, std::move(baked.model));
}

void bake_model_file(const fs::path& file) {
    const ModelPaths paths = model_paths(file);
    if (Model model = read_model(paths.model); !has_shapes(model) && holds_imports(model, paths.smf)) {
        // A converted model has no source but its SMF, so only the record of it can be mended.
        const Smf smf = read_with_weights(paths.smf);
        if (model.objects.size() != smf.objects.size()) model.objects.assign(smf.objects.size(), {});
        model.smf_hash = smf_hash(smf);
        if (has_skins(smf)) write_file(paths.weights, weights_text(smf, model.smf_hash, paths.weights));
        return write_model(paths.model, model);
    }
    const ModelSource source = read_model_source(paths.model);
    write_model_source(paths.model, source.model, source.meshes);
}

}  // namespace scorchcore
