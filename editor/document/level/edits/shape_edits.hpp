#pragma once

// Edits of the outline of a building or an area, or of a street's path.

#include "editor/document/level/level_document.hpp"

namespace scorchcore {

/// A corner, or the wall or stretch that starts there. Line 0 is the footprint or the path; the rest are courtyards.
struct Corner {
    std::size_t line = 0;
    std::size_t index = 0;
    bool operator==(const Corner&) const = default;
};

/// None for a prop or a spawn.
std::vector<std::vector<glm::dvec2>*> lines_of(LevelObject& object);

/// A unit vector that points out of the solid.
glm::dvec2 wall_normal(const Building& building, Corner wall);
/// Moves a wall outwards, while its neighbours keep their directions.
void push_wall(Building& building, Corner wall, double metres);
/// On a bridge, the new point rises halfway between its neighbours.
void insert_corner(LevelObject& object, Corner after, glm::dvec2 point);
/// A courtyard that would have too few corners goes altogether. False if the outline cannot spare it.
bool remove_corner(LevelObject& object, Corner corner);

/// Takes `cutter` out of every building that it overlaps and that is not locked or hidden: inside one it makes a
/// courtyard, across a wall a notch, and right through two buildings. With a selection, only out of that. Areas are cut
/// where no building is.
void cut_buildings(LevelDocument& document, const Ring& cutter);
/// Gives the building or area the first outline, and adds a copy of it for each of the others. With none, it is
/// removed.
void set_outlines(LevelDocument& document, ObjectKey key, const std::vector<Polygon>& outlines);

}  // namespace scorchcore
