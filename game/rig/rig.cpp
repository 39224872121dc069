#include "game/rig/rig.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "formats/asset_paths.hpp"
#include "formats/file.hpp"
#include "game/rig/bone_boxes.hpp"

namespace scorchcore {
namespace {

using PartIndices = std::unordered_map<std::string_view, int>;  // Looked up, and never walked.

int index_of(const PartIndices& parts, std::string_view name) {
    const auto found = parts.find(name);
    return found == parts.end() ? rig_none : found->second;
}

template <class Named>
int find_named(const std::vector<Named>& items, std::string_view name) {
    const auto found = std::find_if(items.begin(), items.end(), [&](const Named& item) { return item.name == name; });
    return found == items.end() ? rig_none : static_cast<int>(found - items.begin());
}

void add_parts(Rig& rig, const Model& model) {
    const std::vector<int> parents = part_parents(model);
    rig.top_down = parts_top_down(parents);
    for (const ModelPart& part : model.parts) {
        const int index = static_cast<int>(rig.parts.size());
        const glm::mat4 frame = frame_matrix(part.pivot, part.axes);
        rig.parts.push_back({part.name, parents[rig.parts.size()], frame, glm::inverse(frame)});
        for (const ModelSocket& socket : part.sockets) {
            rig.sockets.push_back({socket.name, index, frame_matrix(socket.position, socket.rotation)});
        }
        for (const ModelBox& box : part.boxes) {
            rig.boxes.push_back({index, frame_matrix(box.position, box.rotation), box.size / 2.0F});
        }
    }
}

void add_objects(Rig& rig, const Model& model, const PartIndices& parts) {
    const bool described = model.objects.size() == rig.mesh.objects.size();
    const bool needs_boxes = rig.boxes.empty();
    for (const SmfObject& source : rig.mesh.objects) {
        RigObject object;
        object.bounds = smf_bounds(source);
        if (described) {
            const ModelObject& description = model.objects[rig.objects.size()];
            object.part = index_of(parts, description.part);
            object.surface = description.surface;
        }
        for (const SkinBone& bone : source.skin.bones) {
            const int part = index_of(parts, bone.part);
            object.bones.push_back(part == rig_none ? object.part : part);
        }
        if (needs_boxes && !source.indices.empty() && source.skin.empty()) {
            const auto [low, high] = object.bounds;
            rig.boxes.push_back(
                {object.part, frame_matrix((low + high) / 2.0F, glm::vec3{0}), with_body((high - low) / 2.0F)});
        }
        rig.objects.push_back(object);
    }
    if (needs_boxes) add_bone_boxes(rig);
}

void add_clips(Rig& rig, const Model& model, const PartIndices& parts) {
    for (const ModelClip& source : model.clips) {
        RigClip clip{source.name, source.duration, source.loop, {}, {}};
        for (const ModelTrack& track : source.tracks) {
            if (const int part = index_of(parts, track.part); part != rig_none) {
                clip.tracks.push_back(track);
                clip.track_parts.push_back(part);
            }
        }
        rig.clips.push_back(std::move(clip));
    }
}

}  // namespace

Rig make_rig(Smf mesh, const Model& model) {
    Rig rig;
    rig.mesh = std::move(mesh);
    rig.bounds = smf_bounds(rig.mesh);
    PartIndices parts;
    for (std::size_t part = 0; part < model.parts.size(); ++part) {
        parts.emplace(model.parts[part].name, static_cast<int>(part));
    }
    add_parts(rig, model);
    add_objects(rig, model, parts);
    add_clips(rig, model, parts);
    rig.breakage = model.breakage;
    return rig;
}

Rig load_rig(const std::filesystem::path& file) {
    ModelFiles files = read_model_files(file);
    Rig rig = make_rig(std::move(files.smf), files.model);
    rig.file = model_paths(file).smf;
    rig.warning = std::move(files.warning);
    return rig;
}

std::string wreck_path(const std::string& path, const Rig& rig) {
    const std::string& wreck = rig.breakage.wreck;
    if (!find_file(rig.file.parent_path(), wreck)) return wreck;
    return (std::filesystem::path(path).parent_path() / wreck).lexically_normal().generic_string();
}

double standing_height(const Rig& rig, double scale) {
    const double lowest = rig.bounds.min.z;
    const bool is_bedded = lowest < 0 && -lowest < std::min(0.15, 0.15 * (rig.bounds.max.z - lowest));
    return is_bedded ? 0 : std::round(-lowest * scale * 1000) / 1000 + 0.0;
}

int prop_clip(const Rig& rig) {
    if (const int idle = find_clip(rig, "idle"); idle != rig_none) return idle;
    // A download lists its clips by the alphabet, so "Attack" comes before "Idle".
    const auto is_idle = [](const RigClip& clip) {
        return clip.loop && lower_case(clip.name).find("idle") != std::string::npos;
    };
    auto looping = std::ranges::find_if(rig.clips, is_idle);
    if (looping == rig.clips.end()) looping = std::ranges::find_if(rig.clips, &RigClip::loop);
    return looping == rig.clips.end() ? rig_none : static_cast<int>(looping - rig.clips.begin());
}

int find_part(const Rig& rig, std::string_view name) {
    return find_named(rig.parts, name);
}

int find_clip(const Rig& rig, std::string_view name) {
    return find_named(rig.clips, name);
}

int find_socket(const Rig& rig, std::string_view name) {
    return find_named(rig.sockets, name);
}

}  // namespace scorchcore
