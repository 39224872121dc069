#include <algorithm>

#include "formats/file.hpp"
#include "formats/model_motion.hpp"
#include "formats/skin.hpp"
#include "modelconv/write/gltf_skins.hpp"
#include "modelconv/write/writers.hpp"

namespace scorchcore {
namespace {

using Use = GltfDocument::Use;
using Frame = GltfFrame;

Frame relative_to(const Frame& parent, glm::vec3 position, glm::vec3 angles) {
    const glm::quat back = glm::conjugate(parent.rotation);
    return {back * (position - parent.position), glm::normalize(back * angles_to_quat(angles))};
}

glm::vec3 y_up_scale(glm::vec3 scale) {
    return {scale.x, scale.z, scale.y};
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
        : source_(source), parts_(source.model.parts), scene_(source.textures, embeds) {}

    GltfDocument build() {
        add_parts();
        add_meshes();
        for (const ModelClip& clip : source_.model.clips) add_clip(clip);
        return scene_.finish();
    }

private:
    /// The first nodes are the parts, in their order.
    void add_parts() {
        const std::vector<int> parents = part_parents(source_.model);
        for (const ModelPart& part : parts_) frames_.push_back({part.pivot, angles_to_quat(part.axes)});
        for (int index = 0; index < std::ssize(parts_); ++index) {
            const ModelPart& part = parts_[index];
            part_numbers_[part.name] = index;
            rests_.push_back(
                relative_to(parents[index] < 0 ? Frame{} : frames_[parents[index]], part.pivot, part.axes));
            scene_.node(scene_.add_node(part.name, rests_.back()))["extras"] = own_extras({{"role", "part"}});
        }
        // A skin's joints must have a common root.
        int top = -1;
        if (has_skins(source_.smf) && std::ranges::count(parents, -1) > 1) {
            top = scene_.add_node("skeleton", {});
            scene_.node(top)["extras"] = own_extras({{"role", "helper"}});
            scene_.attach(top, -1);
        }
        for (int index = 0; index < std::ssize(parts_); ++index) {
            scene_.attach(index, parents[index] < 0 ? top : parents[index]);
            for (const ModelSocket& socket : parts_[index].sockets) {
                scene_.attach(
                    scene_.add_node(socket.name, relative_to(frames_[index], socket.position, socket.rotation)), index);
            }
            for (const ModelBox& box : parts_[index].boxes) {
                const int node =
                    scene_.add_node("collision box", relative_to(frames_[index], box.position, box.rotation));
                scene_.node(node)["scale"] = y_up_scale(box.size);
                scene_.node(node)["extras"] = own_extras({{"role", "box"}});
                scene_.attach(node, index);
            }
        }
    }

    void add_meshes() {
        std::map<int, Json::Array> primitives;
        GltfSkins skins(scene_, source_.model);
        for (std::size_t index = 0; index < source_.smf.objects.size(); ++index) {
            const SmfObject& object = source_.smf.objects[index];
            const ModelObject& description = source_.model.objects[index];
            if (object.indices.empty()) continue;
            if (!object.skin.empty() && !parts_.empty()) {
                skins.add(object, description);
                continue;
            }
            const bool loose = description.part.empty();
            const int node = loose ? scene_.add_node(object.name, {}) : part_numbers_[description.part];
            if (loose) scene_.attach(node, -1);
            primitives[node].push_back(scene_.primitive(object, description.surface, loose ? Frame{} : frames_[node]));
        }
        for (auto& [node, list] : primitives) {
            const std::string name = *scene_.node(node)["name"].get_if<std::string>();
            scene_.node(node)["mesh"] = scene_.add_mesh(name, std::move(list));
        }
        skins.finish();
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
                if (path == "translation")
                    append_floats(values, to_y_up(rest.position + rest.rotation * pose.position));
                if (path == "rotation")
                    append_floats(values, y_up_rotation(glm::normalize(rest.rotation * pose.rotation)));
                if (path == "scale") append_floats(values, y_up_scale(pose.scale));
            }
            channels.emplace_back(
                Json::Object{{"sampler", samplers.size()}, {"target", Json::Object{{"node", node}, {"path", path}}}});
            samplers.emplace_back(
                Json::Object{{"input", scene_.document().add_floats(times, 1, Use::other)},
                             {"output", scene_.document().add_floats(values, path == "rotation" ? 4 : 3, Use::other)}});
        };
        for (const ModelTrack& track : clip.tracks) {
            if (!track.position.empty()) add_channel(track, track.position, "translation");
            if (!track.rotation.empty()) add_channel(track, track.rotation, "rotation");
            if (!track.scale.empty()) add_channel(track, track.scale, "scale");
        }
        if (parts_.empty()) return;
        // glTF has no empty animation, so a clip that holds still holds the first part.
        if (channels.empty()) add_channel({parts_.front().name}, {}, "translation");
        scene_.document().add("animations", Json::Object{{"name", clip.name},
                                                         {"channels", std::move(channels)},
                                                         {"samplers", std::move(samplers)},
                                                         {"extras", own_extras({{"loop", clip.loop}})}});
    }

    const TexturedModel& source_;
    const std::vector<ModelPart>& parts_;
    GltfScene scene_;
    std::vector<Frame> frames_;  ///< of each part, in model space
    std::vector<Frame> rests_;   ///< of each part, in its parent's frame
    std::map<std::string, int> part_numbers_;
};

}  // namespace

void write_gltf(const std::filesystem::path& file, const TexturedModel& model) {
    const bool embeds = has_suffix(file, ".glb");
    GltfDocument document = GltfWriter(model, embeds).build();
    if (!embeds) write_textures(file.parent_path(), model);
    document.save(file);
}

}  // namespace scorchcore
