#pragma once

#include "game/client/effects/damage_feedback.hpp"
#include "game/client/mech/view/company.hpp"
#include "game/client/mech/view/gait.hpp"
#include "game/client/mech/view/hulks.hpp"
#include "game/client/session/mode.hpp"
#include "game/mech/arena.hpp"

// How a fight looks and sounds.
namespace scorchcore::client {

/// What the view remembers of past ticks. It has no effect on the rules.
struct FightFeedback {
    struct DamageMark {
        glm::vec3 direction{0};  ///< The way from the player to where the damage came from.
        int tick = 0;
    };

    Effects effects;
    DamageFeedback damage;
    Hulks hulks;
    mech::Actor actor = mech::first_player;  ///< The player whose cockpit is shown.
    mech::Player player;                     ///< That one, as shown. For a guest it is ahead of the state.
    bool is_predicted = false;               ///< What its own inputs do has been shown already.
    int launches_foreseen = 0;               ///< Shots that have been heard, and that the state has yet to fire.
    Company company;
    mech::Player player_before;  ///< As of the tick before, to blend from.
    std::vector<DamageMark> damage_marks;
    float shake = 0;     ///< How hard the camera shakes, from 0 to 1.
    float dip = 0;       ///< Metres that a landing has pushed the eye down.
    float step_lag = 0;  ///< Metres that the eye has yet to rise after a ledge.
    float rush = 0;      ///< From 1 in a dash down to 0, which widens the view.
    Gait gait;
    int fired_at = mech::long_ago;
    int hit_at = mech::long_ago;  ///< When the player last hurt an enemy.
    int killed_at = mech::long_ago;
    int swapped_at = mech::long_ago;
    int shut_down_at = mech::long_ago;
    int blocked_at = mech::long_ago;  ///< When a shield last stopped a missile.
    int alarm_at = mech::long_ago;
    int ended_at = mech::long_ago;
    int mission_seen_at = 0;  ///< On the mission's clock.
    std::string announcement;
    int announced_at = mech::long_ago;

    void announce(std::string words, int tick) {
        announcement = std::move(words);
        announced_at = tick;
    }
};

inline constexpr glm::vec3 ally_color{0.38f, 0.78f, 1};

struct FightView {
    const mech::Arena& arena;
    const mech::State& state;
    const FightFeedback& feedback;

    const mech::Player& player() const { return feedback.player; }
    /// The moment drawn, in ticks.
    float time(const Frame& frame) const { return static_cast<float>(state.tick) - 1 + frame.blend; }
    float seconds_since(int tick, const Frame& frame) const {
        return std::max(time(frame) - static_cast<float>(tick), 0.0f) * tick_seconds;
    }
};

// feedback.cpp
std::string capitals(std::string text);
/// Turns events into particles, sounds and marks on the HUD.
void show_events(const mech::Arena& arena, const mech::State& state, const std::vector<mech::Event>& events,
                 FightFeedback& feedback, Audio& audio);
/// The same for the events that mech::predict_player() gives.
void show_foreseen(const mech::Arena& arena, const mech::State& state, const std::vector<mech::Event>& events,
                   FightFeedback& feedback, Audio& audio);
/// Adds the steps, the sway and the thrusters of the way from `player_before` to `player`.
void show_player_motion(const mech::Arena& arena, const mech::State& state, FightFeedback& feedback, Audio& audio);
/// Ages the feedback by a tick, and adds the trails and the smoke of that tick.
void show_motion(const mech::Arena& arena, const mech::State& state, FightFeedback& feedback, Audio& audio);
void keep_up_sounds(const FightView& view, Audio& audio);

// view.cpp
inline constexpr const char* cockpit_model = "models/cockpit.smf";
/// Metres above its place that an actor is drawn, that many ticks after it was spawned.
inline float drop_height(float ticks) {
    const float left = std::clamp(1 - ticks / mech::landing_time, 0.0f, 1.0f);
    return 70 * left * left;
}

/// `aim` is the newest yaw and pitch, which may be ahead of the state's.
Camera player_camera(const FightView& view, const Frame& frame, glm::vec2 aim);
void draw_fight(const FightView& view, SceneAssets& assets, const Frame& frame, const Camera& camera, DrawList& list);

// warnings.cpp
/// Until a lobbed missile lands on the spot where the player is; infinite if none will.
float seconds_to_lob(const mech::Arena& arena, const mech::State& state, const mech::Player& player);
void draw_ground_ring(const World& world, glm::vec3 center, float radius, float width, glm::vec4 color, DrawList& list);
void draw_warnings(const FightView& view, const Frame& frame, const Camera& camera, DrawList& list);

// company_view.cpp
inline constexpr const char* player_model = "models/player.smf";
/// The other players' mechs, and the rings round fallen friends.
void draw_company(const FightView& view, SceneAssets& assets, const Frame& frame, const Camera& camera, DrawList& list);

}  // namespace scorchcore::client
