#pragma once

#include "game/artillery/match.hpp"
#include "game/client/effects/damage_feedback.hpp"
#include "game/client/session/mode.hpp"

// How a match looks and sounds.
namespace scorchcore::client {

inline constexpr const char* shell_model = "models/shell.smf";
inline constexpr const char* wind_model = "models/wind-arrow.smf";
inline constexpr const char* parachute_model = "models/parachute.smf";
inline constexpr const char* shield_model = "models/shield.smf";

/// What the view remembers of past ticks. It has no effect on the rules.
struct MatchFeedback {
    static constexpr int long_ago = -100'000;
    struct PlayerFeedback {
        std::vector<glm::vec3> trail;  ///< The path of the player's last shot.
        int fired_at = long_ago;
        int hurt_at = long_ago;
        float hurt = 0;         ///< The damage of the hits that came close together.
        int target = -1;        ///< The opponent whose range and bearing the player is shown.
        bool whistled = false;  ///< The player's shot has been heard to fall.
        std::string line;       ///< What a computer has last said.
        int said_at = long_ago;
    };

    /// A ring that spreads from a point, or closes on it.
    struct Wave {
        static constexpr int ticks = 45;
        glm::vec3 center{0};
        float radius = 0;
        glm::vec3 color{1};
        bool closes = false;
        int began_at = 0;
    };

    Effects effects;
    std::vector<Wave> waves;
    DamageFeedback damage;
    std::array<PlayerFeedback, artillery::most_players> players;
    float shake = 0;
    bool driving = false;
    bool aiming = false;

    Seating seating;
    std::optional<int> seat;              ///< One of this machine's that is shown, where several may act at once.
    std::optional<artillery::Tank> tank;  ///< The shown one, as a guest's inputs will aim it.
    bool has_fired = false;               ///< A guest has fired or left a menu, and the host has yet to play that.
};

struct MatchView {
    const artillery::MatchConfig& config;
    const artillery::State& state;
    const MatchFeedback& feedback;

    /// The acting player: the one whom the camera and the HUD are with.
    int seat() const { return feedback.seat.value_or(state.turn); }
    const artillery::PlayerSetup& acting_player() const { return config.setup.players[seat()]; }
    const artillery::Tank& tank_at(int other) const {
        return feedback.tank && other == seat() ? *feedback.tank : state.players[other].tank;
    }
    const artillery::Tank& tank() const { return tank_at(seat()); }
    /// Whether a person at this machine plays that seat.
    bool is_own(int other) const {
        return !config.setup.players[other].skill &&
               (feedback.seating.role == Role::alone || feedback.seating.own[other]);
    }
    /// Whether such a person has yet to fire, or to leave the shop or the scoreboard.
    bool is_awaited(int other) const {
        return is_own(other) && !state.players[other].has_stand_in && !state.players[other].ready &&
               !feedback.has_fired;
    }
    /// The acting player's target; null if there is none.
    const artillery::Tank* target() const {
        const int other = feedback.players.at(seat()).target;
        return other < 0 ? nullptr : &state.players[other].tank;
    }
    /// Whether a person at this machine has the controls, and may use them.
    bool awaits_person() const { return is_awaited(seat()) && may_act(config, state, seat()); }
    /// A computer that has not been given a name goes by its character's.
    const std::string& name_of(int seat) const;
    float seconds_since(int tick, const Frame& frame) const {
        return to_seconds(state.tick - tick) + frame.blend * tick_seconds;
    }
};

// feedback.cpp
/// Turns a tick's events into particles and sounds.
void show_match_events(const artillery::MatchConfig& config, const artillery::State& state,
                       const std::vector<artillery::Event>& events, MatchFeedback& feedback, Audio& audio);
/// Advances the particles, and adds those of what moves.
void show_match_motion(const artillery::State& state, const artillery::Rules& rules, MatchFeedback& feedback,
                       Audio& audio);
/// Adds the dust, the fire and the noise of what breaks, as they are at the `listener`.
void show_match_damage(const artillery::State& state, glm::vec3 listener, MatchFeedback& feedback, Audio& audio);
/// The loops of the tank that acts, and of shells that tunnel.
void keep_up_tank_sounds(const MatchView& view, Audio& audio);
/// Whether people play at this machine, and none of them is among the winners.
bool have_people_lost(const MatchView& view);

// banter.cpp
/// Gives the computers their lines for a tick's events.
void cue_banter(const artillery::MatchConfig& config, const artillery::State& state,
                const std::vector<artillery::Event>& events, MatchFeedback& feedback);

// view.cpp
void draw_match(const MatchView& view, SceneAssets& assets, const Frame& frame, const Camera& camera, DrawList& list);
/// Dots along a path, which keep their size on the screen and creep forwards.
void draw_dotted(const std::vector<glm::vec3>& path, glm::vec3 color, float seconds, const Camera& camera,
                 DrawList& list);
/// Whether the HUD's corners show.
bool shows_instruments(const artillery::State& state);

// tank_view.cpp
const std::string& model_of(const MatchView& view, int seat);
/// Turns a model to face +X and, unless it is about the size of a tank, scales it to that and stands it on the origin.
glm::mat4 fit_to_tank(const Box& model_bounds, float facing);
void draw_tank(const MatchView& view, int seat, SceneAssets& assets, const Frame& frame, const Camera& camera,
               DrawList& list);
/// Tanks are drawn larger from afar, so that they can always be made out.
float tank_enlargement(glm::vec3 tank, const Camera& camera);

}  // namespace scorchcore::client
