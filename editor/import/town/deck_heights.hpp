#pragma once

#include <vector>

#include "editor/import/town/deck_network.hpp"
#include "game/world/terrain.hpp"

namespace scorchcore {

/// Metres from a street to the top of a deck that passes over it, for each layer.
inline constexpr float deck_over_street = 6.5f;
/// The rise over run of a ramp that has room.
inline constexpr float usual_ramp_slope = 0.08f;

/// What a bridge's tags say of its height.
enum class DeckKind : std::uint8_t { plain, layered, viaduct };

/// The absolute height of each node. Those of streets are the ground's, except on a ramp to a bridge. `kinds` has one
/// for each of the level's streets.
std::vector<float> solve_deck_heights(const DeckNetwork& network, const std::vector<DeckKind>& kinds,
                                      const Level& level, const Terrain& terrain, Progress& progress);

}  // namespace scorchcore
