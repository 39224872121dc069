#include "editor/document/model/part_edits.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "editor/document/model/clip_edits.hpp"
#include "editor/shapes/bake.hpp"
#include "editor/shapes/primitives.hpp"
#include "formats/error.hpp"
#include "formats/limits.hpp"
#include "formats/model_motion.hpp"

namespace scorchcore {
namespace {

using Renames = std::map<std::string, std::string>;

/// To a tenth of a millimetre, and within what a file may hold.
glm::vec3 tidy(glm::vec3 metres) {
    return glm::clamp(glm::round(glm::dvec3(metres) * 1e4) / 1e4, -limits::coordinate, limits::coordinate) + 0.0;
}

void apply_renames(Model& model, const Renames& renames) {
    const auto apply = [&](std::string& name) {
        if (const auto found = renames.find(name); found != renames.end()) name = found->second;
    };
    for (ModelPart& part : model.parts) {
        for (std::string* name : {&part.name, &part.parent, &part.twin}) apply(*name);
        if (part.shape) std::ranges::for_each(part.shape->bones, apply);
    }
    for (ModelObject& object : model.objects) apply(object.part);
    for (ModelClip& clip : model.clips) {
        for (ModelTrack& track : clip.tracks) apply(track.part);
    }
}

/// The chosen parts and their tracks. A part keeps its parent's name, but a twin only if that is chosen too.
Model excerpt(const Model& model, const std::vector<bool>& chosen) {
    Model copy{.clips = model.clips};
    std::set<std::string> names;
    for (std::size_t index = 0; index < chosen.size(); ++index) {
        if (chosen[index]) names.insert(copy.parts.emplace_back(model.parts[index]).name);
    }
    for (ModelPart& part : copy.parts) {
        if (!names.contains(part.twin)) part.twin.clear();
    }
    for (ModelClip& clip : copy.clips)
        std::erase_if(clip.tracks, [&](const ModelTrack& track) { return !names.contains(track.part); });
    return copy;
}

/// A rotation seen in the mirror keeps its angle about the mirror's axis and reverses the other two.
glm::vec3 mirrored_angles(glm::vec3 angles, int axis) {
    glm::vec3 mirrored = 0.0F - angles;
    mirrored[axis] = angles[axis];
    return mirrored;
}

ModelPart mirrored(ModelPart part, int axis) {
    const auto reflect = [axis](glm::vec3& position, glm::vec3& angles) {
        position[axis] = 0 - position[axis];
        angles = mirrored_angles(angles, axis);
    };
    reflect(part.pivot, part.axes);
    if (part.shape) {
        reflect(part.shape->position, part.shape->rotation);
        part.shape->flip[axis] = !part.shape->flip[axis];
    }
    for (ModelBox& box : part.boxes) reflect(box.position, box.rotation);
    for (ModelSocket& socket : part.sockets) {
        reflect(socket.position, socket.rotation);
        // It points along its own X, which this mirror reverses.
        if (axis == 0) socket.rotation = quat_to_angles(angles_to_quat(socket.rotation) * angles_to_quat({0, 0, 180}));
    }
    return part;
}

std::string other_side(std::string name) {
    for (const auto& [from, to] : {std::pair<std::string_view, std::string_view>{"left", "right"}, {"right", "left"}}) {
        if (const std::size_t at = name.find(from); at != name.npos && (at == 0 || name[at - 1] == ' '))
            return name.replace(at, from.size(), to);
    }
    return name + " mirrored";
}

/// A twin hangs from the twin of the other's parent, if there is one.
std::string mirrored_parent(const Model& model, const ModelPart& part) {
    const ModelPart* parent = part_named(model, part.parent);
    return parent && !parent->twin.empty() ? parent->twin : part.parent;
}

/// Gives `other`'s parts names that are free, starting from `wanted`, and adds them and their tracks.
PartNames insert_parts(Model& model, Model other, std::string (*wanted)(std::string) = nullptr) {
    Renames renames;
    const std::size_t first = model.parts.size();
    for (const ModelPart& part : other.parts) {
        renames[part.name] = unused_part_name(model, wanted ? wanted(part.name) : part.name);
        model.parts.push_back({renames[part.name]});
    }
    PartNames tops;
    for (const ModelPart& part : other.parts) {
        if (!renames.contains(part.parent)) tops.push_back(renames[part.name]);
    }
    apply_renames(other, renames);
    std::move(other.parts.begin(), other.parts.end(), model.parts.begin() + static_cast<std::ptrdiff_t>(first));
    for (ModelClip& clip : other.clips) {
        if (ModelClip* same = clip_named(model, clip.name)) {
            same->tracks.insert(same->tracks.end(), clip.tracks.begin(), clip.tracks.end());
        } else {
            model.clips.push_back(std::move(clip));
        }
    }
    return tops;
}

}  // namespace

const ModelPart* part_named(const Model& model, std::string_view name) {
    const auto found =
        std::find_if(model.parts.begin(), model.parts.end(), [&](const ModelPart& part) { return part.name == name; });
    return found == model.parts.end() ? nullptr : &*found;
}

ModelPart* part_named(Model& model, std::string_view name) {
    return const_cast<ModelPart*>(part_named(std::as_const(model), name));
}

std::vector<bool> parts_under(const Model& model, const PartNames& names) {
    const std::set<std::string_view> wanted(names.begin(), names.end());
    const std::vector<int> parents = part_parents(model);
    std::vector<bool> under(parents.size());
    for (const int index : parts_top_down(parents)) {
        under[index] = wanted.contains(model.parts[index].name) || (parents[index] >= 0 && under[parents[index]]);
    }
    return under;
}

std::string add_part(Model& model, std::optional<ShapeKind> kind, const std::string& parent) {
    ModelPart part{unused_part_name(model, kind ? std::string(shape_kind_name(*kind)) : "group"), parent};
    part.material.smf.specular = glm::vec3{0.2F};  // without a highlight, glossiness would seem to do nothing
    if (const ModelPart* below = part_named(model, parent)) {
        part.pivot = below->shape ? below->shape->position + glm::vec3{0, 0, below->shape->size.z / 2} : below->pivot;
        if (below->material.smf.texture.empty()) part.material = below->material;
    }
    if (kind) {
        part.shape = default_shape(*kind);
        part.shape->position = part.pivot = tidy(part.pivot + glm::vec3{0, 0, part.shape->size.z / 2});
    }
    return model.parts.emplace_back(std::move(part)).name;
}

void remove_parts(Model& model, const PartNames& names) {
    std::vector<bool> kept = parts_under(model, names);
    kept.flip();
    Model rest = excerpt(model, kept);
    // What a removed bone moved goes with the nearest part above it that stays.
    for (ModelPart& part : rest.parts) {
        if (!part.shape) continue;
        for (std::string& bone : part.shape->bones) {
            const ModelPart* above = part_named(model, bone);
            while (above && !kept[above - model.parts.data()]) above = part_named(model, above->parent);
            bone = above ? above->name : part.name;
        }
    }
    model.parts = std::move(rest.parts);
    model.clips = std::move(rest.clips);
}

void rename_part(Model& model, const std::string& from, const std::string& to) {
    if (to.empty() || to.find_first_of("\r\n") != to.npos) throw Error("A part needs a name, on one line.");
    if (to != from && part_named(model, to)) throw Error("Another part is called \"" + to + "\" already.");
    apply_renames(model, {{from, to}});
}

bool can_reparent(const Model& model, const std::string& name, const std::string& parent) {
    const std::string& twin = part_named(model, name)->twin;
    for (const ModelPart* above = part_named(model, parent); above; above = part_named(model, above->parent)) {
        if (above->name == name || above->name == twin) return false;
    }
    return true;
}

void reparent_part(Model& model, const std::string& name, const std::string& parent) {
    if (!can_reparent(model, name, parent)) throw Error("A part cannot hang from itself or its twin.");
    ModelPart& part = *part_named(model, name);
    part.parent = parent;
    const std::string opposite = mirrored_parent(model, part);
    if (ModelPart* twin = part_named(model, part.twin); twin && can_reparent(model, twin->name, opposite))
        twin->parent = opposite;
}

PartNames duplicate_parts(Model& model, const PartNames& names) {
    return insert_parts(model, excerpt(model, parts_under(model, names)));
}

PartNames mirror_parts(Model& model, const PartNames& names, int axis) {
    std::vector<bool> chosen = parts_under(model, names);
    for (std::size_t index = 0; index < chosen.size(); ++index)
        chosen[index] = chosen[index] && model.parts[index].twin.empty();
    Model copies = excerpt(model, chosen);
    for (ModelPart& part : copies.parts) {
        part = mirrored(part, axis);
        part.parent = mirrored_parent(model, part);
    }
    for (ModelClip& clip : copies.clips) {
        for (ModelTrack& track : clip.tracks) {
            for (ModelKey& key : track.position) key.value[axis] = 0 - key.value[axis];
            for (ModelKey& key : track.rotation) key.value = mirrored_angles(key.value, axis);
        }
    }
    std::size_t copy = model.parts.size();
    PartNames tops = insert_parts(model, std::move(copies), other_side);
    for (std::size_t index = 0; index < chosen.size(); ++index) {
        if (!chosen[index]) continue;
        ModelPart& part = model.parts[index];
        ModelPart& twin = model.parts[copy++];
        part.twin = twin.name;
        twin.twin = part.name;
        part.twin_axis = twin.twin_axis = axis;
    }
    return tops;
}

PartNames merge_model(Model& model, Model other, const std::string& parent) {
    PartNames tops = insert_parts(model, std::move(other));
    for (const std::string& top : tops) part_named(model, top)->parent = parent;
    return tops;
}

void unlink_twins(Model& model, const PartNames& names) {
    const std::vector<bool> chosen = parts_under(model, names);
    for (std::size_t index = 0; index < chosen.size(); ++index) {
        if (!chosen[index]) continue;
        if (ModelPart* twin = part_named(model, std::exchange(model.parts[index].twin, {}))) twin->twin.clear();
    }
}

void update_twins(const Model& before, Model& model, const PartNames& leaders) {
    const std::vector<bool> leads = parts_under(model, leaders);
    std::set<std::string> settled;
    for (const bool leading : {true, false}) {
        for (std::size_t index = 0; index < leads.size(); ++index) {
            const ModelPart& part = model.parts[index];
            if (leads[index] != leading || part.twin.empty() || settled.contains(part.name)) continue;
            const ModelPart* old = part_named(before, part.name);
            ModelPart* twin = part_named(model, part.twin);
            if (!old || *old == part || !twin || twin == &part) continue;
            ModelPart image = mirrored(part, part.twin_axis);
            // The twin keeps its place in the tree, and its sockets their names.
            for (std::size_t at = 0; at < std::min(image.sockets.size(), twin->sockets.size()); ++at)
                image.sockets[at].name = twin->sockets[at].name;
            image.name = twin->name;
            image.parent = twin->parent;
            image.twin = part.name;
            image.unknown = twin->unknown;
            if (image.shape && twin->shape) image.shape->bones = twin->shape->bones;
            *twin = std::move(image);
            settled.insert(twin->name);
        }
    }
}

void transform_placement(const glm::mat4& matrix, glm::vec3& position, glm::vec3& rotation, glm::vec3* size) {
    position = tidy(matrix * glm::vec4(position, 1));
    if (glm::mat3(matrix) == glm::mat3{1}) return;
    const glm::mat3 axes(matrix * frame_matrix({}, rotation));
    const glm::vec3 stretch{glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])};
    if (size) *size = tidy(*size * stretch);
    const glm::vec3 x = axes[0] / stretch.x;
    const glm::vec3 z = glm::normalize(glm::cross(x, axes[1]));
    const glm::quat turned = glm::quat_cast(glm::mat3{x, glm::cross(z, x), z});
    // Typed angles, such as 270, keep their spelling while nothing turns.
    const glm::quat change = turned * glm::conjugate(angles_to_quat(rotation));
    if (glm::length(glm::vec3{change.x, change.y, change.z}) > 1e-6F) rotation = quat_to_angles(turned);
}

