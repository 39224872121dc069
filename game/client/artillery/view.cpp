#include "game/client/artillery/view.hpp"

#include "game/scene/scene_assets.hpp"

namespace scorchcore::client {
namespace {

using artillery::Phase;

void draw_tank(const MatchView& view, int index, SceneAssets& assets, const Frame& frame, const Camera& camera,
               DrawList& list) {
    constexpr float tread_length = 3.1f;
    const artillery::Tank& tank = view.state.players[index].tank;
    const MatchFeedback::PlayerFeedback& feedback = view.feedback.players.at(index);
    const glm::vec3 color = view.config.setup.players[index].color;
    const ModelView& model = assets.model(tank_model);
    const Rig& rig = model.rig();
    RigPose pose = sample_clip(rig, find_clip(rig, "drive"), glm::fract(tank.driven / tread_length));
    add_pose(pose, sample_clip(rig, find_clip(rig, "fire"), view.seconds_since(feedback.fired_at, frame)));
    const Aim aim = aim_along(direction_of({tank.aim.yaw, std::min(tank.aim.pitch, 89.9f)}) * tank.axes);
    aim_part(rig, pose, find_part(rig, "turret"), aim.yaw, 0);
    aim_part(rig, pose, find_part(rig, "barrel"), 0, tank.alive() ? aim.pitch : -8);

    glm::mat4 placement(tank.axes * tank_enlargement(tank.position, camera));
    placement[3] = {tank.position + glm::vec3(0, 0, tank.fall_speed * (1 - frame.blend) * tick_seconds), 1};
    const float flash = 0.8f - 4 * view.seconds_since(feedback.hurt_at, frame);
    // In the dark, and from afar, it glows a little in its own color.
    const float glow = 0.16f * list.sky.darkness + 0.25f * (tank_enlargement(tank.position, camera) - 1);
    const glm::vec4 overlay = !tank.alive() ? glm::vec4(0.07f, 0.06f, 0.06f, 0.8f)
                              : flash > 0   ? glm::vec4(1, 0.9f, 0.7f, flash)
                                            : glm::vec4(color, glow);
    model.add_to(list.items, pose_rig(rig, pose, placement), {color, overlay});
    if (tank.alive() && tank.shield > 0) {
        assets.model(shield_model)
            .add_to(list.items, placement, {.flash = {1, 1, 1, std::max(flash, 0.0f)}, .casts_shadow = false});
    }
    if (tank.parachute_open) assets.model(parachute_model).add_to(list.items, placement, {color});
}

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

/// A dashed line that keeps its width on the screen.
void draw_trail(const std::vector<glm::vec3>& trail, glm::vec4 color, const Camera& camera, DrawList& list) {
    for (std::size_t point = 1; point < trail.size(); ++point) {
        const glm::vec3 middle = (trail[point - 1] + trail[point]) / 2.0f;
        const float distance = glm::distance(middle, camera.position);
        const glm::vec4 faded(glm::vec3(color), color.a * glm::smoothstep(12.0f, 30.0f, distance));
        list.particles.push_back(
            {middle, 0.04f + distance * 0.0036f, faded, Sprite::spark, 0.2f, 0, (trail[point] - middle) * 1.1f});
    }
}

/// Dots along the first part of the shot, which show its way and its power but not where it lands.
void draw_aim(const MatchView& view, const Frame& frame, DrawList& list) {
    constexpr int dots = 9;
    const artillery::Tank& tank = view.state.tank();
    const glm::vec3 way = direction_of(tank.aim);
    const float crawl = glm::fract(view.seconds_since(0, frame) * 1.5f);
    for (int dot = 0; dot < dots; ++dot) {
        const float share = (static_cast<float>(dot) + crawl) / dots;
        const float time = share * 0.32f;
        const glm::vec3 at = tank.pivot() + way * (artillery::barrel_length + tank.power * time) -
                             glm::vec3(0, 0, view.state.gravity * time * time / 2);
        list.particles.push_back({at,
                                  0.3f,
                                  {glm::mix(view.acting_player().color, glm::vec3(1), 0.35f), 1 - share * share},
                                  Sprite::spark,
                                  0.35f});
    }
}

void draw_shell(const artillery::Shell& shell, const artillery::Weapon& weapon, const ModelView& model,
                const Frame& frame, DrawList& list) {
    const glm::vec3 position = shell.position - shell.velocity * static_cast<double>((1 - frame.blend) * tick_seconds);
    const Aim aim = aim_along(shell.velocity);
    if (weapon.burn > 0 && shell.is_piece) return list.lights.push_back({position, 26, weapon.color * 0.7f});
    glm::mat4 placement = frame_matrix(position, {0, -aim.pitch, aim.yaw});
    for (int axis = 0; axis < 3; ++axis) placement[axis] *= 1.6f + std::min(weapon.blast / 25, 2.0f);
    model.add_to(list.items, placement, {.casts_shadow = false});
    list.particles.push_back({position - direction_of(aim) * 1.0f, 1.2f, {weapon.color, 0.8f}});
}

/// A solid arrow at the top right of the view, which points where the wind blows.
void draw_wind(const MatchView& view, const ModelView& model, const Frame& frame, const Camera& camera,
               DrawList& list) {
    if (view.state.wind == glm::vec2(0)) return;
    // The same scale as the HUD's, so that it stays over its label.
    const float size = std::min(frame.settings.hud_scale, frame.aspect * 0.75f);
    const float half_height = std::tan(glm::radians(camera.field_of_view / 2));
    const glm::vec3 sight = camera.forward() + camera.right() * (half_height * (frame.aspect - 0.225f * size)) +
                            camera.up() * (half_height * (1 - 0.175f * size));
    // Its depth runs along the line of sight, so that the corner does not skew it. It is tipped up like a compass.
    const glm::vec3 ahead = camera.up() * 0.72f + sight * 0.7f;
    const glm::vec3 upwards = camera.up() * 0.7f - sight * 0.72f;
    const glm::vec2 blown = heading_vector(yaw_of(view.state.wind) - camera.yaw);
    const glm::mat3 axes(ahead * blown.x - camera.right() * blown.y, -ahead * blown.y - camera.right() * blown.x,
                         upwards * 2.2f);
    glm::mat4 placement(axes * (0.38f * size));
    placement[3] = {camera.position + sight * 6.0f, 1};
    model.add_to(list.foreground, placement,
                 {.flash = {view.acting_player().color, 0.45f + 0.2f * list.sky.darkness}, .casts_shadow = false});
}

}  // namespace

float tank_enlargement(glm::vec3 tank, const Camera& camera) {
    return std::clamp(glm::distance(tank, camera.position) / 130, 1.0f, 2.0f);
}

bool shows_instruments(const artillery::State& state) {
    return state.phase != Phase::shopping && state.phase < Phase::round_over;
}

void draw_match(const MatchView& view, SceneAssets& assets, const Frame& frame, const Camera& camera, DrawList& list) {
    const artillery::State& state = view.state;
    if (state.phase == Phase::shopping) return;
    for (int index = 0; index < std::ssize(state.players); ++index) {
        if (!is_hidden(state.world, state.players[index].tank, camera))
            draw_tank(view, index, assets, frame, camera, list);
        if (!state.players[index].tank.alive()) continue;
        const glm::vec4 color(view.config.setup.players[index].color, index == state.turn ? 0.95f : 0.45f);
        draw_trail(view.feedback.players.at(index).trail, color, camera, list);
    }
    if (state.phase == Phase::acting) draw_aim(view, frame, list);
    for (const artillery::Shell& shell : state.shells) {
        draw_shell(shell, view.config.rules.weapons[shell.weapon], assets.model(shell_model), frame, list);
    }
    if (shows_instruments(state)) {
        draw_wind(view, assets.model(wind_model), frame, camera, list);
        list.lights.push_back({state.tank().pivot(), 24, glm::vec3(0.5f, 0.42f, 0.28f) * list.sky.darkness});
    }
    if (state.destruction) {
        list.decal_texture = assets.texture(scorch_texture);
        view.feedback.damage.draw(list, camera.position);
    }
    view.feedback.effects.draw(list, frame.blend, camera.position, frame.settings.quality, 0.5f);
}

}  // namespace scorchcore::client
