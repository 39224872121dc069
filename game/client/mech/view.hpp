#pragma once

#include "game/client/effects.hpp"
#include "game/client/mode.hpp"
#include "game/mech/arena.hpp"

// How a fight looks and sounds.
namespace scorchcore::client {

/// What lingers of past ticks.
struct Afterimage {
    struct Wound {
        glm::vec3 direction{0};  ///< Where it came from.
        int tick = 0;
    };

    Effects effects;
    mech::Player player_before;  ///< As of the tick before, to blend from.
    std::vector<Wound> wounds;
    float shake = 0;     ///< 0 to 1.
    float dip = 0;       ///< Metres that a landing has pushed the eye down.
    float step_lag = 0;  ///< Metres that the eye has yet to rise after a ledge.
    float walked = 0;
    int fired_at = mech::long_ago;
    int hit_at = mech::long_ago;  ///< When the player last hurt an enemy.
    int killed_at = mech::long_ago;
    int swapped_at = mech::long_ago;
    int ended_at = mech::long_ago;
};

struct FightView {
    const mech::Arena& arena;
    const mech::State& state;
    const Afterimage& after;

    /// The moment drawn, in ticks.
    float time(const Frame& frame) const { return static_cast<float>(state.tick) - 1 + frame.blend; }
    float seconds_since(int tick, const Frame& frame) const {
        return std::max(time(frame) - static_cast<float>(tick), 0.0f) * tick_seconds;
    }
};

// feedback.cpp
/// Turns events into particles, sounds and marks on the HUD.
void show_events(const mech::Arena& arena, const mech::State& state, const std::vector<mech::Event>& events,
                 Afterimage& after, Audio& audio);
/// Ages the afterimage by a tick, and adds the trails, thrusters and steps of that tick.
void show_motion(const mech::Arena& arena, const mech::State& state, Afterimage& after, Audio& audio);
void keep_up_sounds(const FightView& view, Audio& audio);

// view.cpp
inline constexpr const char* cockpit_model = "models/cockpit.smf";
/// `aim` is the newest yaw and pitch, which may be ahead of the state's.
Camera player_camera(const FightView& view, const Frame& frame, glm::vec2 aim);
void draw_fight(const FightView& view, SceneAssets& assets, const Frame& frame, const Camera& camera, DrawList& list);

// fight_hud.cpp
void draw_fight_hud(const FightView& view, Hud& hud, const Frame& frame, const std::string& hint);

// sights.cpp
void draw_sights(const FightView& view, Hud& hud, const Frame& frame);

}  // namespace scorchcore::client
