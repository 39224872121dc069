#pragma once

#include <vector>

#include "game/destruction/breakables.hpp"

namespace scorchcore {

/// A piece of a building, about 10 to 20 m across, that stands or falls by itself: all of the building that lies in one
/// rectangle.
struct Section {
    /// The rectangle holds the points whose place_of() lies from `low` to `high`. A side that cuts nothing is far away.
    glm::vec2 axis{1, 0};
    glm::vec2 low{0};
    glm::vec2 high{0};

    Prism walls;                    ///< At their whole height. The section is on the left of each.
    std::vector<Prism::Wall> cuts;  ///< Those of the walls that it shares with other sections.
    std::vector<Face> roof;         ///< Its part of a roof that is not flat.
    std::vector<Face> roof_cuts;    ///< What closes that part above the `cuts`.
    Box bounds;                     ///< From its lowest ground, or its underside if it is raised, to its top.
    float area = 0;
    int foot_storey = 0;  ///< The lowest that is clear of the ground. If that one gives way, no stump is left.

    glm::vec2 place_of(glm::vec2 point) const {
        return {point.x * axis.x + point.y * axis.y, point.y * axis.x - point.x * axis.y};
    }
    glm::vec2 point_at(glm::vec2 place) const {
        return {place.x * axis.x - place.y * axis.y, place.x * axis.y + place.y * axis.x};
    }
};

/// Cuts a building along and across its longest wall. A huge building has larger sections.
std::vector<Section> sections_of(const BreakableBuilding& building, const World& whole);

/// The area inside the walls of a whole building, whose first ring is its outline.
double footprint_area(const Prism& walls);

}  // namespace scorchcore
