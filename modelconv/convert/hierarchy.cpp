#include "modelconv/convert/hierarchy.hpp"

#include <algorithm>

#include "formats/model_motion.hpp"
#include "modelconv/mesh/names.hpp"

namespace scorchcore {
namespace {

/// The nearest axes at right angles and of unit length. A mirror stays one.
glm::dmat3 squared_up(const glm::dmat3& axes) {
    const glm::dvec3 x = glm::normalize(axes[0]);
    const glm::dvec3 y = glm::normalize(axes[1] - x * glm::dot(x, axes[1]));
    const glm::dmat3 square{x, y, glm::cross(x, y) * (glm::determinant(axes) < 0 ? -1.0 : 1.0)};
    return std::isfinite(glm::determinant(square)) ? square : glm::dmat3{1};
}

/// How a node's own position, rotation and scale appear as a part's keys, which are changes from the rest pose.
class NodeFrame {
public:
    NodeFrame(const SourceScene& scene, const std::vector<glm::dmat4>& placements, int index)
        : node_(scene.nodes[index]), file_axes_(scene.axes) {
        const glm::dmat3 parent = node_.parent < 0 ? scene.axes * scene.unit : glm::dmat3(placements[node_.parent]);
        const glm::dmat3 parent_turn = squared_up(parent);
        // Undoing the file's axes leaves a node that was not turned there unturned here.
        axes_ = parent_turn * glm::mat3_cast(node_.rotation) * glm::transpose(scene.axes);
        if (glm::determinant(axes_) < 0) axes_[1] = -axes_[1];
        to_part_ = glm::transpose(axes_) * parent;
        turn_to_part_ = glm::transpose(axes_) * parent_turn;
        const glm::dvec3 sizes{glm::length(parent[0]), glm::length(parent[1]), glm::length(parent[2])};
        sheared_ = std::max({sizes.x, sizes.y, sizes.z}) > std::min({sizes.x, sizes.y, sizes.z}) * 1.01;
    }

    glm::vec3 angles() const { return quat_to_angles(glm::quat(glm::quat_cast(axes_))); }
    /// Whether turning this node would stretch it.
    bool sheared() const { return sheared_; }

    /// Sizes along the node's axes, as sizes along the part's.
    glm::dvec3 reordered(glm::dvec3 sizes) const { return glm::matrixCompMult(file_axes_, file_axes_) * sizes; }

    glm::vec3 key_value(ChannelKind kind, glm::dvec4 value) const {
        if (kind == ChannelKind::position) return rounded(to_part_ * (glm::dvec3(value) - node_.position));
        if (kind == ChannelKind::scale) {
            glm::dvec3 ratio{1};
            for (int axis = 0; axis < 3; ++axis) {
                if (node_.scale[axis] != 0) ratio[axis] = value[axis] / node_.scale[axis];
            }
            return rounded(reordered(ratio));
        }
        const glm::dquat change = channel_rotation(value) * glm::conjugate(node_.rotation);
        return quat_to_angles(
            glm::quat(glm::quat_cast(turn_to_part_ * glm::mat3_cast(change) * glm::transpose(turn_to_part_))));
    }

