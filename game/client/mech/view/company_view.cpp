#include <glm/ext/matrix_transform.hpp>

#include "game/client/mech/view/view.hpp"
#include "game/mech/company.hpp"
#include "game/scene/scene_assets.hpp"

namespace scorchcore::client {
namespace {

PosedRig pose_player(const FightView& view, const Frame& frame, const ModelView& model, std::size_t seat) {
    const mech::Player& player = view.state.players[seat];
    const Company::Member& member = view.feedback.company.members.at(seat);
    const Rig& rig = model.rig();
    const int walk = find_clip(rig, "walk");
    const float duration = walk == rig_none ? 0 : rig.clips[static_cast<std::size_t>(walk)].duration;
    // In the air its legs hang in mid-stride.
    const float striding = player.on_floor ? std::min(glm::length(glm::vec2(player.velocity)) / 6, 1.0f) : 0.5f;
    RigPose pose = blend_poses(
        sample_clip(rig, find_clip(rig, "idle"), player.destroyed ? 0 : view.time(frame) * tick_seconds),
        sample_clip(rig, walk, glm::fract(member.stride - member.pace * (1 - frame.blend)) * duration), striding);
    add_pose(pose, sample_clip(rig, find_clip(rig, "fire"), view.seconds_since(member.fired_at, frame)));
    aim_part(rig, pose, find_part(rig, "barrel"), 0, player.destroyed ? -30 : player.aim.pitch);
    aim_part(rig, pose, find_part(rig, "torso"), player.aim.yaw - member.legs, 0);

    const float fallen = player.destroyed ? 1 - std::exp(-3 * view.seconds_since(player.fell_at, frame)) : 0;
    const glm::vec3 foot = player.position - player.velocity * ((1 - frame.blend) * tick_seconds);
    glm::mat4 placement =
        rotated(glm::translate(glm::mat4(1), foot + world_up * (0.5f * fallen)), member.legs, world_up);
    placement = rotated(placement, 68 * fallen, {1, 0.3f, 0});
    // A little taller than its hull, so that its visor is at the player's eye.
    const float scale = view.arena.rules.player.height * 1.15f / std::max(model.bounds().max.z, 0.1f);
    return pose_rig(rig, pose, glm::scale(placement, glm::vec3(scale)));
}

}  // namespace

void draw_company(const FightView& view, SceneAssets& assets, const Frame& frame, const Camera& camera,
                  DrawList& list) {
    const bool is_shown_seen =
        frame.has_free_camera &&
        glm::distance(camera.position, mech::eye_of(view.arena, view.player())) > view.arena.rules.player.height;
    for (std::size_t seat = 0; seat < view.state.players.size(); ++seat) {
        const mech::Player& player = view.state.players[seat];
        if (mech::player_actor(seat) == view.feedback.actor && !is_shown_seen) continue;
        const glm::vec3 color = color_of(view.state, seat);
        if (player.destroyed && !view.arena.is_versus && view.state.outcome == Outcome::playing)
            draw_ground_ring(world_of(view.arena, view.state), player.position, view.arena.rules.revival.range, 0.35f,
                             {color, 0.8f}, list);
        // Mechs pass through each other, and one that stands in the cockpit would fill the view.
        const ModelView* const model = assets.find_model(player_model);
        if (!model ||
            glm::distance(camera.position, mech::eye_of(view.arena, player)) < 2.5f * view.arena.rules.player.radius)
            continue;
        const float struck =
            std::max(0.7f - 6 * view.seconds_since(view.feedback.company.members.at(seat).hit_at, frame), 0.0f);
        const glm::vec4 flash = player.destroyed ? glm::vec4(0.04f, 0.04f, 0.04f, 0.6f)
                                : mech::is_sheltered(view.state, player)
                                    ? glm::vec4(1, 1, 1, 0.35f + 0.25f * std::sin(view.time(frame) * 0.5f))
                                    : glm::vec4(1, 0.9f, 0.7f, struck);
        model->add_to(list.items, pose_player(view, frame, *model, seat), {.team_color = color, .flash = flash});
    }
}

}  // namespace scorchcore::client
