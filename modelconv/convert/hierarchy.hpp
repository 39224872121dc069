#pragma once

#include "modelconv/convert/flatten.hpp"

namespace scorchcore {

/// Fills `result.model` from the scene's nodes and clips, and names the SMF's objects after their parts.
void build_hierarchy(SourceScene& scene, const std::vector<glm::dmat4>& placements,
                     const std::vector<FlatObject>& objects, TexturedModel& result);

/// A part for each of the artist's nodes, and the clips, whether or not the scene has any meshes.
Model skeleton_and_clips(SourceScene& scene);

/// Keys are changes from the rest pose, and nothing scales up from 0. So a node that rests at about that scale and
/// grows in a clip is made to rest at a thousandth of its full size.
void lift_zero_scales(SourceScene& scene);

}  // namespace scorchcore
