#pragma once

#include "editor/generate/district.hpp"
#include "game/sim/random.hpp"

namespace scorchcore {

/// A grid with uneven, bending streets, a straight main avenue and a diagonal boulevard.
struct StreetPlan {
    std::vector<Street> streets;
    /// Convex and anticlockwise, clear of the pavements.
    std::vector<Ring> blocks;
    std::vector<glm::dvec2> junctions;
    /// From west to east, along the grid line in the middle, or just south of it.
    std::vector<glm::dvec2> avenue;
};

/// Metres from the area's edge to the center of the outermost streets.
inline constexpr double district_margin = 10;

StreetPlan plan_streets(const Extent& area, double block_size, Random& random);

}  // namespace scorchcore
