#include "game/client/artillery/view.hpp"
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
    if (const auto water = state.world.water().at(at); water && at.z < *water)
        effects.splash({glm::vec2(at), *water}, std::max(event.amount, 3.0f));
    if (weapon.damage > 0) {
        effects.ground_burst(at, event.amount, weapon.color);
        // The crater marks the ground.
        if (state.destruction) feedback.damage.scorch(state.world, {at, std::min(event.amount * 0.7f, 16.0f), false});
        if (event.amount >= huge_blast) effects.mushroom(at, event.amount);
        feedback.shake = std::max(feedback.shake, std::min(event.amount / 35, 1.2f));
        return audio.play(event.amount >= 15 ? "explosion-large" : "explosion", at);
    }
    if (weapon.crater > 0 || weapon.earth > 0) {
        effects.thrown_earth(at, event.amount);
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

void show_event(const artillery::State& state, const artillery::Weapon& weapon, const artillery::Event& event,
                MatchFeedback& feedback, Audio& audio) {
    Effects& effects = feedback.effects;
    MatchFeedback::PlayerFeedback& player = feedback.players.at(std::max(event.player, 0));
    switch (event.type) {
        case EventType::round_began:
            feedback = {};
            return;
        case EventType::turn_began:
            return audio.play("weapon-select");
        case EventType::fired: {
            const artillery::Tank& tank = state.players[event.player].tank;
            player.trail = {event.position};
            player.fired_at = state.tick;
            feedback.fired_weapon = event.weapon;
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
            return audio.play("core-on");
        case EventType::round_ended:
            return audio.play(event.player >= 0 ? "victory" : "defeat");
    }
}

void extend_trail(const artillery::State& state, std::vector<glm::vec3>& trail) {
    constexpr std::size_t most_points = 400;
    if (state.shells.empty() && !(state.shot_landed && state.phase == artillery::Phase::settling)) return;
    if (trail.empty() || trail.size() >= most_points) return;
    const glm::vec3 position = state.shot_landed ? state.shot.impact : glm::vec3(state.shells.front().position);
    const float step = 2.5f + static_cast<float>(trail.size()) * 0.04f;
    const float gap = glm::distance(position, trail.back());
    // The first piece to land need not be the one that the trail follows.
    if (state.shot_landed ? gap > 0 && gap < 2 * step : gap > step) trail.push_back(position);
}

}  // namespace

void show_match_events(const artillery::State& state, const artillery::Rules& rules,
                       const std::vector<artillery::Event>& events, MatchFeedback& feedback, Audio& audio) {
    for (const artillery::Event& event : events) show_event(state, rules.weapons[event.weapon], event, feedback, audio);
}

void show_match_motion(const artillery::State& state, const artillery::Rules& rules, MatchFeedback& feedback) {
    Effects& effects = feedback.effects;
    effects.tick(glm::vec3(state.wind * 0.25f, 0));
    feedback.shake *= 0.94f;
    if (state.phase == artillery::Phase::shopping) return;
    extend_trail(state, feedback.players.at(state.turn).trail);

    int beat = state.tick;
    for (const artillery::Shell& shell : state.shells) {
        const artillery::Weapon& weapon = rules.weapons[shell.weapon];
        const glm::vec3 position = shell.position;
        ++beat;
        if (weapon.burn > 0 && shell.is_piece) {
            if (beat % 6 == 0) effects.flames(position, weapon.blast / 2.6f);
        } else if (shell.rolled >= 0) {
            if (beat % 12 == 0) effects.dust(position, 1.4f);
        } else if (beat % 2 == 0) {
            effects.trail(position - glm::vec3(shell.velocity) * (2 * tick_seconds), position, weapon.color, 0.3f);
        }
    }
    for (const artillery::Player& player : state.players) {
        beat += 7;
        if (player.tank.health < rules.health / 3 && beat % 26 == 0)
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
    if (view.state.phase != artillery::Phase::acting) return;
    audio.loop(view.feedback.driving ? "tank-drive" : "tank-idle", view.state.tank().position);
    if (view.feedback.aiming) audio.loop("barrel-move", view.state.tank().position);
}

}  // namespace scorchcore::client
