#pragma once

#include <vector>

#include "editor/document/level/level_document.hpp"

namespace scorchcore {

/// Adds water that winds smoothly through the points, and digs a bed `depth` metres deep for it. Returns its key, or
/// nothing if the points make no line.
std::optional<ObjectKey> add_river(LevelDocument& document, const std::vector<glm::dvec2>& points, double width,
                                   double depth);

/// Lowers the ground inside an area of water to `depth` metres under its surface, behind sloping banks. A level
/// without a heightmap gets one, and a terrain's range is widened as needed.
void dig_bed(LevelDocument& document, const Area& water, double depth);

/// A curve through the points.
std::vector<glm::dvec2> smooth_course(const std::vector<glm::dvec2>& points);

}  // namespace scorchcore
