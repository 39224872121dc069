#include "game/rig/clip_layers.hpp"

#include <algorithm>

namespace scorchcore {
namespace {

constexpr float fade_seconds = 0.15F;

float eased_share(float share) {
    share = std::clamp(share, 0.0F, 1.0F);
    return share * share * (3 - 2 * share);
}

/// The parts in the lowest quarter of the model, and all above those in the hierarchy.
std::vector<bool> leg_parts(const Rig& rig) {
    const float knee = glm::mix(rig.bounds.min.z, rig.bounds.max.z, 0.25F);
    std::vector<bool> legs(rig.parts.size());
    for (auto index = rig.top_down.rbegin(); index != rig.top_down.rend(); ++index) {
        const RigPart& part = rig.parts[*index];
        if (part.frame[3].z < knee) legs[*index] = true;
        if (legs[*index] && part.parent != rig_none) legs[part.parent] = true;
    }
    return legs;
}

}  // namespace

float fade_in_share(float seconds) {
    return eased_share(seconds / fade_seconds);
}

void cross_fade(const Rig& rig, RigPose& pose, int clip, float seconds, float legs_busy) {
    if (clip == rig_none || !(seconds > 0 && seconds < rig.clips[clip].duration)) return;
    const RigClip& played = rig.clips[clip];
    const float weight =
        eased_share(std::min(seconds, played.duration - seconds) / std::min(fade_seconds, played.duration / 4));
    const std::vector<bool> legs = leg_parts(rig);
    for (std::size_t track = 0; track < played.tracks.size(); ++track) {
        const int part = played.track_parts[track];
        pose[part] = blend_part(pose[part], sample_track(played.tracks[track], seconds),
                                legs[part] ? weight * (1 - legs_busy) : weight);
    }
}

void fade_into(const Rig& rig, RigPose& pose, int clip, float seconds) {
    pose = blend_poses(pose, sample_clip_once(rig, clip, seconds), fade_in_share(seconds));
}

RigPose sample_in_place(const Rig& rig, int clip, float seconds) {
    RigPose pose = sample_clip(rig, clip, seconds);
    if (clip == rig_none || !(rig.clips[clip].duration > 0)) return pose;
    const RigClip& played = rig.clips[clip];
    const float share = std::clamp(seconds / played.duration, 0.0F, 1.0F);
    const float least_travel = glm::distance(rig.bounds.min, rig.bounds.max) / 10;
    for (std::size_t track = 0; track < played.tracks.size(); ++track) {
        const std::vector<ModelKey>& keys = played.tracks[track].position;
        if (keys.empty()) continue;
        const int part = played.track_parts[track];
        const glm::mat3 axes(rig.parts[part].frame);
        const glm::vec3 travel(glm::vec2(axes * (keys.back().value - keys.front().value)), 0);
        if (glm::length(travel) > least_travel) pose[part].position -= travel * axes * share;
    }
    return pose;
}

}  // namespace scorchcore
