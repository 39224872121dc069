#include "game/rig/rig.hpp"

#include <algorithm>
#include <unordered_map>

namespace scorchcore {
namespace {

/// Metres. A flat object, such as a sign, still needs a body.
constexpr float thinnest_half_size = 0.005F;

using PartIndices = std::unordered_map<std::string_view, int>;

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
        if (needs_boxes && !source.indices.empty()) {
            const auto [low, high] = object.bounds;
            rig.boxes.push_back({object.part, frame_matrix((low + high) / 2.0F, glm::vec3{0}),
                                 glm::max((high - low) / 2.0F, thinnest_half_size)});
        }
        rig.objects.push_back(object);
    }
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
    return rig;
}

Rig load_rig(const std::filesystem::path& file) {
    ModelFiles files = read_model_files(file);
    Rig rig = make_rig(std::move(files.smf), files.model);
    rig.file = model_paths(file).smf;
    rig.warning = std::move(files.warning);
    return rig;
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
