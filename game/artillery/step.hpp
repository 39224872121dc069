#pragma once

#include "game/artillery/match.hpp"

// The parts of the rules. Only they and their tests include this.
namespace scorchcore::artillery {

struct Step {
    const Contest& contest;
    const Rules& rules;
    State& state;
    std::vector<Event>& events;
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
void load_battlefield(const Contest& contest, State& state);
void change_wind(Step& step);
void begin_round(Step& step);
/// True if it is over: all that live are allies.
bool end_round_if_decided(Step& step);

// tanks.cpp
void drive_tank(Step& step, const Input& input);
/// Lets every tank fall or rise to its support. True while any is in the air.
bool settle_tanks(Step& step);
/// `by` is whose doing it is, or -1.
void damage_tank(Step& step, int victim, float damage, int by);

// shells.cpp
void dig(State& state, const Dig& sphere);
void fire_shell(Step& step);
void move_shells(Step& step);
void blast(Step& step, glm::vec3 center, std::size_t weapon);

// computer.cpp
void plan_turn(Step& step);
/// Lets the shooter correct its aim, and those who were nearly hit decide to move.
void learn_from_shot(Step& step);
Input computer_input(const Contest& contest, const State& state);

}  // namespace scorchcore::artillery
