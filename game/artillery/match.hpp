#pragma once

#include "game/artillery/ballistics.hpp"

namespace scorchcore::artillery {

/// Throws Error where the level has no room for the tanks.
State start_match(const MatchConfig& config);

/// Plays one tick and appends what happened. On a computer's turn its own input replaces `input`.
void tick(const MatchConfig& config, State& state, const Input& input, std::vector<Event>& events);

/// Aims the tank whose turn it is, and picks its weapon, as far as `input` asks and the tank allows.
void adjust_tank(const MatchConfig& config, State& state, const Input& input);
/// Hits the tank whose turn it is for `damage`, of which its shield takes what it can.
void hit_tank(const MatchConfig& config, State& state, float damage, std::vector<Event>& events);

/// An explosion that digs as a shell does, and is credited to the player whose turn it is. All that it breaks is broken
/// at once.
void set_off_blast(const MatchConfig& config, State& state, Blast blast, std::vector<Event>& events);

/// Stands the tank whose turn it is at an absolute position, or at the nearest one that is free. A drop from there
/// does it no harm.
void teleport_tank(State& state, glm::vec3 position);

bool can_buy(const Rules& rules, const Player& player, std::size_t product);
bool is_sudden_death(const Rules& rules, const State& state);

/// Whether the match waits for a player: no shell flies, and no tank falls.
bool is_at_rest(const State& state);

}  // namespace scorchcore::artillery
