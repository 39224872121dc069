#pragma once

#include "game/artillery/match.hpp"

// The parts of the rules. Only they and their tests include this.
namespace scorchcore::artillery {

/// What every part of a tick reads and changes.
struct Step {
    const MatchConfig& config;
    const Rules& rules;
    State& state;
    std::vector<Event>& events;
    float samples_dug = 0;  ///< About how many of the terrain's, in this tick.
};

inline void enter(State& state, Phase phase) {
    state.phase = phase;
    state.phase_ticks = 0;
}

inline void pay(Player& player, int amount) {
    player.cash = std::min(player.cash + amount, most_cash);
}

inline bool is_computer(const Step& step, int seat) {
    return step.config.setup.players[seat].skill || step.state.players[seat].has_stand_in;
}

inline bool is_living_opponent(const Step& step, int seat, int other) {
    return step.state.players[other].tank.alive() && !are_allies(step.config.setup, seat, other);
}

inline float distance_to(const Tank& tank, glm::vec3 point) {
    return glm::distance(closest_point(tank.box(), point), point);
}

// rounds.cpp
/// Makes the players, each with a tank, a character and a place.
void seat_players(const MatchConfig& config, State& state);
/// Gives the state the undug field of its round.
void load_battlefield(const MatchConfig& config, State& state);
void change_wind(Step& step);
void begin_round(Step& step);
/// Ends the round, and returns true, if all the players who are left are allies.
bool end_round_if_decided(Step& step);

// turns.cpp
void begin_turn(Step& step);
/// A tick of driving and aiming, which may end in firing.
void play_turn(Step& step, const SeatInputs& inputs);
void end_turn(Step& step);

// shop.cpp
void open_shop(Step& step);
void play_shop(Step& step, const SeatInputs& inputs);

// items.cpp
/// The first item of that kind that the player holds.
std::optional<std::size_t> held_item(const Rules& rules, const Player& player, ItemKind kind);
/// The same, taking one from the stock.
std::optional<std::size_t> spend_item(const Rules& rules, Player& player, ItemKind kind);

// tanks.cpp
void drive_tank(Step& step, int seat, const Input& input);
/// Sends a tank into the air, unless it is buried.
void launch_tank(Tank& tank, glm::vec3 velocity);
/// Keeps the tanks where they are, under any earth that has just been added.
void bury_tanks(State& state);
/// Whether the tank is on a deck or a roof, with its nose over the edge.
bool is_at_brink(const World& world, const Tank& tank);
/// Moves a tank that a heap or a wreck has come to overlap on to it, or else beside it.
void free_tank(const World& world, Tank& tank);
/// Lets every tank fall or rise to its support. True while any is in the air, or slides.
bool settle_tanks(Step& step);

// earth.cpp
/// Digs, and lets in any lake or river that the crater reaches.
void change_ground(State& state, const Dig& sphere);
/// The same during play, when added earth buries the tanks.
void dig(State& state, const Dig& sphere);
/// Clears the earth from around a seat's tank.
void dig_out(Step& step, int seat, float radius);

// blasts.cpp
/// `by` is the player who caused the damage, or -1 for nobody. Returns the health that was lost.
float damage_tank(Step& step, int victim, float damage, int by, bool ignores_shield = false);
/// Hurts every tank in reach.
void blast_tanks(Step& step, const Blast& blast);
/// Sets off one of a weapon's warheads.
void blast(Step& step, glm::vec3 center, std::size_t weapon, int owner);

/// About how many of the terrain's samples one warhead moves.
float samples_dug_by(const Weapon& weapon, const Terrain& terrain);

// shells.cpp
/// What a shell meets first. A tank counts as a prop.
std::optional<Hit> sweep(const State& state, const Segment& segment, int owner, bool leaving_barrel = false);
void fire_shell(Step& step, int seat);
void move_shells(Step& step);

// guidance.cpp
/// Steers a homing shell, and lets repulsors push any, which wears them.
void steer_shell(Step& step, Shell& shell);
/// The nearest of the shell's owner's opponents within a radius of a point, seen from above.
const Tank* nearest_prey(const Step& step, const Shell& shell, glm::vec2 point, float radius);
/// Turns back a shell that has flown from `from` into an opponent's deflector. True if it has.
bool deflect_shell(Step& step, Shell& shell, glm::vec3 from);
/// Whether a shell that has flown from `from` has just begun to draw away from an opponent within its fuse's reach.
bool trips_fuse(const Step& step, const Shell& shell, glm::vec3 from);

// ground_shells.cpp
/// Whether a shell rolls on it, as on the ground.
bool is_slope(const Hit& hit);
/// Moves a shell that rolls, burns or tunnels. False once it is spent.
bool move_on_ground(Step& step, Shell& shell);

// demolition.cpp. Where nothing breaks, these do nothing.
void advance_destruction(Step& step);
/// Sets off a blast against the level, whose ground has been dug as far as `crater` metres from it.
void blast_level(Step& step, const Blast& blast, float crater);
/// Works off all the blasts that have yet to reach something.
void finish_blasts(Step& step);

}  // namespace scorchcore::artillery
