#include <algorithm>
#include <span>

#include "formats/file.hpp"
#include "formats/model.hpp"
#include "formats/src/model/axis_letters.hpp"
#include "formats/src/model/model_versions.hpp"

namespace scorchcore {
namespace {

/// Collects an object's members, leaving out those that hold their default.
class Members {
public:
    void add(std::string_view key, Json value) { members_.emplace_back(key, std::move(value)); }

    template <typename T>
    void add(std::string_view key, const T& value, const T& usual) {
        if (value != usual) add(key, Json(value));
    }

    template <typename T>
    void add_list(std::string_view key, const std::vector<T>& items, Json (*convert)(const T&)) {
        if (items.empty()) return;
        Json::Array list;
        list.reserve(items.size());
        for (const T& item : items) list.push_back(convert(item));
        add(key, std::move(list));
    }

    Json finish(const Json::Object& unknown) {
        members_.insert(members_.end(), unknown.begin(), unknown.end());
        return std::move(members_);
    }

private:
    Json::Object members_;
};

const glm::vec3 zero{0};

void add_surface(Members& members, const ModelSurface& surface) {
    members.add("opacity", surface.opacity, 1.0F);
    members.add("two_sided", surface.two_sided, false);
    members.add("tinted", surface.tinted, false);
    members.add("texture_alpha", surface.texture_alpha, false);
    members.add("cut_out", surface.cut_out, false);
    members.add("pixelated", surface.pixelated, false);
    members.add("glow_texture", surface.glow_texture, {});
}

Json shape_json(const ModelShape& shape) {
    const ModelShape usual;
    Members members;
    members.add("kind", shape_kind_name(shape.kind));
    members.add("position", shape.position, zero);
    members.add("rotation", shape.rotation, zero);
    members.add("size", shape.size);
    std::string flip;
    for (int axis = 0; axis < 3; ++axis) {
        if (shape.flip[axis]) flip += axis_letters[axis];
    }
    members.add("flip", flip, {});
    members.add("bevel", shape.bevel, usual.bevel);
    members.add("taper", shape.taper, usual.taper);
    members.add("lean", shape.lean, usual.lean);
    members.add("segments", shape.segments, usual.segments);
    members.add("smooth", shape.smooth, usual.smooth);
    members.add("thickness", shape.thickness, usual.thickness);
    members.add("points", shape.points, {});
    members.add("object", shape.object, usual.object);
    members.add("bones", shape.bones, {});
    return members.finish(shape.unknown);
}

Json material_json(const ModelMaterial& material) {
    const ModelMaterial usual;
    Members members;
    members.add("texture", material.smf.texture, {});
    members.add("ambient", material.smf.ambient, usual.smf.ambient);
    members.add("diffuse", material.smf.diffuse, usual.smf.diffuse);
    members.add("emissive", material.smf.emissive, usual.smf.emissive);
    members.add("specular", material.smf.specular, usual.smf.specular);
    members.add("glossiness", material.smf.glossiness, usual.smf.glossiness);
    add_surface(members, material.surface);
    members.add("uv_scale", material.uv_scale, usual.uv_scale);
    members.add("uv_offset", material.uv_offset, usual.uv_offset);
    return members.finish(material.unknown);
}

Json socket_json(const ModelSocket& socket) {
    Members members;
    members.add("name", socket.name);
    members.add("position", socket.position);
    members.add("rotation", socket.rotation, zero);
    return members.finish(socket.unknown);
}

Json box_json(const ModelBox& box) {
    Members members;
    members.add("position", box.position);
    members.add("rotation", box.rotation, zero);
    members.add("size", box.size);
    return members.finish(box.unknown);
}

Json part_json(const ModelPart& part) {
    Members members;
    members.add("name", part.name);
    members.add("parent", part.parent, {});
    members.add("pivot", part.pivot, zero);
    members.add("axes", part.axes, zero);
    members.add("welded", part.welded, false);
    members.add("twin", part.twin, {});
    if (part.twin_axis != ModelPart{}.twin_axis) members.add("twin_axis", axis_letters.substr(part.twin_axis, 1));
    if (part.shape) members.add("shape", shape_json(*part.shape));
    if (part.material != ModelMaterial{}) members.add("material", material_json(part.material));
    members.add_list("sockets", part.sockets, socket_json);
    members.add_list("boxes", part.boxes, box_json);
    return members.finish(part.unknown);
}

Json object_json(const ModelObject& object) {
    Members members;
    members.add("part", object.part, {});
    add_surface(members, object.surface);
    members.add("baked", object.baked, false);
    return members.finish(object.unknown);
}

Json key_json(const ModelKey& key) {
    Json::Array items{key.time, key.value.x, key.value.y, key.value.z};
    if (key.easing != KeyEasing::linear) items.emplace_back(key_easing_name(key.easing));
    return items;
}

Json track_json(const ModelTrack& track) {
    Members members;
    members.add("part", track.part);
    members.add("shortest_turn", track.shortest_turn, false);
    members.add_list("position", track.position, key_json);
    members.add_list("rotation", track.rotation, key_json);
    members.add_list("scale", track.scale, key_json);
    return members.finish(track.unknown);
}

Json breakage_json(const ModelBreakage& breakage) {
    const ModelBreakage usual;
    Members members;
    members.add("breaks", breaks_names.at(static_cast<std::size_t>(breakage.breaks)));
    if (breakage.strength) members.add("strength", *breakage.strength);
    members.add("wreck", breakage.wreck, {});
    members.add("blast", breakage.blast, usual.blast);
    members.add("damage", breakage.damage, usual.damage);
    return members.finish(breakage.unknown);
}

bool needs_version_2(const Model& model) {
    const auto is_new = [](const ModelSurface& surface) {
        return surface.cut_out || surface.pixelated || !surface.glow_texture.empty();
    };
    const auto has_new = [&](const ModelPart& part) {
        return is_new(part.material.surface) || (part.shape && !part.shape->bones.empty());
    };
    return model.breakage != ModelBreakage() || std::ranges::any_of(model.objects, is_new, &ModelObject::surface) ||
           std::ranges::any_of(model.parts, has_new);
}

void rename_own_keys(Json::Object& own, std::span<const std::string_view> taken) {
    for (auto& member : own) {
        if (std::ranges::count(taken, lower_case(member.first)) == 0) continue;
        std::string name = "user_" + member.first;
        while (std::ranges::count(own, name, &Json::Object::value_type::first) > 0) name.insert(0, "user_");
        member.first = name;
    }
}

/// A user's own key of a name that version 2 uses is kept under another.
Model as_version_2(Model model) {
    rename_own_keys(model.unknown, model_keys_2);
    for (ModelObject& object : model.objects) rename_own_keys(object.unknown, surface_keys_2);
    for (ModelPart& part : model.parts) {
        rename_own_keys(part.material.unknown, surface_keys_2);
        if (part.shape) rename_own_keys(part.shape->unknown, shape_keys_2);
    }
    return model;
}

/// A clip's other members share its first line, and each track has a line of
/// its own.
std::string clip_text(const ModelClip& clip) {
    Members members;
    members.add("name", clip.name);
    members.add("duration", clip.duration);
    members.add("loop", clip.loop);
    std::string text = json_line(members.finish(clip.unknown));
    text.pop_back();
    text += ", \"tracks\": [";
    for (const ModelTrack& track : clip.tracks) {
        text += (&track == clip.tracks.data() ? "\n      " : ",\n      ") + json_line(track_json(track));
    }
    return text + (clip.tracks.empty() ? "]}" : "\n    ]}");
}

std::string text_of_version(const Model& model, int version) {
    Members members;
    members.add("format", "scorchcore-model");
    members.add("version", version);
    members.add("smf_hash", model.smf_hash, {});
    if (model.breakage != ModelBreakage()) members.add("breakage", breakage_json(model.breakage));
    members.add_list("parts", model.parts, part_json);
    members.add_list("objects", model.objects, object_json);
    std::string text = json_text(members.finish(model.unknown));
    if (model.clips.empty()) return text;
    text.resize(text.rfind("\n}"));
    text += ",\n  \"clips\": [";
    for (const ModelClip& clip : model.clips) {
        text += (&clip == model.clips.data() ? "\n    " : ",\n    ") + clip_text(clip);
    }
    return text + "\n  ]\n}\n";
}

}  // namespace

std::string model_text(const Model& model) {
    return needs_version_2(model) ? text_of_version(as_version_2(model), 2) : text_of_version(model, 1);
}

}  // namespace scorchcore
