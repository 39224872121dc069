#include "game/world/moving_props.hpp"

#include <algorithm>

#include "game/rig/pose.hpp"
#include "game/sim/ticks.hpp"

namespace scorchcore {
namespace {

std::vector<Grid::Id> moving_boxes(const Rig& rig) {
    std::vector<bool> moves(rig.parts.size());
    for (const RigClip& clip : rig.clips) {
        for (const int part : clip.track_parts) moves[part] = true;
    }
    for (const int part : rig.top_down) {
        if (const int parent = rig.parts[part].parent; parent != rig_none && moves[parent]) moves[part] = true;
    }
    std::vector<Grid::Id> boxes;
    for (Grid::Id box = 0; box < rig.boxes.size(); ++box) {
        if (rig.boxes[box].part != rig_none && moves[rig.boxes[box].part]) boxes.push_back(box);
    }
    return boxes;
}

std::vector<OrientedBox> boxes_at(const Rig& rig, int clip, float seconds) {
    return posed_boxes(rig, pose_rig(rig, sample_clip(rig, clip, seconds)));
}

}  // namespace

void MovingProps::add(const std::shared_ptr<const Rig>& rig, const glm::mat4& placement, Grid::Id first_solid) {
    if (rig->clips.empty()) return;
    auto kind = std::ranges::find(kinds_, rig, &Kind::rig);
    if (kind == kinds_.end()) kind = kinds_.insert(kind, {rig, moving_boxes(*rig)});
    if (kind->moving.empty() || boxes_ + kind->moving.size() > most_boxes) return;
    kind->props.push_back({placement, first_solid});
    boxes_ += kind->moving.size();
}

void MovingProps::pose(World& world, int tick, std::span<const CuedClip> cues) const {
    for (const auto& [rig, moving, props] : kinds_) {
        if (props.empty()) continue;
        const std::vector<OrientedBox> idle = boxes_at(*rig, prop_clip(*rig), to_seconds(tick));
        for (const auto& [placement, first_solid] : props) {
            const Solid& first = world.solids()[first_solid];
            if (first.surface != Surface::prop) continue;
            const auto cue = std::ranges::find(cues, first.source, &CuedClip::prop);
            const int cued_clip = cue == cues.end() ? rig_none : find_clip(*rig, cue->clip);
            const auto cued =
                cued_clip == rig_none ? std::vector<OrientedBox>() : boxes_at(*rig, cued_clip, cue->seconds);
            const std::vector<OrientedBox>& boxes = cued.empty() ? idle : cued;
            const float scale = glm::length(glm::vec3(placement[0]));
            for (const Grid::Id index : moving) {
                const Grid::Id id = first_solid + index;
                const Solid& solid = world.solids()[id];
                const OrientedBox& box = boxes[index];
                const OrientedBox placed{placement * glm::vec4(box.center, 1), box.half_size * scale,
                                         glm::mat3(placement) / scale * box.axes};
                // Clips may scale by any number, and the grid cannot hold a box that is not finite.
                const bool is_sane = glm::length(placed.center) + glm::length(placed.half_size) < 1e8f;
                if (is_sane) world.set_solid(id, {placed, Surface::prop, solid.source, 0, id});
            }
        }
    }
}

void pose_props(World& world, int tick, std::span<const CuedClip> cues) {
    if (world.moving_props()) world.moving_props()->pose(world, tick, cues);
}

}  // namespace scorchcore
