#include "game/client/mech/view.hpp"

namespace scorchcore::client {
namespace {

using mech::EventType;

void shake_from(Afterimage& after, const mech::Player& player, glm::vec3 position, float radius) {
    after.shake = std::min(
        after.shake + 0.5f * std::max(1 - glm::distance(player.position, position) / (radius * 6), 0.0f), 1.0f);
}

bool is_heavy(const mech::Weapon& weapon) {
    return weapon.blast >= 8;
}

void show_launch(const mech::Weapon& weapon, const mech::Event& event, int tick, Afterimage& after, Audio& audio) {
    if (event.actor == mech::the_player) {
        after.fired_at = tick;
        after.shake = std::max(after.shake, is_heavy(weapon) ? 0.3f : 0.16f);
        audio.play(is_heavy(weapon) ? "launch-heavy" : "launch");
    } else {
        after.effects.muzzle_flash(event.position, event.direction, weapon.color);
        audio.play(weapon.guidance == mech::Guidance::lob ? "launch-heavy" : "launch-enemy", event.position);
    }
}

void show_event(const mech::Arena& arena, const mech::State& state, const mech::Event& event, Afterimage& after,
                Audio& audio) {
    const mech::Weapon& weapon = arena.rules.weapons[event.weapon];
    Effects& effects = after.effects;
    const int tick = state.tick - 1;
    switch (event.type) {
        case EventType::launched:
            return show_launch(weapon, event, tick, after, audio);
        case EventType::exploded:
            // One in the player's face would blind them just when they must answer it.
            if (glm::distance(event.position, mech::eye_of(arena, state.player)) < 4) {
                effects.sparks(event.position, event.direction, 14, 10, weapon.color);
            } else {
                effects.explosion(event.position, event.direction, std::max(event.amount, 2.0f), weapon.color);
            }
            shake_from(after, state.player, event.position, event.amount + 1);
            return audio.play("explosion", event.position);
        case EventType::split:
            effects.muzzle_flash(event.position, event.direction, weapon.color);
            effects.sparks(event.position, event.direction, 24, 30, weapon.color);
            return audio.play("split", event.position);
        case EventType::barrier_hit:
            effects.touch_barrier(event.position);
            return audio.play("barrier", event.position);
        case EventType::enemy_alerted:
            return audio.play("alert", event.position);
        case EventType::enemy_stepped:
            effects.dust(event.position, 3);
            shake_from(after, state.player, event.position, 4);
            return audio.play("mech-step", event.position);
        case EventType::enemy_hit:
            after.hit_at = tick;
            return audio.play("hit-marker");
        case EventType::enemy_destroyed: {
            const Cylinder hull = mech::hull_of(arena, mech::enemy_at(state, event.actor));
            const float size = std::max(hull.height, hull.radius);
            after.hit_at = after.killed_at = tick;
            effects.destruction(event.position, size);
            shake_from(after, state.player, event.position, 14 + size * 2);
            audio.play("hit-marker");
            return audio.play("explosion-large", event.position);
        }
        case EventType::player_hit:
            after.wounds.push_back({event.direction, tick});
            after.shake = std::min(after.shake + 0.3f + event.amount / 40, 1.0f);
            return audio.play("player-hit", {}, 0.55f + event.amount / 25);
        case EventType::player_landed:
            after.dip = std::min(event.amount / 45, 0.8f);
            effects.dust(event.position, 3 + event.amount / 10);
            return audio.play("land", {}, event.amount / 25);
        case EventType::player_destroyed:
            after.shake = 1;
            effects.destruction(event.position, 5);
            return audio.play("explosion-large");
        case EventType::core_on:
            return audio.play("core-on");
        case EventType::core_off:
            return audio.play("core-off");
        case EventType::cores_swapped:
            after.swapped_at = tick;
            return audio.play("core-swap");
        case EventType::weapon_selected:
            return audio.play("weapon-select");
        case EventType::locked:
            return audio.play("lock");
    }
}

void show_player_motion(const mech::State& state, Afterimage& after, Audio& audio) {
    constexpr float stride = 7;  ///< Metres between footfalls.
    const mech::Player& player = state.player;
    const glm::vec3 moved = player.position - after.player_before.position;
    after.step_lag *= 0.8f;
    if (player.on_floor && after.player_before.on_floor) {
        after.step_lag = std::clamp(after.step_lag + moved.z, -1.0f, 1.0f);
        const float before = std::floor(after.walked);
        after.walked += glm::length(glm::vec2(moved)) / stride;
        if (std::floor(after.walked) > before) audio.play("step");
    }
    if (player.thrusting) {
        after.effects.exhaust(player.position, player.velocity - glm::vec3(0, 0, 22), {0.45f, 0.7f, 1});
        after.shake = std::max(after.shake, 0.13f);
        if (after.player_before.on_floor && !player.on_floor) after.effects.dust(player.position, 4);
    }
}

}  // namespace

void show_events(const mech::Arena& arena, const mech::State& state, const std::vector<mech::Event>& events,
                 Afterimage& after, Audio& audio) {
    for (const mech::Event& event : events) show_event(arena, state, event, after, audio);
    if (state.outcome != Outcome::playing && after.ended_at == mech::long_ago) {
        after.ended_at = state.tick;
        audio.play(state.outcome == Outcome::won ? "victory" : "defeat");
    }
}

void show_motion(const mech::Arena& arena, const mech::State& state, Afterimage& after, Audio& audio) {
    constexpr float detail_range = 250;  ///< Metres beyond which small particles would not show.
    after.effects.tick();
    after.shake *= 0.9f;
    after.dip *= 0.88f;
    std::erase_if(after.wounds,
                  [&](const Afterimage::Wound& wound) { return state.tick - wound.tick > 2 * ticks_per_second; });
    show_player_motion(state, after, audio);

    for (const mech::Missile& missile : state.missiles) {
        const mech::Weapon& weapon = arena.rules.weapons[missile.weapon];
        const float distance = glm::distance(missile.position, state.player.position);
        if (missile.age % 2 != 0 || missile.age < 4 || distance > 2 * detail_range) continue;
        const glm::vec3 step = missile.velocity * tick_seconds;
        after.effects.trail(missile.position - step * 3.0f, missile.position - step, weapon.color,
                            is_heavy(weapon) ? 0.42f : 0.26f);
    }
    int phase = state.tick;
    for (const mech::Enemy& enemy : state.enemies) {
        ++phase;
        if (!enemy.alive() || glm::distance(enemy.position, state.player.position) > detail_range) continue;
        const mech::EnemyKind& kind = arena.rules.enemies[enemy.kind];
        const Cylinder hull = mech::hull_of(arena, enemy);
        if (kind.behaviour == mech::Behaviour::hover && phase % 3 == 0) {
            const Rig& rig = *arena.bodies[enemy.kind].rig;
            const PosedRig posed = mech::pose_enemy(arena, enemy, static_cast<float>(state.tick));
            after.effects.exhaust(socket_frame(rig, posed, find_socket(rig, "thruster")).position,
                                  enemy.velocity * 0.5f - glm::vec3(0, 0, 7), {1, 0.4f, 0.2f});
        }
        if (enemy.health < kind.health / 2 && phase % 14 == 0) {
            after.effects.smoke(hull.foot + glm::vec3(0, 0, hull.height), hull.radius * 0.45f);
        }
    }
}

void keep_up_sounds(const FightView& view, Audio& audio) {
    const mech::Player& player = view.state.player;
    audio.set_listener(mech::eye_of(view.arena, player), player.aim.yaw);
    if (player.thrusting) audio.loop("thruster", {}, 0.4f + static_cast<float>(mech::active_cores(player.cores)) / 20);
    Audio::Place nearest_hover;
    for (const mech::Enemy& enemy : view.state.enemies) {
        if (enemy.alive() && view.arena.rules.enemies[enemy.kind].behaviour == mech::Behaviour::hover &&
            (!nearest_hover ||
             glm::distance(enemy.position, player.position) < glm::distance(*nearest_hover, player.position))) {
            nearest_hover = enemy.position;
        }
    }
    if (nearest_hover) audio.loop("hover", nearest_hover);
}

}  // namespace scorchcore::client
