#include "game/client/artillery/view/view.hpp"
#include "game/geometry/shapes.hpp"

namespace scorchcore::client {
namespace {

using artillery::EventType;

/// Metres of blast from which it raises a mushroom cloud.
constexpr float huge_blast = 28;

void show_blast(const artillery::State& state, const artillery::Weapon& weapon, const artillery::Event& event,
                MatchFeedback& feedback, Audio& audio) {
    Effects& effects = feedback.effects;
    const glm::vec3 at = event.position;
    if (const auto water = water_level(state, at); water && at.z < *water) {
        effects.splash({glm::vec2(at), *water}, std::max(event.amount, 3.0f));
        audio.play("splash", at);
    }
    if (weapon.jams || weapon.push != 0 || weapon.teleports) {
        feedback.waves.push_back({at, std::max(event.amount, 9.0f), weapon.color, weapon.push < 0, state.tick});
        effects.sparks(at, world_up * 0.4f, 40, 12 + event.amount, weapon.color);
        if (!weapon.teleports) effects.thrown_earth(at, std::max(weapon.crater, 6.0f));
        feedback.shake = std::max(feedback.shake, weapon.teleports ? 0 : 0.6f);
        return audio.play(weapon.push > 0 ? "explosion-large" : "warp", at);
    }
    if (weapon.damage > 0 && weapon.crater == 0) {
        effects.explosion(at, {}, std::max(event.amount * 0.6f, 4.0f), weapon.color);
        effects.sparks(at, -world_up * 0.5f, 40, 14 + event.amount, weapon.color);
        feedback.shake = std::max(feedback.shake, std::min(event.amount / 35, 1.2f));
        return audio.play("explosion", at);
    }
    if (weapon.damage > 0) {
        effects.ground_burst(at, event.amount, weapon.color);
        // The crater marks the ground.
        if (state.destruction) feedback.damage.scorch(state.world, {at, std::min(event.amount * 0.7f, 16.0f), false});
        if (event.amount >= huge_blast) effects.mushroom(at, event.amount);
        feedback.shake = std::max(feedback.shake, std::min(event.amount / 35, 1.2f));
        return audio.play(event.amount >= 15 ? "explosion-large" : "explosion", at);
    }
    if (weapon.crater > 0 || weapon.earth > 0) {
        effects.thrown_earth(at, event.amount * (weapon.fills ? 0.25f : 1));
        feedback.shake = std::max(feedback.shake, 0.35f);
        return audio.play("explosion", at, 0.6f);
    }
    if (weapon.burn > 0) {
        effects.explosion(at, world_up, event.amount * 1.5f, weapon.color);
        return audio.play("explosion", at, 0.7f);
    }
    effects.marker_smoke(at, weapon.color);
    audio.play("tank-land", at, 0.6f);
}

void show_event(const artillery::MatchConfig& config, const artillery::State& state, const artillery::Event& event,
                MatchFeedback& feedback, Audio& audio) {
    const artillery::Weapon& weapon = config.rules.weapons[event.weapon];
    Effects& effects = feedback.effects;
    MatchFeedback::PlayerFeedback& player = feedback.players.at(std::max(event.player, 0));
    switch (event.type) {
        case EventType::round_began:
            feedback = {.seating = feedback.seating, .seat = feedback.seat};
            return;
        case EventType::turn_began:
            return audio.play("weapon-select");
        case EventType::fired: {
            const artillery::Tank& tank = state.players[event.player].tank;
            player.trail = {event.position};
            player.fired_at = state.tick;
            player.whistled = false;
            if (weapon.beam > 0) {
                player.trail.clear();
                return audio.play("laser", event.position);
            }
            effects.gun_blast(event.position, direction_of(tank.aim));
            effects.dust(tank.position, 5);
            feedback.shake = 0.3f;
            return audio.play("tank-fire", event.position);
        }
        case EventType::split:
            effects.sparks(event.position, {}, 24, 16, weapon.color);
            return audio.play("split", event.position);
        case EventType::exploded:
            return show_blast(state, weapon, event, feedback, audio);
        case EventType::tank_hit:
            player.hurt = event.amount + (state.tick - player.hurt_at < 2 * ticks_per_second ? player.hurt : 0);
            player.hurt_at = state.tick;
            effects.sparks(event.position, world_up, 8, 16, {1, 0.85f, 0.5f});
            return audio.play("tank-hit", event.position, std::min(0.3f + event.amount / 25, 1.0f));
        case EventType::tank_landed:
            effects.dust(event.position, 4);
            return audio.play("tank-land", event.position, std::min(event.amount / 12, 1.0f));
        case EventType::tank_destroyed:
            effects.destruction(event.position, 7);
            feedback.shake = std::max(feedback.shake, 0.7f);
            return audio.play("explosion-large", event.position);
        case EventType::item_used:
            effects.sparks(event.position, world_up, 24, 10, {0.4f, 0.9f, 1});
            return audio.play(state.players[event.player].tank.jumping ? "jump-jet" : "core-on");
        case EventType::round_ended:
            return audio.play(state.winners.empty() || have_people_lost({config, state, feedback}) ? "defeat"
                                                                                                   : "victory");
        case EventType::shot_landed:
        case EventType::wrapped:
            // A piece of a split shell may land far from the one that the trail follows.
            if (!player.trail.empty() && glm::distance(player.trail.back(), event.position) < 12)
                player.trail.push_back(event.position);
            if (event.type == EventType::wrapped)
                feedback.waves.push_back({event.position, 10, weapon.color, true, state.tick});
            return;
        case EventType::splashed:
            effects.splash(event.position, 4);
            return audio.play("splash", event.position, 0.7f);
        case EventType::rebounded:
            effects.sparks(event.position, world_up * 0.3f, 14, 14, {1, 0.9f, 0.6f});
            feedback.waves.push_back({event.position, 5, {1, 0.9f, 0.6f}, false, state.tick});
            return audio.play("ricochet", event.position);
        case EventType::pierced:
            effects.fragments(event.position, world_up, 18, 14, {0.6f, 0.58f, 0.55f});
            effects.dust(event.position, 5);
            return audio.play("crunch", event.position);
        case EventType::dug_out:
            effects.thrown_earth(event.position, event.amount * 0.6f);
            return audio.play("explosion", event.position, 0.5f);
        case EventType::tank_jammed:
            return effects.sparks(event.position, world_up, 30, 9, {0.4f, 0.7f, 1});
        case EventType::tank_mended:
            effects.sparks(event.position, world_up, 30, 9, {0.3f, 1, 0.45f});
            return audio.play("core-on");
        case EventType::teleported:
            return feedback.waves.push_back({event.position, 9, weapon.color, true, state.tick});
    }
}

/// Lengthens the trail of a shot in flight, and lets it whistle as it comes down.
void follow_shot(const artillery::State& state, int seat, MatchFeedback::PlayerFeedback& player, Audio& audio) {
    constexpr std::size_t most_points = 400;
    constexpr float whistle_seconds = 1.3f;
    const auto shell = std::ranges::find(state.shells, seat, &artillery::Shell::owner);
    if (shell == state.shells.end() || state.players[seat].shot_stage != artillery::ShotStage::flying) return;
    const glm::vec3 position = shell->position;
    const float step = 2.5f + static_cast<float>(player.trail.size()) * 0.04f;
    if (!player.trail.empty() && player.trail.size() < most_points &&
        glm::distance(position, player.trail.back()) > step)
        player.trail.push_back(position);
    if (player.whistled || shell->velocity.z > -8) return;
    const glm::vec3 fall = world_up * (state.gravity * whistle_seconds * whistle_seconds / 2);
    const auto landing = state.world.cast({position, position + glm::vec3(shell->velocity) * whistle_seconds - fall});
    player.whistled = landing && landing->surface != Surface::barrier;
    if (player.whistled) audio.play("whistle", landing->point);
}

}  // namespace

bool have_people_lost(const MatchView& view) {
    bool has_people = false;
    for (int seat = 0; seat < std::ssize(view.state.players); ++seat) has_people |= view.is_own(seat);
    return has_people && std::ranges::none_of(view.state.winners, [&](int seat) { return view.is_own(seat); });
}

void show_match_events(const artillery::MatchConfig& config, const artillery::State& state,
                       const std::vector<artillery::Event>& events, MatchFeedback& feedback, Audio& audio) {
    for (const artillery::Event& event : events) show_event(config, state, event, feedback, audio);
    cue_banter(config, state, events, feedback);
}

void show_match_motion(const artillery::State& state, const artillery::Rules& rules, MatchFeedback& feedback,
                       Audio& audio) {
    Effects& effects = feedback.effects;
    effects.tick(glm::vec3(state.wind * 0.25f, 0));
    feedback.shake *= 0.94f;
    if (state.phase == artillery::Phase::shopping) return;
    std::erase_if(feedback.waves, [&](const MatchFeedback::Wave& wave) {
        return state.tick - wave.began_at > MatchFeedback::Wave::ticks;
    });
    for (int seat = 0; seat < std::ssize(state.players); ++seat)
        follow_shot(state, seat, feedback.players.at(seat), audio);

    int beat = state.tick;
    for (const artillery::Shell& shell : state.shells) {
        const artillery::Weapon& weapon = rules.weapons[shell.weapon];
        const glm::vec3 position = shell.position;
        ++beat;
        if (weapon.burn > 0 && shell.is_piece) {
            if (beat % 6 == 0) effects.flames(position, weapon.blast / 2.6f);
        } else if (shell.grounded >= 0 && weapon.tunnels > 0) {
            if (beat % 4 == 0) effects.fragments(position, world_up, 5, 9, {0.42f, 0.33f, 0.23f});
            if (beat % 8 == 0) effects.dust(position, 2.4f);
        } else if (shell.grounded >= 0) {
            if (beat % 12 == 0) effects.dust(position, 1.4f);
        } else if (beat % 2 == 0) {
            effects.trail(position - glm::vec3(shell.velocity) * (2 * tick_seconds), position, weapon.color, 0.3f);
        }
    }
    for (const artillery::Player& player : state.players) {
        beat += 7;
        if (player.tank.jumping && beat % 2 == 0)
            effects.exhaust(player.tank.position, -world_up * 14.0f, {1, 0.6f, 0.2f});
        if (player.tank.jammed && player.tank.alive() && beat % 20 == 0)
            effects.sparks(player.tank.pivot(), world_up, 4, 5, {0.4f, 0.7f, 1});
        if (player.tank.health < full_health(rules, player) / 3 && beat % 26 == 0)
            effects.smoke(player.tank.pivot(), player.tank.alive() ? 1 : 1.7f);
        if (!player.tank.alive() && beat % 14 == 0) effects.flames(player.tank.pivot(), 0.9f);
    }
    const artillery::Tank& tank = state.tank();
    if (feedback.driving && state.tick % 14 == 0) effects.dust(tank.position - tank.axes[0] * 2.0f, 1.6f);
}

void show_match_damage(const artillery::State& state, glm::vec3 listener, MatchFeedback& feedback, Audio& audio) {
    if (!state.destruction || state.phase == artillery::Phase::shopping) return;
    const float tremor = feedback.damage.tick({*state.destruction, state.world, listener, feedback.effects, audio});
    feedback.shake = std::max(feedback.shake, tremor);
}

void keep_up_tank_sounds(const MatchView& view, Audio& audio) {
    view.feedback.damage.keep_up_sounds(audio);
    for (const artillery::Shell& shell : view.state.shells) {
        if (shell.grounded >= 0 && view.config.rules.weapons[shell.weapon].tunnels > 0)
            audio.loop("tunnel", shell.position);
    }
    if (view.state.phase != artillery::Phase::acting) return;
    audio.loop(view.feedback.driving ? "tank-drive" : "tank-idle", view.state.tank().position);
    if (view.feedback.aiming) audio.loop("barrel-move", view.state.tank().position);
}

}  // namespace scorchcore::client
