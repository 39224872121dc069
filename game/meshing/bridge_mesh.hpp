#pragma once

#include <functional>

#include "game/meshing/building_mesh.hpp"
#include "game/world/bridge.hpp"

namespace scorchcore {

/// For Shading::city: the deck with its paving or rails, the railings and the piers. With `has_bay`, only those
/// bays.
void add_bridge(MeshData& mesh, const Street& bridge, const BridgeShape& shape, GroundLayers layers,
                const std::function<bool(std::uint32_t)>& has_bay = {});

}  // namespace scorchcore
