#pragma once

#include <optional>
#include <vector>

#include "formats/level.hpp"
#include "game/geometry/polyhedron.hpp"
#include "game/geometry/prism.hpp"
#include "game/world/terrain.hpp"

namespace scorchcore {

/// A footprint between two heights, ready for queries. It has no walls if the outline has no area.
Prism prism_of(const Ring& outline, const std::vector<Ring>& holes, Span heights);
/// Nothing for a flat roof.
std::optional<Polyhedron> roof_solid(const Building& building, const BuildingSpan& span);
/// The highest point of a building's roof within `radius` of a point on it.
float roof_top_at(const Building& building, const BuildingSpan& span, glm::vec2 point, float radius = 0);

}  // namespace scorchcore
