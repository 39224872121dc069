#pragma once

#include "game/artillery/ballistics.hpp"

namespace scorchcore::artillery {

/// Throws Error where the level has no room for the tanks.
State start_match(const MatchConfig& config);

/// Plays one tick and appends what happened. A computer's own input replaces its seat's.
void tick_seats(const MatchConfig& config, State& state, const SeatInputs& inputs, std::vector<Event>& events);
/// For people who share one set of controls: the input is for the seat whose turn it is, and on the scoreboard for all.
void tick(const MatchConfig& config, State& state, const Input& input, std::vector<Event>& events);

/// Aims a seat's tank and picks its weapon, as far as `input` asks and the tank allows.
void adjust_tank(const MatchConfig& config, State& state, int seat, const Input& input);
/// Uses one of a seat's items at once, if can_use() says so.
void use_item(const MatchConfig& config, State& state, int seat, std::size_t item, std::vector<Event>& events);
/// Hits the tank whose turn it is for `damage`, of which its shield takes what it can.
void hit_tank(const MatchConfig& config, State& state, float damage, std::vector<Event>& events);

/// An explosion that digs as a shell does, and is credited to the player whose turn it is. All that it breaks is broken
/// at once.
void set_off_blast(const MatchConfig& config, State& state, Blast blast, std::vector<Event>& events);

/// Stands a seat's tank at an absolute position, or at the nearest one that is free. A drop from there
/// does it no harm.
void teleport_tank(State& state, int seat, glm::vec3 position);

bool can_buy(const Rules& rules, const Player& player, std::size_t product);
/// The cash for selling a bundle of a product, or as much of one as the player holds.
int sale_price(const Rules& rules, const Player& player, std::size_t product);
/// Whether the player holds the item, and using it now would do something.
bool can_use(const Rules& rules, const Player& player, std::size_t item);
/// The velocity at which a jump jet lifts off: along the barrel, at the tank's power as far as the jet allows.
glm::vec3 jump_velocity(const Tank& tank, const Item& jet);

/// Whether the seat may drive, aim and fire in this tick.
bool may_act(const MatchConfig& config, const State& state, int seat);
/// The height of the water at a point, flooded craters included. It may be under the ground.
std::optional<float> water_level(const State& state, glm::vec2 point);
bool is_drowning(const State& state, const Tank& tank);
bool is_sudden_death(const Rules& rules, const State& state);

/// Whether the match waits for a player: no shell flies, and no tank falls.
bool is_at_rest(const State& state);

}  // namespace scorchcore::artillery
