#pragma once

// Rivers, lakes and parks whose outline the edge of an extract has cut off.

#include <optional>
#include <vector>

#include "editor/import/maps/ring_assembly.hpp"

namespace scorchcore {

/// What is known of the whole extract, in degrees.
struct Surroundings {
    Extent edge;
    /// Samples of where the town is, and so of where the water is not.
    std::vector<glm::dvec2> buildings;
    std::vector<glm::dvec2> streets;
};

struct ClosedArea {
    std::vector<Polygon> polygons;
    /// A bank stops in the middle of the town, so the area probably goes on.
    bool is_partial = false;
};

/// Closes the open chains along the edge, round the side with less of the town on it, and a little beyond the edge as
/// a level is. Nothing if both sides are built on, or only a sliver is enclosed; no polygons if the area lies wholly
/// beyond the edge.
std::optional<ClosedArea> close_cut_area(const std::vector<Chain>& chains, const Surroundings& surroundings,
                                         bool is_water, Progress& progress);

}  // namespace scorchcore
