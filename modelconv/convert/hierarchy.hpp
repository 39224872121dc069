#pragma once

#include "modelconv/convert/flatten.hpp"

namespace scorchcore {

/// Fills `result.model` from the scene's nodes and clips, and names the SMF's objects after their parts.
void build_hierarchy(SourceScene& scene, const std::vector<glm::dmat4>& placements,
                     const std::vector<FlatObject>& objects, TexturedModel& result);

}  // namespace scorchcore
