#include "game/client/mech/view/view.hpp"

#include "game/scene/scene_assets.hpp"
#include "game/scene/skyline.hpp"

namespace scorchcore::client {
namespace {

/// From model space, where +X is forward and +Z up, to the world.
glm::mat4 facing_matrix(glm::vec3 position, glm::vec3 forward, glm::vec3 left) {
    return {{forward, 0}, {left, 0}, {glm::cross(forward, left), 0}, {position, 1}};
}

void draw_enemies(const FightView& view, SceneAssets& assets, const Frame& frame, const Camera& camera,
                  DrawList& list) {
    constexpr float shadow_range = 120;
    for (mech::Actor actor = 0; actor < std::ssize(view.state.enemies); ++actor) {
        mech::Enemy enemy = mech::enemy_at(view.state, actor);
        const float distance = glm::distance(enemy.position, camera.position);
        if (!enemy.alive() || distance > list.sky.visibility) continue;
        const glm::vec3 behind = enemy.velocity * ((1 - frame.blend) * tick_seconds);
        enemy.position -= behind;
        enemy.position.z += drop_height(view.time(frame) - static_cast<float>(enemy.arrived_at));
        enemy.walked -= glm::length(glm::vec2(behind));
        // A boss is hit all the time, and fills the view.
        const float flash = std::max(0.85f - 6 * view.seconds_since(enemy.hit_at, frame), 0.0f) *
                            (view.arena.rules.enemies[enemy.kind].boss ? 0.2f : 1);
        const ModelView& model = assets.model(view.arena.rules.enemies[enemy.kind].model);
        // The two differ only while a file that has changed cannot be read.
        if (model.rig().parts.size() != view.arena.bodies[enemy.kind].rig->parts.size()) continue;
        model.add_to(
            list.items, shown_pose(view.arena, enemy, view.time(frame)),
            {.flash = enemy.ally && flash == 0 ? glm::vec4(ally_color, 0.28f) : glm::vec4(1, 0.9f, 0.7f, flash),
             .casts_shadow = distance < shadow_range || !enemy.parts.empty()});
    }
}

void draw_missiles(const FightView& view, SceneAssets& assets, const Frame& frame, const Camera& camera,
                   DrawList& list) {
    constexpr float model_range = 70;
    for (const mech::Missile& missile : view.state.missiles) {
        const mech::Weapon& weapon = view.arena.rules.weapons[missile.weapon];
        const glm::vec3 position = missile.position - missile.velocity * ((1 - frame.blend) * tick_seconds);
        const glm::vec3 forward = unit_or(missile.velocity, missile.course);
        const float distance = glm::distance(position, camera.position);
        glm::vec3 nozzle = position;
        if (distance > 2 && distance < model_range) {
            const glm::vec3 left(left_of(unit_or(glm::vec2(forward), {1, 0})), 0);
            const ModelView& model = assets.model(weapon.model);
            const PosedRig posed =
                pose_rig(model.rig(), rest_pose(model.rig()), facing_matrix(position, forward, left));
            model.add_to(list.items, posed.placement, {.casts_shadow = false});
            nozzle = socket_frame(model.rig(), posed, find_socket(model.rig(), "thruster")).position;
        }
        // What comes at the player glows in the enemy's color, and never shrinks out of sight.
        const bool hostile = !mech::is_friendly(view.state, missile.owner) ||
                             mech::are_rivals(view.arena, view.state, view.feedback.actor, missile.owner);
        const float radius = std::min(hostile ? 0.8f + distance * 0.011f : 0.4f + distance * 0.007f, distance * 0.06f);

        list.particles.push_back({nozzle, radius * 1.6f, {hostile ? frame.settings.colors.enemy : weapon.color, 1}});
        list.particles.push_back({nozzle, radius, {1, 0.95f, 0.8f, 1}, Sprite::flare, 1, view.time(frame) * 0.2f});
    }
}

void draw_cockpit(const FightView& view, SceneAssets& assets, const Frame& frame, const Camera& camera,
                  DrawList& list) {
    const ModelView* const model = assets.find_model(cockpit_model);
    if (!model || view.player().destroyed) return;
    // It lags behind the mech's motion, and keeps its place on the screen at any field of view.
    const glm::vec3 velocity = glm::mix(view.feedback.player_before.velocity, view.player().velocity, frame.blend);
    const glm::vec2 swing = view.feedback.gait.swing(frame.blend) * std::min(frame.settings.shake, 1.0f);
    const glm::vec3 sway =
        camera.right() * swing.x + camera.up() * swing.y - velocity * (0.025f / std::max(glm::length(velocity), 25.0f));
    const float zoom = std::tan(glm::radians(camera.field_of_view / 2)) / std::tan(glm::radians(31.0f));
    glm::mat4 placement = facing_matrix(camera.position + sway, camera.forward(), -camera.right());
    placement[1] *= zoom;
    placement[2] *= zoom;

    const Rig& rig = model->rig();
    const float since_shot = view.seconds_since(view.feedback.fired_at, frame);
    const PosedRig posed = pose_rig(rig, sample_clip(rig, find_clip(rig, "fire"), since_shot), placement);
    model->add_to(list.foreground, posed, {.casts_shadow = false});
    if (const float glare = 1 - since_shot / 0.09f; glare > 0) {
        const SocketFrame muzzle =
            socket_frame(rig, posed, find_socket(rig, view.player().launches % 2 == 0 ? "muzzle" : "muzzle2"));
        const glm::vec3 position = muzzle.position + camera.forward() * 0.3f;
        list.particles.push_back({position, 0.5f, {1, 0.75f, 0.4f, glare}, Sprite::flare, 1, view.time(frame)});
        list.lights.push_back({position, 14, glm::vec3(1, 0.6f, 0.25f) * glare});
    }
}

}  // namespace

Camera player_camera(const FightView& view, const Frame& frame, glm::vec2 aim) {
    const FightFeedback& feedback = view.feedback;
    const mech::Player& player = view.player();
    Camera camera{.position = glm::mix(mech::eye_of(view.arena, feedback.player_before),
                                       mech::eye_of(view.arena, player), frame.blend),
                  .yaw = aim.x,
                  .pitch = aim.y,
                  .near = std::min(0.4f, view.arena.rules.player.radius / 3)};
    const float motion = std::min(frame.settings.shake, 1.0f);
    const float widening = 1 + 0.12f * feedback.rush * motion;
    camera.field_of_view =
        2 * glm::degrees(std::atan(std::tan(glm::radians(frame.settings.field_of_view / 2)) * widening * 9 / 16));

    const float time = view.time(frame);
    const float shake = feedback.shake * feedback.shake * frame.settings.shake;
    const glm::vec3 velocity = glm::mix(feedback.player_before.velocity, player.velocity, frame.blend);
    camera.position.z -= (feedback.dip + feedback.gait.sag(frame.blend)) * motion + std::max(feedback.step_lag, 0.0f);
    camera.roll =
        1.8f * shake * std::sin(time * 1.3f) - 0.045f * frame.settings.shake * glm::dot(velocity, camera.right());
    camera.roll += feedback.gait.lean(frame.blend) * motion;
    camera.yaw += 0.7f * shake * std::sin(time * 1.9f);
    camera.pitch += 0.9f * shake * std::sin(time * 2.3f + 1);
    if (player.destroyed) {
        // The wreck keels over.
        const float fallen =
            1 - std::exp(-2.5f * view.seconds_since(
                                     player.fell_at == mech::long_ago ? feedback.ended_at : player.fell_at, frame));
        camera.position.z -= view.arena.rules.player.eye_height * 0.55f * fallen;
        camera.roll += 24 * fallen;
    }
    return camera;
}

void draw_fight(const FightView& view, SceneAssets& assets, const Frame& frame, const Camera& camera, DrawList& list) {
    const Box& bounds = view.arena.world->bounds();
    list.barrier = Barrier{{bounds.min, bounds.max}, frame.settings.colors.barrier, {{camera.position, 45, 1}}};
    draw_enemies(view, assets, frame, camera, list);
    draw_company(view, assets, frame, camera, list);
    view.feedback.hulks.draw(view.arena, assets, view.time(frame), camera.position, list);
    draw_missiles(view, assets, frame, camera, list);
    draw_warnings(view, frame, camera, list);
    draw_cockpit(view, assets, frame, camera, list);
    if (view.state.destruction) {
        list.decal_texture = assets.texture(scorch_texture);
        view.feedback.damage.draw(list, camera.position);
    }
    view.feedback.effects.draw(list, frame.blend, camera.position, frame.settings.quality);
    cull_hidden(list, world_of(view.arena, view.state), camera.position);
}

}  // namespace scorchcore::client
