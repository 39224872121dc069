#include <algorithm>

#include "formats/file.hpp"
#include "formats/model_motion.hpp"
#include "modelconv/mesh/pbr_colours.hpp"
#include "modelconv/write/gltf_document.hpp"
#include "modelconv/write/writers.hpp"

namespace scorchcore {
namespace {

using Use = GltfDocument::Use;

/// A rigid frame in our axes.
struct Frame {
    glm::vec3 position{0};
    glm::quat rotation{1, 0, 0, 0};
};

Frame relative_to(const Frame& parent, glm::vec3 position, glm::vec3 angles) {
    const glm::quat back = glm::conjugate(parent.rotation);
    return {back * (position - parent.position), glm::normalize(back * angles_to_quat(angles))};
}

glm::vec4 y_up_rotation(glm::quat rotation) {
    return {to_y_up({rotation.x, rotation.y, rotation.z}), rotation.w};
}

glm::vec3 y_up_scale(glm::vec3 scale) {
    return {scale.x, scale.z, scale.y};
}

Json own_extras(Json::Object members) {
    return Json::Object{{"scorchcore", std::move(members)}};
}

template <typename Vector>
void append(std::vector<float>& numbers, Vector vector) {
    for (int index = 0; index < Vector::length(); ++index) numbers.push_back(vector[index]);
}

/// Times at which straight lines between samples follow the keys: glTF has no easing, and always turns the short way.
std::vector<float> sample_times(const std::vector<ModelKey>& keys, bool free_turns, float duration) {
    constexpr float eased_samples = 16;
    constexpr float degrees_a_sample = 5;
    constexpr float most_samples = 1024;
    constexpr float instant = 1e-4F;  // seconds
    std::vector<float> times{0, duration};
    for (std::size_t at = 0; at < keys.size(); ++at) {
        times.push_back(keys[at].time);
        if (at + 1 == keys.size() || keys[at].value == keys[at + 1].value) continue;
        const float span = keys[at + 1].time - keys[at].time;
        if (keys[at].easing == KeyEasing::step) {
            times.push_back(keys[at + 1].time - std::min(instant, span / 2));
            continue;
        }
        const float turn = free_turns ? glm::distance(keys[at].value, keys[at + 1].value) : 0;
        const float least = keys[at].easing == KeyEasing::smooth ? eased_samples : 1;
        const int samples = static_cast<int>(std::clamp(std::ceil(turn / degrees_a_sample), least, most_samples));
        for (int sample = 1; sample < samples; ++sample) {
            times.push_back(keys[at].time + span * static_cast<float>(sample) / static_cast<float>(samples));
        }
    }
    std::erase_if(times, [&](float time) { return time > duration; });
    std::sort(times.begin(), times.end());
    times.erase(std::unique(times.begin(), times.end()), times.end());
    return times;
}

class GltfWriter {
public:
    GltfWriter(const TexturedModel& source, bool embeds)
        : source_(source), parts_(source.model.parts), embeds_(embeds) {}

    GltfDocument build() {
        add_parts();
        add_meshes();
        for (const ModelClip& clip : source_.model.clips) add_clip(clip);
        document_.add("scenes", roots_.empty() ? Json::Object{} : Json::Object{{"nodes", roots_}});
        return std::move(document_);
    }

private:
    int add_node(const std::string& name, const Frame& local) {
        Json node = Json::Object{{"name", name}};
        if (local.position != glm::vec3{0}) node["translation"] = to_y_up(local.position);
        if (local.rotation != Frame{}.rotation) node["rotation"] = y_up_rotation(local.rotation);
        return document_.add("nodes", std::move(node));
    }

    void attach(int node, int parent) {
        if (parent < 0) return roots_.push_back(node);
        Json& children = document_.item("nodes", parent)["children"];
        if (children.is_null()) children = Json::Array{};
        children.get_if<Json::Array>()->emplace_back(node);
    }

    /// The first nodes are the parts, in their order.
    void add_parts() {
        const std::vector<int> parents = part_parents(source_.model);
        for (const ModelPart& part : parts_) frames_.push_back({part.pivot, angles_to_quat(part.axes)});
        for (int index = 0; index < std::ssize(parts_); ++index) {
            const ModelPart& part = parts_[index];
            part_numbers_[part.name] = index;
            rests_.push_back(
                relative_to(parents[index] < 0 ? Frame{} : frames_[parents[index]], part.pivot, part.axes));
            document_.item("nodes", add_node(part.name, rests_.back()))["extras"] = own_extras({{"role", "part"}});
        }
        for (int index = 0; index < std::ssize(parts_); ++index) {
            attach(index, parents[index]);
            for (const ModelSocket& socket : parts_[index].sockets) {
                attach(add_node(socket.name, relative_to(frames_[index], socket.position, socket.rotation)), index);
            }
            for (const ModelBox& box : parts_[index].boxes) {
                const int node = add_node("collision box", relative_to(frames_[index], box.position, box.rotation));
                document_.item("nodes", node)["scale"] = y_up_scale(box.size);
                document_.item("nodes", node)["extras"] = own_extras({{"role", "box"}});
                attach(node, index);
            }
        }
    }

    void add_meshes() {
        std::map<int, Json::Array> primitives;
        for (std::size_t index = 0; index < source_.smf.objects.size(); ++index) {
            const SmfObject& object = source_.smf.objects[index];
            const ModelObject& description = source_.model.objects[index];
            if (object.indices.empty()) continue;
            const bool loose = description.part.empty();
            const int node = loose ? add_node(object.name, {}) : part_numbers_[description.part];
            if (loose) attach(node, -1);
            primitives[node].push_back(primitive(object, description.surface, loose ? Frame{} : frames_[node]));
        }
        for (auto& [node, list] : primitives) {
            const Json name = document_.item("nodes", node)["name"];
            document_.item("nodes", node)["mesh"] =
                document_.add("meshes", Json::Object{{"name", name}, {"primitives", std::move(list)}});
        }
    }

