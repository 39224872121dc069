#pragma once

#include "game/meshing/fall.hpp"
#include "game/meshing/ruin.hpp"
#include "game/world/bridge.hpp"

namespace scorchcore {

/// For when many sections come down together, a `coarse` fall has a few large slabs, and a `single` one sinks whole.
enum class Grain : std::uint8_t { fine, coarse, single };

/// Breaks up the storeys that a collapse takes from a building.
Fall section_fall(const Ruin& ruin, const Collapse& collapse, Grain grain);
/// The same for a bay of a bridge.
Fall bay_fall(const Street& bridge, const BridgeShape& shape, const Collapse& collapse, GroundLayers layers,
              const Terrain& ground);
/// The pieces of a fallen bay, on the ground under it. None of them is solid.
void add_bay_litter(MeshData& mesh, const BridgeShape& shape, std::uint32_t bay, GroundLayers layers,
                    const Terrain& ground);

}  // namespace scorchcore
