#pragma once

#include <functional>

#include "editor/generate/district.hpp"

// What every map for artillery is laid out with.
namespace scorchcore::maps {

Level blank(const char* name, const char* description, glm::dvec2 half_size, double ceiling, SkySettings sky);
/// With no spawns.
void add_district(Level& level, Extent area, DistrictRecipe recipe);
void add_structure(Level& level, const char* name, Extent area, double base, double height, const char* style);
/// `height` gives 0 to 1 for a point of the level; `side` is in samples.
void shape_ground(Level& level, TerrainSettings settings, const std::function<float(glm::vec2)>& height,
                  int side = 129);

/// From -1 to 1, in waves about `size` metres long.
float ripple(glm::vec2 point, float size);
/// Metres from a rectangle; 0 inside it.
float distance_to(const Extent& area, glm::vec2 point);

}  // namespace scorchcore::maps
