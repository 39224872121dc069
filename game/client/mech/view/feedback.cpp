#include "game/client/mech/view/debriefing.hpp"
#include "game/client/mech/view/view.hpp"
#include "game/mech/parts.hpp"
#include "game/mech/tick.hpp"
#include "game/world/body.hpp"

namespace scorchcore::client {
namespace {

using mech::EventType;

void shake_from(FightFeedback& feedback, const mech::Player& player, glm::vec3 position, float radius) {
    feedback.shake = std::min(
        feedback.shake + 0.5f * std::max(1 - glm::distance(player.position, position) / (radius * 6), 0.0f), 1.0f);
}

bool is_heavy(const mech::Weapon& weapon) {
    return weapon.blast >= 8 || weapon.damage >= 60;
}

/// It is too fast to be seen coming, and is heard as a gun.
bool is_shell(const mech::Weapon& weapon) {
    return weapon.speed > 300;
}

void show_launch(const mech::Weapon& weapon, const mech::Event& event, int tick, FightFeedback& feedback,
                 Audio& audio) {
    if (event.actor == feedback.actor) {
        feedback.fired_at = tick;
        feedback.gait.jolt({0, is_heavy(weapon) ? 0.3f : 0.06f});
        feedback.shake = std::max(feedback.shake, is_heavy(weapon) ? 0.3f : 0.16f);
        audio.play(is_heavy(weapon) ? "launch-heavy" : "launch");
    } else {
        feedback.effects.muzzle_flash(event.position, event.direction, weapon.color);
        const bool is_lob = weapon.guidance == mech::Guidance::lob;
        audio.play(is_lob ? "launch-lob" : is_shell(weapon) ? "longgun-fire" : "launch-enemy", event.position);
    }
}

void show_footfall(const mech::Arena& arena, const mech::State& state, const mech::Event& event,
                   FightFeedback& feedback, Audio& audio) {
    constexpr float giant = 20;  ///< Metres tall.
    const Cylinder hull = mech::hull_of(arena, mech::enemy_at(state, event.actor));
    const bool is_giant = hull.height > giant;
    feedback.effects.dust(event.position, is_giant ? hull.radius : 3);
    shake_from(feedback, feedback.player, event.position, is_giant ? hull.height : 4);
    audio.play(is_giant ? "boss-step" : "mech-step", event.position);
}

/// Sounds faster as a lob nears the spot where the player is.
void sound_alarm(const mech::Arena& arena, const mech::State& state, FightFeedback& feedback, Audio& audio) {
    const float seconds = seconds_to_lob(arena, state, feedback.player);
    if (!std::isfinite(seconds) || state.outcome != Outcome::playing ||
        to_seconds(state.tick - feedback.alarm_at) < std::clamp(seconds * 0.35f, 0.35f, 0.9f))
        return;
    feedback.alarm_at = state.tick;
    audio.play("lob-alarm");
}

/// Marks what a blast has struck, and knocks pieces off a wall.
void show_impact(const World& world, const mech::Event& event, FightFeedback& feedback) {
    feedback.damage.scorch(world, {event.position, std::clamp(event.amount * 0.8f, 2.4f, 9.0f)});
    const std::optional<Hit> hit = world.cast({event.position + event.direction, event.position - event.direction});
    if (!hit || (hit->surface != Surface::building && hit->surface != Surface::roof)) return;
    const glm::vec3 start = hit->point + hit->normal;
    feedback.effects.fragments(start, hit->normal, 7, 11, masonry_color);
    feedback.effects.dust_cloud(start, start + hit->normal * 3.0f - world_up * 2.0f, 2.2f, 1.6f);
}

void show_event(const mech::Arena& arena, const mech::State& state, const mech::Event& event, FightFeedback& feedback,
                Audio& audio) {
    const mech::Weapon& weapon = arena.rules.weapons[event.weapon];
    Effects& effects = feedback.effects;
    const int tick = state.tick - 1;
    switch (event.type) {
        case EventType::launched:
            return show_launch(weapon, event, tick, feedback, audio);
        case EventType::exploded:
            // One in the player's face would blind them just when they must answer it.
            if (glm::distance(event.position, mech::eye_of(arena, feedback.player)) < 4) {
                effects.sparks(event.position, event.direction, 14, 10, weapon.color);
            } else {
                effects.explosion(event.position, event.direction, std::max(event.amount, 2.0f), weapon.color);
            }
            if (state.destruction) show_impact(mech::world_of(arena, state), event, feedback);
            shake_from(feedback, feedback.player, event.position, event.amount + 1);
            return audio.play("explosion", event.position);
        case EventType::split:
            effects.muzzle_flash(event.position, event.direction, weapon.color);
            effects.sparks(event.position, event.direction, 24, 30, weapon.color);
            return audio.play("split", event.position);
        case EventType::barrier_hit:
            effects.touch_barrier(event.position);
            return audio.play("barrier", event.position);
        case EventType::enemy_alerted:
            return audio.play(
                arena.rules.enemies[mech::enemy_at(state, event.actor).kind].explodes ? "rusher" : "alert",
                event.position);
        case EventType::enemy_stepped:
            return show_footfall(arena, state, event, feedback, audio);
        case EventType::enemy_hit:
            if (mech::is_friendly(state, event.actor) || (mech::is_player(event.by) && event.by != feedback.actor))
                return;
            feedback.hit_at = tick;
            return audio.play("hit-marker");
        case EventType::enemy_destroyed: {
            const Cylinder hull = mech::hull_of(arena, mech::enemy_at(state, event.actor));
            const float size = std::max(hull.height, hull.radius);
            if (!mech::is_friendly(state, event.actor)) feedback.hit_at = feedback.killed_at = tick;
            // A fireball would hide its death clip.
            if (arena.bodies[mech::enemy_at(state, event.actor).kind].death_clip != rig_none)
                return audio.play("hit-marker");
            effects.destruction(event.position, std::min(size, 18.0f));
            const mech::Enemy& enemy = mech::enemy_at(state, event.actor);
            for (std::size_t part = 0; part < enemy.parts.size(); ++part)
                effects.explosion(mech::part_center(arena, enemy, part), {}, size / 3, {1, 0.6f, 0.2f});
            shake_from(feedback, feedback.player, event.position, 14 + size * 2);
            audio.play("hit-marker");
            return audio.play("explosion-large", event.position);
        }
        case EventType::player_hit:
            feedback.damage_marks.push_back({event.direction, tick});
            feedback.shake = std::min(feedback.shake + 0.3f + event.amount / 40, 1.0f);
            return audio.play("player-hit", {}, 0.55f + event.amount / 25);
        case EventType::player_landed:
            feedback.gait.jolt({0, -0.4f});
            feedback.dip = std::min(event.amount / 45, 0.8f);
            effects.dust(event.position, 3 + event.amount / 10);
            return audio.play("land", {}, event.amount / 25);
        case EventType::player_destroyed:
            feedback.shake = 1;
            effects.destruction(event.position, 5);
            return audio.play("explosion-large");
        case EventType::core_on:
            return audio.play("core-on");
        case EventType::core_off:
            return audio.play("core-off");
        case EventType::cores_swapped:
            feedback.swapped_at = tick;
            return audio.play("core-swap");
        case EventType::weapon_selected:
            return audio.play("weapon-select");
        case EventType::locked:
            return audio.play("lock");
        case EventType::enemy_arrived:
            return audio.play("drop", event.position);
        case EventType::struck:
            effects.sparks(event.position, world_up, 20, 14, {1, 0.8f, 0.4f});
            return audio.play("crunch", event.position);
        case EventType::pickup_taken:
            effects.sparks(event.position + world_up, world_up, 30, 12, {0.5f, 1, 0.7f});
            return audio.play("pickup");
        case EventType::repaired:
            return feedback.announce("CORES REPAIRED", tick);
        case EventType::weapon_given:
            feedback.announce("NEW WEAPON: " + capitals(weapon.name), tick);
            return audio.play("pickup");
        case EventType::wave_began:
            feedback.announce("WAVE " + std::to_string(state.siege.wave), tick);
            return audio.play("objective");
        case EventType::cores_shut_down:
            feedback.shut_down_at = tick;
            return audio.play("core-swap");
        case EventType::dashed:
            feedback.shake = std::max(feedback.shake, 0.3f);
            effects.dust(event.position, 5);
            return audio.play("dash");
        case EventType::overheated:
            return audio.play("overheat");
        case EventType::charging: {
            const mech::EnemyKind& kind = arena.rules.enemies[mech::enemy_at(state, event.actor).kind];
            return audio.play(kind.behaviour == mech::Behaviour::melee ? "rusher" : "longgun-charge", event.position);
        }
        case EventType::shield_hit:
            if (!mech::is_friendly(state, event.actor)) feedback.blocked_at = tick;
            effects.deflection(event.position, event.direction);
            return audio.play("shield-hit", event.position);
        case EventType::part_lost:
            effects.destruction(event.position, event.amount * 1.5f);
            shake_from(feedback, feedback.player, event.position, 25);
            feedback.killed_at = feedback.hit_at = tick;
            feedback.announce(
                capitals(arena.rules.enemies[mech::enemy_at(state, event.actor).kind].parts[event.part].title) +
                    " DESTROYED",
                tick);
            return audio.play("part-lost", event.position);
        case EventType::player_returned:
            feedback.announce("BACK IN THE FIGHT", tick);
            return audio.play("core-swap");
        case EventType::released:
            effects.sparks(event.position, -world_up, 16, 12, {1, 0.7f, 0.3f});
            return audio.play("split", event.position);
    }
}

/// What another player does and suffers is seen from outside. False for an event that looks the same whoever's it is.
bool show_others_event(const mech::Event& event, FightFeedback& feedback, Audio& audio) {
    const int tick = feedback.company.tick();
    switch (event.type) {
        case EventType::launched:
        case EventType::exploded:
        case EventType::split:
            return false;
        case EventType::player_destroyed:
            feedback.effects.destruction(event.position, 6);
            audio.play("explosion-large", event.position);
            if (event.by == feedback.actor) feedback.killed_at = tick;
            [[fallthrough]];
        case EventType::player_hit:
            if (event.by != feedback.actor) break;
            feedback.hit_at = tick;
            audio.play("hit-marker");
            break;
        case EventType::player_landed:
        case EventType::dashed:
            feedback.effects.dust(event.position, 5);
            audio.play(event.type == EventType::dashed ? "dash" : "land", event.position);
            break;
        case EventType::player_returned:
        case EventType::pickup_taken:
            feedback.effects.sparks(event.position + world_up * 2.0f, world_up, 30, 12, {0.5f, 1, 0.7f});
            audio.play("pickup", event.position);
            break;
        default:
            break;
    }
    return true;
}

/// Whether a player's own inputs alone bring it about.
bool is_foreseeable(EventType type) {
    constexpr std::array types{EventType::launched,  EventType::player_landed,   EventType::core_on,
                               EventType::core_off,  EventType::weapon_selected, EventType::dashed,
                               EventType::overheated};
    return std::ranges::count(types, type) > 0;
}

bool was_foreseen(const mech::Event& event, FightFeedback& feedback) {
    if (!feedback.is_predicted || event.actor != feedback.actor || !is_foreseeable(event.type)) return false;
    // Only the first missile of a salvo is foreseen.
    if (event.type != EventType::launched) return true;
    return std::exchange(feedback.launches_foreseen, std::max(feedback.launches_foreseen - 1, 0)) > 0;
}

void sound_mission(const MissionProgress& mission, FightFeedback& feedback, Audio& audio) {
    const int seen_at = std::exchange(feedback.mission_seen_at, mission.tick);
    if (!mission.messages.empty() && mission.messages.back().at > seen_at) audio.play("radio");
    const auto has_changed = [&](const MissionProgress::Goal& goal) {
        return std::max(goal.shown_at, goal.ended_at) > seen_at;
    };
    if (std::ranges::any_of(mission.goals, has_changed)) audio.play("objective");
}

/// The jets of one that is dropped in, and the dust as it lands.
void show_landing(const Cylinder& hull, int ticks, FightFeedback& feedback, Audio& audio) {
    const glm::vec3 foot = hull.foot + world_up * drop_height(static_cast<float>(ticks));
    if (ticks < mech::landing_time) {
        feedback.effects.exhaust(foot, {0, 0, -40}, {1, 0.6f, 0.25f});
        return feedback.effects.trail(foot, hull.foot + world_up * drop_height(static_cast<float>(ticks - 1)),
                                      {1, 0.6f, 0.25f}, 0.9f);
    }
    feedback.effects.dust(foot, hull.radius * 2.5f);
    audio.play("mech-step", foot);
}

}  // namespace

std::string capitals(std::string text) {
    for (char& letter : text) letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    return text;
}

void show_player_motion(const mech::Arena& arena, const mech::State& state, FightFeedback& feedback, Audio& audio) {
    const mech::Player& player = feedback.player;
    const glm::vec3 moved = player.position - feedback.player_before.position;
    feedback.step_lag *= 0.8f;
    if (player.on_floor && feedback.player_before.on_floor) {
        feedback.step_lag = std::clamp(feedback.step_lag + moved.z, -1.0f, 1.0f);
    }
    const bool dashes = to_seconds(state.tick - player.dashed_at) < arena.rules.player.dash_seconds;
    feedback.rush = glm::mix(feedback.rush, dashes ? 1.0f : 0.0f, dashes ? 0.3f : 0.12f);
    if (feedback.gait.tick(feedback.player_before, player)) {
        audio.play("step");
        feedback.shake = std::max(feedback.shake, 0.2f);
        const glm::vec3 ahead = player.position + player.velocity * 0.4f + world_up * wading_depth;
        if (mech::wading_share(*arena.world, player) > 0)
            feedback.effects.sparks(ahead, world_up, 16, 7, {0.7f, 0.85f, 1});
    }
    if (player.thrusting) {
        feedback.effects.exhaust(player.position, player.velocity - glm::vec3(0, 0, 22), {0.45f, 0.7f, 1});
        feedback.shake = std::max(feedback.shake, 0.13f);
        if (feedback.player_before.on_floor && !player.on_floor) feedback.effects.dust(player.position, 4);
    }
}

void show_foreseen(const mech::Arena& arena, const mech::State& state, const std::vector<mech::Event>& events,
                   FightFeedback& feedback, Audio& audio) {
    // The host may have refused some, as when the mech fell meanwhile.
    if (state.tick - feedback.fired_at > ticks_per_second) feedback.launches_foreseen = 0;
    for (const mech::Event& event : events) {
        if (!is_foreseeable(event.type)) continue;
        if (event.type == EventType::launched) ++feedback.launches_foreseen;
        show_event(arena, state, event, feedback, audio);
    }
}

void show_events(const mech::Arena& arena, const mech::State& state, const std::vector<mech::Event>& events,
                 FightFeedback& feedback, Audio& audio) {
    for (auto event = events.begin(); event != events.end(); ++event) {
        // A missile that a shield stops dead shows as that, and not as a fireball.
        const auto next = std::next(event);
        const bool is_stopped = event->type == EventType::exploded && next != events.end() &&
                                next->type == EventType::shield_hit && !is_heavy(arena.rules.weapons[event->weapon]);
        if (is_stopped || was_foreseen(*event, feedback)) continue;
        const bool is_others = mech::is_player(event->actor) && event->actor != feedback.actor;
        if (!is_others || !show_others_event(*event, feedback, audio))
            show_event(arena, state, *event, feedback, audio);
        feedback.company.note(state, *event);
    }
    if (state.outcome != Outcome::playing && feedback.ended_at == mech::long_ago) {
        feedback.ended_at = state.tick;
        audio.play(has_won(arena, state, feedback.actor) ? "victory" : "defeat");
    }
}

void show_motion(const mech::Arena& arena, const mech::State& state, FightFeedback& feedback, Audio& audio) {
    constexpr float detail_range = 250;  ///< Metres beyond which small particles would not show.
    feedback.effects.tick();
    feedback.shake *= 0.9f;
    feedback.dip *= 0.88f;
    std::erase_if(feedback.damage_marks,
                  [&](const FightFeedback::DamageMark& mark) { return state.tick - mark.tick > 2 * ticks_per_second; });
    sound_alarm(arena, state, feedback, audio);
    sound_mission(state.mission, feedback, audio);
    feedback.company.follow(state, feedback.actor, feedback.effects, audio);
    feedback.hulks.tick(arena, state, feedback.effects);
    if (state.destruction) {
        const float tremor = feedback.damage.tick(
            {*state.destruction, mech::world_of(arena, state), feedback.player.position, feedback.effects, audio});
        feedback.shake = std::max(feedback.shake, tremor);
    }

    for (const mech::Missile& missile : state.missiles) {
        const mech::Weapon& weapon = arena.rules.weapons[missile.weapon];
        const float distance = glm::distance(missile.position, feedback.player.position);
        const glm::vec3 step = missile.velocity * tick_seconds;
        if (is_shell(weapon) && missile.age > 0)
            feedback.effects.trail(missile.position - step, missile.position, weapon.color, 0.4f);
        if (is_shell(weapon) || missile.age % 2 != 0 || missile.age < 4 || distance > 2 * detail_range) continue;
        feedback.effects.trail(missile.position - step * 3.0f, missile.position - step, weapon.color,
                               is_heavy(weapon) ? 0.42f : 0.26f);
    }
    int phase = state.tick;
    for (const mech::Enemy& enemy : state.enemies) {
        ++phase;
        if (!enemy.alive() || glm::distance(enemy.position, feedback.player.position) > detail_range) continue;
        const mech::EnemyKind& kind = arena.rules.enemies[enemy.kind];
        const Cylinder hull = mech::hull_of(arena, enemy);
        if (const int ticks = state.tick - enemy.arrived_at; ticks <= mech::landing_time) {
            show_landing(hull, ticks, feedback, audio);
            continue;
        }
        if (kind.behaviour == mech::Behaviour::hover && phase % 3 == 0) {
            const Rig& rig = *arena.bodies[enemy.kind].rig;
            const PosedRig posed = mech::pose_enemy(arena, enemy, static_cast<float>(state.tick));
            feedback.effects.exhaust(socket_frame(rig, posed, find_socket(rig, "thruster")).position,
                                     enemy.velocity * 0.5f - glm::vec3(0, 0, 7), {1, 0.4f, 0.2f});
        }
        if (enemy.health < kind.health / 2 && phase % 14 == 0) {
            feedback.effects.smoke(hull.foot + glm::vec3(0, 0, hull.height), std::min(hull.radius * 0.45f, 3.0f));
        }
        for (std::size_t part = 0; part < enemy.parts.size(); ++part) {
            if (!enemy.parts[part].alive()) feedback.effects.blaze(mech::part_center(arena, enemy, part), 1.3f);
        }
    }
}

void keep_up_sounds(const FightView& view, Audio& audio) {
    const mech::Player& player = view.player();
    audio.set_listener(mech::eye_of(view.arena, player), player.aim.yaw);
    if (player.thrusting) audio.loop("thruster", {}, 0.4f + static_cast<float>(mech::active_cores(player.cores)) / 20);
    view.feedback.damage.keep_up_sounds(audio);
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
