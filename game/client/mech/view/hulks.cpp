#include "game/client/mech/view/hulks.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "game/scene/broken_props.hpp"
#include "game/scene/scene_assets.hpp"
#include "game/world/body.hpp"

namespace scorchcore::client {
namespace {

constexpr float hulk_gravity = 20;
constexpr float hulk_burns = 30;  ///< Seconds.
// Metres.
constexpr float hulk_range = 260;
constexpr float hulk_fire_range = 160;
constexpr float hulk_shadow_range = 70;

/// The top of what is under a hulk. A heap that has formed round it lifts it.
float floor_under(const World& world, glm::vec3 foot) {
    constexpr float highest_lift = 2.5f;
    const float ground = ground_height(world, foot);
    const std::optional<Hit> hit = world.cast({foot + world_up * highest_lift, {glm::vec2(foot), ground}});
    return hit && hit->t > 0 ? std::max(hit->point.z, ground) : hit ? foot.z : ground;
}

/// A walker keels over backwards, and anything else slumps to one side.
float slumped_angle(const mech::EnemyKind& kind, float height, float seconds) {
    const float share = std::min(seconds / std::max(0.37f * std::sqrt(height), 1.1f), 1.0f);
    return (kind.behaviour == mech::Behaviour::mech && kind.footfalls > 0 ? 80.0f : 17.0f) * share * share;
}

/// Such a one falls as its clip has it, and neither burns nor chars.
bool has_death_clip(const mech::Arena& arena, const mech::Enemy& enemy) {
    return arena.bodies[enemy.kind].death_clip != rig_none;
}

}  // namespace

PosedRig shown_pose(const mech::Arena& arena, const mech::Enemy& enemy, float tick) {
    PosedRig posed = mech::pose_enemy(arena, enemy, tick);
    const mech::EnemyBody& body = arena.bodies[enemy.kind];
    for (std::size_t index = 0; index < body.owners.size(); ++index) {
        if (const int part = body.owners[index]; part != mech::no_part && !enemy.parts[part].alive())
            posed.parts[index] = glm::scale(posed.placement, glm::vec3(1e-3f));
    }
    return posed;
}

void Hulks::tick(const mech::Arena& arena, const mech::State& state, Effects& effects) {
    is_dead_.resize(state.enemies.size());
    for (std::size_t index = 0; index < state.enemies.size(); ++index) {
        const mech::Enemy& enemy = state.enemies[index];
        if (enemy.alive()) is_dead_[index] = false;
        const bool is_held = arena.enemies[index].carrier != mech::nobody && enemy.hit_at == mech::long_ago;
        if (enemy.alive() || enemy.waiting || is_held || is_dead_[index]) continue;
        is_dead_[index] = true;
        // One that has blown itself up leaves nothing.
        if (arena.rules.enemies[enemy.kind].explodes) continue;
        if (hulks_.size() == most_hulks) hulks_.pop_front();
        hulks_.push_back({enemy, enemy.hit_at == mech::long_ago ? state.tick : enemy.hit_at});
        mech::Enemy& body = hulks_.back().enemy;
        body.hit_at = hulks_.back().died_at;
        body.velocity.z = 0;
        // A death clip fades in from the stride that it had.
        if (has_death_clip(arena, body)) continue;
        body.velocity = {};
        body.aim.pitch = -25;
    }
    const World& world = mech::world_of(arena, state);
    for (auto& [enemy, died_at] : hulks_) {
        const Cylinder hull = mech::hull_of(arena, enemy);
        const float drop = hull.foot.z - floor_under(world, hull.foot);
        enemy.velocity.z -= hulk_gravity * tick_seconds;
        enemy.position.z += std::max(enemy.velocity.z * tick_seconds, -drop);
        if (drop < -enemy.velocity.z * tick_seconds) {
            if (enemy.velocity.z < -8) effects.dust(hull.foot, hull.radius * 2);
            enemy.velocity.z = 0;
        }
        if (has_death_clip(arena, enemy)) continue;
        const float vigour = std::min(3 * (1 - to_seconds(state.tick - died_at) / hulk_burns), 1.0f);
        if (vigour > 0 && glm::distance(hull.foot, state.players.front().position) < hulk_fire_range)
            effects.blaze(hull.foot + world_up * 1.2f, std::min(0.7f + hull.radius * 0.3f, 2.0f) * vigour);
    }
}

void Hulks::draw(const mech::Arena& arena, SceneAssets& assets, float now, glm::vec3 eye, DrawList& list) const {
    for (const auto& [enemy, died_at] : hulks_) {
        const float distance = glm::distance(enemy.position, eye);
        if (distance > hulk_range) continue;
        const mech::EnemyKind& kind = arena.rules.enemies[enemy.kind];
        const ModelView& model = assets.model(kind.model);
        if (model.rig().parts.size() != arena.bodies[enemy.kind].rig->parts.size()) continue;
        const ModelLook look{.casts_shadow = distance < hulk_shadow_range};
        if (has_death_clip(arena, enemy)) {
            model.add_to(list.items, shown_pose(arena, enemy, now), look);
            continue;
        }
        const Cylinder hull = mech::hull_of(arena, enemy);
        // It stops nothing, so the player can walk into it, and would then see only its inside.
        if (glm::distance(hull.foot, eye) < hull.height * 0.6f) continue;
        const float angle =
            slumped_angle(kind, hull.height, std::max(now - static_cast<float>(died_at), 0.0f) * tick_seconds);
        // Its legs slide from under it, so that its middle lands about where it stood.
        const glm::vec2 forward = heading_vector(enemy.heading);
        const glm::vec3 slid = glm::vec3(forward * (hull.height * 0.45f), hull.radius * 0.2f) * heading_vector(angle).y;
        const glm::mat4 slump = glm::translate(
            rotated(glm::translate(glm::mat4(1), hull.foot + slid), -angle, {left_of(forward), 0}), -hull.foot);

        PosedRig posed = shown_pose(arena, enemy, static_cast<float>(died_at));
        posed.placement = slump * posed.placement;
        for (glm::mat4& part : posed.parts) part = slump * part;
        const std::size_t first = list.items.size();
        model.add_to(list.items, posed, look);
        char_items(list.items, first, 1);
    }
}

}  // namespace scorchcore::client
