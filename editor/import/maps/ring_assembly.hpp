#pragma once

// From the ways of a multipolygon to its polygons.

#include <vector>

#include "game/geometry/polygon.hpp"
#include "platform/progress.hpp"

namespace scorchcore {

/// A stretch of an area's outline. One that is closed ends with its first point.
struct Chain {
    Ring points;
    bool inner = false;  ///< the map says that it bounds a hole

    bool is_closed() const { return points.size() > 3 && points.front() == points.back(); }
};

/// Joins those that share an end, whichever way they run.
std::vector<Chain> join_chains(std::vector<Chain> chains);

struct NestedRings {
    std::vector<Polygon> polygons;
    /// Inner rings with nothing round them.
    std::vector<Ring> strays;
};

/// The closed chains, as outlines and holes by what lies in what: maps often have the roles wrong.
NestedRings nest_rings(std::vector<Chain> chains, Progress& progress);

}  // namespace scorchcore
