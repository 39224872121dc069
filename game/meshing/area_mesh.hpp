#pragma once

#include <functional>

#include "game/meshing/building_mesh.hpp"
#include "game/meshing/plant_mesh.hpp"

namespace scorchcore {

// Each of these covers only the part of an area that is within the terrain.

/// For Shading::city: a coat on the ground, under any street. That of water is its dark bed.
void add_area(MeshData& mesh, const Area& area, const Terrain& terrain, GroundLayers layers, Detail detail);
/// The surface of an area of water. Only its vertices' positions are set.
void add_water_surface(MeshData& mesh, const Area& area, const Terrain& terrain);
/// The trees of a forest, which stand wherever the ground is not `taken`. The same outline grows the same trees.
std::vector<Plant> forest_trees(const Area& area, const Terrain& terrain, const std::function<bool(glm::vec2)>& taken);

}  // namespace scorchcore