void transform_parts(Model& model, const PartNames& names, const glm::mat4& matrix) {
    const std::vector<bool> chosen = parts_under(model, names);
    for (std::size_t index = 0; index < chosen.size(); ++index) {
        if (!chosen[index]) continue;
        ModelPart& part = model.parts[index];
        transform_placement(matrix, part.pivot, part.axes);
        if (part.shape) transform_placement(matrix, part.shape->position, part.shape->rotation, &part.shape->size);
        for (ModelSocket& socket : part.sockets) transform_placement(matrix, socket.position, socket.rotation);
        for (ModelBox& box : part.boxes) transform_placement(matrix, box.position, box.rotation, &box.size);
    }
}

void fit_collision_box(Model& model, const Smf& meshes, const std::string& name) {
    ModelPart& host = *part_named(model, name);
    const glm::vec3 rotation = host.shape ? host.shape->rotation : host.axes;
    const glm::mat3 axes(frame_matrix({}, rotation));
    Smf solid;
    std::vector<SmfVertex>& points = solid.objects.emplace_back().vertices;
    for (const ModelPart& part : model.parts) {
        if (!part.shape) continue;
        const ModelPart* above = &part;
        while (above && above != &host && above->welded) above = part_named(model, above->parent);
        const std::vector<std::string>& bones = part.shape->bones;
        if (bones.empty() ? above != &host : std::ranges::count(bones, name) == 0) continue;
        // A skinned vertex belongs to its strongest bone.
        const SmfObject mesh = part_mesh(part, meshes);
        for (std::size_t at = 0; at < mesh.vertices.size(); ++at) {
            if (mesh.skin.empty() || bones[mesh.skin.vertices[at].bones[0]] == name)
                points.push_back({mesh.vertices[at].position * axes});
        }
    }
    host.boxes.clear();
    if (smf_vertex_count(solid) == 0) return;
    constexpr float thinnest = 0.01F;  // metres
    const auto [low, high] = smf_bounds(solid);
    host.boxes.push_back({tidy(axes * (low + high) / 2.0F), rotation, glm::max(tidy(high - low), thinnest)});
}

}  // namespace scorchcore
