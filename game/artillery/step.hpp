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

// rounds.cpp
/// Gives the state the undug field of its round.
void load_battlefield(const MatchConfig& config, State& state);
void change_wind(Step& step);
void begin_round(Step& step);
/// Ends the round, and returns true, if all the players who are left are allies.
bool end_round_if_decided(Step& step);

// tanks.cpp
void drive_tank(Step& step, const Input& input);
/// Whether the tank is on a deck or a roof, with its nose over the edge.
bool is_at_brink(const World& world, const Tank& tank);
/// Moves a tank that a heap or a wreck has come to overlap on to it, or else beside it.
void free_tank(const World& world, Tank& tank);
/// Lets every tank fall or rise to its support. True while any is in the air.
bool settle_tanks(Step& step);
/// `by` is the player who caused the damage, or -1 for nobody.
void damage_tank(Step& step, int victim, float damage, int by);

// shells.cpp
void dig(State& state, const Dig& sphere);
void fire_shell(Step& step);
void move_shells(Step& step);
void blast(Step& step, glm::vec3 center, std::size_t weapon);
/// Hurts every tank in reach.
void blast_tanks(Step& step, const Blast& blast);

// demolition.cpp. Where nothing breaks, these do nothing.
void advance_destruction(Step& step);
/// Sets off a blast against the level, whose ground has been dug as far as `crater` metres from it.
void blast_level(Step& step, const Blast& blast, float crater);
/// Works off all the blasts that have yet to reach something.
void finish_blasts(Step& step);

// computer.cpp
void plan_turn(Step& step);
/// Lets the shooter correct its aim, and those who were nearly hit decide to move.
void learn_from_shot(Step& step);
Input computer_input(const MatchConfig& config, const State& state);

}  // namespace scorchcore::artillery