    static glm::vec3 rounded(glm::dvec3 value) { return glm::round(value * 1e6) / 1e6; }

private:
    const SourceNode& node_;
    glm::dmat3 file_axes_;
    glm::dmat3 axes_;
    glm::dmat3 to_part_;
    glm::dmat3 turn_to_part_;
    bool sheared_;
};

/// Which way half a turn goes hangs on the last bit of its keys, so it gets a key in the middle to settle it.
SourceChannel with_half_turns_split(const SourceChannel& channel) {
    if (channel.kind != ChannelKind::rotation) return channel;
    SourceChannel split{channel.node, channel.kind};
    for (std::size_t at = 0; at < channel.times.size(); ++at) {
        const double likeness = at > 0 ? glm::dot(channel.values[at - 1], channel.values[at]) : 1;
        if (std::abs(likeness) < 0.01 && !channel.steps[at - 1]) {
            split.steps.push_back(false);
            split.times.push_back((channel.times[at - 1] + channel.times[at]) / 2);
            split.values.push_back(channel.values[at - 1] + channel.values[at] * (likeness < 0 ? -1.0 : 1.0));
        }
        split.times.push_back(channel.times[at]);
        split.values.push_back(channel.values[at]);
        split.steps.push_back(channel.steps[at]);
    }
    return split;
}

/// No keys if the channel never leaves the rest pose. Keys inside a stretch that holds still are dropped.
std::vector<ModelKey> convert_keys(const SourceChannel& channel, const NodeFrame& frame, double start) {
    const glm::vec3 rest{channel.kind == ChannelKind::scale ? 1.0F : 0.0F};
    const float tolerance = channel.kind == ChannelKind::rotation ? 1e-3F : 1e-5F;
    std::vector<ModelKey> keys;
    bool moves = false;
    for (std::size_t at = 0; at < channel.times.size(); ++at) {
        const ModelKey key{static_cast<float>(channel.times[at] - start),
                           frame.key_value(channel.kind, channel.values[at]),
                           channel.steps[at] ? KeyEasing::step : KeyEasing::linear};
        if (!std::isfinite(key.time + key.value.x + key.value.y + key.value.z)) continue;
        moves = moves || glm::distance(key.value, rest) > tolerance;
        while (!keys.empty() && keys.back().time >= key.time) keys.pop_back();
        if (keys.size() > 1 && keys.back().value == key.value && keys[keys.size() - 2].value == key.value)
            keys.pop_back();
        keys.push_back(key);
    }
    return moves ? keys : std::vector<ModelKey>{};
}

struct NodeClip {
    ModelClip clip;
    std::map<int, ModelTrack> tracks;  ///< by node
};

/// Pieces with one name, as some exporters write for each object, become one clip where they move different nodes.
std::vector<NodeClip> convert_clips(SourceScene& scene, const std::vector<glm::dmat4>& placements) {
    std::vector<NodeClip> clips;
    for (const SourceClip& source : scene.clips) {
        double start = 0;
        double end = 0;
        for (const SourceChannel& channel : source.channels) {
            start = std::min(start, *std::min_element(channel.times.begin(), channel.times.end()));
            end = std::max(end, *std::max_element(channel.times.begin(), channel.times.end()));
        }
        NodeClip clip{{source.name, static_cast<float>(source.duration.value_or(end - start)),
                       source.loop.value_or(!plays_once(source.name))}};
        for (const SourceChannel& channel : source.channels) {
            const NodeFrame frame(scene, placements, channel.node);
            std::vector<ModelKey> keys = convert_keys(with_half_turns_split(channel), frame, start);
            if (keys.empty()) continue;
            ModelTrack& track = clip.tracks[channel.node];
            const bool turns = channel.kind == ChannelKind::rotation;
            (turns                                ? track.rotation
             : channel.kind == ChannelKind::scale ? track.scale
                                                  : track.position) = std::move(keys);
            track.shortest_turn = track.shortest_turn || turns;
            if (turns && frame.sheared())
                scene.warnings.insert("a part that turns inside an unevenly scaled parent keeps its shape");
        }
        const auto is_new = [&](const auto& track) { return !clips.back().tracks.contains(track.first); };
        if (!clips.empty() && !source.name.empty() && clips.back().clip.name == source.name &&
            std::all_of(clip.tracks.begin(), clip.tracks.end(), is_new)) {
            clips.back().clip.duration = std::max(clips.back().clip.duration, clip.clip.duration);
            clips.back().tracks.merge(clip.tracks);
        } else if (!source.channels.empty()) {
            clips.push_back(std::move(clip));
        }
    }
    return clips;
}

/// A node becomes a part if it, or anything below it, is seen or marks a place; a helper only if it must.
std::vector<bool> choose_parts(const SourceScene& scene, const std::vector<FlatObject>& objects,
                               const std::vector<NodeClip>& clips, bool keeps_all) {
    std::vector<bool> holds(scene.nodes.size());
    std::vector<bool> moves(scene.nodes.size());
    for (const FlatObject& object : objects) holds[object.node] = true;
    // A joint that nothing follows yet may be moved by a clip from another file.
    for (const std::vector<SourceJoint>& skin : scene.skins) {
        for (const SourceJoint& joint : skin) holds[joint.node] = true;
    }
    for (std::size_t node = 0; keeps_all && node < holds.size(); ++node)
        holds[node] =
            holds[node] || scene.nodes[node].role == NodeRole::part || scene.nodes[node].role == NodeRole::socket;
    for (const NodeClip& clip : clips) {
        for (const auto& [node, track] : clip.tracks) moves[node] = true;
    }
    std::vector<bool> matters = holds;
    std::vector<bool> chosen(scene.nodes.size());
    for (std::size_t index = scene.nodes.size(); index-- > 0;) {
        const SourceNode& node = scene.nodes[index];
        const bool marks = node.role == NodeRole::socket || node.role == NodeRole::box;
        chosen[index] = holds[index] || (moves[index] && (matters[index] || node.role != NodeRole::helper)) ||
                        (matters[index] && node.role == NodeRole::part);
        if (node.parent >= 0 && (marks || matters[index] || chosen[index])) matters[node.parent] = true;
    }
    return chosen;
}

void add_hierarchy(SourceScene& scene, const std::vector<glm::dmat4>& placements,
                   const std::vector<FlatObject>& objects, bool keeps_all, TexturedModel& result) {
    std::vector<NodeClip> clips = convert_clips(scene, placements);
    const std::vector<bool> chosen = choose_parts(scene, objects, clips, keeps_all);
    std::vector<ModelPart>& parts = result.model.parts;
    std::vector<int> part_of(scene.nodes.size());
    UniqueNames part_names;
    for (int index = 0; index < std::ssize(scene.nodes); ++index) {
        const SourceNode& node = scene.nodes[index];
        const NodeFrame frame(scene, placements, index);
        const glm::vec3 place = NodeFrame::rounded(placements[index][3]);
        const bool marks = node.role == NodeRole::socket || node.role == NodeRole::box;
        int& part = part_of[index] = node.parent < 0 ? -1 : part_of[node.parent];
        if (chosen[index] || (marks && part < 0)) {
            parts.push_back(
                {part_names.take(node.name, "part"), part < 0 ? "" : parts[part].name, place, frame.angles()});
            part = static_cast<int>(parts.size()) - 1;
        }
        if (node.role == NodeRole::socket)
            parts[part].sockets.push_back({clean_name(node.name), place, frame.angles()});
        if (node.role == NodeRole::box) {
            const glm::dmat3 edges(placements[index]);
            const glm::dvec3 size{glm::length(edges[0]), glm::length(edges[1]), glm::length(edges[2])};
            parts[part].boxes.push_back({place, frame.angles(), NodeFrame::rounded(frame.reordered(size))});
        }
    }
    UniqueNames object_names;
    for (std::size_t index = 0; index < objects.size(); ++index) {
        const FlatObject& object = objects[index];
        const std::string& part = parts[part_of[object.node]].name;
        result.model.objects.push_back({part, object.surface});
        result.smf.objects[index].name =
            object_names.take(object.material.empty() ? part : part + " " + object.material, {});
        for (std::size_t bone = 0; bone < object.bones.size(); ++bone)
            result.smf.objects[index].skin.bones[bone].part = parts[part_of[object.bones[bone]]].name;
    }
    UniqueNames clip_names;
    for (NodeClip& source : clips) {
        source.clip.name = clip_names.take(source.clip.name, "clip");
        for (auto& [node, track] : source.tracks) {
            if (!chosen[node]) continue;
            track.part = parts[part_of[node]].name;
            source.clip.tracks.push_back(std::move(track));
        }
        result.model.clips.push_back(std::move(source.clip));
    }
}

}  // namespace

void build_hierarchy(SourceScene& scene, const std::vector<glm::dmat4>& placements,
                     const std::vector<FlatObject>& objects, TexturedModel& result) {
    add_hierarchy(scene, placements, objects, false, result);
}

Model skeleton_and_clips(SourceScene& scene) {
    lift_zero_scales(scene);
    TexturedModel result;
    add_hierarchy(scene, node_placements(scene), {}, true, result);
    return std::move(result.model);
}

void lift_zero_scales(SourceScene& scene) {
    std::map<int, std::vector<glm::dvec4*>> keys_by_node;
    for (SourceClip& clip : scene.clips) {
        for (SourceChannel& channel : clip.channels) {
            if (channel.kind != ChannelKind::scale) continue;
            for (glm::dvec4& value : channel.values) keys_by_node[channel.node].push_back(&value);
        }
    }
    for (const auto& [index, keys] : keys_by_node) {
        SourceNode& node = scene.nodes[index];
        glm::dvec3 scale = node.scale;
        for (int axis = 0; axis < 3; ++axis) {
            const auto size_of = [&](const glm::dvec4* key) { return std::abs((*key)[axis]); };
            const double least = (*std::ranges::max(keys, {}, size_of))[axis] / 1000;
            if (!(std::abs(scale[axis]) < std::abs(least))) continue;
            scale[axis] = least;
            for (glm::dvec4* key : keys) {
                if (size_of(key) < std::abs(least)) (*key)[axis] = least;
            }
        }
        if (scale != node.scale) node.set_parts(node.position, node.rotation, scale);
    }
}

}  // namespace scorchcore