    Json primitive(const SmfObject& object, const ModelSurface& surface, const Frame& frame) {
        const glm::quat back = glm::conjugate(frame.rotation);
        std::vector<float> positions;
        std::vector<float> normals;
        std::vector<float> uvs;
        for (const SmfVertex& vertex : object.vertices) {
            append(positions, to_y_up(back * (vertex.position - frame.position)));
            append(normals, to_y_up(unit_normal(back * vertex.normal)));
            append(uvs, glm::vec2{vertex.uv.x, 1 - vertex.uv.y});
        }
        const Json attributes = Json::Object{{"POSITION", document_.add_floats(positions, 3, Use::vertices)},
                                             {"NORMAL", document_.add_floats(normals, 3, Use::vertices)},
                                             {"TEXCOORD_0", document_.add_floats(uvs, 2, Use::vertices)}};
        return Json::Object{{"attributes", attributes},
                            {"indices", document_.add_indices(object.indices)},
                            {"material", material(object.material, surface)}};
    }

    int material(const SmfMaterial& smf, const ModelSurface& surface) {
        Json pbr = Json::Object{{"baseColorFactor", glm::vec4(srgb_to_linear(smf.diffuse), surface.opacity)},
                                {"metallicFactor", 0},
                                {"roughnessFactor", 1 - smf.glossiness / 100}};
        if (!smf.texture.empty()) pbr["baseColorTexture"] = Json::Object{{"index", texture(smf.texture)}};
        Json json = Json::Object{{"pbrMetallicRoughness", pbr},
                                 {"emissiveFactor", srgb_to_linear(smf.emissive)},
                                 {"alphaMode", surface.opacity < 1 || surface.texture_alpha ? "BLEND" : "OPAQUE"},
                                 {"doubleSided", surface.two_sided}};
        json["extras"] = own_extras({{"ambient", smf.ambient},
                                     {"specular", smf.specular},
                                     {"tinted", surface.tinted},
                                     {"texture_alpha", surface.texture_alpha}});
        const auto [entry, added] = materials_.try_emplace(json_line(json));
        if (added) entry->second = document_.add("materials", std::move(json));
        return entry->second;
    }

    int texture(const std::string& path) {
        const auto [entry, added] = textures_.try_emplace(path);
        if (!added) return entry->second;
        Json image = Json::Object{{"name", std::filesystem::path(path).stem().stem().string()}};
        if (embeds_) {
            image["bufferView"] = document_.add_view(source_.textures.at(path), Use::other);
            image["mimeType"] = path.ends_with(".jpg") ? "image/jpeg" : "image/png";
        } else {
            image["uri"] = path;
        }
        return entry->second =
                   document_.add("textures", Json::Object{{"source", document_.add("images", std::move(image))}});
    }

    void add_clip(const ModelClip& clip) {
        Json::Array samplers;
        Json::Array channels;
        const auto add_channel = [&](const ModelTrack& track, const std::vector<ModelKey>& keys,
                                     std::string_view path) {
            const int node = part_numbers_[track.part];
            const Frame& rest = rests_[node];
            const std::vector<float> times =
                sample_times(keys, path == "rotation" && !track.shortest_turn, clip.duration);
            std::vector<float> values;
            for (const float time : times) {
                const PartPose pose = sample_track(track, time);
                if (path == "translation") append(values, to_y_up(rest.position + rest.rotation * pose.position));
                if (path == "rotation") append(values, y_up_rotation(glm::normalize(rest.rotation * pose.rotation)));
                if (path == "scale") append(values, y_up_scale(pose.scale));
            }
            channels.emplace_back(
                Json::Object{{"sampler", samplers.size()}, {"target", Json::Object{{"node", node}, {"path", path}}}});
            samplers.emplace_back(
                Json::Object{{"input", document_.add_floats(times, 1, Use::other)},
                             {"output", document_.add_floats(values, path == "rotation" ? 4 : 3, Use::other)}});
        };
        for (const ModelTrack& track : clip.tracks) {
            if (!track.position.empty()) add_channel(track, track.position, "translation");
            if (!track.rotation.empty()) add_channel(track, track.rotation, "rotation");
            if (!track.scale.empty()) add_channel(track, track.scale, "scale");
        }
        if (parts_.empty()) return;
        // glTF has no empty animation, so a clip that holds still holds the first part.
        if (channels.empty()) add_channel({parts_.front().name}, {}, "translation");
        document_.add("animations", Json::Object{{"name", clip.name},
                                                 {"channels", std::move(channels)},
                                                 {"samplers", std::move(samplers)},
                                                 {"extras", own_extras({{"loop", clip.loop}})}});
    }

    const TexturedModel& source_;
    const std::vector<ModelPart>& parts_;
    bool embeds_;
    GltfDocument document_;
    std::vector<int> roots_;
    std::vector<Frame> frames_;  ///< of each part, in model space
    std::vector<Frame> rests_;   ///< of each part, in its parent's frame
    std::map<std::string, int> part_numbers_;
    std::map<std::string, int> materials_;
    std::map<std::string, int> textures_;
};

}  // namespace

void write_gltf(const std::filesystem::path& file, const TexturedModel& model) {
    const bool embeds = has_suffix(file, ".glb");
    GltfDocument document = GltfWriter(model, embeds).build();
    if (!embeds) write_textures(file.parent_path(), model);
    document.save(file);
}

}  // namespace scorchcore
