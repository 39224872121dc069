#pragma once

#include "modelconv/mesh/textured_model.hpp"
#include "modelconv/scene/source_scene.hpp"

namespace scorchcore {

/// SMF's textures always repeat. Where a mesh reaches past the edge of one that is clamped or mirrored, this paints
/// what lies there into a larger texture and fits the coordinates to it. One that would be huge is left to repeat.
void bake_texture_wraps(SourceScene& scene, TexturedModel& result);

}  // namespace scorchcore
