#include <algorithm>
#include <set>
#include <span>

#include <fmt/core.h>

#include "formats/file.hpp"
#include "formats/json_reader.hpp"
#include "formats/limits.hpp"
#include "formats/model.hpp"
#include "formats/src/model/axis_letters.hpp"
#include "formats/src/model/model_versions.hpp"

namespace scorchcore {
namespace {

using Names = std::set<std::string>;

constexpr double largest = limits::coordinate;

template <typename Vector>
void read_vector(const JsonReader& json, Vector& out, double low = -largest, double high = largest) {
    json.read(out);
    for (const JsonReader& item : json.items()) item.within(low, high);
}

template <typename Choice>
Choice read_choice(const JsonReader& json, int count, std::string_view (*name_of)(Choice)) {
    const std::string stated = lower_case(json.as<std::string>());
    std::string all;
    for (int index = 0; index < count; ++index) {
        const auto choice = static_cast<Choice>(index);
        if (name_of(choice) == stated) return choice;
        all += fmt::format("{}{}", index > 0 ? ", " : "", name_of(choice));
    }
    json.fail(fmt::format("\"{}\" is not one of {}", stated, all));
}

std::string_view axis_name(int axis) {
    return axis_letters.substr(axis, 1);
}

std::string read_line(const JsonReader& json) {
    std::string text;
    json.read(text);
    if (text.find_first_of("\r\n") != text.npos) json.fail("a name cannot hold a line end");
    return text;
}

std::string read_new_name(const JsonReader& json, Names& taken) {
    std::string name = read_line(json);
    if (name.empty()) json.fail("a name cannot be empty");
    if (!taken.insert(name).second) json.fail(fmt::format("the name \"{}\" is used twice", name));
    return name;
}

std::string read_part_name(const JsonReader& json, const Names& parts) {
    std::string name = read_line(json);
    if (!name.empty() && !parts.contains(name)) json.fail(fmt::format("there is no part named \"{}\"", name));
    return name;
}

/// Takes keys that version 2 brought out of an object's unknown ones. In version 1 they are the user's own.
void claim_keys(Json::Object& unknown, std::span<const std::string_view> keys) {
    std::erase_if(unknown, [&](const auto& member) { return std::ranges::count(keys, lower_case(member.first)) > 0; });
}

ModelSurface read_surface(const JsonReader& json, int version) {
    ModelSurface surface;
    json["opacity"].read(surface.opacity, 0, 1);
    json["two_sided"].read(surface.two_sided);
    json["tinted"].read(surface.tinted);
    json["texture_alpha"].read(surface.texture_alpha);
    if (version < 2) return surface;
    json["cut_out"].read(surface.cut_out);
    json["pixelated"].read(surface.pixelated);
    surface.glow_texture = read_line(json["glow_texture"]);
    std::ranges::replace(surface.glow_texture, '\\', '/');
    return surface;
}

ModelShape read_shape(const JsonReader& json, int version) {
    ModelShape shape;
    shape.kind = read_choice(json.at("kind"), shape_kind_count, shape_kind_name);
    read_vector(json["position"], shape.position);
    read_vector(json["rotation"], shape.rotation);
    read_vector(json["size"], shape.size, 0);
    for (const char letter : lower_case(read_line(json["flip"]))) {
        const std::size_t axis = axis_letters.find(letter);
        if (axis == axis_letters.npos) json["flip"].fail("expected some of the letters x, y and z");
        shape.flip[static_cast<int>(axis)] = true;
    }
    json["bevel"].read(shape.bevel, 0, largest);
    read_vector(json["taper"], shape.taper, 0, max_shape_taper);
    read_vector(json["lean"], shape.lean);
    json["segments"].read(shape.segments, 3, max_shape_segments);
    json["smooth"].read(shape.smooth);
    json["thickness"].read(shape.thickness, 0, 0.5);
    for (const JsonReader& point : json["points"].items()) read_vector(point, shape.points.emplace_back(0));
    if (shape.points.size() > max_shape_points) {
        json["points"].fail(fmt::format("a shape has at most {} points", max_shape_points));
    }
    json["object"].read(shape.object, 0, limits::model_triangles);
    shape.unknown = json.members_except({"kind", "position", "rotation", "size", "flip", "bevel", "taper", "lean",
                                         "segments", "smooth", "thickness", "points", "object"});
    if (version < 2) return shape;
    for (const JsonReader& bone : json["bones"].items()) shape.bones.push_back(read_line(bone));
    claim_keys(shape.unknown, shape_keys_2);
    return shape;
}

ModelMaterial read_material(const JsonReader& json, int version) {
    ModelMaterial material;
    material.smf.texture = read_line(json["texture"]);
    std::replace(material.smf.texture.begin(), material.smf.texture.end(), '\\', '/');
    read_vector(json["ambient"], material.smf.ambient, 0, 1);
    read_vector(json["diffuse"], material.smf.diffuse, 0, 1);
    read_vector(json["emissive"], material.smf.emissive, 0, 1);
    read_vector(json["specular"], material.smf.specular, 0, 1);
    json["glossiness"].read(material.smf.glossiness, 0, 100);
    material.surface = read_surface(json, version);
    read_vector(json["uv_scale"], material.uv_scale);
    read_vector(json["uv_offset"], material.uv_offset);
    material.unknown =
        json.members_except({"texture", "ambient", "diffuse", "emissive", "specular", "glossiness", "opacity",
                             "two_sided", "tinted", "texture_alpha", "uv_scale", "uv_offset"});
    if (version >= 2) claim_keys(material.unknown, surface_keys_2);
    return material;
}

ModelSocket read_socket(const JsonReader& json) {
    ModelSocket socket;
    socket.name = read_line(json.at("name"));
    read_vector(json["position"], socket.position);
    read_vector(json["rotation"], socket.rotation);
    socket.unknown = json.members_except({"name", "position", "rotation"});
    return socket;
}

ModelBox read_box(const JsonReader& json) {
    ModelBox box;
    read_vector(json["position"], box.position);
    read_vector(json["rotation"], box.rotation);
    read_vector(json.at("size"), box.size, 0);
    box.unknown = json.members_except({"position", "rotation", "size"});
    return box;
}

ModelPart read_part(const JsonReader& json, const Names& parts, int version) {
    ModelPart part;
    part.name = read_line(json["name"]);
    part.parent = read_part_name(json["parent"], parts);
    read_vector(json["pivot"], part.pivot);
    read_vector(json["axes"], part.axes);
    json["welded"].read(part.welded);
    part.twin = read_part_name(json["twin"], parts);
    if (json["twin_axis"]) part.twin_axis = read_choice(json["twin_axis"], 3, axis_name);
    if (json["shape"]) part.shape = read_shape(json["shape"], version);
    part.material = read_material(json["material"], version);
    for (const JsonReader& socket : json["sockets"].items()) part.sockets.push_back(read_socket(socket));
    for (const JsonReader& box : json["boxes"].items()) part.boxes.push_back(read_box(box));
    part.unknown = json.members_except(
        {"name", "parent", "pivot", "axes", "welded", "twin", "twin_axis", "shape", "material", "sockets", "boxes"});
    return part;
}

std::vector<ModelKey> read_keys(const JsonReader& json) {
    std::vector<ModelKey> keys;
    for (const JsonReader& item : json.items()) {
        const std::vector<JsonReader> fields = item.items();
        if (fields.size() != 4 && fields.size() != 5) item.fail("a key is [time, x, y, z], and may end in an easing");
        ModelKey key;
        key.time = static_cast<float>(fields[0].within(0, largest));
        for (int axis = 0; axis < 3; ++axis)
            key.value[axis] = static_cast<float>(fields[axis + 1].within(-largest, largest));
        if (fields.size() == 5) key.easing = read_choice(fields[4], key_easing_count, key_easing_name);
        if (!keys.empty() && key.time <= keys.back().time) item.fail("each key must come later than the one before");
        keys.push_back(key);
    }
    return keys;
}

ModelClip read_clip(const JsonReader& json, const Names& parts, Names& clips) {
    ModelClip clip;
    clip.name = read_new_name(json.at("name"), clips);
    json["duration"].read(clip.duration, 0, largest);
    json["loop"].read(clip.loop);
    Names moved;
    for (const JsonReader& item : json["tracks"].items()) {
        ModelTrack& track = clip.tracks.emplace_back();
        read_new_name(item.at("part"), moved);
        track.part = read_part_name(item["part"], parts);
        item["shortest_turn"].read(track.shortest_turn);
        track.position = read_keys(item["position"]);
        track.rotation = read_keys(item["rotation"]);
        track.scale = read_keys(item["scale"]);
        track.unknown = item.members_except({"part", "shortest_turn", "position", "rotation", "scale"});
    }
    clip.unknown = json.members_except({"name", "duration", "loop", "tracks"});
    return clip;
}

ModelBreakage read_breakage(const JsonReader& json) {
    ModelBreakage breakage;
    if (const JsonReader breaks = json["breaks"]) {
        breakage.breaks = read_choice<Breaks>(breaks, breaks_names.size(), [](Breaks each) {
            return std::string_view(breaks_names.at(static_cast<std::size_t>(each)));
        });
    }
    if (const JsonReader strength = json["strength"]) breakage.strength = strength.within(0.1, 1e6);
    json["wreck"].read(breakage.wreck);
    std::ranges::replace(breakage.wreck, '\\', '/');
    json["blast"].read(breakage.blast, 0, 100);
    json["damage"].read(breakage.damage, 0, 1e4);
    breakage.unknown = json.members_except({"breaks", "strength", "wreck", "blast", "damage"});
    return breakage;
}

void refuse_loops(const Model& model, const std::vector<JsonReader>& parts) {
    std::vector<bool> reached(parts.size());
    for (const int part : parts_top_down(part_parents(model))) reached[part] = true;
    const auto lost = std::find(reached.begin(), reached.end(), false);
    if (lost != reached.end()) parts[lost - reached.begin()]["parent"].fail("the parents run in a circle");
}

}  // namespace

Model parse_model(std::string_view text, const std::filesystem::path& file) {
    const Json document = parse_json(text, file);
    const JsonReader root(document, file);
    const int version = root.expect_format("scorchcore-model", model_version);
    Model model;
    root["smf_hash"].read(model.smf_hash);

    const std::vector<JsonReader> parts = root["parts"].items();
    Names part_names;
    for (const JsonReader& part : parts) read_new_name(part.at("name"), part_names);
    for (const JsonReader& part : parts) model.parts.push_back(read_part(part, part_names, version));
    refuse_loops(model, parts);

    for (const JsonReader& json : root["objects"].items()) {
        ModelObject& object = model.objects.emplace_back(
            ModelObject{read_part_name(json["part"], part_names), read_surface(json, version)});
        json["baked"].read(object.baked);
        object.unknown = json.members_except({"part", "opacity", "two_sided", "tinted", "texture_alpha", "baked"});
        if (version >= 2) claim_keys(object.unknown, surface_keys_2);
    }
    Names clip_names;
    for (const JsonReader& clip : root["clips"].items()) model.clips.push_back(read_clip(clip, part_names, clip_names));
    model.unknown = root.members_except({"format", "version", "smf_hash", "parts", "objects", "clips"});
    if (const JsonReader breakage = root["breakage"]; breakage && version >= 2) {
        model.breakage = read_breakage(breakage);
        claim_keys(model.unknown, model_keys_2);
    }
    return model;
}

}  // namespace scorchcore
