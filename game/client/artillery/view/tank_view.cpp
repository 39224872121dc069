#include "game/client/artillery/view/view.hpp"
#include "game/scene/scene_assets.hpp"

namespace scorchcore::client {
namespace {

/// Whether a distant tank is wholly behind hills or buildings, so that its triangles can be saved.
bool is_hidden(const World& world, const artillery::Tank& tank, const Camera& camera) {
    if (tank.parachute_open || glm::distance(tank.position, camera.position) < 90) return false;
    const float reach = 4.5f * tank_enlargement(tank.position, camera);
    for (const float aside : {0.0f, -1.0f, 1.0f}) {
        for (const float above : {1.3f, 0.3f}) {
            if (world.in_sight(camera.position,
                               tank.position + (camera.right() * aside + glm::vec3(0, 0, above)) * reach))
                return false;
        }
    }
    return true;
}

void draw_shield(const artillery::Tank& tank, const ModelView& bubble, glm::mat4 placement, float flash, float seconds,
                 DrawList& list) {
    if (tank.shield_kind == artillery::repulsor) {
        // Rings that spread outwards, as its field pushes.
        for (const float phase : {0.0f, 0.5f}) {
            const float age = glm::fract(seconds * 0.7f + phase);
            list.particles.push_back(
                {tank.pivot(), 4 + 6 * age, {0.75f, 0.45f, 1, 0.7f * (1 - age)}, Sprite::ring, 0.6f});
        }
    }
    const glm::vec4 tint = tank.shield_kind == artillery::deflector  ? glm::vec4(1, 0.8f, 0.3f, 0.8f)
                           : tank.shield_kind == artillery::repulsor ? glm::vec4(0.7f, 0.4f, 1, 0.8f)
                                                                     : glm::vec4(0);
    if (tank.shield_kind == artillery::deflector) placement *= glm::mat4(glm::mat3(1.3f));
    bubble.add_to(list.items, placement,
                  {.flash = flash > 0 ? glm::vec4(1, 1, 1, flash) : tint, .casts_shadow = false});
}

}  // namespace

const std::string& model_of(const MatchView& view, int seat) {
    const std::string& own = view.config.setup.players[seat].model;
    return own.empty() ? kind_of(view.config.rules, view.state.players[seat]).model : own;
}

glm::mat4 fit_to_tank(const Box& model_bounds, float facing) {
    constexpr Span tank_lengths{5, 9.5f};  // With the barrel.
    constexpr float fitted_length = 6.2f;
    const glm::mat4 turned = rotated(glm::mat4(1), -facing, world_up);
    const glm::vec3 size = model_bounds.size();
    const float length = std::max({size.x, size.y, size.z});
    if (model_bounds.empty() || length <= 0 || (length >= tank_lengths.low && length <= tank_lengths.high))
        return turned;
    glm::mat4 fit(glm::mat3(fitted_length / length));
    fit[3] = {glm::vec3(glm::vec2(model_bounds.center()), model_bounds.min.z) * (-fitted_length / length), 1};
    return turned * fit;
}

float tank_enlargement(glm::vec3 tank, const Camera& camera) {
    return std::clamp(glm::distance(tank, camera.position) / 130, 1.0f, 2.0f);
}

void draw_tank(const MatchView& view, int seat, SceneAssets& assets, const Frame& frame, const Camera& camera,
               DrawList& list) {
    constexpr float tread_length = 3.1f;
    const artillery::Tank& tank = view.tank_at(seat);
    if (is_hidden(view.state.world, tank, camera)) return;
    const artillery::TankKind& kind = kind_of(view.config.rules, view.state.players[seat]);
    const MatchFeedback::PlayerFeedback& feedback = view.feedback.players.at(seat);
    const glm::vec3 color = view.config.setup.players[seat].color;
    const ModelView& model = assets.model(model_of(view, seat));
    const Rig& rig = model.rig();
    RigPose pose = sample_clip(rig, find_clip(rig, "drive"), glm::fract(tank.driven / tread_length));
    add_pose(pose, sample_clip(rig, find_clip(rig, "fire"), view.seconds_since(feedback.fired_at, frame)));
    const Aim aim = aim_along(direction_of({tank.aim.yaw, std::min(tank.aim.pitch, 89.9f)}) * tank.axes);
    const int turret = find_part(rig, kind.yaw_part);
    aim_part(rig, pose, turret, aim.yaw, 0);
    aim_part(rig, pose, find_part(rig, kind.pitch_part), 0, tank.alive() ? aim.pitch : -8);

    glm::mat4 placement(tank.axes * tank_enlargement(tank.position, camera));
    placement[3] = {tank.position - glm::vec3(tank.drift, -tank.fall_speed) * ((1 - frame.blend) * tick_seconds), 1};
    const float flash = 0.8f - 4 * view.seconds_since(feedback.hurt_at, frame);
    // In the dark, and from afar, it glows a little in its own color.
    const float glow = 0.16f * list.sky.darkness + 0.25f * (tank_enlargement(tank.position, camera) - 1);
    const glm::vec4 overlay = !tank.alive() ? glm::vec4(0.07f, 0.06f, 0.06f, 0.8f)
                              : flash > 0   ? glm::vec4(1, 0.9f, 0.7f, flash)
                                            : glm::vec4(color, glow);
    // A model with no turret turns as a whole.
    const glm::mat4 fit = fit_to_tank(model.bounds(), kind.facing - (turret == rig_none ? aim.yaw : 0));
    model.add_to(list.items, pose_rig(rig, pose, placement * fit), {color, overlay});
    if (tank.alive() && tank.shield > 0)
        draw_shield(tank, assets.model(shield_model), placement, flash, view.seconds_since(0, frame), list);
    if (tank.parachute_open) assets.model(parachute_model).add_to(list.items, placement, {color});
}

}  // namespace scorchcore::client
