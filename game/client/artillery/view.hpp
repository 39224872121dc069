#pragma once

#include "game/artillery/match.hpp"
#include "game/client/effects.hpp"
#include "game/client/mode.hpp"

// How a battle looks and sounds.
namespace scorchcore::client {

inline constexpr const char* tank_model = "models/tank.smf";
inline constexpr const char* shell_model = "models/shell.smf";
inline constexpr const char* wind_model = "models/wind-arrow.smf";
inline constexpr const char* parachute_model = "models/parachute.smf";
inline constexpr const char* shield_model = "models/shield.smf";

/// What lingers of past ticks.
struct BattleMarks {
    static constexpr int long_ago = -100'000;
    struct OfPlayer {
        std::vector<glm::vec3> trail;  ///< Of their last shot.
        int fired_at = long_ago;
        int hurt_at = long_ago;
        float hurt = 0;  ///< The damage of the hits that came close together.
    };

    Effects effects;
    std::array<OfPlayer, artillery::most_players> players;
    std::size_t fired_weapon = 0;
    float shake = 0;
    bool driving = false;
    bool aiming = false;
};

struct BattleView {
    const artillery::Contest& contest;
    const artillery::State& state;
    const BattleMarks& marks;

    const artillery::Entrant& entrant() const { return contest.setup.players[state.turn]; }
    float seconds_since(int tick, const Frame& frame) const {
        return to_seconds(state.tick - tick) + frame.blend * tick_seconds;
    }
};

// feedback.cpp
/// Turns a tick's events into particles and sounds.
void show_battle_events(const artillery::State& state, const artillery::Rules& rules,
                        const std::vector<artillery::Event>& events, BattleMarks& marks, Audio& audio);
/// Advances the particles, and adds those of what moves.
void show_battle_motion(const artillery::State& state, const artillery::Rules& rules, BattleMarks& marks);
/// The loops of the tank that acts.
void keep_up_tank_sounds(const BattleView& view, Audio& audio);

// view.cpp
void draw_battle(const BattleView& view, SceneAssets& assets, const Frame& frame, const Camera& camera, DrawList& list);
/// Tanks are drawn larger from afar, so that they can always be made out.
float tank_enlargement(glm::vec3 tank, const Camera& camera);
/// Whether the HUD's corners show.
bool shows_instruments(const artillery::State& state);

// battle_hud.cpp, name_tags.cpp and sweeping_radar.cpp
void draw_battle_hud(const BattleView& view, Hud& hud, const Frame& frame);
void draw_name_tags(const BattleView& view, Hud& hud, const Frame& frame);
void draw_sweeping_radar(const BattleView& view, Hud& hud, const Frame& frame);
/// From 0 to 1: how clearly an opponent at that bearing shows, both being degrees clockwise from the radar's top.
float blip_opacity(float bearing, float sweeper);

// intermission.cpp
/// "Red wins", "Team 2 wins" or "A draw".
std::string winners_text(const BattleView& view);
/// The players, best first.
Standings standings_of(const BattleView& view);
/// Draws the shop or the scoreboard, and gives what was chosen in it.
std::optional<artillery::Input> draw_intermission(const BattleView& view, Game& game);

}  // namespace scorchcore::client
