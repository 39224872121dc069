#pragma once

#include <span>

#include "game/mech/arena.hpp"

namespace scorchcore::mech {

/// Plays one tick, with one input for each of the state's players, and appends what happened to `events`. The result
/// depends on nothing else. Once the outcome is decided it stays so, and the fight only winds down.
void tick(const Arena& base, State& state, std::span<const Input> inputs, std::vector<Event>& events);

/// For a fight with one player.
inline void tick(const Arena& arena, State& state, const Input& input, std::vector<Event>& events) {
    tick(arena, state, {&input, 1}, events);
}

/// Where those inputs would take a player, if nothing else moved or fired: for a client, whose own inputs the host has
/// yet to play. Its times count from the state's tick. `events` gets those of the last input, with a `launched` for
/// each trigger. The state is left as it was.
Player predict_player(const Arena& base, State& state, Actor actor, std::span<const Input> inputs,
                      std::vector<Event>& events);

/// Hits a player for exactly `damage`, whatever the difficulty.
void hit_player(const Arena& base, State& state, Actor player, float damage, std::vector<Event>& events);
/// An explosion that hurts players and enemies alike. Its culprit is an Actor, and all that it breaks is broken at
/// once.
void set_off_blast(const Arena& base, State& state, const Blast& blast, std::vector<Event>& events);

/// Destroys the actor or the squad of that name, as far as it has been spawned. False if there is none.
bool kill_named(const Arena& base, State& state, const std::string& name, std::vector<Event>& events);

/// The weapons that a player can select.
std::vector<WeaponId> secondaries_of(const Rules& rules, const Player& player);

/// Whether a player who touches it takes it. A repair is left for later by one who is whole.
bool is_of_use(const Arena& arena, const Player& player, const Pickup& pickup);

/// Stands a player at rest at an absolute position, or at the nearest one that is free.
void teleport_player(const Arena& arena, State& state, Actor player, glm::vec3 position);

/// How fast a mech with that many active cores runs, in metres a second.
float top_speed(const Rules& rules, int cores);
/// How hard it lifts, in metres a second squared.
float thrust(const Rules& rules, int cores);
/// The seconds of a weapon's cooldown that pass in one second.
float reload_rate(const Rules& rules, int cores);
/// Whether it has the cores, and the thrusters are ready and out of deep water.
bool can_dash(const Arena& arena, const State& state, const Player& player);
/// How deep in water a mech stands, from 0 for dry to 1 for as deep as it gets.
float wading_share(const World& world, const Player& player);
/// The share of its damage that a player's missile still does to enemies, that many metres out.
float falloff_share(const Weapon& weapon, float distance);

}  // namespace scorchcore::mech
