#pragma once

#include "game/artillery/match.hpp"
#include "game/client/effects/damage_feedback.hpp"
#include "game/client/session/mode.hpp"

// How a match looks and sounds.
namespace scorchcore::client {

inline constexpr const char* tank_model = "models/tank.smf";
inline constexpr const char* shell_model = "models/shell.smf";
inline constexpr const char* wind_model = "models/wind-arrow.smf";
inline constexpr const char* parachute_model = "models/parachute.smf";
inline constexpr const char* shield_model = "models/shield.smf";

/// The gap between the HUD's panels and the edge of the screen, in the HUD's units.
inline constexpr float hud_margin = 18;

/// What the view remembers of past ticks. It has no effect on the rules.
struct MatchFeedback {
    static constexpr int long_ago = -100'000;
    struct PlayerFeedback {
        std::vector<glm::vec3> trail;  ///< The path of the player's last shot.
        int fired_at = long_ago;
        int hurt_at = long_ago;
        float hurt = 0;  ///< The damage of the hits that came close together.
    };

    Effects effects;
    DamageFeedback damage;
    std::array<PlayerFeedback, artillery::most_players> players;
    std::size_t fired_weapon = 0;
    float shake = 0;
    bool driving = false;
    bool aiming = false;
};

struct MatchView {
    const artillery::MatchConfig& config;
    const artillery::State& state;
    const MatchFeedback& feedback;

    const artillery::PlayerSetup& acting_player() const { return config.setup.players[state.turn]; }
    float seconds_since(int tick, const Frame& frame) const {
        return to_seconds(state.tick - tick) + frame.blend * tick_seconds;
    }
};

// feedback.cpp
/// Turns a tick's events into particles and sounds.
void show_match_events(const artillery::State& state, const artillery::Rules& rules,
                       const std::vector<artillery::Event>& events, MatchFeedback& feedback, Audio& audio);
/// Advances the particles, and adds those of what moves.
void show_match_motion(const artillery::State& state, const artillery::Rules& rules, MatchFeedback& feedback);
/// Adds the dust, the fire and the noise of what breaks, as they are at the `listener`.
void show_match_damage(const artillery::State& state, glm::vec3 listener, MatchFeedback& feedback, Audio& audio);
/// The loops of the tank that acts.
void keep_up_tank_sounds(const MatchView& view, Audio& audio);

// view.cpp
void draw_match(const MatchView& view, SceneAssets& assets, const Frame& frame, const Camera& camera, DrawList& list);
/// Tanks are drawn larger from afar, so that they can always be made out.
float tank_enlargement(glm::vec3 tank, const Camera& camera);
/// Whether the HUD's corners show.
bool shows_instruments(const artillery::State& state);

// match_hud.cpp, name_tags.cpp and sweeping_radar.cpp
void draw_match_hud(const MatchView& view, Hud& hud, const Frame& frame);
void draw_name_tags(const MatchView& view, Hud& hud, const Frame& frame);
void draw_sweeping_radar(const MatchView& view, Hud& hud, const Frame& frame);
/// From 0 to 1: how clearly an opponent at that bearing shows, both being degrees clockwise from the radar's top.
float blip_opacity(float bearing, float sweeper);

// intermission.cpp
/// "Red wins", "Team 2 wins" or "A draw".
std::string winners_text(const MatchView& view);
/// The players, best first.
Standings standings_of(const MatchView& view);
/// Draws the shop or the scoreboard, and gives what was chosen in it.
std::optional<artillery::Input> draw_intermission(const MatchView& view, Game& game);

}  // namespace scorchcore::client
