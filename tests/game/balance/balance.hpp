#pragma once

#include "game/artillery/state.hpp"

// Measures artillery's balance by playing it. docs/artillery.md has the tables that these give.
namespace scorchcore::test {

/// A kind of terrain, or else a shipped level such as "battlefields/canyon".
artillery::MatchConfig match_on(const std::string& ground, int computers, bool destruction = false);

struct Tournament {
    std::vector<int> wins;       ///< Of each seat.
    std::vector<float> minutes;  ///< Of each match, the shortest first.
    int first_shots = 0;         ///< The computers' first of each match.
    int first_hits = 0;          ///< Those of them that hurt an opponent.
};

/// One-round matches with seeds from 1 up, in which the opener rotates.
Tournament play_tournament(artillery::MatchConfig config, int matches);

/// The health that one round takes from a tank 170 m away on flat ground, by its blasts and by falls. The tank has
/// enough to survive, so no damage goes uncounted.
struct WeaponTrial {
    float dead_on = 0;
    float short_by_20 = 0;
    float mean = 0;  ///< Over a grid of misses: up to 20 m long or short, and up to 8 m aside.
};

/// Some weapons scatter by lot, so each shot is taken `repeats` times.
WeaponTrial try_weapon(std::size_t weapon, int repeats = 5);

}  // namespace scorchcore::test
