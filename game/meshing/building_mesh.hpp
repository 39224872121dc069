#pragma once

#include "formats/level.hpp"
#include "game/geometry/ground_marks.hpp"
#include "game/geometry/mesh_data.hpp"
#include "game/meshing/city_layers.hpp"
#include "game/world/terrain.hpp"

namespace scorchcore {

/// From afar a building is its walls and its roof. Near by it has shopfronts, a parapet, roof clutter and rubble.
/// `bare` is its shopfronts, and nothing that is not solid.
enum class Detail : std::uint8_t { far, near, bare };

/// For Shading::city. Its color, lit windows and damage follow from its id, so they stay as it moves.
void add_building(MeshData& mesh, const Building& building, const BuildingSpan& span, const StyleLayers& layers,
                  const Terrain& terrain, Detail detail);

/// Adds its walls, and the light of those of its shops that are lit at night.
void mark_building(GroundMarks& marks, const Building& building, const BuildingSpan& span, const FacadeStyle& style);

/// A vertex for Shading::city, where a `paint` of 1 leaves the texture as it is.
inline Vertex city_vertex(glm::vec3 position, glm::vec2 uv, glm::vec3 normal, glm::vec3 paint, std::uint8_t layer,
                          int coat = 0) {
    return {position, uv, pack_normal(normal, coat), to_bytes({paint / 2.0f, 1}), {0, 0, 0, layer}};
}

}  // namespace scorchcore
