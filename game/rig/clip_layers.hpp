#pragma once

#include "game/rig/pose.hpp"

// Ways to play one clip over or after another, for characters whose every clip poses the whole body.
namespace scorchcore {

/// How far a clip has faded in, from 0 to 1.
float fade_in_share(float seconds);
/// Plays a clip once over the parts that it moves, fading in at its start and out at its end. As `legs_busy` rises
/// from 0 to 1, the legs and all that carries them keep the pose that they have.
void cross_fade(const Rig& rig, RigPose& pose, int clip, float seconds, float legs_busy);
/// Fades the whole pose into a clip, which then holds its end.
void fade_into(const Rig& rig, RigPose& pose, int clip, float seconds);
/// As sample_clip(), but a clip that travels, as a captured walk does, stays on the spot.
RigPose sample_in_place(const Rig& rig, int clip, float seconds);

}  // namespace scorchcore
