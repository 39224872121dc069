#pragma once

#include "game/mech/arena.hpp"

// Several players in one fight: joining it, and coming back after a fall.
namespace scorchcore::mech {

/// Ticks for which a player who has come back cannot be hurt.
inline constexpr int shelter_time = 2 * ticks_per_second;

inline bool has_company(const Arena& arena, const State& state) {
    return state.players.size() > 1 || arena.is_versus;
}

inline bool is_sheltered(const State& state, const Player& player) {
    return state.tick - player.returned_at < shelter_time;
}

/// Puts a seat in a team, which counts only in versus. The seat after the last is added: at its own start before the
/// first tick, and later beside a friend, or away from rivals. Any further one is ignored.
void seat_player(const Arena& base, State& state, std::size_t seat, int team);

/// The friend who is near enough to bring a fallen player back, or `nobody`.
Actor reviver_of(const Arena& arena, const State& state, const Player& fallen);
/// Seconds until a fallen player comes back with no help.
float seconds_to_return(const Arena& arena, const State& state, const Player& fallen);

}  // namespace scorchcore::mech
